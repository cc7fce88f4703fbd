import * as v from 'valibot';

const DIGITS = /^-?[\d.]+$/;
// Without a zone, each device would read its own local time into it, and so get its own head.
const ISO_WITH_ZONE = /^[\d-]{10}[T ][\d:.]+(Z|[+-][\d:]+)$/;

/** A time as a number, from any of the types that databases give for it. Anything else is not a finite number. */
export function timeOf(value: unknown): unknown {
  if (typeof value === 'string') return DIGITS.test(value) ? +value : ISO_WITH_ZONE.test(value) && Date.parse(value);
  // `instanceof` would miss a date from another realm.
  return typeof value === 'bigint' || Object.prototype.toString.call(value) === '[object Date]' ? Number(value) : value;
}

export const time = v.custom(
  (value) => Number.isFinite(timeOf(value)),
  'a finite number, a Date or ISO text with a zone',
);
