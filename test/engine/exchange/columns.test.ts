import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { problemsIn } from '../../support/files';
import { imported } from '../../support/sheets';

const firefly = (sheet, more) => imported(sheet, { game: 'firefly', deck: 'kiln', ...more });
const MANUAL = readFileSync('docs/spreadsheets.md', 'utf8');

test("the manual's first pack is what its sheet gives", async () => {
  const { text } = await imported('Name,Qty,Description,Artist\nLucky Wrench,2,Repair 2 shields.,Ann');
  expect(MANUAL).toContain(text.slice(text.indexOf('cards:')));
});

test("the manual's sheet for Firefly gives crew, gear and jobs with no problem", async () => {
  const { cards, problems, text } = await firefly(/```csv\n(.*?)```/s.exec(MANUAL)[1], { deck: undefined });
  expect([problems, problemsIn({ '/a.pack.yaml': text })]).toEqual([[], []]);
  expect(cards).toMatchObject({
    'doc-harlow': { type: 'crew', price: 300, professions: ['medic'], skills: { tech: 2 } },
    'old-rifle': { price: 1200, skills: { fight: 1 } },
    'milk-run': { kinds: ['shipping'], site: 'kiln', 'drop-off': 'dry-fork', load: { cargo: 2 }, pay: 900 },
    'bank-job': { kinds: ['crime'], site: 'homestead', misbehave: 2, pay: 2000 },
  });
});

describe('a mapping', async () => {
  const sheet = 'Name,Type,Cost\nDoc,Crew,400';
  const { text: pack } = await firefly(sheet, { map: { Cost: 'price' } });

  test('is remembered by the pack', async () => {
    expect(parse(pack)['x-import-map']).toEqual({ Cost: 'price' });
    expect((await firefly(sheet.replace('400', '300'), { pack })).text).toBe(pack.replace('400', '300'));
    expect((await firefly('Name,Price\nDoc,300', { pack })).text).toBe(pack.replace('400', '300'));
  });

  test('gives way to a new one for its column or its key', async () => {
    const own = await firefly(sheet, { pack, map: { cost: 'skip' } });
    expect(parse(own.text)['x-import-map']).toEqual({ cost: 'skip' });
    const other = await firefly('Name,Cost,Wage\nDoc,1,200', { pack, map: { Wage: 'price' } });
    expect([parse(other.text)['x-import-map'], other.cards.doc.price]).toEqual([{ Wage: 'price' }, 200]);
  });

  test('that was edited to no key is refused', async () => {
    await expect(firefly(sheet, { pack: pack.replace('Cost: price', 'Cost: prise') })).rejects.toThrow(
      "The pack's `x-import-map` names `prise`, which no card has. Did you mean `price`?",
    );
  });
});

test("a column of the game's words is pointed out, and mapping it leaves nothing behind", async () => {
  const sheet = 'Title,Type\nWindfall,Event\nTurbo,Equipment';
  const game = { game: 'smugglers', deck: 'destiny' };
  const { text: pack, warnings } = await imported(sheet, game);
  expect(warnings).toEqual([expect.stringContaining('For the game to read it, use `--map Type=tags`.')]);
  const { cards } = await imported(sheet, { ...game, pack, map: { Type: 'tags' } });
  expect(cards.turbo).toEqual({ name: 'Turbo', deck: 'destiny', tags: ['equipment'] });
  expect((await imported(sheet, { ...game, map: { Type: 'x-type' } })).problems).toEqual([]);
});

test.each([
  ['Name,Type,Cost\nA,Crew,$300', 'In row 2: A crew card needs a `price`. Use `--map Cost=price`.'],
  [
    'Name,Type,Wage\nA,Gear,300',
    'In row 2: This gear card needs `price`. Add a `price` column. If `Wage` holds it, use `--map Wage=price`.',
  ],
  ['Name,Type,Price\nA,Crew,', 'In row 2, column C: A crew card needs a `price`. Fill in this cell.'],
  ['Name,Class of card\nA,Crew', 'Use `--map "Class of card=type"`.'],
  [
    'Name,Type,Deck\nA,Job,Teague',
    'Add a `kinds` column, with `shipping`, `smuggling`, `transport`, `crime`, `salvage` or `piracy`.',
  ],
  ['Name,Type,Deck,Kind,Pick up\nA,Job,Teague,Salvage,Kiln', 'This job needs a `site`. Use `--map "Pick up=site"`.'],
  ['Name,Type,Deck,Kind,Site\nA,Job,Teague,Smuggling,Kiln', 'Add a `load` column, as in `2 contraband`.'],
  [
    'Name,Type,Deck,Kind,Site,Cargo\nA,Job,Teague,Shipping,Kiln,2',
    'In row 2: A shipping job has a `load` of cargo. Use `--map Cargo=load.cargo`.',
  ],
  ['Name,Type,Price\nA,Crew,1\nB,Crew,"2,000"', 'may be a decimal or thousands'],
  ['Name,Deck\nA,', 'name one for such rows with `--deck`.'],
])('the error for %j says the way out', async (sheet, message) => {
  const { errors } = await firefly(sheet, sheet.includes('Deck') && { deck: undefined });
  expect(errors).toEqual([expect.stringContaining(message)]);
});

test('a column may give one entry of a key, and leaves the others', async () => {
  const { text } = await firefly('Name,Type,Price,Skills\nA,Gear,100,"tech: 1, Fight 2"');
  const again = (sheet, map) => firefly(sheet, { pack: text, map });
  expect((await again('Name,Tech\nA,3', { Tech: 'skills.tech' })).cards.a.skills).toEqual({ tech: 3, fight: 2 });
  await expect(again('Name,Skills,Skills tech\nA,1 fight,3')).rejects.toThrow('Skip one');
});

test('a card of the same sheet goes by its name', async () => {
  const sheet =
    'Name,Type,Deck,Price,Target,Drop off,Pay\nOld Tom,Crew,Kiln,100,,,\nWanted,Bounty,Bounties,,Old Tom,Kiln,900';
  expect((await firefly(sheet)).cards.wanted.target).toBe('old-tom');
});

describe("a Nav card's text", () => {
  const saying = (text, pack) => firefly(`name,text\nLeak,${text}`, { deck: 'border-nav', pack });

  test('gives its effect and its outcome, which follow it', async () => {
    const first = await saying('Lose 1 fuel. Full Stop.');
    expect(first).toMatchObject({
      cards: { leak: { effect: [{ 'lose-fuel': 1 }], outcome: 'full-stop' } },
      byHand: [],
      problems: [],
    });
    let pack = first.text;
    for (const text of ['Evade.', 'Lose 2 fuel. Keep Flying.', 'Lose 1 fuel.']) {
      const next = await saying(text, pack);
      const fresh = await saying(text);
      expect([next.cards, next.problems, next.byHand]).toEqual([fresh.cards, [], []]);
      pack = next.text;
    }
  });

  test('that is played by hand lacks only its outcome', async () => {
    expect(await saying('Lose 1 fuel. Sing. Full Stop.')).toMatchObject({
      byHand: ['leak'],
      warnings: ['In row 2, column B: The text says Full Stop; there is no `outcome` beside it.'],
    });
  });
});
