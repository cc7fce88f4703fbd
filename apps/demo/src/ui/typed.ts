let enterPending: (() => void) | null = null;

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
  enter?.();
}
