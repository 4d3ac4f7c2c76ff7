// Which abilities bear on a moment or a setting. Play asks this at every step, so each answer is worked out once.

import { dictionary, type Json, sure } from '../core/data';
import type { TSchema } from '../core/schema';
import type { Watch } from './goals';
import type { Held } from './holders';
import type { Ability, Timing } from './language';
import type { Goal, Piece, Program } from './program';
import type { EffectTable, Lasting, Moment, Vocabulary } from './vocabulary';

/** The abilities on a topic that a player has for as long as they hold the same pieces, and the same effects last. */
export interface Standing {
  you: string;
  pieces: readonly Piece[];
  under: readonly Lasting[];
  /** The table's, and then their own. */
  abilities: readonly Held[];
  /** What they do to a steady setting, and its value, once that has been asked for. */
  change: Total | undefined;
  value: Json | undefined;
}

/** What some changes set a setting to, and what they add. */
export interface Total {
  to: Json;
  by: number;
}

export interface Topic {
  /** Whether any content bears on it at all. */
  heard: boolean;
  /** Its abilities, also those that an effect grants. */
  numbers: Set<number>;
  /** Those that a piece has of its own. */
  byPiece: Map<Piece, number[]>;
  ofPowers: number[];
  ofScenario: number[];
  onBoard: boolean;
  offBoard: boolean;
  /** A player's own piece, such as a pilot, has one. */
  held: boolean;
  /** A card in play or a lasting effect can have one. */
  granted: boolean;
  /** One of them listens to other players. */
  anyone: boolean;
  /** The cards that can be played at it. */
  cards: string[];
  /** By seat, what it had when it was last asked. */
  standing: (Standing | undefined)[];
}

export interface MomentTopics {
  rule: Moment<EffectTable, unknown>;
  before: Topic;
  when: Topic;
  goals: Goal[];
}

export interface SettingTopic extends Topic {
  name: string;
  printed: Json;
  /** One value for the whole table. */
  shared: boolean;
  /** Each of its abilities is off the board, has no condition, and changes it by a plain amount. */
  steady: boolean;
  schema: TSchema;
}

const NOT_HELD = ['tile', 'token', 'power', 'scenario'];

export class Topics {
  /** The goals that can be met at any time. */
  watched: Watch[] | undefined;
  private chosen: Topic | undefined;
  private readonly moments = dictionary<MomentTopics>();
  private readonly settings = dictionary<SettingTopic>();
  private readonly verbs = dictionary<Topic>();

  constructor(private readonly program: Program) {}

  moment(name: string, vocabulary: Vocabulary): MomentTopics {
    return this.moments[name] ?? kept(this.moments, name, this.ofMoment(name, vocabulary));
  }

  setting(name: string, vocabulary: Vocabulary): SettingTopic {
    return this.settings[name] ?? kept(this.settings, name, this.ofSetting(name, vocabulary));
  }

  /** The abilities that a player chooses to use. */
  activated(): Topic {
    this.chosen ??= this.gather(({ when }) => when === 'activated');
    return this.chosen;
  }

  /** The abilities of every piece that has this verb somewhere. */
  verb(name: string): Topic {
    return (
      this.verbs[name] ??
      kept(
        this.verbs,
        name,
        this.gather((_, piece) => piece.verbs.has(name)),
      )
    );
  }

  private ofMoment(name: string, { moments }: Vocabulary): MomentTopics {
    const at = (phase: 'before' | 'when'): Topic => {
      const fits = (timing: Timing): boolean => timing[phase] === name;
      return this.gather(
        fits,
        [...this.program.windows].flatMap(([card, timing]) => (fits(timing) ? card : [])),
      );
    };
    return {
      rule: sure(moments[name], 'a moment'),
      before: at('before'),
      when: at('when'),
      goals: this.program.goals.filter(({ when }) => when === name),
    };
  }

  private ofSetting(name: string, { settings }: Vocabulary): SettingTopic {
    const topic = this.gather(({ modify }) => modify?.rule === name);
    const isPlain = (number: number): boolean => {
      const { modify, if: condition } = this.program.ability(number);
      return condition === undefined && typeof modify?.by !== 'object';
    };
    const steady = !topic.onBoard && [...topic.numbers].every(isPlain);
    const { modified, rules } = this.program;
    return Object.assign(topic, {
      name,
      heard: modified.has(name),
      printed: rules[name] as Json,
      shared: settings[name]?.['x-table'] === true,
      steady,
      schema: settings[name] as TSchema,
    });
  }

  private gather(fits: (ability: Ability, piece: Piece) => boolean, cards: string[] = []): Topic {
    const { program } = this;
    const numbers = new Set(program.abilities.filter((each) => fits(program.ability(each), program.line(each).piece)));
    const pieces = new Set([...numbers].map((number) => program.line(number).piece));
    const ownOf = ({ abilities }: Piece): number[] => abilities.filter((number) => numbers.has(number));
    const owners = [...pieces].filter((piece) => ownOf(piece).length > 0);
    return {
      heard: cards.length > 0 || numbers.size > 0,
      numbers,
      byPiece: new Map(owners.map((piece) => [piece, ownOf(piece)])),
      ofPowers: program.powers.flatMap(ownOf),
      ofScenario: program.scenarioPieces.flatMap(ownOf),
      onBoard: [...numbers].some((number) => isOnBoard(program.line(number).piece, number)),
      offBoard: [...numbers].some((number) => !isOnBoard(program.line(number).piece, number)),
      held: owners.some(({ kind }) => !NOT_HELD.includes(kind)),
      granted: [...numbers].some((number) => {
        const { piece } = program.line(number);
        return piece.kind === 'card' || !piece.abilities.includes(number);
      }),
      anyone: [...numbers].some((number) => (program.ability(number).whose ?? 'you') !== 'you'),
      cards,
      standing: [],
    };
  }
}

export function isBoardPiece({ kind }: Piece): boolean {
  return kind === 'tile' || kind === 'token';
}

/** A tile's or a token's own ability, and not one that it grants. */
export function isOnBoard(piece: Piece, number: number): boolean {
  return isBoardPiece(piece) && piece.abilities.includes(number);
}

function kept<T>(cache: Record<string, T>, name: string, value: T): T {
  cache[name] = value;
  return value;
}
