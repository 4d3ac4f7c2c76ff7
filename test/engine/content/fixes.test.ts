import { describe, expect, test } from 'vitest';
import { runPlaytests } from '../../../engine/content/playtests';
import { parse } from '../../../engine/content/yaml/parse';
import { readFromDisk } from '../../../node/disk';
import { filesOf, PLAIN, problemsIn } from '../../support/files';
import { fixesOf } from '../../support/fixes';

const file = (text) => `game: space-borne\n${text}\n`;
const card = (text) => `cards:\n  trial:\n    deck: bonus\n    ${text}`;
const effect = (text) => card(`effect: [${text}]`);
const crlf = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

/** `«a|b»` is `a` in the broken file and `b` in the mended one. */
function expectFix(marked, path) {
  const [broken, mended] = ['$1', '$2'].map((side) => marked.replace(/«([^|]*)\|([^»]*)»/g, side));
  expect(fixesOf(broken, path)[0]).toMatchObject({ text: mended, left: [] });
  expect(fixesOf(crlf(broken), path)[0]).toMatchObject({ text: crlf(mended), left: [] });
}

describe('the first fix mends the file, with either line ending', () => {
  test.each([
    '«plyers|players»: 2 # a pair',
    'mode: "«roookie|rookie»"',
    'galaxy: { tiles: { 301: «commet|comet» } }',
    'tiles: { «commet|comet»: null }',
    'tiles: { «commet|comet»: { count: 2 } }',
    'rules: { «hand-limt|hand-limit»: 8 }',
    'given: { red.«sheilds|shields»: 1 }',
    'given: { «rde|red».shields: 1 }',
    'given: { pirates.«commet|comet»: 1 }',
    'given: { pirates: { «commet|comet»: 1 } }',
    'given: { red.hand: [red, «blu|blue»] }',
    'cards: { «Big Gun|big-gun»: { deck: bonus } }',
    'x-a: &start { round: 2 }\ngiven: *«strat|start»',
    card('«copies|count»: 2'),
    card('«Title|name»: Trial'),
    effect('{ «repiar|repair»: 2 }'),
    effect('«refule|refuel»'),
    effect('«repair 1|repair: 1»'),
    effect('{ draw: { deck: «bonsu|bonus» } }'),
    effect('{ if: { fact: «shields|you.shields», is: 0 }, then: [refuel] }'),
    effect('{ if: { fact: you.«sheilds|shields», is: 0 }, then: [refuel] }'),
    effect('{ if: { fact: you.hand, is: [red, «blu|blue»] }, then: [refuel] }'),
    effect('{ if: { fact: round, is: { «fcat|fact»: stage } }, then: [refuel] }'),
    effect('{ pick: { player: other, as: ally } }, { add: { «aly|ally».shields: 1 } }'),
    effect('{ pick: { tile: {}, as: there } }, { repair: { amount: { fact: pirates.«ther|there» } } }'),
    effect('{ repair: { amount: { fact: you.hand«|.size» } } }'),
    effect('{ modify: { rule: refuel-at, to: [planet, «mon|moon»] } }'),
    effect('{ modify: { rule: fuel, by: 1, until: «end-of-turn|turn-end» } }'),
    card('cost: { «sheilds|shields»: 1 }'),
    `counters: { ore: {} }\n${effect('{ add: { «you.|»ore: 1 } }')}`,
    `counters: { ore: { per: player } }\n${effect('{ add: { «|you.»ore: 1 } }')}`,
    'abilities: [{ before: damage, effect: [{ add: { event.«amont|amount»: 1 } }] }]',
    'abilities: [{ when: land, effect: [{ add: { event.«plyer|player».shields: 1 } }] }]',
    card('effect: «{ repair: 2 }|[{ repair: 2 }]»'),
    card('effect:\n      «|- »if: { at: moon }\n      «|  »then: [refuel]'),
    'tiles: { comet: { zones: { core: { «|solid: true, »bounce: 1 } } } }',
  ])('a near miss: %s', (text) => expectFix(file(text)));

  test.each([
    card('text: «|"»Choose one: repair or reload«|"» # draft'),
    card('text: «|"»Choose one:«|"»'),
    card(`text: «|'»Say "go": it«'|''»s time«|'»`),
    card('text: «|"»Choose one: repair\n      or reload.«|"»\n    count: 2'),
    card('text: «|"»Take a breath, and\n      then choose: repair.«|"»'),
    'cards: { trial: { text: «|"»Choose one: this, or that«|"», deck: bonus } }',
    'cards: { trial: { deck: bonus, text: «|"»Duck, then run«|"» } }',
    'cards:\n  trial: { deck: bonus, text: «|"»Take card #1 now«|"» }',
    card('text: «|"»Take card #1 now«|"» # draft'),
    card('text: «|"»Shout #!? at them«|"»'),
    card('text: «|"»Draw the # of pirates here«|"»'),
    card('text: «|"»Take card # 1 now.«|"»'),
    card('name: «|"»Sector #7«|"»'),
    card('name: «|"»#1 Fan«|"»'),
    card(`text: «|'»"Boom" he said«|'»`),
    card(`text: «|'»"Take the # of pirates" he said«|'» # draft`),
    card('text: «|"»Choose one: repair.\n\n      Or reload.«|"»\n\n    count: 2'),
    card('text: &choice «|"»Choose one: repair«|"»\n    flavor: *choice'),
    'cards:\n  trial: { deck: bonus,\n    text: «|"»Choose one: repair«|"», count: 2 }',
    card('text: «|"»[Reaction] Duck.«|"»'),
    card('text: «|"»[Reaction]«|"»'),
    card('text: «|"»*Boom*«|"»'),
    card('text: «|"»@home you rest«|"»'),
    card('effect:\n      - say: «|"»Look: a comet«|"»\n      - refuel'),
  ])('text that needs quotes: %s', (text) => expectFix(file(text)));

  test.each([
    'cards:\n«\t|  »trial:\n«\t\t|    »deck: bonus\n«\t\t|    »name: "A\tB"',
    'cards:\n  trial:\n    deck: bonus\n«\t|    »count: 2',
    'cards:\n  a:\n    deck: bonus\n«\t|  »b:\n    deck: bonus',
    'seed:«\u00a0| »2\nrules:\n«\u00a0\u00a0|  »fuel: 5',
    '«|# »seed: 2\nseed: 3',
    '«|# 401: comet\n»galaxy: { tiles: { «401: comet, |»401: red-planet } }',
    'cards:\n  a: { deck: bonus }\n  «a|a-2»: { deck: events }',
    'cards:\n  a: { deck: bonus } # one«|\n  # more\n  b:\n    deck: bonus»\nseed: 2«\ncards: # more\n    b:\n      deck: bonus|»',
    'seed: 2\n«---\ngame: space-borne\n|»mode: pro',
    'seed: 2\n«...\n--- |»# more\nmode: pro',
  ])('the layout: %s', (text) => expectFix(file(text)));

  test.each([
    'game: «spaceborn|space-borne»',
    '{\n  «|game: space-borne, »"seed": 2\n}',
    '«|game: space-borne\n»name: One, two,\n  three',
    '# Mine\n«|game: space-borne\n»seed: 2',
    '«```yaml\n|»game: space-borne\n«```\n|»',
  ])('the top of the file: %s', (text) => expectFix(text));

  test.each(['«end-trun|end-turn»', 'refuse: «attack 2|{ attack: 2 }»', 'expect: { red.«fule|fuel»: 1 }'])(
    'a step of a playtest: %s',
    (step) => expectFix(`scenario: ${PLAIN}\nplaytests:\n  - steps:\n      - ${step}\n`, '/a.playtest.yaml'),
  );
});

test.each([
  'seed: 21\nseed: 34',
  'rules: { fuel: 21, reserve: 5, fuel: 34 }',
  'rules:\n  fuel: 21\nrules:\n  fuel: 34',
  'players:\n  - color: red\n    name: A21\n    name: A34\n  - color: blue',
  'seed: 21\n---\nname: A34',
  'name: Duel 21 #34',
])('every fix keeps both values in the file: %s', (text) => {
  const fixes = fixesOf(file(text));
  expect(fixes.length).toBeGreaterThan(1);
  for (const fix of fixes) expect(fix).toMatchObject({ text: expect.stringMatching(/21.*34|34.*21/s), left: [] });
});

test.each([2, 4, 8])('a whole pack saved with tabs %i wide is mended to the same data', (width) => {
  const clean = readFromDisk('orrery:leviathan-wake/leviathan-wake.pack.yaml');
  const tabbed = clean.replace(/^ +/gm, (lead) => lead.replaceAll(' '.repeat(width), '\t'));
  expect(parse('', fixesOf(tabbed, '/a.pack.yaml')[0].text).value).toEqual(parse('', clean).value);
});

test('a key is not renamed to one that is already there', () => {
  expect(fixesOf(file(card('dekc: events')))).toEqual([]);
});

test.each([
  'text: Repair 2 shields. # was 3',
  'text: Repair 2 shields # 3 was too strong',
  'text: Repair 2 shields  #todo',
  'count: 2 #why not',
])('a comment is left alone: %s', (text) => {
  expect(parse('', file(card(text))).problems).toEqual([]);
});

test('quoted numbers, quoted flags and capitals are read as meant wherever a fact or a setting takes them', () => {
  const texts = {
    '/a.playtest.yaml': `
scenario:
  game: space-borne
  mode: Ｒookie
  given: { turn: Red, red.shields: "1", red.bonus: [Trial], pirates: { comet: "2" }, blue.skips-turn: "yes" }
  cards:
    trial:
      deck: bonus
      effect:
        - if: { all: [{ fact: you.shields, is: "1" }, { fact: you.landed, is: "true" }, { fact: mode, is: Rookie }] }
          then: [{ set: { you.weapons: "0" } }, { modify: { rule: shields, to: "9" } }, { repair: 20 }]
        - Roll
        - modify: { rule: Hand Limit, by: { fact: die }, until: Turn-End }
playtests:
  - steps:
      - set: { red.fuel: "12.5" }
      - play: trial
      - expect: { red.shields: 9, red.weapons: "0", red.fuel: 12.5, pirates.comet: 2, blue.skips-turn: true }
      - End Turn
      - expect: { turn: green }
`,
  };
  expect(problemsIn(texts)).toEqual([]);
  expect(runPlaytests(filesOf(texts), '/a.playtest.yaml')).toMatchObject([{ ok: true, message: '' }]);
});
