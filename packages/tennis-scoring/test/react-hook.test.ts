import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { expect, it } from 'vitest';
import { gameOf } from './games';

it("renders the guide's React scoreboard again after each change", () => {
  const guide = readFileSync(new URL('../docs/frameworks.md', import.meta.url), 'utf8');
  const { code } = transformSync(/```tsx\n(.*?)```/s.exec(guide)[1], { loader: 'tsx', format: 'cjs' });
  const game = gameOf();
  const subscribed = new Set();
  let tree;

  // What React asks of a store: an unbound `subscribe`, and a snapshot that stays the same between changes.
  function useSyncExternalStore(subscribe, getSnapshot) {
    expect(getSnapshot()).toBe(getSnapshot());
    if (!subscribed.has(subscribe)) subscribe(render);
    subscribed.add(subscribe);
    return getSnapshot();
  }
  const React = { createElement: (_, props, ...children) => ({ ...props, children: children.flat() }) };
  const module = {};
  new Function('module', 'require', 'React', code)(module, () => ({ useSyncExternalStore }), React);
  const render = () => (tree = module.exports.Scoreboard({ game }));
  const click = (label) => tree.children.find(({ children }) => children[0] === label).onClick();

  render();
  for (const label of ['Ana', 'Bo', 'Bo', 'Undo']) click(label);
  expect([tree.children[0].children, subscribed.size]).toEqual([['15-15'], 1]);
});
