// Closes a CI run: `node scripts/test-totals.mjs FOLDER [FAILED_STEP...]`, where FOLDER holds vitest's `STEP.json` reports.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { readJson } from './packages.mjs';

const [folder, ...failedSteps] = process.argv.slice(2);
const reports = new Map(readdirSync(folder).map((file) => [basename(file, '.json'), readJson(folder, file)]));
const total = (field) => [...reports.values()].reduce((sum, report) => sum + report[field], 0);

// A step can fail with no failed test, as lint or coverage does. It then counts as one.
const failed = total('numFailedTests') + failedSteps.filter((step) => !reports.get(step)?.numFailedTests).length;

if (failedSteps.length > 0) console.log(`Failed steps: ${failedSteps.join(', ')}`);
if (total('numPendingTests') > 0) console.log(`Skipped tests: ${total('numPendingTests')}`);
console.log(`${total('numPassedTests')} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
