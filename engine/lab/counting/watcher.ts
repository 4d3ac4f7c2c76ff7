// Watches one game for the pieces that come up and the places where things happen.

import { baseName } from '../../content/files';
import type { Scalar } from '../../core/data';
import { slashed } from '../../core/dotted';
import type { Witness } from '../../core/game';
import { inTurnOrder } from '../../core/run';
import type { Program } from '../../effects/program';
import type { EffectScenario, EffectTable } from '../../effects/vocabulary';
import type { HeatLayer, LabRules } from '../bots/bot';
import { hasRivals, labRulesOf } from '../bots/bots';
import { type Shuffle, shuffleOf } from './shuffle';
import { takingsIn } from './taking';
import { SPREE } from './tally';

type Data = Readonly<Record<string, Scalar>>;

function fits({ only }: HeatLayer, data: Data): boolean {
  for (const key in only) if (data[key] !== only[key]) return false;
  return true;
}

/** By kind and then by id, each piece that came up, with the times that it was used. */
export type Sightings = Map<string, Map<string, number>>;

function add(sightings: Sightings, kind: string, id: string, uses: number): void {
  let ofKind = sightings.get(kind);
  if (!ofKind) {
    ofKind = new Map();
    sightings.set(kind, ofKind);
  }
  const before = ofKind.get(id);
  if (before === undefined || uses > 0) ofKind.set(id, (before ?? 0) + uses);
}

/** The piece that a step is of. A file's own `abilities` go by the file's name. */
export function askerOf(program: Program, cause: number): { kind: string; id: string } {
  const { kind, id } = program.line(cause).piece;
  return { kind, id: kind === 'scenario' ? baseName(program.cause(cause).source?.file ?? id) : id };
}

export class Watcher implements Witness {
  readonly pieces: Sightings = new Map();
  /** Where players are rivals, the pieces that came to each. */
  readonly rivals?: Map<string, Sightings>;
  /** A `layer/place` for each event. */
  readonly heat: string[] = [];
  /** By player, the rows of the advantage tables that the game counts towards. */
  readonly seats = new Map<string, string[]>();
  shuffle?: Shuffle;
  /** The cards of which an ability fired or was used, apart from their being played. */
  readonly fired = new Set<string>();
  private readonly sprees = new Set<string>();
  /** The kind and then the id of each use in `turn`. */
  private readonly recent: string[] = [];
  private turn = 0;
  private readonly layers: HeatLayer[];
  private readonly tiles: string[];
  private readonly tileOn: LabRules['tileOn'];
  private readonly tileKind: string;
  private readonly named: string[];
  private readonly takings: Map<string, string>;
  private readonly visited = new Set<Scalar>();
  private table?: EffectTable;

  constructor(scenario: EffectScenario) {
    const { heat = [], named = [], tileOn, tileKind = 'tile' } = labRulesOf(scenario) ?? {};
    this.layers = heat;
    this.named = named;
    this.takings = takingsIn(scenario);
    this.tileOn = tileOn;
    this.tileKind = tileKind;
    if (hasRivals(scenario)) this.rivals = new Map(scenario.players.map((player) => [player, new Map()]));
    this.tiles = [...(scenario.names.ids.get('tile') ?? [])];
  }

  private note(kind: string, id: string, player?: Scalar, uses: number = 0): void {
    add(this.pieces, kind, id, uses);
    const own = this.rivals?.get(player as string);
    if (own) add(own, kind, id, uses);
  }

  used(kind: string, id: string, chosen: boolean, player: string): void {
    if (kind === 'card') this.fired.add(id);
    this.count(kind, id, chosen, player);
  }

  followed(kind: string, id: string): void {
    if (kind === 'card') this.fired.add(id);
  }

  private count(kind: string, id: string, chosen: boolean, player: string): void {
    this.note(kind, id, player, 1);
    if (!chosen) return;
    const turn = this.table?.state.turnNumber ?? 0;
    if (turn !== this.turn) this.closeTurn();
    this.turn = turn;
    this.recent.push(kind, id);
  }

  wearied(cause: number): void {
    if (!this.table) return;
    const { kind, id } = askerOf(this.table.scenario.program, cause);
    this.note(kind, id);
    this.sprees.add(slashed(kind, id));
  }

  /** Few turns have enough uses to be worth sorting by piece. */
  private closeTurn(): void {
    const { recent } = this;
    if (recent.length >= 2 * SPREE) {
      const uses = new Map<string, number>();
      for (let index = 0; index < recent.length; index += 2) {
        const key = `${recent[index]}/${recent[index + 1]}`;
        uses.set(key, (uses.get(key) ?? 0) + 1);
        if (uses.get(key) === SPREE) this.sprees.add(key);
      }
    }
    recent.length = 0;
  }

  /** Once the game is over: by `kind/id`, the pieces that were used `SPREE` times in one turn, or wearied a bot. */
  overused(): Set<string> {
    this.closeTurn();
    return this.sprees;
  }

  happened(moment: string, data: Data): void {
    const { card, player, at } = data;
    if (moment === 'played') this.count('card', String(card), true, String(player));
    else if (card !== undefined && card !== 'none') {
      const taken = this.takings.size > 0 && this.takings.get(String(card)) === moment;
      this.note('card', String(card), player, Number(taken));
    }
    for (const kind of this.named) {
      if (data[kind] !== undefined && data[kind] !== 'none') this.note(kind, String(data[kind]), player);
    }
    if (at === undefined) return;
    for (let index = 0; index < this.layers.length; index++) {
      const layer = this.layers[index] as HeatLayer;
      if (layer.moment === moment && fits(layer, data)) this.heat.push(slashed(index, at));
    }
    if (player !== undefined) this.visit(at, player);
  }

  private visit(place: Scalar, player: Scalar): void {
    const { table } = this;
    const key = this.rivals ? slashed(String(player), place) : place;
    if (!table || this.visited.has(key)) return;
    this.visited.add(key);
    // A board also answers to a tile's kind, and a tile that is named after a kind comes before the others of it.
    const tile =
      this.tileOn?.(table, place) ?? this.tiles.findLast((id) => table.scenario.vocabulary.board.is(table, place, id));
    if (tile !== undefined) this.note(this.tileKind, tile, player);
  }

  opened(table: EffectTable): void {
    const { vocabulary, program } = table.scenario;
    this.table = table;
    if (!this.rivals) this.shuffle = shuffleOf(table);
    for (const [order, player] of inTurnOrder(table).entries()) {
      const held = vocabulary.held(table, player);
      for (const { kind, id } of held) this.note(kind, id, player);
      for (const { kind, id } of labRulesOf(table.scenario)?.outfit?.(table, player) ?? []) this.note(kind, id, player);
      this.seats.set(player, [
        slashed('seat', player),
        slashed('order', order + 1),
        ...held.map(({ kind, id }) => slashed(kind, id)),
      ]);
    }
    for (const { kind, id } of program.powers) this.note(kind, id);
    // Such as Firefly's story.
    for (const { kind, id } of program.scenarioPieces) if (kind !== 'scenario') this.note(kind, id);
    this.look(table);
  }

  closed(table: EffectTable): void {
    for (const [player, rows] of this.seats) {
      const picks = labRulesOf(table.scenario)?.picked?.(table, player) ?? {};
      for (const [kind, card] of Object.entries(picks)) if (card !== undefined) rows.push(`${kind}/${card}`);
    }
    this.look(table);
  }

  /** Cards are also dealt, moved and turned up without being drawn. */
  private look({ state }: EffectTable): void {
    for (const name in state.piles) {
      if (name.startsWith('decks.')) continue;
      const owner = this.rivals && name.slice(0, name.indexOf('.'));
      for (const card of state.piles[name] ?? []) this.note('card', card, owner);
    }
    for (const { card, scope } of state.lasting) if (card !== undefined) this.note('card', card, scope.you);
    for (const id in state.tokens) if (state.tokens[id]?.length) this.note('token', id);
  }
}
