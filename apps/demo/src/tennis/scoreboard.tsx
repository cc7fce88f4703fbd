import { call, en, es, fr } from '@games/tennis-scoring/calls';
import type { ComponentChildren, VNode } from 'preact';
import { usePreference } from '../storage/use-preference';
import { Select } from '../ui/fields';
import { UndoRedo } from '../ui/undo-redo';
import { type Contest, isMatch, nounOf } from './contest';
import { CourtView } from './court-view';
import { nameOf, shownPlayers, sideClass } from './names';
import { describeRules } from './policies';
import { SetsTable } from './sets-table';
import { COURTS } from './wording';

const LANGUAGES = { en, fr, es };

interface ScoreboardProps {
  readonly game: Contest;
  /** Shown under the buttons. */
  readonly children: ComponentChildren;
}

export function Scoreboard({ game, children }: ScoreboardProps): VNode {
  const [language, setLanguage] = usePreference('tennis-language', ['en', 'fr', 'es'], 'en');
  const { state } = game;
  const { server, court, winner } = state;
  const labels = labelsOf(game);
  const called = call({ players: shownPlayers(game.players), state }, LANGUAGES[language]);
  const nextServe =
    server !== null && court !== null
      ? `${nameOf(game, server)} serves ${COURTS[court]}`
      : `The ${nounOf(game)} is over`;
  return (
    <section class="card scoreboard" aria-label="Scoreboard">
      <div class="umpire">
        {isMatch(game) && <SetsTable match={game} />}
        <CourtView game={game} />
        <div role="status">
          <p class="rules">{describeRules(game)}</p>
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

/** The points do not tell who won a game or a match that was awarded, so they give way to the result. */
function labelsOf(game: Contest): readonly string[] {
  const { winner, endedBy, display } = game.state;
  if (winner === null || (endedBy === 'points' && !isMatch(game))) return display.labels;
  return game.players.map(({ id }) => (id !== winner ? '–' : isMatch(game) ? 'Match' : 'Game'));
}

function flagsOf(state: Contest['state']): string[] {
  const { decidingPoint, breakPoint, gamePoint, changeEnds } = state;
  const stake =
    'sets' in state && state.setPoint.length > 0 && (state.matchPoint.length > 0 ? 'Match point' : 'Set point');
  return [
    decidingPoint && 'Deciding point',
    stake || (breakPoint ? 'Break point' : gamePoint.length === 1 && 'Game point'),
    changeEnds && 'Change ends',
  ].filter((flag) => flag !== false);
}
