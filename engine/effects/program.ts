// Checked content, indexed for play. Every step and ability gets a number, so that the state can
// point at YAML and still be plain data.
import { dictionary, isMapping, type Mapping, own, sure } from '../core/data';
import { dotted } from '../core/dotted';
import type { Cause, Span } from '../core/source';
import { titled } from '../core/words';
import type {
  Ability,
  CardText,
  CounterText,
  DeckText,
  GoalText,
  PieceText,
  SharedContent,
  Timing,
  TokenText,
} from './language';
import type { ParsedStep } from './runner';
import type { Spelling } from './scope';
import { Topics } from './topics';
import type { Vocabulary } from './vocabulary';

/** The path of a designer's own picture, and where that is written. */
export interface Art {
  written: string;
  span: Span;
}

export interface Piece {
  kind: string;
  id: string;
  name: string;
  text?: string;
  flavor?: string;
  art?: Art;
  rule?: string;
  /** The numbers of its abilities. */
  abilities: number[];
  /** Every word in its abilities that could be a verb. */
  verbs: Set<string>;
  /** The settings that it modifies. */
  modifies: string[];
  source(): Span | undefined;
}

export type Compiled<T extends PieceText> = Omit<T, keyof PieceText> & Piece;
export type Card = Compiled<CardText> & {
  count: number;
  tags: string[];
  playable: boolean;
  /** Its `play`, with every key. */
  timing: Timing;
  /** The name of its deck's discard pile. */
  discards: string;
  /** The hand that keeps it, unless it takes effect when drawn. */
  keptIn: string | undefined;
};
export type Token = Compiled<TokenText> & { supply: number };
export type Goal = Compiled<GoalText> & { aboutYou: boolean };

/** One entry of a list of steps or abilities. */
interface Line {
  list: unknown[];
  index: number;
  piece: Piece;
  /** The ability that it is, or is part of. */
  ability?: Ability;
  /** Kept from the first time that a step runs. */
  parsed?: ParsedStep;
  /** By user, the key that counts an ability's uses. */
  useKeys?: Record<string, string>;
}

/** Finds the characters of a value in a mapping or list, or of its key. */
type Locate = (parent: object, key: string | number, part?: 'key' | 'value') => Span | undefined;

/** Every word by which a condition can depend on who is asking. */
const ABOUT_YOU = /\b(you|here|home|at|within|other|rule)\b/;

function timingOf(play: CardText['play']): Timing {
  const timing: Timing = typeof play === 'object' ? play : {};
  return { when: timing.when, before: timing.before, during: timing.during, whose: timing.whose, if: timing.if };
}

/** What a view holds in place of a card that the viewer may not see. */
export const HIDDEN = '?';
const FACE_DOWN: Card = {
  kind: 'card',
  id: HIDDEN,
  name: 'a face-down card',
  deck: '',
  count: 0,
  tags: [],
  playable: false,
  timing: timingOf(undefined),
  discards: '',
  keptIn: undefined,
  abilities: [],
  verbs: new Set(),
  modifies: [],
  source: () => undefined,
};

/** A card with no words and no effect, such as a coordinate card, is only ever held. */
function isPlayable({ effect, text, abilities = [], play }: CardText): boolean {
  const saysSomething = effect !== undefined || text !== undefined || abilities.length > 0;
  return play !== 'never' && play?.when !== 'drawn' && saysSomething;
}

export class Program {
  readonly rules: Mapping;
  readonly cards: Map<string, Card>;
  readonly tokens: Map<string, Token>;
  readonly goals: Goal[];
  readonly powers: Piece[];
  readonly decks: Map<string, Compiled<DeckText>>;
  readonly counters: Map<string, Compiled<CounterText>>;
  /** The abilities of the scenario and its packs. */
  readonly scenarioPieces: Piece[];
  /** The number of every ability, also of those that an effect grants. */
  readonly abilities: number[] = [];
  /** When each card that has a window may be played. */
  readonly windows = new Map<string, Timing>();
  /** The settings that any ability or step changes. */
  readonly modified = new Set<string>();
  /** That of every piece which has any. */
  readonly art: Art[] = [];
  readonly topics = new Topics(this);
  /** The names of facts that play has met. */
  readonly spellings = dictionary<Spelling>();
  private readonly cardsById: Record<string, Card>;
  private readonly lines: Line[] = [];
  private readonly firstLines = new Map<unknown[], number>();

  constructor(
    content: SharedContent,
    owners: PieceText[],
    private readonly locate: Locate,
    private readonly partsOf?: Vocabulary['parts'],
  ) {
    this.rules = content.rules;
    this.cards = this.pieces('card', content.cards, (card) => ({
      count: card.count ?? 1,
      tags: card.tags ?? [],
      playable: isPlayable(card),
      timing: timingOf(card.play),
      discards: dotted('discards', card.deck),
      keptIn: card.play !== 'never' && card.play?.when === 'drawn' ? undefined : own(content.decks, card.deck)?.hand,
    }));
    this.cardsById = dictionary([...this.cards, [HIDDEN, FACE_DOWN]]);
    this.tokens = this.pieces('token', content.tokens, (token) => ({ supply: token.supply ?? 1 }));
    this.goals = [
      ...this.pieces('goal', content.goals, (goal) => ({
        aboutYou: ABOUT_YOU.test(JSON.stringify(goal.if ?? {})),
      })).values(),
    ];
    this.powers = [...this.pieces('power', content.powers, () => ({})).values()];
    this.decks = this.pieces('deck', content.decks, () => ({}));
    this.counters = this.pieces('counter', content.counters, () => ({}));
    this.scenarioPieces = owners.map((owner) => this.piece('scenario', 'scenario', owner, () => undefined));
  }

  /** Also compiles a game's own kinds, such as tiles. */
  pieces<T extends PieceText, D>(
    kind: string,
    texts: Record<string, T> = {},
    defaults: (text: T) => D,
  ): Map<string, Compiled<T> & D> {
    // Pieces of a kind all get the same keys in the same order, which makes reading them several times faster.
    const keys = new Set<string>();
    for (const id in texts) for (const key in texts[id]) if (!key.startsWith('x-')) keys.add(key);
    const compiled = Object.entries(texts).map(([id, text]): [string, Compiled<T> & D] => {
      const piece = this.piece(kind, id, text, () => this.locate(texts, id, 'key'), keys);
      return [id, Object.assign(piece, defaults(text))];
    });
    return new Map(compiled);
  }

  private piece<T extends PieceText>(
    kind: string,
    id: string,
    text: T,
    source: Piece['source'],
    keys: Iterable<string> = Object.keys(text),
  ): Compiled<T> {
    const span = text.art === undefined ? undefined : this.locate(text, 'art');
    const art = span && { written: String(text.art), span };
    if (art) this.art.push(art);
    const common = {
      kind,
      id,
      name: text.name ?? titled(id),
      art,
      abilities: [],
      verbs: new Set<string>(),
      modifies: [],
      source,
    };
    for (const key of keys) if (!Object.hasOwn(common, key)) Reflect.set(common, key, text[key as keyof T]);
    const piece = common as Piece as Compiled<T>;
    const { effect, play } = text as Partial<CardText>;
    if (isMapping(play)) this.windows.set(id, play);
    this.number(effect, piece, undefined, false);
    for (const { part } of this.partsOf?.(text) ?? []) this.number(part.effect, piece, undefined, false);
    this.number(text.abilities, piece, undefined, true);
    piece.abilities = this.numbersOf(text.abilities);
    return piece;
  }

  private number(node: unknown, piece: Piece, within: Ability | undefined, areAbilities: boolean): void {
    if (Array.isArray(node)) {
      const abilityOf = (item: unknown): Ability | undefined => (areAbilities ? (item as Ability) : within);
      this.firstLines.set(node, this.lines.length);
      for (const [index, item] of node.entries()) {
        if (areAbilities) this.abilities.push(this.lines.length);
        this.lines.push({ list: node, index, piece, ability: abilityOf(item), parsed: undefined, useKeys: undefined });
      }
      for (const item of node) {
        if (typeof item === 'string') piece.verbs.add(item);
        this.number(item, piece, abilityOf(item), false);
      }
    } else if (isMapping(node)) {
      if (isMapping(node.modify)) {
        this.modified.add(String(node.modify.rule));
        piece.modifies.push(String(node.modify.rule));
      }
      for (const [key, value] of Object.entries(node)) {
        piece.verbs.add(key);
        if (key !== 'notes' && !key.startsWith('x-')) this.number(value, piece, within, key === 'abilities');
      }
    }
  }

  firstOf(list: unknown[] | undefined): number | undefined {
    return list?.length ? this.firstLines.get(list) : undefined;
  }

  numbersOf(list: unknown[] = []): number[] {
    const first = this.firstOf(list) ?? 0;
    return list.map((_, index) => first + index);
  }

  line(number: number): Line {
    return sure(this.lines[number], 'a line of an effect');
  }

  ability(number: number): Ability {
    return sure(this.line(number).ability, 'an ability');
  }

  card(id: string): Card {
    return sure(this.cardsById[id], 'a card');
  }

  /** What a line goes by: its ability's id, name and rule, or else its piece's. */
  title(number: number): { id: string; name: string; rule?: string } {
    const { piece, ability } = this.line(number);
    return { id: ability?.id ?? piece.id, name: ability?.name ?? piece.name, rule: ability?.rule ?? piece.rule };
  }

  cause(number: number): Cause {
    const { list, index } = this.line(number);
    return { ...this.title(number), source: this.locate(list, index) };
  }
}
