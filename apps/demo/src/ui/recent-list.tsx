import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const PAGE_LENGTH = 100;

interface RecentListProps<Item> {
  readonly label: string;
  readonly class: string;
  /** Oldest first. */
  readonly items: readonly Item[];
  readonly children: (item: Item, index: number) => VNode;
}

/** A log with the newest entry on top, drawn a page at a time since a loaded game can be of any length. */
export function RecentList<Item>({ label, class: className, items, children: row }: RecentListProps<Item>): VNode {
  const [shown, setShown] = useState(PAGE_LENGTH);
  const first = Math.max(0, items.length - shown);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [items.length]);
  return (
    <>
      <ol ref={list} class={className} aria-label={label} tabIndex={0} reversed start={items.length}>
        {items
          .slice(first)
          .map((item, offset) => row(item, first + offset))
          .reverse()}
      </ol>
      {first > 0 && (
        <button class="small" onClick={() => setShown(shown + PAGE_LENGTH)}>
          Show earlier entries
        </button>
      )}
    </>
  );
}
