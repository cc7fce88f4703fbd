import type { Game, Rules } from '@games/cosmo-physics';
import { widestJump } from '../model/dials';
import { formatLength, pixelOf } from '../model/pixel';

/**
 * What a file leaves to the defaults, in sentences.
 *
 * @param written Its rules as they stand in the file. A parsed game has some of the defaults filled in.
 */
export function assumptionsOf(game: Game, written: Partial<Rules>, lookahead: number | undefined): string[] {
  const { cosmo, rules, endless } = game;
  const { unsure = [] } = rules;
  const isLeft = (name: keyof Rules): boolean => written[name] == null && !(unsure as string[]).includes(name);
  const length = (value: number): string => formatLength(value, pixelOf(game));
  const assumptions: [applies: unknown, sentence: string][] = [
    [
      rules.ceiling === 'open' || unsure.includes('ceiling'),
      'Pipes reach up without end. If yours have a finite height and nothing stops the bird at the top of the screen, a player can fly over all of them.',
    ],
    [
      !unsure.includes('shape'),
      `The hitbox is an upright box, ${length(cosmo.width)} wide and ${length(cosmo.height)} high.`,
    ],
    [isLeft('hitboxOffset'), "The bird's position is the top-left corner of its hitbox, and not its centre."],
    [isLeft('ceiling'), 'The top of the screen stops the bird, and does not kill it.'],
    [isLeft('floor'), 'The ground kills.'],
    [isLeft('touching'), 'Just touching a pipe or the ground is not yet a crash.'],
    [isLeft('pipeTest'), 'In each frame, hits are tested after both the bird and the pipes have moved.'],
    [!rules.motion && isLeft('bounce'), 'A tap first lifts the bird in the frame after it.'],
    [!rules.motion && isLeft('maxFallSpeed'), 'Nothing limits the speed of a fall.'],
    [endless.maxJump === undefined && widestJump(game) > 0, 'Any height of gap can follow any other.'],
    [
      game.canvasWidth === undefined,
      `No width is given for the screen, so players see ${lookahead ? `at least ${length(lookahead)} ahead` : 'as far as they need'}.`,
    ],
  ];
  return assumptions.flatMap(([applies, sentence]) => (applies ? sentence : []));
}
