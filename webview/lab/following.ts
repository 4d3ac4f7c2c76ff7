// Keeps the report up with the files, for a designer who asks for that.

import { useEffect } from 'preact/hooks';
import { hasErrors } from '../../engine/content/problem';
import type { PageState } from '../state/page-state';
import type { Store } from '../state/store';

/** Long enough that `12` is not run as `1` on the way. */
const PAUSE_MS = 700;

export function changedSinceRun({ lab: { run }, sources }: PageState): string[] {
  return Object.keys(sources).filter(
    (path) => run?.sources[path] && JSON.stringify(run.sources[path]) !== JSON.stringify(sources[path]),
  );
}

export function useRunAfterEdits(store: Store, state: PageState): void {
  const due = state.preferences.lab.afterEdits && !hasErrors(state.problems) && changedSinceRun(state).length > 0;
  useEffect(() => {
    if (!due) return undefined;
    const timer = setTimeout(() => store.ask({ type: 'simulate', ask: store.state.preferences.lab }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [due, state.sources]);
}
