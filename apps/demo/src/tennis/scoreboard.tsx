import type { TennisGame, TennisResult, TennisState } from '@games/tennis-scoring';
import { call, en, es, fr } from '@games/tennis-scoring/calls';
import type { VNode } from 'preact';
import { usePreference } from '../storage/use-preference';
import { Action } from '../ui/action';
import { Select } from '../ui/fields';
import { CourtView } from './court-view';
import { labelOf } from './policies';
import { COURTS, nameOf, sideClass } from './wording';

const LANGUAGES = { en, fr, es };

interface ScoreboardProps {
  readonly game: TennisGame;
  readonly onResult: (result: TennisResult) => void;
  readonly onNextGame: () => void;
}

export function Scoreboard({ game, onResult, onNextGame }: ScoreboardProps): VNode {
  const [language, setLanguage] = usePreference('tennis-language', ['en', 'fr', 'es']);
  const { state } = game;
  const { server, court, display, winner } = state;
  return (
    <section class="card scoreboard" aria-label="Scoreboard">
      <div class="umpire">
        <CourtView game={game} />
        <div role="status">
          <p class="rules">{labelOf(game.policy)}</p>
          <p class="call" lang={language}>
            {call(game, LANGUAGES[language])}
          </p>
          <p>
            {server !== null && court !== null ? `${nameOf(game, server)} serves ${COURTS[court]}` : 'The game is over'}
          </p>
          <p class="row flags">
            {flagsOf(state).map((flag) => (
              <span key={flag} class="badge">
                {flag}
              </span>
            ))}
          </p>
        </div>
      </div>
      <div class="point-buttons">
        {game.players.map(({ id }, index) => (
          <button
            key={id}
            class={`${sideClass(game, id)} ${winner !== null && winner !== id ? 'lost' : ''}`}
            onClick={() => onResult(game.recordPoint(id))}
          >
            <span class="name">
              <span class="visually-hidden">Point to </span>
              {nameOf(game, id)}
            </span>
            <span class={`points ${display.labels[index]!.length > 2 ? 'word' : ''}`}>{display.labels[index]}</span>
            <span class="serving">{server === id && 'Serving'}</span>
          </button>
        ))}
      </div>
      <div class="row spread">
        <div class="row">
          <Action label="Undo" icon="undo" enabled={game.canUndo} onClick={() => onResult(game.undo())} />
          <Action label="Redo" icon="redo" enabled={game.canRedo} onClick={() => onResult(game.redo())} />
          {winner !== null && (
            <button class="primary" onClick={onNextGame}>
              Next game
            </button>
          )}
        </div>
        <Select
          label="Language of the call"
          hideLabel
          value={language}
          onChange={setLanguage}
          options={[
            ['en', 'English'],
            ['fr', 'Français'],
            ['es', 'Español'],
          ]}
        />
      </div>
    </section>
  );
}

function flagsOf({ decidingPoint, breakPoint, gamePoint, changeEnds }: TennisState): string[] {
  return [
    decidingPoint && 'Deciding point',
    breakPoint && 'Break point',
    gamePoint.length === 1 && !breakPoint && 'Game point',
    changeEnds && 'Change ends',
  ].filter((flag) => flag !== false);
}
