import { expect, test } from 'vitest';
import { CARD_FORMATS, STICKER } from '../../../engine/cards/layout';
import { distinct, range } from '../../../engine/core/data';
import { GAMES } from '../../../engine/games';
import { readFromDisk } from '../../../node/disk';
import { versionOf } from '../../../node/exports';
import { pilesOf } from '../../../node/exports/tts/piles';
import { renderer } from '../../../node/exports/tts/raster';
import { BACK_COLOUR, backOf, drawBack } from '../../../webview/drawing/back';
import { svgText } from '../../../webview/drawing/svg-text';
import { packVersion } from '../../support/tts';

const baseOf = async (game) =>
  (await versionOf(async (path) => readFromDisk(path), `orrery:${game}/base.pack.yaml`)).version;
const drawn = (scenario, piece) => svgText((svg) => drawBack(svg, scenario, piece));

test.each([...GAMES.keys()])('in %s a deck has one back, whose figure no other has', async (game) => {
  const { scenario } = await baseOf(game);
  const cards = [...scenario.program.cards.values()];
  const ids = distinct(cards.map((card) => backOf(scenario, card).id));
  const backs = distinct(cards.map((card) => drawn(scenario, card)));
  expect(backs).toHaveLength(ids.length);
  expect(distinct(backs.map((back) => back.match(/ d="[^"]+"/g).join()))).toHaveLength(ids.length);
});

test("Space Borne's missions are four decks, and its events hide among the coordinates", async () => {
  const version = await baseOf('space-borne');
  const piles = pilesOf(version, { only: ['events', 'missions'] }).decks;
  const missions = ['red', 'blue', 'green', 'yellow'].map((colour) => `Missions: ${colour} crystal`);
  expect(piles.map(({ name }) => name)).toEqual(['Events', ...missions]);
  expect(piles.map(({ lots }) => backOf(version.scenario, lots[0].piece).name)).toEqual(['Coordinates', ...missions]);
});

test('Wild and Black Hole cards lie apart from the deck that is shuffled', async () => {
  const { decks } = pilesOf(await baseOf('space-borne'), { only: ['coordinates'] });
  expect(decks.map(({ name, lots }) => [name, lots.map(({ piece }) => piece.id)])).toEqual([
    ['Coordinates', ['red', 'blue', 'green', 'yellow']],
    ['Coordinates, set aside', ['wild-coordinates', 'black-hole']],
  ]);
});

test("an expansion's card has the base game's back", async () => {
  const [base, { scenario }] = [
    await baseOf('space-borne'),
    await packVersion({ decks: { aa: {} }, cards: { mine: { deck: 'bonus' } } }),
  ];
  expect(drawn(scenario, scenario.program.card('mine'))).toBe(
    drawn(base.scenario, base.scenario.program.card('black-coffee')),
  );
});

test.each([...Object.values(CARD_FORMATS), STICKER])(
  'a back of $width by $height is plain through its bleed and 4 mm in',
  async (format) => {
    const { scenario } = await packVersion({
      decks: { long: { name: 'Wide words '.repeat(20) } },
      cards: { a: { deck: 'long' } },
    });
    const size = { width: Math.round(2 * (format.width + 6)), height: Math.round(2 * (format.height + 6)) };
    const { data } = (await renderer())(size, (svg) => drawBack(svg, scenario, scenario.program.card('a'), format, 3));
    const marked = range(size.width * size.height).filter(
      (at) => `#${data.toString('hex', 4 * at, 4 * at + 4)}` !== `${BACK_COLOUR}ff`,
    );
    const fromEdge = (at, of) => Math.min(at, of - 1 - at) / 2;
    const margins = marked.map((at) =>
      Math.min(fromEdge(at % size.width, size.width), fromEdge(Math.floor(at / size.width), size.height)),
    );
    expect(marked.length).toBeGreaterThan(1000);
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(3 + 4);
  },
);
