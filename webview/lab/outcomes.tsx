// How the games went: their endings, their length, and who did best.
import type { VNode } from 'preact';
import { distinct } from '../../engine/core/data';
import { capitalised, titled } from '../../engine/core/words';
import type { Advantage, Ending, Estimate } from '../../engine/lab/report';
import { Chart } from './chart';
import { domainOf, games, percent } from './figures';
import { GameLinks, Rates, Ruler, Section, type Shown } from './parts';
import type { Scale } from './plots';

function keyOf({ outcome, reason }: Ending): string {
  return `${outcome} ${reason}`;
}

export function Endings({ report, links }: Shown): VNode {
  const others = report.comparison?.endings;
  const now = new Set(report.endings.map(keyOf));
  // An ending that an edit has done away with is a finding too.
  const gone = (others ?? [])
    .filter((each) => !now.has(keyOf(each)))
    .map((each) => ({ ...each, games: 0, examples: [] }));
  const rows = [...report.endings, ...gone].map((ending) => ({
    ...ending,
    share: ending.games / report.games,
    before: others && (others.find((each) => keyOf(each) === keyOf(ending))?.games ?? 0) / report.games,
  }));
  const most = Math.max(0.1, ...rows.flatMap(({ share, before = 0 }) => [share, before]));
  const scale: Scale = { domain: [0, Math.ceil(most * 10) / 10], unit: 'percent' };
  return (
    <Section title="How games are won and lost">
      <table class="figures endings">
        <thead>
          <tr>
            <th scope="col">Ending</th>
            <th scope="col" colSpan={2}>
              Share of games{others && ', with a tick where it was'}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ share, before, ...ending }) => (
            <tr key={keyOf(ending)}>
              <th scope="row">
                <strong>{capitalised(ending.outcome)}:</strong> {ending.text || titled(ending.reason)}{' '}
                <GameLinks links={links} examples={ending.examples} />
              </th>
              <td class="plotted">
                <Chart
                  of={[share, before, scale]}
                  draw={(plots, width) => plots.share(share, ending.outcome === 'won', before, scale, width)}
                />
              </td>
              <td class="estimate">
                {percent(share, 1)}{' '}
                <small class="quiet">{before === undefined ? games(ending.games) : `was ${percent(before, 1)}`}</small>
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot aria-hidden="true">
          <tr>
            <td />
            <td class="plotted">
              <Ruler scale={scale} />
            </td>
          </tr>
        </tfoot>
      </table>
    </Section>
  );
}

export function Length({ report: { lengths, meanTurns } }: Shown): VNode | null {
  if (lengths.length === 0) return null;
  const sorted = lengths.toSorted((a, b) => a.turns - b.turns);
  const total = sorted.reduce((sum, { won, other }) => sum + won + other, 0);
  const turnsAt = (share: number): number | undefined => {
    let seen = 0;
    for (const { turns, won, other } of sorted) {
      seen += won + other;
      if (seen >= share * total) return turns;
    }
  };
  return (
    <Section title="Length">
      <p class="row spread">
        <span>
          A game takes {meanTurns.toFixed(1)} turns on average, and four in five take{' '}
          {distinct([turnsAt(0.1), turnsAt(0.9)]).join(' to ')}.
        </span>
        <span class="key">
          <i class="won" /> Won <i /> Not won
        </span>
      </p>
      <Chart
        label={`Games by length, from ${sorted[0]?.turns} to ${sorted.at(-1)?.turns} turns`}
        of={[lengths, meanTurns]}
        draw={(plots, width) => plots.lengths({ lengths, meanTurns }, width)}
      />
    </Section>
  );
}

function Table({
  title,
  heading,
  rows,
}: {
  title: string;
  heading: string;
  rows: (Advantage & { rate: Estimate })[];
}): VNode {
  const total = rows.reduce((sum, row) => sum + row.games, 0);
  const mark = rows.reduce((sum, row) => sum + row.rate.value * row.games, 0) / (total || 1);
  const uneven = rows.some((row) => row.games !== rows[0]?.games);
  return (
    <Rates
      headings={[title, heading]}
      rows={rows.map(({ name, rate, ...row }) => ({
        name,
        rate,
        note: uneven ? games(row.games) : row.always?.join(', '),
      }))}
      scale={{ domain: domainOf(rows.map(({ rate }) => rate)), unit: 'percent', mark }}
    />
  );
}

export function Advantages({ report: { advantages } }: Shown): VNode | null {
  const tables = advantages.flatMap(({ title, rows }) => {
    const wins = rows.map((row) => ({ ...row, rate: row.winRate }));
    const titles = rows.flatMap((row) => (row.championRate ? { ...row, rate: row.championRate } : []));
    // Players who win or lose together all have the table's win rate, which says nothing of any of them.
    const shared = wins.every(({ rate, games }) => rate.value === wins[0]?.rate.value && games === wins[0]?.games);
    return [
      { title, heading: 'Win rate', rows: shared && titles.length > 0 ? [] : wins },
      { title, heading: 'Came out best at the table', rows: titles },
    ].filter((table) => table.rows.length > 0);
  });
  if (tables.length === 0) return null;
  return (
    <Section title="Who has the advantage">
      <p class="quiet">The dashed line is the average. A solid dot is clear of it; a hollow one may be chance.</p>
      {tables.map((table) => (
        <Table key={table.title + table.heading} {...table} />
      ))}
      {advantages[0]?.rows.some(({ always }) => always) && (
        <p class="quiet">
          {advantages[0].title} went together in every game, so these games cannot tell which of them matters. To part
          them, let the scenario deal what it now fixes.
        </p>
      )}
    </Section>
  );
}
