import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import * as React from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { computed, reactive, readonly, ref } from 'vue';
import { Duel, GameSimulator } from '../../grid-duel/src';
import { SharedDuel } from '../../grid-duel/src/shared';
import { solveDuel } from '../../grid-duel/src/solver';
import { TennisGame } from '../../tennis-scoring/src';
import { call } from '../../tennis-scoring/src/calls';
import { odds } from '../../tennis-scoring/src/odds';
import { games, players } from './games';
import { createSite } from './site';

describe.each(games)('$name', ({ Game, create, change }) => {
  it.each([
    ["Vue's ref", (game) => ref(game).value],
    ['a bare proxy', (game) => new Proxy(game, {})],
    ['a proxy of a frozen game', (game) => new Proxy(Object.freeze(game), {})],
  ])('is the same game through %s', (_, wrap) => {
    const game = create();
    const wrapped = wrap(game);
    expect([wrapped.apply(reactive(change(wrapped))).ok, wrapped.applyAll([{ type: 'undo' }]).ok]).toEqual([
      true,
      true,
    ]);
    const getters = [Game.prototype, Object.getPrototypeOf(Game.prototype)]
      .flatMap((prototype) => Object.entries(Object.getOwnPropertyDescriptors(prototype)))
      .filter(([name, { get }]) => get && name !== '__proto__');
    for (const [name] of getters) expect(wrapped[name], name).toBe(game[name]);
    expect([JSON.stringify(readonly(wrapped)), wrapped instanceof Game]).toEqual([JSON.stringify(game), true]);
  });

  it('is reactive in a ref, even when a listener throws', () => {
    const game = ref(create());
    const count = computed(() => game.value.events.length);
    expect(count.value).toBe(0);
    game.value.apply(change(game.value));
    expect(count.value).toBe(1);
    game.value.subscribe(() => JSON.parse('{'));
    expect(() => game.value.applyAll([{ type: 'undo' }])).toThrow(SyntaxError);
    expect(count.value).toBe(2);
  });
});

describe.each(games)('a device of a $name', (kind) => {
  it("shows a change, a sync and a rollback in Vue's ref, and in the game that it hands on", async () => {
    const bare = createSite(kind, { allow: ({ seq }) => seq === 1 }).device();
    const device = ref(bare);
    const { game } = device.value;
    const counts = [() => game.events, () => device.value.pending, () => device.value.setAside].map((read) =>
      computed(() => read().length),
    );
    const seen = [];
    const tap = () => bare.apply(kind.change(bare.game));
    for (const step of [() => {}, tap, bare.sync, tap, bare.sync, () => bare.discard(bare.setAside)]) {
      await step();
      seen.push(counts.map(({ value }) => value).join(''));
    }
    expect(seen).toEqual(['000', '110', '100', '210', '101', '100']);
  });

  function statusWith(useSyncExternalStore) {
    const guide = readFileSync(new URL('../../tennis-scoring/docs/sync.md', import.meta.url), 'utf8');
    const { code } = transformSync(/```jsx\n(.*?)```/s.exec(guide)[1], { loader: 'jsx', format: 'cjs' });
    const module = {};
    new Function('module', 'require', 'React', code)(module, () => ({ useSyncExternalStore }), React);
    return module.exports.Status;
  }

  it("renders in the guide's React component on a server", () => {
    const device = createSite(kind).device();
    device.apply(kind.change(device.game));
    const element = React.createElement(statusWith(React.useSyncExternalStore), { device });
    expect(renderToString(element)).toBe('<p>1 changes, 1 pending</p>');
  });

  it('gives that component a new snapshot when only `pending` changes', async () => {
    const device = createSite(kind).device();
    device.apply(kind.change(device.game));
    const changed = [];
    // React renders again if a snapshot differs when the store calls back.
    statusWith((subscribe, getSnapshot) => {
      const rendered = getSnapshot();
      subscribe(() => changed.push(getSnapshot() !== rendered));
      return rendered;
    })({ device });
    await device.sync();
    expect(changed).toEqual([false, true]);
  });
});

it('plays the line game, a shared duel and the solver inside a ref', async () => {
  const { line, shared } = ref({ line: new GameSimulator(3), shared: SharedDuel.create({ width: 3 }) }).value;
  expect([line.move(1, 1), shared.move(1, [1, 0]).ok]).toEqual([[true, false], true]);
  expect(await shared.waitForTurn(2)).toEqual(line.duel.state);
  expect(reactive(solveDuel(line.duel.board)).bestMove(shared.state)).toEqual([-1, 0]);
});

it('scores, calls and gives odds from reactive input', () => {
  const game = reactive(new TennisGame(reactive({ players })));
  game.recordPoint('b', reactive({ data: { shots: ['serve'] } }));
  expect([call(game), odds(game, reactive([0.5, 0.5])).win[0]]).toEqual(['Love-fifteen', expect.closeTo(11 / 32, 12)]);
  expect(structuredClone(game.timeline[0].data)).toEqual({ shots: ['serve'] });
});

describe("the guides' recipes for Vue", () => {
  function recipeOf(name) {
    const guide = readFileSync(new URL(`../../${name}/docs/frameworks.md`, import.meta.url), 'utf8');
    const { code } = transformSync(/```js\n(.*?)```/s.exec(guide)[1], { format: 'cjs' });
    const module = {};
    new Function('module', 'require', code)(module, (from) =>
      from === 'vue' ? { computed, ref } : { Duel, TennisGame },
    );
    return module.exports;
  }

  it('follow a duel', () => {
    const { turn, play } = recipeOf('grid-duel').useDuel({ width: 5 });
    expect([turn.value, play([1, 0]).ok, turn.value]).toEqual([1, true, 2]);
  });

  it('follow a tennis game', () => {
    const { score, point } = recipeOf('tennis-scoring').useTennis(players);
    expect([score.value, point('a').ok, score.value]).toEqual(['Love-Love', true, '15-Love']);
  });
});
