// What a designer should look at: broken games, and pieces that the bots flagged.

import type { VNode } from 'preact';
import { written } from '../../engine/core/script';
import { counted } from '../../engine/core/words';
import { sweepFor } from '../../engine/lab/figures';
import type { Broken, Flag, GameRef } from '../../engine/lab/report';
import { Prose } from '../panels/bits';
import { games } from './figures';
import { GameLinks, placeOf, Section, type Shown, Source, VaryLink } from './parts';

export const FLAG_NAMES: Record<Flag['kind'], { short: string; long: string }> = {
  'never-reached': { short: 'never reached', long: 'Goals never reached' },
  unlimited: { short: 'seems unlimited', long: 'Seem unlimited' },
  strong: { short: 'goes with winning', long: 'Go with winning' },
  weak: { short: 'goes with losing', long: 'Go with losing' },
  'by-hand': { short: 'unresolved', long: 'Bots cannot resolve' },
  'never-played': { short: 'never played', long: 'Bots never play' },
  'never-fired': { short: 'never fired', long: 'Never fire' },
  'too-common': { short: 'too common', long: 'Too common to judge' },
};

const FAULTS: Record<Broken['kind'], string> = { loop: 'never ended', error: 'erred', stuck: 'got stuck' };

/** A longer list starts folded, so that it does not push the rest out of sight. */
const MOST_UNFOLDED = 5;

export function BrokenGames({ report: { broken, sweep }, links }: Shown): VNode | null {
  if (broken.length === 0) return null;
  const withValue = ({ point = -1 }: GameRef): string => {
    const value = sweep?.points[point]?.value;
    return value === undefined ? '' : ` with ${sweep?.path} at ${written(value)}`;
  };
  return (
    <Section title="Broken games" wide>
      <ul class="listing broken">
        {broken.map(({ playtest, ...each }) => (
          <li key={`${each.example.point} ${each.example.number}`}>
            <p class="grow">
              <strong>
                {games(each.games)} {FAULTS[each.kind]}
                {withValue(each.example)}.
              </strong>{' '}
              <Prose text={each.message} />{' '}
              <Source links={links} source={each.source}>
                {each.source && placeOf(each.source)}
              </Source>{' '}
              <GameLinks links={links} examples={[each.example]} />
            </p>
            {playtest && (
              <p class="row">
                <button type="button" onClick={() => links.openShrunk(playtest)}>
                  Open the short version ({counted(playtest.steps.length, 'step')})
                </button>
                <button type="button" onClick={() => links.saveShrunk(playtest)}>
                  Save as a playtest
                </button>
              </p>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Flags({ report: { flags, pieces }, links }: Shown): VNode | null {
  if (flags.length === 0) return null;
  return (
    <Section title="Worth a look" wide>
      {Object.entries(FLAG_NAMES).map(([kind, { long }]) => {
        const mine = flags.filter((flag) => flag.kind === kind);
        return (
          mine.length > 0 && (
            <details key={kind} open={mine.length <= MOST_UNFOLDED}>
              <summary>
                <strong>{long}</strong> ({mine.length})
              </summary>
              <ul class="flags">
                {mine.map(({ piece, text, example }) => (
                  <li key={`${piece.kind} ${piece.id}`}>
                    <Source links={links} source={piece.source}>
                      {piece.name}
                    </Source>
                    <Prose text={text.startsWith(piece.name) ? text.slice(piece.name.length) : `: ${text}`} />{' '}
                    {example && <GameLinks links={links} examples={[example]} />}
                    {kind === 'too-common' && <VaryLink links={links} sweep={sweepFor(pieces, piece)} />}
                  </li>
                ))}
              </ul>
            </details>
          )
        );
      })}
    </Section>
  );
}
