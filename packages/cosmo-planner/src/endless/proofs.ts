// Between the search's phases and a proof's. A proof knows only what the game shows, so several phases may be one to it.
import type { EndlessMotion } from '../model/endless/phases';
import { claimFinder, ENDLESS_FORMAT, ENDLESS_VERSION, type EndlessProofData } from '../proof/endless-format';
import type { Situations } from './situations';
import { States } from './states';

function namesOf({ shownVelocity, row, wait }: EndlessMotion): string[] {
  return wait.map((frames, phase) => `${row?.[phase] ?? shownVelocity[phase]!} ${frames}`);
}

export function proofOf({ outlook, all }: Situations): EndlessProofData {
  const { timetable, course, interval } = outlook.game;
  const { shownVelocity, row, wait, lasting } = course.motion;
  const firstNamed = new Map<string, number>();
  namesOf(course.motion).forEach((name, phase) => firstNamed.set(name, firstNamed.get(name) ?? phase));
  const phases = [...firstNamed.values()];

  const sets = new Map<string, number>();
  const safe: number[][][] = [];
  const situations = all.map(({ pipe, known, safe: states }) => {
    const lists = states.toLists();
    const set = phases.filter((phase) => phase < lasting).map((phase) => lists[phase]!);
    const text = JSON.stringify(set);
    if (!sets.has(text)) sets.set(text, safe.push(set) - 1);
    return { pipe, known: [...known], safe: sets.get(text)! };
  });
  return {
    format: ENDLESS_FORMAT,
    version: ENDLESS_VERSION,
    sight: outlook.sight,
    interval,
    tops: [...outlook.cuts],
    strides: [...new Set(timetable.all.map(({ frames }) => frames))].sort((a, b) => a - b),
    velocities: phases.map((phase) => shownVelocity[phase]! + 0),
    rows: row ? phases.map((phase) => row[phase]!) : [],
    waits: interval > 1 ? phases.map((phase) => wait[phase]!) : [],
    situations,
    safe,
  };
}

/** Narrows each situation to the states that a proof claims for it. */
export function adopt({ outlook, all }: Situations, proof: EndlessProofData): void {
  const { grid, course } = outlook.game;
  const { row, lasting } = course.motion;
  const named = proof.velocities.map((velocity, phase): [string, number] => {
    return [`${row ? (proof.rows[phase] ?? phase) : velocity} ${proof.waits[phase] ?? 0}`, phase];
  });
  const inProof = new Map(named.reverse());
  const phases = namesOf(course.motion).slice(0, lasting);
  const sets = proof.safe.map((lists) =>
    States.fromLists(phases.map((name) => lists[inProof.get(name) ?? -1] ?? [])).trimmed(grid.unit),
  );
  const claimAt = claimFinder(proof);
  for (const situation of all) situation.safe = sets[claimAt(situation.pipe, situation.known) ?? -1] ?? situation.safe;
}
