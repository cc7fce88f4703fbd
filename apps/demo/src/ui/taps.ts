/** A second tap this near the first may be part of the same gesture. */
const DOUBLE_TAP_PX = 24;

/** How soon after the first press it is. */
const DOUBLE_TAP_MS = {
  usual: 400,
  /** Nobody aims this soon at a control that has only just come under the finger. */
  moved: 500,
  /** On a control with `data-taps="counted"`. Someone who counts taps makes up to five a second. */
  counted: 200,
  /** On a control with `data-taps="repeated"`, such as Undo. */
  repeated: 0,
};

/** What acts on a click. */
export const CONTROLS = 'a, button, summary, label:has(input), input:is([type="checkbox"], [type="radio"])';

interface Tap {
  readonly down: PointerEvent;
  readonly control: HTMLElement;
}

export function around({ target }: Event, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest(selector) : null;
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function completes({ down: first, control }: Tap, second: PointerEvent): boolean {
  const elapsed = second.timeStamp - first.timeStamp;
  if (control.contains(second.target as Node)) {
    return elapsed < DOUBLE_TAP_MS[(control.dataset.taps as 'counted' | 'repeated' | undefined) ?? 'usual'];
  }
  if (Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) >= DOUBLE_TAP_PX) return false;
  const moved = !control.contains(document.elementFromPoint(first.clientX, first.clientY));
  return elapsed < DOUBLE_TAP_MS[moved ? 'moved' : 'usual'];
}

/** Drops the second tap of a double tap, whatever it hits, since the first may have put something else under the finger. */
export function ignoreSecondTaps(): void {
  let first: Tap | null = null;
  // A label passes its click on to its box, so presses are judged and not clicks.
  let press: { down: PointerEvent; dropped: boolean } | null = null;

  function onPointerDown(down: PointerEvent): void {
    press = { down, dropped: first !== null && completes(first, down) };
    if (press.dropped) down.stopPropagation();
  }

  function onClick(click: MouseEvent): void {
    if (!press || !click.isTrusted) return;
    if (press.dropped) {
      swallow(click);
    } else {
      const control = around(click, 'label:has(input)') ?? around(click, CONTROLS);
      first = control && { down: press.down, control };
    }
    press = null;
  }

  addEventListener('pointerdown', onPointerDown, true);
  // This is what would move the focus, or open a list.
  addEventListener('mousedown', (event) => press?.dropped && swallow(event), true);
  addEventListener('click', onClick, true);
  for (const type of ['keydown', 'pointercancel']) addEventListener(type, () => (first = press = null), true);
}
