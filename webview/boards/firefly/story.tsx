// What holds for the whole table: the story, the Alert, the bounties, and the decks.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { distinct } from '../../../engine/core/data';
import { dotted } from '../../../engine/core/dotted';
import { pile } from '../../../engine/effects/piles';
import { storyLines } from '../../../engine/games/firefly/cards/faces';
import { LEADERS, SHIPS } from '../../../engine/games/firefly/content';
import { isAtSite } from '../../../engine/games/firefly/flight/map';
import { cardOf, dollars, NONE } from '../../../engine/games/firefly/state';
import { nextGoal } from '../../../engine/games/firefly/work/story';
import { SourceLink } from '../../panels/bits';
import { Held } from '../../panels/seat';
import { CardName } from './cards';
import { type Game, offered } from './offers';

export function Story(game: Game): VNode {
  const { store, play } = game;
  const { table } = play;
  const { scenario, state } = table;
  const { story } = scenario;
  const lines = storyLines(story, scenario);
  const isAtGoal = isAtSite(table, state.turn, nextGoal(table, state.turn)?.site ?? NONE);
  const why = isAtGoal && offered(play, state.turn, 'work-goal')[0]?.refusal?.why;
  return (
    <div class="story">
      <details open={lines.length < 3}>
        <summary>
          Story: <b>{story.name}</b>
        </summary>
        {lines.map((line, index) => (
          <p key={line}>
            {line} {index === lines.length - 1 && <SourceLink store={store} source={story.source()} />}
          </p>
        ))}
      </details>
      {why && <p class="why">The goal here is closed. {why}</p>}
      {scenario.program.scenarioPieces.map(
        (piece) => piece.kind === 'setup' && <Held key={piece.id} store={store} piece={piece} />,
      )}
      {state.alert !== NONE && (
        <p data-alert={state.alert}>
          Alert: <CardName game={game} id={state.alert} />. {cardOf(table, state.alert).text}
        </p>
      )}
      {state.bounties.length > 0 && (
        <p class="row bounties">
          Bounties:
          {state.bounties.map((id, index) => (
            <span key={`${id} ${index}`}>
              <CardName game={game} id={id} /> <span class="quiet">{dollars(cardOf(table, id).pay ?? 0)}</span>
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

/** Anyone may look through the discards, which is how a crew card or a fugitive is found. */
export function Decks(game: Game): VNode {
  const { table } = game.play;
  const [isOpen, setOpen] = useState(false);
  const decks = [...table.scenario.program.decks.values()]
    .map(({ id, name }) => ({
      id,
      name,
      left: pile(table, dotted('decks', id)),
      discards: pile(table, dotted('discards', id)),
    }))
    .filter(({ id, left, discards }) => id !== LEADERS && id !== SHIPS && left.length + discards.length > 0);
  return (
    <details class="markets" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Decks and discards</summary>
      <table>
        <thead>
          <tr>
            <th>Deck</th>
            <th>Left</th>
            <th>Discards</th>
          </tr>
        </thead>
        <tbody>
          {(isOpen ? decks : []).map(({ id, name, left, discards }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>{left.length}</td>
              <td class="discarded">
                {distinct(discards).map((card) => (
                  <CardName key={card} game={game} id={card} />
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
