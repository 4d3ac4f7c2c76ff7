// The form for the decision at hand, and for each Buy or Deal that is still open.
import type { VNode } from 'preact';
import { shipOf } from '../../../engine/games/firefly/state';
import { Counter } from './counter';
import type { Game } from './offers';
import { Cuts, Question } from './question';
import { Turn } from './turn';

export function Controls(game: Game): VNode | null {
  const { table, decision, actor, bots } = game.play;
  if (!decision) return null;
  const visitors = table.scenario.players.filter((player) => shipOf(table, player).visit && !bots.has(player));
  const counter = (player: string): VNode => <Counter key={player} {...game} player={player} />;
  return (
    <div class="firefly forms">
      {visitors.filter((player) => player === actor).map(counter)}
      {actor && (decision.id === 'turn' || decision.id === 'fly') && <Turn {...game} player={actor} />}
      {actor && decision.id === 'cuts' && <Cuts {...game} player={actor} />}
      {actor && <Question key={decision.id} {...game} player={actor} />}
      {visitors.filter((player) => player !== actor).map(counter)}
    </div>
  );
}
