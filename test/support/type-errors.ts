import { join } from 'node:path';
import ts from 'typescript';
import { root } from '../../scripts/packages.mjs';

const STRICT_CONSUMER = {
  strict: true,
  noUncheckedIndexedAccess: true,
  exactOptionalPropertyTypes: true,
  skipDefaultLibCheck: true,
  noEmit: true,
  target: 'es2022',
  lib: ['es2023'],
  module: 'nodenext',
  types: ['node'],
  typeRoots: [join(root, 'node_modules/@types')],
};

const NODE_TYPES = /\/node_modules\/(@types\/node|undici-types)\//;

/** Compiles files as a strict consumer would, the packages' declarations included. Gives each error's file, line of source and text. */
export function typeErrors(
  files: string[],
  overrides: object = {},
): { file?: string; source?: string; text: string }[] {
  const { options, errors } = ts.convertCompilerOptionsFromJson({ ...STRICT_CONSUMER, ...overrides }, root);
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram(files, options, host);
  // Checking Node's own types would take longer than all the rest.
  const checked = program.getSourceFiles().filter(({ fileName }) => !NODE_TYPES.test(fileName));
  const found = checked.flatMap((file) => ts.getPreEmitDiagnostics(program, file));
  return [...errors, ...ts.sortAndDeduplicateDiagnostics(found)].map((error) => ({
    file: error.file?.fileName,
    source: error.file?.text.split('\n')[error.file.getLineAndCharacterOfPosition(error.start ?? 0).line],
    text: ts.formatDiagnostic(error, host),
  }));
}
