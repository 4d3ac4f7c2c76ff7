import { type Change, spliceFor } from '../content/editing/changes';
import { EditError } from '../content/editing/edits';
import type { Mend } from '../content/fixes';

/** A mend that sets or removes an entry, where that can be done safely. */
export function changing(title: string, change: Change): Mend {
  return (text) => {
    try {
      return [{ title, splice: spliceFor(text, [change]) }];
    } catch (thrown) {
      if (thrown instanceof EditError) return [];
      throw thrown;
    }
  };
}
