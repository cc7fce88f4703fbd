import { initialState, type Level, type State, step } from '@games/cosmo-physics';
import { Changing } from '../../ui/changes';
import { statesOf } from './states';
import { FrameClock } from './frame-clock';

/** The part of a flight that a person flew. */
export interface OwnFlight {
  readonly bounces: readonly number[];
  readonly frames: number;
  /** Whether the autopilot flies on from there. */
  readonly isHandedOver: boolean;
}

/**
 * One flight and a position in it. The autopilot's flight is known to its end; a person's grows a frame at a time.
 * It knows no clock: `advance` is told how much time has passed.
 */
export class Playback extends Changing {
  states: State[];
  bounces = new Set<number>();
  pilot: 'auto' | 'person' = 'auto';
  playing = false;
  /** The state from which the autopilot has been asked for a plan. The clock stands still until it comes. */
  awaitedFrom: State | null = null;
  /** Whether that plan is to save a crashed flight. */
  rescuing = false;
  /** Rises whenever `states` or `bounces` changes. */
  revision = 0;
  /** Rises whenever the position is moved, but not when an edit or a new plan shifts the flight under it. */
  moves = 0;
  private wantedFrame = 0;
  /** The frame in which a person last handed the flight over. What comes before it is theirs. */
  private handedOverAt = 0;
  private readonly clock = new FrameClock();
  private flownLevel: Level;

  constructor(public level: Level) {
    super();
    this.flownLevel = level;
    this.states = [initialState(level)];
  }

  get frame(): number {
    return Math.min(this.wantedFrame, this.states.length - 1);
  }

  get state(): State {
    return this.states[this.frame]!;
  }

  /** Whether a person has the controls of a flight that is still going. */
  get steering(): boolean {
    return this.pilot === 'person' && this.state.status === 'flying';
  }

  /** Past the end of what is known, only a person flies without a plan. */
  get canStep(): boolean {
    return this.state.status === 'flying' && (!this.awaitedFrom || this.frame < this.states.length - 1);
  }

  /** Null if the autopilot flies it all. */
  get ownFlight(): OwnFlight | null {
    const isHandedOver = this.pilot === 'auto';
    const frames = isHandedOver ? this.handedOverAt : this.states.length - 1;
    return frames > 0 ? { bounces: this.bouncesBefore(frames), frames, isHandedOver } : null;
  }

  /** Takes up a person's flight, paused where it ends. */
  resume({ bounces, frames, isHandedOver }: OwnFlight): void {
    this.bounces = new Set(bounces);
    this.refly();
    this.wantedFrame = frames;
    this.cutHere();
    if (isHandedOver) this.requestPlan(this.frame);
    this.seek(this.frame);
  }

  /** Moves to an edited level and waits for a plan. The old flight stays in view, so that a drag does not flicker. */
  edit(level: Level): void {
    this.level = level;
    this.playing = false;
    this.requestPlan(0);
  }

  /** Hands the flight to the autopilot from a frame on. `follow` brings its answer. */
  requestPlan(frame: number, rescuing = false): void {
    if (frame > 0) this.catchUpWithEdits();
    // A copy, so that asking twice from one state is two requests.
    this.awaitedFrom = { ...this.states[Math.min(frame, this.states.length - 1)]! };
    this.rescuing = rescuing;
    this.handedOverAt = this.pilot === 'person' ? frame : Math.min(frame, this.handedOverAt);
    this.pilot = 'auto';
    this.tell();
  }

  /** Asks for another plan for the autopilot's part of the flight. */
  replan(): void {
    if (this.pilot === 'auto') this.requestPlan(this.handedOverAt, this.rescuing && this.handedOverAt > 0);
  }

  /** No plan is coming, so the old one, which it was to replace, is no longer shown. */
  abandonPlan(): void {
    if (!this.awaitedFrom) return;
    const { frameNumber } = this.awaitedFrom;
    this.catchUpWithEdits();
    this.states = this.states.slice(0, frameNumber + 1);
    this.bounces = new Set(this.bouncesBefore(frameNumber));
    this.revision++;
    this.pause();
  }

  /** Lets the autopilot fly on from the present frame, or from the start if the flight is over. */
  handOver(): void {
    this.start();
    this.requestPlan(this.frame);
  }

  /** Goes back to a frame of a crashed flight, and lets the autopilot fly on from there. */
  rescue(frame: number): void {
    this.seek(frame);
    this.start();
    this.requestPlan(frame, true);
  }

  /** Keeps the flight up to the state that a plan was asked from, and flies the plan from there. */
  follow(plan: readonly number[]): void {
    if (!this.awaitedFrom) return;
    this.bounces = new Set([...this.bouncesBefore(this.awaitedFrom.frameNumber), ...plan]);
    this.awaitedFrom = null;
    this.refly();
    this.tell();
  }

  /** Gives a person the controls in the present frame, paused, and forgets the flight after it. */
  takeOver(): void {
    this.start();
    this.cutHere();
    this.playing = false;
    this.tell();
  }

  /** A person's bounce in the present frame, which also sets the flight going. One just too late leaves the crash in view. */
  bounce(): void {
    if (this.state.status !== 'flying') return;
    this.start();
    this.setBounce(true);
  }

  /** Asks for a bounce in the present frame, or withdraws it, without starting the clock. */
  setBounce(wanted: boolean): void {
    this.cutHere();
    if (wanted) this.bounces.add(this.frame);
    this.tell();
  }

  /** A person's flight is replayed as it was flown, until they bounce. */
  play(): void {
    this.start();
    this.tell();
  }

  pause(): void {
    this.playing = false;
    this.tell();
  }

  setSpeed(speed: number): void {
    this.clock.speed = speed;
    this.tell();
  }

  seek(frame: number): void {
    this.catchUpWithEdits();
    this.wantedFrame = Math.max(0, Math.min(frame, this.states.length - 1));
    this.moves++;
    this.pause();
  }

  stepForward(): void {
    this.catchUpWithEdits();
    if (this.canStep) this.playFrame();
    this.pause();
  }

  advance(elapsedMs: number): void {
    if (!this.playing || this.awaitedFrom) return;
    let frames = this.clock.framesIn(elapsedMs, this.level.frameTime);
    if (frames === 0) return;
    for (; frames > 0 && this.state.status === 'flying'; frames--) this.playFrame();
    this.playing = this.state.status === 'flying';
    this.tell();
  }

  bouncesBefore(frame: number): number[] {
    return [...this.bounces].filter((bounce) => bounce < frame);
  }

  private start(): void {
    this.catchUpWithEdits();
    this.wantedFrame = this.state.status === 'flying' ? this.frame : 0;
    if (!this.playing) this.clock.reset();
    this.playing = true;
    this.moves++;
  }

  private playFrame(): void {
    const { state, frame } = this;
    if (state.status !== 'flying') return;
    if (frame === this.states.length - 1) {
      this.states.push(step(this.level, state, this.bounces.has(frame)));
      this.revision++;
    }
    this.wantedFrame = frame + 1;
    this.moves++;
  }

  private cutHere(): void {
    this.catchUpWithEdits();
    this.wantedFrame = this.frame;
    this.states = this.states.slice(0, this.frame + 1);
    this.bounces = new Set(this.bouncesBefore(this.frame));
    this.pilot = 'person';
    this.awaitedFrom = null;
    this.revision++;
  }

  private catchUpWithEdits(): void {
    if (this.flownLevel !== this.level) this.refly();
  }

  private refly(): void {
    this.flownLevel = this.level;
    this.states = statesOf(this.level, this.bounces);
    this.bounces = new Set(this.bouncesBefore(this.states.length - 1));
    this.revision++;
  }
}
