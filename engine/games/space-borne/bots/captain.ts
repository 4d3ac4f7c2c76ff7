// The bot in one seat of Space Borne.

import type { Decision } from '../../../core/game';
import { type Move, makeMove, refusalOf } from '../../../core/moves';
import { type Random, stream } from '../../../core/random';
import type { Bot } from '../../../lab/bots/bot';
import { wayOutOf } from '../../../lab/bots/patience';
import { isCardMove, MOST_USES } from '../../../lab/bots/trials';
import { TurnClock } from '../../../lab/bots/turn-clock';
import type { Point } from '../../../physics/geometry';
import { missionOf } from '../battle/mission';
import { piratesOn } from '../battle/pirates';
import { legEnds } from '../family';
import { inFlight } from '../flight/flight';
import { secondsLeft } from '../flight/fuel';
import { type Skill, simulatedFlick } from '../flight/hands';
import { exists } from '../galaxy/galaxy';
import { distance, type Place } from '../galaxy/hex';
import { entry, isFullGame, rule, type SpaceScenario, type SpaceState, type SpaceTable, shipOf } from '../state';
import { bestAim } from './aiming';
import type { Almanac } from './almanac';
import { bestAnswer } from './answers';
import { goalMove, isFatal, recon } from './chasing';
import { type Flight, flightFor } from './ground';
import { landmarksOf } from './landmarks';
import { laneShot } from './lane';
import { holdsPost, type Lure, luresOn, standingOf } from './lures';
import { type Errand, nextStep, type Step } from './plan';
import { bestPower, type Doubts } from './powers';
import { answerByHabit } from './questions';
import { explain, type Reason } from './reasons';
import { nearestPump } from './stops';
import { almanacFor } from './study';
import { terrainOf } from './terrain';
import { type Foreseen, stillFits } from './trials';
import { WORTH } from './weights';

/** In one turn. Content can make any move free, or offer it again and again, and the turn must still end. */
const [MOST_FLICKS, MOST_MOVES] = [80, 200];

const MOST_DRIFTS = 3;

export class Captain implements Bot<SpaceTable> {
  private readonly almanac: Almanac;
  private reason: Reason = { kind: 'done' };
  // Its hand's luck is drawn afresh each turn, so that two versions of a game stay alike for longer.
  private turn = -1;
  private luck: Random = () => 0.5;
  private flicks = 0;
  private uses = 0;
  private moves = 0;
  private readonly clock = new TurnClock();
  // What it has worked out. That holds only while it follows one game move by move.
  private state?: SpaceState;
  private readonly doubts: Doubts = { everything: true, spent: [], doubted: [] };
  private foreseen?: Foreseen;
  private scouting = true;
  private step?: Step;
  private lures?: { standing: string; places: Map<Place, Lure> };
  private flight?: Flight;

  constructor(
    scenario: SpaceScenario,
    private readonly player: string,
    skill: Skill,
    private readonly seed: number,
  ) {
    this.almanac = almanacFor(scenario, player, skill);
  }

  choose(table: SpaceTable, decision: Decision): Move {
    const { state } = table;
    if (state !== this.state || state.turnNumber !== this.turn) {
      if (state !== this.state) this.doubts.doubted = [];
      this.state = state;
      this.reconsider();
      this.scouting = true;
      this.lures = undefined;
      this.flight = this.step = this.foreseen = undefined;
    }
    const { foreseen } = this;
    this.foreseen = undefined;
    this.keepTime(table);
    if (this.moves >= MOST_MOVES) return this.wayOut(decision);
    if (decision.id === 'turn') return this.takeTurn(table);
    this.flight = this.step = undefined;
    const mission = decision.id === 'mission' ? missionOf(table, this.player) : undefined;
    if (!mission) return this.answer(table, decision, foreseen);
    if (this.flicks >= MOST_FLICKS) return this.move('stop', true, { kind: 'done' });
    return this.move('flick', { velocity: laneShot(table, this.player, mission.target) }, { kind: 'mission', mission });
  }

  make(table: SpaceTable, move: Move): Move {
    const { name, arg, by } = move;
    this.keepTime(table);
    this.moves++;
    if (isCardMove(move)) this.uses++;
    if (name !== 'flick' && name !== 'drift') return move;
    this.flicks++;
    const aimed = (arg as { velocity: Point }).velocity;
    const mayBeRefused = table.state.now.heading !== null && rule['reverse-angle'](table, this.player) < 180;
    for (let tries = 0; tries < 10; tries++) {
      const made = {
        name,
        arg: { velocity: simulatedFlick(table, this.player, aimed, this.almanac.skill, this.luck) },
        by,
      };
      // A flick that strays into a refusal is not made, and the player flicks again.
      if (!mayBeRefused || !refusalOf(table, made)) return made;
    }
    return move;
  }

  why(table: SpaceTable): string {
    return explain(table, this.almanac, this.reason);
  }

  private keepTime(table: SpaceTable): void {
    const { turnNumber } = table.state;
    if (this.clock.restarted(table)) this.flicks = this.uses = this.moves = 0;
    if (turnNumber === this.turn) return;
    this.turn = turnNumber;
    this.luck = stream(this.seed, 'hand', this.player, turnNumber);
  }

  private wayOut(decision: Decision): Move {
    const { id } = decision;
    if (id === 'turn' || id === 'mission')
      return this.move(id === 'turn' ? 'end-turn' : 'stop', true, { kind: 'done' });
    this.reason = { kind: 'done' };
    return wayOutOf(decision, this.player, stream(this.seed, 'way out', this.moves));
  }

  private move(name: string, arg: Move['arg'], reason: Reason): Move {
    this.reason = reason;
    return { name, arg, by: this.player };
  }

  private answer(table: SpaceTable, decision: Decision, foreseen: Foreseen | undefined): Move {
    const { almanac } = this;
    const habit = answerByHabit(table, almanac, decision);
    if (habit) return this.move(habit.name, habit.arg, { kind: 'habit', question: decision.id });
    const { move, among } =
      foreseen && stillFits(table, decision, foreseen)
        ? foreseen
        : bestAnswer(table, almanac, decision, this.uses < MOST_USES);
    return this.move(
      move.name,
      move.arg,
      among > 1 ? { kind: 'answer', among } : { kind: 'habit', question: decision.id },
    );
  }

  private takeTurn(table: SpaceTable): Move {
    const { almanac, player } = this;
    const ship = shipOf(table, player);
    if (this.flicks >= MOST_FLICKS) return this.move('end-turn', true, { kind: 'done' });
    if (this.flight && this.fliesOn(table, this.flight)) return this.fly(table, this.flight, 'flick');
    const planned = this.step && this.follow(table, this.step);
    if (planned) return planned;
    // A card that was no use with fuel in the tank may be now.
    if (this.flight && secondsLeft(table, player) === 0) this.reconsider();
    this.flight = undefined;
    const chasing = almanac.goals.length > 0;
    const best = this.uses < MOST_USES && bestPower(table, almanac, this.doubts);
    if (best) {
      this.foreseen = best.foreseen;
      return this.move(best.power.move.name, best.power.move.arg, { kind: 'power', gain: best.gain });
    }
    this.doubts.everything = false;
    if (!isFullGame(table)) return this.voyage(table);
    const chased = chasing && this.uses < MOST_USES ? goalMove(table, almanac) : undefined;
    if (chased) return this.move(chased.name, chased.arg, { kind: 'goal' });
    if (ship.actions === 0 && !table.state.now.flying) return this.move('end-turn', true, { kind: 'done' });
    const adrift = ship.fuel + ship.reserve === 0 ? this.drift(table) : undefined;
    if (adrift) return adrift;
    this.step = nextStep(table, almanac, this.scouting && !this.dreadsRecon(table), this.luresNow(table));
    return this.follow(table, this.step) ?? this.move('end-turn', true, { kind: 'done' });
  }

  private luresNow(table: SpaceTable): Map<Place, Lure> | undefined {
    if (this.almanac.goals.length === 0) return undefined;
    const standing = standingOf(table, this.almanac);
    if (this.lures?.standing !== standing) this.lures = { standing, places: luresOn(table, this.almanac) };
    return this.lures.places;
  }

  private reconsider(): void {
    this.doubts.everything = true;
    this.doubts.spent = [];
  }

  /** The next move of a plan. Content may have got in its way since it was made. */
  private follow(table: SpaceTable, { tasks, errand }: Step): Move | undefined {
    const { player } = this;
    for (let task = tasks.shift(); task; task = tasks.shift()) {
      if (isCardMove(task) && this.uses >= MOST_USES) continue;
      const move = this.move(task.name, task.arg, { kind: 'task', task });
      if (!refusalOf(table, move) && !isFatal(table, this.almanac, move.name, (tried) => makeMove(tried, move)))
        return move;
    }
    this.step = undefined;
    const { actions } = shipOf(table, player);
    if (actions === 0 && !table.state.now.flying) return this.move('end-turn', true, { kind: 'done' });
    if (!errand || secondsLeft(table, player) === 0 || !exists(table, errand.to)) return undefined;
    this.flight = this.flightOn(table, errand);
    const move = this.fly(table, this.flight, 'flick');
    const { site } = shipOf(table, player);
    if (errand.to !== site || this.reason.kind !== 'flight' || this.reason.at !== site || !this.scouting) return move;
    // It meant to go out for a recon and come back, but no flick is worth the risk.
    this.scouting = false;
    this.flight = undefined;
    return this.takeTurn(table);
  }

  private flightOn(table: SpaceTable, errand: Errand): Flight {
    return flightFor(table, this.almanac, errand, this.luresNow(table));
  }

  private fliesOn(table: SpaceTable, { to }: Flight): boolean {
    const { at, actions, weapons } = shipOf(table, this.player);
    if (!inFlight(table, this.player) || !exists(table, to)) return false;
    if (this.lures && this.lures.standing !== standingOf(table, this.almanac)) return false;
    if (actions > 0 && weapons > 0 && piratesOn(table, at) > 1) return false;
    return at !== to || landmarksOf(table).bodies.includes(to);
  }

  private dreadsRecon(table: SpaceTable): boolean {
    return isFatal(table, this.almanac, 'recon', recon(this.player));
  }

  private fly(table: SpaceTable, planned: Flight, name: 'flick' | 'drift'): Move {
    const flight = this.dreadsRecon(table) ? { ...planned, recon: -WORTH.game } : planned;
    const { at, velocity, reverses } = bestAim(table, this.almanac, flight, name);
    if (!reverses) return this.move(name, { velocity }, { kind: 'flight', flight, at });
    const canReverse = shipOf(table, this.player).actions > 0;
    return this.move(canReverse ? 'reverse-course' : 'end-turn', true, { kind: 'reverse', flight });
  }

  private nearest(table: SpaceTable, places: Place[]): Place | undefined {
    const { at } = shipOf(table, this.player);
    return places.filter((place) => exists(table, place)).sort((a, b) => distance(at, a) - distance(at, b))[0];
  }

  private voyage(table: SpaceTable): Move {
    const { voyage } = table.state.now;
    let to = voyage && this.nearest(table, legEnds(table, this.player, voyage));
    // A detour is likely to fail the mission, which matters if missions can win.
    let most = this.almanac.needsCrystals ? WORTH.pilot : 0;
    for (const [place, { arrival, post, deed }] of this.luresNow(table) ?? []) {
      const worth = arrival + post + (deed?.worth ?? 0);
      if (worth > most) [to, most] = [place, worth];
    }
    if (to === undefined) return this.move('end-turn', true, { kind: 'done' });
    return this.fly(table, this.flightOn(table, { to, recon: 0 }), 'flick');
  }

  /** Towards the nearest pump, for as long as the strikes leave it a ship. */
  private drift(table: SpaceTable): Move | undefined {
    const { player } = this;
    const { at, site, actions, strikes, shields, pilots } = shipOf(table, player);
    const { pumps } = terrainOf(table, this.almanac);
    if (actions === 0 || (site !== null && pumps.includes(site))) return undefined;
    const damages = rule['strike-damage'](table, player);
    const to = nearestPump(table, pumps, at);
    if (to === undefined || holdsPost(this.luresNow(table), at, to)) return undefined;
    // One that would take rounds to get there, a safe drift at a time, is sooner replaced.
    const hopeless = strikes === 0 || (pilots > 1 && distance(at, to) > MOST_DRIFTS);
    if (entry(damages, strikes) > shields && !hopeless) return undefined;
    return this.fly(table, this.flightOn(table, { to, recon: 0 }), 'drift');
  }
}
