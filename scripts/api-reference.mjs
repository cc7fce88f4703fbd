// Writes the API reference of every entry point to `api-reference/`, from the built declarations. A warning fails it.
import { join, normalize } from 'node:path';
import { Application, Converter, ReflectionKind } from 'typedoc';
import { packages, root } from './packages.mjs';

const specifiers = new Map(
  packages.flatMap(({ entryPoints }) => entryPoints.map(({ types, specifier }) => [types, specifier])),
);

const app = await Application.bootstrapWithPlugins({
  name: '@games',
  entryPoints: [...specifiers.keys()].map((path) => path.replaceAll('\\', '/')),
  tsconfig: join(root, 'tsconfig.reference.json'),
  out: join(root, 'api-reference'),
  readme: 'none',
  disableSources: true,
  excludeExternals: true,
  // A type that an export mentions gets a page, even if it has no public name.
  plugin: ['typedoc-plugin-missing-exports'],
  internalModule: 'Supporting types',
});

// A module is named as users import it, not by its file.
app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  if (!reflection.kindOf(ReflectionKind.Module)) return;
  const file = context.getSymbolFromReflection(reflection)?.declarations?.[0]?.fileName;
  reflection.name = specifiers.get(normalize(file ?? '')) ?? reflection.name;
});

const project = await app.convert();
if (project) {
  app.validate(project);
  await app.generateOutputs(project);
}
process.exitCode = app.logger.hasErrors() || app.logger.hasWarnings() ? 1 : 0;
