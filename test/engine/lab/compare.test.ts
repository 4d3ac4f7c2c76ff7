import { expect, test } from 'vitest';
import { playBatch } from '../../../engine/lab/counting/batch';
import { noPairs, noTally } from '../../../engine/lab/counting/tally';
import { divergingIn } from '../../../engine/lab/diverging';
import { sweepOf } from '../../../engine/lab/findings/sweep';
import { planOf } from '../../../engine/lab/plan';
import { replayOf } from '../../../engine/lab/replay';
import { readVary } from '../../../engine/lab/vary';
import { BAD_ROLL, diceGame, PATH, planFor, reportFor, textsFrom } from '../../support/lab';

const against = (content, path = '/b.scenario.yaml') => ({ ...textsFrom({ [path]: content }), name: 'the old one' });
const compared = (content, other, games) => reportFor(planFor(content, { against: against(other), games })).comparison;

test('a scenario against itself differs by exactly 0', () => {
  expect(compared(diceGame(), diceGame(4, { name: 'A copy' }), 15)).toMatchObject({
    difference: { value: 0, low: 0, high: 0 },
    verdict: 'No difference: both versions have the same content.',
  });
});

test('an easier version is won more often, on the same seeds', () => {
  const { difference, gained, lost, verdict, examples } = compared(diceGame(2), diceGame(5), 30);
  expect([difference.value, lost, examples.gained[0].outcome]).toEqual([gained / 30, 0, 'won']);
  expect(verdict).toMatch(/^This version is won more often than the old one: \+/);
});

test('a verdict admits when there is no evidence', () => {
  const { difference, verdict } = compared(diceGame(4, { rules: { 'hand-limit': 8 } }), diceGame(), 10);
  expect(difference.high).toBeGreaterThan(0.1);
  expect(verdict).toMatch(/^No evidence of a difference/);
});

test('a verdict says when no game went otherwise at all', () => {
  const longer = diceGame(7, { goals: { unlucky: { outcome: 'lost', if: { fact: 'turn-number', above: 3 } } } });
  expect(compared(diceGame(7, { rules: { 'hand-limit': 8 } }), diceGame(7), 5).verdict).toContain(
    'another result or length, so the edit may never have come into play.',
  );
  expect(compared(longer, diceGame(7), 5).verdict).toContain('had another result. A change');
  const { sweep } = reportFor(planFor(diceGame(7), { vary: readVary('goals.lucky.if.all.1.above=0,6,7'), games: 5 }));
  expect(sweep.verdict).toMatch(/ With `7`, no game had another result or length than as written\.$/);
});

test("a sweep takes a card's unstated count for the value as written", () => {
  const cards = { novelty: { deck: 'bonus', effect: [{ repair: 1 }] } };
  const { sweep } = reportFor(planFor(diceGame(4, { cards }), { vary: readVary('cards.novelty.count=0,1'), games: 3 }));
  expect([sweep.baseline, sweep.points[1].difference]).toEqual([1, { value: 0, low: 0, high: 0 }]);
  expect(sweep.points[0].difference.high).toBeGreaterThan(0);
});

test('a sweep says when a value changes only the length', () => {
  const swept = (vary) => reportFor(planFor(diceGame(7), { vary: readVary(vary), games: 30 })).sweep.verdict;
  expect(swept('goals.unlucky.if.above=3,1')).toContain('length of games: 4.0 turns with `3`, against 2.0 with `1`.');
  expect(swept('goals.unlucky.if.above=1')).toContain('2.0 turns with `1`, against 3.0 as written.');
  expect(swept('rules.hand-limit=6,8')).not.toContain('length of games');
});

test('a value that abandons the long games is not said to shorten them', () => {
  const late = (luck) => ({
    all: [
      { fact: 'turn-number', above: 2 },
      { fact: 'luck', below: luck },
    ],
  });
  const goals = {
    unlucky: { outcome: 'lost', if: { fact: 'turn-number', above: 9 } },
    early: { outcome: 'lost', if: late(5) },
  };
  const plan = planFor(diceGame(7, { goals }), { vary: readVary('rules.turn-limit=5'), games: 60 });
  const { sweep, meanTurns } = reportFor(plan);
  expect(meanTurns - sweep.points[0].meanTurns).toBeGreaterThan(1);
  expect(sweep.verdict).not.toContain('length of games');
  const pairs = {
    ...noPairs(),
    sums: { ...noPairs().sums, n: 40 },
    turns: { n: 40, x: 80, nn: 40, xx: 160, xn: 80 },
    second: { won: 0, turns: 120 },
  };
  const totals = playBatch(plan, 0, 60);
  expect(sweepOf(plan, { ...totals, pairs: { 0: pairs } }).verdict).toContain(
    '5.0 turns with `5`, against 3.0 as written.',
  );
});

test('a sweep and a comparison count the games that each version abandons', () => {
  const { sweep } = reportFor(planFor(diceGame(), { vary: readVary('rules.turn-limit=1,9'), games: 4 }));
  expect(sweep.points.map(({ abandoned }) => abandoned)).toEqual([4, 0]);
  expect(sweep.verdict).toContain('The rates leave out abandoned games: 4 of 4 games with `1`.');
  const { abandoned, verdict } = compared(diceGame(), diceGame(4, { rules: { 'turn-limit': 1 } }), 4);
  expect(abandoned).toBe(4);
  expect(verdict).toContain('Abandoned games are left out: 0 of 4 games in this version, and 4 in that.');
});

test('an edit that abandons some games has come into play', () => {
  const unlucky = { outcome: 'abandoned', if: { fact: 'turn-number', above: 2 } };
  const { verdict } = compared(diceGame(2, { goals: { unlucky } }), diceGame(2), 20);
  expect(verdict).toContain('had another result. A change');
  const { sweep } = reportFor(planFor(diceGame(2), { vary: readVary('goals.unlucky.outcome=abandoned'), games: 20 }));
  expect(sweep.points[0].abandoned).toBeGreaterThan(0);
  expect(sweep.verdict).not.toContain('no game had another');
});

test('a verdict says when an edit mends broken games', () => {
  const broken = diceGame(4, { abilities: [...diceGame().abilities, BAD_ROLL] });
  const { errors, verdict } = compared(diceGame(), broken, 20);
  expect(errors).toBeGreaterThan(0);
  expect(verdict).toContain(`Broken games are left out: 0 in this version, and ${errors} in that.`);
});

test('a sweep of a count says when the scenario deals the card anyway', () => {
  const swept = (given) =>
    reportFor(planFor(diceGame(4, { given }), { vary: readVary('cards.foam-armour.count=0,2'), games: 1 })).sweep
      .verdict;
  expect(swept({ 'red.bonus': ['foam-armour'] })).toContain('`given` puts this card in `red.bonus`');
  expect(swept({ 'red.shields': 1 })).not.toContain('`given`');
  const plan = planFor(diceGame(4, { given: { turn: 'red' } }), { vary: readVary('cards.red.count=10,11'), games: 1 });
  expect(reportFor(plan).sweep.verdict).not.toContain('`given`');
});

test("among rivals, no evidence about the first seat's rate is no clean bill", () => {
  const duel = (shields) => ({ game: 'space-mercenaries', players: 2, rules: { shields } });
  const warning = "This is Red's win rate, which a change that reaches every seat alike need not move";
  expect(compared(duel(1), duel(2), 3).verdict).toContain(warning);
  const { sweep } = reportFor(planFor(duel(1), { vary: readVary('rules.shields=1,2'), games: 3 }));
  expect(sweep.verdict).toContain(warning);
  expect(compared(diceGame(), diceGame(5), 3).verdict).not.toContain('every seat');
  const solo = { game: 'firefly', players: 1, rules: { 'turn-limit': 1 } };
  expect(reportFor(planFor(solo, { games: 1 })).rival).toBeUndefined();
});

test('an edit that leaves the win rate alone shows in the length', () => {
  const endingAfter = (above) =>
    diceGame(7, { goals: { unlucky: { outcome: 'lost', if: { fact: 'turn-number', above } } } });
  const { turnsDifference, verdict } = compared(endingAfter(1), endingAfter(3), 30);
  expect(turnsDifference).toEqual({ value: -2, low: -2, high: -2 });
  expect(verdict).toMatch(/^No evidence of a difference in the win rate.* Games are 2\.0 turns shorter/);
});

test.each([
  ['the other file', '/b.scenario.yaml', '/b.scenario.yaml'],
  ['this file', '/b.scenario.yaml', PATH],
  ['a file that has been edited', PATH, PATH],
])('playtests that load %s and now fail are named, with the step', (_, otherPath, loaded) => {
  const file = '/tests/a.playtest.yaml';
  const playtests = [
    { name: 'Passes', steps: ['end-turn'] },
    { name: 'Never passed', steps: [{ expect: { 'red.shields': 1 } }] },
    { name: 'Diverges', steps: [{ note: 'First.' }, { expect: { 'red.shields': 4 } }] },
  ];
  const texts = { [PATH]: diceGame(4, { rules: { shields: 5 } }), [file]: { scenario: `..${loaded}`, playtests } };
  const plan = planOf({ ...textsFrom(texts, [file]), games: 1, against: against(diceGame(), otherPath) });
  expect(divergingIn(plan, file)).toMatchObject([{ name: 'Diverges', index: 2, step: 2, source: { file } }]);
});

test('a sweep finds the value nearest to a target', () => {
  const plan = planFor(diceGame(), { vary: readVary('counters.luck.start=0,2,5'), target: 0.8, games: 60 });
  const { sweep, winRate } = reportFor(plan);
  expect(sweep.points[0]).toMatchObject({ value: 0, winRate });
  expect(sweep.points[2].winRate.value).toBe(1);
  expect(sweep.target).toEqual({ winRate: 0.8, nearest: 2 });
  expect(sweep.verdict).toMatch(/^`counters.luck.start` matters.*Nearest to 80.0% is `2`/);
  expect(replayOf(plan, { number: 1, point: 1 }).with).toMatchObject({ counters: { luck: { start: 2 } } });
});

test('a sweep says when it cannot tell its values apart', () => {
  const { sweep } = reportFor(planFor(diceGame(), { vary: readVary('rules.hand-limit=6..8'), target: 0.5, games: 10 }));
  expect(sweep.points[1].difference).toEqual({ value: 0, low: 0, high: 0 });
  expect(sweep.verdict).toMatch(/^No evidence.*cannot rule out that `7` or `8` is nearer/);
});

test.each([
  ['rules.purple-fails=true', ({ printed }) => printed['purple-fails'], true],
  ['rules.hit-zone=hole', ({ printed }) => printed['hit-zone'], 'hole'],
  ['rules.pirate-track=[1, 1],[2]', ({ printed }) => printed['pirate-track'], [1, 1]],
  ['rules.flick-spread.average.angle=1.5', ({ printed }) => printed['flick-spread'].average.angle, 1.5],
  ['cards.foam-armour.count=3', ({ program }) => program.card('foam-armour').count, 3],
  ['mode=pro', ({ printed }) => printed['black-hole-cards'], 6],
  ['players=3', ({ players }) => players.length, 3],
  ['given.red.shields=1', ({ given }) => given[0].fact, 'red.shields'],
])('%s can be varied', (vary, read, value) => {
  expect(read(planFor(diceGame(), { vary: readVary(vary) }).points[0].ready.scenario)).toEqual(value);
});

test('a comparison names what changed, by a path that a sweep can vary', () => {
  const [change] = compared(diceGame(2), diceGame(5), 1).changes;
  expect(change).toBe('`goals.lucky.if.all.1.above` from 4 to 1');
  const [point] = planFor(diceGame(5), { vary: readVary('goals.lucky.if.all.1.above=1') }).points;
  expect(point.ready.content.goals.lucky).toEqual(diceGame(2).goals.lucky);
});

test('a sweep of one key of a condition keeps the others', () => {
  const [point] = planFor(diceGame(), { vary: readVary('goals.unlucky.if.above=5') }).points;
  expect(point.ready.content.goals.unlucky.if).toEqual({ fact: 'turn-number', above: 5 });
});

test.each([
  ['abilities.1.when=setup', 'is a list of 1 entry. Name one by its place from 0'],
  ['abilities.0.effect.roll=2', 'as in `abilities.0.effect.0`'],
  ['rules..fuel=1', 'Write it like'],
  ['name=a,b', 'cannot be varied'],
  ['rules.hand-limt=6', 'Did you mean `hand-limit`?'],
  ['hand-limit=6', 'Did you mean `rules.hand-limit`?'],
  ['rules.hand-limit=6,many', '`rules.hand-limit=many` will not do.'],
  ['rules.hand-limit=6-8', 'A range has two dots: `rules.hand-limit=6..8`.'],
  ['rules.hand-limit=-1', 'will not do'],
  ['rules.hand-limit=null', 'will not do'],
  ['cards.foam-armor.count=1', 'Did you mean `foam-armour`?'],
  ['mode=hard', '`rookie`'],
  ['seed=1,2', 'cannot be varied'],
  ['rules.hand-limit', 'Write it like'],
  ['rules.hand-limit=[1', 'Write it like'],
  ['rules.fuel=1..999999999999', 'at most 50 values'],
  ['__proto__.a=1', 'will not do'],
])('%s is refused, with a way out', (vary, message) => {
  expect(() => planFor(diceGame(), { vary: readVary(vary) })).toThrow(message);
});

test.each(['tokens.mine.supply=0', 'tokens.mine=[]'])(
  '%s points to the sweep that takes a token off the board',
  (vary) => {
    const mined = diceGame(4, { tokens: { mine: {} }, given: { 'tokens.mine': [304] } });
    expect(() => planFor(mined, { vary: readVary(vary) })).toThrow('write `given.tokens.mine=[],[304]`');
    expect(() => planFor(mined, { vary: readVary('given.tokens.mine=[],[304]') })).not.toThrow();
  },
);

test('a comparison names the edits before the rules that follow from a mode', () => {
  const { changes } = compared(diceGame(2, { mode: 'pro' }), diceGame(5), 1);
  expect(changes.slice(0, 2).sort()).toEqual(['`goals.lucky.if.all.1.above` from 4 to 1', '`mode` is now pro']);
  expect(changes[2]).toMatch(/^`rules\./);
});

test("both versions' figures are of the pairs, and each example is in its group", () => {
  const slow = diceGame(4, { rules: { 'turn-limit': 6 } });
  slow.goals.unlucky.if = {
    all: [
      { fact: 'turn-number', above: 3 },
      { fact: 'luck', above: 1 },
    ],
  };
  const { paired, pairs, difference, turnsDifference, examples } = compared(slow, diceGame(3), 50);
  expect(pairs).toBeLessThan(50);
  expect(paired.now.meanTurns - paired.before.meanTurns).toBeCloseTo(turnsDifference.value, 9);
  expect(paired.now.winRate - paired.before.winRate).toBeCloseTo(difference.value, 9);
  expect([examples.gained, examples.lost.map(({ outcome }) => outcome)]).toEqual([[], ['lost', 'lost', 'lost']]);
});

test('a sweep names its baseline, and a value is clear of it only if the verdict says so', () => {
  const swept = (games) =>
    reportFor(planFor(diceGame(7), { vary: readVary('goals.lucky.if.all.1.above=-1,0'), games })).sweep;
  const few = swept(5);
  expect(few.points[0].difference.low).toBeGreaterThan(0);
  expect(few).toMatchObject({ baseline: 6, points: [{ clear: false, meanTurns: 3 }, { clear: false }] });
  expect(few.verdict).toMatch(/^No evidence/);
  const more = swept(15);
  expect(more.points.map(({ clear }) => clear)).toEqual([true, true]);
  expect(more.verdict).toMatch(/matters: .*`-1` or `0` differs from that with `6`, the value as written\.$/);
});

test('a verdict says when another table may pass for the effect of new pieces', () => {
  const cards = { novelty: { deck: 'bonus', effect: [{ repair: 1 }] } };
  const verdictOn = (more) => compared(diceGame(4, more), diceGame(4, { players: 2 }), 3).verdict;
  expect(verdictOn({ cards, players: 3, mode: 'rookie' })).toMatch(
    /They also differ in `mode` and the number of players/,
  );
  expect(verdictOn({ cards, players: 2 })).not.toMatch(/also differ/);
  expect(verdictOn({ players: 3, mode: 'rookie' })).not.toMatch(/also differ/);
});

const MINE = diceGame(4, {
  counters: { ...diceGame().counters, ore: { per: 'player' } },
  cards: {
    mine: {
      deck: 'bonus',
      effect: [{ add: { 'you.ore': 2 } }, { if: { fact: 'you.ore', above: 2 }, else: [{ repair: 1 }] }],
    },
  },
});

test('a sweep that strays in a cost is shown the way back', () => {
  const content = { ...MINE, cards: { mine: { ...MINE.cards.mine, cost: { ore: 1 } } } };
  expect(() => planFor(content, { vary: readVary('cards.mine.cost.you.ore=1,2') })).toThrow(
    'Did you mean `cards.mine.cost.ore`?',
  );
});

test('a sweep reaches a key with a dot in it', () => {
  const plan = planFor(MINE, { vary: readVary('cards.mine.effect.0.add.you.ore=1,2'), games: 1 });
  expect(plan.points.map(({ ready }) => ready.content.cards.mine.effect[0].add['you.ore'])).toEqual([1, 2]);
  expect(reportFor(plan).sweep.baseline).toBe(2);
});

test.each([
  ['1.above', 'Did you mean `cards.mine.effect.1.if.above`?'],
  ['0.add.you.oar', 'Did you mean `cards.mine.effect.0.add.you.ore`?'],
  ['0.zzz', 'has no `zzz`. Vary `cards.mine.effect.0.add.you.ore`.'],
])('a sweep that strays to %s in an effect is shown the way back', (path, advice) => {
  expect(() => planFor(MINE, { vary: readVary(`cards.mine.effect.${path}=1,3`) })).toThrow(advice);
});

test("a sweep's verdict explains an interval that misses 0 and yet is no evidence", () => {
  const plan = planFor(diceGame(), { vary: readVary('rules.hand-limit=5,9') });
  const wins = (x) => ({ n: 1000, x, nn: 1000, xx: x, xn: x });
  const tally = (x) => ({ ...noTally(), wins: wins(x) });
  const pairs = (gained, lost) => ({ ...noPairs(), gained, lost, sums: { ...wins(gained - lost), xx: gained + lost } });
  const totals = {
    versions: { main: tally(500), 0: tally(516), 1: tally(532) },
    pairs: { 0: pairs(120, 104), 1: pairs(130, 98), '0/1': pairs(104, 120) },
  };
  expect(sweepOf(plan, totals).verdict).toMatch(/^No evidence .* The interval for `9` misses 0, but among several/);
});

test.each([
  [1, 'Nearly every game is won'],
  [7, 'Nearly every game is lost'],
  [4, undefined],
])('with %i needed, no evidence comes with the warning: %s', (needed, warning) => {
  const other = against(diceGame(needed, { rules: { fuel: 50 } }));
  const { comparison, sweep } = reportFor(
    planFor(diceGame(needed), { against: other, vary: readVary('rules.fuel=40,50') }),
  );
  for (const { verdict } of [comparison, sweep]) expect(/Nearly every game is \w+/.exec(verdict)?.[0]).toBe(warning);
});

test('a sweep that changes no game does not ask for more of them', () => {
  const after = (games) => reportFor(planFor(diceGame(), { vary: readVary('rules.fall-damage=1,2,3'), games })).sweep;
  expect(after(4).verdict).not.toContain('may not bear');
  const { verdict } = after(30);
  expect(verdict).toMatch(/or the bots may not use it.* With `1` or `3`, no game had another/);
  expect(verdict).not.toContain('More games');
});

test('a sweep whose pairs are thinned by abandoned games says that it cannot tell', () => {
  const vary = readVary('goals.unlucky.outcome=lost,abandoned');
  expect(reportFor(planFor(diceGame(), { vary, games: 20 })).sweep.verdict).toMatch(/Too many games were abandoned/);
  const alike = diceGame();
  alike.goals.unlucky.outcome = 'abandoned';
  const { verdict } = reportFor(planFor(alike, { vary: readVary('rules.fall-damage=1,3'), games: 12 })).sweep;
  expect(verdict).toContain('The rates leave out abandoned games');
  expect(verdict).not.toContain('Too many');
});

test.each([
  ['SB-RULING-3', 'Vary `rules.strike-damage`.'],
  ['rules.SB-RULING-3', 'Vary `rules.strike-damage`.'],
  ['SB-RULING-1', 'If its text names a setting'],
])('a sweep of %s leads to the setting', (path, way) => {
  expect(() => planFor(diceGame(), { vary: readVary(`${path}=1,2`) })).toThrow(way);
});

const withCard = (card) => diceGame(4, { cards: { boost: { deck: 'bonus', ...card } } });

test('an edit to words alone differs by exactly 0, and its words are quoted', () => {
  const effect = [{ repair: 1 }];
  const now = withCard({ effect, name: 'Patch', flavor: 'Tape.', text: 'Regain 1 shield.' });
  const { difference, verdict, changes } = compared(now, withCard({ effect, text: 'Repair 1 shield.' }), 5);
  expect(difference).toEqual({ value: 0, low: 0, high: 0 });
  expect(verdict).toBe('No difference: only words and pictures changed, and bots play neither.');
  expect(changes).toContain('`cards.boost.text` from `Repair 1 shield.` to `Regain 1 shield.`');
});

test('a first text is more than words, since it makes a blank card one that can be played', () => {
  expect(compared(withCard({ text: 'Shout.' }), withCard({}), 5).difference.high).toBeGreaterThan(0);
});

test('a sweep with no evidence says how large a change could be hiding', () => {
  const { sweep } = reportFor(planFor(diceGame(), { vary: readVary('rules.hand-limit=7,9'), games: 10 }));
  const most = Math.max(...sweep.points.map(({ difference }) => difference.high));
  expect(sweep.verdict).toContain(`A change of up to ${(100 * most).toFixed(1)} points could still be hiding`);
});

test('a sweep of words says that they change nothing', () => {
  const { sweep } = reportFor(planFor(diceGame(), { vary: readVary('goals.lucky.name=a,b'), games: 2 }));
  expect(sweep.verdict).toMatch(/^No difference: every value gives the same game/);
});

test("a seat's name is more than words, since it says who plays it", () => {
  const seated = (name) =>
    diceGame(4, {
      players: [
        { color: 'red', name: 'Ann' },
        { color: 'blue', name },
      ],
    });
  expect(compared(seated('Ann'), seated('Bob'), 5).difference.high).toBeGreaterThan(0);
});

test('a verdict that rests on a handful of games says so', () => {
  expect(compared(diceGame(1), diceGame(7), 6).verdict).toContain('rests on only 6 games');
  expect(compared(diceGame(1), diceGame(7), 10).verdict).not.toContain('rests on');
  const vary = readVary('goals.lucky.if.all.1.above=0,6');
  expect(reportFor(planFor(diceGame(1), { vary, games: 6 })).sweep.verdict).toMatch(/matters.*rests on only 6 games/);
});

test('what a sweep could be hiding covers its values against each other', () => {
  const hidden = ({ verdict }) => Number(/up to ([\d.]+)/.exec(verdict)[1]);
  const { sweep } = reportFor(planFor(diceGame(4), { vary: readVary('goals.lucky.if.all.1.above=2,4'), games: 8 }));
  expect(hidden(sweep)).toBe(hidden(compared(diceGame(3), diceGame(5), 8)));
});
