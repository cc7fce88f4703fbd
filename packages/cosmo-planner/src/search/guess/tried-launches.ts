/** 2 ** 13 slots hold what one tight spot needs, and a larger table would cost a short dive more than it saves. */
const SLOT_BITS = 13;

/** Fingerprints of the launches that the dive has tried. It may forget or confuse some, which only costs it a chance. */
export class TriedLaunches {
  private readonly slots = new Int32Array(1 << SLOT_BITS);

  /** @param grain Launches whose heights lie in one such length are taken as one. */
  constructor(private readonly grain: number) {}

  /** Returns whether the launch is new. */
  add(frame: number, y: number, phase: number): boolean {
    const fingerprint = Math.imul((y / this.grain) ^ Math.imul(frame + 1 + (phase << 20), 0x85ebca6b), 0x9e3779b1);
    const slot = fingerprint >>> (32 - SLOT_BITS);
    if (this.slots[slot] === fingerprint) return false;
    this.slots[slot] = fingerprint;
    return true;
  }
}
