// The lines of a deck's tables.
import type { VNode } from 'preact';
import { sum } from '../../engine/core/data';
import { type Deck, type DeckCard, oddsOf } from '../../engine/decks/composition';
import type { Spot } from '../../engine/decks/counts';
import { percent } from '../../engine/decks/odds';
import { useEnlarged } from '../drawing/enlarged';
import { Prose } from '../panels/bits';
import type { Props } from '../state/play';
import { Stepper } from './stepper';

interface Drawing {
  deck: Deck;
  draws: number;
}

export function OddsHeadings({ draws }: { draws: number }): VNode {
  return (
    <>
      <th scope="col">In deck</th>
      <th scope="col">Next draw</th>
      <th scope="col" class="odds">
        At least one in {draws}
      </th>
    </>
  );
}

export function OddsCells({ deck, draws, cards, inDeck }: Drawing & { cards: Set<string>; inDeck: number }): VNode {
  const within = oddsOf(deck, cards, inDeck, draws);
  return (
    <>
      <td>{inDeck}</td>
      <td>{percent(oddsOf(deck, cards, inDeck, 1))}</td>
      <td class="odds">
        <span class="bar" aria-hidden="true">
          <span style={{ width: `${within * 100}%` }} />
        </span>
        {percent(within)}
      </td>
    </>
  );
}

const ELSEWHERE: Record<keyof DeckCard['elsewhere'], string> = {
  dealt: 'dealt',
  discarded: 'discarded',
  mixed: 'in another deck',
  boxed: 'left in the box',
};

/** Such as "3 dealt" and "1 left in the box". */
export function whereabouts(cards: DeckCard[]): string[] {
  return Object.entries(ELSEWHERE).flatMap(([place, words]) => {
    const copies = cards.reduce((total, { elsewhere }) => total + elsewhere[place as keyof typeof ELSEWHERE], 0);
    return copies > 0 ? [`${copies} ${words}`] : [];
  });
}

/** Why there are more copies than the counts say, if there are. */
export function extras(cards: DeckCard[]): string[] {
  const copies = sum(cards.map(({ extra }) => extra));
  return copies > 0 ? [`\`given\` adds ${copies} to the count`] : [];
}

type RowProps = Pick<Props, 'store' | 'play'> & Drawing & { entry: DeckCard; spot?: Spot };

function Count({ store, entry: { card, count }, spot }: RowProps): VNode {
  if (!spot) return <>{count}</>;
  const { file, path } = spot;
  return (
    <Stepper
      of={`copies of ${card.name}`}
      value={count}
      least={0}
      onStep={(by) => store.ask({ type: 'change', file, changes: [{ path, by, from: count, least: 0 }] })}
      onType={(value) => store.ask({ type: 'change', file, changes: [{ path, value }] })}
      onRefuse={(text) => store.set({ notice: { ok: false, text } })}
    />
  );
}

export function CardRow(props: RowProps): VNode {
  const { store, play, deck, draws, entry } = props;
  const { card, setting, inDeck } = entry;
  const { scenario } = play.table;
  const { handlers, enlarged } = useEnlarged(scenario, 'cards', card.id);
  const source = card.source();
  const home = card.deck === deck.id ? undefined : scenario.program.decks.get(card.deck)?.name;
  const notes = home ? [`mixed in from ${home}`] : whereabouts([entry]);
  const said = [...(setting ? [`the ${setting} setting`] : []), ...notes].join(', ');
  return (
    <tr data-card={card.id}>
      <th scope="row">
        <button type="button" class="link" onClick={() => source && store.reveal(source)} {...handlers}>
          {card.name}
        </button>{' '}
        <small class="quiet">
          <Prose text={[said, ...(home ? [] : extras([entry]))].filter(Boolean).join('; ')} />
        </small>
        {enlarged}
      </th>
      <td class="count">{!home && <Count {...props} />}</td>
      <OddsCells deck={deck} draws={draws} cards={new Set([card.id])} inDeck={inDeck} />
    </tr>
  );
}
