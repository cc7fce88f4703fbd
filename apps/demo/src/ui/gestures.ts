import { around, CONTROLS, ignoreSecondTaps, swallow } from './taps';
import { awaitClick, endPress, enterTyped } from './typed';

const PRESSABLE = 'button, summary, select, input:is([type="checkbox"], [type="radio"], [type="range"])';
/** Lists and code are among them because the keys scroll them. */
const TAKES_ARROWS = 'input:not([type="checkbox"]), select, textarea, ol, pre';

/** Makes one gesture do one thing, on every page. */
export function guardGestures(): void {
  ignoreSecondTaps();
  ignoreHeldKeys();
  ignoreStrayKeys();
  enterTypedInTime();
  keepFocusNear();
}

function enterTypedInTime(): void {
  function onMouseDown(event: MouseEvent): void {
    if (event.button !== 0 || !around(event, CONTROLS)) return;
    awaitClick();
    // A press that slides off its control may end with no click.
    addEventListener('mouseup', () => setTimeout(endPress), { capture: true, once: true });
  }
  addEventListener('mousedown', onMouseDown, true);
  for (const type of ['click', 'dragstart', 'drop', 'popstate', 'pagehide', 'visibilitychange']) {
    addEventListener(type, enterTyped, true);
  }
}

/** A control that leaves the page with the focus, as many do once pressed, hands it to what stood around it. */
function keepFocusNear(): void {
  let path: HTMLElement[] = [];
  addEventListener('focusin', (event) => (path = event.composedPath().filter((node) => node instanceof HTMLElement)));
  new MutationObserver(() => {
    if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const holder = path.find(({ isConnected }) => isConnected)!;
    if (!holder.hasAttribute('tabindex')) {
      holder.tabIndex = -1;
      holder.addEventListener('blur', () => holder.removeAttribute('tabindex'), { once: true });
    }
    holder.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

/** Whether a key is free for a page to play with, as the control that has the focus has no use for it. */
export function isFreeKey(event: KeyboardEvent): boolean {
  return strayKeys.has(event) || !around(event, event.key === ' ' ? `${TAKES_ARROWS}, ${PRESSABLE}` : TAKES_ARROWS);
}

const strayKeys = new WeakSet<KeyboardEvent>();

function ignoreHeldKeys(): void {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter' && !around(event, 'textarea, [data-taps="repeated"]')) swallow(event);
  }
  addEventListener('keydown', onKeyDown, true);
}

// A control that was clicked keeps the focus unseen. Space then does not press it, nor do the arrows pick its
// neighbour. The key goes on, with its default prevented, to a page that has a use for it.
function ignoreStrayKeys(): void {
  let pointing = false;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Tab' || event.key === 'Enter') pointing = false;
    const control = around(event, event.key === ' ' ? PRESSABLE : 'input[type="radio"]');
    if (!pointing || !control) return;
    strayKeys.add(event);
    if (event.key !== ' ' && !event.key.startsWith('Arrow')) return;
    event.preventDefault();
    control.blur();
  }
  addEventListener('pointerdown', () => (pointing = true), true);
  addEventListener('keydown', onKeyDown, true);
}
