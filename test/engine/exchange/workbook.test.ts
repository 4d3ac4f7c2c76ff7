import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { imported, workbookParts, xmlRow, zipped } from '../../support/sheets';

const written = (tabs) => writeXlsxFile(Object.entries(tabs).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const workbook = (...rows) =>
  zipped(workbookParts({ Cards: xmlRow(1, 'name', 'count', 'text', 'own') + rows.join('') }));

const TABS = await written({
  'Read me': [['Fill in the other tabs.']],
  Bonus: [
    ['Reef cards'],
    [],
    [null, 'Name', 'Qty', 'Text'],
    [null, 'Song', 2, 'One.\r\nTwo.'],
    [],
    [null, '007', null, '1-2'],
  ],
  Testers: [
    ['Name', 'Phone'],
    ['Ann', '555'],
  ],
  Events: [
    ['Description', 'Title'],
    ['=1+1', 'Storm'],
  ],
});

test('every sheet of cards is read, each with its own header, and the others are named', async () => {
  const { cards, warnings, notes } = await imported(TABS, { deck: undefined });
  expect(cards).toEqual({
    song: { name: 'Song', deck: 'bonus', count: 2, text: 'One.\nTwo.' },
    '007': { name: '007', deck: 'bonus', text: '1-2' },
    storm: { name: 'Storm', deck: 'events', text: '=1+1' },
  });
  expect(warnings).toEqual([expect.stringContaining('In sheet `Testers`: It does not look like cards')]);
  expect(notes[1]).toBe('In sheet `Bonus`, row 6, column C: A blank count is 1.');
});

test('sheets are chosen by name or number', async () => {
  expect((await imported(TABS, { sheets: ['events', '3'] })).added).toEqual(['ann', 'storm']);
  await expect(imported(TABS, { sheets: ['Evnts'] })).rejects.toThrow('Did you mean `Events`?');
});

test('the first tab need not be the first file', async () => {
  const tab = (name) => xmlRow(1, 'name') + xmlRow(2, name);
  expect((await imported(zipped(workbookParts({ One: tab('A'), Two: tab('B') })), { sheets: ['1'] })).added).toEqual([
    'a',
  ]);
});

test('what the spreadsheet has already made a date or a number is said to be so', async () => {
  const day = { value: new Date('2024-01-02T00:00Z'), format: 'd-mmm' };
  const { cards, warnings } = await imported(
    await written({
      A: [
        ['name', 'text', 'own'],
        [7, day, 0.1 + 0.2],
      ],
    }),
  );
  expect(cards).toEqual({ 7: { name: '7', deck: 'bonus', text: '2024-01-02', 'x-own': '0.3' } });
  expect(warnings).toEqual([
    expect.stringMatching(/row 2, column A: .* the number 7/),
    expect.stringMatching(/column B: .* a date or time, 2024-01-02/),
  ]);
  expect(
    (
      await imported(
        await written({
          A: [
            ['name', 'qty'],
            ['A', day],
          ],
        }),
      )
    ).errors,
  ).toEqual([expect.stringContaining('as a date')]);
});

test('a formula gives its saved value', async () => {
  const row = xmlRow(
    2,
    'A',
    ['', '<f>1+2</f><v>3</v>'],
    ['t="str"', '<f t="shared" si="0"/><v>Sing &amp; bow.</v>'],
    ['t="str"', '<f>""</f><v></v>'],
  );
  expect((await imported(workbook(row))).cards).toEqual({
    a: { name: 'A', deck: 'bonus', count: 3, text: 'Sing & bow.' },
  });
});

test('an error or a formula with no value is reported with its row, and is no blank', async () => {
  const failed = ['t="e"', '<f>X()</f><v>#N/A</v>'];
  const { errors } = await imported(workbook(xmlRow(5, 'A', failed), xmlRow(9, 'B', ['', '<f>1+2</f><v></v>'])));
  expect(errors).toEqual([
    'In sheet `Cards`, row 5, column B: The cell holds the error `#N/A`. Mend its formula.',
    expect.stringContaining('row 9, column B: The formula was saved without its value.'),
  ]);
  expect(await imported(workbook(xmlRow(2, 'A', '', '', failed)))).toMatchObject({
    added: ['a'],
    warnings: [expect.stringContaining('#N/A')],
  });
});

test('a style on the furthest cell is no size', async () => {
  const far = '<row r="1048576"><c r="XFD1048576" s="0"/></row>';
  expect((await imported(workbook(xmlRow(2, 'A'), far))).added).toEqual(['a']);
});

test('a workbook that would unpack to too much is refused, whatever size it states', async () => {
  const bomb = Buffer.from(workbook(' '.repeat(32 * 2 ** 20)));
  const stated = Buffer.alloc(4);
  stated.writeUInt32LE(bomb.readUInt32LE(bomb.lastIndexOf('PK\x01\x02') + 24));
  for (let at = bomb.indexOf(stated); at >= 0; at = bomb.indexOf(stated)) bomb.writeUInt32LE(100, at);
  await expect(imported(bomb)).rejects.toMatchObject({ code: 'limit', message: expect.stringContaining('30 MB') });
});

test.each([
  ['a far cell', workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), '5,000,000 cells'],
  ['a far row', workbook(xmlRow(2_000_000_000, 'A')), '5,000,000 cells'],
  ['half a file', workbook(xmlRow(2, 'A')).subarray(0, 300), 'cannot be read'],
  ['another kind of zip', zipped({ 'content.xml': '<a/>' }), 'not an .xlsx'],
  ['an old workbook', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), 'old .xls'],
  ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0), 'not a spreadsheet'],
])('%s is refused', async (_, bytes, message) => {
  await expect(imported(bytes)).rejects.toThrow(message);
});

test('one long text that every row shares is refused', async () => {
  const rows = Array.from({ length: 2000 }, (_, at) => xmlRow(at + 2, `c${at}`, ['t="s"', '<v>0</v>']));
  const parts = workbookParts({ Cards: xmlRow(1, 'name', 'text') + rows.join('') });
  const sharing = (length) =>
    zipped({ ...parts, 'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(length)}</t></si></sst>` });
  expect((await imported(sharing(1e4))).problems).toMatchObject([{ code: 'limit' }]);
  await expect(imported(sharing(1e6))).rejects.toMatchObject({ code: 'limit' });
});
