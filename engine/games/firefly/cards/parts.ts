// The parts of a card or a story that can have a text, an effect or a test of their own.
import type { Key } from '../../../content/origins';
import { isMapping, type Json, type Mapping } from '../../../core/data';
import type { Part } from '../../../effects/vocabulary';

/** Content with errors may hold anything, so nothing here trusts a type. */
function childrenOf({ options, test, steps, goals, won, lost, opportunity }: Mapping): [Key[], Json | undefined][] {
  const listed = (path: Key[], list: Json | undefined): [Key[], Json][] =>
    Array.isArray(list) ? list.map((item, index) => [[...path, index], item]) : [];
  return [
    ...Object.entries(isMapping(options) ? options : {}).map(([id, option]): [Key[], Json] => [
      ['options', id],
      option,
    ]),
    ...listed(['test', 'results'], isMapping(test) ? test.results : undefined),
    ...listed(['steps'], steps),
    ...listed(['goals'], goals),
    [['won'], won],
    [['lost'], lost],
    [['opportunity'], opportunity],
  ];
}

export function partsOf(piece: object): Part[] {
  return childrenOf(piece as Mapping).flatMap(([path, part]) =>
    isMapping(part)
      ? [{ path, part }, ...partsOf(part).map((inner) => ({ ...inner, path: [...path, ...inner.path] }))]
      : [],
  );
}
