// How the games went: their endings and their length.
import type { VNode } from 'preact';
import { distinct } from '../../engine/core/data';
import { capitalised, titled } from '../../engine/core/words';
import type { Ending } from '../../engine/lab/report';
import { Chart } from './chart';
import { games, percent } from './figures';
import { GameLinks, Section, type Shown } from './parts';
import type { Scale } from './plots';

function keyOf({ outcome, reason, unclaimed }: Ending): string {
  return [outcome, reason, unclaimed].join();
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
  const left = report.errors + report.abandoned;
  const most = Math.max(0.1, ...rows.flatMap(({ share, before = 0 }) => [share, before]));
  const scale: Scale = { domain: [0, Math.ceil(most * 10) / 10], unit: 'percent' };
  return (
    <Section title={report.rival ? 'How games end' : 'How games are won and lost'}>
      <table class="figures endings">
        <thead>
          <tr>
            <th scope="col">Ending</th>
            <th scope="col" colSpan={2}>
              Share of all games
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ share, before, ...ending }) => (
            <tr key={keyOf(ending)}>
              <th scope="row">
                <strong>
                  {report.rival && ending.outcome === 'won' && !ending.unclaimed
                    ? 'Someone won'
                    : capitalised(ending.outcome)}
                  :
                </strong>{' '}
                {ending.text || titled(ending.reason)} <GameLinks links={links} examples={ending.examples} />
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
      </table>
      {others && <p class="quiet">A tick marks where the other version had it.</p>}
      {left > 0 && left < report.games && (
        <p class="quiet">
          The win rate is a share of only the {games(report.games - left)} that neither broke nor were abandoned.
        </p>
      )}
    </Section>
  );
}

export function Length({ report: { lengths, meanTurns, abandoned, rival } }: Shown): VNode | null {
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
          {abandoned > 0 && ` That leaves out ${games(abandoned)} abandoned.`}
        </span>
        <span class="key">
          <i class="won" /> {rival ? `Won by ${titled(rival)}` : 'Won'} <i /> {rival ? 'The rest' : 'Not won'}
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
