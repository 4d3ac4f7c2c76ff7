// The library's nodes, made cheaply. Its constructors define hidden keys on each node, which takes as long as reading
// the text does; these inherit them from one that it made.
import { type Node, Pair, Scalar, YAMLMap, YAMLSeq } from 'yaml';

export type Placed<T extends Node> = T & { range: [start: number, end: number, end: number] };

const SCALAR = new Scalar(null);
const PAIR = new Pair(null);
const MAP = new YAMLMap();
const LIST = new YAMLSeq();

export function placed<T extends Node>(node: T, start: number, end: number): Placed<T> {
  node.range = [start, end, end];
  return node as Placed<T>;
}

export function newScalar(value: unknown, source: string, type: Scalar.Type): Scalar {
  const scalar: Scalar = Object.create(SCALAR);
  scalar.value = value;
  scalar.source = source;
  scalar.type = type;
  return scalar;
}

export function newPair(key: Node, value: Node): Pair {
  const pair: Pair = Object.create(PAIR);
  pair.key = key;
  pair.value = value;
  return pair;
}

/** It keeps a copy of `items`, since a list that has grown holds room for many more. */
function newCollection<T extends YAMLMap | YAMLSeq>(model: T, items: unknown[], flow: boolean): T {
  const collection: T = Object.create(model);
  collection.items = items.slice();
  collection.flow = flow;
  return collection;
}

export function newMap(pairs: Pair[], flow: boolean): YAMLMap {
  return newCollection(MAP, pairs, flow);
}

export function newList(items: Node[], flow: boolean): YAMLSeq {
  return newCollection(LIST, items, flow);
}
