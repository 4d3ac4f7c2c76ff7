// Plays one campaign into a tally, and counts what became of a lead.
import { playOut } from '../bots/play-out';
import type { Version } from '../version';
import { type Counted, countGame, type Game } from './count';
import { Legacy } from './legacy';
import { addGame, addTrials, type CampaignTally, noSums, type Tally } from './tally';

interface Played extends Counted {
  game: Game;
  /** By name: who led before the game, and who took its title. */
  leader?: string;
  champion?: string;
}

function took(champion: string | undefined, person: string | undefined): boolean | undefined {
  return champion === undefined || person === undefined ? undefined : champion === person;
}

/** The same game with no legacy shows what a lead owes to the seat and the bot. */
function tookWithNoLegacy(legacy: Legacy, { game, leader }: Played): boolean | undefined {
  if (leader === undefined) return undefined;
  const { table, fault } = playOut(legacy.firstTable(), game.seed, game.bot);
  return took(table && !fault ? legacy.champion(table) : undefined, leader);
}

function countCourse(course: CampaignTally, legacy: Legacy, series: Played[], whole: boolean): void {
  for (const [index, { won, leader, champion }] of series.entries()) {
    course.games[index] ??= { games: 0, won: 0, led: 0, kept: 0 };
    if (won !== undefined) addGame(course.games, index, won);
    const kept = took(champion, leader);
    if (kept !== undefined) course.games[index].led++;
    if (kept) course.games[index].kept++;
  }
  addTrials(
    course.fair,
    series.map((played) => tookWithNoLegacy(legacy, played)),
  );
  const leader = whole ? legacy.leader() : undefined;
  for (const [index, { name }] of legacy.people().entries()) {
    course.people[index] ??= { titles: noSums(), leads: 0 };
    addTrials(
      course.people[index].titles,
      series.map(({ champion }) => took(champion, name)),
    );
    if (name === leader) course.people[index].leads++;
  }
  if (whole) course.whole++;
}

/** With a `course`, it is counted closely. It is `whole` unless the run ends in the middle of it. */
export function playCampaign(
  version: Version,
  games: Game[],
  whole: boolean,
  tally: Tally,
  course?: CampaignTally,
): Counted[] {
  const legacy = new Legacy(version);
  const series = games.map((game): Played => {
    const leader = legacy.leader();
    const scenario = legacy.nextTable(game.seed);
    const counted = countGame(tally, scenario, { ...game, era: legacy.era() }, course !== undefined);
    legacy.record(counted.table, game.seed);
    return { ...counted, game, leader, champion: counted.table && legacy.champion(counted.table) };
  });
  addTrials(
    tally.leader,
    series.map(({ champion, leader }) => took(champion, leader)),
  );
  if (course) countCourse(course, legacy, series, whole);
  return series;
}
