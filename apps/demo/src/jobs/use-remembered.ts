import { useLayoutEffect, useMemo } from 'preact/hooks';
import { preferences } from '../storage/use-preference';
import type { Job } from './use-job';

/** Enough for the built-in games and a sitting's edits, in a few percent of the storage. */
const MOST_ANSWERS = 30;
/** A longer question or answer is worked out again, rather than take room from the user's work. */
const LONGEST_ENTRY = 4000;
/** The bundle's address holds a hash of its code, so a new release trusts no answer of an old one. */
const BUILD = import.meta.url;

type Entry = readonly [question: string, answer: unknown];

function entriesOf(name: string): Entry[] {
  try {
    const [build, entries] = JSON.parse(preferences.get(`answers-${name}`) ?? '') as [unknown, Entry[]];
    return build === BUILD ? entries.filter(([question]) => typeof question === 'string') : [];
  } catch {
    return [];
  }
}

/** A slow job whose answers outlast a reload. Inputs count as the same if their JSON is, and answers must survive JSON. */
export function useRemembered<Input, Result>(
  name: string,
  input: Input | null,
  useJob: (input: Input | null) => Job<Result>,
): Job<Result> {
  const question = JSON.stringify(input);
  const { asked, known } = useMemo(() => {
    const entry = entriesOf(name).find(([other]) => other === question);
    return { asked: entry ? null : input, known: entry?.[1] as Result | undefined };
  }, [name, question]);
  const job = useJob(asked);

  useLayoutEffect(() => {
    const entry = [question, job.result];
    if (job.result === undefined || JSON.stringify(entry).length > LONGEST_ENTRY) return;
    preferences.set(`answers-${name}`, JSON.stringify([BUILD, [entry, ...entriesOf(name)].slice(0, MOST_ANSWERS)]));
  }, [job.result]);

  return known === undefined ? job : { ...job, status: 'done', result: known, latest: known };
}
