// The form for the decision at hand, and for each Buy or Deal that is still open.
import type { VNode } from 'preact';
import { Counter } from './counter';
import { type Game, isOpen, offered } from './offers';
import { Cuts, Question } from './question';
import { Turn } from './turn';

export function Controls(game: Game): VNode | null {
  const { table, decision, actor } = game.play;
  if (!decision) return null;
  // A visit waits, out of sight, while a card or a question is under way.
  const visitors = table.scenario.players.filter((player) => offered(game.play, player, 'done').some(isOpen));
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
