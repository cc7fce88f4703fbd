// A game of which only some parts are known yet. Nothing in it is made up: what is missing is null.
import { inFrames, withoutNulls } from '@games/internal';
import type { Io } from './io';

type Part = Readonly<Record<string, unknown>>;

export interface Draft extends Part {
  readonly cosmo: Part;
  readonly rules: Part;
}

/** What a recording of heights cannot give. */
const BLANKS = {
  cosmo: { x: null, width: null, height: null },
  ...{ pipeSpeed: null, pipeWidth: null, canvasHeight: null, groundHeight: null },
  endless: { firstPosition: null, spacing: null, topHeight: null, gap: null },
};

/** A base per frame, with a null for each size that it lacks. */
export function draftOf(written: object, { rate }: Io): Draft {
  const { toFillIn, ...given } = withoutNulls((rate ? inFrames(written, rate.fps) : written) as Part);
  // An earlier `cosmo fit` listed there the values that it had made up.
  const madeUp = new Set(Array.isArray(toFillIn) ? toFillIn : []);
  const known = (part: unknown, path: string): Part =>
    Object.fromEntries(Object.entries(withoutNulls((part ?? {}) as Part)).filter(([key]) => !madeUp.has(path + key)));
  const base = known(given, '');
  const endless = known(base.endless, 'endless.');
  return {
    ...BLANKS,
    ...base,
    cosmo: { ...BLANKS.cosmo, ...known(base.cosmo, 'cosmo.') },
    endless: base.pipes
      ? base.endless
      : { ...BLANKS.endless, ...('every' in endless && { spacing: undefined }), ...endless },
    ...(rate && { frameTime: 1000 / rate.fps }),
    rules: known(base.rules, 'rules.'),
  };
}

/** The paths of a draft's nulls. */
export function blanksOf(draft: Part): string[] {
  const nullsIn = (part: unknown, path: string): string[] =>
    Object.entries(part ?? {}).flatMap(([key, value]) => (value === null ? path + key : []));
  return [...nullsIn(draft.cosmo, 'cosmo.'), ...nullsIn(draft, ''), ...nullsIn(draft.endless, 'endless.')];
}
