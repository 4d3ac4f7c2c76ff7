// What a player's own board has in every game: a name, notes, and the pieces that they hold.
import type { ComponentChildren, VNode } from 'preact';
import { isBasePack } from '../../engine/content/files';
import { distinct } from '../../engine/core/data';
import { titled } from '../../engine/core/words';
import { pile } from '../../engine/effects/piles';
import type { Piece } from '../../engine/effects/program';
import type { EffectTable } from '../../engine/effects/vocabulary';
import { lookingOn } from '../state/looking';
import type { Props } from '../state/play';
import type { Store } from '../state/store';
import { SourceLink } from './bits';
import { seatOnShow } from './hand';

/** Counters are shown once they matter: a designer's always, the base game's only when not 0. */
function counters(table: EffectTable, player?: string): string[] {
  return [...table.scenario.program.counters].flatMap(([id, { name, per = 'game', source }]) => {
    const value = table.state.counters[per === 'game' ? id : `${player ?? 'campaign'}.${id}`];
    const bundled = isBasePack(source()?.file);
    return (per === 'player') === (player !== undefined) && (value || !bundled) ? [`${name} ${value}`] : [];
  });
}

/** False stands for a note that does not apply. */
type Note = string | false | undefined | null;

function Chips({ notes }: { notes: Note[] }): VNode {
  return (
    <>
      {distinct(notes.filter(Boolean)).map((note) => (
        <span key={note} class="chip">
          {note}
        </span>
      ))}
    </>
  );
}

/** The decks and counters that a designer has added to the table. A game that lists every deck itself turns `decks` off. */
export function TableNotes({ table, decks = true }: { table: EffectTable; decks?: boolean }): VNode {
  const added = [...table.scenario.program.decks.values()].filter(({ source }) => decks && !isBasePack(source()?.file));
  const sizes = added.map(({ id, name }) => `${name} ${pile(table, `decks.${id}`).length}`);
  return <Chips notes={[...sizes, ...counters(table)]} />;
}

export function Held({ store, piece }: { store: Store; piece: Piece }): VNode {
  return (
    <p class="held">
      <SourceLink store={store} source={piece.source()}>
        {piece.name}
      </SourceLink>{' '}
      {piece.text}
    </p>
  );
}

interface SeatProps {
  game: Props;
  player: string;
  /** The row that is always on show. A click on it opens the seat. */
  row: ComponentChildren;
  notes?: Note[];
  /** Shown while the seat is open. The pieces that the player holds, unless stated. */
  children?: ComponentChildren;
}

export function Seat({ game, player, row, notes = [], children }: SeatProps): VNode {
  const { store, play } = game;
  const { table } = play;
  const { scenario, state } = table;
  const open = seatOnShow(game) === player;
  const lasting = state.lasting.flatMap(({ scope, card, cause }) =>
    scope.you === player && !card && cause !== undefined ? [scenario.cause(cause)?.name] : [],
  );
  const bot = play.bots.get(player);
  const all = [bot && `${titled(bot)} bot`, ...notes, ...counters(table, player), ...lasting];
  const held = (): VNode[] =>
    scenario.vocabulary.held(table, player).map((piece) => <Held key={piece.id} store={store} piece={piece} />);
  return (
    <li class={`seat colour-${player} ${open ? 'open' : ''}`} data-seat={player}>
      <button
        type="button"
        class="seat-row"
        aria-expanded={open}
        onClick={() => store.set(lookingOn(game.state, play.timeline, player))}
      >
        {row}
      </button>
      {all.some(Boolean) && (
        <div class="row notes">
          <Chips notes={all} />
        </div>
      )}
      {open && (children ?? held())}
    </li>
  );
}

/** A count out of a limit, as a bar and in figures. */
export function Gauge({ label, have, of }: { label: string; have: number; of: number }): VNode {
  return (
    <span class="gauge">
      <span>
        <span class="quiet">{label} </span>
        {have}/{of}
      </span>
      <span class="tank">
        <i style={{ width: `${Math.max(0, Math.min(100, (100 * have) / (of || 1)))}%` }} />
      </span>
    </span>
  );
}
