// Fixes for a key that is written twice. Both values stay in the file, if only as a comment.
import { isCollection, isMap, isNode, type Node, type Pair, type YAMLMap } from 'yaml';
import { quoted } from '../../core/words';
import { spliceBetween } from '../editing/edits';
import { endOf, lineEnd, lineStart, startOf, textAt } from '../editing/splicing/layout';
import { type Edit, type Mend, replacedBy } from '../fixes';
import { commentedOut, indentAt, lineBreakOf } from '../lines';
import { keysOf, keyText } from '../origins';

function extentOf(text: string, { key, value }: Pair): [number, number] {
  return [startOf(key as Node), endOf(text, (isNode(value) ? value : key) as Node)];
}

/** Between brackets a comment would swallow the rest of the line, so it goes on a line above. */
function withoutPair(text: string, map: YAMLMap, pair: Pair): string {
  const [start, end] = extentOf(text, pair);
  const written = text.slice(start, end);
  if (!map.flow) return text.slice(0, start) + commentedOut(written) + text.slice(end);
  const line = lineStart(text, start);
  const comma = textAt(text, end, /\s*, */y);
  const before = comma ? text.slice(line, start) : text.slice(line, start).replace(/, *$/, '');
  const comment = indentAt(text, start) + commentedOut(written) + lineBreakOf(text);
  return text.slice(0, line) + comment + before + text.slice(end + comma.length);
}

/** Two blocks under one key, such as two `cards`, become one. */
function joined(text: string, first: Pair, second: Pair): string | undefined {
  const [a, b] = [first.value, second.value];
  if (!isCollection(a) || !isCollection(b) || a.flow || b.flow || isMap(a) !== isMap(b) || b.anchor) return undefined;
  if (keysOf(b).some((key) => keysOf(a).includes(key))) return undefined;
  const [start, end] = extentOf(text, second);
  const [from, to] = [indentAt(text, startOf(b)), indentAt(text, startOf(a))];
  const comment = /#.*/.exec(text.slice(start, lineEnd(text, start)))?.[0];
  const entries = text.slice(lineEnd(text, start), lineEnd(text, end)).replaceAll(`\n${from}`, `\n${to}`);
  const gap = lineEnd(text, extentOf(text, first)[1]);
  const between = text.slice(gap, lineStart(text, start)).replace(/\r?\n$/, '');
  const moved = (comment ? lineBreakOf(text) + to + comment : '') + entries;
  return text.slice(0, gap) + moved + between + text.slice(lineEnd(text, end));
}

export function mendDuplicate(map: YAMLMap, second: Pair): Mend {
  return (text, span) => {
    const key = keyText(second.key);
    const first = map.items.find((pair) => keyText(pair.key) === key) ?? second;
    const edit = (title: string, edited: string | undefined): Edit[] =>
      edited === undefined ? [] : [{ title, splice: spliceBetween(text, edited) }];
    const join = edit(`Join the two ${quoted(key)} blocks`, joined(text, first, second));
    let copy = 2;
    while (keysOf(map).includes(`${key}-${copy}`)) copy++;
    // An entry copied to start another is the usual way to write an id twice.
    const isEntry = map.items.every(({ value }) => isMap(value)) && join.length === 0;
    return [
      ...join,
      ...(isEntry ? replacedBy(`${key}-${copy}`)(text, span) : []),
      ...edit('Keep this one, and comment out the first', withoutPair(text, map, first)),
      ...edit('Keep the first, and comment out this one', withoutPair(text, map, second)),
    ];
  };
}
