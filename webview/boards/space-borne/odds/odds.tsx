// The odds of a flick, as the board shows them: their switch, and the numbers for one aim.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Flick, velocityOf } from '../../../../engine/games/space-borne/flight/flick';
import type { Skill } from '../../../../engine/games/space-borne/flight/hands';
import { type Estimate, RESULTS, type Result } from '../../../../engine/games/space-borne/flight/odds';
import type { Place } from '../../../../engine/games/space-borne/galaxy/hex';
import { isFullGame, type SpaceTable } from '../../../../engine/games/space-borne/state';
import { intentAt } from '../../../bots/seating';
import type { Props } from '../../../state/play';
import type { Aim } from '../aim';
import { type Flicker, HANDS } from '../flicker';
import type { Scene } from '../scene';
import { useAimOdds, useTileOdds } from './estimates';
import { drawOdds, points } from './overlay';
import './odds.css';

const NAMES: Record<Result, string> = {
  recon: 'Recon',
  hazard: 'Hazard',
  damage: 'Damage',
  fall: 'Fall',
  back: 'Sent back',
};
/** An aim's odds leave these out at 0, unless the board shows them. */
const RARE: Result[] = ['damage', 'back'];
const SKILLS: Skill[] = ['expert', 'average', 'novice'];

export interface BoardOdds {
  on: boolean;
  result: Result;
  /** Those that this variant has. */
  results: Result[];
  skill: Skill;
  /** Whether there is a flick in the galaxy to give odds for. */
  applies: boolean;
  working: boolean;
  /** No aim has any chance of the result, so the board shows no number. */
  nil: boolean;
  /** Of the aim in hand, or else of the tile under the pointer, or else of a suggested flick. */
  estimate?: Estimate;
}

/** `flicker` is missing while the board is in other use than a flick in the galaxy. */
export function useOdds(
  { store, state, play: { table, timeline } }: Props<SpaceTable>,
  scene: Scene | undefined,
  flicker: Flicker | undefined,
  aim: Aim | undefined,
  pointedAt: Place | undefined,
): BoardOdds {
  const { odds, oddsOf, oddsHand, hand } = state.preferences.board;
  const on = odds === true;
  const results = RESULTS.filter((each) => each !== 'recon' || isFullGame(table));
  const result = results.find((each) => each === oddsOf) ?? (isFullGame(table) ? 'recon' : 'fall');
  const skill = SKILLS.find((each) => each === (oddsHand ?? hand)) ?? 'average';
  const { player, move } = (on && flicker) || {};
  // A trial may draw a card, which the hot seat's face-down decks cannot give. No card is played in one.
  const real = timeline.table as SpaceTable;
  const shot = useMemo(
    () => (player && move ? { table: real, player, move, skill } : undefined),
    [timeline, player, move, skill],
  );
  const tiles = useTileOdds(store.window, shot);
  const intent = pointedAt === undefined ? intentAt(timeline, state) : undefined;
  const suggested =
    intent && intent.move.name === move ? velocityOf(table, intent.player, intent.move.arg as Flick) : undefined;
  // A blind flick by one's own hand must not be steered by its numbers.
  const aimed = flicker?.blind && aim && flicker.hand === 'own' ? undefined : (aim?.velocity ?? suggested);
  const estimate = useAimOdds(store.window, shot, aimed, tiles?.estimates.get(pointedAt ?? -1));
  useLayoutEffect(() => {
    if (scene) drawOdds(scene, table, tiles, result);
  }, [scene, tiles, result, !aim && estimate?.done && estimate]);
  const applies = shot !== undefined;
  const nil = tiles?.done === true && [...tiles.estimates.values()].every((each) => each.odds[result] === 0);
  return { on, result, results, skill, applies, nil, working: applies && !tiles?.done, estimate };
}

export function AimOdds({ odds: { estimate, result: shown, results, skill } }: { odds: BoardOdds }): VNode | null {
  if (!estimate) return null;
  const { odds, obstacle, done, trials } = estimate;
  if (obstacle) return <p class="aim-odds">{obstacle}</p>;
  return (
    <p class="aim-odds" aria-busy={!done}>
      {results
        .filter((result) => result === shown || !RARE.includes(result) || odds[result] > 0)
        .map((result) => (
          <span key={result}>
            {NAMES[result]} <b>{trials === 0 ? '…' : `${points(odds[result])}%`}</b>{' '}
          </span>
        ))}
      <small>{HANDS[skill]}, as modelled</small>
    </p>
  );
}

function captionOf({ applies, nil, working }: BoardOdds): string {
  if (!applies) return 'For your next flick in the galaxy.';
  return nil ? '0% at every tile, as things stand.' : `${working ? 'Rough %' : '%'} for an aim at each tile's centre.`;
}

export function OddsTools({ odds, prefer }: { odds: BoardOdds; prefer(changes: Record<string, string>): void }): VNode {
  const { result, results, skill } = odds;
  return (
    <div class="row odds-tools" aria-busy={odds.working}>
      <select
        aria-label="Odds of"
        value={result}
        onChange={({ currentTarget }) => prefer({ oddsOf: currentTarget.value })}
      >
        {results.map((each) => (
          <option key={each} value={each}>
            {NAMES[each]}
          </option>
        ))}
      </select>
      <select
        aria-label="Odds for"
        value={skill}
        onChange={({ currentTarget }) => prefer({ oddsHand: currentTarget.value })}
      >
        {SKILLS.map((each) => (
          <option key={each} value={each}>
            {HANDS[each]}
          </option>
        ))}
      </select>
      <small class="quiet grow">{captionOf(odds)} Hands are a model.</small>
    </div>
  );
}
