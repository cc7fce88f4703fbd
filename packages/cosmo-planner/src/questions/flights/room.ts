import type { Corridor } from '../../model/corridor';
import type { Flight } from '../../model/flight/flight';

/** Room that a flight keeps, such as its margin, in pixels whatever the level's unit. A flight that keeps some also keeps any less. */
export interface Room {
  /** The corridor of the flights that keep `pixels` for the first `horizon` frames. */
  corridorFor(pixels: number, horizon?: number): Corridor;
  /** What a flight keeps in its first `horizon` frames. */
  keptBy(flight: Flight, horizon?: number): number;
  /** The search ends once no flight keeps this much, and a hundred-thousandth, more than the best one. */
  readonly tolerance: number;
  /** More than any flight keeps. */
  readonly tooMuch: number;
  /** The frames of one hop, by which distances along the level are reckoned. */
  readonly hop: number;
  /** Told of each flight that beats the ones before. */
  readonly onBetter?: ((flight: Flight) => void) | undefined;
}
