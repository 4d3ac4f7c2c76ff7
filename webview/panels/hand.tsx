// One player's cards, drawn as cards.
import type { VNode } from 'preact';
import { textOn } from '../../engine/cards/face';
import { distinct } from '../../engine/core/data';
import type { Option } from '../../engine/core/moves';
import { titled } from '../../engine/core/words';
import { cardsInPlay } from '../../engine/effects/lasting';
import { pile } from '../../engine/effects/piles';
import { useEnlarged } from '../drawing/enlarged';
import { Picture } from '../drawing/picture';
import type { Props } from '../state/play';

/** Whose cards are laid out. */
export function seatOnShow({ state, play }: Props): string {
  const { decision, bots, table } = play;
  const { players } = table.scenario;
  const deciding = play.actor ?? decision?.players.find((player) => !bots.has(player)) ?? play.botToMove;
  // In the hot seat a bot's cards are only backs, so whoever is looking keeps their own.
  const looking = play.hotSeat && bots.has(deciding ?? '') ? players.find(play.sees) : undefined;
  return state.seat ?? looking ?? deciding ?? table.state.turn;
}

interface Shown {
  id: string;
  copies: number;
  note?: string;
  option?: Option;
}

function HeldCard({ id, copies, note, option, store, state, play }: Props & Shown): VNode {
  const { scenario } = play.table;
  const card = scenario.program.cards.get(id);
  const { handlers, enlarged } = useEnlarged(scenario, 'cards', id);
  const badge = copies > 1 && <span class="copies">x{copies}</span>;
  if (!card) {
    return (
      <li class="card back" aria-label={`${copies} face down`}>
        {badge}
      </li>
    );
  }
  const text = textOn(scenario, card);
  // A card that offers no move is a button all the same, so that a finger or the keyboard can enlarge it.
  return (
    <li>
      <button
        type="button"
        class={`card ${text ? '' : 'slim'} ${option && !option.refusal ? 'playable' : ''}`}
        title={option?.refusal?.why ?? option?.label()}
        onClick={() => option && !state.showing && store.make(option.move)}
        {...handlers}
      >
        <Picture scenario={scenario} kind="cards" id={id} />
        <span class="unseen">{[`${card.name} card.`, text, card.flavor].filter(Boolean).join(' ')}</span>
        {note && <span class="card-note">{note}</span>}
        {badge}
      </button>
      {enlarged}
    </li>
  );
}

export function Hand(props: Props): VNode | null {
  const { store, state, play, view } = props;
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
  const isUp = play.sees(player);
  const isByHand = play.isPassedRound && !(view.handOver && decision);
  const turnsOver = isByHand && !play.bots.has(player);
  // The actions and the board give away the cards of whoever is looking, whichever seat is open.
  const elsewhere = isByHand && !isUp && play.sees(state.eyes) && state.eyes;
  if (table.scenario.vocabulary.cards.hands.length + inPlay.length === 0) return null;
  return (
    <section class="hand" aria-label={`${titled(player)}'s cards`}>
      <div class="row spread">
        <h2>
          {titled(player)}'s cards{held.length + inPlay.length === 0 && ': none'}
        </h2>
        {elsewhere && (
          <button type="button" onClick={() => store.set({ eyes: undefined })}>
            Hide {titled(elsewhere)}'s cards
          </button>
        )}
        {/* One button, whatever it says, so that it keeps the keyboard's focus. */}
        {turnsOver && (
          <button
            type="button"
            class={isUp ? '' : 'primary'}
            onClick={() => store.set({ eyes: isUp ? undefined : player })}
          >
            {isUp ? 'Hide my cards' : `I am ${titled(player)}: show my cards`}
          </button>
        )}
      </div>
      <ul class="cards">
        {distinct(held).map((id) => (
          <HeldCard key={id} {...props} id={id} copies={copies(held, id)} option={optionFor(id)} />
        ))}
        {distinct(inPlay).map((id) => (
          <HeldCard key={`in play ${id}`} {...props} id={id} copies={copies(inPlay, id)} note="In play" />
        ))}
      </ul>
    </section>
  );
}
