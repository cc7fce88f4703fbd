import { tennisModelState } from './model';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- It must fit a policy with any memory, or none.
type Memory = any;

type Question = (a: number, b: number, memory?: Memory) => unknown;

/** A policy of `@games/tennis-scoring`, by its shape. */
export interface TennisPolicyLike {
  readonly id: string;
  readonly options: object;
  readonly start?: unknown;
  readonly next?: (memory: Memory, side: 0 | 1, a: number, b: number) => unknown;
  readonly winner: Question;
  readonly display: Question;
  readonly serviceTurn: Question;
  readonly court: Question;
  readonly changeEnds: Question;
}

/** The options of `checkTennisPolicy`. */
export interface TennisPolicyCheckOptions {
  /** Every score that can be reached in this many points is tried, with each memory, up to 50,000 in all. Default: 60. */
  readonly maxPoints?: number;
  /** The factory that loads the policy. With it, the check sees that the saved options bring back the same rules. */
  readonly factory?: (options: never) => TennisPolicyLike;
}

/** What a policy says at one score. The last four are not asked at a final score. */
interface Answers {
  winner: unknown;
  display: { kind?: unknown; labels?: unknown; leader?: unknown; deuce?: unknown } | null | undefined;
  serviceTurn?: unknown;
  court?: unknown;
  changeEnds?: unknown;
  /** By the side that wins the next point. */
  memories?: unknown[];
}

interface Score {
  a: number;
  b: number;
  memory: unknown;
}

/** A score, with one way to reach it and what the policy said there. */
interface Visit extends Score {
  points: string;
  answers: Answers;
}

type Report = (fault: string, at: { a: number; b: number }) => void;

/** Ends the search for a memory that never forgets, whose states double with every point. */
const MAX_MEMORY_VISITS = 50_000;

const FUNCTIONS = ['winner', 'display', 'serviceTurn', 'court', 'changeEnds'] as const;

/**
 * Tries a policy at every score that it can reach. Gives each kind of fault once, at its first score; none if sound.
 * @example
 * ```ts
 * import { standard } from '@games/tennis-scoring';
 * import { checkTennisPolicy } from '@games/testkit';
 *
 * const faults = checkTennisPolicy({ ...standard(), id: 'windy', changeEnds: (a, b) => (a + b) % 4 === 0 });
 * console.log(faults); // [ 'at 0-0: ends change before the first point' ]
 * ```
 */
export function checkTennisPolicy(policy: TennisPolicyLike, options: TennisPolicyCheckOptions = {}): string[] {
  const { maxPoints = 60, factory } = options;
  const malformed = shapeFaults(policy);
  if (malformed.length > 0) return malformed;

  const faults = new Map<string, string>();
  const report: Report = (fault, { a, b }) => {
    if (!faults.has(fault)) faults.set(fault, `at ${a}-${b}: ${fault}`);
  };
  const visits = explore(policy, maxPoints, report);
  const compare = (other: TennisPolicyLike, order: Visit[], fault: string): void => {
    for (const visit of order) {
      if (JSON.stringify(ask(other, visit, report)) !== JSON.stringify(visit.answers)) report(fault, visit);
    }
  };
  compare(policy, visits.toReversed(), 'the answers change when asked again, so the policy is not pure');
  if (factory) {
    const loaded = factory(JSON.parse(JSON.stringify(policy.options)) as never);
    const fault = 'the policy made from the saved options has other rules';
    if (JSON.stringify(loaded.start) !== JSON.stringify(policy.start)) report(fault, { a: 0, b: 0 });
    compare(loaded, visits, fault);
  }
  checkBorrowedId(policy, visits, report);

  const unwinnable = [0, 1].filter((side) => !visits.some(({ answers }) => answers.winner === side));
  return [...faults.values(), ...unwinnable.map((side) => `side ${side} cannot win within ${maxPoints} points`)];
}

function shapeFaults(policy: Partial<Record<keyof TennisPolicyLike, unknown>>): string[] {
  const faults = FUNCTIONS.filter((name) => typeof policy[name] !== 'function').map(
    (name) => `${name} is not a function`,
  );
  if (typeof policy.id !== 'string' || policy.id === '') faults.push('id is not a non-empty string');
  if (!isObject(policy.options) || !isJson(policy.options, [])) faults.push('options is not a JSON object');
  if (policy.next != null && typeof policy.next !== 'function') faults.push('next is not a function');
  if (policy.next && policy.start !== undefined && !isJson(policy.start, [])) faults.push('start is not JSON');
  return faults;
}

function isObject(value: unknown): value is object {
  return Object.prototype.toString.call(value) === '[object Object]';
}

function isJson(value: unknown, parents: unknown[]): boolean {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return true;
  if (parents.includes(value)) return false;
  const fits = (item: unknown): boolean => isJson(item, [...parents, value]);
  if (Array.isArray(value)) return value.every(fits);
  return isObject(value) && Object.values(value).every((item) => item === undefined || fits(item));
}

/** A copy that throws when it is written to, as the memory in a game does. */
function frozen(json: unknown): unknown {
  return json === undefined ? json : JSON.parse(JSON.stringify(json), (_, value: unknown) => Object.freeze(value));
}

function ask(policy: TennisPolicyLike, at: Score, report: Report): Answers | undefined {
  const { a, b, memory } = at;
  try {
    const winner = policy.winner(a, b, memory);
    const display = policy.display(a, b, memory) as Answers['display'];
    if (winner !== null) return { winner, display };
    const serve = { serviceTurn: policy.serviceTurn(a, b, memory), court: policy.court(a, b, memory) };
    const memories = ([0, 1] as const).map((side) => (policy.next ? policy.next(memory, side, a, b) : memory));
    if (policy.next && !isJson(memories, [])) {
      report('next gives a memory that is not JSON', at);
      return undefined;
    }
    const changeEnds = policy.changeEnds(a, b, memory);
    return { winner, display, ...serve, changeEnds, ...(policy.next && { memories: memories.map(frozen) }) };
  } catch (error) {
    report(`the policy throws ${String(error)}`, at);
    return undefined;
  }
}

function explore(policy: TennisPolicyLike, maxPoints: number, report: Report): Visit[] {
  const seen = new Map<string, Visit>();
  const reach = (a: number, b: number, memory: unknown, points: string, from?: Visit): void => {
    const key = JSON.stringify([a, b, policy.next && memory]);
    const answers = seen.get(key)?.answers ?? ask(policy, { a, b, memory }, report);
    if (!answers) return;
    const visit = { a, b, memory, points, answers };
    seen.set(key, visit);
    for (const fault of [...scoreFaults(answers), ...stepFaults(from?.answers, answers)]) report(fault, visit);
  };
  reach(0, 0, policy.next ? frozen(policy.start) : policy.start, '');
  // A map's iterator also meets what is added on the way, which makes this a breadth-first search.
  for (const visit of seen.values()) {
    const { a, b, points, answers } = visit;
    if (answers.winner !== null || a + b >= maxPoints) continue;
    if (policy.next && seen.size >= MAX_MEMORY_VISITS) break;
    const [ifWon, ifLost] = answers.memories ?? [visit.memory, visit.memory];
    reach(a + 1, b, ifWon, `${points}a`, visit);
    reach(a, b + 1, ifLost, `${points}b`, visit);
  }
  return [...seen.values()];
}

function* scoreFaults({ winner, display, serviceTurn, court, changeEnds }: Answers): Generator<string> {
  const isSideOrNull = (value: unknown): boolean => value === 0 || value === 1 || value === null;
  const { kind, labels, leader, deuce = null } = display ?? {};
  if (!isSideOrNull(winner)) yield 'winner is not 0, 1 or null';
  if (typeof kind !== 'string' || kind === '') yield 'display.kind is not a non-empty string';
  if (!Array.isArray(labels) || labels.length !== 2 || labels.some((label) => typeof label !== 'string' || !label)) {
    yield 'display.labels is not two non-empty strings';
  }
  if (!isSideOrNull(leader)) yield 'display.leader is not 0, 1 or null';
  if (deuce !== null && !(Number.isInteger(deuce) && (deuce as number) >= 1))
    yield 'display.deuce is not a count from 1';
  if (winner !== null) {
    if (leader === 1 - (winner as number)) yield 'the winner is shown as behind';
    return;
  }
  if (kind === 'game') yield 'the display says game, but there is no winner';
  if (kind === 'deuce' && leader !== null) yield 'a deuce has a leader';
  if (kind === 'advantage' && leader === null) yield 'an advantage has no leader';
  if (!Number.isInteger(serviceTurn)) yield 'serviceTurn is not a whole number';
  if (court !== 'deuce' && court !== 'ad' && court !== 'receivers-choice') yield 'court is not a court';
  if (typeof changeEnds !== 'boolean') yield 'changeEnds is not true or false';
}

function* stepFaults(before: Answers | undefined, after: Answers): Generator<string> {
  if (!before) {
    if (after.winner !== null) yield 'the game is over before it starts';
    else if (after.serviceTurn !== 0) yield 'serviceTurn does not start at 0';
    if (after.changeEnds === true) yield 'ends change before the first point';
  } else if (after.winner === null && ![0, 1].includes(Number(after.serviceTurn) - Number(before.serviceTurn))) {
    yield 'serviceTurn neither stays nor rises by one';
  }
}

// A policy that spreads a built-in one and keeps its id would come back from a save as the built-in.
function checkBorrowedId(policy: TennisPolicyLike, visits: Visit[], report: Report): void {
  if (!['standard', 'no-ad', 'limited-ad', 'tiebreak', 'short-tiebreak'].includes(policy.id)) return;
  for (const visit of visits) {
    const model = tennisModelState({ policy: policy as never, points: visit.points });
    const { winner, display, serviceTurn, court, changeEnds } = visit.answers;
    const agrees =
      model &&
      winner === (model.winner === null ? null : 'ab'.indexOf(model.winner)) &&
      String(display?.labels) === String(model.display.labels) &&
      (winner !== null ||
        (serviceTurn === model.serviceTurn && court === model.court && changeEnds === model.changeEnds));
    if (!agrees) report(`the rules differ from the built-in "${policy.id}", so they need an id of their own`, visit);
  }
}
