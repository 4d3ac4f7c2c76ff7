// Beside the map: the attempt under way, the cards drawn this turn, and the dice.
import type { VNode } from 'preact';
import { range } from '../../../engine/core/data';
import { capitalised, titled } from '../../../engine/core/words';
import { type Attempt, type FireflyTable, NONE, nameOf, type Roll } from '../../../engine/games/firefly/state';
import { textOf } from '../../state/play';
import { Die } from '../die';
import { CardName, DrawnCard } from './cards';
import type { Game } from './offers';

function Rolled({ roll, players }: { roll: Roll; players: string[] }): VNode {
  const { roller, purpose, dice, bonuses, total, result } = roll;
  return (
    <li class={`colour-${players.find((player) => titled(player) === roller)}`}>
      <small>
        {roller} · {purpose}
      </small>
      <span class="row">
        {dice.map((face, index) => (
          <Die key={index} face={face} />
        ))}
      </span>
      {bonuses.map(({ name, points }, index) => (
        <p key={index}>
          {points < 0 ? `−${-points}` : `+${points}`} {name}
        </p>
      ))}
      {dice.length + bonuses.length > 1 && <p class="total">Total {total}</p>}
      <b>{capitalised(result)}</b>
    </li>
  );
}

function Progress({ table, attempt }: { table: FireflyTable; attempt: Attempt }): VNode {
  const { card, rival, misbehave, passed } = attempt;
  return (
    <section class="attempt" aria-label="Attempt">
      <b>{card === NONE ? "The story's goal" : nameOf(table, card)}</b>
      {rival !== NONE && <p>Against {titled(rival)}</p>}
      {misbehave > 0 && (
        <p>
          {range(misbehave).map((step) => (
            <i key={step} class={step < passed ? 'passed' : ''} />
          ))}
          <br />
          {passed} of {misbehave} Misbehave cards passed
        </p>
      )}
    </section>
  );
}

const STEPS_TOLD = 8;

/** What the last few steps brought about, since the log is often out of sight. The dice speak for themselves. */
function Latest({ play }: Game): VNode {
  const { timeline, shownAt } = play;
  const steps = timeline.line.positions.slice(Math.max(0, shownAt + 1 - STEPS_TOLD), shownAt + 1).toReversed();
  return (
    <section class="latest" aria-label="Latest">
      {steps.map(({ events }, age) => (
        <div key={shownAt - age}>
          {events
            .filter(({ type }) => type !== 'roll')
            .map((event, index) => (
              <p key={index}>{textOf(event, play)}</p>
            ))}
        </div>
      ))}
    </section>
  );
}

export function Tray(game: Game): VNode {
  const { table } = game.play;
  const { rolls, facing, turnNumber, now } = table.state;
  // A roll often ends a turn, so it stays until the next player acts.
  const recent = rolls.filter((roll) => roll.turnNumber >= turnNumber - Number(now.taken.length === 0));
  const shown = facing.at(-1) ?? now.drawn.at(-1);
  const earlier = now.drawn.toSpliced(now.drawn.lastIndexOf(shown ?? NONE), 1);
  return (
    <aside class="tray" tabindex={0} aria-label="This turn">
      {shown && (
        <section class="faced" aria-label={facing.length > 0 ? 'Facing' : 'Last drawn'}>
          <small>{facing.length > 0 ? 'Facing' : 'Last drawn'}</small>
          <ul>
            <DrawnCard key={shown} game={game} id={shown} />
          </ul>
        </section>
      )}
      {(now.attempt || earlier.length > 0) && (
        <div class="so-far">
          {now.attempt && <Progress table={table} attempt={now.attempt} />}
          <section aria-label="Drawn before">
            {earlier.length > 0 && <small>Drawn before</small>}
            {earlier.toReversed().map((id, index) => (
              <p key={`${index} ${id}`}>
                <CardName game={game} id={id} />
              </p>
            ))}
          </section>
        </div>
      )}
      {recent.length > 0 && (
        <ol aria-label="Dice">
          {recent.toReversed().map((roll, index) => (
            <Rolled key={`${roll.turnNumber} ${recent.length - index}`} roll={roll} players={table.scenario.players} />
          ))}
        </ol>
      )}
      <Latest {...game} />
    </aside>
  );
}
