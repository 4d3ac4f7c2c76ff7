// The bot: it fits out a crew, works whatever pays best for the flying, and makes for the end of the story.

import { own } from '../../../core/data';
import type { Move } from '../../../core/moves';
import { stream } from '../../../core/random';
import type { Bot } from '../../../lab/bots/bot';
import { isCardMove, MOST_USES } from '../../../lab/bots/trials';
import type { FireflyScenario, FireflyTable } from '../state';
import { HABITS } from './answers';
import { type Asked, type Choice, choice } from './choice';
import { flyTo } from './course';
import { triedWorth } from './judging';
import { Memory } from './memory';
import { Outlook } from './outlook';
import type { Plan } from './plan';
import { answersTo, cardMoves, tryEach } from './trials';
import { freeMove, planFor, takeTurn } from './turn';
import { visiting } from './visits';

export function captain(scenario: FireflyScenario, player: string, seed: number): Bot<FireflyTable> {
  const random = stream(seed, 'bot', player);
  const memory = new Memory(scenario, (effect) => triedWorth(scenario, effect));
  let last: Choice | undefined;
  let plan: Plan | undefined;
  let [turn, extras, flying] = [0, 0, false];

  function extra(asked: Asked): Choice | undefined {
    const moves = extras < MOST_USES ? cardMoves(asked.outlook.table, player) : [];
    if (moves.length === 0) return undefined;
    const [untried = 0, ...worths] = tryEach(asked, [undefined, ...moves]);
    const most = Math.max(...worths);
    if (most < untried + 1) return undefined;
    extras++;
    return {
      move: moves[worths.indexOf(most)] as Move,
      why: () => 'Tried on a copy of the table, this left it better off.',
    };
  }

  function tried(asked: Asked): Choice {
    const moves = answersTo(asked.outlook.table, asked.decision).filter(
      (move) => extras < MOST_USES || !isCardMove(move),
    );
    const worths = tryEach(asked, moves);
    const move = moves[worths.lastIndexOf(Math.max(...worths))] as Move;
    if (isCardMove(move)) extras++;
    return { move, why: () => 'Of the answers that it tried on copies of the table, this did best.' };
  }

  function ownTurn(outlook: Outlook): Choice {
    const taken = takeTurn(outlook, random, flying ? plan : undefined);
    plan = taken.plan ?? plan;
    flying = outlook.table.state.now.taken.length === 0 && ['burn', 'mosey', 'scan'].includes(taken.made.move.name);
    return taken.made;
  }

  function flyOn(outlook: Outlook): Choice {
    return (
      (plan && flyTo(outlook, plan.at, plan.errand.aim)) ??
      choice('stop', true, 'It has come as far as it wants to, or can.')
    );
  }

  function decide(asked: Asked): Choice {
    const { outlook, decision } = asked;
    if (decision.id === 'turn') return freeMove(outlook) ?? extra(asked) ?? ownTurn(outlook);
    if (decision.id === 'fly') return flyOn(outlook);
    if (decision.id === 'buy' || decision.id === 'deal') return visiting(outlook);
    return own(HABITS, decision.id)?.(asked) ?? tried(asked);
  }

  return {
    choose(table, decision): Move {
      const { turnNumber, now } = table.state;
      const outlook = new Outlook(table, player, memory);
      if (turnNumber !== turn) {
        [turn, extras, flying] = [turnNumber, 0, false];
        // It may be given a seat in the middle of a flight.
        if (table.state.turn === player && now.flight) plan = planFor(outlook, random);
      }
      last = decide({ outlook, decision, goal: plan?.at, random });
      return last.move;
    },
    why: () => last?.why() ?? 'It has not moved yet.',
  };
}
