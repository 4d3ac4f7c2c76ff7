// Seeded damage to bytes, to text and to data.
import { isMapping } from '../../engine/core/data';
import { anyOf } from '../../engine/core/random';

export const below = (count, random) => Math.floor(random() * count);

/** Once for most inputs, since each further change makes a refusal likelier. */
function timesOver(start, changes, random, ...more) {
  let value = start;
  for (let left = anyOf([1, 1, 1, 1, 2, 2, 3, 6], random); left > 0; left--) {
    value = anyOf(changes, random)(value, random, ...more);
  }
  return value;
}

const withBytes = (bytes, at, removed, added) =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + removed)]);
const somewhere = (change) => (whole, random) => change(whole, below(whole.length, random), random);

const BYTE_CHANGES = [
  (bytes, at, random) => withBytes(bytes, at, 1, [bytes[at] ^ (1 << below(8, random))]),
  (bytes, at, random) => withBytes(bytes, at, 1, [below(256, random)]),
  (bytes, at, random) => withBytes(bytes, at, 0, [below(256, random)]),
  (bytes, at, random) => withBytes(bytes, at, 4, Array(4).fill(anyOf([0, 0x7f, 0xff], random))),
  (bytes, at, random) => withBytes(bytes, at, 1 + below(40, random), []),
  (bytes, at, random) => withBytes(bytes, below(bytes.length, random), 0, bytes.subarray(at, at + 60)),
  (bytes, at) => bytes.subarray(0, at),
].map(somewhere);

export function mutatedBytes(bytes, random) {
  return timesOver(Buffer.from(bytes), BYTE_CHANGES, random);
}

const NUMBERS = [0, 1, 2, 3, 7, 12, 13, 99, 100, 999, 1e4, 5e4, 1e6, 2 ** 32, 1e21, 1e308, -1, -7, -1e6, 0.5, 1e-9];
const WORDS = [
  ...['', ' ', '__proto__', 'constructor', 'toString', 'length', 'size', 'none', 'you', 'chosen', 'x-ray', '0', '1e9'],
  ...['.', '..', '../..', '/', 'a.b.c', 'orrery:', '$&', '(', '[*', '\\', '<b>&', 'é', '😀', '\u202e', '\0', 'a\nb'],
  ...['a'.repeat(3000), 'repair 1 and '.repeat(200)],
];
const ODD_VALUES = [null, null, true, false, [], {}, [[]], [null], [{}], { toString: 1 }, { amount: -1 }, { fact: '' }];
const MARKS = [
  ...'\t\n\r "\'`:,;|-#&*!%@?=<>[]{}\\\0\u00a0\u2028\ufeff\ud800',
  ...['\n---\n', ': ', '- ', '&a ', '*a', '<<: *a', '&a [*a]', '!!binary ', '!!set ', '? ', '|\n', '>-\n', '~'],
  ...['.inf', '.nan', '0x1F', '2030-01-01', '""', '```', '> ', '#N/A', '=1+1', 'sep=;\n', '&#0;', '<![CDATA[', '<!--'],
];

function atMatch(pattern, replacement) {
  return (text, random) => {
    const all = [...text.matchAll(pattern)];
    const match = anyOf(all, random);
    if (!match) return text;
    const put = replacement(match[0], random, anyOf(all, random)[0]);
    return text.slice(0, match.index) + put + text.slice(match.index + match[0].length);
  };
}

const [WORD, LINE] = [/[\w-]+/g, /.+\n?/g];
const TEXT_CHANGES = [
  somewhere((text, at, random) => text.slice(0, at) + anyOf(MARKS, random) + text.slice(at + below(2, random))),
  somewhere((text, at, random) => text.slice(0, at) + text.slice(at + 1 + below(8, random))),
  somewhere((text, at) => text.slice(0, at)),
  atMatch(/\d+/g, (_, random) => anyOf(NUMBERS, random)),
  atMatch(/\d+/g, (_, random) => anyOf(NUMBERS, random)),
  atMatch(WORD, (_, random) => anyOf(anyOf([WORDS, MARKS], random), random)),
  atMatch(WORD, (_word, _random, other) => other),
  atMatch(WORD, (word) => word.toUpperCase()),
  atMatch(LINE, () => ''),
  atMatch(LINE, (line, _, other) => line + other),
  atMatch(LINE, (line, random) => anyOf([` ${line}`, `  ${line}`, line.trimStart()], random)),
];

export function mutatedText(text, random) {
  return timesOver(text, TEXT_CHANGES, random);
}

const XML_CHANGES = [
  mutatedText,
  atMatch(/(?<==")[^"]*(?=")/g, (_, random, other) => anyOf([other, anyOf(NUMBERS, random), 'XFD1048576'], random)),
  atMatch(/(?<=>)[^<]+/g, (_, random) => anyOf(anyOf([NUMBERS, WORDS], random), random)),
  atMatch(/(?<=>)[^<]+/g, (_text, _random, other) => other),
  atMatch(/ [\w:]+="[^"]*"/g, (_, random, other) => anyOf(['', other], random)),
  atMatch(/<(c|si|row|xf|sheet)\b[^>]*(\/>|>.*?<\/\1>)/g, (node, random, other) => anyOf(['', node + other], random)),
];

export function mutatedXml(xml, random) {
  return timesOver(xml, XML_CHANGES, random);
}

/** Each value inside some data: what holds it, its key there, and the name of the nearest key above. */
export function slotsIn(parent, name = '', found = []) {
  if (typeof parent !== 'object' || parent === null) return found;
  for (const [key, value] of Object.entries(parent)) {
    const slot = { parent, key, value, name: Array.isArray(parent) ? `${name}[]` : key, above: name };
    found.push(slot);
    slotsIn(value, slot.name, found);
  }
  return found;
}

/** Plain assignment would take `__proto__` for the prototype. */
function put(parent, key, value) {
  const copy = JSON.parse(JSON.stringify(value));
  Object.defineProperty(parent, key, { value: copy, enumerable: true, writable: true, configurable: true });
}

function add({ parent, key }, name, value) {
  if (Array.isArray(parent)) parent.splice(Number(key), 0, JSON.parse(JSON.stringify(value)));
  else put(parent, name, value);
}

function drop({ parent, key }) {
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
}

const swap = (other) => (slot, random, donors) => put(slot.parent, slot.key, other(slot, random, donors));
const alike = (field, slot, random, donors) =>
  anyOf(
    donors.filter((each) => each[field] === slot[field]),
    random,
  ) ?? slot;
const sameType = ({ value }, random, donors) => {
  if (typeof value === 'number') return anyOf(NUMBERS, random);
  if (typeof value === 'boolean') return !value;
  if (Array.isArray(value)) return anyOf([[], value.toReversed(), Array(20).fill(value).flat()], random);
  if (isMapping(value)) return Object.fromEntries(Object.entries(value).filter(() => random() < 0.5));
  return anyOf([anyOf(WORDS, random), mutatedText(String(value), random), anyOf(donors, random).key], random);
};
const sameKey = (...where) => alike('name', ...where).value;
const graft = (slot, random, donors) => {
  const { key, value } = alike('above', slot, random, donors);
  add(slot, key, value);
};

const DATA_CHANGES = [
  ...[sameType, sameType, sameType, sameKey, sameKey, sameKey].map(swap),
  swap((_, random) => anyOf(anyOf([ODD_VALUES, ODD_VALUES, NUMBERS, WORDS], random), random)),
  swap((_, random, donors) => anyOf(donors, random).value),
  swap(({ key, value }, random) => anyOf([null, [value], { [key]: value }], random)),
  graft,
  graft,
  drop,
  drop,
  (slot, random) => add(slot, anyOf([`${slot.key}-2`, anyOf(WORDS, random)], random), slot.value),
  (slot, random, donors) => {
    drop(slot);
    add(slot, anyOf([anyOf(WORDS, random), alike('above', slot, random, donors).key], random), slot.value);
  },
  (slot, random, _, slots) => {
    drop(slot);
    add(anyOf(slots, random), slot.key, slot.value);
  },
].map((change) => (data, random, donors) => {
  const slots = slotsIn(data);
  if (slots.length > 0) change(anyOf(slots, random), random, donors, slots);
  return data;
});

/** `donors` are slots of sound files. A value that stood under the same key there often passes the gate here. */
export function mutatedData(data, random, donors = slotsIn(data)) {
  return timesOver(JSON.parse(JSON.stringify(data)), DATA_CHANGES, random, donors);
}
