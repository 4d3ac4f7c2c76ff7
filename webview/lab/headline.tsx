// The first things to read: what an edit did to the win rate, and the rate itself.
import type { VNode } from 'preact';
import { baseName, kindOf } from '../../engine/content/files';
import { counted } from '../../engine/core/words';
import { botsInWords, many, rateName } from '../../engine/lab/figures';
import { excludesZero } from '../../engine/lab/findings/statistics';
import type { Comparison, Estimate } from '../../engine/lab/report';
import { Prose } from '../panels/bits';
import { aroundZero, between, games, percent, points, whole } from './figures';
import { GameLinks, Interval, Section, type Shown } from './parts';

const MOST_CHANGES = 4;

export function WinRate({ report }: Shown): VNode {
  const { winRate, comparison, errors, abandoned, bot, seed, seconds, caveats } = report;
  const left = [errors > 0 && `${games(errors)} that broke`, abandoned > 0 && `${games(abandoned)} abandoned`];
  return (
    <Section title={rateName(report)} wide={!comparison}>
      {report.games > errors + abandoned ? (
        <>
          <p class="headline">
            <strong>{percent(winRate.value, 1)}</strong> 95% interval {between(winRate, (each) => percent(each, 1))}
          </p>
          <Interval estimate={winRate} scale={{ domain: [0, 1], unit: 'percent' }} axis />
        </>
      ) : (
        <p class="conclusion">No game was played to its end, so there is no win rate.</p>
      )}
      <p>
        {games(report.games)} by {botsInWords(bot)} from seed {seed}, in {seconds.toFixed(1)} s.
        {errors + abandoned > 0 && ` The rate leaves out ${left.filter(Boolean).join(' and ')}.`}
        {kindOf(report.file) === 'pack' && " The pack was played at the game's default table, and not at a scenario's."}
      </p>
      <p class="quiet">
        <Prose text={caveats[0] ?? ''} />
      </p>
    </Section>
  );
}

/** `of` names what differs, where there are two such. */
function Difference({ difference, verdict, of }: { difference: Estimate; verdict: string; of?: string }): VNode {
  return (
    <>
      <p class="headline">
        <strong>{points(difference.value)} points</strong> {of && `in ${of}, `}95% interval{' '}
        {between(difference, points)}
      </p>
      <Interval
        estimate={difference}
        scale={{ domain: aroundZero([difference]), unit: 'points', mark: 0 }}
        clear={excludesZero(difference)}
        axis
      />
      <p class="conclusion">
        <Prose text={verdict} />
      </p>
    </>
  );
}

export function Change({ report, links, comparison }: Shown & { comparison: Comparison }): VNode {
  const { against, changes, pairs, errors, difference, verdict, lead, paired, gained, lost, examples } = comparison;
  const { before, now } = paired;
  const more = changes.slice(MOST_CHANGES);
  return (
    <Section title={`Against ${against}`}>
      {changes.length > 0 && (
        <p>
          <Prose text={`Changed: ${changes.slice(0, MOST_CHANGES).join('; ')}.`} />
        </p>
      )}
      {more.length > 0 && (
        <details>
          <summary>{many(more.length, 'more change')}</summary>
          <ul class="flags">
            {more.map((change) => (
              <li key={change}>
                <Prose text={change} />
              </li>
            ))}
          </ul>
        </details>
      )}
      {errors !== report.errors && (
        <p class="headline">
          <strong>{report.errors === 0 ? 'No game' : games(report.errors)} broke</strong> against{' '}
          {errors === 0 ? 'none' : whole(errors)} in {against}
        </p>
      )}
      {lead && <Difference {...lead} of="the leader's share of titles" />}
      <Difference difference={difference} verdict={verdict} of={lead && 'the win rate'} />
      {pairs > 0 && (
        <div>
          <p>
            On the same seeds, {report.rival ? rateName(report) : 'the win rate'} went from {percent(before.winRate, 1)}{' '}
            to {percent(now.winRate, 1)}, and the mean length from {before.meanTurns.toFixed(1)} to{' '}
            {now.meanTurns.toFixed(1)} turns.
          </p>
          <p>
            Won only now: {whole(gained)}. <GameLinks links={links} examples={examples.gained} />
          </p>
          <p>
            Won only before: {whole(lost)}. <GameLinks links={links} examples={examples.lost} />
          </p>
        </div>
      )}
      {pairs < report.games && (
        <p class="quiet">
          These figures leave out {many(report.games - pairs, 'seed')} on which either game broke or was abandoned.
          {errors > 0 && errors === report.errors && ` ${games(errors)} of each version broke.`}
        </p>
      )}
    </Section>
  );
}

export function Diverging({ links, comparison: { diverging } }: Shown & { comparison: Comparison }): VNode | null {
  if (diverging.length === 0) return null;
  return (
    <Section
      title={`${counted(diverging.length, 'saved playtest')} no longer ${diverging.length > 1 ? 'pass' : 'passes'}`}
      wide
    >
      <ul class="listing">
        {diverging.map((playtest) => (
          <li key={`${playtest.file}${playtest.index}`}>
            <p class="grow">
              <strong>{playtest.name}</strong> <span class="quiet">{baseName(playtest.file)}</span>
              <br />
              <Prose text={playtest.message} />
            </p>
            {playtest.step === undefined ? (
              <button type="button" onClick={() => links.reveal(playtest.source)}>
                Show the YAML
              </button>
            ) : (
              <button type="button" onClick={() => links.openDiverging(playtest)}>
                Open at step {playtest.step}
              </button>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
