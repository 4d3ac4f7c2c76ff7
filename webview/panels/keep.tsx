// Turning a finding into a file: a note, a playtest or a scenario.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { changedFacts, openlyChangedFacts, POSITION_CAVEAT } from '../../engine/content/editing/saves';
import { playtestFileFor, stemOf } from '../../engine/content/files';
import { type Mapping, sure } from '../../engine/core/data';
import type { Table } from '../../engine/core/game';
import { moveIn, written } from '../../engine/core/script';
import { tableAt } from '../../engine/core/table';
import { counted } from '../../engine/core/words';
import type { Play, Props } from '../state/play';

/** What has changed since a person last moved, looking back past notes, checks and the bots' replies. */
export function suggestions({ timeline, bots, hotSeat }: Play): Mapping {
  const { taken, line, scenario, table } = timeline;
  const tableBefore = (at: number): Table => tableAt(scenario, sure(line.positions[at], 'a position').state);
  const moves = taken.flatMap((step, at) =>
    ['note', 'expect', 'refuse'].includes(moveIn(step).name) ? [] : { step, at },
  );
  const byPerson = moves.findLast(({ step, at }) => !bots.has(moveIn(step).by ?? tableBefore(at).state.turn));
  const last = byPerson ?? moves.at(-1);
  return last ? (hotSeat ? openlyChangedFacts : changedFacts)(tableBefore(last.at), table) : {};
}

function onSubmit(act: (field: (name: string) => string, form: HTMLFormElement) => void): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    act((name) => String(new FormData(form).get(name) ?? '').trim(), form);
  };
}

export function Keep({ store, state, play }: Props): VNode {
  const { timeline } = play;
  const suggested = useMemo(() => suggestions(play), [play]);
  const [unwanted, setUnwanted] = useState<string[]>([]);
  const { failing } = timeline;
  const [failingWanted, setFailingWanted] = useState<boolean>();
  // Content that fails is a finding. A step that an edit has only made illegal is not.
  const { code, source } = timeline.line.stuck?.details ?? {};
  const isFinding = code === 'limit' || (code === undefined && source !== undefined);
  const ending = failing !== undefined && (failingWanted ?? isFinding) ? [failing] : [];
  const index = state.opened?.index;
  const stem = stemOf(state.path);
  const moment = `${timeline.scenario.name}, turn ${timeline.position.state.turnNumber}`;

  const addNote = onSubmit((field, form) => {
    store.travel(timeline.splice(0, { note: field('note') }), {
      notice: { ok: true, text: 'The note is in the log, and will be saved with the game.' },
    });
    form.reset();
  });
  const savePlaytest = onSubmit((field) => {
    const expected = Object.entries(suggested).filter(([fact]) => !unwanted.includes(fact));
    const steps = [
      ...timeline.taken,
      ...(expected.length > 0 ? [{ expect: Object.fromEntries(expected) }] : []),
      ...ending,
    ];
    store.send({ type: 'save-playtest', index, file: field('file'), name: field('name') || moment, steps });
  });
  const savePosition = onSubmit((field) =>
    store.send({ type: 'save-position', index, file: field('file'), name: moment, steps: timeline.taken }),
  );

  return (
    <>
      <form onSubmit={addNote}>
        <h3>Note this moment</h3>
        <div class="row">
          <input type="text" name="note" class="grow" aria-label="Note" placeholder="What did you notice?" required />
          <button type="submit">Add note</button>
        </div>
      </form>
      <form onSubmit={savePlaytest}>
        <h3>Save {counted(timeline.at + ending.length, 'step')} as a playtest</h3>
        <input
          type="text"
          name="name"
          class="wide"
          aria-label="Name of the playtest"
          placeholder="What it shows, as a sentence"
        />
        {Object.keys(suggested).length > 0 && (
          <fieldset>
            <legend>Then expect these changes</legend>
            {Object.entries(suggested).map(([fact, value]) => (
              <label key={fact}>
                <input
                  type="checkbox"
                  checked={!unwanted.includes(fact)}
                  onChange={() =>
                    setUnwanted(
                      unwanted.includes(fact) ? unwanted.filter((each) => each !== fact) : [...unwanted, fact],
                    )
                  }
                />
                <code>
                  {fact}: {written(value)}
                </code>
              </label>
            ))}
          </fieldset>
        )}
        {failing !== undefined && (
          <p>
            <label>
              <input
                type="checkbox"
                checked={ending.length > 0}
                onChange={() => setFailingWanted(ending.length === 0)}
              />
              End with the step that fails, so that the playtest fails until that is mended
            </label>
          </p>
        )}
        <div class="row">
          <input
            type="text"
            name="file"
            class="grow"
            aria-label="Playtest file"
            defaultValue={playtestFileFor(state.path)}
            required
          />
          <button type="submit" class="primary">
            Save playtest
          </button>
        </div>
        <p class="quiet">It goes beside the open file. If that playtest file exists, this is added to it.</p>
      </form>
      <form onSubmit={savePosition}>
        <h3>Save the position as a scenario</h3>
        <div class="row">
          <input
            type="text"
            name="file"
            class="grow"
            aria-label="Scenario file"
            defaultValue={`${stem}-position.scenario.yaml`}
            required
          />
          <button type="submit">Save position</button>
        </div>
        <p class="quiet">{POSITION_CAVEAT}</p>
      </form>
    </>
  );
}
