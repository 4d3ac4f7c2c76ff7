// Works the odds out while the page goes on: the aim in hand first, and every tile's centre roughly and then finely.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { velocityOf } from '../../../../engine/games/space-borne/flight/flick';
import { Estimate, type Shot } from '../../../../engine/games/space-borne/flight/odds';
import { places } from '../../../../engine/games/space-borne/galaxy/galaxy';
import type { Place } from '../../../../engine/games/space-borne/galaxy/hex';
import { shipOf } from '../../../../engine/games/space-borne/state';
import type { Point } from '../../../../engine/physics/geometry';
import { inSlices, sparingly } from '../../../slices';

/** Trials for each tile after each pass. An aim that is pointed at gets them all. */
const PASSES = [8, 32, 128];
/** Milliseconds between showings of work under way. */
const REDRAW = { tiles: 300, aim: 40 };

export interface TileOdds {
  estimates: Map<Place, Estimate>;
  done: boolean;
}

function* trialsOf(estimates: Map<Place, Estimate>): Generator<void> {
  for (const trials of PASSES) {
    for (const estimate of estimates.values()) {
      while (!estimate.done && estimate.trials < trials) yield estimate.refine();
    }
  }
}

/** The result is a new object whenever there is more to show. */
export function useTileOdds(window: Window, shot: Shot | undefined): TileOdds | undefined {
  const [shown, setShown] = useState<TileOdds & { shot: Shot }>();
  useLayoutEffect(() => {
    if (!shot) return undefined;
    const { table, player } = shot;
    const estimates = new Map(
      places(table)
        .filter((place) => place !== shipOf(table, player).at)
        .map((to) => [to, new Estimate(shot, velocityOf(table, player, { to }))]),
    );
    const trials = trialsOf(estimates);
    return inSlices(
      window,
      () => !trials.next().done,
      sparingly(REDRAW.tiles, (done) => setShown({ shot, estimates, done })),
    );
  }, [shot]);
  return shown?.shot === shot ? shown : undefined;
}

/** `known` is a tile's own estimate, which is carried on so that its label and its tooltip agree. */
export function useAimOdds(
  window: Window,
  shot: Shot | undefined,
  aimed: Point | undefined,
  known?: Estimate,
): Estimate | undefined {
  const [, redraw] = useState(0);
  const estimate = useMemo(
    () => shot && (aimed ? new Estimate(shot, aimed) : known),
    [shot, aimed?.[0], aimed?.[1], known],
  );
  useLayoutEffect(() => {
    if (!estimate || estimate.done) return undefined;
    const step = (): boolean => {
      if (!estimate.done) estimate.refine();
      return !estimate.done;
    };
    return inSlices(
      window,
      step,
      sparingly(REDRAW.aim, () => redraw((times) => times + 1)),
    );
  }, [estimate]);
  return estimate;
}
