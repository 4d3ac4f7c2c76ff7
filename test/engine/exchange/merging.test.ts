import { describe, expect, test } from 'vitest';
import { inFull } from '../../../engine/exchange/outcome';
import { imported } from '../../support/sheets';

const PACK = `# My cards.
game: space-borne
rules: {hand-limit: 8}   # for now

cards:
    # The first one.
    wrench:
        name: 'Lucky Wrench'
        deck: bonus
        count: 2   # was 3
        text: "Repair 2 shields."
        effect:
            - repair: 2 # by hand

    song:
        deck: events
        text: Sing.
        x-power: 3

# The end.
`;
const again = (sheet, more) => imported(sheet, { pack: PACK, ...more });

test('a merge changes only what differs, and says what it did', async () => {
  const result = await again('id,name,count,text\nwrench,Big Wrench,4,Repair 3 shields.\nhorn,Horn,1,Blow.');
  expect(result.text).toBe(
    PACK.replace('Lucky', 'Big')
      .replace('count: 2', 'count: 4')
      .replace('Repair 2', 'Repair 3')
      .replace(
        'x-power: 3\n',
        'x-power: 3\n\n    horn:\n        name: Horn\n        deck: bonus\n        text: Blow.\n',
      ),
  );
  expect(result).toMatchObject({
    added: ['horn'],
    changed: [{ id: 'wrench', keys: ['name', 'count', 'text'] }],
    missing: ['song'],
    warnings: [expect.stringMatching(/^In row 2, column D: The text says 3 shields/)],
  });
});

test('a sheet that agrees with the pack changes no byte, whatever its line ends', async () => {
  const sheet = 'name,power,text\nSong,3,Sing.\nlucky wrench,,Repair 2 shields.'.replace(
    'lucky wrench',
    'Lucky Wrench',
  );
  for (const pack of [PACK, PACK.replaceAll('\n', '\r\n')]) {
    expect(await imported(sheet, { pack })).toMatchObject({ text: pack, unchanged: ['song', 'wrench'] });
  }
});

test('a blank keeps what the pack has, and says so', async () => {
  const pack = 'game: space-borne\ncards:\n  a: { deck: bonus, art: a.png, notes: Mine. }\n';
  const sheet = 'id,Image,Notes\na,,';
  expect(await imported(sheet, { pack })).toMatchObject({
    text: pack,
    problems: [{ code: 'value-kept', row: 2, message: expect.stringContaining('`art` and `notes` for `a`') }],
  });
  expect(inFull(await imported(sheet, { pack, force: true }))).toContain('  a art: "a.png" -> nothing');
});

test('by force a blank clears a plain key but not an effect, and a missing column clears nothing', async () => {
  const { cards } = await again('id,power,effect\nsong,,\nwrench,,', { force: true });
  expect([cards.song, cards.wrench.effect, cards.wrench.count]).toEqual([
    { deck: 'events', text: 'Sing.' },
    [{ repair: 2 }],
    2,
  ]);
});

test('a count of 0 takes a card out of its deck, and keeps what was written for it', async () => {
  expect((await again('id,count\nwrench,0')).text).toBe(PACK.replace('count: 2', 'count: 0'));
});

test("the sheet's effect replaces a hand-written one only by force", async () => {
  const sheet = 'id,effect\nwrench,repair: 1';
  expect(await again(sheet)).toMatchObject({ text: PACK, problems: [{ code: 'effect-kept', row: 2 }] });
  expect((await again(sheet, { force: true })).text).toBe(PACK.replace('repair: 2', 'repair: 1'));
});

test('a pack with errors, or of another game, is not touched', async () => {
  expect(await imported('name\nA', { pack: `${PACK}crads: {}` })).toMatchObject({
    text: undefined,
    problems: [{ span: { line: 21 } }],
  });
  await expect(again('name\nA', { game: 'firefly' })).rejects.toThrow('is a pack for Space Borne');
});

describe('a drafted effect', async () => {
  const saying = (text, pack) => imported(`name,text\nWrench,${text}`, { pack });
  const { text: pack } = await saying('Repair 2 shields.');

  test('is marked, and follows its text', async () => {
    expect(pack).toMatch(/effect: \[\{ repair: 2 \}\] # drafted from the text \(\w+\)\n/);
    expect((await saying('Repair 3 shields.', pack)).text).toBe((await saying('Repair 3 shields.')).text);
    const { text } = await saying('Reload 1 weapon.', pack.replaceAll('\n', '\r\n'));
    expect(text).toMatch(/effect: \[\{ reload: 1 \}\] # drafted from the text \(\w+\)\r\n/);
  });

  test('goes, with a warning, when its text can no longer be read', async () => {
    const { text, warnings } = await saying('Sing.', pack);
    expect([text.includes('effect'), text.includes('#'), warnings]).toEqual([
      false,
      false,
      [expect.stringContaining('is gone')],
    ]);
  });

  test('is hand-written once it is edited or its mark is deleted', async () => {
    expect((await saying('Repair 3 shields.', pack.replace('repair: 2', 'repair: 1'))).cards.wrench.effect).toEqual([
      { repair: 1 },
    ]);
    expect((await saying('Repair 3 shields.', pack.replace(/ #.*/, ''))).cards.wrench.effect).toEqual([{ repair: 2 }]);
  });

  test('is hand-written when it and its text were edited to agree, and the old text is shown', async () => {
    const result = await saying(
      'Repair 2 shields.',
      pack.replace('Repair 2', 'Repair 3').replace('repair: 2', 'repair: 3'),
    );
    expect(result).toMatchObject({
      text: pack.replace('repair: 2', 'repair: 3'),
      overwritten: [{ id: 'wrench', key: 'text', old: 'Repair 3 shields.', new: 'Repair 2 shields.' }],
      warnings: [expect.stringContaining('The text says 2 shields')],
    });
    expect(inFull(result)).toContain('  wrench text: "Repair 3 shields." -> "Repair 2 shields."');
  });

  test('that was edited to disagree is pointed out, though nothing changes', async () => {
    const edited = pack.replace('repair: 2', 'repair: 3');
    expect(await saying('Repair 2 shields.', edited)).toMatchObject({
      text: edited,
      problems: [{ code: 'text-mismatch', row: 2 }],
    });
  });

  test('does not come back once it is deleted', async () => {
    const bare = pack.replace(/ +effect.*\n/, '');
    expect((await saying('Repair 2 shields.', bare)).text).toBe(bare);
  });
});

describe('ids', () => {
  test('come from names in any script', async () => {
    const { added, cards } = await imported(
      'name\nЗвёздный ветер\n星の風\nतारा\n🚀\n???\nAnn’s Plan!\n__proto__\nconstructor',
    );
    expect(added).toEqual(['звёздный-ветер', '星の風', 'तर', 'card', 'card-2', 'anns-plan', 'proto', 'constructor']);
    expect([cards.तर.name, cards.card.name]).toEqual(['तारा', '🚀']);
  });

  test('of cards with one name stay with their texts when the rows are sorted', async () => {
    const { text: pack, cards, warnings } = await imported('name,text\nSong,Hum.\nSong,Shout.');
    expect([cards['song-2'].text, warnings]).toEqual(['Shout.', [expect.stringContaining('Another card is `song`')]]);
    expect((await imported('name,text\nSong,Shout.\nSong,Hum.', { pack })).text).toBe(pack);
    expect((await imported('name,text\nSong,Shout.\nSong,Mime.', { pack })).changed).toEqual([
      { id: 'song', keys: ['text'] },
    ]);
  });

  test("are not shared by another deck's card of the same name, but a deck column moves a card", async () => {
    expect(await again('name,text\nSong,Hum.')).toMatchObject({
      added: ['song-2'],
      cards: { song: { text: 'Sing.' } },
    });
    expect((await again('name,text,deck\nSong,Hum.,bonus')).changed).toEqual([{ id: 'song', keys: ['deck', 'text'] }]);
  });

  test('do not follow a rename with no id, which is pointed out', async () => {
    const { added, missing, warnings } = await again('name,text\nSpanner,Repair 2 shields.');
    expect([added, missing]).toEqual([['spanner'], ['wrench', 'song']]);
    expect(warnings).toEqual([expect.stringContaining('put `wrench` in an `id` column')]);
  });

  test('patch a card of the game only when they are stated, and never move it', async () => {
    const game = { game: 'smugglers', deck: 'destiny' };
    const named = await imported('name,count\nSalvage,2', game);
    expect([named.added, named.warnings]).toEqual([
      ['salvage-2'],
      [expect.stringContaining('The game has a card `salvage`')],
    ]);
    expect((await imported('name,count\nSalvage,3', { ...game, pack: named.text })).changed).toEqual([
      { id: 'salvage-2', keys: ['count'] },
    ]);
    expect(await imported('id,count\nsalvage,0', game)).toMatchObject({
      patched: ['salvage'],
      cards: { salvage: { count: 0 } },
    });
    expect((await imported('id\nsalvage', { ...game, deck: 'loot' })).errors).toEqual([
      expect.stringMatching(/^In row 2: .* Give this card another id/),
    ]);
  });
});

test.each([
  ['an empty table', 'game: space-borne\ncards: {}'],
  ['brackets', 'game: space-borne\ncards: { a: { deck: bonus }, z: { deck: bonus } } # two\n'],
  ['a card on one line', 'game: space-borne\ncards:\n  a: { deck: bonus } # mine'],
  ['JSON', '{"game": "space-borne", "cards": {"a": {"deck": "bonus"}}}'],
  ['an alias', 'game: space-borne\nx-like: &like { deck: bonus }\ncards:\n  a: *like\n  x-ray:\n    <<: *like\n'],
  ['a block of text', 'game: space-borne\ncards:\n  a:\n    deck: bonus\n    text: | # long\n      Old.\n'],
  ['a BOM', '\uFEFFgame: space-borne\r\ncards:\r\n  a:\r\n    deck: bonus\r\n'],
])('a pack written with %s takes cards and drafts, once', async (_, pack) => {
  const sheet = 'id,text\na,Repair 2 shields.\nx-ray,Reload 1 weapon.\nnotes,Sing.';
  const { text, cards } = await imported(sheet, { pack });
  expect(cards).toMatchObject({
    a: { effect: [{ repair: 2 }] },
    'x-ray': { effect: [{ reload: 1 }] },
    notes: { text: 'Sing.' },
  });
  for (const comment of pack.match(/# \w+/g) ?? []) expect(text).toContain(comment);
  expect((await imported(sheet, { pack: text })).text).toBe(text);
  expect((await imported(sheet.replace('2', '3'), { pack: text })).cards.a.effect).toEqual([{ repair: 3 }]);
});

test('a comment outlives the key that a blank cell removes', async () => {
  const pack =
    'game: space-borne\ncards:\n  a:\n    deck: bonus\n    count: 2 # two was too many\n    flavor: Old. # ask Ann\n';
  const { text } = await imported('id,count,flavor\na,1,', { pack, force: true });
  expect(text).toBe('game: space-borne\ncards:\n  # ask Ann\n  a:\n    deck: bonus\n    count: 1 # two was too many\n');
});

test("a rule written by hand beside a draft is not the sheet's to replace", async () => {
  const { text } = await imported('id,text\na,Repair 2 shields.');
  const pack = text.replace('effect:', 'play: { when: turn-start }, effect:');
  const sheet = 'id,play,effect\na,never,';
  expect(await imported(sheet, { pack })).toMatchObject({
    text: pack,
    warnings: expect.arrayContaining([expect.stringContaining('another `play` for `a`, which was kept')]),
  });
  expect((await imported(sheet, { pack, force: true })).cards.a.play).toBe('never');
});

test('a draft whose comment was edited is hand-written', async () => {
  const { text } = await imported('id,text\na,Repair 2 shields.');
  const pack = text.replace('from the text', 'from the text, and checked by Ann');
  expect((await imported('id,text\na,Sing.', { pack })).text).toBe(pack.replace('Repair 2 shields.', 'Sing.'));
});

test("a card with no text is not taken for another deck's of the same name", async () => {
  const pack = 'game: space-borne\ncards:\n  dud: { deck: events, count: 5 }\n';
  expect((await imported('name,count\nDud,2', { pack })).cards).toEqual({
    dud: { deck: 'events', count: 5 },
    'dud-2': { name: 'Dud', deck: 'bonus', count: 2 },
  });
});

test('a row that brings back a card which the pack removed is pointed out', async () => {
  const pack = 'game: smugglers\ncards:\n  salvage: null\n';
  const { added, warnings } = await imported('id,count\nsalvage,2', { pack, game: 'smugglers', deck: undefined });
  expect([added, warnings]).toEqual([['salvage'], [expect.stringMatching(/^In row 2.*had removed `salvage`/)]]);
});

test('a card that others share by an anchor is refused, in the pack', async () => {
  const pack = 'game: space-borne\ncards:\n  a: &a { deck: bonus }\n  b: *a\n';
  expect(await imported('id,text\na,New.', { pack })).toMatchObject({
    text: undefined,
    problems: [{ span: { file: '/my.pack.yaml' }, message: expect.stringContaining('anchor `&a`') }],
  });
});

test('an id that a spreadsheet has capitalised is still its card', async () => {
  expect((await again('id,count\nWrench,3')).text).toBe(PACK.replace('count: 2', 'count: 3'));
});

test('a cost follows the sheet with no force, as a price does', async () => {
  const pack = 'game: space-borne\ncards:\n  a: { deck: bonus, cost: { shields: 1 }, effect: [{ reload: 1 }] }\n';
  const { text, problems } = await imported('id,cost\na,shields: 2', { pack });
  expect([text, problems]).toEqual([pack.replace('shields: 1', 'shields: 2'), []]);
});
