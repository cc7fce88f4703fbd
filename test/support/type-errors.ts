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

/** Compiles files as a strict consumer would, the packages' declarations included. Gives each error's file and text. */
export function typeErrors(files: string[], overrides: object = {}): { file?: string; text: string }[] {
  const { options, errors } = ts.convertCompilerOptionsFromJson({ ...STRICT_CONSUMER, ...overrides }, root);
  const host = ts.createCompilerHost(options);
  return [...errors, ...ts.getPreEmitDiagnostics(ts.createProgram(files, options, host))].map((error) => ({
    file: error.file?.fileName,
    text: ts.formatDiagnostic(error, host),
  }));
}
