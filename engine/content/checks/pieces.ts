// Walks the cards, tiles and other pieces, passing over those that an earlier check found sound.

import { isMapping, type Mapping } from '../../core/data';
import type { Names } from '../../core/facts';
import type { TSchema } from '../../core/schema';
import type { Report } from '../definition';
import { definitionsOf, kindsOf } from '../file-schemas';
import { resolved } from '../schema-paths';
import { isBroken } from './broken';
import { type Context, walk } from './walk';

type Ids = Names['ids'];

/** A piece that no layer has touched is the same object from one check to the next. More ids cannot make it wrong. */
const soundUnder = new WeakMap<Mapping, Ids>();

function includes(ids: Ids, fewer: Ids): boolean {
  for (const [kind, some] of fewer) {
    const all = ids.get(kind);
    for (const id of some) if (!all?.has(id)) return false;
  }
  return true;
}

export function checkPieces(context: Context, content: Mapping): void {
  const { ids } = context.names;
  const stillKnown = new Map<Ids, boolean>();
  const isSound = (piece: Mapping): boolean => {
    const earlier = soundUnder.get(piece);
    if (earlier && !stillKnown.has(earlier)) stillKnown.set(earlier, includes(ids, earlier));
    return earlier !== undefined && stillKnown.get(earlier) === true;
  };
  let reports = 0;
  const report: Report = (...mistake) => {
    reports++;
    context.report(...mistake);
  };
  const counting = { ...context, report };
  const definitions = definitionsOf(context.definition);
  for (const key of Object.keys(kindsOf(context.definition))) {
    const pieces = content[key];
    if (!isMapping(pieces) || isBroken(content, key)) continue;
    const schema: TSchema = resolved(definitions, definitions.Patch?.properties[key]).schema.additionalProperties;
    for (const [id, piece] of Object.entries(pieces)) {
      if (!isMapping(piece) || isSound(piece)) continue;
      const before = reports;
      walk(counting, schema, pieces, id);
      if (reports === before && !context.full() && !isBroken(pieces, id)) soundUnder.set(piece, ids);
    }
  }
}
