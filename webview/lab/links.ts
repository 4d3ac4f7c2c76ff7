// Where a report leads: to its games on the table, and to the YAML.
import { spliceBetween } from '../../engine/content/editing/edits';
import { type Source, stemOf } from '../../engine/content/files';
import type { Span } from '../../engine/core/source';
import { planOf } from '../../engine/lab/plan';
import { replayOf, saveGame } from '../../engine/lab/replay';
import type { Comparison, GameRef, SavedGame } from '../../engine/lab/report';
import type { Store } from '../state/store';
import { digestsOf, type Visit } from '../state/visit';
import type { Played } from './messages';
import { textsFor } from './texts';

export interface Links {
  /** Plays the game again as it was run, and puts it on the table at its start. */
  openGame(game: Pick<GameRef, 'number' | 'point'>): void;
  openShrunk(playtest: SavedGame): void;
  saveShrunk(playtest: SavedGame): void;
  openDiverging(playtest: Comparison['diverging'][number]): void;
  reveal(source: Span): void;
  /** Puts a sweep, as `PATH=VALUES`, in the controls. A saved report has none. */
  vary?(sweep: string): void;
}

/** Where a span has got to, in a text that has been edited above it. */
function followed(span: Span, then: Source | undefined, now: Source | undefined): Span {
  if (typeof then !== 'string' || typeof now !== 'string' || then === now) return span;
  if (spliceBetween(then, now).end > span.start) return span;
  const [chars, lines] = [now.length - then.length, now.split('\n').length - then.split('\n').length];
  const { start, end, line, endLine } = span;
  return { ...span, start: start + chars, end: end + chars, line: line + lines, endLine: endLine + lines };
}

export function linksOf(store: Store, run: Played): Links {
  const asWritten = { ...run, vary: undefined, target: undefined };

  function visitOf(path: string, index: number, title: string): Visit {
    const loaded = textsFor({ path, sources: run.sources }, [path]);
    const unloaded = Object.entries(loaded).filter(([each]) => !Object.hasOwn(store.state.sources, each));
    return { title, path, index, sources: Object.fromEntries(unloaded) };
  }

  /** The steps stay out of the file, so that one which an edit has spoilt stops the game there and not at the gate. */
  function visitTo(game: SavedGame): Visit {
    const path = `${run.path}.playtest.yaml`;
    const { text } = saveGame(planOf(asWritten), { ...game, steps: [] }, path, { unreadable: 'missing' });
    const playedOn = digestsOf(run.sources);
    return { title: game.name, path, index: 0, sources: { [path]: text }, steps: game.steps, playedOn };
  }

  function vary(sweep: string): void {
    const [path = '', values = ''] = sweep.split('=');
    store.prefer({ lab: { ...store.state.preferences.lab, vary: path, values } });
  }

  return {
    ...(!store.state.lab.saved && { vary }),
    openGame: (game) => store.visit(visitTo(replayOf(planOf(game.point === undefined ? asWritten : run), game))),
    openShrunk: (playtest) => store.visit(visitTo(playtest), playtest.steps.length),
    saveShrunk(playtest: SavedGame): void {
      const file = `${stemOf(run.path)}-broken.playtest.yaml`;
      store.ask({ type: 'save-playtest', visit: visitTo(playtest), file, name: playtest.name, steps: playtest.steps });
    },
    openDiverging: ({ file, index, name, step }) => store.visit(visitOf(file, index, name), step),
    reveal: (source) => store.reveal(followed(source, run.sources[source.file], store.state.sources[source.file])),
  };
}
