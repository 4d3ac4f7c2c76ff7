// Every fact, to read and to change. Each change is a `set` step.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { textOn } from '../../engine/cards/face';
import { mainFacts } from '../../engine/content/editing/saves';
import { parse } from '../../engine/content/yaml/parse';
import type { Json } from '../../engine/core/data';
import { holdsCards } from '../../engine/core/fact-types';
import { type Fact, factNames, requireFact } from '../../engine/core/facts';
import { written } from '../../engine/core/script';
import { counted } from '../../engine/core/words';
import { cardName } from '../../engine/effects/english';
import { HIDDEN } from '../../engine/effects/program';
import type { Props } from '../state/play';
import { useTester } from '../tester';
import { IconButton } from './bits';
import { cardByHand } from './by-hand';

const MOST_ROWS = 200;

function PileEditor({ store, play: { table }, fact }: Props & { fact: Fact }): VNode {
  const [open, setOpen] = useState(false);
  const cards = fact.get(table) as string[];
  const hidden = cards.includes(HIDDEN);
  const set = (value: string[]): void => void store.take({ set: { [fact.name]: value } });
  const name = (id: string): string => cardName(table.scenario, id);
  const all = [...table.scenario.program.cards.values()];
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary aria-label={`${fact.name}: ${counted(cards.length, 'card')}`}>
        {hidden ? `${cards.length} face down` : counted(cards.length, 'card')}
      </summary>
      {open && !hidden && (
        <>
          <select
            aria-label={`Put a card on top of ${fact.name}`}
            value=""
            onChange={({ currentTarget }) => set([currentTarget.value, ...cards])}
          >
            <option value="">Put a card on top...</option>
            {[...table.scenario.program.decks].map(([deck, { name: title }]) => (
              <optgroup key={deck} label={title}>
                {all
                  .filter((card) => card.deck === deck)
                  .map((card) => (
                    <option key={card.id} value={card.id}>
                      {card.name}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
          <ol class="pile">
            {cards.slice(0, MOST_ROWS).map((id, at) => (
              <li key={`${at} ${id}`} class="row">
                <span title={textOn(table.scenario, table.scenario.program.card(id))}>{name(id)}</span>
                <IconButton
                  icon="top"
                  label={`Move ${name(id)} to the top`}
                  disabled={at === 0}
                  onClick={() => set([id, ...cards.toSpliced(at, 1)])}
                />
                <IconButton icon="close" label={`Take ${name(id)} out`} onClick={() => set(cards.toSpliced(at, 1))} />
              </li>
            ))}
          </ol>
        </>
      )}
    </details>
  );
}

function ValueEditor({ store, play: { table }, fact }: Props & { fact: Fact }): VNode {
  const value = fact.get(table);
  const set = (to: Json): boolean => store.take({ set: { [fact.name]: to } });
  if (!fact.set) return <span class="quiet">{written(value)}</span>;
  if (typeof value === 'boolean') {
    return <input type="checkbox" aria-label={fact.name} checked={value} onChange={() => set(!value)} />;
  }
  const commit = (input: HTMLInputElement): void => {
    const { value: typed, problems } = parse(fact.name, input.value);
    if (problems[0]) store.set({ notice: { ok: false, text: problems[0].message } });
    else if (typed === null || typed === undefined || !set(typed)) input.value = written(value);
  };
  return (
    <input
      key={written(value)}
      type="text"
      aria-label={fact.name}
      defaultValue={written(value)}
      onChange={({ currentTarget }) => commit(currentTarget)}
    />
  );
}

export function Inspector(props: Props): VNode {
  const { scenario } = props.play.table;
  const [filter, setFilter] = useState('');
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  const names =
    words.length > 0
      ? factNames(scenario).filter((name) => words.every((word) => name.includes(word)))
      : mainFacts(scenario);
  const byHand = cardByHand(props.play.timeline);
  const tester = useTester();
  // Each player's facts together, after those of the table; but first those of whoever resolves a card by hand.
  const seat = (name: string): number => {
    const [owner = ''] = name.split('.');
    return owner === byHand?.player ? -2 : scenario.players.indexOf(owner);
  };
  const facts = names
    .toSorted((a, b) => seat(a) - seat(b))
    .slice(0, MOST_ROWS)
    .map((name) => requireFact(scenario, name));
  return (
    <>
      {/* On a phone, the banner that says this is out of sight. */}
      {tester && byHand && <p class="banner">{byHand.text}</p>}
      <input
        type="text"
        class="wide"
        aria-label="Find a fact"
        placeholder="Find a fact, such as red shields"
        value={filter}
        onInput={({ currentTarget }) => setFilter(currentTarget.value)}
      />
      <table class="facts">
        <tbody>
          {facts.map((fact) => (
            <tr key={fact.name}>
              <th scope="row" title={fact.family.description}>
                {fact.name}
              </th>
              <td>
                {fact.set && holdsCards(fact.type) ? (
                  <PileEditor {...props} fact={fact} />
                ) : (
                  <ValueEditor {...props} fact={fact} />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {names.length !== facts.length && (
        <p class="quiet">{names.length - facts.length} more. Narrow the search to see them.</p>
      )}
      {names.length === 0 && <p class="quiet">No fact has that in its name.</p>}
    </>
  );
}
