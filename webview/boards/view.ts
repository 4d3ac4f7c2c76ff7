import type { ComponentChildren, VNode } from 'preact';
import type { EffectTable } from '../../engine/effects/vocabulary';
import type { Props } from '../state/play';

export interface PainterProps<T extends EffectTable = EffectTable> extends Props<T> {
  /** Sends one of the game's own gestures. Missing where nothing can be painted. */
  make?(gesture: unknown): void;
  children?: ComponentChildren;
}

/** What a game adds to the playtester. Everything else is the same for all games. */
export interface GameView<T extends EffectTable = EffectTable> {
  Board(props: Props<T>): VNode;
  /** Its own forms, such as a shop. They stand above the buttons for the other moves. */
  Controls?(props: Props<T>): VNode | null;
  /** The moves that its board or its forms offer, which need no buttons. */
  ownMoves?: readonly string[];
  /** Players choose in secret, so the hot seat starts on, with a screen between one player and the next. */
  handOver?: boolean;
  /** The state of the table as a whole, and each player's own board. */
  Seats(props: Props<T>): VNode;
  /** Its board for painting on: a `.stage` that starts with `children`, and a `.side` of tools. */
  Painter?(props: PainterProps<T>): VNode;
  /** The painter's name in the header, if not "Board". */
  boardName?: string;
  /** What is being played, in a few words. */
  subtitle(table: T): string;
  /** The text of each rule, by id. */
  rules: Map<string, string>;
  /** The page of the manual that has them, in Markdown. */
  manual: string;
}
