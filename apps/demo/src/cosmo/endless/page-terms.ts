import { FALL, GAP, NO_BOUNCE, PLACES, SCROLL, SIZES, SPACING, TIMER, TOP } from './constants';

const OTHER_LABELS = {
  frameTime: 'Frames a second',
  'endless.maxJump': 'Largest jump',
  'rules.bounce': 'A bounce acts',
  'rules.speeds': 'Speeds',
};

const LABELS = new Map([
  ...[SCROLL, ...FALL, ...SIZES, ...PLACES, NO_BOUNCE, GAP, TOP, SPACING, TIMER].map(
    ({ path, label }) => [path, label] as const,
  ),
  ...Object.entries(OTHER_LABELS),
]);

const STAGE_WORDS: Partial<Record<string, string>> = { topHeight: 'top', maxJump: 'jump', every: 'timer' };

/** A path, or a key that is no word of English. */
const FILE_TERM = /\b(?:cosmo|rules|endless)(?:\.\w+|\[\d+\])+|\b[a-z]+[A-Z]\w+/g;

export function labelOf(path: string): string | undefined {
  const [, list, index, key = ''] = /^\w+\.(stages|speeds)\[(\d+)\]\.(\w+)/.exec(path) ?? [];
  if (list) {
    const name = `${list === 'stages' ? 'Stage' : 'Speed'} ${Number(index) + 1}`;
    return key === 'pipeSpeed' ? name : `${name} ${STAGE_WORDS[key] ?? key}`;
  }
  const field = path.replace(/\.(min|max|step)$|\[\d+\]$/, '');
  const found = [...LABELS].find(([known]) => known === field || known.endsWith(`.${field}`));
  return found?.[1].replace(/,.*/, '');
}

/** A message of the library, with the page's labels in place of a file's keys and the command's flags. */
export function inPageTerms(message: string): string {
  return message
    .replace(
      /: expected values per frame, .*/,
      ': too far from what a game does in one frame. If that is in pixels a second, choose “Pixels a second” and type it again.',
    )
    .replaceAll('rules.motion', 'the table of motion')
    .replace(FILE_TERM, (path) => {
      const label = labelOf(path);
      return label ? `“${label}”` : path;
    });
}
