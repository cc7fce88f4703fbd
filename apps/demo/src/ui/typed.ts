let enterPending: (() => void) | null = null;
let isPressing = false;

/** Says how to enter the text that is being typed in a field, or with null that there is none. */
export function setTyping(enter: (() => void) | null): void {
  enterPending = enter;
}

/**
 * Enters whatever has been typed and not yet entered. It is called before anything that may give a field another
 * subject, since browsers do not always leave a field first: not for a tap, a drop or Back.
 */
export function enterTyped(): void {
  const enter = enterPending;
  enterPending = null;
  isPressing = false;
  enter?.();
}

/** A control is being pressed. Entering the text now could move that control away before its click, so the click enters it. */
export function awaitClick(): void {
  isPressing = true;
}

export function endPress(): void {
  if (isPressing) enterTyped();
}

/** For a field that has lost the focus, or whose own arrows were pressed. */
export function enterUnlessPressing(): void {
  if (!isPressing) enterTyped();
}
