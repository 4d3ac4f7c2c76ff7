import type { VNode } from 'preact';
import { joined, titled } from '../../engine/core/words';
import type { Props } from '../state/play';
import type { PageView } from '../views';
import { Pip } from './bits';
import { HotSeat } from './hot-seat';
import { UndoEdits } from './undo';

export function Header({
  store,
  state,
  play,
  view,
  views,
  current,
}: Props & { views: PageView[]; current: PageView }): VNode {
  const { playtest, campaign, index = 0 } = state.opened ?? {};
  const names = playtest?.all ?? campaign?.games.map((_, game) => `Game ${game + 1}`);
  return (
    <header class="header">
      <h1>{campaign?.name ?? play.table.scenario.name}</h1>
      <span class="quiet subtitle">{view.subtitle(play.table)}</span>
      {names && (
        <select
          aria-label={playtest ? 'Playtest' : 'Game of the campaign'}
          value={index}
          onChange={({ currentTarget }) => store.open(Number(currentTarget.value))}
        >
          {names.map((name, at) => (
            <option key={name} value={at}>
              {name}
            </option>
          ))}
        </select>
      )}
      {current.name === 'play' ? (
        <HotSeat store={store} state={state} play={play} view={view} label="Hot seat" />
      ) : (
        <UndoEdits store={store} />
      )}
      <nav class="views" aria-label="Views">
        {views.map(({ name }) => (
          <button
            key={name}
            type="button"
            aria-current={name === current.name && 'page'}
            onClick={() => store.prefer({ view: name })}
          >
            {name === 'board' ? (view.boardName ?? 'Board') : titled(name)}
          </button>
        ))}
      </nav>
    </header>
  );
}

/** The one line that says whose turn it is and what they can do. */
export function Status({ state, play, view }: Props): VNode {
  const { decision, table, timeline, shownAt } = play;
  const { turn, turnNumber, outcome } = table.state;
  const said = timeline.line.positions
    .slice(0, shownAt + 1)
    .flatMap(({ events }) => events.filter(({ type }) => type === 'end' || type === 'general'));
  const ending = said.slice(said.findLastIndex(({ type }) => type === 'end')).map(({ text }) => text);
  // A bot is only offered a chance to play a card if it holds one.
  const telling = decision?.about === 'card' || (play.botToMove && decision?.decline && !decision.answers);
  const secret = telling && !decision?.players.some(play.sees);
  const unseen = play.botToMove ? 'Deciding.' : 'Show your cards to choose one.';
  const named = (player: string): string => titled(player) + (play.bots.has(player) ? ' (bot)' : '');
  const aside =
    decision && !view.handOver && outcome === 'playing' && turnNumber > 0 && !decision.players.includes(turn)
      ? `, in ${titled(turn)}'s turn`
      : '';
  if (view.handOver && state.showing) {
    return (
      <p class="status" role="status">
        The choices are turned over, and played out.
      </p>
    );
  }
  return (
    <p class={`status outcome-${outcome}`} role="status">
      {outcome !== 'playing' && <strong>{ending.join(' ')} </strong>}
      {decision && (
        <>
          {decision.players.map((player) => (
            <Pip key={player} player={player} />
          ))}
          <strong>
            {joined(decision.players.map(named))}
            {aside}:
          </strong>{' '}
          {secret ? unseen : decision.prompt()}
        </>
      )}
    </p>
  );
}
