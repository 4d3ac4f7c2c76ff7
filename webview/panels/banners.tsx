// What must be seen at once, above the board.
import type { VNode } from 'preact';
import type { Problem } from '../../engine/content/problem';
import { isMapping } from '../../engine/core/data';
import { moveIn, type ScriptStep, written } from '../../engine/core/script';
import { counted } from '../../engine/core/words';
import type { Props } from '../state/play';
import type { Store } from '../state/store';
import { useTester } from '../tester';
import { IconButton, Prose, RuleLink, SourceLink } from './bits';
import { cardByHand } from './by-hand';

export function Problems({ store, problems, most }: { store: Store; problems: Problem[]; most: number }): VNode {
  return (
    <ul class="problems">
      {problems.slice(0, most).map(({ span, message }) => (
        <li key={`${span.file}${span.start}${message}`}>
          <SourceLink store={store} source={span} /> <Prose text={message} />
        </li>
      ))}
      {problems.length > most && <li>And {counted(problems.length - most, 'more problem')}.</li>}
    </ul>
  );
}

/** The same move without the result that it recorded, if it has one. */
function unrecorded(step: ScriptStep): ScriptStep | undefined {
  const { name, arg } = moveIn(step);
  if (!isMapping(step) || !isMapping(arg) || !arg.rest) return undefined;
  const { rest: _, ...made } = arg;
  return { ...step, [name]: made };
}

function Stuck({ store, play: { timeline, hotSeat } }: Props): VNode | null {
  const { stuck, steps } = timeline.line;
  const step = timeline.failing;
  if (!stuck || step === undefined) return null;
  const again = stuck.details.code === 'diverged' && unrecorded(step);
  const later = steps.length - timeline.end - 1;
  const asWritten = timeline.branch.written;
  return (
    <div class="banner warning" role="alert">
      <p>
        <strong>
          Step {timeline.end + 1} {asWritten ? 'fails' : 'no longer fits'}.
        </strong>{' '}
        <Prose text={stuck.message} /> <RuleLink store={store} rule={stuck.details.rule} />{' '}
        <SourceLink store={store} source={stuck.details.source} />
      </p>
      <p class="quiet">
        {!hotSeat && (
          <>
            The step is <code>{written(step)}</code>.{' '}
          </>
        )}
        Nothing is lost: mend the file to go on
        {later > 0 && ` (${counted(later, 'later step')})`}, or play on in a new branch.
      </p>
      {!asWritten && (
        <p class="row">
          {again && (
            <button type="button" onClick={() => store.travel(timeline.splice(1, again))}>
              Accept the new result
            </button>
          )}
          <button type="button" onClick={() => store.travel(timeline.splice(1))}>
            Drop this step
          </button>
        </p>
      )}
    </div>
  );
}

function ByHand({ store, state, play }: Props): VNode | null {
  const event = cardByHand(play.timeline);
  const tester = useTester();
  if (!event || state.showing) return null;
  return (
    <div class="banner" role="status">
      <p>
        {event.text} <SourceLink store={store} source={event.source} />
      </p>
      <p>
        <button type="button" onClick={() => store.prefer({ tab: 'inspector' })}>
          {tester ? 'Change the table by hand' : 'Change facts in the inspector'}
        </button>
      </p>
    </div>
  );
}

/** Says so while the files have errors, and what is on show is older than they are. */
export function ErrorBanner({ store, state }: Pick<Props, 'store' | 'state'>): VNode | null {
  const errors = state.problems.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return null;
  return (
    <div class="banner error" role="alert">
      <strong>This is the last table that worked.</strong>
      <Problems store={store} problems={errors} most={2} />
    </div>
  );
}

export function Banners(props: Props): VNode {
  return (
    <div class="banners">
      <ErrorBanner {...props} />
      <Stuck {...props} />
      <ByHand {...props} />
    </div>
  );
}

/** The answer to what was just done. It lies over the board, so that the board does not jump. */
export function NoticeBanner({ store, state: { notice } }: Pick<Props, 'store' | 'state'>): VNode | null {
  if (!notice) return null;
  return (
    <div class={`banner notice ${notice.ok ? '' : 'warning'}`} role="alert">
      <p>
        <Prose text={notice.text} /> <RuleLink store={store} rule={notice.rule} />{' '}
        <SourceLink store={store} source={notice.source} />
      </p>
      <IconButton icon="close" label="Dismiss" onClick={() => store.set({ notice: undefined })} />
    </div>
  );
}
