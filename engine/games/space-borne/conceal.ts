import { concealCards } from '../../effects/conceal';
import { pile } from '../../effects/piles';
import { HIDDEN } from '../../effects/program';
import type { Salvage } from './battle/damage';
import { commandedBy } from './flags';
import type { SpaceTable } from './state';

/** A player knows the cards of each seat that they run (SB-SETUP-8), and the bonus cards that they control (SB-SEMI-2). */
export function conceal(table: SpaceTable, player: string): void {
  const { scenario, state } = table;
  const { name } = scenario.seats.find(({ color }) => color === player) ?? {};
  const open = scenario.seats
    .filter((seat) => seat.color === player || seat.shared || (name !== undefined && seat.name === name))
    .map(({ color }) => color);
  const owners = scenario.players.includes(player) ? commandedBy(table, player) : [];
  const commanded = owners.map((owner) => [`${owner}.bonus`, pile(table, `${owner}.bonus`)]);
  concealCards(table, open);
  Object.assign(state.piles, Object.fromEntries(commanded));
  Object.assign(state.now, {
    beforeFlick: undefined,
    fresh: state.now.fresh.filter((each) => each.startsWith(`${player}.`)),
  });
  for (const step of state.stack as Salvage[]) {
    if (step.kind === 'salvage' && !open.includes(step.player)) step.kept.fill(HIDDEN);
  }
}
