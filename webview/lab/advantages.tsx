// Who did best: by seat and pilot, and in a campaign by sticker.
import type { VNode } from 'preact';
import { type Rated, ratedRows } from '../../engine/lab/figures';
import { averageOf } from '../../engine/lab/findings/statistics';
import type { Advantage, Report } from '../../engine/lab/report';
import { Prose } from '../panels/bits';
import { domainOf, games, percent } from './figures';
import { Rates, Section, type Shown } from './parts';

/** A longer table gets a section of its own, or it would leave a blank beside it. */
const MOST_ROWS = 8;
/** In such a table, rows from fewer games than this start folded. */
const FEWEST_GAMES = 30;
const KEY =
  'The dashed line is the average of the rows. A solid dot is clear of it, even among this many rows; a hollow one may be chance.';

type Group = Report['advantages'][number];

interface Measure {
  title: string;
  heading: string;
  rows: Rated[];
}

function measuresOf({ title, rows }: Group): Measure[] {
  const { wins, titles } = ratedRows(rows);
  return [
    { title, heading: 'Win rate', rows: wins },
    { title, heading: 'Came out best at the table', rows: titles },
  ].filter((table) => table.rows.length > 0);
}

function Table({ title, heading, rows, only }: Measure & { only?(row: Advantage): boolean }): VNode | null {
  const mark = averageOf(rows);
  const uneven = rows.some((row) => row.games !== rows[0]?.games);
  const shown = only ? rows.filter(only) : rows;
  if (shown.length === 0) return null;
  return (
    <Rates
      headings={[title, heading]}
      rows={shown.map(({ name, rate, ...row }) => ({
        name,
        rate,
        note: [...(row.always ?? []), ...(uneven ? [games(row.games)] : [])].join(', ') || undefined,
      }))}
      scale={{
        domain: domainOf([...shown.map(({ rate }) => rate), { value: mark, low: mark, high: mark }]),
        unit: 'percent',
        // One row is its own average.
        mark: rows.length > 1 ? mark : undefined,
      }}
      among={rows.length}
      caption={
        shown.length < rows.length
          ? `The average of all ${rows.length} rows, the folded ones too, is ${percent(mark, 1)}.`
          : undefined
      }
    />
  );
}

export function Advantages({ report: { advantages } }: Shown): VNode | null {
  const [seats] = advantages;
  const short = advantages.filter(({ rows }) => rows.length <= MOST_ROWS);
  const tables = short.flatMap(measuresOf);
  if (!seats || tables.length === 0) return null;
  return (
    <Section title="Who has the advantage">
      <p class="quiet">
        <Prose text={[KEY, ...short.flatMap(({ caveat }) => caveat ?? [])].join(' ')} />
      </p>
      {tables.map((table) => (
        <Table key={table.title + table.heading} {...table} />
      ))}
      {seats.rows.some(({ always }) => always) && (
        <p class="quiet">
          {seats.title} went together in every game, so these games cannot tell which of them matters. To part them, let
          the scenario deal what it now fixes.
        </p>
      )}
    </Section>
  );
}

function LongGroup(group: Group): VNode {
  const isThin = (row: Advantage): boolean => row.games < FEWEST_GAMES;
  const thin = group.rows.filter(isThin).length;
  const tables = (only: typeof isThin): VNode => (
    <div class="pair">
      {measuresOf(group).map((table) => (
        <Table key={table.heading} {...table} only={only} />
      ))}
    </div>
  );
  return (
    <Section title={`Advantage by ${group.title.toLowerCase()}`} wide>
      <p class="quiet">
        {KEY} <Prose text={group.caveat ?? ''} />
      </p>
      {thin < group.rows.length && tables((row) => !isThin(row))}
      {thin > 0 && (
        <details>
          <summary>
            {thin} held in fewer than {FEWEST_GAMES} games, too few to judge
          </summary>
          {tables(isThin)}
        </details>
      )}
    </Section>
  );
}

export function LongAdvantages({ report: { advantages } }: Shown): VNode {
  const long = advantages.filter(({ rows }) => rows.length > MOST_ROWS);
  return (
    <>
      {long.map((group) => (
        <LongGroup key={group.title} {...group} />
      ))}
    </>
  );
}
