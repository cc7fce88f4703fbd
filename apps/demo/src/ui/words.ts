export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** `1 move`, `2 moves`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
