// Devices on different releases compare heads, so neither function may ever give another result.

/** JSON as text that stays the same through a store that sorts keys, or drops nulls and empty lists and objects. */
export function canonical(value: unknown): string {
  if (value == null) return '';
  if (typeof value !== 'object') return JSON.stringify(value);
  let text = '';
  for (const key of Object.keys(value).sort()) {
    const item = canonical((value as Record<string, unknown>)[key]);
    if (item) text += `${JSON.stringify(key)}:${item},`;
  }
  return text && `{${text}}`;
}

/** A 53-bit hash of a value and of the hash before it. It tells accidents apart, and is no defence against forgery. */
export function chain(before: number, value: unknown): number {
  const text = `${before} ${canonical(value)}`;
  let low = 1;
  let high = 2;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
