// Small splices of a file's text, which leave every other character as it was.

import {
  Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  visit,
  type YAMLMap,
} from 'yaml';
import { isMapping, type Json, listOf } from '../core/data';
import { BUNDLED } from './files';
import { parse } from './parse';

export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** An edit that cannot be made without risk to what the user wrote. */
export class EditError extends Error {}

export function refuseBundled(path: string): void {
  if (path.startsWith(BUNDLED)) {
    throw new EditError('A bundled file cannot be changed. Copy it to a folder of your own first.');
  }
}

export function spliced(text: string, { start, end, text: added }: Splice): string {
  return text.slice(0, start) + added + text.slice(end);
}

/** YAML in the style of the bundled files: whatever `inline` picks stays on one line. */
export function toYaml(value: Json, inline: (path: string[], node: Node) => boolean): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, ancestors) {
      const path = ancestors.flatMap((each) =>
        isSeq(each) ? ['-'] : 'key' in each && isScalar(each.key) ? [String(each.key.value)] : [],
      );
      node.flow = inline(path, node);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function cannotEdit(key: string): EditError {
  return new EditError(
    `Orrery cannot safely edit \`${key}\` in this file. Write it as a plain list, one entry to a \`- \`.`,
  );
}

function listUnder(text: string, key: string): { root: YAMLMap; pair?: Pair<Node, Node> } {
  const { contents, errors } = parseDocument(text, { uniqueKeys: false });
  if (errors.length > 0 || !isMap(contents)) throw new EditError('The file has errors. Fix them first.');
  const pair = contents.items.find((each) => isScalar(each.key) && each.key.value === key) as
    | Pair<Node, Node>
    | undefined;
  const [start, end] = pair?.value?.range ?? [];
  // Between brackets there is no telling which entry a comment belongs to.
  if (isSeq(pair?.value) && pair.value.flow && /\s#/.test(text.slice(start, end))) throw cannotEdit(key);
  return { root: contents, pair };
}

function lineStart(text: string, offset: number): number {
  return text.lastIndexOf('\n', offset - 1) + 1;
}

/** The end of the line on which a node's last character stands, before its line break. */
function lineEnd(text: string, node: Node): number {
  const last =
    isSeq(node) && !node.flow ? node.items.at(-1) : isMap(node) && !node.flow ? node.items.at(-1)?.value : undefined;
  if (isNode(last)) return lineEnd(text, last);
  const end = text.slice(0, node.range?.[1]).trimEnd().length;
  return end + (/.*/.exec(text.slice(end))?.[0].length ?? 0);
}

/** Makes sure that a splice changes the list as intended and nothing else. */
function proven(text: string, splice: Splice, key: string, change: (list: Json[]) => Json[]): Splice {
  const [before, after] = [text, spliced(text, splice)].map((each) => parse('', each).value);
  const same =
    isMapping(before) && JSON.stringify({ ...before, [key]: change(listOf(before[key])) }) === JSON.stringify(after);
  if (!same) throw cannotEdit(key);
  return splice;
}

/** Adds an entry to a list at the top of a file, and the list itself if need be. `yaml` is that entry written out. */
export function appendEntry(text: string, key: string, entry: Json, yaml: string): Splice {
  const { root, pair } = listUnder(text, key);
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const block = (indent: string): string => `${eol}${indent}- ${yaml.trimEnd().split('\n').join(`${eol}${indent}  `)}`;
  const at = (offset: number, added: string): Splice => ({ start: offset, end: offset, text: added });
  const list = pair?.value;
  const [start = 0, end = 0] = list?.range ?? [];
  let splice: Splice;
  if (!list) splice = at(lineEnd(text, root), `${eol}${key}:${block('  ')}`);
  else if (!isSeq(list) || !list.flow) {
    splice = at(
      lineEnd(text, list),
      (yaml.trim().includes('\n') ? eol : '') + block(text.slice(lineStart(text, start), start)),
    );
  } else if (list.items.length === 0) {
    const from = text.slice(0, start).trimEnd().length;
    splice = { start: from, end: lineEnd(text, list), text: text.slice(end, lineEnd(text, list)) + block('  ') };
  } else splice = at((list.items.at(-1) as Node).range?.[1] ?? 0, `, ${toYaml(entry, () => true).trim()}`);
  return proven(text, splice, key, (entries) => [...entries, entry]);
}

/** Takes the last entry off a list at the top of a file. Comments on lines of their own stay. */
export function removeLastEntry(text: string, key: string): Splice {
  const { pair } = listUnder(text, key);
  const list = pair?.value;
  const [last, previous] = isSeq(list) ? (list.items.toReversed() as Node[]) : [];
  if (!pair || !isSeq(list) || !last) throw new EditError(`There is nothing under \`${key}\` to take back.`);
  const [start = 0, end = 0] = last.range ?? [];
  let splice: Splice;
  if (list.flow) {
    splice = previous
      ? { start: previous.range?.[1] ?? 0, end, text: '' }
      : { start: list.range?.[0] ?? 0, end: list.range?.[1] ?? 0, text: '[]' };
  } else {
    const from = text.slice(0, lineStart(text, text.lastIndexOf('-', start - 1))).replace(/\r?\n$/, '').length;
    const colon = text.indexOf(':', pair.key.range?.[1]) + 1;
    const comments = (text.slice(from, lineEnd(text, last)).match(/\r?\n[ \t]*#.*/g) ?? []).join('');
    splice = previous
      ? { start: from, end: lineEnd(text, last), text: comments }
      : { start: colon, end: lineEnd(text, last), text: ` []${text.slice(colon, from)}${comments}` };
  }
  return proven(text, splice, key, (entries) => entries.slice(0, -1));
}
