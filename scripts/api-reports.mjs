// Checks `api/` against the built packages, that every export has a doc comment, and every function and class an example.
// `--update` rewrites `api/` first.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import ts from 'typescript';
import { packages, root } from './packages.mjs';

const reportFolder = join(root, 'api');
const compilerOptions = { strict: true, module: 'nodenext', lib: ['es2023'], types: [] };

function extractReport(folder, types) {
  const scratch = mkdtempSync(join(tmpdir(), 'games-api-'));
  try {
    const config = ExtractorConfig.prepare({
      packageJsonFullPath: join(folder, 'package.json'),
      configObject: {
        projectFolder: folder,
        mainEntryPointFilePath: types,
        newlineKind: 'lf',
        compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
        apiReport: {
          enabled: true,
          reportFileName: 'entry',
          reportFolder: scratch,
          reportTempFolder: scratch,
          // A type that an export mentions is part of the promise, even if it has no public name.
          includeForgottenExports: true,
        },
        messages: { compilerMessageReporting: { default: { logLevel: 'error' } } },
      },
    });
    const { succeeded } = Extractor.invoke(config, {
      localBuild: true,
      messageCallback: (message) => (message.handled = message.logLevel !== 'error'),
    });
    if (!succeeded) throw new Error(`api-extractor could not read ${types}`);
    return readFileSync(join(scratch, 'entry.api.md'), 'utf8');
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function docFaults(types) {
  const program = ts.createProgram([types], ts.convertCompilerOptionsFromJson(compilerOptions, root).options);
  const checker = program.getTypeChecker();
  const declared = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types))).flatMap((exported) => {
    const symbol = declared(exported);
    if (symbol.getDocumentationComment(checker).length === 0) return `${exported.name} has no doc comment.`;
    const isMain = symbol.flags & (ts.SymbolFlags.Function | ts.SymbolFlags.Class);
    const hasExample = symbol.getJsDocTags(checker).some((tag) => tag.name === 'example');
    return isMain && !hasExample ? `${exported.name} has no @example.` : [];
  });
}

const faults = [];
const reports = new Map();
for (const { folder, entryPoints } of packages) {
  for (const { specifier, types } of entryPoints) {
    reports.set(`${specifier.split('/').slice(1).join('.')}.api.md`, extractReport(folder, types));
    faults.push(...docFaults(types).map((fault) => `${specifier}: ${fault}`));
  }
}

if (process.argv.includes('--update')) {
  rmSync(reportFolder, { recursive: true, force: true });
  mkdirSync(reportFolder);
  for (const [file, report] of reports) writeFileSync(join(reportFolder, file), report);
}

for (const file of new Set([...reports.keys(), ...readdirSync(reportFolder)])) {
  const path = join(reportFolder, file);
  if (existsSync(path) && readFileSync(path, 'utf8') === reports.get(file)) continue;
  faults.push(`api/${file} is out of date. Run \`npm run pnpm -- run api:update\` and review the difference.`);
}

console.log(faults.join('\n') || `${reports.size} API reports are up to date, and every export is documented.`);
process.exitCode = faults.length > 0 ? 1 : 0;
