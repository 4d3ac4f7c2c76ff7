import { expect, test } from 'vitest';
import { editFor, withEdit } from '../../../engine/content/editing/requests';
import { openTarget } from '../../../engine/content/targets';
import { openTable } from '../../../engine/core/table';
import { decksOf, oddsOf } from '../../../engine/decks/composition';
import { countSpot } from '../../../engine/decks/counts';
import { filesOf } from '../../support/files';

const game = 'space-borne';
const assembledOf = (content) =>
  openTarget(filesOf({ '/a.scenario.yaml': { game, ...content } }), { path: '/a.scenario.yaml' }).assembled;
const deckOf = (content, id) => decksOf(assembledOf(content)).find((deck) => deck.id === id);
const cardIn = (deck, id) => deck.cards.find(({ card }) => card.id === id);

test.each([
  ['rookie', 4, 2],
  ['intermediate', 5, 1],
  ['pro', 6, 0],
])('in %s the coordinate deck has %i Black Hole cards and %i events', (mode, holes, events) => {
  const deck = deckOf({ mode }, 'coordinates');
  expect(cardIn(deck, 'black-hole')).toMatchObject({ count: holes, inDeck: holes, setting: 'black-hole-cards' });
  expect(deck.cards.filter(({ card }) => card.deck === 'events')).toHaveLength(events);
  expect(deckOf({ mode }, 'events').cards.filter(({ elsewhere }) => elsewhere.mixed > 0)).toHaveLength(events);
  expect(deck.piles).toHaveLength(5);
});

test.each(['coop', 'semi-coop', 'family', 'training'])('in %s every copy is somewhere', (variant) => {
  for (const { card, count, inDeck, elsewhere } of decksOf(assembledOf({ variant })).flatMap(({ cards }) => cards)) {
    expect(inDeck + Object.values(elsewhere).reduce((a, b) => a + b), card.id).toBe(count);
  }
});

test('a copy from `given` is an extra one', () => {
  const content = { decks: { own: {} }, cards: { a: { deck: 'own', count: 5 } }, given: { 'red.bonus': ['a'] } };
  expect(cardIn(deckOf(content, 'own'), 'a')).toMatchObject({ count: 5, inDeck: 5, extra: 1, elsewhere: { dealt: 1 } });
});

test('a pirate card whose tile is not in the galaxy stays in the box', () => {
  const comet = cardIn(deckOf({ galaxy: { fill: 'open' } }, 'pirates'), 'comet');
  expect([comet.inDeck, comet.elsewhere.boxed]).toEqual([0, comet.count]);
});

test('the family game has a mission deck for each crystal, and no coordinates', () => {
  const decks = decksOf(assembledOf({ variant: 'family' })).filter(({ size }) => size > 0);
  expect(decks.map(({ name }) => name)).toEqual(
    ['red', 'blue', 'green', 'yellow'].map((each) => `Missions: ${each} crystal`),
  );
});

test('a card counts once under each of its tags', () => {
  const cards = { a: { deck: 'own', count: 2, tags: ['x', 'y', 'x'] }, b: { deck: 'own', count: 3, tags: ['x'] } };
  const { tags } = deckOf({ decks: { own: {} }, cards }, 'own');
  expect(tags.map(({ tag, inDeck }) => `${tag} ${inDeck}`)).toEqual(['x 5', 'y 2']);
});

test('the odds of a Black Hole card are how often real deals have one near the top', () => {
  const assembled = assembledOf({ mode: 'pro' });
  const deck = decksOf(assembled)[0];
  const odds = (draws) => oddsOf(deck, new Set(['black-hole']), 6, draws);
  const tops = Array.from({ length: 400 }, (_, seed) => openTable(assembled.scenario, undefined, seed)).map(
    ({ state }) => state.piles['decks.coordinates'].indexOf('black-hole'),
  );
  expect(odds(deck.piles[0].size)).toBe(1);
  expect(Math.max(...tops)).toBe(deck.piles[0].size - 1);
  expect(Math.abs(tops.filter((top) => top < 5).length / 400 - odds(5))).toBeLessThan(0.07);
});

test('a deck that `given` lays out has no piles', () => {
  const deck = deckOf({ given: { 'decks.coordinates': ['red', 'black-hole'] } }, 'coordinates');
  expect(deck).toMatchObject({ size: 2, given: true, piles: [{ size: 2, placed: [] }] });
});

const [S, P, T, C] = ['/a.scenario.yaml', '/b.pack.yaml', '/c.playtest.yaml', '/d.campaign.yaml'];
const onPack = { game, packs: [P] };
const mine = (more) => ({ game, cards: { mine: { deck: 'bonus', ...more } } });
const playtests = (scenario, more) => ({ scenario, playtests: [{ name: 'A', steps: [], ...more }] });
const STANDARD = 'orrery:space-borne/standard';
const entryOf = (files, path, id) => {
  const { assembled } = openTarget(files, { path });
  const entry = decksOf(assembled)
    .map((deck) => cardIn(deck, id))
    .find(Boolean);
  return { count: entry.count, spot: countSpot(assembled, { path, index: 0 }, entry) };
};

test.each([
  ['a bundled count is patched in the open file', { [S]: onPack, [P]: mine() }, 'red', `${S} cards.red.count`],
  ['a card with no count gets one where it is defined', { [S]: onPack, [P]: mine() }, 'mine', `${P} cards.mine.count`],
  [
    'a patch that leaves the count alone does not have the last word',
    { [S]: { ...onPack, cards: { mine: { name: 'M' } } }, [P]: mine({ count: 2 }) },
    'mine',
    `${P} cards.mine.count`,
  ],
  [
    'a later count beats an earlier',
    { [S]: { ...onPack, cards: { mine: { count: 3 } } }, [P]: mine({ count: 2 }) },
    'mine',
    `${S} cards.mine.count`,
  ],
  [
    'a setting counts the Black Hole cards',
    { [S]: { game, mode: 'pro' } },
    'black-hole',
    `${S} rules.black-hole-cards`,
  ],
  [
    'the mode has the last word on a setting',
    {
      [S]: {
        game,
        mode: 'pro',
        rules: { 'black-hole-cards': 2 },
        modes: { pro: { rules: { 'black-hole-cards': 3 } } },
      },
    },
    'black-hole',
    `${S} modes.pro.rules.black-hole-cards`,
  ],
  ['a playtest edits its scenario', { [T]: playtests(S), [S]: { game } }, 'red', `${S} cards.red.count`],
  ['a scenario written in place', { [T]: playtests({ game }) }, 'red', `${T} scenario.cards.red.count`],
  [
    'a playtest patches a bundled scenario',
    { [T]: playtests(STANDARD) },
    'red',
    `${T} playtests.0.with.cards.red.count`,
  ],
  [
    "a playtest's patch beats its scenario",
    { [T]: playtests(S, { with: { cards: { red: { count: 9 } } } }), [S]: { game } },
    'red',
    `${T} playtests.0.with.cards.red.count`,
  ],
  [
    'a campaign edits its scenario',
    { [C]: { scenario: S, players: ['A', 'B'] }, [S]: { game } },
    'red',
    `${S} cards.red.count`,
  ],
])('%s', (_, texts, id, expected) => {
  const [files, path] = [filesOf(texts), Object.keys(texts)[0]];
  const { count, spot } = entryOf(files, path, id);
  expect(`${spot.file} ${spot.path.join('.')}`).toBe(expected);
  const edit = editFor(files, path, spot.file, [{ path: spot.path, by: 1, from: count }]);
  expect(entryOf(withEdit(files, edit), path, id).count).toBe(count + 1);
});

test('where nothing can be edited, it says why', () => {
  expect(entryOf(filesOf({}), `${STANDARD}.scenario.yaml`, 'red').spot).toMatch(/is bundled with Orrery/);
  expect(entryOf(filesOf({ [C]: { scenario: STANDARD, players: ['A', 'B'] } }), C, 'red').spot).toMatch(/of your own/);
});
