// The frame round a game's painter: where gestures go, and what came of the last.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { canvasOf } from '../../engine/content/editing/painting';
import { sure } from '../../engine/core/data';
import { lintProblems } from '../../engine/lints';
import type { Props } from '../state/play';
import { ErrorBanner, Problems } from './banners';
import { Prose } from './bits';

/** What a stroke can bring about. */
const BOARD_WARNINGS = ['unwinnable', 'never-holds'];

export function Painting(props: Props): VNode {
  const { store, state, play, view } = props;
  const { path, notice, hasEditor } = state;
  const opened = sure(state.opened, 'the open file');
  const Painter = sure(view.Painter, 'a painter');
  const canvas = canvasOf(path, opened);
  const { line, end } = play.timeline;
  const warnings = useMemo(
    () => (opened.assembled ? lintProblems(opened.assembled) : []).filter(({ code }) => BOARD_WARNINGS.includes(code)),
    [opened],
  );
  const answer = notice?.ok ? notice.text : undefined;
  const make = (gesture: unknown): void => store.ask({ type: 'paint', index: opened.index, gesture });
  return (
    <main class="table painting">
      <Painter {...props} make={typeof canvas === 'string' ? undefined : make}>
        <p class="status" role="status">
          <span>
            <Prose
              text={
                typeof canvas === 'string'
                  ? canvas
                  : (answer ?? `Each gesture ${hasEditor ? 'edits' : 'is saved in'} ${canvas.where}.`)
              }
            />
          </span>
        </p>
        <div class="banners">
          <ErrorBanner {...props} />
          {warnings.length > 0 && (
            <div class="banner warning">
              <Problems store={store} problems={warnings} most={2} />
            </div>
          )}
          {line.stuck && (
            <p class="banner warning">
              On this board the game under Play stops before step {end + 1}. Its steps are kept, and come back if you
              undo.
            </p>
          )}
        </div>
      </Painter>
    </main>
  );
}
