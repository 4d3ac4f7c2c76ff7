import { expect, test } from 'vitest';
import { checkFile } from '../../../../engine/content/check';
import { spliced } from '../../../../engine/content/editing/edits';
import { filesOf, problemsIn } from '../../../support/files';

const PATH = '/a.scenario.yaml';
const PACKS = ['pirates-and-bounty-hunters', 'crime-and-punishment', 'blue-sun', 'kalidasa'].map(
  (name) => `orrery:firefly/${name}`,
);
const problemsOf = (text, path = PATH) => problemsIn({ [path]: `game: firefly\n${text}\n` });
const card = (keys) => `cards: { odd: { ${keys} } }`;
const job = (keys) => card(`deck: teague, type: job, kinds: [salvage], site: kiln, pay: 100, ${keys}`);
const nav = (keys) => card(`deck: border-nav, ${keys}`);
const story = (keys) => `story: odd\nstories: { odd: { ${keys} } }`;
const HOPELESS = 'test: { skill: tech, results: [{ outcome: warrant }, { from: 6, outcome: botched }] }';
const BOUNTY = `decks: { bounties: { empty: nothing } }\n${card('deck: bounties, type: bounty, drop-off: kiln, pay: 1, class: CLASS')}`;

test.each([
  ['sectors: { far: { zone: border, at: [9, 9] } }', 'never-holds', 'far', /No route joins `far`/],
  [
    'sectors: { kiln: { adjacent: [] }, slag-run: { adjacent: [mule-creek] } }',
    'never-holds',
    'kiln',
    /joins `homestead`/,
  ],
  ['sectors: { highmark: { tags: [] } }', 'never-holds', 'highmark', /Cruiser starts off the map/],
  ['sectors: { long-dark: { tags: null } }', 'never-holds', 'long-dark', /Cutter starts off the map/],
  ['rules: { corvette: true }', 'never-holds', 'corvette', /No sector is tagged `relay`/],
  ['sectors: { lantern: { tags: [capital] } }', 'no-effect', '[capital]', /Cruiser starts at `lantern`/],
  ['sectors: { kiln: { tags: [reaver-spaec] } }', 'unmatched', 'reaver-spaec', /Did you mean `reaver-space`/],
  ['sectors: { gallows: { contact: null } }', 'unused', 'gallows', /`grell` is in no sector/],
  ['sectors: { kiln: { supply: null } }', 'unused', 'kiln', /No sector sells from the deck `kiln`/],
  [card('deck: drives, type: drive, range: 9'), 'unused', 'drives', /nobody can buy `odd`/],
  [
    'decks: { vera: { empty: nothing } }\ncontacts: { vera: {} }\nsectors: { sorrel: { contact: vera } }',
    'no-effect',
    'vera',
    /no jobs/,
  ],
  ['decks: { bare: { empty: nothing } }\nsectors: { sorrel: { supply: bare } }', 'no-effect', 'bare', /has no cards/],
  [
    'decks: { rim-nav: { empty: reshuffle } }\nsectors: { kiln: { zone: rim } }',
    'no-effect',
    'rim-nav',
    /has no cards/,
  ],
  [
    `decks: { rim-nav: { empty: reshuffle } }\n${card('deck: rim-nav')}`,
    'unused',
    'rim-nav',
    /No sector has `zone: rim`/,
  ],
  ['cards: { cutter-card: null }', 'no-effect', 'cutter-card', /no reshuffle card/],
  ['cards: { cutter-card: { count: 2 } }', 'no-effect', 'cutter-card', /2 reshuffle cards/],
  [nav('reshuffle: true'), 'no-effect', 'reshuffle', /2 reshuffle cards \(`cutter-card` and `odd`\)/],
  [nav('options: { a: { cost: { fuel: 1 } }, b: { needs: { tech: 1 } } }'), 'no-effect', 'options', /Full Stop/],
  [
    'cards: { ambush: { options: { shoot-back: { needs: { fight: 1 } }, fall-back: null } } }',
    'no-effect',
    'options',
    /botches/,
  ],
  [job('needs: { keywords: [firarm] }'), 'unmatched', 'firarm', /Did you mean `firearm`/],
  [job('needs: { keywords: [pilot] }'), 'unmatched', 'pilot', /one of the `professions`/],
  [job('bonus: { profession: pilto, pay: 1 }'), 'unmatched', 'pilto', /Did you mean `pilot`/],
  ['cards: { ambush: { ace: long-rifel } }', 'unmatched', 'long-rifel', /Did you mean `long-rifle`/],
  ['cards: { sunday-best: null }', 'unmatched', 'sunday-best', /`finery` any more, and `society-ball` looks for it/],
  ['cards: { nix: { professions: [medik] } }', 'unmatched', 'medik', /Did you mean `medic`/],
  [
    `rules: { face-up-bounties: 1 }\n${BOUNTY.replace('CLASS', 'griftr')}`,
    'unmatched',
    'griftr',
    /Did you mean `grifter`/,
  ],
  [job('needs: { tech: 40 }'), 'never-holds', '40', /the best crew with the best gear has \d+/],
  [
    job('drop-off: tallow, load: { cargo: 15, fuel: 3 }'),
    'never-holds',
    '15',
    /fills 16.5 spaces, and no ship can have over 16/,
  ],
  [job('drop-off: kiln'), 'no-effect', 'kiln', /picked up where it is dropped off/],
  ['cards: { seed-corn: { site: sorrel } }', 'no-effect', 'sorrel', /picked up where it is dropped off/],
  ['cards: { seed-corn: { pay: null } }', 'no-effect', 'seed-corn', /pays nothing/],
  [job(HOPELESS), 'never-holds', 'test', /never pays/],
  [job('drop-off: haven'), 'never-holds', 'haven', /nobody has one/],
  [story('name: Odd'), 'unwinnable', 'odd', /no `goals` and no `victory`/],
  [story('goals: [{ site: haven }]'), 'unwinnable', 'haven', /goal 1 is at a haven/],
  [story(`goals: [{ site: kiln, ${HOPELESS} }]`), 'unwinnable', 'test', /each result of the test of goal 1/],
  [story('goals: [{ site: kiln, cost: { cargo: 30 } }]'), 'never-holds', '30', /no ship can have/],
  [`elsewhere: { afar: a pack }\n${story('goals: [{ site: afar }]')}`, 'unwinnable', 'afar', /a sector of a pack/],
  [story('victory: { fact: you.solid.size, above: 4 }'), 'unwinnable', '4', /5 contacts, and the game has 4/],
  [
    story('victory: { all: [{ fact: you.cargo, above: 5 }, { fact: you.cargo, below: 3 }] }'),
    'unwinnable',
    /./,
    /you.cargo/,
  ],
  ['rules: { starting-money: 10000 }', 'no-effect', 'starting-money', /won before the first move/],
  ['stories: { odd: { goals: [{ site: kiln }] } }', 'unused', 'odd', /Write `story: odd`/],
  [
    'rules: { havens: true }\nsectors: { sorrel: { planet: false }, verity: { planet: false }, dry-fork: { planet: false } }',
    'never-holds',
    'sectors',
    /has 3 for 4 players/,
  ],
  ['rules: { alerts: true }', 'no-effect', 'alerts', /`alerts` deck has no cards/],
  ['rules: { face-up-bounties: 3 }', 'no-effect', 'face-up-bounties', /`bounties` deck has no cards/],
  [BOUNTY.replace('CLASS', 'grifter'), 'unused', 'odd', /Write `face-up-bounties: 3`/],
])('%s is warned of', (text, code, on, message) => {
  const problems = problemsOf(text);
  expect(problems).toMatchObject([{ file: PATH, code, message: expect.stringMatching(message) }]);
  expect(problems[0].on).toMatch(on);
});

test.each([
  nav('options: { a: { if: { fact: you.outlaw, is: true } }, b: { if: { fact: you.outlaw, is: false } } }'),
  job('drop-off: tallow, load: { cargo: 16 }'),
  `sectors: { kiln: { tags: [belt] }, tallow: { tags: [belt] } }\n${card('deck: teague, type: job, kinds: [salvage], site: belt, drop-off: belt, pay: 1')}`,
  'cards: { nix: { professions: [cook] } }',
  `${story('goals: [{ site: haven }], text: Each player has a haven., abilities: [{ modify: { rule: havens, to: true } }]')}`,
  `decks: { loot: { empty: nothing } }\n${card('deck: loot, type: gear, price: 1')}\nabilities: [{ when: salvage, effect: [{ draw: { deck: loot } }] }]`,
  'sectors:\n  # orrery: allow never-holds\n  far: { zone: border, at: [9, 9] }',
])('%s is no mistake', (text) => {
  expect(problemsOf(text)).toEqual([]);
});

test('a near miss has a fix', () => {
  const text = `game: firefly\n${job('needs: { professions: [mechanik] }')}`;
  const files = filesOf({ [PATH]: text });
  const [fix] = checkFile(files, PATH)[0].fixes(files);
  expect(spliced(text, fix.splice)).toBe(text.replace('mechanik', 'mechanic'));
});

test("a pack's mistake is warned of in the pack, and not again in a scenario that lists it", () => {
  const pack = 'game: firefly\nsectors: { far: { zone: border, at: [9, 9] } }';
  expect(problemsIn({ '/a.pack.yaml': pack })).toHaveLength(1);
  expect(problemsIn({ [PATH]: 'game: firefly\npacks: [./a.pack.yaml]', '/a.pack.yaml': pack })).toEqual([]);
});

test.each(['orrery:firefly/base', ...PACKS])('%s has no problem of its own', (pack) => {
  expect(checkFile(filesOf({}), `${pack}.pack.yaml`)).toEqual([]);
});

test.each(PACKS.reduce((sets, pack) => sets.flatMap((set) => [set, [...set, pack]]), [[]]).map((set) => [set]))(
  'no false alarm with %j, even where a file writes the map and the cards',
  (packs) => {
    expect(problemsOf(`packs: [${packs}]\nsectors: { kiln: { hue: 5 } }\ncards: { wren: { price: 300 } }`)).toEqual([]);
  },
);
