// A tester's notes: writing one, and those written so far.
import type { VNode } from 'preact';
import { distinct } from '../../engine/core/data';
import { counted } from '../../engine/core/words';
import { pile } from '../../engine/effects/piles';
import type { Card } from '../../engine/effects/program';
import { isOnLine, type Note, reportedGames } from '../../engine/reports/write';
import { Picture } from '../drawing/picture';
import { IconButton } from '../panels/bits';
import { seatOnShow } from '../panels/hand';
import { textOf } from '../state/play';
import type { DeskProps } from './header';
import { Forgetful, NameField } from './welcome';

const LONGEST_NOTE = 5000;
const RECENT_STEPS = 8;

/** The cards that the log has lately named, and then those in hand. */
function cardsInSight(props: DeskProps, all: Card[]): Card[] {
  const { play } = props;
  const { table, timeline, shownAt } = play;
  const recent = timeline.line.positions.slice(Math.max(0, shownAt - RECENT_STEPS), shownAt + 1);
  const said = recent.flatMap(({ events }) => events.map((event) => textOf(event, play))).join('\n');
  const named = all.filter(({ name }) => said.includes(name));
  const held = table.scenario.vocabulary.cards.hands.flatMap((hand) => pile(table, `${seatOnShow(props)}.${hand}`));
  return distinct([
    ...named.sort((a, b) => said.lastIndexOf(b.name) - said.lastIndexOf(a.name)),
    ...all.filter(({ id }) => held.includes(id)),
  ]);
}

export function NoteForm(props: DeskProps): VNode {
  const { store, play, desk } = props;
  const { scenario } = play.table;
  const { text = '', card } = desk.notebook.draft ?? {};
  const all = [...scenario.program.cards.values()].sort((a, b) => a.name.localeCompare(b.name));
  const groups = [
    { name: 'Just seen, or in hand', cards: cardsInSight(props, all) },
    ...[...scenario.program.decks.values()].map(({ id, name }) => ({
      name,
      cards: all.filter(({ deck }) => deck === id),
    })),
  ].filter(({ cards }) => cards.length > 0);
  function add(event: Event): void {
    event.preventDefault();
    if (!text.trim()) return;
    desk.addNote(text.trim(), card);
    store.set({ dialog: undefined, notice: { ok: true, text: 'Noted. It will be in your report.' } });
  }
  return (
    <form class="note-form" onSubmit={add}>
      <label class="field">
        What did you notice?
        <textarea
          rows={3}
          required
          maxLength={LONGEST_NOTE}
          value={text}
          onInput={({ currentTarget }) => desk.write({ draft: { text: currentTarget.value, card } })}
        />
      </label>
      <div class="row">
        <label class="field grow">
          About
          <select
            value={card ?? ''}
            onChange={({ currentTarget }) => desk.write({ draft: { text, card: currentTarget.value || undefined } })}
          >
            <option value="">The game</option>
            {groups.map(({ name, cards }) => (
              <optgroup key={name} label={name}>
                {cards.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        <button type="submit" class="primary">
          Add note
        </button>
      </div>
      {card && scenario.program.cards.has(card) && <Picture scenario={scenario} kind="cards" id={card} />}
    </form>
  );
}

export function TestersNotes(props: DeskProps): VNode {
  const { store, play, desk } = props;
  const { games } = desk.notebook;
  const { timeline, table } = play;
  const entry = (note: Note, game: number): VNode => {
    const { text, card, after } = note;
    const here = game === games.length - 1;
    const place = `${here ? 'Step' : `Game ${game + 1}, step`} ${after.length}`;
    return (
      <li class="row">
        <p class="grow note-text">
          {card && <strong>{table.scenario.program.cards.get(card)?.name}: </strong>}
          {text}
        </p>
        {here && isOnLine(note, timeline.line.steps) ? (
          <button type="button" onClick={() => store.travel(timeline.seek(after.length))}>
            {place}
          </button>
        ) : (
          <span class="quiet">{here ? `${place}, taken back` : place}</span>
        )}
        <IconButton
          icon="remove"
          label="Delete this note"
          onClick={() => confirm('Delete this note?') && desk.removeNote(note)}
        />
      </li>
    );
  };
  const notes = games.flatMap(({ notes }, game) => notes.map((note) => entry(note, game)));
  return (
    <>
      <p class="quiet">
        Your report holds {counted(reportedGames(games).length, 'game')} and {counted(notes.length, 'note')}.
      </p>
      <ul class="notes-list">{notes.reverse()}</ul>
      <Forgetful {...props} />
      <NameField {...props} />
    </>
  );
}
