// Cards as the forms show them: drawn, or by name. Either grows to be read, and points at its sectors on the map.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { textOn } from '../../../engine/cards/face';
import type { Option } from '../../../engine/core/moves';
import { sectorsOfSite } from '../../../engine/games/firefly/flight/map';
import { cardOf, type FireflyTable } from '../../../engine/games/firefly/state';
import { useEnlarged } from '../../drawing/enlarged';
import { Picture } from '../../drawing/picture';
import { seatOnShow } from '../../panels/hand';
import type { Game } from './offers';

interface OfCard {
  game: Game;
  id: string;
}

function sectorsOf(table: FireflyTable, player: string, id: string): string[] {
  const card = cardOf(table, id);
  return [card.site, card['drop-off'], card['last-seen']].flatMap((site) =>
    site ? sectorsOfSite(table, player, site) : [],
  );
}

function useReading({ game, id }: OfCard): ReturnType<typeof useEnlarged> {
  const { store, play } = game;
  const { handlers, enlarged } = useEnlarged(play.table.scenario, 'cards', id);
  const places = sectorsOf(play.table, seatOnShow(game), id);
  const isRead = enlarged !== undefined;
  useEffect(() => {
    if (!isRead || places.length === 0) return undefined;
    store.set({ pointedAt: { type: 'card', text: '', places } });
    return () => store.set({ pointedAt: undefined });
  }, [isRead, id]);
  return { handlers, enlarged };
}

/** A click shows where it is written. */
export function CardName({ game, id, children }: OfCard & { children?: ComponentChildren }): VNode {
  const { handlers, enlarged } = useReading({ game, id });
  const card = cardOf(game.play.table, id);
  const source = card.source();
  return (
    <>
      <button type="button" class="link" onClick={() => source && game.store.reveal(source)} {...handlers}>
        {children ?? card.name}
      </button>
      {enlarged}
    </>
  );
}

/** A click on the card, or on `note` under it, makes `option`. */
export function DrawnCard({ game, id, option, note }: OfCard & { option?: Option; note?: string }): VNode {
  const { store, play } = game;
  const { scenario } = play.table;
  const { handlers, enlarged } = useReading({ game, id });
  if (!scenario.program.cards.has(id)) return <li class="card back" aria-label="Face down" />;
  const card = cardOf(play.table, id);
  return (
    <li>
      <button
        type="button"
        class={`card ${option && !option.refusal ? 'playable' : ''}`}
        data-card={id}
        onClick={() => option && store.make(option.move)}
        {...handlers}
      >
        <Picture scenario={scenario} kind="cards" id={id} />
        <span class="unseen">{`${option?.label() ?? card.name}. ${textOn(scenario, card) ?? ''}`}</span>
      </button>
      {option && (
        <button
          type="button"
          class={`caption ${option.refusal ? 'quiet' : ''}`}
          tabindex={-1}
          onClick={() => store.make(option.move)}
        >
          {option.refusal?.why ?? (note?.replace(card.name, '').trim() || 'Choose')}
        </button>
      )}
      {enlarged}
    </li>
  );
}
