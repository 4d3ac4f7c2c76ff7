// The moves on offer, as the map and the forms look them up.
import type { Json } from '../../../engine/core/data';
import { type Option, refusalOf } from '../../../engine/core/moves';
import { activeJob } from '../../../engine/games/firefly/ship/reputation';
import type { FireflyTable } from '../../../engine/games/firefly/state';
import type { Play, Props } from '../../state/play';

export type Game = Props<FireflyTable>;
export type OfPlayer = Game & { player: string };

/** The job that a `work` or a `raid` names. */
export function jobIn({ move: { name, arg } }: Option): string | undefined {
  if ((name !== 'work' && name !== 'raid') || arg === true) return undefined;
  return typeof arg === 'string' ? arg : (arg as { job: string }).job;
}

/** In the order of `names`. One that names a job in a hidden hand is left out. */
export function offered(play: Play<FireflyTable>, player: string, ...names: string[]): Option[] {
  const isKnown = (job: string | undefined): boolean =>
    job === undefined || play.sees(player) || activeJob(play.table, player, job) !== undefined;
  return names.flatMap((name) =>
    play.options.filter((option) => option.move.by === player && option.move.name === name && isKnown(jobIn(option))),
  );
}

export function isOpen({ refusal }: Option): boolean {
  return refusal === undefined;
}

/** A form's move with its argument filled in, and the rules' answer to that. */
export function filled({ table }: Play<FireflyTable>, option: Option, arg: Json): Option {
  const move = { ...option.move, arg };
  return { ...option, move, refusal: refusalOf(table, move) };
}

export const MANNERS = ['burn', 'mosey', 'scan'];

/** How a click on the map flies: as picked, or else the first way that is open. */
export function mannerOf({ play, state }: Game, player: string): string {
  const open = MANNERS.filter((manner) => offered(play, player, manner).some(isOpen));
  return open.find((manner) => manner === state.picking) ?? open[0] ?? (play.decision?.id === 'fly' ? 'burn' : 'mosey');
}
