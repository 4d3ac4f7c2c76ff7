// Each card, tile and sticker: how often it came up, was used, and went with winning.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isBasePack } from '../../engine/content/files';
import { distinct } from '../../engine/core/data';
import { keyFor, titled } from '../../engine/core/words';
import { perGame } from '../../engine/lab/figures';
import type { Flag, PieceUse } from '../../engine/lab/report';
import { Prose } from '../panels/bits';
import { matches, Search } from '../sheets/frame';
import { aroundZero, percent, whole } from './figures';
import { FLAG_NAMES } from './flags';
import { Figure, GameLinks, Interval, Section, type Shown, Source, VaryLink } from './parts';
import type { Scale } from './plots';

const AT_FIRST = 15;
const AT_A_TIME = 100;

const COLUMNS = {
  Piece: ({ name }: PieceUse) => name,
  'Came up': ({ cameUp }: PieceUse) => cameUp,
  Used: ({ used, cameUp }: PieceUse) => (used && cameUp > 0 ? used.games / cameUp : undefined),
  'With winning (correlation)': ({ withWinning }: PieceUse) => withWinning?.value,
};
type Column = keyof typeof COLUMNS;

/** With no column chosen, the surest correlations come first: a large one from a few games is mostly noise. */
function sureness({ withWinning }: PieceUse): number | undefined {
  return withWinning && Math.abs(withWinning.value) / (withWinning.high - withWinning.low || 1);
}

function isOwn({ source }: PieceUse): boolean {
  return !isBasePack(source?.file);
}

function sorted(pieces: PieceUse[], column: Column | undefined, rising: boolean): PieceUse[] {
  const keyOf = column ? COLUMNS[column] : sureness;
  return pieces.toSorted((first, second) => {
    if (!column && isOwn(first) !== isOwn(second)) return isOwn(first) ? -1 : 1;
    if (!column && first.sought !== second.sought) return first.sought ? 1 : -1;
    const [a, b] = [keyOf(first), keyOf(second)];
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return (typeof a === 'string' ? a.localeCompare(String(b)) : a - Number(b)) * (rising ? 1 : -1);
  });
}

/** The sweep that would measure it. A saved report has no controls, so it gives the flag. */
function Remedy({ piece: { unjudged }, links }: { piece: PieceUse; links: Shown['links'] }): VNode | null {
  if (!unjudged?.vary) return null;
  return links.vary ? (
    <VaryLink links={links} sweep={unjudged.vary} />
  ) : (
    <>
      Try <code>--vary {unjudged.vary}</code>
    </>
  );
}

function Row({
  report,
  links,
  piece,
  flags,
  scale,
}: Shown & { piece: PieceUse; flags: Flag['kind'][]; scale: Scale }): VNode {
  const { kind, name, source, cameUp, used, withWinning, early, unjudged, example } = piece;
  // A game that broke was not watched to its end, and counts for no piece.
  const watched = report.games - report.errors;
  const clear = flags.includes('strong') || flags.includes('weak');
  const noted = early && isOwn(piece);
  return (
    <>
      <tr class={noted ? 'noted' : undefined}>
        <th scope="row">
          <Source links={links} source={source}>
            {name}
          </Source>{' '}
          <small class="quiet">{kind}</small>{' '}
          {flags.map((flag) => (
            <small key={flag} class="chip">
              {FLAG_NAMES[flag].short}
            </small>
          ))}
          {early && !noted && (
            <small class="chip" title={`${unjudged?.why} Judged by coming early.`}>
              by coming early
            </small>
          )}
        </th>
        <td title={`In ${whole(cameUp)} of ${whole(watched)} games`}>
          {watched > 0 ? percent(cameUp / watched) : '–'}
        </td>
        <td
          title={
            used && `${whole(used.times)} times, ${perGame(used.times / (cameUp || 1))} a game in which it came up`
          }
        >
          {used && cameUp > 0 ? percent(used.games / cameUp) : '–'}
        </td>
        {withWinning ? (
          <>
            <td class="plotted">
              <Interval estimate={withWinning} scale={scale} clear={clear} />
            </td>
            <td class={clear ? 'estimate clear' : 'estimate'}>
              <Figure estimate={withWinning} unit="points" />
            </td>
          </>
        ) : (
          <td colSpan={2} class="unjudged">
            <small class="quiet">
              <Prose text={unjudged?.why ?? ''} />{' '}
              {/* Stock pieces that do nothing, such as coordinate cards, are not worth a sweep each. */}
              {(used || isOwn(piece)) && <Remedy piece={piece} links={links} />}
            </small>
          </td>
        )}
        <td>{example && <GameLinks links={links} examples={[example]} />}</td>
      </tr>
      {noted && (
        <tr>
          <td colSpan={6} class="unjudged note">
            <small class="quiet">
              {unjudged?.why} Judged by coming early. <Remedy piece={piece} links={links} />
            </small>
          </td>
        </tr>
      )}
    </>
  );
}

export function Pieces({ report, links }: Shown): VNode | null {
  const [search, setSearch] = useState('');
  const [kind, setKind] = useState('');
  const [order, setOrder] = useState<{ column?: Column; rising: boolean }>({ rising: false });
  const [most, setMost] = useState(AT_FIRST);
  if (report.pieces.length === 0) return null;
  const flags = new Map<string, Flag['kind'][]>();
  for (const { kind: flag, piece } of report.flags) {
    const key = `${piece.kind} ${piece.id}`;
    flags.set(key, [...(flags.get(key) ?? []), flag]);
  }
  const flagsOf = (piece: PieceUse): Flag['kind'][] => flags.get(`${piece.kind} ${piece.id}`) ?? [];
  const found = report.pieces.filter(
    (piece) =>
      (!kind || piece.kind === kind) &&
      matches(search, [piece.name, piece.id, ...flagsOf(piece).map((flag) => FLAG_NAMES[flag].short)]),
  );
  const shown = sorted(found, order.column, order.rising).slice(0, most);
  const scale: Scale = { domain: aroundZero(shown.flatMap((each) => each.withWinning ?? [])), unit: 'points', mark: 0 };
  const heading = (column: Column, span?: number): VNode => {
    const current = order.column === column;
    const rising = current ? !order.rising : column === 'Piece';
    return (
      <th scope="col" colSpan={span} aria-sort={current ? (order.rising ? 'ascending' : 'descending') : undefined}>
        <button type="button" class="link" onClick={() => setOrder({ column, rising })}>
          {column}
          <span aria-hidden="true">{current ? (order.rising ? ' ▲' : ' ▼') : ''}</span>
        </button>
      </th>
    );
  };
  return (
    <Section title="Each piece" wide>
      <p class="quiet">
        <b>Came up</b> is a share of {report.errors > 0 ? 'the games that did not break' : 'all games'}, and <b>used</b>{' '}
        of those in which it came up. A tile comes up when a player reaches it. <b>With winning</b> is the win rate{' '}
        {report.rival
          ? 'of players who had it less that of players who did not'
          : 'where it came up less that where it did not'}
        , in points. It is a correlation, not a cause: to measure a cause, change the piece and compare. A card that
        nearly every game sees is judged by <b>coming early</b>: shuffled near the top of its deck, or not. Only a
        flagged figure is bold, with a solid dot; among so many, the others may be luck.
      </p>
      <div class="row">
        <Search label="Find a piece or a flag" value={search} onInput={setSearch} />
        <select aria-label="Kind of piece" value={kind} onChange={({ currentTarget }) => setKind(currentTarget.value)}>
          <option value="">All kinds</option>
          {distinct(report.pieces.map((piece) => piece.kind)).map((each) => (
            <option key={each} value={each}>
              {titled(keyFor(each))}
            </option>
          ))}
        </select>
      </div>
      <table class="figures pieces">
        <thead>
          <tr>
            {heading('Piece')}
            {heading('Came up')}
            {heading('Used')}
            {heading('With winning (correlation)', 2)}
            <th scope="col">Game</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((piece) => (
            <Row key={`${piece.kind} ${piece.id}`} {...{ report, links, piece, scale }} flags={flagsOf(piece)} />
          ))}
        </tbody>
      </table>
      <p class="row">
        <span aria-live="polite">
          {shown.length} of {whole(found.length)}
          {order.column
            ? '.'
            : found.some(isOwn)
              ? ': your own first, then the surest correlations, and last what players steer for.'
              : ': the surest correlations first, and last what players steer for.'}
        </span>
        {found.length > most && (
          <button type="button" onClick={() => setMost(most + AT_A_TIME)}>
            Show more
          </button>
        )}
      </p>
    </Section>
  );
}
