import { CosmoError } from '../error';

/** Unknown keys are ignored, so `Rules` for `rules` would silently fly under the wrong physics. */
export function checkKeyCase(value: unknown, known: readonly string[], code: string, prefix: string): void {
  if (typeof value !== 'object') return;
  for (const key in value) {
    if (known.includes(key)) continue;
    const meant = known.find((name) => name.length === key.length && name.toLowerCase() === key.toLowerCase());
    if (meant) throw CosmoError.forValue(code, prefix + key, `the key "${meant}"`, key);
  }
}
