import { readJson } from '@games/cosmo-physics';
import type { Problem } from './problem';
import { messageOf } from './words';

/** The largest file that a page opens. Reading happens on the page's own thread, so it must stay brief. */
export const MAX_FILE_BYTES = 4_000_000;

/** Sound input that is past a limit of the page. The message is fit for the user as it is. */
export class TooLarge extends Error {}

const KINDS = {
  level: { name: 'a Cosmo level', advice: 'Open it on the Cosmo page, under “One level”.' },
  game: { name: 'an endless Cosmo game', advice: 'Open it on the Cosmo page, under “Endless game”.' },
  duel: { name: 'a saved duel', advice: 'Load it on the Duel page.' },
  tennis: { name: 'a saved tennis game', advice: 'Import it on the Tennis page.' },
  plan: { name: 'a Cosmo flight plan', advice: 'Open the level that it was made for on the Cosmo page.' },
  proof: { name: 'a proof about a Cosmo level or game', advice: 'Check it with the cosmo command.' },
};

type Kind = keyof typeof KINDS;

const KIND_BY_FORMAT = new Map<unknown, Kind>([
  ['@games/grid-duel', 'duel'],
  ['@games/tennis-scoring', 'tennis'],
  ['@games/tennis-scoring/match', 'tennis'],
  ['@games/cosmo-planner/proof', 'proof'],
  ['@games/cosmo-planner/endless-proof', 'proof'],
]);

/** A file that is to be read as a log of a flight. */
export interface Recording {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** What a page does with a file. */
export interface Opener {
  readonly wants: Kind;
  /** Takes the file's JSON value, or throws and changes nothing. */
  readonly open: (value: unknown) => void;
  /** Takes a JSON log, or any file that is neither JSON nor named so. */
  readonly openRecording?: (recording: Recording) => void;
}

/** Opens a file or pasted text. If it will not open, the answer says what it is and what to do. */
export async function tryToOpen(
  name: string,
  content: Blob,
  { wants, open, openRecording }: Opener,
): Promise<Problem | null> {
  const refusal = (why: string, error?: unknown): Problem => ({
    text: `${name} was not opened, and nothing has changed. ${why}`,
    detail: error === undefined ? undefined : messageOf(error),
  });
  const choose = `Choose ${KINDS[wants].name}, as this page saves it.`;
  if (content.size === 0) return refusal(`It is empty. ${choose}`);
  if (content.type.startsWith('image/')) return refusal(`It is a picture. ${choose}`);
  if (content.size > MAX_FILE_BYTES) {
    return refusal(`It is larger than the ${MAX_FILE_BYTES / 1e6} MB that this page opens. Choose a smaller one.`);
  }

  let value: unknown;
  let bytes: Uint8Array | undefined;
  try {
    value = readJson((bytes = new Uint8Array(await content.arrayBuffer())));
  } catch (error) {
    if (!bytes || !openRecording || /\.json$/i.test(name)) {
      return refusal(`It is not JSON, or it has been cut short or mistyped. ${choose}`, error);
    }
  }
  if (openRecording && (value === undefined || isLog(value))) {
    openRecording({ name, bytes });
    return null;
  }
  try {
    open(value);
    return null;
  } catch (error) {
    if (error instanceof TooLarge) return refusal(error.message);
    const kind = kindOf(value);
    if (!kind) return refusal(`It holds data of another kind. ${choose}`, error);
    const { name: what, advice } = KINDS[kind];
    if (kind !== wants) return refusal(`It is ${what}, not ${KINDS[wants].name}. ${advice}`);
    return error instanceof Error && 'code' in error && error.code === 'unsupported-version'
      ? refusal(`It is ${what} from a newer version. Open it where it was saved.`, error)
      : refusal(`It is ${what}, but a part is missing or wrong. Correct that part, or use another copy.`, error);
  }
}

function isLog(value: unknown): boolean {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  if (typeof first !== 'object' || first === null) return false;
  return Array.isArray(value) ? !kindOf(value) : 'trace' in first;
}

function kindOf(value: unknown): Kind | undefined {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  if (typeof first === 'number' && Array.isArray(value)) return 'plan';
  if (typeof first !== 'object' || first === null) return undefined;
  const named = 'format' in first ? KIND_BY_FORMAT.get(first.format) : undefined;
  if ('endless' in first && !('pipes' in first)) return 'game';
  return named ?? ('pipes' in first || 'cosmo' in first ? 'level' : undefined);
}
