/** A stack that is never written to, so that trying a change on it costs no copy. Null is the empty one. */
export type Stack<Item> = { readonly top: Item; readonly rest: Stack<Item> } | null;

/** The items from the top down. */
export function itemsOf<Item>(stack: Stack<Item>): Item[] {
  const items: Item[] = [];
  for (; stack; stack = stack.rest) items.push(stack.top);
  return items;
}
