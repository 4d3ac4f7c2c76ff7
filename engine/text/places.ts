// Where a piece and the words of its text are written, and the edits that change them there.
import { isUsers } from '../cards/overflow';
import type { Assembled } from '../content/assemble';
import { type Change, changed, spliceFor } from '../content/editing/changes';
import { EditError, spliceBetween, spliced } from '../content/editing/edits';
import { keepingComments } from '../content/editing/splicing/comments';
import { BUNDLED, type Files } from '../content/files';
import { type Key, locate, originsOf, spanOf } from '../content/origins';
import type { Fix } from '../content/problem';
import { parse } from '../content/yaml/parse';
import { isMapping, type Json, type Mapping, valueAt } from '../core/data';
import type { Span } from '../core/source';
import type { Subject } from './mends';

/** Quoting, escapes and folding add characters and change spaces, but keep the rest in order. */
export function spanOfWords(piece: object, text: string, start: number, end: number): Span | undefined {
  const whole = locate(piece, 'text');
  const page = originsOf(piece).find((origin) => origin.page.file === whole?.file)?.page;
  if (!whole || !page) return whole;
  const written = page.text.slice(whole.start, whole.end);
  let at = /^([&!]\S*\s+)*([|>].*|["'])?/.exec(written)?.[0].length ?? 0;
  let from = at;
  for (let index = 0; index < end; index++) {
    const char = text.charAt(index);
    if (/\s/.test(char)) continue;
    at = written.indexOf(char, at) + 1;
    if (at === 0 || written.startsWith('*')) return whole;
    if (index <= start) from = at - 1;
  }
  return spanOf(page, whole.start + from, whole.start + at);
}

interface Layer {
  file: string;
  path: Key[];
  entry: Mapping;
}

/** The user's entries for a piece, the one with the last word first. */
function layersOf({ owners, layers, effects }: Assembled, { key, id, piece }: Subject): Layer[] {
  const nodes = originsOf(piece).map(({ node }) => node);
  const overlays = effects.definition.overlays.flatMap(({ packKey, values }) =>
    values.map((value) => [packKey, value]),
  );
  const found = [...owners, ...layers].flatMap(({ file, root, path: at = [] }) =>
    [[], ...overlays].flatMap((within): Layer[] => {
      const path = [...within, key, id];
      const entry = valueAt(root, path);
      const counts = isMapping(entry) && nodes.some((node) => node === originsOf(entry)[0]?.node);
      return counts && !file.startsWith(BUNDLED) ? [{ file, path: [...at, ...path], entry }] : [];
    }),
  );
  return found.reverse();
}

/** Makes changes to a piece in the user's file. What a lower layer holds is copied up as a patch. */
export function fixFor(assembled: Assembled, subject: Subject, files: Files, title: string, changes: Change[]): Fix[] {
  const { within } = subject;
  if (within) {
    const inside = changes.map(({ path, value }) => ({ path: [...within.path, ...path], value }));
    const whole = { ...subject, piece: within.whole, within: undefined };
    return isUsers(subject.piece) ? fixFor(assembled, whole, files, title, inside) : [];
  }
  const layers = layersOf(assembled, subject);
  const tops = changes.map(({ path: [top = ''] }) => top);
  const layer = layers.find(({ entry }) => tops.some((top) => entry[top] !== undefined)) ?? layers[0];
  const text = layer && files(layer.file);
  if (!layer || typeof text !== 'string') return [];
  const after = changes.reduce<Json | undefined>(changed, subject.piece as Mapping);
  const patched = originsOf(subject.piece).some(({ page }) => page.file !== layer.file);
  const written = changes.flatMap(({ path, value }): Change[] => {
    const [top = ''] = path;
    const emptied = top === 'cost' && JSON.stringify(valueAt(after, [top])) === '{}';
    if (layer.entry[top] !== undefined && !emptied && (value !== undefined || path.length > 1)) {
      return [{ path, value }];
    }
    const whole = emptied ? undefined : valueAt(after, [top]);
    return [{ path: [top], value: whole ?? (patched ? null : undefined) }];
  });
  try {
    const splice = spliceFor(
      text,
      written.map(({ path, value }) => ({ path: [...layer.path, ...path], value })),
    );
    return [{ title, file: layer.file, splice: keepingComments(text, splice) }];
  } catch (thrown) {
    if (thrown instanceof EditError) return [];
    throw thrown;
  }
}

/** Changes only the words that differ, if the text's quoting and folding allow that. */
export function textFix(assembled: Assembled, subject: Subject, files: Files, title: string, text: string): Fix[] {
  const { piece, text: old } = subject;
  return fixFor(assembled, subject, files, title, [{ path: ['text'], value: text }]).map((fix) => {
    const change = spliceBetween(old, text);
    const [from, to] = [
      change.start - (/\S*$/.exec(old.slice(0, change.start))?.[0].length ?? 0),
      change.end + (/^\S*/.exec(old.slice(change.end))?.[0].length ?? 0),
    ];
    const span = old && spanOfWords(piece, old, from, to);
    const source = files(fix.file);
    if (!span || span.file !== fix.file || typeof source !== 'string') return fix;
    const splice = { start: span.start, end: span.end, text: text.slice(from, text.length - (old.length - to)) };
    const [small, large] = [splice, fix.splice].map((each) => JSON.stringify(parse('', spliced(source, each)).value));
    return small === large ? { ...fix, splice } : fix;
  });
}
