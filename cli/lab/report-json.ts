// A report as `--json` prints it: paths and places are written as `orrery check` writes them.
import type { Span } from '../../engine/core/source';
import type { Report } from '../../engine/lab/report';
import { shownPath } from '../../node/disk';

function placed<T extends { source?: Span }>(item: T): object {
  const { source } = item;
  return { ...item, source: source && { file: shownPath(source.file), line: source.line, column: source.column } };
}

export function reportJson(report: Report): object {
  const { file, pieces, flags, broken, comparison } = report;
  return {
    ...report,
    file: shownPath(file),
    pieces: pieces.map(placed),
    flags: flags.map((flag) => ({ ...flag, piece: placed(flag.piece) })),
    broken: broken.map(placed),
    difference: comparison?.difference,
    comparison: comparison && {
      ...comparison,
      diverging: comparison.diverging.map((each) => ({ ...placed(each), file: shownPath(each.file) })),
    },
  };
}
