import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { imported } from '../../support/sheets';

const CARDS = {
  café: { name: 'Café', deck: 'bonus', count: 2, text: 'Sing, then bow; it’s 5 €.' },
  toast: { name: 'Toast', deck: 'bonus', text: 'Say "hi".' },
};
const COMMAS = 'name,count,text\nCafé,2,"Sing, then bow; it’s 5 €."\nToast,1,"Say ""hi""."\n';
const SEMICOLONS = 'name;count;text\nCafé;2,0;"Sing, then bow; it’s 5 €."\nToast;1;"Say ""hi""."\n';
const TABS = 'name\tcount\ttext\nCafé\t2\tSing, then bow; it’s 5 €.\nToast\t1\tSay "hi".\n';

test.each([
  ['commas', COMMAS, 'UTF-8 with commas'],
  ['semicolons and a decimal comma', SEMICOLONS, 'UTF-8 with semicolons'],
  ['tabs', TABS, 'UTF-8 with tabs'],
  ['sep=', `sep=;\r\n${SEMICOLONS}`, 'UTF-8 with semicolons'],
  ['a BOM before sep=', `\uFEFFsep=^\n${TABS.replaceAll('\t', '^')}`, 'UTF-8 with `^`'],
  ['a count in scientific form', COMMAS.replace(',2,', ',2.00E+00,'), 'UTF-8 with commas'],
  ['a BOM', `\uFEFF${COMMAS}`, 'UTF-8 with commas'],
  ['Windows-1252', Buffer.from(COMMAS.replace('’', '\x92').replace('€', '\x80'), 'latin1'), 'Windows-1252 with commas'],
  ['UTF-16', Buffer.from(`\uFEFF${TABS}`, 'utf16le'), 'UTF-16 with tabs'],
  ['mixed line ends', COMMAS.replace('\n', '\r\n').replace('"\n', '"\r'), 'UTF-8 with commas'],
  [
    'a title above the header',
    `Bonus cards, v2, draft, by Ann\nTitle;Reef;\nDeck;;\n\n${SEMICOLONS}`,
    'UTF-8 with semicolons',
  ],
  ['empty rows', `\n,,\n${COMMAS.replaceAll('\n', '\n\n, ,\n')}${',,\n'.repeat(974)}`, 'UTF-8 with commas'],
  ['a repeated header', COMMAS.replace('Toast', 'name,count,text\nToast'), 'UTF-8 with commas'],
  ['a row of totals', `${COMMAS}Total,3,\n,3,\n`, 'UTF-8 with commas'],
  ['stray spaces', TABS.replaceAll('\t', ' \t\u00a0'), 'UTF-8 with tabs'],
  [
    'a space after each comma',
    'name, count, text\nCafé, 2, "Sing, then bow; it’s 5 €."\nToast, 1, "Say ""hi""."\n',
    'UTF-8 with commas',
  ],
])('reads %s', async (_, sheet, form) => {
  const result = await imported(sheet);
  expect([result.cards, result.form, result.copies]).toEqual([CARDS, form, 3]);
});

describe('columns', () => {
  test.each(['Count', 'QTY', ' Quantity ', 'copies', 'Duplication', 'Qty. (per deck)'])(
    '%s is the count, in any position',
    async (word) => {
      const { cards } = await imported(`ID,DESCRIPTION,Deck,${word},Title\n1162,Sing.,Events,4,Song`);
      expect(cards).toEqual({ 1162: { name: 'Song', deck: 'events', count: 4, text: 'Sing.' } });
    },
  );

  test('others are kept, even with no header or a repeated one', async () => {
    const { cards } = await imported(
      'Title,Name,Art Credit,,Art credit,Стоимость,__proto__,#\nCaptain,Ann,Bo,stray,Cy,3,p,7',
    );
    expect(cards.ann).toEqual({
      name: 'Ann',
      deck: 'bonus',
      'x-title': 'Captain',
      'x-art-credit': 'Bo',
      'x-column-d': 'stray',
      'x-art-credit-2': 'Cy',
      'x-стоимость': '3',
      'x-proto': 'p',
      'x-column-h': '7',
    });
  });

  test('others can be mapped or skipped', async () => {
    const map = { karte: 'name', Anzahl: 'count', Text: 'flavor', Alt: 'skip', 'Column E': 'x-who' };
    const { cards } = await imported('Meine Karten\nKarte;Anzahl;Text;Alt;\nLied;2;Laut, lang.;x;Ann', { map });
    expect(cards).toEqual({ lied: { name: 'Lied', deck: 'bonus', count: 2, flavor: 'Laut, lang.', 'x-who': 'Ann' } });
    await expect(imported('name,Anzahl\nA,1', { map: { Anzal: 'count' } })).rejects.toThrow('Did you mean `Anzahl`?');
    await expect(imported('name,Anzahl\nA,1', { map: { Anzahl: 'cuont' } })).rejects.toThrow('Did you mean `count`?');
  });

  test("a game's own keys are read by their types", async () => {
    const sheet = 'Name,Type,Price,Moral,Professions,Skills,Image\nJoss,Crew,200,TRUE,"pilot, medic",tech: 2,joss.png';
    expect((await imported(sheet, { game: 'firefly', deck: 'kiln' })).cards.joss).toEqual({
      name: 'Joss',
      deck: 'kiln',
      type: 'crew',
      price: 200,
      moral: true,
      professions: ['pilot', 'medic'],
      skills: { tech: 2 },
      art: 'joss.png',
    });
  });

  test("a column that only shares a key's name stays the designer's own", async () => {
    const { cards, notes } = await imported(
      'Name,Cost,Effect,Art,Play\nWrench,3,Repair 2 shields.,a rusty wrench,Instant',
    );
    expect(cards.wrench).toEqual({
      name: 'Wrench',
      deck: 'bonus',
      text: 'Repair 2 shields.',
      'x-cost': '3',
      'x-art': 'a rusty wrench',
      'x-play': 'Instant',
      effect: [{ repair: 2 }],
    });
    expect(notes[0]).toBe(
      "In row 1, column B: `Cost` does not hold what a card's `cost` does, so it is read as `x-cost`.",
    );
  });

  test('a header that is nearly known, and a blank deck, are pointed out', async () => {
    const { warnings, notes } = await imported('Name,Quantitiy,Deck\nA,2,events\nB,3,');
    expect(warnings).toEqual([expect.stringContaining('If it is the count, head it `count`.')]);
    expect(notes).toEqual(['In row 3, column C: A new card with a blank deck goes into `bonus`.']);
  });

  test('the separator can be stated', async () => {
    expect((await imported('name~text\nA, B~Sing.', { separator: '~' })).cards['a-b'].text).toBe('Sing.');
  });
});

describe('cells', () => {
  test('a blank count is 1, with a note, and 0 leaves the card out', async () => {
    const { cards, leftOut, notes, copies } = await imported('name,qty\nA,\nB,0\nC,3');
    expect([cards, leftOut, copies]).toEqual([
      { a: { name: 'A', deck: 'bonus' }, c: { name: 'C', deck: 'bonus', count: 3 } },
      ['B'],
      4,
    ]);
    expect(notes).toEqual(['In row 2, column B: A blank count is 1.']);
  });

  test('line breaks are kept, and escapes are read only when asked for', async () => {
    const sheet = 'name,text,art\r\nA,"One.\r\n\r\nTwo.\\nThree.",art\\new.png\r\n';
    expect((await imported(sheet)).cards.a.text).toBe('One.\n\nTwo.\\nThree.');
    expect((await imported(sheet, { lineBreak: '\\n' })).cards.a).toMatchObject({
      text: 'One.\n\nTwo.\nThree.',
      art: 'art\\new.png',
    });
  });

  test('text stays text, to an older YAML reader too', async () => {
    const words = [
      '007',
      '1-2',
      '2024-01-05',
      '1e3',
      '0x1F',
      '12:30',
      'true',
      'No',
      'null',
      '~',
      '1D10',
      'a: b #c',
      '*x',
      '@[Coin] <b>&health;</b>',
    ];
    const { text } = await imported(`name,text,own\n${words.map((word) => `${word},${word},${word}`).join('\n')}`);
    for (const version of ['1.2', '1.1']) {
      const cards = [...parse(text, { version, mapAsMap: true }).get('cards').values()];
      expect(cards.map((card) => ['name', 'text', 'x-own'].map((key) => card.get(key)))).toEqual(
        words.map((word) => [word, word, word]),
      );
    }
  });

  test('tabs with no quoting may have a cell that starts with a quote', async () => {
    expect((await imported('name\ttext\n"Lucky" Jo\tSing.\nB\tBow.')).cards['lucky-jo'].name).toBe('"Lucky" Jo');
  });
});

describe('mistakes', () => {
  test('every bad cell is reported with its row and its line, and nothing is written', async () => {
    const { text, problems } = await imported(
      'Cards\n\nname,count,text\nA,X-2,"Two\nlines"\n\nB,-1,\nC,1.5,\nD,"1,000",\nE,1,#REF!\n,1,Sing.\nF,1,Sing, then bow',
    );
    expect(text).toBeUndefined();
    expect(problems.map(({ row, span }) => [row, span.line, span.column])).toEqual([
      [4, 4, 2],
      [6, 7, 2],
      [7, 8, 2],
      [8, 9, 2],
      [9, 10, 3],
      [10, 11, 1],
      [11, 12, 1],
    ]);
    expect(problems[0].message).toBe(
      'In row 4, column B: `X-2` is not a count. Write a whole number: blank is 1, and 0 leaves the card out.',
    );
  });

  test.each([
    ['name,effect\nA,[{ repiar: 2 }]', 'In row 2, column B: Unknown verb `repiar`. Did you mean `repair`?'],
    ['name,effect\nA,\nB,draw: { deck: bonsu }', 'In row 3, column B: Unknown deck `bonsu`. Did you mean `bonus`?'],
    ['name,deck\nA,bonsu', 'In row 2, column B: Unknown deck `bonsu`. Did you mean `bonus`?'],
    ['id,name\na,A\na,B', 'In row 3, column A: `a` is also the id in row 2.'],
    [
      'Karte,Anzahl\nLied,2',
      'In row 1: No column is headed `name`, `title` or `id`. This row has `Karte` and `Anzahl`.',
    ],
    ['name,text\n', 'There are no cards under the header.'],
    ['', 'There is nothing in the sheet.'],
    ['name,count\nA,1162167', 'In row 2, column B: `1162167` copies are over the limit of 50,000 cards.'],
    ['name,count\nA,20000\nB,40000', 'In row 3, column B: The sheet has 60,000 cards with copies, over the limit'],
    [`name\n${'a\n'.repeat(60_000)}`, 'over the limit of 51,000 rows'],
    [`name${',a'.repeat(300)}\nA`, 'over the limit of 200 columns'],
  ])('case %# is refused', async (sheet, message) => {
    expect(await imported(sheet)).toMatchObject({ text: undefined, errors: [expect.stringContaining(message)] });
  });

  test('a quote that is left open is not read past', async () => {
    await expect(imported('name,text\nA,Sing.\nB,"Bow.\nC,Wave.')).rejects.toMatchObject({
      place: { row: { number: 3 } },
    });
  });

  test('a deck that the game lacks is added, unless it looks like a slip', async () => {
    const { text, warnings } = await imported('name\nA', { deck: 'Old Relics' });
    expect(parse(text)).toMatchObject({ decks: { 'old-relics': {} }, cards: { a: { deck: 'old-relics' } } });
    expect(warnings).toEqual([expect.stringContaining('no deck `old-relics`')]);
    await expect(imported('name\nA', { deck: 'bonsu' })).rejects.toThrow('Did you mean `bonus`?');
    await expect(imported('name\nA', { deck: undefined })).rejects.toThrow('no `deck` column');
  });
});

test.each([
  ['space-borne', 'bonus', 'Repair 2 shields.', [{ repair: 2 }]],
  ['smugglers', 'destiny', 'Gain 150 credits.', [{ 'gain-credits': 150 }]],
  ['sector-survey', 'technology', 'Draw 2 technology cards.', [{ draw: { deck: 'technology', amount: 2 } }]],
  ['space-mercenaries', 'shop', 'Repair 1 shield.', [{ repair: 1 }]],
  ['firefly', 'border-nav', 'Gain 2 fuel.', [{ 'gain-fuel': 2 }]],
])('a plain sheet makes cards of %s, with what effects can be drafted', async (game, deck, text, effect) => {
  const result = await imported(`name,text\nPlain,${text}\nOdd,Sing a song.`, { game, deck });
  expect(result).toMatchObject({ errors: [], cards: { plain: { effect } }, drafted: ['plain'], byHand: ['odd'] });
});

test('a table above the one that is read is not lost in silence', async () => {
  const { added, warnings } = await imported('Name,Power\nHorn,3\n\nName,Text,Count\nSong,Sing.,2');
  expect([added, warnings]).toEqual([['song'], [expect.stringMatching(/^In row 1: .*header too, but row 4/)]]);
  expect((await imported('Title,Reef\nName,Text,Count\nSong,Sing.,2')).warnings).toEqual([]);
});
