import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { JobRunner } from './job-runner';
import type { JobReply, Jobs } from './protocol';

export interface Job<Result> {
  readonly status: 'idle' | 'running' | 'done' | 'failed' | 'cancelled';
  /** The answer for the present input. */
  readonly result: Result | undefined;
  /** The newest answer, which may be for an earlier input. */
  readonly latest: Result | undefined;
  /** The progress of a running job, or the cause of a failure. */
  readonly text: string;
  readonly cancel: () => void;
  readonly retry: () => void;
}

type JobHook<All extends Jobs> = <Name extends keyof All & string>(
  name: Name,
  input: Parameters<All[Name]>[0] | null,
) => Job<ReturnType<All[Name]>>;

type News = JobReply | { readonly type: 'cancelled' };

const STATUS = { progress: 'running', done: 'done', failed: 'failed', cancelled: 'cancelled' } as const;

/** A hook that runs a job in a worker of its own whenever the identity of its input changes. Null runs nothing. */
export function jobHook<All extends Jobs>(spawn: () => Worker): JobHook<All> {
  return (name, input: unknown) => {
    type Result = ReturnType<All[typeof name]>;
    const [attempt, setAttempt] = useState(0);
    const [heard, setHeard] = useState<{ request: unknown; news: News }>();
    const [latest, setLatest] = useState<Result>();
    const request = useMemo(() => (input === null ? null : { name, input }), [name, input, attempt]);
    const [runner] = useState(
      () =>
        new JobRunner(spawn, (answered, news) => {
          setHeard({ request: answered, news });
          if (news.type === 'done') setLatest(news.result as Result);
        }),
    );

    useLayoutEffect(() => (request ? runner.run(request) : runner.cancel()), [runner, request]);
    useLayoutEffect(() => () => runner.close(), [runner]);

    const news = heard?.request === request ? heard.news : undefined;
    const status = request ? STATUS[news?.type ?? 'progress'] : 'idle';
    return {
      status,
      result: status === 'done' ? latest : undefined,
      latest,
      text: news && 'text' in news ? news.text : '',
      cancel: () => {
        if (status !== 'running') return;
        runner.cancel();
        setHeard({ request, news: { type: 'cancelled' } });
      },
      retry: () => setAttempt(attempt + 1),
    };
  };
}

/**
 * A job's result. While `steady` is set, as during a drag, an answer that has come since it was set or just before
 * stands in for the one being worked out, so that the picture does not blink.
 */
export function useSteadyResult<Result>(job: Job<Result>, steady: boolean): Result | undefined {
  const outdated = useRef<Result>(undefined);
  if (!steady) outdated.current = job.status === 'done' ? undefined : job.latest;
  return steady && job.status === 'running' && job.latest !== outdated.current ? job.latest : job.result;
}
