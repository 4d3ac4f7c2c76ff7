// What the report's sections are built from.
import type { ComponentChildren, VNode } from 'preact';
import { baseName } from '../../engine/content/files';
import type { Span } from '../../engine/core/source';
import { standsOut } from '../../engine/lab/findings/statistics';
import type { Estimate, GameRef, Report } from '../../engine/lab/report';
import { Chart } from './chart';
import { between, edgeInPoints, percent, points } from './figures';
import type { Links } from './links';
import type { Scale } from './plots';

/** What every section is given. */
export interface Shown {
  report: Report;
  links: Links;
}

interface SectionParts {
  title: string;
  /** It takes the whole width, where there is room for two columns. */
  wide?: boolean;
  children: ComponentChildren;
}

export function Section({ title, wide, children }: SectionParts): VNode {
  return (
    <section class={wide ? 'finding across' : 'finding'} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function GameLinks({ links, examples }: { links: Links; examples: GameRef[] }): VNode {
  return (
    <span class="game-links">
      {examples.map(({ number, point, outcome, turns }) => (
        <button
          key={number}
          type="button"
          class="link"
          aria-label={`Open game ${number}`}
          title={`Open game ${number} in the playtester: ${outcome} in ${turns} turns`}
          onClick={() => links.openGame({ number, point })}
        >
          #{number}
        </button>
      ))}
    </span>
  );
}

/** The sweep that would measure a card, for whoever has no command line. */
export function VaryLink({ links: { vary }, sweep }: { links: Links; sweep?: string }): VNode | null {
  if (!vary || !sweep) return null;
  return (
    <button type="button" class="link" title="Fills in Vary and Values. Then press Run." onClick={() => vary(sweep)}>
      Set up this sweep
    </button>
  );
}

export function placeOf({ file, line }: Span): string {
  return `${baseName(file)}:${line}`;
}

/** A piece's name, which leads to its YAML if it has any. */
export function Source({
  links,
  source,
  children,
}: {
  links: Links;
  source?: Span;
  children: ComponentChildren;
}): VNode {
  if (!source) return <>{children}</>;
  return (
    <button type="button" class="link" title={`Show ${placeOf(source)}`} onClick={() => links.reveal(source)}>
      {children}
    </button>
  );
}

export function Figure({ estimate, unit }: { estimate: Estimate; unit: Scale['unit'] }): VNode {
  const write = unit === 'percent' ? percent : points;
  return (
    <>
      {write(estimate.value, 1)}{' '}
      <small class="quiet">{between(estimate, unit === 'percent' ? percent : edgeInPoints)}</small>
    </>
  );
}

interface IntervalParts {
  estimate: Estimate;
  scale: Scale;
  axis?: boolean;
  /** It has passed whatever test holds it against the scale's mark. */
  clear?: boolean;
}

export function Interval({ estimate, scale, axis = false, clear = false }: IntervalParts): VNode {
  const solid = clear || scale.mark === undefined;
  return (
    <Chart of={[estimate, scale, solid]} draw={(plots, width) => plots.interval(estimate, scale, width, axis, solid)} />
  );
}

function Ruler({ scale }: { scale: Scale }): VNode {
  return <Chart of={scale} draw={(plots, width) => plots.ruler(scale, width)} />;
}

interface RatesParts {
  /** The headings of the names and of the rates. */
  headings: [string, string];
  rows: { name: string; note?: string; rate: Estimate }[];
  scale: Scale;
  /** How many rows might have stood out by luck, if not all of them are here. */
  among?: number;
  caption?: string;
}

/** Shares with their intervals, one above another. */
export function Rates({ headings, rows, scale, among = rows.length, caption }: RatesParts): VNode {
  return (
    <table class="figures">
      {caption && <caption class="quiet">{caption}</caption>}
      <thead>
        <tr>
          <th scope="col">{headings[0]}</th>
          <th scope="col" colSpan={2}>
            {headings[1]}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, note, rate }) => (
          <tr key={name}>
            <th scope="row">
              {name} {note && <small class="quiet">{note}</small>}
            </th>
            <td class="plotted">
              <Interval estimate={rate} scale={scale} clear={standsOut(rate, scale.mark ?? rate.value, among)} />
            </td>
            <td class="estimate">
              <Figure estimate={rate} unit={scale.unit} />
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
  );
}
