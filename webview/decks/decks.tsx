// What each deck holds once the table is set, and the odds of drawing it.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { baseName } from '../../engine/content/files';
import { hasErrors } from '../../engine/content/problem';
import { distinct, sure } from '../../engine/core/data';
import { counted, joined } from '../../engine/core/words';
import { type Deck, decksOf } from '../../engine/decks/composition';
import { countSpot } from '../../engine/decks/counts';
import { Prose } from '../panels/bits';
import { Frame, matches, Search } from '../sheets/frame';
import { usePages } from '../sheets/paging';
import type { Props } from '../state/play';
import { CardRow, extras, OddsCells, OddsHeadings, whereabouts } from './rows';
import { Stepper } from './stepper';
import './decks.css';

const PAGE = 60;

function contentsOf({ id, size, cards }: Deck, seed: number): string {
  const own = cards.filter(({ card }) => card.deck === id);
  const places = [`${counted(size, 'card')} to draw`, ...whereabouts(own)].join(', ');
  return `After set-up with seed ${seed}: ${[places, ...extras(own)].join('; ')}.`;
}

function assumptionOf({ piles, given }: Deck): string {
  if (piles.length === 1) {
    const odds = 'The odds assume a well shuffled deck, and that no card is put back.';
    return given ? `This table's \`given\` lays the deck out, whatever the counts. ${odds}` : odds;
  }
  const stacked = `It is stacked from piles of ${joined(piles.map(({ size }) => String(size)))} cards, top first.`;
  return `${stacked} The odds assume that cards added to a pile are somewhere in it, that the rest are well shuffled, and that no card is put back.`;
}

function Tags({ deck, draws, search }: { deck: Deck; draws: number; search: string }): VNode | null {
  const tags = deck.tags.filter(({ tag }) => matches(search, [tag]));
  if (tags.length === 0) return null;
  return (
    <table class="deck-table by-tag" aria-label="By tag">
      <thead>
        <tr>
          <th scope="col">Tag</th>
          <OddsHeadings draws={draws} />
        </tr>
      </thead>
      <tbody>
        {tags.slice(0, PAGE).map(({ tag, cards, inDeck }) => (
          <tr key={tag} data-tag={tag}>
            <th scope="row">{tag}</th>
            <OddsCells deck={deck} draws={draws} cards={cards} inDeck={inDeck} />
          </tr>
        ))}
      </tbody>
      {tags.length > PAGE && <caption>And {counted(tags.length - PAGE, 'more tag')}. Search to find them.</caption>}
    </table>
  );
}

export function Decks({ store, state, play }: Props): VNode {
  const assembled = sure(state.opened?.assembled, 'the content');
  const decks = useMemo(() => decksOf(assembled), [assembled]);
  const [chosen, setChosen] = useState(decks.find(({ size }) => size > 0)?.key);
  const [draws, setDraws] = useState(5);
  const [search, setSearch] = useState('');
  const deck = decks.find(({ key }) => key === chosen) ?? sure(decks[0], 'a deck');
  const found = deck.cards.filter(({ card }) => matches(search, [card.id, card.name, ...card.tags]));
  const { shown, pager } = usePages(found, PAGE, `${deck.key} ${search}`);
  const target = { path: state.path, index: state.opened?.index };
  const spots = shown.map((entry) =>
    hasErrors(state.problems)
      ? 'Counts can be edited again once the errors are fixed.'
      : countSpot(assembled, target, entry),
  );
  const files = distinct(spots.flatMap((spot) => (typeof spot === 'string' ? [] : [baseName(spot.file)])));
  const editing = [
    ...(files.length > 0 ? [`Changes to counts are written to ${joined(files, 'or')}.`] : []),
    ...distinct(spots.filter((spot) => typeof spot === 'string')),
  ];
  const tools = (
    <>
      <nav class="row deck-choice" aria-label="Decks">
        {decks.map(({ key, name, size }) => (
          <button key={key} type="button" aria-current={key === deck.key} onClick={() => setChosen(key)}>
            {name} <small>{size}</small>
          </button>
        ))}
      </nav>
      <div class="row">
        <Search label="Find a card or tag" value={search} onInput={setSearch} />
        <span class="row">
          Draws
          <Stepper
            of="draws"
            value={draws}
            least={1}
            onStep={(by) => setDraws((old) => Math.max(1, old + by))}
            onType={setDraws}
            onRefuse={(text) => store.set({ notice: { ok: false, text } })}
          />
        </span>
      </div>
    </>
  );
  return (
    <Frame store={store} state={state} label="Deck view" tools={tools} pager={pager}>
      <div class="deck">
        <div class="deck-about">
          <h2>{deck.name}</h2>
          <p role="status">
            <Prose text={contentsOf(deck, play.table.scenario.seed)} />
          </p>
          <p class="quiet">
            <Prose text={[...(deck.size > 0 ? [assumptionOf(deck)] : []), ...editing].join(' ')} />
          </p>
        </div>
        {shown.length === 0 && <p class="quiet">{search ? 'No card has those words.' : 'This deck has no cards.'}</p>}
        <table class="deck-table" aria-label="By card" hidden={shown.length === 0}>
          <thead>
            <tr>
              <th scope="col">Card</th>
              <th scope="col" class="count">
                Count
              </th>
              <OddsHeadings draws={draws} />
            </tr>
          </thead>
          <tbody>
            {shown.map((entry, index) => {
              const spot = spots[index];
              const row = { store, play, deck, draws, entry };
              return <CardRow key={entry.card.id} {...row} spot={typeof spot === 'string' ? undefined : spot} />;
            })}
          </tbody>
        </table>
        <Tags deck={deck} draws={draws} search={search} />
      </div>
    </Frame>
  );
}
