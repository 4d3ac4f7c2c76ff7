// Moves problems from the pack's text to the cells that they come of.
import type { Problem } from '../content/problem';
import { MECHANICS } from '../text/draft';
import { ifOwn, keyMissing, wayToGive } from './advice';
import type { Merged } from './merge';
import { placeOf } from './rows';
import type { Remark } from './sheet';
import type { Target } from './target';
import { blamer, type Written } from './write';

/** Only an error matters outside the sheet's cards. */
export function relay(target: Target, problems: Problem[], written: Written, rows: Merged[], remark: Remark): void {
  const blame = blamer(written, written.text);
  const byId = new Map(rows.map(({ id, from }) => [id, from]));
  for (const problem of problems) {
    const { code, message, severity } = problem;
    const { id = '', key } = blame(problem);
    const row = byId.get(id);
    if (!row) {
      if (severity === 'error') remark(code, {}, `With these cards the pack would have an error. ${message}`);
    } else if (severity !== 'error') remark(code, placeOf(row, key), message);
    else {
      // What a step lacks is no key of the card, though it may have the same name.
      const missing = MECHANICS.some((each) => each === key) ? undefined : keyMissing(target, row, message);
      const advised = missing
        ? `${message.replace(/ (Add it|Give it one)\.$/, '')} ${wayToGive(target, row, missing, message)}`
        : message + ifOwn(row.columns.find((column) => column.key === key));
      remark(code, placeOf(row, missing ?? key), advised);
    }
  }
}
