// The report, in the order in which a designer wants it.
import type { VNode } from 'preact';
import { Prose } from '../panels/bits';
import { Campaigns, SweepPlot } from './experiments';
import { BrokenGames, Flags } from './flags';
import { Change, Diverging, WinRate } from './headline';
import { HeatMap } from './heat';
import { Advantages, Endings, Length } from './outcomes';
import { Section, type Shown } from './parts';
import { Pieces } from './pieces';

function AnyGame({ report, links }: Shown): VNode {
  const open = (event: SubmitEvent): void => {
    event.preventDefault();
    links.openGame({ number: Number(new FormData(event.currentTarget as HTMLFormElement).get('number')) });
  };
  return (
    <Section title="Watch a game">
      <form class="row" onSubmit={open}>
        <label class="field">
          Game number
          <input type="number" name="number" min={1} max={report.games} defaultValue="1" required />
        </label>
        <button type="submit">Open in the playtester</button>
      </form>
      <p class="quiet">Each # in this report opens that game too. Your own game is kept meanwhile.</p>
    </Section>
  );
}

export function ReportView({ edits, ...shown }: Shown & { edits: string[] }): VNode {
  const { comparison, sweep, campaign, heat, caveats } = shown.report;
  return (
    <div class="report">
      <WinRate {...shown} />
      {comparison && <Change {...shown} comparison={comparison} edits={edits} />}
      <BrokenGames {...shown} />
      {comparison && <Diverging {...shown} comparison={comparison} />}
      {sweep && <SweepPlot sweep={sweep} />}
      {campaign && <Campaigns campaign={campaign} />}
      <Endings {...shown} />
      <Length {...shown} />
      <Advantages {...shown} />
      {heat && <HeatMap heat={heat} />}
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
