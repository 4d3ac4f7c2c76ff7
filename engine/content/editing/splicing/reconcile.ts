// Walks the text's nodes beside the old data and the new, and touches only what differs.
import { isAlias, isCollection, isMap, isScalar, isSeq, type Node } from 'yaml';
import { isMapping, type Json, type Mapping, own, same } from '../../../core/data';
import { quoted } from '../../../core/words';
import { type Key, keyText as keyOf } from '../../origins';
import { EditError, type Splice } from '../edits';
import { insertion, removal, type Shape } from './entries';
import { columnOf, commentLines, type Entry, endOf, entriesOf, lineEnd, startOf, textAt } from './layout';
import { blockTextLines, flowText, keyText, type Style, valueLines } from './style';

/** Where a value is written. `head` is where its key or dash stands, and `lead` is just past its colon or dash. */
interface Slot {
  node?: Node;
  path: Key[];
  head: number;
  lead: number;
  inFlow: boolean;
}

export function reconcile(style: Style, slot: Slot, old: Json | undefined, now: Json): Splice[] {
  const { node, path } = slot;
  if (same(old, now)) return [];
  if (node?.anchor && style.shared.has(node.anchor)) {
    throw new EditError(
      `${quoted(path.join('.'))} has the anchor \`&${node.anchor}\`, so its other users would change too. Make this change in the text.`,
    );
  }
  if (isCollection(node) && node.items.length > 0) {
    const shape = { node, path, entries: entriesOf(style.text, node) };
    const splices =
      (isMap(node) && isMapping(old) && isMapping(now) && inMapping(style, shape, old, now)) ||
      (isSeq(node) && Array.isArray(old) && Array.isArray(now) && now.length > 0 && inList(style, shape, old, now));
    if (splices) return splices;
  }
  if (isAlias(node) && isMapping(old) && isMapping(now) && Object.keys(old).every((key) => Object.hasOwn(now, key))) {
    const local = Object.entries(now).filter(([key, value]) => !same(own(old, key), value));
    const pairs = [`<<: *${node.source}`, ...local.map(([key, value]) => `${keyText(key)}: ${flowText(style, value)}`)];
    const text = `{${style.padding}${pairs.join(', ')}${style.padding}}`;
    return [{ start: startOf(node), end: endOf(style.text, node), text }];
  }
  return [replacement(style, slot, now)];
}

function slotOf({ node, path }: Shape, { value, lead, start }: Entry, key: Key): Slot {
  return { node: value, path: [...path, key], head: start, lead, inFlow: node.flow === true };
}

/** Undefined if nothing would be left of the mapping as it is written. */
function inMapping(style: Style, shape: Shape, old: Mapping, now: Mapping): Splice[] | undefined {
  const { entries, node } = shape;
  const written = new Set(entries.map(({ key }) => keyOf(key)));
  const merged = Object.keys(old).find((key) => !written.has(key) && !Object.hasOwn(now, key));
  if (merged !== undefined) {
    throw new EditError(`${quoted(merged)} comes from a \`<<\` merge, so it cannot be removed here. Edit the text.`);
  }
  const added = Object.entries(now).filter(([key, value]) => !written.has(key) && !same(own(old, key), value));
  const splices: Splice[] = [];
  const gone = entries.map((entry) => {
    const key = keyOf(entry.key) ?? '';
    const value = own(now, key);
    if (value !== undefined) splices.push(...reconcile(style, slotOf(shape, entry, key), old[key], value));
    if (value !== undefined || key === '<<') return false;
    // An entry that only gets another key keeps its line, and its comment. Equal numbers are mere chance.
    const heir = added.findIndex(([, each]) => !/number|boolean/.test(typeof each) && same(each, old[key]));
    if (heir < 0 || !entry.key) return true;
    const text = keyText(added.splice(heir, 1)[0]?.[0] ?? '', entry.key);
    splices.push({ start: startOf(entry.key), end: endOf(style.text, entry.key), text });
    return false;
  });
  const kept = gone.lastIndexOf(false);
  if (kept < 0 && (added.length === 0 || node.flow || typeof shape.path.at(-1) === 'number')) return undefined;
  for (let first = gone.indexOf(true); first >= 0; ) {
    const next = [...gone, false].indexOf(false, first);
    splices.push(removal(style, shape, first, next - 1));
    first = gone.indexOf(true, next);
  }
  return [...splices, ...insertion(style, shape, kept < 0 ? entries.length - 1 : kept, added)];
}

function inList(style: Style, shape: Shape, old: Json[], now: Json[]): Splice[] {
  const most = Math.min(old.length, now.length);
  let head = 0;
  while (head < most && same(old[head], now[head])) head++;
  let tail = 0;
  while (tail < most - head && same(old.at(-1 - tail), now.at(-1 - tail))) tail++;
  const paired = most - tail;
  const added = now.slice(paired, now.length - tail).map((value, at): [Key, Json] => [paired + at, value]);
  return [
    ...shape.entries
      .slice(0, paired)
      .flatMap((entry, at) => reconcile(style, slotOf(shape, entry, at), old[at], now[at] ?? null)),
    ...(old.length > now.length ? [removal(style, shape, paired, old.length - tail - 1)] : []),
    ...insertion(style, shape, paired - 1, added),
  ];
}

function replacement(style: Style, { node, path, head, lead, inFlow }: Slot, value: Json): Splice {
  const { text, eol } = style;
  const column = columnOf(text, head);
  const end = Math.max(lead, node ? endOf(text, node) : 0);
  const start = node && startOf(node) < end ? startOf(node) : undefined;
  const blockText = isScalar(node) && node.type?.startsWith('BLOCK') ? node : undefined;
  const wasBlock = blockText !== undefined || (isCollection(node) && !node.flow);
  const staysFlow = inFlow || (isCollection(node) && node.flow && node.items.length > 0);
  const [first = '', ...rest] = staysFlow
    ? [` ${flowText(style, value, node)}`]
    : blockText && typeof value === 'string'
      ? blockTextLines(style, value, blockText, column)
      : valueLines(style, value, path, column, isScalar(node) ? node : undefined);
  const comments = node ? commentLines(text, lead, end, node) : '';
  if (!wasBlock && rest.length === 0 && (inFlow || !comments)) {
    // Between brackets the line goes on, and must not become part of a comment.
    const kept = node && start ? commentLines(text, start, end, node) : '';
    return {
      start: start ?? lead,
      end,
      text: (start ? first.slice(1) : first) + (kept && kept + eol + ' '.repeat(column + 1)),
    };
  }
  const comment = wasBlock
    ? textAt(text, lead + textAt(text, lead, /[ \t]+[|>]\S*/y).length, /[ \t]+#[^\r\n]*/y)
    : text.slice(end, lineEnd(text, end));
  const lines = rest.map((line) => eol + (line && ' '.repeat(column) + line)).join('');
  return { start: lead, end: lineEnd(text, end), text: first + comment + lines + comments };
}
