// A report in a screenful of text.

import { isBasePack } from '../../engine/content/files';
import { leaders, listOf } from '../../engine/core/data';
import { written } from '../../engine/core/script';
import { counted, joined } from '../../engine/core/words';
import {
  botsInWords,
  differenceInWords,
  many,
  onPartCampaign,
  percent,
  perGame,
  ratedRows,
  rateInWords,
  rateName,
  sweepFor,
} from '../../engine/lab/figures';
import { tooCommon } from '../../engine/lab/findings/pieces';
import { averageOf, standsOut } from '../../engine/lab/findings/statistics';
import { baselineOf } from '../../engine/lab/findings/sweep';
import type {
  Advantage,
  Broken,
  CampaignFindings,
  Comparison,
  Flag,
  PieceUse,
  Report,
  Sweep,
} from '../../engine/lab/report';
import { shownPath } from '../../node/disk';
import { where } from '../output';

/** The most lines of one kind. `--json` has them all. */
const SHOWN = 8;
/** A designer's own pieces are what they came to see. */
const OWN_SHOWN = 30;

function section(title: string, lines: string[], most: number = SHOWN): string[] {
  const more = lines.length > most ? [`and ${lines.length - most} more, which --report and --json list`] : [];
  return lines.length === 0 ? [] : ['', title, ...[...lines.slice(0, most), ...more].map((line) => `  ${line}`)];
}

function columns(rows: string[][]): string[] {
  // A row's last cell may run on under the columns that it leaves empty.
  const width = (column: number): number => Math.max(...rows.map((row) => row.slice(0, -1)[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join('  ')
      .trimEnd(),
  );
}

function nameOf({ name, always }: Advantage): string {
  return always ? `${name} (${always.join(', ')})` : name;
}

/** Only where the best or the worst is clear of the average, as a solid dot is in the report. */
function advantageIn({ title, rows, caveat }: Report['advantages'][number]): string[] {
  const { wins, titles } = ratedRows(rows);
  const lines = Object.entries({ wins, 'comes out best in': titles }).flatMap(([verb, rated]) => {
    // By the ends of their intervals, or a row of a few games would come first by luck.
    const [[best], [worst]] = [leaders(rated, ({ rate }) => rate.low), leaders(rated, ({ rate }) => -rate.high)];
    if (!best || !worst || best.rate.low <= worst.rate.high) return [];
    if (![best, worst].some(({ rate }) => standsOut(rate, averageOf(rated), rated.length))) return [];
    return `${title}: ${nameOf(best)} ${verb} ${percent(best.rate.value)}, and ${nameOf(worst)} ${percent(worst.rate.value)}.`;
  });
  return caveat && lines.length > 0 ? [...lines, caveat] : lines;
}

/** Among rivals an even split is a finding too, so every row is given. */
function ratesIn({ title, rows, caveat }: Report['advantages'][number]): string[] {
  const rates = rows.map((row) => `${nameOf(row)} ${rateInWords(row.winRate)}`);
  return [`${title}: ${rates.join(', ')}.`, ...listOf(caveat)];
}

function comparisonIn(comparison: Comparison): string[] {
  const { against, changes, winRate, verdict, lead, gained, lost, errors, diverging } = comparison;
  const lines = [
    `That version wins ${rateInWords(winRate)}. On the same seeds, this one gained ${many(gained, 'win')} and lost ${lost}.`,
    verdict,
    ...listOf(lead?.verdict),
    ...(errors ? [`${many(errors, 'game')} of that version broke. Simulate it alone to see why.`] : []),
  ];
  const failures = diverging.map(({ source, name, message }) => `${where(source)}: ${name}: ${message}`);
  return [
    ...section(`Changes from ${against}`, changes),
    ...section(`Against ${against}`, lines),
    ...section('Playtests that now diverge', failures),
  ];
}

function sweepIn({ path, baseline, points, verdict }: Sweep): string[] {
  const rows = points.map(({ value, winRate, difference, leaderRate, meanTurns, errors, abandoned }) => [
    written(value),
    rateInWords(winRate),
    difference.low === difference.high ? 'as written' : differenceInWords(difference),
    ...(points.some((point) => point.leaderRate) ? [leaderRate ? `leader takes ${rateInWords(leaderRate)}` : ''] : []),
    meanTurns > 0 ? `${meanTurns.toFixed(1)} turns` : '',
    errors > 0 ? `${many(errors, 'game')} broke` : '',
    abandoned > 0 ? `${many(abandoned, 'game')} abandoned` : '',
  ]);
  return section(`${path}, against ${baselineOf({ baseline })}`, [...columns(rows), verdict], Infinity);
}

function campaignIn(campaign: CampaignFindings, played: number): string[] {
  const { campaigns, recorded, games, people, verdict } = campaign;
  const titled = people.some(({ titles }) => titles.value > 0);
  const rows = (titled ? people : []).map(({ name, titles, leads }) => [
    name,
    `${percent(titles.value)} of titles`,
    `ends alone in the lead in ${percent(leads.value)}`,
  ]);
  const reached = games.slice(0, played);
  const shares = reached.map(({ decided, winRate }) => (decided > 0 ? `${Math.round(100 * winRate.value)}%` : '-'));
  const rates = `Won, from game ${recorded + 1} to game ${recorded + reached.length}: ${shares.join(' ')}`;
  const after =
    recorded > 0 ? `, after the ${recorded} on record, whose titles count towards a lead but not a share` : '';
  const title = `${many(campaigns, 'campaign')} of ${many(games.length, 'game')}${after}`;
  return section(title, [rates, ...columns(rows), verdict, ...listOf(onPartCampaign(campaign, played))]);
}

/** Cards that are never played, or too common to judge, come in droves, and must not crowd out the rest. */
function flagsIn({ flags, pieces, rival }: Report): string[] {
  const [unused = [], common = []] = [
    flags.filter(({ kind }) => kind === 'never-played'),
    flags.filter((flag) => flag.kind === 'too-common' && sweepFor(pieces, flag.piece)),
  ].map((alike) => (alike.length > 1 ? alike : []));
  const names = (drove: Flag[]): string[] => drove.map(({ piece }) => piece.name);
  const lines = flags
    .filter((flag) => !unused.includes(flag) && !common.includes(flag))
    .map(({ text, example }) => (example ? `${text} (game ${example.number})` : text));
  if (unused.length > 0) lines.push(`These often came up, and the bots never used them: ${joined(names(unused))}.`);
  const sweep = common[0] && sweepFor(pieces, common[0].piece);
  if (sweep) lines.push(tooCommon(names(common), sweep, rival !== undefined));
  return lines;
}

function usesIn(used: PieceUse['used'], cameUp: number): string[] {
  if (!used) return [];
  const share = `used in ${percent(used.games / cameUp)} of them`;
  return used.times === 0 ? [share] : [share, `${perGame(used.times / cameUp)} times a game`];
}

/** The least used first, since a piece that is seldom played has had little say in the win rate. */
function ownPiecesIn({ pieces }: Report): string[] {
  const share = ({ cameUp, used }: PieceUse): number => (used?.games ?? cameUp) / Math.max(1, cameUp);
  const rows = pieces
    .filter(({ source }) => !isBasePack(source?.file))
    .sort((a, b) => share(a) - share(b))
    .map(({ name, kind, cameUp, used, unjudged }, _, all) => {
      const label = all.some((other) => other.name === name && other.kind !== kind) ? `${name} (${kind})` : name;
      return cameUp === 0
        ? [label, unjudged?.why ?? '']
        : [label, `came up in ${many(cameUp, 'game')}`, ...usesIn(used, cameUp)];
    });
  return columns(rows);
}

function faultIn({ games, message, source, example, playtest }: Broken, sweep: Sweep | undefined): string {
  const value = sweep?.points[example.point ?? -1]?.value;
  const details = [
    `${many(games, 'game')}${value === undefined ? '' : ` with ${written(value)}`}, first game ${example.number}`,
    ...(playtest ? [`shrunk to ${counted(playtest.steps.length, 'step')}`] : []),
  ];
  return `${source ? `${where(source)}: ` : ''}${message} (${details.join('; ')})`;
}

export function summaryOf(report: Report): string {
  const { name, file, games, bot, seed, seconds, winRate, comparison, sweep, campaign } = report;
  const endings = report.endings.map((ending) => [
    percent(ending.games / games).padStart(6),
    ending.outcome,
    `${ending.text} (game ${ending.examples[0]?.number})`,
  ]);
  const decided = games > report.errors + report.abandoned;
  return [
    `${name} (${shownPath(file)}): ${many(games, 'game')}${report.cancelled ? ', then cancelled' : ''}, ${botsInWords(bot)}, seed ${seed}, ${seconds.toFixed(1)} s`,
    decided
      ? `${rateName(report)} ${rateInWords(winRate)}. A game takes ${report.meanTurns.toFixed(1)} turns on average.`
      : 'No game was won or lost, so there is no win rate.',
    ...section('Endings', columns(endings)),
    ...section('Advantages', report.advantages.flatMap(report.rival ? ratesIn : advantageIn)),
    ...section(
      `Your pieces${report.errors > 0 ? ', in the games that did not break' : ''}`,
      ownPiecesIn(report),
      OWN_SHOWN,
    ),
    ...section('Worth a look', flagsIn(report)),
    ...(campaign ? campaignIn(campaign, games) : []),
    ...(comparison ? comparisonIn(comparison) : []),
    ...(sweep ? sweepIn(sweep) : []),
    ...section(
      'Broken games',
      report.broken.map((broken) => faultIn(broken, sweep)),
    ),
    ...section('Intervals are 95%. Bear in mind:', report.caveats),
  ].join('\n');
}
