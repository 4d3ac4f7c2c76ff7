import { expect, test } from 'vitest';
import { problemsIn } from '../../support/files';

const pack = (key, piece) => `game: space-borne\n${key}:\n  piece:\n${piece.replace(/^/gm, '    ')}\n`;
const found = (key, piece) =>
  problemsIn({ '/a.pack.yaml': pack(key, piece) })
    .filter(({ code }) => code.startsWith('text'))
    .map(({ code, on, message }) => [code, on, message]);
const card = (text, effect) => found('cards', `deck: bonus\ntext: ${text}\neffect: ${effect}`);
const sticker = (text, ability) => found('stickers', `text: ${text}\nabilities: [${ability}]`);

const DRAW = '{draw: {deck: bonus, amount: 2}}';

test.each([
  ['Repair 2 shields.', '[repair: 3]', '2 shields', 'The text says 2 shields; the effect repairs 3.'],
  [
    'Take a point of damage.',
    '[damage: 2]',
    'a point of damage',
    'The text says a point of damage; the effect deals 2.',
  ],
  ['Twenty-five seconds of fuel are gained.', '[gain-fuel: 20]', 'Twenty-five seconds of fuel', 'the effect gains 20'],
  ['Repair 2 shields.', '[reload: 2]', 'Repair 2 shields', 'the effect would reload 2 weapons'],
  ['Regain 2 weapons.', '[repair: 2]', 'Regain 2 weapons', 'the effect would repair 2 shields'],
  ['Draw 2 event cards.', `[${DRAW}]`, 'event', 'the effect uses the bonus deck'],
  ['Each player repairs 1 shield.', '[repair: 1]', 'Each player', 'the effect is for you alone'],
  ['Everyone refuels.', '[refuel: {who: each-other}]', 'Everyone', 'the effect is for each other player'],
  ['All ships, including yours, refuel.', '[refuel]', 'refuel', 'The text says each player'],
  ['Repair 1 shield.', '[repair: {who: chosen}]', 'Repair 1 shield', 'the effect is for one chosen player'],
  ['You may repair 1 shield.', '[repair: 1]', 'may', 'the effect gives no choice'],
  ['Refuel. You may then warp home.', '[refuel, warp: {to: home}]', 'may', 'the effect gives no choice'],
  ['Warp home.', '[may: [warp: {to: home}]]', 'Warp home', 'the effect lets the player decline'],
  ['Repair 1 shield and reload 1 weapon.', '[repair: 1]', 'reload 1 weapon', 'the effect has no such step'],
  [
    'Repair 1 shield.',
    '[repair: 1, reload: 1]',
    'Repair 1 shield',
    'leaves out a step of the effect: "Reload 1 weapon"',
  ],
  ['Repair 1 shield or refuel.', '[repair: 1, refuel]', 'or', 'the effect does both'],
  ['Repair 1 shield and refuel.', '[choose: [[repair: 1], [refuel]]]', 'and', 'the effect is a choice of one'],
  [
    'If you are on a planet, refuel.',
    '[{if: {at: moon}, then: [refuel]}]',
    'If you are on a planet',
    'asks if you are on a moon',
  ],
  ['If you are on a moon, refuel.', '[refuel]', 'If you are on a moon', 'the effect has no such condition'],
  ['Refuel.', '[{if: {at: moon}, then: [refuel]}]', 'Refuel', 'leaves out a condition'],
  ['Unless you are on a moon, refuel.', '[{if: {at: moon}, then: [refuel]}]', 'refuel', 'the other way round'],
  [
    'If you have 2 or fewer shields, refuel.',
    '[{if: {fact: you.shields, below: 2}, then: [refuel]}]',
    '2 or fewer shields',
    'less than 2 shields',
  ],
  [
    'If you are on a moon or have no shields, refuel.',
    '[{if: {all: [at: moon, {fact: you.shields, is: 0}]}, then: [refuel]}]',
    'If you are on a moon or have no shields',
    'on a moon and you have no shields',
  ],
  [
    'Your hand limit is 2 higher.',
    '[modify: {rule: hand-limit, by: 2, until: turn-end}]',
    'Your hand limit is 2 higher',
    'leaves out a duration',
  ],
  ['Your hand limit is 2 higher this turn.', '[modify: {rule: hand-limit, by: 2}]', 'this turn', 'no such duration'],
  [
    'Your hand limit is 2 higher this round.',
    '[modify: {rule: hand-limit, by: 2, until: turn-end}]',
    'this round',
    'lasts until the end of this turn',
  ],
  ['Your hand limit is 2 lower.', '[modify: {rule: hand-limit, by: 2}]', '2', 'raises your hand limit by 2'],
  ['Warp to a tile within 2 tiles.', '[pick: {tile: {within: 3}}, warp: {to: it}]', 'within 2 tiles', 'within 3 tiles'],
  ['Pay 1 weapon to refuel.', '[refuel]', 'Pay 1 weapon', 'no such cost'],
])('"%s" against %s is a mismatch on "%s"', (text, effect, words, message) => {
  expect(card(text, effect)).toEqual([['text-mismatch', words, expect.stringContaining(message)]]);
});

test('steps in the wrong branches are each a mismatch', () => {
  const effect = `[{if: {at: moon}, then: [reload: 1], else: [${DRAW}]}]`;
  expect(
    card('If you are on a moon, draw 2 bonus cards. Otherwise, reload 1 weapon.', effect).map(([, on]) => on),
  ).toEqual(['draw 2 bonus cards', 'reload 1 weapon']);
});

test.each([
  ['Twice a game, refuel.', 'once-a-game', 'Twice', 'once a game'],
  ['Once a turn, refuel.', 'once-a-game', 'a turn', 'once a game'],
  ['Once a game, refuel.', 'once-a-turn', 'game', 'once a turn'],
  ['Refuel.', 'once-a-game', 'Refuel', 'leaves out a limit'],
])('"%s" against %s is a mismatch on "%s"', (text, uses, words, message) => {
  expect(sticker(text, `{when: activated, uses: ${uses}, effect: [refuel]}`)).toEqual([
    ['text-mismatch', words, expect.stringContaining(message)],
  ]);
});

test('a wrong moment is a mismatch', () => {
  expect(sticker('When you land, refuel.', '{when: recon, effect: [refuel]}')).toEqual([
    ['text-mismatch', 'When you land', expect.stringContaining('works when you make a recon')],
  ]);
});

test.each([
  ['Mend the hull with cosmic gusto.', '[repair: 2]'],
  ['Repair 3 shields under a full moon.', '[repair: 2]'],
  ['Do not repair 2 shields.', '[repair: 2]'],
  ['Repair 1 shield. Do this twice.', '[repair: 2]'],
  [
    'Repair 1 shield, plus 2 more if you are on a planet.',
    '[{if: {at: planet}, then: [repair: 3], else: [repair: 1]}]',
  ],
  ['Répare deux boucliers.', '[repair: 2]'],
  ['修理两个护盾。', '[repair: 2]'],
  ['"🚀"', '[repair: 2]'],
  ['Draw 2 cards.', `[${DRAW}]`],
])('"%s" is unverified: neither passed nor a mismatch', (text, effect) => {
  expect(card(text, effect).map(([code]) => code)).toEqual(['text-unverified']);
});

test('a sentence that cannot be read does not hide a mismatch in another', () => {
  expect(card('The crew cheers. Repair 3 shields.', '[repair: 2]').map(([code, on]) => [code, on])).toEqual([
    ['text-unverified', 'The crew cheers'],
    ['text-mismatch', '3 shields'],
  ]);
});

test.each([
  ['"Refuel, \\"now\\". Repair\\t2 shields."'],
  ["'Refuel (it''s free). Repair 2 shields.'"],
  ['>-\n  Refuel.\n  Repair 2 shields.'],
  ['| # 2 shields\n  Refuel.\n  Repair 2 shields.'],
  ['&words Refuel.\n  Repair 2 shields.'],
])('the exact words are underlined in %j', (text) => {
  expect(card(text, '[refuel, repair: 3]').map(([, on]) => on)).toEqual(['2 shields']);
});

test('text with no effect is said to be unchecked, and an effect with no text is let be', () => {
  expect(found('cards', 'deck: bonus\ntext: Sing a song.')).toEqual([
    ['text-unverified', 'Sing a song.', expect.stringContaining('by hand')],
  ]);
  expect(found('cards', 'deck: bonus\neffect: [refuel]')).toEqual([]);
});

test("a patch that changes only a bundled effect is told so in the user's own file", () => {
  const problems = problemsIn({
    '/a.pack.yaml': 'game: space-borne\ncards:\n  welding-drones:\n    effect: [repair: 3]\n',
  });
  expect(problems).toMatchObject([{ file: '/a.pack.yaml', on: 'welding-drones', code: 'text-mismatch' }]);
});

test('an error in one card does not stop the text of another from being checked', () => {
  const cards =
    'cards:\n  a: {deck: bonus, text: Refuel., effect: [refule]}\n  b: {deck: bonus, text: Refuel., effect: [repair: 1]}';
  expect(problemsIn({ '/a.pack.yaml': `game: space-borne\n${cards}` }).map(({ line, code }) => [line, code])).toEqual([
    [3, 'unknown-id'],
    [4, 'text-mismatch'],
  ]);
});

test.each([
  'If you rest here, repair 2 shields and remove this token.',
  'If you rest here, repair 2 shields, then discard this token.',
  'When you rest on this token, repair 2 shields. Remove this marker.',
])('a token may call itself "this token": %s', (text) => {
  const token = (...effect) =>
    found('tokens', `text: ${text}\nabilities: [{when: rest-here, effect: [${effect}]}]`).map(([code]) => code);
  expect(token('repair: 2', 'remove: {token: piece}')).toEqual([]);
  expect(token('repair: 3', 'remove: {token: piece}')).toEqual(['text-mismatch']);
  expect(token('repair: 2', 'remove: {token: pirate}')).not.toEqual([]);
  expect(token('repair: 2')).not.toEqual([]);
});

test.each([
  'When you rest on this token, repair 2 shields.',
  'A ship that rests on this marker repairs 2 shields.',
  'This token repairs 2 shields.',
])('one that stays may too: %s', (text) => {
  expect(found('tokens', `text: ${text}\nabilities: [{when: rest-here, effect: [repair: 2]}]`)).toEqual([]);
});

test('"on this token" does not excuse an effect that removes the token', () => {
  const text = 'When you rest on this token, remove 1 pirate.';
  const problems = found('tokens', `text: ${text}\nabilities: [{when: rest-here, effect: [remove: {token: piece}]}]`);
  expect(problems.map(([code]) => code)).toContain('text-mismatch');
});
