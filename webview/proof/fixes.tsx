// A problem's quick fixes, as buttons.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BUNDLED, type Source } from '../../engine/content/files';
import type { Problem } from '../../engine/content/problem';
import { Prose } from '../panels/bits';
import type { Props } from '../state/play';
import { after } from '../windows';

/** In characters. Working a fix out reads its whole file again, so in a longer one that waits until it is asked for. */
const SHORT_FILE = 30_000;

type FixesProps = Pick<Props, 'store' | 'state'> & { problem: Problem; onPress(): void };

export function Fixes({ store, state, problem, onPress }: FixesProps): VNode {
  const { span, code, message } = problem;
  const files = (path: string): Source => state.sources[path] ?? { unreadable: 'missing' };
  const text = files(span.file);
  const [askedOf, setAskedOf] = useState<Problem>();
  const [titles, setTitles] = useState<string[]>([]);
  const wanted = askedOf === problem || (typeof text === 'string' && text.length <= SHORT_FILE);
  useEffect(() => {
    if (!wanted) return undefined;
    // Each in a task of its own, so that a page of problems does not hold up the drawing or the keyboard.
    return after(store.window, 0, () => {
      const usable = problem.fixes?.(files).filter(({ file }) => !file.startsWith(BUNDLED)) ?? [];
      setTitles(usable.map(({ title }) => title));
    });
  }, [problem, wanted]);
  const button = (label: string, act: () => void): VNode => (
    <button
      key={label}
      type="button"
      onClick={() => {
        act();
        onPress();
      }}
    >
      <Prose text={label} />
    </button>
  );
  const apply = (title: string): void =>
    store.ask({ type: 'fix', problem: { span, code, message }, title, index: state.opened?.index });
  return (
    <div class="row">
      {wanted
        ? titles.map((title) => button(title, () => apply(title)))
        : button('Show fixes', () => setAskedOf(problem))}
    </div>
  );
}
