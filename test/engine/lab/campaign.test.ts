import { expect, test } from 'vitest';
import { runPlaytests } from '../../../engine/content/playtests';
import { sum } from '../../../engine/core/data';
import { playBatch } from '../../../engine/lab/counting/batch';
import { reportOf } from '../../../engine/lab/findings/findings';
import { planOf } from '../../../engine/lab/plan';
import { replayOf, saveGame } from '../../../engine/lab/replay';
import { readVary } from '../../../engine/lab/vary';
import { filesOf } from '../../support/files';
import { BAD_ROLL, diceGame, reportFor, textsFrom } from '../../support/lab';

const LATE = { cards: { latecomer: { deck: 'bonus', count: 30, effect: [{ repair: 1 }] } } };
const AFTER_ONE = [{ if: { fact: 'campaign.games', above: 0 }, packs: ['./late.pack.yaml'] }];

function campaignTexts(scenario, more = {}, late = LATE, others = {}) {
  return textsFrom({
    '/c.campaign.yaml': { scenario: './a.scenario.yaml', players: ['North', 'South'], ...more },
    '/a.scenario.yaml': scenario,
    '/late.pack.yaml': { game: 'space-borne', ...late },
    ...others,
  });
}

function campaignOn(scenario, request, ...more) {
  return planOf({ ...campaignTexts(scenario, ...more), bot: 'random', ...request });
}

/** With a few flags, whoever is General once nearly always stays General. */
function headStart(flags) {
  return diceGame(1, { variant: 'semi-coop', rules: { 'general-home-flags': flags, 'general-away-flags': 0 } });
}

/** A pack whose power adds to the roll of the dice game. */
function blessing(luck) {
  return { ...LATE, powers: { boon: { abilities: [{ when: 'turn-start', effect: [{ add: { luck } }] }] } } };
}

function replays(plan, game) {
  const { text } = saveGame(plan, game, '/a.playtest.yaml', { unreadable: 'missing' });
  return runPlaytests(filesOf({ ...plan.request.sources, '/a.playtest.yaml': text }), '/a.playtest.yaml');
}

test("the General's opening flags make a runaway leader, and without them there is none", () => {
  const verdictWith = (flags) => {
    const rules = { 'general-home-flags': flags, 'general-away-flags': flags };
    return reportFor(campaignOn(diceGame(1, { variant: 'semi-coop', rules }), { games: 60, length: 3 })).campaign;
  };
  const runaway = verdictWith(2);
  expect(runaway).toMatchObject({ campaigns: 20, verdict: expect.stringMatching(/^A lead feeds itself/) });
  expect(runaway.games.map(({ leaderRate }) => leaderRate !== undefined)).toEqual([false, true, true]);
  expect(sum(runaway.people.map(({ titles }) => titles.value))).toBeCloseTo(1);
  expect(verdictWith(0).verdict).not.toMatch(/feeds itself/);
});

test('stickers, memory and unlocks carry on, and a late game replays through the gate', () => {
  const scenario = diceGame(1, { counters: { luck: { max: 99 }, visits: { per: 'campaign' } } });
  scenario.abilities.push({ when: 'game-end', effect: [{ add: { 'campaign.visits': 1 } }] });
  const unlocks = [{ if: { fact: 'campaign.visits', above: 1 }, packs: ['./late.pack.yaml'] }];
  const plan = campaignOn(scenario, { games: 10, length: 4 }, { unlocks, games: [{ outcome: 'lost' }] });
  const report = reportFor(plan);
  expect([report.games, report.campaign.campaigns, report.campaign.recorded]).toEqual([10, 2, 1]);
  expect(report.pieces.find(({ id }) => id === 'latecomer').example.number % 4).toBeOneOf([3, 0]);
  expect(report.advantages.map(({ title }) => title)).toContain('Sticker');

  const game = replayOf(plan, { number: 8 });
  expect(game.with).toMatchObject({ packs: ['/late.pack.yaml'], legacy: { games: 4, counters: { visits: 3 } } });
  expect(game.with.players.flatMap(({ stickers = [] }) => stickers)).toHaveLength(3);
  expect(game.name).toMatch(/^Game 8 \(game 5 of C\) of the run/);
  expect(replays(plan, game)).toMatchObject([{ ok: true }]);
});

test("a comparison and a sweep show what an edit does to the leader's share, where the win rate cannot", () => {
  const run = { games: 120, length: 4 };
  const against = (flags) => ({ ...run, against: { ...campaignTexts(headStart(flags)), name: 'old' } });
  const { difference, lead } = reportFor(campaignOn(headStart(0), against(3))).comparison;
  expect(difference.value).toBe(0);
  expect(lead.verdict).toMatch(/^The leader takes fewer of the titles/);
  expect(lead.leaderRate.value).toBeGreaterThan(0.9);
  expect(reportFor(campaignOn(headStart(3), against(3))).comparison.lead.difference).toEqual({
    value: 0,
    low: 0,
    high: 0,
  });

  const { sweep } = reportFor(campaignOn(headStart(3), { ...run, vary: readVary('rules.general-home-flags=0') }));
  expect(sweep.points[0].leaderRate.value).toBeCloseTo(lead.leaderRate.value + lead.difference.value);
  expect(sweep.verdict).toMatch(/changes the leader's share of titles: [\d.]+% with `0`, and 9\d.\d% as written/);
});

test('a seat that holds its lead for a whole campaign counts as one win of luck, not as many', () => {
  const { advantages, campaign } = reportFor(campaignOn(headStart(3), { games: 160, length: 8 }));
  const { low, high } = campaign.people[0].leads;
  for (const share of [advantages[0].rows[0].championRate, campaign.people[0].titles]) {
    expect(share.high - share.low).toBeGreaterThan(0.9 * (high - low));
  }
});

test('a piece of a locked pack can be swept, and is not at the table any sooner for that', () => {
  const vary = readVary('powers.boon.abilities.0.effect.0.add.luck=0,9');
  const plan = campaignOn(diceGame(7), { games: 6, length: 3, vary }, { unlocks: AFTER_ONE }, blessing(0));
  const { baseline, points } = reportFor(plan).sweep;
  expect([baseline, ...points.map(({ winRate }) => winRate.value)]).toEqual([0, 0, 2 / 3]);
  for (const [number, outcome] of [
    [1, 'lost'],
    [2, 'won'],
  ]) {
    const game = replayOf(plan, { number, point: 1 });
    expect(game.steps.at(-1)).toEqual({ expect: { outcome } });
    expect(replays(plan, game)).toMatchObject([{ ok: true }]);
  }
});

test('an edit to a locked pack or to the record is named, even if no game shows it', () => {
  const old = campaignTexts(diceGame(1), { unlocks: AFTER_ONE }, blessing(1));
  const compared = (more, luck) => {
    const request = { games: 2, length: 2, against: { ...old, name: 'old' } };
    return reportFor(campaignOn(diceGame(1), request, { unlocks: AFTER_ONE, ...more }, blessing(luck))).comparison;
  };
  expect(compared({}, 2)).toMatchObject({
    changes: ['`powers.boon.abilities.0.effect.0.add.luck` from 1 to 2'],
    verdict: expect.stringMatching(/^No evidence/),
  });
  expect(compared({ games: [{ outcome: 'lost' }] }, 1).changes).toEqual([expect.stringMatching(/^`games` /)]);
  expect(compared({}, 1)).toMatchObject({ changes: [], verdict: expect.stringMatching(/^No difference/) });
});

test('a pack that a locked pack unlocks is checked, gathered and reported', () => {
  const late = { unlocks: [{ if: { fact: 'campaign.games', above: 1 }, packs: ['./last.pack.yaml'] }] };
  const planWith = (last) =>
    campaignOn(diceGame(7), { games: 3, length: 3 }, { unlocks: AFTER_ONE }, late, {
      '/last.pack.yaml': { game: 'space-borne', ...last },
    });
  const { campaign, pieces } = reportFor(planWith(blessing(9)));
  expect(campaign.games.map(({ winRate }) => winRate.value)).toEqual([0, 0, 1]);
  expect(pieces.find(({ id }) => id === 'boon').cameUp).toBe(1);
  expect(() => planWith({ cards: { typo: { deck: 'bnus' } } })).toThrow('Did you mean `bonus`?');
});

test('a card is not credited with what came unlocked beside it', () => {
  const late = { ...blessing(9), cards: { latecomer: { deck: 'coordinates', count: 3 } } };
  const { pieces, flags } = reportFor(campaignOn(diceGame(6), { games: 200, length: 2 }, { unlocks: AFTER_ONE }, late));
  expect(pieces.find(({ id }) => id === 'latecomer').cameUp).toBeGreaterThan(20);
  expect(flags.filter(({ kind }) => kind === 'strong')).toEqual([]);
});

test('games that broke are not games that were lost', () => {
  const late = { powers: { jam: { abilities: [{ when: 'turn-end', effect: BAD_ROLL.effect }] } } };
  const { campaign, pieces } = reportFor(
    campaignOn(diceGame(1), { games: 4, length: 2 }, { unlocks: AFTER_ONE }, late),
  );
  expect(campaign.games.map(({ decided }) => decided)).toEqual([2, 0]);
  expect(campaign.verdict).toContain('2 of 4 games broke or were abandoned');
  expect(pieces.find(({ id }) => id === 'jam').unjudged.why).toContain('unless in a game that broke');
});

/** The first pack unlocks after one game, and itself unlocks the second after two. */
function twoPacks(first, second) {
  const unlocks = [{ if: { fact: 'campaign.games', above: 1 }, packs: ['./last.pack.yaml'] }];
  return [{ unlocks: AFTER_ONE }, { ...first, unlocks }, { '/last.pack.yaml': { game: 'space-borne', ...second } }];
}

test('a pack may take away what the pack that unlocks it brought', () => {
  const plan = campaignOn(diceGame(7), { games: 3, length: 3 }, ...twoPacks(blessing(9), { powers: { boon: null } }));
  expect(reportFor(plan).campaign.games.map(({ winRate }) => winRate.value)).toEqual([0, 1, 0]);
});

test('an edit that a later pack hides is still named, but cannot be swept', () => {
  const path = 'powers.boon.abilities.0.effect.0.add.luck';
  const packs = (luck) => twoPacks(blessing(luck), { powers: blessing(1).powers });
  const against = { ...campaignTexts(diceGame(1), ...packs(0)), name: 'old' };
  expect(reportFor(campaignOn(diceGame(1), { games: 1, against }, ...packs(9))).comparison).toMatchObject({
    changes: [`\`${path}\` from 0 to 9`],
    verdict: expect.stringMatching(/^No evidence/),
  });
  expect(() => campaignOn(diceGame(1), { games: 1, vary: readVary(`${path}=1,9`) }, ...packs(9))).toThrow(
    'An unlock changes `powers.boon.abilities` in mid-campaign',
  );
});

test('a card is judged less surely where the games of a campaign are won or lost together', () => {
  const plan = campaignOn(diceGame(4), { games: 80, length: 4 });
  const totals = playBatch(plan, plan.from, plan.to);
  const widths = (wins) => {
    const versions = { main: { ...totals.versions.main, wins } };
    const { pieces } = reportOf(plan, { totals: { ...totals, versions }, seconds: 0 });
    const judged = pieces.filter(({ withWinning }) => withWinning).map(({ withWinning }) => withWinning);
    return Math.min(...judged.map(({ low, high }) => high - low));
  };
  const [apart, together] = [
    { n: 80, x: 40, nn: 80, xx: 40, xn: 40 },
    { n: 80, x: 40, nn: 320, xx: 160, xn: 160 },
  ];
  expect(widths(together) / widths(apart)).toBeCloseTo(2);
});

test.each([
  ['through a mode', { modes: { intermediate: { rules: { 'hand-limit': 5 } } } }, {}, undefined],
  ['to what it was', { rules: { 'hand-limit': 7 } }, {}, 7],
  ['before the games on record end', { rules: { 'hand-limit': 5 } }, { games: [{ outcome: 'lost' }] }, 5],
])('a setting that an unlock sets %s is swept only if it has one value', (_, late, record, baseline) => {
  const request = { games: 1, vary: readVary('rules.hand-limit=7,8') };
  const swept = () => reportFor(campaignOn(diceGame(1), request, { unlocks: AFTER_ONE, ...record }, late)).sweep;
  if (baseline === undefined) expect(swept).toThrow('An unlock changes `rules.hand-limit`');
  else expect(swept().baseline).toBe(baseline);
});

test('locked packs of one name in two folders are not compared with each other', () => {
  const unlocks = [{ ...AFTER_ONE[0], packs: ['./late.pack.yaml', './more/late.pack.yaml'] }];
  const files = [
    { unlocks },
    { rules: { fuel: 50 } },
    { '/more/late.pack.yaml': { game: 'space-borne', rules: { fuel: 40 } } },
  ];
  const against = { ...campaignTexts(diceGame(1), ...files), name: 'old' };
  expect(reportFor(campaignOn(diceGame(1), { games: 1, against }, ...files)).comparison.changes).toEqual([]);
});
