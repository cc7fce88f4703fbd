import { strict as assert } from 'node:assert';
import { Duel, DuelError, parseBoard } from '@games/grid-duel';
import type { BatchOptions, ChangeDetails, DuelBatchResult, DuelChangeResult, DuelCommand } from '@games/grid-duel';
import type { DuelEvent, RefusalReason, SavedDuel, UndoDetails } from '@games/grid-duel';

const bytes = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));
const reasonOf = (result: DuelChangeResult | DuelBatchResult): RefusalReason | null =>
  result.ok ? null : result.reason;

function summarise(event: DuelEvent): string {
  switch (event.type) {
    case 'move':
      return `${event.seq}: ${event.player} by ${event.step.join()}`;
    case 'resign':
      return `${event.seq}: ${event.player} resigns`;
    default:
      return `${event.seq}: ${event.type}`;
  }
}

const host = new Duel({ width: 6 });
const start: string = host.head;
const heard: string[] = [];
const { subscribe } = host;
subscribe((state, event) => heard.push(`${summarise(event)} at ${state.revision}`));

const details: ChangeDetails = { at: 1, eventId: 'first', note: 'Opening', revision: 0 };
const first: DuelChangeResult = host.move(1, [1, 0], details);
assert.ok(first.ok);
assert.deepEqual([first.repeated, first.event.seq, first.event.at, first.event.note], [false, 1, 1, 'Opening']);
const again = host.apply(bytes({ type: 'move', player: 1, step: [1, 0], ...details }));
assert.ok(again.ok && again.repeated);
assert.equal(reasonOf(host.move(2, [-1, 0], { eventId: 'first' })), 'event-id-conflict');

const reply: DuelCommand = { type: 'move', player: 2, step: [-1, 0], at: 2 };
assert.deepEqual([host.preview(reply).ok, host.events.length], [true, 1]);
assert.equal(host.apply(JSON.stringify(reply)).ok, true);
const mine: UndoDetails = { player: 2, at: 3 };
assert.equal(reasonOf(host.undo({ player: 1 })), 'not-yours');
assert.ok(host.undo(mine).ok && host.redo(mine).ok && host.resign(1, { at: 4 }).ok);
console.log(heard.join('; ')); // 1: 1 by 1,0 at 1; 2: 2 by -1,0 at 2; 3: undo at 3; 4: redo at 4; 5: 1 resigns at 5

// Devices on different releases compare heads.
console.log(start, host.head); // 0-2g4bqvmmqza 5-2a4d39v0tl7
const guest = new Duel(host.board);
const options: BatchOptions = { expectedHead: start };
const batch: DuelBatchResult = guest.applyAll(host.eventsSince(start) ?? [], options);
assert.ok(batch.ok);
assert.deepEqual([batch.events, batch.state, guest.head], [host.events, host.state, host.head]);
assert.equal(host.eventsSince('1-unknown'), null);

const refused = new Duel(host.board).applyAll(bytes([first.event, { type: 'move' }]));
assert.ok(!refused.ok && refused.error instanceof DuelError);
assert.deepEqual([refused.reason, refused.index], ['invalid-command', 1]);

const saved: SavedDuel = host.toJSON();
assert.deepEqual([saved.eventCount, saved.events, Duel.fromJSON(bytes(saved)).head], [5, host.events, host.head]);
assert.equal(parseBoard(new TextEncoder().encode('1.2')).width, 3);
