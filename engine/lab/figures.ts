// Estimates as the command and the Lab view both give them.
import { titled } from '../core/words';
import type { Advantage, CampaignFindings, Estimate, Flag, PieceUse, Report } from './report';

/** Halves round away from 0, so that a difference reads the same from either side, in a verdict or a table. */
export function hundredths(share: number, digits: number = 1): string {
  const size = Math.round(Math.abs(share) * 10 ** (2 + digits)) / 10 ** digits;
  return (Math.sign(share) * size + 0).toFixed(digits);
}

export function percent(share: number): string {
  return `${hundredths(share)}%`;
}

function signed(difference: number): string {
  return `${Number(hundredths(difference)) > 0 ? '+' : ''}${hundredths(difference)}`;
}

export function points(difference: number): string {
  return `${hundredths(Math.abs(difference))} points`;
}

export function rateInWords({ value, low, high }: Estimate): string {
  return `${percent(value)} (${percent(low)} to ${percent(high)})`;
}

export function differenceInWords({ value, low, high }: Estimate): string {
  return `${signed(value)} points (${signed(low)} to ${signed(high)})`;
}

export function many(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

/** How often something happens in a game, in few digits. */
export function perGame(times: number): string {
  if (times === 0) return '0';
  return times < 0.005 ? '<0.01' : times.toFixed(times < 1 ? 2 : times < 10 ? 1 : 0);
}

/** Among rivals, the rate is the first seat's. */
export function rateName({ rival }: Pick<Report, 'rival'>): string {
  return rival === undefined ? 'Win rate' : `${titled(rival)}'s win rate`;
}

/** "expert bots", or "expert against random bots" where seats differ. */
export function botsInWords(bots: string): string {
  return `${bots.split(',').join(' against ')} bots`;
}

/** For a run whose games are not a whole number of campaigns. */
export function onPartCampaign({ campaigns, games }: CampaignFindings, played: number): string | undefined {
  const more = played - campaigns * games.length;
  if (more <= 0) return undefined;
  return `The run stops ${many(more, 'game')} into a campaign, which counts for everything but who ends in the lead.`;
}

export type Rated = Advantage & { rate: Estimate };

/** A table of advantages by each of its two measures. */
export function ratedRows(rows: Advantage[]): { wins: Rated[]; titles: Rated[] } {
  const wins = rows.map((row) => ({ ...row, rate: row.winRate }));
  const titles = rows.flatMap((row) =>
    row.championRate ? { ...row, games: row.contests ?? row.games, rate: row.championRate } : [],
  );
  // Players who win or lose together all have the table's win rate, which says nothing of any of them.
  const shared = wins.every(({ rate, games }) => rate.value === wins[0]?.rate.value && games === wins[0]?.games);
  return { wins: shared && titles.length > 0 ? [] : wins, titles };
}

/** The sweep that would measure a flagged piece, if one would. */
export function sweepFor(pieces: PieceUse[], piece: Flag['piece']): string | undefined {
  return pieces.find(({ kind, id }) => kind === piece.kind && id === piece.id)?.unjudged?.vary;
}
