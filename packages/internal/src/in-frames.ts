/** The power of time in the unit of each key that has one. */
const TIME_POWERS = new Map(Object.entries({ velocity: 1, gravity: 2, bouncePower: 1, pipeSpeed: 1, maxFallSpeed: 1 }));
/** The parts that can hold such a key. The others, such as pipes, may be long, and are not copied. */
const HOLDERS = new Set(['', 'cosmo', 'rules', 'motion', 'speeds', 'endless', 'stages', 'every', 'trace', 'end']);

/** A Cosmo game, level, state or trace, or a part of one, from per second to per frame. What is no number stays as it is. */
export function inFrames<Value>(value: Value, fps: number, key = ''): Value {
  // Rounded, since 1.1 seconds times 50 would come out a hair over 55 frames.
  if (typeof value === 'number' && key === 'every') return Number((value * fps).toPrecision(12)) as Value;
  if (typeof value === 'number') return (value / fps ** (TIME_POWERS.get(key) ?? 0)) as Value;
  if (typeof value !== 'object' || value === null || !HOLDERS.has(key)) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => inFrames(item, fps, key)) as Value;
  const parts = Object.entries(value as Record<string, unknown>).map(([name, part]) => [
    name,
    inFrames(part, fps, key === 'every' ? key : name),
  ]);
  return Object.fromEntries(parts) as Value;
}
