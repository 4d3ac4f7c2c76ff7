// Each player's fleet and resources, and how near they are to each victory.
import type { VNode } from 'preact';
import { titled } from '../../../engine/core/words';
import { pile } from '../../../engine/effects/piles';
import { TECHNOLOGY } from '../../../engine/games/sector-survey/content';
import {
  figuresOf,
  mappedBy,
  rule,
  type SurveyScenario,
  type SurveyTable,
  statsOf,
} from '../../../engine/games/sector-survey/state';
import { type Need, type Progress, progressOf } from '../../../engine/games/sector-survey/victories';
import { Pip, SourceLink } from '../../panels/bits';
import { Held, Seat, TableNotes } from '../../panels/seat';
import type { Props } from '../../state/play';
import { hueOf } from '../paint';
import { emblemOf } from './pictures';

function Emblem({ scenario, type }: { scenario: SurveyScenario; type: string }): VNode {
  const [, middle, dark] = hueOf(type, scenario.types.get(type)?.hue);
  return (
    <svg class="emblem" viewBox="-15 -15 30 30" aria-hidden="true">
      <path d={emblemOf(scenario, type)} fill={middle} stroke={dark} stroke-width="1.5" />
    </svg>
  );
}

function Fleet({ game, player }: { game: Props<SurveyTable>; player: string }): VNode {
  const { table } = game.play;
  const { scenario } = table;
  const figures = figuresOf(table, player);
  const row = (
    <>
      <span class="seat-name">
        <Pip player={player} />
        {titled(player)}
      </span>
      {[...mappedBy(table, player)].map(([type, count]) => (
        <span key={type} class="stat" title={`${scenario.types.get(type)?.name} mapped`}>
          <Emblem scenario={scenario} type={type} />
          {count}
          <span class="unseen"> {scenario.types.get(type)?.name}</span>
        </span>
      ))}
      <span class="quiet">Cards {pile(table, `${player}.hand`).length}</span>
    </>
  );
  return (
    <Seat {...{ game, player, row }}>
      <ul class="fleet">
        {[...scenario.kinds.values()].map(({ id, name, station, source }) => {
          const count = figures.filter(({ kind }) => kind === id).length;
          const { move, map } = statsOf(table, player, id);
          return (
            count > 0 && (
              <li key={id}>
                <SourceLink store={game.store} source={source()}>
                  {name}
                  {count > 1 && ` x${count}`}
                </SourceLink>
                <span class="quiet">
                  {!station && `Move ${move}, `}Map {map}
                </span>
              </li>
            )
          );
        })}
      </ul>
      {scenario.vocabulary.held(table, player).map((piece) => (
        <Held key={piece.id} store={game.store} piece={piece} />
      ))}
    </Seat>
  );
}

/** One bar for each thing that the victory asks for, as long as what it asks. */
function Nearness({ scenario, progress }: { scenario: SurveyScenario; progress: Progress }): VNode {
  const words = progress.needs.map(({ label, have, need }) => `${label} ${have} of ${need}`).join(', ');
  const colour = ({ type }: Need): string | undefined => type && hueOf(type, scenario.types.get(type)?.hue)[1];
  return (
    <div class="nearness" role="img" title={words} aria-label={words}>
      {progress.needs.map((each, index) => (
        <span key={index} class="tank" style={{ flexGrow: each.need }}>
          <i style={{ width: `${(100 * each.have) / (each.need || 1)}%`, background: colour(each) }} />
        </span>
      ))}
      <small>
        {progress.have}/{progress.need}
      </small>
    </div>
  );
}

function Victories({ store, play: { table } }: Props<SurveyTable>): VNode {
  const { scenario } = table;
  const all = scenario.players.map((player) => progressOf(table, player));
  return (
    <table class="victories">
      <thead>
        <tr>
          <th>Any one wins</th>
          {scenario.players.map((player) => (
            <th key={player}>{titled(player)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {all[0]?.map(({ goal }, index) => (
          <tr key={goal.id} data-goal={goal.id}>
            <th scope="row" title={goal.text}>
              <SourceLink store={store} source={goal.source()}>
                {goal.name}
              </SourceLink>
            </th>
            {scenario.players.map((player, seat) => (
              <td key={player} class={`colour-${player}`}>
                <Nearness scenario={scenario} progress={all[seat]?.[index] as Progress} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Seats(game: Props<SurveyTable>): VNode {
  const { table } = game.play;
  const { scenario, state } = table;
  return (
    <section class="seats survey" aria-label="Players">
      <div class="tracks">
        <span>
          Technology deck <b>{pile(table, `decks.${TECHNOLOGY}`).length}</b>
        </span>
        <span>
          Face down <b>{scenario.spots.size - state.revealed.length}</b>
        </span>
        {state.quietTurns > 1 && (
          <span title="At the limit, most pegs wins">
            Turns with no peg <b>{state.quietTurns}</b> of {rule(table, 'stall-turns')}
          </span>
        )}
        <TableNotes table={table} />
      </div>
      <ul>
        {scenario.players.map((player) => (
          <Fleet key={player} game={game} player={player} />
        ))}
      </ul>
      <Victories {...game} />
    </section>
  );
}
