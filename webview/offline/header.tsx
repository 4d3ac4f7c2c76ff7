// What a tester always has at hand: a note, the report, a new game and help.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Props } from '../state/play';
import type { Desk } from './desk';

export type DeskProps = Props & { desk: Desk };

function saveReport({ store, desk }: DeskProps): void {
  const text = `Your report is in your downloads, as \`${desk.saveReport()}\`. Send that file to the designer.`;
  store.set({ notice: { ok: true, text } });
}

export function TestersHeader(props: DeskProps): VNode {
  const { store, state, play, view, desk } = props;
  const { finishing, intent } = state.bots;
  useLayoutEffect(() => {
    if (finishing === 'game') desk.botsMoveFor(play.table.scenario.players);
    else if (finishing) desk.botsMoveFor(play.decision?.players ?? []);
    else if (intent && play.bots.has(intent.player)) desk.botsMoveFor([intent.player]);
  }, [finishing, intent]);
  const open = (sheet: 'note' | 'new-game' | 'help') => (): void => store.set({ dialog: { sheet } });
  return (
    <header class="header">
      <h1>
        {play.table.scenario.game.name}: {play.table.scenario.name}
      </h1>
      <span class="quiet subtitle">{view.subtitle(play.table)}</span>
      <nav aria-label="Playtest">
        <button type="button" onClick={open('help')}>
          Help
        </button>
        <button type="button" onClick={open('new-game')}>
          New game
        </button>
        <button type="button" onClick={open('note')}>
          Note
        </button>
        <button type="button" class="primary" onClick={() => saveReport(props)}>
          Save report
        </button>
      </nav>
    </header>
  );
}

/** In place of the moves, once the game is over. */
export function Ending({ store }: DeskProps): VNode {
  return (
    <>
      <button type="button" onClick={() => store.set({ dialog: { sheet: 'note' } })}>
        Say how it went
      </button>
      <button type="button" onClick={() => store.set({ dialog: { sheet: 'new-game' } })}>
        Play again
      </button>
      <span class="quiet">Save a report before you go.</span>
    </>
  );
}
