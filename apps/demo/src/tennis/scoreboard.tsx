import type { TennisGame, TennisState } from '@games/tennis-scoring';
import { call, en, es, fr } from '@games/tennis-scoring/calls';
import type { ComponentChildren, VNode } from 'preact';
import { usePreference } from '../storage/use-preference';
import { Select } from '../ui/fields';
import { UndoRedo } from '../ui/undo-redo';
import { CourtView } from './court-view';
import { nameOf, shownPlayers, sideClass } from './names';
import { labelOf } from './policies';
import { COURTS } from './wording';

const LANGUAGES = { en, fr, es };

interface ScoreboardProps {
  readonly game: TennisGame;
  readonly onNextGame: () => void;
  /** Shown under the buttons. */
  readonly children: ComponentChildren;
}

export function Scoreboard({ game, onNextGame, children }: ScoreboardProps): VNode {
  const [language, setLanguage] = usePreference('tennis-language', ['en', 'fr', 'es'], 'en');
  const { state } = game;
  const { server, court, winner } = state;
  const labels = labelsOf(game);
  const called = call({ players: shownPlayers(game.players), state }, LANGUAGES[language]);
  const nextServe =
    server !== null && court !== null ? `${nameOf(game, server)} serves ${COURTS[court]}` : 'The game is over';
  return (
    <section class="card scoreboard" aria-label="Scoreboard">
      <div class="umpire">
        <CourtView game={game} />
        <div role="status">
          <p class="rules">{labelOf(game.policy)}</p>
          <p class="call" lang={language} style={{ '--letters': called.length }}>
            {called}
          </p>
          <p class="next-serve" style={{ '--letters': nextServe.length }}>
            {nextServe}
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
            aria-disabled={winner !== null}
            data-taps="counted"
            onClick={() => game.recordPoint(id)}
          >
            <span class="name">
              <span class="visually-hidden">Point to </span>
              {nameOf(game, id)}
            </span>
            <span class={`points ${labels[index]!.length > 2 ? 'word' : ''}`}>{labels[index]}</span>
            <span class="serving">{server === id && 'Serving'}</span>
          </button>
        ))}
      </div>
      <div class="row spread">
        <div class="row">
          <UndoRedo of={game} />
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
      {children}
    </section>
  );
}

/** The points do not tell who won a game that was awarded, so they give way to the result. */
function labelsOf({ players, state }: TennisGame): readonly string[] {
  return state.endedBy === 'award'
    ? players.map(({ id }) => (id === state.winner ? 'Game' : '–'))
    : state.display.labels;
}

function flagsOf({ decidingPoint, breakPoint, gamePoint, changeEnds }: TennisState): string[] {
  return [
    decidingPoint && 'Deciding point',
    breakPoint && 'Break point',
    gamePoint.length === 1 && !breakPoint && 'Game point',
    changeEnds && 'Change ends',
  ].filter((flag) => flag !== false);
}
