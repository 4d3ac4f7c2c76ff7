// A request, checked and loaded. Every worker makes the same plan from the same request.
import { chance } from '../core/random';
import { counted, unknown } from '../core/words';
import { skillsOf, usualSkillOf } from './bots/bots';
import { filesOf, LabError, type LabRequest, MOST_GAMES, USUAL_LENGTH } from './request';
import { varied } from './vary';
import { loadVersion, type Version } from './version';

export interface Plan {
  request: LabRequest;
  seed: number;
  bot: string;
  version: Version;
  other?: Version;
  /** One for each value of a sweep. */
  points: Version[];
  /** Games come in series, which do not depend on each other: a whole campaign, or else a single game. */
  length: number;
  /** The series to play, counted from 0 and stopping short of `to`. */
  from: number;
  to: number;
}

function checkOther(version: Version, other: Version): void {
  if (other.definition !== version.definition) {
    throw new LabError(`${other.name} is for ${other.definition.game.name}. Compare two versions of one game.`);
  }
  if (Boolean(other.campaign) !== Boolean(version.campaign)) {
    throw new LabError('A campaign can only be compared with another campaign.');
  }
}

export function seriesOf({ games, shard }: LabRequest, length: number): Pick<Plan, 'from' | 'to'> {
  const { index = 1, count = 1 } = shard ?? {};
  const upTo = (shards: number): number => Math.floor((Math.ceil(games / length) * shards) / count);
  return { from: upTo(index - 1), to: upTo(index) };
}

/** Throws a `LabError` if the run cannot start. */
export function planOf(request: LabRequest): Plan {
  const { games, against, vary, target } = request;
  if (!Number.isInteger(games) || games < 1 || games > MOST_GAMES) {
    throw new LabError(`Ask for a whole number of games, from 1 to ${MOST_GAMES.toLocaleString('en')}.`);
  }
  if (target !== undefined && !vary) throw new LabError('A target picks among the values of a sweep. Vary a setting.');
  const version = loadVersion(filesOf(request), request.path);
  const { scenario } = version.ready;
  const { seed = scenario.seed, bot = usualSkillOf(scenario) } = request;
  const skills = bot.split(',');
  const stranger = skills.find((skill) => !skillsOf(scenario).includes(skill));
  if (stranger !== undefined) throw new LabError(unknown('bot', stranger, skillsOf(scenario)));
  if (skills.length > scenario.players.length) {
    throw new LabError(
      `That is ${skills.length} bots for ${counted(scenario.players.length, 'seat')}. Name one bot for all, or one a seat.`,
    );
  }
  if (request.length !== undefined && !version.campaign) throw new LabError('Only a campaign has a length.');
  const other = against && loadVersion(filesOf(against), against.path);
  if (other) checkOther(version, other);
  const points = vary?.values.map((value) => varied(version, vary.path, value)) ?? [];
  const length = version.campaign ? (request.length ?? USUAL_LENGTH) : 1;
  return { request, seed, bot, version, other, points, length, ...seriesOf(request, length) };
}

/** The games in a stretch of series. The last campaign of a run may be cut short. */
export function gamesIn({ request, length }: Plan, from: number, to: number): number {
  return Math.min(to * length, request.games) - from * length;
}

/** No two games of a run share a seed, and runs with neighbouring seeds share no games. */
export function seedOfGame({ seed }: Plan, number: number): number {
  return (chance(seed, 'lab') * 2 ** 32 + number) % 2 ** 32;
}
