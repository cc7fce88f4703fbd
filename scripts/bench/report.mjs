import { cpus } from 'node:os';

/** Prints rows of `{ work, measured }` under the machine's description. */
export function report(title, rows) {
  console.log(`\n${title}: Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  const width = Math.max(...rows.map(({ work }) => work.length));
  for (const { work, measured } of rows) console.log(`${work.padEnd(width)}  ${measured}`);
}
