export { formatBoard, parseBoard, type BoardLayout } from './board-text';
export type { BatchOptions } from '@games/internal';
export type { ChangeDetails, DuelBatchResult, DuelChangeResult, DuelCommand, DuelEvent, UndoDetails } from './commands';
export { Duel } from './duel';
export { DuelError, type DuelErrorCode } from './error';
export { GameSimulator, type GameSimulatorOptions } from './game-simulator';
export { MAX_CELLS } from './grid';
export { createRules, type DuelRules } from './rules';
export type { SavedDuel } from './save';
export type {
  Board,
  Cell,
  ChangeOptions,
  Contact,
  DuelOptions,
  DuelResult,
  DuelState,
  HistoryEntry,
  Outcome,
  Player,
  RefusalReason,
  Step,
} from './types';
