// Whether a campaign's leader runs away with it.
import { range, sum } from '../../core/data';
import { Legacy } from '../counting/legacy';
import type { CampaignTally } from '../counting/tally';
import { differenceInWords, percent } from '../figures';
import type { Plan } from '../plan';
import type { CampaignFindings } from '../report';
import { excludesZero, gapBetween, rateOf, wilson } from './statistics';

/** The games of one campaign go together, and how much cannot be judged from fewer than this. */
const FEWEST_CAMPAIGNS = 10;

function verdictOn({ whole, leader, fair }: CampaignTally): string {
  if (leader.n === 0 || fair.n === 0)
    return 'No title was at stake while anyone led, so nothing can be said of a lead.';
  const gap = gapBetween(rateOf(leader), rateOf(fair));
  const figures = `the leader takes ${percent(leader.x / leader.n)} of titles, against ${percent(fair.x / fair.n)} with no legacy: ${differenceInWords(gap)}.`;
  if (whole < FEWEST_CAMPAIGNS)
    return `Too few campaigns to judge; play at least ${FEWEST_CAMPAIGNS}. So far ${figures}`;
  if (gap.low > 0) return `A lead feeds itself: ${figures}`;
  return gap.high < 0 ? `The legacy holds a leader back: ${figures}` : `No evidence of a runaway leader: ${figures}`;
}

export function campaignOf({ version, length }: Plan, tally: CampaignTally): CampaignFindings | undefined {
  if (!version.campaign) return undefined;
  const allTitles = sum(Object.values(tally.people).map(({ titles }) => titles));
  const gap = gapBetween(rateOf(tally.leader), rateOf(tally.fair));
  return {
    campaigns: tally.whole,
    recorded: ((version.campaign.own.root.games ?? []) as unknown[]).length,
    games: range(length).map((index) => {
      const { games = 0, won = 0, led = 0, kept = 0 } = tally.games[index] ?? {};
      return { winRate: wilson(won, games), leaderRate: led > 0 ? wilson(kept, led) : undefined };
    }),
    people: new Legacy(version).people().map(({ name }, index) => {
      const { titles = 0, leads = 0 } = tally.people[index] ?? {};
      return { name, titles: wilson(titles, allTitles), leads: wilson(leads, tally.whole) };
    }),
    leaderRate: rateOf(tally.leader),
    fairRate: rateOf(tally.fair).value,
    clear: tally.whole >= FEWEST_CAMPAIGNS && excludesZero(gap),
    verdict: verdictOn(tally),
  };
}
