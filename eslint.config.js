import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const BROWSER_SAFE = { group: ['node:*'], message: 'Library code also runs in browsers and workers.' };

/** The planner's folders, and what each may import beside its own files. */
const PLANNER_LAYERS = {
  input: [],
  proof: ['input'],
  model: ['input'],
  'search/exact': ['model', 'input'],
  'search/guess': ['model', 'input'],
  search: ['model', 'input'],
  questions: ['search', 'model', 'proof', 'input'],
  pilot: ['questions', 'search', 'model', 'input'],
  endless: ['pilot', 'questions', 'search', 'model', 'proof', 'input'],
  people: ['endless', 'questions', 'search', 'model', 'input'],
  report: ['people', 'endless', 'questions', 'model', 'input'],
  svg: ['report', 'people', 'endless', 'questions', 'search', 'model', 'proof', 'input', 'describe', 'index'],
};

/** The rule for the files that lie `depth` folders below a layer. */
function layerRule(layer, allowed, depth) {
  const levels = layer.split('/').length;
  const within = '\\.\\./'.repeat(depth);
  const up = '\\.\\./'.repeat(levels + depth);
  const message = `${layer}/ may import only ${allowed.join(', ') || 'itself'}. See docs/architecture.md.`;
  const outside = { regex: `^(?!${up}(${allowed.join('|')})(/|$))${within}\\.\\.`, message };
  return {
    files: [`packages/cosmo-planner/src/${layer}/${'*/'.repeat(depth)}*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns: [BROWSER_SAFE, outside] }] },
  };
}

// The rules for a layer's subfolders come first, so that a subfolder which is a layer itself overrides them.
const plannerLayers = [1, 0].flatMap((depth) =>
  Object.entries(PLANNER_LAYERS).map(([layer, allowed]) => layerRule(layer, allowed, depth)),
);

export default defineConfig(
  globalIgnores(['**/dist/', '**/coverage/', '**/.turbo/', 'api-reference/']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommended],
  },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unnecessary-condition': ['error', { allowConstantLoopConditions: true }],
      // Hot loops index typed arrays inside known bounds.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: ['packages/*/src/**/*.ts'],
    ignores: ['packages/cosmo-planner/src/cli/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [BROWSER_SAFE] }] },
  },
  plannerLayers,
  {
    files: ['packages/cosmo-planner/src/{search,questions,people,svg}/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(MemberExpression > .property, ObjectPattern > Property > .key)[name="rules"]',
          message: 'Only model/ reads the rules. Ask the compiled course.',
        },
      ],
    },
  },
);
