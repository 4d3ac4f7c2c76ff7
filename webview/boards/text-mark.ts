// A painter's half of the link between a place and the line that describes it.
import { useEffect } from 'preact/hooks';
import type { Span } from '../../engine/core/source';
import type { Props } from '../state/play';

/**
 * Marks `written` in the editor, and returns it while it can be trusted. `at` is under a passing pointer, which
 * never scrolls the text; `chosen` is the place last clicked or reached by a key.
 */
export function useTextMark(
  { store, state }: Pick<Props, 'store' | 'state'>,
  written: Span | undefined,
  at: unknown,
  chosen: unknown,
): Span | undefined {
  const hovering = at !== undefined;
  // While the text has errors, its lines are no longer where the last good table had them.
  const source = state.problems.some(({ severity }) => severity === 'error') ? undefined : written;
  // Once the designer is back in the text, the place last chosen no longer marks it.
  const marked = state.cursor && !hovering ? undefined : source;
  useEffect(() => {
    if (!state.hasEditor) return undefined;
    store.send({ type: 'point', source: marked, scroll: !hovering || at === chosen });
    return () => store.send({ type: 'point', scroll: false });
  }, [marked, chosen]);
  return source;
}
