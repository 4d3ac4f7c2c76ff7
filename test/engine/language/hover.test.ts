import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { hoverAt } from '../../../engine/language/hover';
import { definitionAt } from '../../../engine/language/mentions';
import { entriesOf } from '../../../engine/language/nodes';
import { symbolsOf } from '../../../engine/language/symbols';
import { treeOf } from '../../../engine/language/tree';
import { inLeviathan, marked, PACK } from './support';

const words = (markdown) => markdown.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

test.each([
  [
    'play: ¦whale-call',
    /Whale Call.*deck: bonus.*Pay 1 song.*Effect:.*text agrees.*From leviathan-wake.pack.yaml/s,
    'cards/whale-call',
  ],
  ['303: ¦pulsar', /Pulsar.*kind: hazard/s, 'tiles/pulsar'],
  ['{ ¦whale.at: 310 }', /fact, place or none.*The Leviathan/s, 'tokens/whale'],
  ['flick: { to: ¦405 }', /place, in ring 4.*Small Asteroids/s, 'tiles/small-asteroids'],
  ['use: ¦tilt', /Ensign Tilt/, 'pilots/tilt'],
  ['you.¦song', /A counter that each player has.*per: player/s],
  ['covers: [¦SB-RULING-10]', /\*\*SB-RULING-10\*\* \w+/],
  ['rule: ¦recon-distance', /setting, here `\d`.*\*\*SB-/s],
  ['{ ¦gain-fuel: 20', /`gain-fuel` · \w+.*It takes `amount`, `who`/s],
  ['[¦cancel,', /`cancel` · \w+/],
  ['- ¦end-turn', /`end-turn` · \w+/],
  ['before: ¦damage', /moment.*`event.amount`/s],
  ['to: ¦there', /`there` · place/],
  ['fact: event.¦amount', /number.*`damage` event/s],
  ['¦variant: coop', /Which game is played.*`semi-coop`/s],
])('the hover at %j', (text, wanted, picture) => {
  const { library, position } = inLeviathan(text);
  const hover = hoverAt(library, position);
  expect(words(hover.markdown)).toMatch(wanted);
  expect(hover.picture?.replace(/^[^/]*\//, '')).toBe(picture);
});

test('a bundled tile has its rule, and its picture even from a broken file', () => {
  const { library, position } = marked({ '/a.scenario.yaml': `${PACK}galaxy: { tiles: { 301: ¦comet\nmode:` });
  expect(hoverAt(library, position)).toMatchObject({
    markdown: expect.stringMatching(/\*\*SB-[A-Z]+-\d+\*\* /),
    picture: expect.stringContaining('tiles/comet'),
  });
});

test("a stranger's words make no link, image or HTML", () => {
  const nasty = JSON.stringify('[a](command:x) ![b](x.png) <img src=x> `c` www.example.com\n# d');
  const text = `${PACK}cards: { ¦a: { deck: bonus, name: ${nasty}, text: ${nasty}, effect: [{ say: ${nasty} }] } }`;
  const { library, position } = marked({ '/a.pack.yaml': text });
  const { markdown } = hoverAt(library, position);
  expect(markdown).not.toMatch(/[[<]|www\.|^#/m);
  expect(words(markdown)).toContain('[a](command:x) ![b](x.png) <img src=x>');
});

test.each([
  ['play: ¦breach', 'leviathan-wake.pack.yaml', 'breach:'],
  ['decks.¦relics:', 'leviathan-wake.pack.yaml', 'relics: {'],
  ['use: ¦scavenge', 'leviathan-wake.pack.yaml', 'scavenge'],
  ['at: ¦reef', 'leviathan-wake.pack.yaml', 'reef, where'],
  ['reason: ¦escorted', 'last-migration.scenario.yaml', 'escorted:'],
  ['¦crystals: null', 'base.pack.yaml', 'crystals:'],
  ['rule: ¦friction', 'base.pack.yaml', 'friction: 0.25'],
  ['packs: [./levi¦athan', 'leviathan-wake.pack.yaml', '# Leviathan Wake'],
  ['scenario: ¦./last', 'last-migration.scenario.yaml', '# A scenario'],
])('%j is defined in %s', (text, file, there) => {
  const { library, position } = inLeviathan(text);
  const { to } = definitionAt(library.files, position);
  expect([to.file.split('/').at(-1), library.files(to.file).substr(to.start, there.length)]).toEqual([file, there]);
});

test('the outline lists entries by id and playtests by name, also round a broken line', () => {
  const brief = ({ name, detail, children }) => [`${name} ${detail}`.trim(), ...children.map(brief)];
  const pack = `${PACK}cards:\n  a:\n    name: Ace\n    effect: [{ draw: {\n  b: null\n`;
  expect(symbolsOf('/a.pack.yaml', pack).map(brief)).toEqual([
    ['game space-borne'],
    ['cards', ['a Ace'], ['b removed']],
  ]);
  const [playtests] = symbolsOf('/a.playtest.yaml', 'playtests:\n- name: One\n  steps: []\n- steps: []\n');
  expect(playtests.children.map(({ name, span }) => [name, span.line, span.endLine])).toEqual([
    ['One', 2, 3],
    ['2', 4, 4],
  ]);
});

test('read block by block, every bundled file gives what the library reads at once', () => {
  const data = (node) => {
    if (node.type === 'word') return node.value;
    if (node.type === 'list') return node.items.map(data);
    return Object.fromEntries(entriesOf(node).map(({ key, value }) => [key.text, data(value)]));
  };
  const names = readdirSync('scenarios', { recursive: true }).filter((name) => name.endsWith('.yaml'));
  const odd = [
    '%YAML 1.2\n---\na:\n- b\n- c: [1,\n    2\n  ]\nd:\n  Some words\n  more\ne: |\n  f: g\n  # h\n...\n',
    '{"a":\n{"b": 1}}',
  ];
  for (const text of [...names.map((name) => readFileSync(`scenarios/${name}`, 'utf8')), ...odd]) {
    expect(data(treeOf('/a.pack.yaml', text).root)).toEqual(parse(text, { merge: true, maxAliasCount: 10_000 }));
  }
});
