// Closes a CI run: `node scripts/ci-summary.mjs FOLDER SECONDS 'STEP...'`. FOLDER holds vitest's `STEP.json` reports, and
// `steps`, with a line for each step that ended: its name, outcome, and seconds of real, user and system time.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const [folder, seconds, wanted] = process.argv.slice(2);
const read = (file) => readFileSync(join(folder, file), 'utf8');
const row = (name, real, cpu, outcome) =>
  `${name.padEnd(10)}${real.padStart(8)}${cpu.padStart(8)}  ${outcome}`.trimEnd();

const steps = read('steps')
  .trim()
  .split('\n')
  .map((line) => line.split(' '));
console.log(row('Step', 'Seconds', 'CPU', ''));
for (const [name, outcome, real, user, system] of steps) console.log(row(name, real, `${+user + +system}`, outcome));
console.log(`${row('In all', seconds, '', '')}\n`);

const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
const reports = new Map(files.map((file) => [basename(file, '.json'), JSON.parse(read(file))]));
const total = (field) => [...reports.values()].reduce((sum, report) => sum + report[field], 0);

// A step that was killed has no line, and has failed too.
const hasPassed = (step) => steps.some(([name, outcome]) => name === step && outcome === 'passed');
const failedSteps = [...new Set(wanted.trim().split(' '))].filter((step) => !hasPassed(step));
// A step can fail with no failed test, as lint or coverage does. It then counts as one.
const failed = total('numFailedTests') + failedSteps.filter((step) => !reports.get(step)?.numFailedTests).length;

if (failedSteps.length > 0) console.log(`Failed steps: ${failedSteps.join(', ')}`);
if (total('numPendingTests') > 0) console.log(`Skipped tests: ${total('numPendingTests')}`);
console.log(`${total('numPassedTests')} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
