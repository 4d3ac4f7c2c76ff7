// Whether a campaign's leader runs away with it, and what an edit does to that.

import { listOf, range } from '../../core/data';
import { Legacy } from '../counting/legacy';
import { type CampaignTally, noSums, type Sums, type Tally } from '../counting/tally';
import { differenceInWords, many, percent } from '../figures';
import type { Plan } from '../plan';
import type { CampaignFindings, Comparison, Estimate } from '../report';
import { isOften } from './outcomes';
import { excludesZero, FEWEST_CAMPAIGNS, gapBetween, NO_DIFFERENCE, rateOf, standsOut, wilson } from './statistics';

function verdictOn({ whole, fair }: CampaignTally, leader: Sums): string {
  if (leader.n === 0 || fair.n === 0)
    return 'No title was at stake while anyone led, so nothing can be said of a lead.';
  const gap = gapBetween(rateOf(leader), rateOf(fair));
  const figures = `the leader takes ${percent(leader.x / leader.n)} of titles, against ${percent(fair.x / fair.n)} with no legacy: ${differenceInWords(gap)}.`;
  if (whole < FEWEST_CAMPAIGNS)
    return `Too few campaigns to judge; play at least ${FEWEST_CAMPAIGNS}. So far ${figures}`;
  if (gap.low > 0) return `A lead feeds itself: ${figures}`;
  return gap.high < 0 ? `The legacy holds a leader back: ${figures}` : `No evidence of a runaway leader: ${figures}`;
}

function onUnfinished({ games, errors, abandoned }: Tally): string {
  if (!isOften(errors + abandoned, games)) return '';
  return ` But ${errors + abandoned} of ${many(games, 'game')} broke or were abandoned, and earned nobody anything, so mend that first.`;
}

export function campaignOf(
  { version, length }: Plan,
  tally: Tally,
  course: CampaignTally,
): CampaignFindings | undefined {
  if (!version.campaign) return undefined;
  const gap = gapBetween(rateOf(tally.leader), rateOf(course.fair));
  return {
    campaigns: course.whole,
    recorded: version.campaign.recorded,
    games: range(length).map((index) => {
      const { games = 0, won = 0, led = 0, kept = 0 } = course.games[index] ?? {};
      return { decided: games, winRate: wilson(won, games), leaderRate: led > 0 ? wilson(kept, led) : undefined };
    }),
    people: new Legacy(version).people().map(({ name }, index) => {
      const { titles = noSums(), leads = 0 } = course.people[index] ?? {};
      return { name, titles: rateOf(titles), leads: wilson(leads, course.whole) };
    }),
    leaderRate: rateOf(tally.leader),
    fairRate: rateOf(course.fair).value,
    clear: course.whole >= FEWEST_CAMPAIGNS && excludesZero(gap),
    verdict: verdictOn(course, tally.leader) + onUnfinished(tally),
  };
}

/** Undefined if no title was at stake while anyone led, as outside a campaign. */
export function leaderRateOf({ leader }: Tally): Estimate | undefined {
  return leader.n > 0 ? rateOf(leader) : undefined;
}

/** Leaders differ between versions, so the titles cannot be paired. */
export function leadsCompared(main: Tally, other: Tally, same: boolean): Comparison['lead'] {
  const [now, before] = [leaderRateOf(main), leaderRateOf(other)];
  if (!now || !before) return undefined;
  const difference = same ? NO_DIFFERENCE : gapBetween(now, before);
  const figures = `${percent(now.value)} in this version against ${percent(before.value)} in that, ${differenceInWords(difference)}.`;
  const found = excludesZero(difference)
    ? `The leader takes ${difference.value > 0 ? 'more' : 'fewer'} of the titles: ${figures}`
    : `No evidence of a difference in the leader's share of titles: ${figures}`;
  return {
    leaderRate: before,
    difference,
    verdict: same ? `The leader takes ${percent(now.value)} of titles in both.` : found,
  };
}

/** For a sweep, whose versions are named as "with `3`" is. The extremes are picked from among `tests` pairs. */
export function onLeads(versions: [name: string, tally: Tally][], tests: number): string {
  const rated = versions.flatMap(([name, tally]) => listOf(leaderRateOf(tally)).map((rate) => ({ name, rate })));
  const [least, ...rest] = rated.sort((a, b) => a.rate.value - b.rate.value);
  const most = rest.at(-1);
  if (!least || !most) return '';
  return standsOut(gapBetween(most.rate, least.rate), 0, tests)
    ? ` It changes the leader's share of titles: ${percent(least.rate.value)} ${least.name}, and ${percent(most.rate.value)} ${most.name}.`
    : " No evidence that it changes the leader's share of titles.";
}
