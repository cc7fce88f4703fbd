import { check, isPlainObject } from '@games/internal';
import type * as v from 'valibot';
import { CosmoError } from '../error';
import { checkKeyCase, KEYS } from './keys';
import { checkCount, checkFallLength, MAX_MOTION_ROWS, MAX_STAGES } from './limits';
import { checkTable, phaseOf } from '../play/motion';
import { type rulesSchema, settingsSchema, tabledSettingsSchema, UNSURE } from './schemas';
import type { Cosmo, MotionRow, Rules, Settings } from '../types';

const DEFAULT_RULES: Rules = Object.freeze({ bounce: 'delayed', ceiling: 'stop', touching: 'safe' });

type Writable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

/** Checks what levels and games share, and freezes its parts. Faults are thrown under `code`. */
export function readSettings(value: Record<string, unknown>, code: string): Settings {
  if (Array.isArray(value.rules)) throw CosmoError.forValue(code, 'rules', 'an object', value.rules);
  const table = isPlainObject(value.rules) ? value.rules.motion : undefined;
  checkCount(table, MAX_MOTION_ROWS, 'rules.motion', 'rows');
  checkCount(isPlainObject(value.rules) && value.rules.speeds, MAX_STAGES, 'rules.speeds', 'speeds');
  checkKeyCase(value.cosmo, KEYS.cosmo, code, 'cosmo.');
  const read = check(CosmoError, table == null ? settingsSchema : tabledSettingsSchema, value, code);
  const { mapName, pipeSpeed, pipeWidth, canvasHeight, groundHeight, canvasWidth, frameTime } = read;
  const cosmo = read.cosmo as Omit<Cosmo, 'phase'> & { phase?: number };
  if ('phase' in cosmo && cosmo.phase == null) delete cosmo.phase;
  const rules = read.rules ? tidyRules(read.rules) : DEFAULT_RULES;
  checkRising(rules.speeds ?? [], code, 'rules.speeds');
  if (rules.motion) {
    checkTable(rules.motion, rules, code);
    phaseOf(rules.motion, cosmo, code, 'cosmo');
  }
  // Spreading the optional fields in would take a tenth of the time of a whole `solve`.
  const common = { cosmo: Object.freeze(cosmo), pipeSpeed, pipeWidth, canvasHeight, groundHeight };
  const settings = (mapName == null ? common : Object.assign({ mapName }, common)) as Writable<Settings>;
  if (canvasWidth != null) settings.canvasWidth = canvasWidth;
  if (frameTime != null) settings.frameTime = frameTime;
  settings.rules = rules;
  checkFallLength(settings);
  return settings;
}

/** Refuses stages or speeds that are out of order. */
export function checkRising(steps: readonly { readonly after: number }[], code: string, path: string): void {
  steps.forEach(({ after }, index) => {
    const before = steps[index - 1]?.after ?? 0;
    if (after > before) return;
    throw CosmoError.forValue(code, `${path}[${index}].after`, `a number above the ${before} before it`, after);
  });
}

/** Leaves out the optional rules that are at their default, so that equal rules are written alike. */
function tidyRules(read: v.InferOutput<typeof rulesSchema>): Rules {
  const { bounce, ceiling, touching, maxFallSpeed, ceilingY, noBounceAbove, floor, hitboxOffset, pipeTest } = read;
  const rules: Writable<Rules> = { bounce, ceiling, touching };
  if (maxFallSpeed != null) rules.maxFallSpeed = maxFallSpeed;
  if (ceilingY) rules.ceilingY = ceilingY;
  if (noBounceAbove != null) rules.noBounceAbove = noBounceAbove;
  if (floor !== 'fatal') rules.floor = floor;
  if (hitboxOffset?.x || hitboxOffset?.y) rules.hitboxOffset = Object.freeze({ x: hitboxOffset.x, y: hitboxOffset.y });
  if (pipeTest !== 'last') rules.pipeTest = pipeTest;
  if (read.pipes !== 'uniform') rules.pipes = read.pipes;
  if (read.motion) {
    const rows = read.motion.map(({ velocity, fall, bounce, stop }): MotionRow =>
      Object.freeze({ velocity, fall, bounce, ...(stop != null && { stop }) }),
    );
    rules.motion = Object.freeze(rows);
  }
  if (read.speeds?.length) rules.speeds = Object.freeze(read.speeds.map((speed) => Object.freeze(speed)));
  if (read.unsure?.length) rules.unsure = Object.freeze(UNSURE.filter((name) => read.unsure!.includes(name)));
  return Object.freeze(rules);
}
