// Who won and who came out best, by seat and by what a seat holds.
import { slashed } from '../../core/dotted';
import { labRulesOf } from '../bots/bots';
import type { Counted } from './count';
import { addSeries, noSums, type Tally } from './tally';

/** A whole series at once, since whoever gets ahead in a campaign may stay ahead. */
export function countSeats(tally: Tally, series: Counted[]): void {
  const rows = new Map<string, { games: number; won: number; contests: number; titles: number }>();
  for (const { table, seats } of series) {
    if (!table || !seats) continue;
    const champion = labRulesOf(table.scenario)?.champion?.(table);
    for (const [player, keys] of seats) {
      for (const key of keys) {
        const row = rows.get(key) ?? { games: 0, won: 0, contests: 0, titles: 0 };
        rows.set(key, row);
        row.games++;
        if (table.state.winners.includes(player)) row.won++;
        if (champion !== undefined) row.contests++;
        if (champion === player) row.titles++;
        const pairing = slashed(player, key);
        tally.pairings[pairing] = (tally.pairings[pairing] ?? 0) + 1;
      }
    }
  }
  for (const [key, { games, won, contests, titles }] of rows) {
    tally.seats[key] ??= { wins: noSums(), titles: noSums() };
    addSeries(tally.seats[key].wins, won, games);
    addSeries(tally.seats[key].titles, titles, contests);
  }
}
