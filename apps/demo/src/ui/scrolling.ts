export function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

const AXES = [
  ['left', 'right', 'scrollLeft', 'clientWidth'],
  ['top', 'bottom', 'scrollTop', 'clientHeight'],
] as const;

/**
 * Scrolls a box, and unlike `scrollIntoView` never the page, as little as shows these elements with their scroll
 * margins. If they do not fit together, it shows the first.
 */
export function scrollWithin(box: Element, elements: readonly Element[]): void {
  const margin = Number.parseFloat(getComputedStyle(elements[0]!).scrollMarginTop);
  const rects = elements.map((element) => element.getBoundingClientRect());
  const origin = box.getBoundingClientRect();
  const spanOf = (shown: DOMRect[], [start, end]: (typeof AXES)[number]): [number, number] => [
    Math.min(...shown.map((rect) => rect[start])) - margin - origin[start],
    Math.max(...shown.map((rect) => rect[end])) + margin - origin[start],
  ];
  const fit = AXES.every((axis) => spanOf(rects, axis).reduce((from, to) => to - from) <= box[axis[3]]);
  for (const axis of AXES) {
    const [from, to] = spanOf(fit ? rects : rects.slice(0, 1), axis);
    const [, , position, size] = axis;
    box[position] += Math.min(from, Math.max(0, to - box[size]));
  }
}
