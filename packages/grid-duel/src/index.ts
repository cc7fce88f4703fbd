export { formatBoard, parseBoard, type BoardLayout } from './board/text';
export { MAX_DATA_DEPTH, MAX_DATA_LENGTH, type BatchOptions, type Json } from '@games/internal';
export type {
  ChangeDetails,
  DuelBatchResult,
  DuelChangeResult,
  DuelCommand,
  DuelEvent,
  Ruling,
  UndoDetails,
} from './game/commands';
export { Duel } from './game/duel';
export { DuelError, type DuelErrorCode } from './error';
export { GameSimulator, type GameSimulatorOptions } from './game/game-simulator';
export { MAX_CELLS } from './board/grid';
export { createRules, type DuelRules } from './rules/pure-rules';
export type { SavedDuel } from './game/save';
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
