// One player's cards, drawn as cards.
import type { VNode } from 'preact';
import { distinct } from '../../engine/core/data';
import type { Option } from '../../engine/core/moves';
import { titled } from '../../engine/core/words';
import { cardsInPlay } from '../../engine/effects/lasting';
import { pile } from '../../engine/effects/piles';
import type { Props } from '../play';

/** Whose cards are laid out. */
export function seatOnShow({ state, play }: Props): string {
  return state.seat ?? play.decision?.players[0] ?? play.table.state.turn;
}

function CardFace({
  id,
  copies,
  note,
  option,
  ...props
}: Props & { id: string; copies: number; note?: string; option?: Option }): VNode {
  const { store, play, view } = props;
  const { program } = play.table.scenario;
  const card = program.cards.get(id);
  const badge = copies > 1 && <span class="copies">x{copies}</span>;
  if (!card) {
    return (
      <li class="card back" aria-label={`${copies} face down`}>
        {badge}
      </li>
    );
  }
  const face = (
    <>
      <span class="card-name">{card.name}</span>
      <view.CardArt card={card} />
      {card.text && <span class="card-text">{card.text}</span>}
      <span class="card-deck">{note ?? program.decks.get(card.deck)?.name}</span>
      {badge}
    </>
  );
  const hint = [option?.refusal?.why ?? option?.label(), card.flavor].filter(Boolean).join('\n');
  const look = `card deck-${card.deck} ${card.text ? '' : 'slim'}`;
  return (
    <li>
      {option ? (
        <button
          type="button"
          class={`${look} ${option.refusal ? '' : 'playable'}`}
          title={hint}
          onClick={() => props.state.showing || store.make(option.move)}
        >
          {face}
        </button>
      ) : (
        <div class={look} title={hint}>
          {face}
        </div>
      )}
    </li>
  );
}

export function Hand(props: Props): VNode {
  const { store, play } = props;
  const { table, options, decision } = play;
  const player = seatOnShow(props);
  const held = table.scenario.vocabulary.cards.hands.flatMap((hand) => pile(table, `${player}.${hand}`).toSorted());
  const inPlay = cardsInPlay(table, player).map(({ card = '' }) => card);
  const optionFor = (id: string): Option | undefined => {
    const named = (name: string): Option | undefined =>
      options.find(({ move }) => move.by === player && move.name === name && move.arg === id);
    return (decision?.about === 'card' ? named('choose') : undefined) ?? named('play');
  };
  const copies = (cards: string[], id: string): number => cards.filter((each) => each === id).length;
  return (
    <section class="hand" aria-label={`${titled(player)}'s cards`}>
      <div class="row spread">
        <h2>
          {titled(player)}'s cards{held.length + inPlay.length === 0 && ': none'}
        </h2>
        {!play.sees(player) && (
          <button type="button" class="primary" onClick={() => store.set({ eyes: player })}>
            I am {titled(player)}: show my cards
          </button>
        )}
      </div>
      <ul class="cards">
        {distinct(held).map((id) => (
          <CardFace key={id} {...props} id={id} copies={copies(held, id)} option={optionFor(id)} />
        ))}
        {distinct(inPlay).map((id) => (
          <CardFace key={`in play ${id}`} {...props} id={id} copies={copies(inPlay, id)} note="In play" />
        ))}
      </ul>
    </section>
  );
}
