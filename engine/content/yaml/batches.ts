// The parser's tokens take several times the memory of the nodes made from them. So the entries of a long
// table, such as `cards`, are composed a batch at a time, and their tokens die young.
import { Composer, type CST, type Document, isMap, type Pair } from 'yaml';

const BATCH = 32;

/** The entries taken out of each table, by the offset at which that table starts. */
export type Batches = Map<number, Pair[]>;

/** Duplicate keys and `<<` are ours to handle: the library's check is quadratic and misses 1 and "1". */
export function composed(tokens: CST.Token[], end: number): Iterable<Document.Parsed> {
  const composer = new Composer({ uniqueKeys: false, merge: false, schema: 'core' });
  // Only the first mistake is ever shown, and the library would make an `Error` of each. So it hears of one of a kind.
  const report = Reflect.get(composer, 'onError');
  const heard = new Set<string>();
  Reflect.set(composer, 'onError', (source: unknown, code: string, message: string, isWarning?: boolean): void => {
    const kind = `${code} ${isWarning}`;
    if (!heard.has(kind)) report(source, code, message, isWarning);
    heard.add(kind);
  });
  const stray = tokens.find(({ type }) => type === 'error');
  return composer.compose(
    tokens.filter((token) => token.type !== 'error' || token === stray),
    true,
    end,
  );
}

/**
 * Takes finished entries out of the table that the parser is in. The first stays, since the table starts with it, and
 * so does a sound one after the gap. Entries with a mistake stay too, to be reported as if nothing had been taken.
 * Says how many were taken.
 */
export function takeBatch([, top, table]: CST.Token[], batches: Batches): number {
  if (top?.type !== 'block-map' || table?.type !== 'block-map' || table.items.length !== BATCH) return 0;
  const finished = table.items.slice(0, -2);
  const start = finished[0]?.key?.offset;
  if (start !== table.offset) return 0;
  const [batch] = composed(
    [{ type: 'document', offset: start, start: [], value: { ...table, items: finished } }],
    start,
  );
  const entries = isMap(batch?.contents) ? batch.contents.items : [];
  if (entries.length !== finished.length || batch?.errors.length || batch?.warnings.length) return 0;
  table.items.splice(1, entries.length - 2);
  const taken = batches.get(start) ?? [];
  taken.push(...entries.slice(1, -1));
  batches.set(start, taken);
  return entries.length - 2;
}

export function putBack({ contents }: Document.Parsed, batches: Batches): void {
  for (const { value } of isMap(contents) ? contents.items : []) {
    const taken = isMap(value) && batches.get(value.range[0]);
    if (taken) value.items = [...value.items.slice(0, 1), ...(taken as typeof value.items), ...value.items.slice(1)];
  }
}
