// What only some runs have: a sweep of one setting, or whole campaigns.

import type { VNode } from 'preact';
import { written } from '../../engine/core/script';
import { counted } from '../../engine/core/words';
import { onPartCampaign } from '../../engine/lab/figures';
import { baselineOf } from '../../engine/lab/findings/sweep';
import type { CampaignFindings, Estimate, Sweep } from '../../engine/lab/report';
import { Prose } from '../panels/bits';
import { Chart } from './chart';
import { between, domainOf, games, percent } from './figures';
import { Figure, Interval, Rates, Section } from './parts';

export function SweepPlot({ sweep, asWritten }: { sweep: Sweep; asWritten: Estimate }): VNode {
  const { path, points, target, verdict } = sweep;
  const led = points.some(({ leaderRate }) => leaderRate);
  return (
    <Section title={`Varying ${path}`} wide>
      <p class="conclusion">
        <Prose text={verdict} />
      </p>
      <div class="pair">
        <Chart
          label={`Win rate against ${path}`}
          of={[sweep, asWritten]}
          draw={(plots, width) => plots.sweep(sweep, asWritten, width)}
        />
        <table class="figures values">
          <caption class="quiet">
            <Prose
              text={`Each change is from ${baselineOf(sweep)}. It is bold only where luck is an unlikely cause, among this many values.`}
            />
          </caption>
          <thead>
            <tr>
              <th scope="col">Value</th>
              <th scope="col">Win rate</th>
              <th scope="col">Change, in points</th>
              {led && <th scope="col">Leader's titles</th>}
              <th scope="col">Mean turns</th>
            </tr>
          </thead>
          <tbody>
            {points.map(({ value, winRate, difference, clear, leaderRate, meanTurns, errors, abandoned }) => (
              <tr key={written(value)}>
                <th scope="row">
                  <code>{written(value)}</code>{' '}
                  {target && written(target.nearest) === written(value) && (
                    <small class="chip">nearest to {percent(target.winRate)}</small>
                  )}{' '}
                  {errors > 0 && <small class="chip">{games(errors)} broke</small>}{' '}
                  {abandoned > 0 && <small class="chip">{games(abandoned)} abandoned</small>}
                </th>
                <td class="estimate">
                  <Figure estimate={winRate} unit="percent" />
                </td>
                <td class={clear ? 'estimate clear' : 'estimate'}>
                  {difference.low === difference.high ? (
                    <span class="quiet">as written</span>
                  ) : (
                    <Figure estimate={difference} unit="points" />
                  )}
                </td>
                {led && <td class="estimate">{leaderRate ? <Figure estimate={leaderRate} unit="percent" /> : '–'}</td>}
                <td>{meanTurns > 0 ? meanTurns.toFixed(1) : '–'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}

export function Campaigns({ campaign, played }: { campaign: CampaignFindings; played: number }): VNode {
  const { campaigns, recorded, people, leaderRate, fairRate, clear, verdict } = campaign;
  const byGame = campaign.games.map((game, index) => ({ ...game, name: `Game ${recorded + index + 1}` }));
  const part = onPartCampaign(campaign, played);
  const table = (
    headings: [string, string],
    rows: { name: string; rate?: Estimate }[],
    mark?: number,
  ): VNode | null => {
    const known = rows.flatMap(({ name, rate }) => (rate ? { name, rate } : []));
    const marked = mark === undefined ? [] : [{ value: mark, low: mark, high: mark }];
    const domain = domainOf([...known.map(({ rate }) => rate), ...marked]);
    return known.length > 0 ? (
      <Rates headings={headings} rows={known} scale={{ domain, unit: 'percent', mark }} />
    ) : null;
  };
  return (
    <Section title={`Does the leader run away? ${counted(campaigns, 'campaign')}`} wide>
      {byGame.some((game) => game.leaderRate) && (
        <>
          <p class="headline">
            <strong>{percent(leaderRate.value, 1)}</strong> of titles went to whoever already led (
            {between(leaderRate, percent)}). The dashed line, at {percent(fairRate, 1)}, is what they would take with no
            legacy.
          </p>
          <Interval
            estimate={leaderRate}
            scale={{ domain: [0, 1], unit: 'percent', mark: fairRate }}
            clear={clear}
            axis
          />
        </>
      )}
      <p class="conclusion">
        <Prose text={verdict} />
      </p>
      {recorded > 0 && (
        <p class="quiet">
          Each campaign goes on from the {games(recorded)} on record. Titles on record count towards who leads, but not
          towards the share of titles.
        </p>
      )}
      {part && <p class="quiet">{part}</p>}
      <div class="pair">
        {table(
          ['Game', 'Win rate'],
          byGame.map(({ name, decided, winRate }) => ({ name, rate: decided > 0 ? winRate : undefined })),
        )}
        {table(
          ['Game', 'The leader took the title'],
          byGame.map(({ name, leaderRate: rate }) => ({ name, rate })),
          fairRate,
        )}
        {table(
          ['Person', 'Share of titles'],
          people.some(({ titles }) => titles.value > 0)
            ? people.map(({ name, titles }) => ({ name, rate: titles }))
            : [],
          1 / people.length,
        )}
        {table(
          ['Person', 'Finished alone in the lead'],
          campaigns > 0 ? people.map(({ name, leads }) => ({ name, rate: leads })) : [],
        )}
      </div>
    </Section>
  );
}
