/** A second tap this soon after the first, and this near it, is part of the same gesture. */
export const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;

const PRESSABLE = 'button, summary, select, input:is([type="checkbox"], [type="radio"], [type="range"])';

/**
 * Makes one gesture do one thing, on every page. A control opts out with `data-repeats` if it is meant to be pressed
 * in quick succession, and with `data-takes-space` if Space is how it is played.
 */
export function guardGestures(): void {
  ignoreSecondTaps();
  ignoreHeldKeys();
  ignoreStraySpaces();
}

function around({ target }: Event, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

// The second tap is dropped whatever it hits, since the first may have put another control under the finger.
function ignoreSecondTaps(): void {
  let first: { click: MouseEvent; button: HTMLElement } | null = null;

  function onClick(click: MouseEvent): void {
    // A click made by a key or by code has no count.
    if (click.detail === 0) return;
    const button = around(click, 'button');
    const repeats = button === first?.button && button.hasAttribute('data-repeats');
    if (first && !repeats && completes(first.click, click, button === first.button)) {
      swallow(click);
      first.click = click;
    } else {
      first = button && { click, button };
    }
  }
  addEventListener('click', onClick, true);
}

// Some browsers count the taps of a finger as they do the clicks of a mouse, and others do not.
function completes(first: MouseEvent, second: MouseEvent, sameButton: boolean): boolean {
  const near = sameButton || Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PX;
  return near && (second.detail > 1 || second.timeStamp - first.timeStamp < DOUBLE_TAP_MS);
}

function ignoreHeldKeys(): void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter' && !around(event, 'textarea, [data-repeats]')) swallow(event);
  }
  addEventListener('keydown', onKeyDown, true);
}

// A control that was clicked keeps the focus unseen. Space then does not press it, but goes on, with its default
// prevented, to a page that has a use for it.
function ignoreStraySpaces(): void {
  let pointing = false;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Tab' || event.key === 'Enter') pointing = false;
    const control = around(event, PRESSABLE);
    if (event.key !== ' ' || !pointing || !control || around(event, '[data-takes-space]')) return;
    event.preventDefault();
    control.blur();
  }
  addEventListener('pointerdown', () => (pointing = true), true);
  addEventListener('keydown', onKeyDown, true);
}
