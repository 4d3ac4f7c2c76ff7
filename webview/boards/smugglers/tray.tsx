// The dice and the Destiny card of this turn and the last.
import type { VNode } from 'preact';
import { titled } from '../../../engine/core/words';
import type { Roll, SmugglersTable } from '../../../engine/games/smugglers/state';
import { Pip } from '../../panels/bits';
import { Die } from '../die';

function Rolled({ purpose, player, roller, dice, modifier, total, result }: Roll): VNode {
  return (
    <li class={player && `colour-${player}`}>
      <small>
        {roller} · {titled(purpose)}
      </small>
      <span class="row">
        {dice.map((face, index) => (
          <Die key={index} face={face} />
        ))}
        {modifier !== 0 && `${modifier < 0 ? '−' : '+'}${Math.abs(modifier)} = ${total}`} <b>{result}</b>
      </span>
    </li>
  );
}

export function Tray({ table: { scenario, state } }: { table: SmugglersTable }): VNode {
  const { rolls, drawn, turnNumber, now } = state;
  // A roll often ends a turn, so it stays until the next player has drawn.
  const isRecent = (when: { turnNumber: number }): boolean =>
    when.turnNumber >= turnNumber - Number(now.phase === 'destiny');
  const card = drawn && isRecent(drawn) ? scenario.program.cards.get(drawn.card) : undefined;
  const recent = rolls.filter(isRecent);
  return (
    <div class="tray">
      <section class={card ? 'destiny' : 'destiny quiet'} aria-label="Destiny card">
        {card && drawn ? (
          <>
            <strong>
              <Pip player={drawn.player} />
              {card.name}
            </strong>
            <p>{card.text ?? <em>{card.flavor}</em>}</p>
          </>
        ) : (
          'No Destiny card yet'
        )}
      </section>
      <ol aria-label="Dice">
        {recent.map((roll, index) => (
          <Rolled key={`${roll.turnNumber} ${index}`} {...roll} />
        ))}
      </ol>
    </div>
  );
}
