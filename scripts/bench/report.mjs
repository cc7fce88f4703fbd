import { cpus } from 'node:os';

/** Prints rows of `{ work, measured, target, met }` under the machine's description. */
export function report(title, rows) {
  console.log(`\n${title}: Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  const width = (field) => Math.max(...rows.map((row) => (row[field] ?? '').length));
  for (const { work, measured, target, met } of rows) {
    const verdict = target === undefined ? '' : `${met ? 'meets' : 'MISSES'} ${target}`;
    console.log(`${work.padEnd(width('work'))}  ${measured.padEnd(width('measured'))}  ${verdict}`.trimEnd());
  }
}
