// A removal that leaves a bundled file naming nothing is the remover's to mend, since nobody can edit that file.
import { isMapping, type Mapping, own } from '../../core/data';
import { counted, quoted } from '../../core/words';
import type { GameDefinition, Report } from '../definition';
import { kindsOf } from '../file-schemas';
import { BUNDLED, baseName } from '../files';
import { locate } from '../origins';

/** Runs `check`, and moves each such report to the `null` that caused it. `layers` are in order. */
export function blamingRemovals(
  definition: GameDefinition,
  layers: Mapping[],
  report: Report,
  check: (report: Report) => void,
): void {
  const tables = layers.flatMap((layer) => Object.keys(kindsOf(definition)).map((key) => layer[key])).filter(isMapping);
  const stranded = new Map<string, { table: Mapping; places: string[] }>();
  check((...mistake) => {
    const [code, , parent, key, part] = mistake;
    const span = code === 'unknown-id' ? locate(parent, key, part) : undefined;
    const id = span?.file.startsWith(BUNDLED) ? String(part === 'key' ? key : Reflect.get(parent, key)) : undefined;
    const table = id === undefined ? undefined : tables.findLast((each) => own(each, id) === null);
    if (!span || id === undefined || !table) report(...mistake);
    else
      stranded.set(id, { table, places: [...(stranded.get(id)?.places ?? []), `${baseName(span.file)}:${span.line}`] });
  });
  for (const [id, { table, places }] of stranded) {
    const more = places.length > 3 ? ` and ${counted(places.length - 3, 'other place')}` : '';
    const message = `${quoted(id)} is still named in ${places.slice(0, 3).join(', ')}${more}. Patch or remove what names it too, or keep it.`;
    report('unknown-id', message, table, id, 'key');
  }
}
