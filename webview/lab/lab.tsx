// The Lab view: controls over the report of the latest run.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { baseName } from '../../engine/content/files';
import { joined } from '../../engine/core/words';
import { Frame } from '../sheets/frame';
import type { Props } from '../state/play';
import { Controls } from './controls';
import { games } from './figures';
import { changedSinceRun, useRunAfterEdits } from './following';
import { linksOf } from './links';
import { ReportView } from './report';
import './lab.css';

/** How far down the report was, for coming back from one of its games. */
let scrolled = 0;

function Intro({ running }: { running: boolean }): VNode {
  return (
    <div class="lab-intro">
      <h2>{running ? 'The bots are sitting down...' : 'What did my edit change?'}</h2>
      <p>Bots play these files as they stand, and the report fills in as they go.</p>
      <p>
        Then change a number and run again. Both versions are played on the same seeds, to show what the change did.
      </p>
      <p>To see what a whole expansion does, compare with the base game.</p>
    </div>
  );
}

/** What must be known before the figures are believed. */
function Standing({ state }: Props): VNode {
  const { report, progress, note } = state.lab;
  const changed = changedSinceRun(state);
  return (
    <div class="standing" role="status">
      {/* Until its first games are in, a new run still shows the last one's report. */}
      {changed.length > 0 && progress?.games !== 0 && (
        <p class="banner warning">
          <strong>This report is out of date:</strong> {joined(changed.map(baseName))}{' '}
          {changed.length > 1 ? 'have' : 'has'} changed since. Run again to see what that did.
        </p>
      )}
      {report?.cancelled && !progress && <p class="banner">The run was cancelled after {games(report.games)}.</p>}
      {note && <p class="banner">{note}</p>}
      <p class="unseen">{progress ? 'Running.' : report && 'The report is ready.'}</p>
    </div>
  );
}

export function Lab(props: Props): VNode {
  const { store, state } = props;
  const { report, run, progress, saved } = state.lab;
  useRunAfterEdits(store, state);
  // Progress and typing in the controls must not draw the whole report again.
  const shown = useMemo(
    () => report && run && <ReportView report={report} links={linksOf(store, run)} />,
    [report, run],
  );
  useLayoutEffect(() => {
    const body = document.querySelector('.sheet-body');
    // Charts are drawn once they know their width, which is a frame from now.
    const frame = requestAnimationFrame(() => requestAnimationFrame(() => body?.scrollTo(0, scrolled)));
    return () => {
      cancelAnimationFrame(frame);
      scrolled = body?.scrollTop ?? 0;
    };
  }, []);
  const tools = !saved && (
    <>
      <Controls {...props} />
      <Standing {...props} />
    </>
  );
  return (
    <div class={saved ? 'lab saved' : 'lab'}>
      <Frame store={store} state={state} label="Lab" tools={tools}>
        {shown ?? <Intro running={progress !== undefined} />}
      </Frame>
    </div>
  );
}
