import type { Choice, Speed, Stage } from '@games/cosmo-physics';
import { listed } from '../../ui/words';
import { writeChoice } from './choice-text';
import { NO_BOUNCE, PLACES, ratesOf, SIZES } from './constants';
import type { Design } from './design';
import { frameRateOf } from './units';

/** A ramp may have hundreds. */
const NAMED_STAGES = 2;

function writeStages(list: readonly (Stage | Speed)[] | undefined): string {
  return list ? listed(list.map(writeStage), NAMED_STAGES) : 'none';
}

function writeStage({ after, ...fields }: Stage | Speed): string {
  return `${Object.values<Choice>(fields as Record<string, Choice>)
    .map(writeChoice)
    .join('/')} after ${after}`;
}

function factsOf({ game, control }: Design): string[] {
  const { endless, rules } = game;
  const { bounce, ceiling, floor = 'fatal', touching, pipeTest = 'last' } = rules;
  return [
    `gap ${writeChoice(endless.gap)}`,
    endless.every ? `timer ${writeChoice(endless.every)}` : `spacing ${writeChoice(endless.spacing!)}`,
    `top ${writeChoice(endless.topHeight)}`,
    `largest jump ${endless.maxJump ?? 'any'}`,
    `stages ${writeStages(endless.stages)}`,
    `speeds ${writeStages(rules.speeds)}`,
    `${frameRateOf(game)} frames a second`,
    ...[...ratesOf(game), ...SIZES, ...PLACES, NO_BOUNCE].map(
      (constant) => `${constant.label.toLowerCase().replace(/,.*/, '')} ${Number(constant.read(game).toPrecision(6))}`,
    ),
    ...Object.entries({ bounce, ceiling, floor, touching, 'pipes tested': pipeTest }).map((rule) => rule.join(' ')),
    `unsure of ${rules.unsure?.join(' and ') ?? 'nothing'}`,
    `players ${control}`,
  ];
}

/** What an edited game has that its original had not, such as `gravity 0.8`. */
export function describeChanges(original: Design, edited: Design): string[] {
  const before = factsOf(original);
  return factsOf(edited).filter((fact) => !before.includes(fact));
}
