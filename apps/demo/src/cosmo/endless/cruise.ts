import type { Level, State } from '@games/cosmo-physics';
import { Changing } from '../../ui/changes';
import { FrameClock } from '../flight/frame-clock';
import type { Scene } from './scenes';

const RUN_UP_FRAMES = 20;

/** Plays scenes one after another, and asks for each while the one before it plays. */
export class Cruise extends Changing {
  frame = 0;
  /** How many scenes have come. Until the first, a still one is shown. */
  received = 0;
  private readonly coming: Scene[] = [];
  private readonly clock = new FrameClock();

  constructor(
    public scene: Scene,
    public playing: boolean,
  ) {
    super();
  }

  get level(): Level {
    return this.scene.level;
  }

  get states(): State[] {
    return this.scene.states;
  }

  get bounces(): Set<number> {
    return this.scene.bounces;
  }

  get state(): State {
    return this.states[this.frame]!;
  }

  /** The index of the scene to fetch, or null if none is needed now. */
  get wanted(): number | null {
    return this.coming.length === 0 && this.states.at(-1)!.status === 'flying' ? this.received : null;
  }

  /** Whether the flight cannot go on until that scene comes. */
  get waiting(): boolean {
    return this.wanted !== null && this.frame === this.scene.last;
  }

  receive(scene: Scene): void {
    if (this.received++ === 0) [this.scene, this.frame] = [scene, scene.first];
    else this.coming.push(scene);
    // At its start, a still picture of a killing run may have no pipe in it.
    if (scene.blocked && !this.playing) this.frame = Math.max(0, scene.last - RUN_UP_FRAMES);
    this.tell();
  }

  /** A flight that has crashed plays again. */
  setPlaying(playing: boolean): void {
    if (playing && this.state.status !== 'flying') this.frame = this.scene.first;
    this.playing = playing;
    this.tell();
  }

  setSpeed(speed: number): void {
    this.clock.speed = speed;
  }

  advance(elapsedMs: number): void {
    if (!this.playing || this.waiting) return;
    let frames = this.clock.framesIn(elapsedMs, this.level.frameTime);
    if (frames === 0) return;
    for (; frames > 0 && this.state.status === 'flying'; frames--) {
      if (this.frame === this.scene.last) {
        const next = this.coming.shift();
        if (!next) break;
        [this.scene, this.frame] = [next, next.first];
      }
      this.frame++;
    }
    this.playing = this.state.status === 'flying';
    this.tell();
  }
}
