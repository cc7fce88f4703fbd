/** The table starts small, since most dives are short, and stops growing at a megabyte, which fits a cache. */
const FIRST_SLOT_BITS = 10;
const LAST_SLOT_BITS = 18;

const double = new Float64Array(1);
const doubleWords = new Int32Array(double.buffer);

/** Fingerprints of the launches that the dive has tried. It may forget or confuse some, which only costs it a chance. */
export class TriedLaunches {
  private slotBits = FIRST_SLOT_BITS;
  private slots = new Int32Array(1 << FIRST_SLOT_BITS);
  private added = 0;
  private exact = false;

  /** @param grain Launches whose heights lie in one such length are taken as one. */
  constructor(private readonly grain: number) {}

  /** For when a flight has missed by no more than rounding, so that its twins deserve a try. */
  tellRoundingApart(): void {
    this.exact = true;
  }

  /** Only one spot's launches need room at a time, so a long level does not grow the table. */
  noteProgress(): void {
    this.added = 0;
  }

  /** Returns whether the launch is new. */
  add(frame: number, y: number, phase: number): boolean {
    double[0] = y;
    const height = this.exact ? doubleWords[0]! ^ Math.imul(doubleWords[1]!, 0xc2b2ae35) : y / this.grain;
    const fingerprint = Math.imul(height ^ Math.imul(frame + 1 + (phase << 20), 0x85ebca6b), 0x9e3779b1);
    const slot = fingerprint >>> (32 - this.slotBits);
    if (this.slots[slot] === fingerprint) return false;
    this.slots[slot] = fingerprint;
    if (++this.added > this.slots.length >> 2 && this.slotBits < LAST_SLOT_BITS) this.grow();
    return true;
  }

  private grow(): void {
    const old = this.slots;
    this.slotBits += 2;
    this.slots = new Int32Array(1 << this.slotBits);
    for (const fingerprint of old)
      if (fingerprint !== 0) this.slots[fingerprint >>> (32 - this.slotBits)] = fingerprint;
  }
}
