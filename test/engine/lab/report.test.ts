import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runPlaytests } from '../../../engine/content/playtests';
import { range, sum } from '../../../engine/core/data';
import { playBatch } from '../../../engine/lab/counting/batch';
import { merge, noTotals } from '../../../engine/lab/counting/tally';
import { reportOf } from '../../../engine/lab/findings/findings';
import { tooCommon } from '../../../engine/lab/findings/pieces';
import { replayOf, saveGame } from '../../../engine/lab/replay';
import { filesOf } from '../../support/files';
import { BAD_ROLL, diceGame, PATH, planFor, reportFor, textsFrom } from '../../support/lab';

const cards = {
  jackpot: { deck: 'bonus', count: 4, effect: [{ add: { luck: 9 } }] },
  dance: { deck: 'bonus', count: 4, text: 'Do a dance.' },
  eclipse: { deck: 'bonus', count: 4, play: { if: { fact: 'stage', above: 3 } }, effect: [{ repair: 1 }] },
};
const plan = planFor(diceGame(6, { cards }), { games: 400 });
const report = reportFor(plan);
const flagged = (kind, { flags } = report) => flags.filter((flag) => flag.kind === kind).map(({ piece }) => piece.id);
const piece = (id) => report.pieces.find((each) => each.id === id);

test('a planted overpowered card is found, and no other', () => {
  expect(flagged('strong')).toEqual(['jackpot']);
  expect(flagged('weak')).toEqual([]);
  expect(piece('jackpot')).toMatchObject({ kind: 'card', source: { file: PATH } });
  expect(piece('jackpot').withWinning.low).toBeGreaterThan(0.1);
});

test('cards that cannot be resolved, or are never played, are flagged', () => {
  expect(flagged('by-hand')).toEqual(['dance']);
  expect(flagged('never-played')).toContain('eclipse');
  expect(flagged('never-played')).not.toContain('jackpot');
});

test('no card is flagged just because won games are longer and see more cards', () => {
  const drawing = { when: 'setup', if: { fact: 'luck', above: 3 }, effect: [{ draw: { deck: 'bonus', amount: 6 } }] };
  const game = diceGame(4);
  const long = reportFor(planFor({ ...game, abilities: [...game.abilities, drawing] }, { games: 150 }));
  expect([...flagged('strong', long), ...flagged('weak', long)]).toEqual([]);
});

test('the parts of a report add up', () => {
  const won = sum(report.lengths.map((each) => each.won));
  expect(report).toMatchObject({ games: 400, errors: 0, abandoned: 0, winRate: { value: won / 400 } });
  expect(sum(report.endings.map(({ games }) => games))).toBe(400);
  expect(report.endings[0]).toMatchObject({ outcome: 'lost', reason: 'unlucky', text: 'Luck ran out.' });
  expect(report.advantages.map(({ title, rows }) => [title, sum(rows.map(({ games }) => games))])).toEqual([
    ['Seat', 800],
    ['Turn order', 800],
    ['Pilot', 800],
  ]);
  expect(sum(report.advantages[0].rows.map(({ championRate }) => championRate.value))).toBeCloseTo(1);
  expect(piece('comet').cameUp).toBeGreaterThan(0);
  expect(piece('red-planet').used).toBeUndefined();
  expect(report.heat.places).toHaveLength(91);
  expect(report.heat.places.map(({ label }) => label)).toContain('Place 301');
  expect(sum(report.heat.layers[0].values)).toBeGreaterThan(1);
  expect(report.caveats.join()).toMatch(/stand-ins.*correlation/);
});

test('a pilot that never changes seats is not given a figure of its own', () => {
  const players = [
    { color: 'red', pilot: 'ryder' },
    { color: 'blue', pilot: 'jack' },
  ];
  expect(reportFor(planFor(diceGame(4, { players }), { games: 10 })).advantages).toMatchObject([
    {
      title: 'Seat, turn order and pilot',
      rows: [
        { name: 'Red', always: ['Second', 'Captain Ryder'] },
        { name: 'Blue', always: ['First', 'General Jack'] },
      ],
    },
  ]);
});

test('a game that is abandoned is left out of the win rate', () => {
  const goals = { unlucky: { outcome: 'abandoned', if: { fact: 'turn-number', above: 2 } } };
  const { abandoned, winRate } = reportFor(planFor(diceGame(4, { goals }), { games: 12 }));
  expect([abandoned > 0, winRate.value]).toEqual([true, 1]);
});

test('tallies merge to the same report in any order', () => {
  const singles = range(12).map((game) => JSON.stringify(playBatch(plan, game, game + 1)));
  const whole = JSON.stringify(reportOf(plan, { totals: playBatch(plan, 0, 12), seconds: 0 }));
  fc.assert(
    fc.property(fc.shuffledSubarray(singles, { minLength: 12 }), (order) => {
      const totals = order.reduce((all, each) => merge(all, JSON.parse(each)), noTotals());
      expect(JSON.stringify(reportOf(plan, { totals, seconds: 0 }))).toBe(whole);
    }),
    { numRuns: 15 },
  );
});

test('a tally does not grow by meeting the same games again', () => {
  const batch = JSON.stringify(playBatch(plan, 0, 5));
  const sizeAfter = (times) =>
    JSON.stringify(range(times).reduce((all) => merge(all, JSON.parse(batch)), noTotals())).replace(/\d+/g, '0').length;
  expect(sizeAfter(40)).toBe(sizeAfter(4));
});

test('any game replays as a playtest, through the full physics', () => {
  for (const { examples, outcome } of report.endings) {
    const game = replayOf(plan, examples[0]);
    expect(game.steps.at(-1)).toEqual({ expect: { outcome } });
    const { text } = saveGame(plan, game, '/saved/a.playtest.yaml', { unreadable: 'missing' });
    const files = filesOf({ ...plan.request.sources, '/saved/a.playtest.yaml': text });
    expect(runPlaytests(files, '/saved/a.playtest.yaml')).toMatchObject([{ ok: true }]);
  }
});

/** Every game draws deep into the bonus deck as it ends, so only the shuffle tells games apart. */
function withEveryCardSeen(cards, games) {
  const game = diceGame(7, { cards });
  const drawing = {
    when: 'turn-end',
    if: { fact: 'turn-number', is: 2 },
    effect: [{ draw: { deck: 'bonus', amount: 20 } }],
  };
  return reportFor(planFor({ ...game, abilities: [...game.abilities, drawing] }, { games }));
}

test('a card that nearly every game sees is judged by coming early, or says which sweep would judge it', () => {
  const dud = { deck: 'bonus', count: 8, effect: [{ roll: 6 }] };
  const seen = withEveryCardSeen({ jackpot: { ...cards.jackpot, count: 8 }, dud }, 200);
  expect(flagged('strong', seen)).toEqual(['jackpot']);
  expect(flagged('too-common', seen)).toEqual(['dud']);
  expect(seen.flags[0].text).toContain('shuffled near the top');
  expect(seen.flags.at(-1).text).toContain('`--vary cards.dud.count=0,8`');
  expect(seen.pieces.find(({ id }) => id === 'dud')).toMatchObject({
    early: true,
    unjudged: { why: 'Too few games went without it.', vary: 'cards.dud.count=0,8' },
  });
  expect(piece('jackpot')).toMatchObject({ early: undefined, unjudged: undefined });
});

test('a common card that is hardly ever used is not suspected of being strong, unless it changes a setting', () => {
  const rare = { when: 'turn-end', if: { fact: 'luck', above: 6 }, effect: [{ repair: 1 }] };
  const idle = { deck: 'bonus', count: 8, play: 'never', abilities: [rare] };
  const roomy = { ...idle, abilities: [rare, { modify: { rule: 'hand-limit', by: 1 } }] };
  const dear = {
    ...roomy,
    abilities: [{ when: 'activated', cost: { shields: 9 }, effect: [{ repair: 1 }] }, roomy.abilities[1]],
  };
  const seen = withEveryCardSeen({ idle, roomy, dear }, 40);
  expect(flagged('too-common', seen).sort()).toEqual(['dear', 'roomy']);
});

test('a card that `given` deals is offered no sweep of its count, which would not take it away', () => {
  const charm = {
    deck: 'bonus',
    play: 'never',
    abilities: [{ when: 'turn-end', effect: [{ say: 'Shine.' }] }, { modify: { rule: 'hand-limit', by: 1 } }],
  };
  const { flags, pieces } = reportFor(planFor(diceGame(4, { cards: { charm }, given: { 'red.bonus': ['charm'] } })));
  expect(pieces.find(({ id }) => id === 'charm').unjudged.vary).toBeUndefined();
  expect(flags.find(({ kind }) => kind === 'too-common').text).toContain('`given` puts it in `red.bonus`');
});

test('a piece of your own whose trigger never fires is flagged', () => {
  const power = (above) => ({
    abilities: [{ when: 'turn-end', if: { fact: 'luck', above }, effect: [{ repair: 1 }] }],
  });
  const { flags } = reportFor(planFor(diceGame(4, { powers: { dormant: power(6), awake: power(3) } }), { games: 30 }));
  expect(flags.filter(({ piece }) => piece.kind === 'power' && piece.id === 'dormant')).toMatchObject([
    { kind: 'never-fired', text: expect.stringContaining('its ability never fired') },
  ]);
  expect(flagged('never-fired', { flags })).not.toContain('awake');
});

test('a card that every rival has is to be measured by giving it to one', () => {
  expect(tooCommon(['Ray'], 'cards.ray.count=0,1', true)).toMatch(
    /^Ray went to nearly every player.*give it to one seat/,
  );
});

test('a trigger that only makes an offer is used when that is taken', () => {
  const offering = (step) => ({ abilities: [{ when: 'turn-start', effect: [step] }] });
  const selling = (weapons, then = [{ 'gain-actions': 3 }]) => offering({ pay: { weapons }, then });
  const powers = {
    cheap: selling(1),
    dear: selling(9),
    gift: offering({ may: [{ 'gain-actions': 3 }] }),
    trap: offering({ may: [{ damage: 3 }] }),
    toll: { abilities: [{ when: 'turn-start', cost: { shields: 1 }, effect: [{ may: [{ damage: 3 }] }] }] },
  };
  const run = reportFor(planFor(diceGame(7, { powers }), { games: 30, bot: 'average' }));
  const uses = Object.keys(powers).map((id) => run.pieces.find((each) => each.id === id).used.games);
  expect(uses).toEqual([30, 0, 30, 0, 30]);
  expect(flagged('never-played', run)).toEqual(expect.arrayContaining(['dear', 'trap']));
});

test('a card with no copies says so', () => {
  const { pieces } = reportFor(planFor(diceGame(4, { cards: { spare: { deck: 'bonus', count: 0 } } }), { games: 1 }));
  expect(pieces.find(({ id }) => id === 'spare').unjudged.why).toBe('It is in no deck, since its count is 0.');
});

test('a power with no limit is flagged, and one with a limit is not', () => {
  const withUses = (uses) => {
    const powers = { perpetual: { abilities: [{ when: 'activated', uses, effect: [{ 'gain-actions': 1 }] }] } };
    return reportFor(planFor({ game: 'space-borne', players: 2, powers }, { games: 2, bot: 'average' }));
  };
  const free = withUses(undefined);
  expect(free.flags[0]).toMatchObject({ kind: 'unlimited', piece: { id: 'perpetual' }, example: { number: 1 } });
  expect(flagged('unlimited', withUses({ times: 3, per: 'turn' }))).toEqual([]);
  expect(free.advantages[0].caveat).toContain('how the bots share the work');
});

test('a piece that fires by itself many times a turn is not flagged as unlimited', () => {
  const powers = { echo: { abilities: [{ when: 'draw', effect: [{ say: 'Echo.' }] }] } };
  const abilities = [{ when: 'turn-start', effect: [{ draw: { deck: 'bonus', amount: 20 } }] }];
  const busy = reportFor(planFor({ game: 'space-borne', rules: { 'turn-limit': 2 }, powers, abilities }, { games: 2 }));
  expect(busy.pieces.find(({ id }) => id === 'echo').used.times).toBeGreaterThan(30);
  expect(flagged('unlimited', busy)).toEqual([]);
});

test.each([
  ['sets itself off', 1, [{ damage: 1 }], ['scam']],
  ['only comes often', 18, [], []],
])('an offer that %s', (_, blows, more, unlimited) => {
  const powers = {
    scam: { abilities: [{ when: 'damage', effect: [{ may: [{ repair: 1 }, { 'gain-credits': 500 }, ...more] }] }] },
  };
  const abilities = [{ when: 'turn-start', uses: 'once-a-game', effect: Array(blows).fill({ damage: 1 }) }];
  const run = reportFor(planFor({ game: 'smugglers', players: 2, powers, abilities }, { games: 1, bot: 'smuggler' }));
  expect(run.pieces.find(({ id }) => id === 'scam').used.times).toBeGreaterThan(15);
  expect([run.errors, flagged('unlimited', run)]).toEqual([0, unlimited]);
});

test("Firefly's story, and the sectors and contacts that ships visit, come up", () => {
  const { pieces } = reportFor(planFor({ game: 'firefly', players: 2 }, { games: 30, bot: 'captain' }));
  expect(pieces.some(({ kind, withWinning }) => kind === 'sector' && withWinning)).toBe(true);
  expect(pieces.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['story', 'sector', 'contact']));
});

test('rivals who all win are said to have shared it', () => {
  const goals = { truce: { outcome: 'won', if: { fact: 'turn-number', above: 1 } } };
  const { advantages } = reportFor(planFor({ game: 'smugglers', players: 2, goals }, { games: 2 }));
  expect(advantages[0].caveat).toContain('Wins were often shared');
});

test('bundled pilots and powers are not flagged for going unused', () => {
  const family = reportFor(
    planFor({ game: 'space-borne', variant: 'family', players: 4 }, { games: 30, bot: 'average' }),
  );
  expect(family.pieces.find(({ id }) => id === 'josian')).toMatchObject({ cameUp: 30, used: { games: 0 } });
  expect(flagged('never-played', family)).toEqual([]);
  expect(piece('upgrade-simulations').used.games).toBe(0);
  expect(flagged('never-played')).not.toContain('upgrade-simulations');
});

test('broken games have an ending, so the endings add up', () => {
  const { endings, errors } = reportFor(planFor(diceGame(4, { abilities: [...diceGame().abilities, BAD_ROLL] })));
  expect(endings).toContainEqual(expect.objectContaining({ outcome: 'broken', reason: 'error', games: errors }));
  expect(sum(endings.map(({ games }) => games))).toBe(40);
});

test('a game that reaches the turn limit says so, and is left out of the length', () => {
  const game = diceGame(4, { rules: { 'turn-limit': 5 } });
  delete game.goals.unlucky;
  const { endings, lengths, meanTurns } = reportFor(planFor(game, { games: 12 }));
  expect(endings.find(({ outcome }) => outcome === 'abandoned').text).toBe('The game did not end in 5 turns.');
  expect([lengths.map(({ turns }) => turns), meanTurns]).toEqual([[3], 3]);
});

test('a card that is played, and whose ability never fires, is flagged and not called too common', () => {
  const pact = (above) => ({
    deck: 'bonus',
    lasts: 'game-end',
    abilities: [{ when: 'turn-end', if: { fact: 'luck', above }, effect: [{ repair: 1 }] }],
  });
  const content = diceGame(4, {
    cards: { dormant: pact(6), awake: pact(0) },
    given: { turn: 'red', 'red.bonus': ['dormant'], 'blue.bonus': ['awake'] },
  });
  const { flags, pieces } = reportFor(planFor(content, { games: 40, bot: 'average' }));
  expect(flags.filter(({ piece }) => piece.id === 'dormant')).toMatchObject([
    { kind: 'never-fired', text: expect.stringMatching(/was played in \d+ games, and its ability never fired/) },
  ]);
  expect(pieces.find(({ id }) => id === 'awake').used.games).toBeGreaterThanOrEqual(30);
  expect(flagged('never-fired', { flags })).not.toContain('awake');
});

test('a card that only says something is unresolved', () => {
  const card = (...effect) => ({ deck: 'bonus', text: 'Repair 1 shield.', effect: [{ say: 'Mend it.' }, ...effect] });
  const report = reportFor(planFor(diceGame(4, { cards: { talk: card(), deed: card({ repair: 1 }) } }), { games: 1 }));
  expect(flagged('by-hand', report)).toEqual(['talk']);
});

test('a comparison says when a text differs from its effect in the other version', () => {
  const version = (repair) =>
    diceGame(4, { cards: { patch: { deck: 'bonus', text: 'Repair 1 shield.', effect: [{ repair }] } } });
  const says = (now, before) => {
    const against = { ...textsFrom({ [PATH]: version(before) }), name: 'the last commit' };
    return reportFor(planFor(version(now), { games: 1, against })).caveats.filter((each) =>
      /in the last commit/.test(each),
    );
  };
  expect(says(1, 2)).toEqual([expect.stringContaining('differ in 1 place')]);
  expect(says(3, 2)).toEqual([expect.stringMatching(/1 place\. Open or check .* They differ in 1 place in the last/)]);
  expect([says(1, 1), says(2, 1)]).toEqual([[], []]);
});

test("the report says when a text differs from its effect, in a scenario or in a pack of one's own", () => {
  const says = (repair) => {
    const cards = { patch: { deck: 'bonus', text: 'Repair 1 shield.', effect: [{ repair }] } };
    const packed = {
      [PATH]: diceGame(4, { packs: ['./a.pack.yaml'] }),
      '/a.pack.yaml': { game: 'space-borne', cards },
    };
    return [{}, textsFrom(packed)].map((texts) =>
      reportFor(planFor(diceGame(4, { cards }), { games: 1, ...texts })).caveats.some((each) =>
        /differ in 1 place/.test(each),
      ),
    );
  };
  expect([says(2), says(1)]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test('an ability that the bots decline is not said to lack its moment, and a card that also acts may be too common', () => {
  const abilities = [{ when: 'activated', effect: [{ damage: 3 }] }];
  const content = diceGame(4, {
    cards: { option: { deck: 'bonus', lasts: 'game-end', effect: [{ repair: 2 }], abilities } },
    given: { turn: 'red', 'red.bonus': ['option'], 'red.shields': 1 },
  });
  const { flags } = reportFor(planFor(content, { games: 40, bot: 'average' }));
  expect(flags.filter(({ piece }) => piece.id === 'option')).toMatchObject([
    { kind: 'never-fired', text: expect.stringContaining('the bots never chose to use its ability') },
    { kind: 'too-common' },
  ]);
});

test('a card that hardly ever comes up is not offered a sweep of its count, which could show nothing', () => {
  const abilities = [{ when: 'setup', effect: [{ draw: { deck: 'rare', amount: { roll: 40, plus: -39, min: 0 } } }] }];
  const rare = {
    decks: { rare: { hand: 'bonus' } },
    cards: { flare: { deck: 'rare', count: 3, effect: [{ repair: 1 }] } },
    abilities,
  };
  const { cameUp, unjudged } = reportFor(planFor(diceGame(7, rare), { games: 120 })).pieces.find(
    ({ id }) => id === 'flare',
  );
  expect(cameUp).toBeGreaterThan(0);
  expect(unjudged).toEqual({ why: expect.stringMatching(/^It came up in only \d+ games?\. .*`given`/) });
});
