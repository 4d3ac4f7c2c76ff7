// The report, in the order in which a designer wants it.
import type { VNode } from 'preact';
import { written } from '../../engine/core/script';
import { Prose } from '../panels/bits';
import { Advantages, LongAdvantages } from './advantages';
import { Campaigns, SweepPlot } from './experiments';
import { BrokenGames, Flags } from './flags';
import { Change, Diverging, WinRate } from './headline';
import { HeatMap } from './heat';
import { Endings, Length } from './outcomes';
import { Section, type Shown } from './parts';
import { Pieces } from './pieces';
import './report.css';

function AnyGame({ report, links }: Shown): VNode {
  const open = (event: SubmitEvent): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const point = fields.get('point');
    links.openGame({ number: Number(fields.get('number')), point: point ? Number(point) : undefined });
  };
  return (
    <Section title="Watch a game">
      <form class="row" onSubmit={open}>
        <label class="field">
          Game number
          <input type="number" name="number" min={1} max={report.games} defaultValue="1" required />
        </label>
        {report.sweep && (
          <select name="point" aria-label={`Value of ${report.sweep.path}`}>
            <option value="">as written</option>
            {report.sweep.points.map(({ value }, point) => (
              <option key={written(value)} value={point}>
                with {written(value)}
              </option>
            ))}
          </select>
        )}
        <button type="submit">Open in the playtester</button>
      </form>
      <p class="quiet">Each # in this report opens that game too.</p>
    </Section>
  );
}

export function ReportView(shown: Shown): VNode {
  const { comparison, sweep, campaign, heat, caveats } = shown.report;
  return (
    <div class="report">
      <BrokenGames {...shown} />
      {sweep && <SweepPlot sweep={sweep} asWritten={shown.report.winRate} />}
      {comparison && <Change {...shown} comparison={comparison} />}
      <WinRate {...shown} />
      {comparison && <Diverging {...shown} comparison={comparison} />}
      {campaign && <Campaigns campaign={campaign} played={shown.report.games} />}
      <Endings {...shown} />
      <Length {...shown} />
      <Advantages {...shown} />
      {heat && <HeatMap heat={heat} />}
      <LongAdvantages {...shown} />
      <Flags {...shown} />
      <Pieces {...shown} />
      <AnyGame {...shown} />
      <Section title="What these figures mean">
        <ul class="caveats">
          {caveats.map((text) => (
            <li key={text}>
              <Prose text={text} />
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
