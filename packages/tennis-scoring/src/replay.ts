import { readCommand, type TennisEvent } from './commands';
import { show, TennisError } from './error';
import { MAX_EVENTS, type History } from './history';
import { finiteNumber, list, read } from './read';

/** Plays a log into an empty history, through the same rules as a live change. */
export function replay(history: History, input: unknown): void {
  const code = 'invalid-event';
  const events = read(list, input, code, 'events');
  if (events.length > MAX_EVENTS) {
    throw new TennisError('limit-exceeded', 'events', `at most ${MAX_EVENTS} events`, show(events));
  }
  for (let index = 0; index < events.length; index++) {
    const path = `events[${index}]`;
    const event = readCommand(events[index], code, path);
    if (event.seq !== index + 1) throw new TennisError(code, `${path}.seq`, `${index + 1}`, show(event.seq));
    read(finiteNumber, event.at, code, `${path}.at`);
    const step = history.plan(event);
    if (step === null) throw new TennisError(code, `${path}.eventId`, 'an id of its own', show(event.eventId));
    if (typeof step === 'string') {
      throw new TennisError(code, path, 'a change that the rules allow', `${show(event.type)}, refused as ${step}`);
    }
    history.commit(event as TennisEvent, step);
  }
}
