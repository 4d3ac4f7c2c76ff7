import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkFile } from '../../../engine/content/check';
import { spliced } from '../../../engine/content/editing/edits';
import { filesOf } from '../../support/files';

const PATH = '/a.pack.yaml';
const check = (text) => checkFile(filesOf({ [PATH]: text }), PATH).filter(({ code }) => code !== 'unused');
const card = (text, rest = '') =>
  `game: space-borne\ncards:\n  piece: # mine\n    deck:   bonus\n    text: ${text}\n${rest && `    ${rest}\n`}`;

/** The file after the first problem's fix of that title, which must leave nothing wrong. */
function fixed(text, title) {
  const fixes = check(text)[0].fixes(filesOf({ [PATH]: text }));
  expect(fixes.map((fix) => fix.title).join('\n')).toContain(title);
  const after = spliced(text, fixes.find((fix) => fix.title.includes(title)).splice);
  expect(check(after).map(({ message }) => message)).toEqual([]);
  return after;
}

test.each([
  ['Repair 2 shields.', '[{ repair: 3 }]', 'Change the text to 3', 'Repair 3 shields.'],
  ['Two shields are restored.', '[{ repair: 1 }]', 'Change the text to 1', 'One shield is restored.'],
  ['Draw a bonus card.', '[{ draw: { deck: bonus, amount: 2 } }]', 'Change the text to 2', 'Draw two bonus cards.'],
  ['Gain 1 second of fuel.', '[{ gain-fuel: 5 }]', 'Change the text to 5', 'Gain 5 seconds of fuel.'],
  [
    '>-\n      Refuel, and\n      repair 2 shields.',
    '[refuel, { repair: 3 }]',
    'Change the text to 3',
    '>-\n      Refuel, and\n      repair 3 shields.',
  ],
  ['Refuel or repair 1 shield.', '[refuel, { repair: 1 }]', 'Change the text to "and"', 'Refuel and repair 1 shield.'],
  ['Refuel', '[refuel, { repair: 1 }]', 'Add "Repair 1 shield."', 'Refuel. Repair 1 shield.'],
  ['Refuel.', '[{ repair: { amount: 2, who: each-other } }]', 'Write the text', 'Each other player repairs 2 shields.'],
])('"%s" against %s: %s', (text, effect, title, after) => {
  expect(fixed(card(text, `effect: ${effect}`), title)).toBe(card(after, `effect: ${effect}`));
});

test.each([
  ['Repair 2 shields.', '[{ repair: 3 }] # keep', 'Change the effect to 2', '[{ repair: 2 }] # keep'],
  [
    'Draw 2 bonus cards.',
    '[{ draw: { deck: bonus } }]',
    'Change the effect to 2',
    '[{ draw: { deck: bonus, amount: 2 } }]',
  ],
  [
    'Your hand limit is 10.',
    '[{ modify: { rule: hand-limit, by: 1 } }]',
    'Change the effect to 3',
    '[{ modify: { rule: hand-limit, by: 3 } }]',
  ],
  [
    'Everyone repairs 2 shields.',
    '[{ repair: 2 }]',
    'who: each-player',
    '[{ repair: { amount: 2, who: each-player } }]',
  ],
  ['You may refuel.', '[refuel]', 'optional', '[{ may: [refuel] }]'],
  ['Refuel.', '[{ may: [refuel] }]', 'a must', '[refuel]'],
  ['Refuel.', '[refuel, { repair: 1 }]', 'Remove it', '[refuel]'],
  ['Reload 2 weapons.', '[{ repair: 2 }]', 'Draft', '[{ reload: 2 }]'],
])('"%s" against %s: %s', (text, effect, title, after) => {
  expect(fixed(card(text, `effect: ${effect}`), title)).toBe(card(text, `effect: ${after}`));
});

test.each([
  ['cards', 'Each other player draws an event card.', '{effect: [draw: {deck: events, amount: 1, who: each-other}]}'],
  [
    'cards',
    'Pay 1 shield to warp to a tile within 3 tiles.',
    '{cost: {shields: 1}, effect: [pick: {tile: {within: 3}, as: there}, warp: {to: there}]}',
  ],
  ['cards', 'Repair 1 shield, reload 2 weapons or refuel.', '{effect: [choose: [[repair: 1], [reload: 2], [refuel]]]}'],
  [
    'cards',
    'If you have no shields, gain 2 actions. Otherwise, you may warp home.',
    '{effect: [{if: {fact: you.shields, is: 0}, then: [gain-actions: 2], else: [may: [warp: {to: home}]]}]}',
  ],
  ['cards', 'Roll a die. On 5 or more, refuel.', '{effect: [roll, {if: {fact: die, above: 4}, then: [refuel]}]}'],
  ['cards', 'Play when you would take damage. Cancel it.', '{play: {before: damage}, effect: [cancel]}'],
  ['cards', 'Your hand limit is 2 higher this turn.', '{effect: [modify: {rule: hand-limit, by: 2, until: turn-end}]}'],
  [
    'tiles',
    'Take 1 damage, then gain 10 seconds of fuel.',
    '{abilities: [{when: rest-here, effect: [damage: 1, gain-fuel: 10]}]}',
  ],
  [
    'stickers',
    'You have 1 more shield. Twice a game, gain 2 actions.',
    '{abilities: [modify: {rule: shields, by: 1}, {when: activated, uses: {times: 2, per: game}, effect: [gain-actions: 2]}]}',
  ],
  [
    'pilots',
    'Once a turn, when you land, reload a weapon.',
    '{abilities: [{when: land, uses: once-a-turn, effect: [reload: 1]}]}',
  ],
])('%s: an effect is drafted from "%s"', (key, text, expected) => {
  const piece = { ...{ cards: { deck: 'bonus' }, tiles: { kind: 'hazard', ring: 2 } }[key], text };
  const after = fixed(JSON.stringify({ game: 'space-borne', [key]: { piece } }), 'Draft');
  expect(parse(after)[key].piece).toEqual({ ...piece, ...parse(expected) });
});

test.each([
  'Sing a song.',
  'Either refuel, or take 1 damage and draw 2 bonus cards.',
  'Pay 1 weapon or take 2 damage.',
])('no effect is drafted from "%s", which could be put together wrongly', (text) => {
  const titles = check(card(text))[0]
    .fixes(filesOf({ [PATH]: card(text) }))
    .map(({ title }) => title);
  expect(titles).toEqual([expect.stringContaining('Waive')]);
});

test("a fix to a bundled card's text is a patch in the user's file", () => {
  const text = 'game: space-borne\ncards:\n  welding-drones:\n    effect: [{ repair: 3 }]\n';
  expect(fixed(text, 'Change the text to 3')).toBe(`${text}    text: Repair 3 shields.\n`);
});

test('a waiver holds for one card through changes of layout and count, and lapses when its text or effect changes', () => {
  const waived = fixed(card('Repair 2 shields.', 'effect: [{ repair: 3 }]'), 'Waive');
  expect(check(waived.replace('[{ repair: 3 }]', '\n      - repair: 3\n    count: 4'))).toEqual([]);
  for (const changed of [waived.replace('repair: 3', 'repair: 4'), waived.replace('2 shields', '1 shield')]) {
    expect(check(changed)).toMatchObject([
      { code: 'text-mismatch', message: expect.stringContaining('waiver lapsed') },
    ]);
    expect(fixed(changed, 'Waive').match(/waiver/g)).toHaveLength(1);
  }
  expect(check(`${waived}  other: { deck: bonus, text: Repair 2 shields., effect: [{ repair: 3 }] }\n`)).toHaveLength(
    1,
  );
});

const withGlossary = (text, glossary) => `${card(text, 'effect: [{ repair: 2 }]')}glossary: ${glossary}\n`;

test.each([
  ['Repair 2 hit points.', '{ shield: [hit point] }', 'hit points', 'Repair 2 shields.'],
  ['Heal 2 shields.', '{ repair: [heal, fix] }', 'Heal', 'Repair 2 shields.'],
  ['Repair 2 shields.', '{ hull plate: [shield] }', 'shields', 'Repair 2 hull plates.'],
])('the glossary flags "%s" and offers the house term, and the checker knows both', (text, glossary, words, after) => {
  const file = withGlossary(text, glossary);
  expect(check(file).map(({ code, span }) => [code, file.slice(span.start, span.end)])).toEqual([['glossary', words]]);
  expect(fixed(file, 'Change to')).toBe(withGlossary(after, glossary));
});

test('the glossary lets be a wording inside a longer word or inside the house term', () => {
  expect(check(withGlossary('Repair 2 energy shields.', '{ energy shield: [shield], mend: [pair] }'))).toEqual([]);
});

test.each([
  ['Remove an outlaw.', '{ pirate: [outlaw] }', 'Remove a pirate.'],
  ['A pirate is removed.', '{ outlaw: [pirate] }', 'An outlaw is removed.'],
  ['Draw 2 outlaw cards.', '{ pirate: [outlaw] }', 'Draw 2 pirate cards.'],
  ['2 shields are mended.', '{ repair: [mend] }', '2 shields are repaired.'],
  ['2 shields are patched up.', '{ restore: [patch up] }', '2 shields are restored.'],
  ['After mending, refuel.', '{ top up: [mend] }', 'After topping up, refuel.'],
  ['Each player mends 2 shields.', '{ patch up: [mend] }', 'Each player patches up 2 shields.'],
  ['Repair 2 armour.', '{ shield: [armour] }', 'Repair 2 shields.'],
  ['Repair two more armour and refuel.', '{ shield: [armour] }', 'Repair two more shields and refuel.'],
  ['Repair 1 armour.', '{ shields: [armour] }', 'Repair 1 shield.'],
  ['Take 2 wounds.', '{ damage: [wound] }', 'Take 2 damage.'],
  ['Take a wound.', '{ damage: [wound] }', 'Take 1 damage.'],
  ['Gain 2 cells.', '{ battery: [cell] }', 'Gain 2 batteries.'],
  ['A card is pulled.', '{ draw: [pull] }', undefined],
])('the glossary fix for "%s" with %s is good English, or is not offered', (text, glossary, after) => {
  const file = withGlossary(text, glossary);
  const { fixes } = check(file).find(({ code }) => code === 'glossary');
  const results = fixes(filesOf({ [PATH]: file })).map(({ splice }) => parse(spliced(file, splice)).cards.piece.text);
  expect(results).toEqual(after ? [after] : []);
});

test.each([
  ['Draw a bonus card. Then draw another.', 'draw: { deck: bonus }', 'draw: { deck: bonus, amount: 2 }'],
  [
    'Your hand limit is 9 until you land.',
    'modify: { rule: hand-limit, to: 9, until: land }',
    'modify: { rule: hand-limit, to: 9, until: { when: land } }',
  ],
])('"%s" has a fix for the effect that settles it', (text, step, after) => {
  expect(fixed(card(text, `effect: [{ ${step} }]`), 'Change the effect')).toBe(card(text, `effect: [{ ${after} }]`));
});

test('a step can be given to the player who sets it off', () => {
  const rules = 'play: { when: land, whose: other }\n    effect: [{ damage: 1 }]';
  const after = fixed(card('When another player lands, they take 1 damage.', rules), 'who: event.player');
  expect(parse(after).cards.piece.effect).toEqual([{ damage: { amount: 1, who: 'event.player' } }]);
});

const steps = (lines) => `effect:${lines.map((line) => `\n      ${line}`).join('')}`;

test.each([
  ['You may take 2 damage.', ['- damage: 2 # was 3'], 'optional', ['- { may: [{ damage: 2 }] } # was 3']],
  ['Refuel.', ['- refuel', '- repair: 1 # why'], 'Remove it', ['- refuel', '# why']],
  ['Refuel.', ['- repair: 1 # why', '- refuel # last'], 'Remove it', ['# why', '- refuel # last']],
])('"%s" against %j keeps its comment in place', (text, before, title, after) => {
  expect(fixed(card(text, steps(before)), title)).toBe(card(text, steps(after)));
});

test.each([
  ['Refuel.', ['- may: # one', '    - refuel # two']],
  ['You may draw 2 bonus cards.', ['- draw: # one', '    deck: bonus # two', '    amount: 2 # two']],
  ['Reload 2 weapons.', ['- repair: 2 # one', '# two', '- refuel # three']],
  ['Everyone refuels.', ['- refuel # one']],
  ['You may refuel.', ['[ # one', '  { refuel: { who: you # two', '  } } ] # three']],
])('no fix for "%s" against %j loses a comment', (text, lines) => {
  const comments = (each) => each.match(/#[^\r\n]*/g).sort();
  for (const eol of ['\n', '\r\n']) {
    const file = card(`${text} # words`, steps(lines)).replaceAll('\n', eol);
    const fixes = check(file).flatMap((problem) => problem.fixes(filesOf({ [PATH]: file })));
    expect(fixes.filter(({ title }) => /(the effect|Draft) /.test(title))).not.toEqual([]);
    for (const { splice } of fixes) expect(comments(spliced(file, splice))).toEqual(comments(file));
  }
});
