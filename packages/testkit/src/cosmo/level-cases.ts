import edgeCases from './edge-cases.json';
import { EXAMPLE_LEVEL } from './example-level';
import type { CosmoLevel } from './types';

/** A level with its verdict, and its best margin or blocked frame where that is known. */
export interface CosmoVerdictCase {
  readonly name: string;
  readonly level: CosmoLevel;
  readonly expected: { readonly passable: boolean; readonly margin?: number; readonly blockedFrame?: number };
}

/** Something that is no level, with the error that says why. */
export interface CosmoBadLevelCase {
  readonly name: string;
  readonly input: unknown;
  readonly code: string;
  readonly path: string;
}

const { cosmo } = EXAMPLE_LEVEL;
export const verdict = (
  name: string,
  changes: Partial<CosmoLevel>,
  expected: CosmoVerdictCase['expected'],
): CosmoVerdictCase => ({
  name,
  level: { mapName: name, ...EXAMPLE_LEVEL, ...changes },
  expected,
});

/** Levels at the edge of what can be flown, many of them faults that other Flappy Bird games have had. */
export const cosmoVerdictCases: readonly CosmoVerdictCase[] = [
  ...(edgeCases as (CosmoLevel & Pick<CosmoVerdictCase, 'expected'>)[]).map(({ expected, ...level }) => ({
    name: level.mapName!,
    level,
    expected,
  })),
  verdict(
    'a-delayed-bounce-comes-too-late',
    { cosmo: { ...cosmo, y: 210, velocity: 3 } },
    { passable: false, blockedFrame: 0 },
  ),
  verdict(
    'an-immediate-bounce-is-in-time',
    { cosmo: { ...cosmo, y: 210, velocity: 3 }, rules: { bounce: 'immediate' } },
    { passable: true },
  ),
  verdict(
    'every-pipe-is-behind-the-start',
    { pipes: [{ position: -50, topHeight: 0, gap: 0 }] },
    { passable: true, margin: 111.5 },
  ),
  verdict(
    'several-pipes-are-passed-in-one-frame',
    { pipeSpeed: 100, pipeWidth: 2, pipes: [50, 60, 70].map((position) => ({ position, topHeight: 0, gap: 0 })) },
    { passable: true, margin: 111.5 },
  ),
  verdict(
    'overlapping-gaps-do-not-meet',
    {
      pipes: [
        { position: 130, topHeight: 120, gap: 60 },
        { position: 120, topHeight: 60, gap: 60 },
      ],
    },
    { passable: false, blockedFrame: 31 },
  ),
];

export const bad = (name: string, changes: object, path: string, code = 'invalid-level'): CosmoBadLevelCase => ({
  name,
  input: { ...EXAMPLE_LEVEL, ...changes },
  code,
  path,
});
const json = JSON.stringify(EXAMPLE_LEVEL);

/** Input that a reader of levels must refuse. Where `input` is a string, it is the text of a file. */
export const cosmoBadLevelCases: readonly CosmoBadLevelCase[] = [
  { name: 'empty text', input: ' \n', code: 'invalid-json', path: '' },
  { name: 'text cut short', input: json.slice(0, -9), code: 'invalid-json', path: '' },
  { name: 'null', input: null, code: 'invalid-level', path: '' },
  { name: 'a list of levels', input: [EXAMPLE_LEVEL], code: 'invalid-level', path: '' },
  { name: 'a misspelt key', input: json.replace('gravity', 'gravty'), code: 'invalid-level', path: 'cosmo.gravity' },
  {
    name: 'an infinite number',
    input: json.replace('"gap":55', '"gap":1e999'),
    code: 'invalid-level',
    path: 'pipes[0].gap',
  },
  bad('a missing number', { pipes: [{ position: 120, gap: 55 }] }, 'pipes[0].topHeight'),
  bad('a quoted number', { pipeSpeed: '3' }, 'pipeSpeed'),
  bad('a pipe that is no object', { pipes: [null] }, 'pipes[0]'),
  bad('pipes that are no list', { pipes: {} }, 'pipes'),
  bad('no pipes', { pipes: [] }, 'pipes'),
  bad('a negative gap', { pipes: [{ position: 120, topHeight: 60, gap: -1 }] }, 'pipes[0].gap'),
  bad('no gravity', { cosmo: { ...cosmo, gravity: 0 } }, 'cosmo.gravity'),
  bad('a bounce that points down', { cosmo: { ...cosmo, bouncePower: 7 } }, 'cosmo.bouncePower'),
  bad('a speed that points back', { pipeSpeed: -3 }, 'pipeSpeed'),
  bad('a cap of zero', { rules: { maxFallSpeed: 0 } }, 'rules.maxFallSpeed'),
  bad('an unknown rule', { rules: { wind: 1 } }, 'rules.wind'),
  bad('an unknown ceiling', { rules: { ceiling: 'bouncy' } }, 'rules.ceiling'),
  bad('rules in a list', { rules: [] }, 'rules'),
  bad('a key in another case', { Rules: { ceiling: 'fatal' } }, 'Rules'),
  bad("a pipe's key in another case", { pipes: [{ position: 120, topheight: 60, gap: 55 }] }, 'pipes[0].topheight'),
  bad('a speed too small to move x', { pipeSpeed: 1e-20 }, 'pipeSpeed', 'limit-exceeded'),
  bad('a speed that takes too long', { pipeSpeed: 1e-6 }, 'pipeSpeed', 'limit-exceeded'),
  bad(
    'a pipe too far away',
    { pipes: [...EXAMPLE_LEVEL.pipes, { position: 9e8, topHeight: 60, gap: 55 }] },
    'pipes[1].position',
    'limit-exceeded',
  ),
  bad('gravity that never ends a fall', { cosmo: { ...cosmo, gravity: 1e-12 } }, 'cosmo.gravity', 'limit-exceeded'),
  bad('a cap that never ends a fall', { rules: { maxFallSpeed: 1e-9 } }, 'rules.maxFallSpeed', 'limit-exceeded'),
];
