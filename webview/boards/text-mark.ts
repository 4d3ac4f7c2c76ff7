// A painter's half of the link between a place and the line that describes it.
import { useEffect, useState } from 'preact/hooks';
import type { Span } from '../../engine/core/source';
import type { Props } from '../state/play';

interface Whereabouts<P> {
  hovered?: P;
  chosen?: P;
  goTo(place: P | undefined, isChosen: boolean): void;
}

/** The place under the pointer, and the one last chosen. Choosing one takes over from the cursor in the text. */
export function usePlace<P>({ store, state }: Pick<Props, 'store' | 'state'>): Whereabouts<P> {
  const [chosen, setChosen] = useState<P>();
  const [hovered, setHovered] = useState<P>();
  function goTo(place: P | undefined, isChosen: boolean): void {
    setHovered(isChosen ? undefined : place);
    if (isChosen) setChosen(place);
    if (isChosen && state.cursor) store.set({ cursor: undefined });
  }
  return { hovered, chosen, goTo };
}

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
