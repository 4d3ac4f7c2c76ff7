// data.json goes through git and Sync, whose merges can spoil any part of it. This leaves out such parts, and no more.
import { Kind, type TSchema, Type, TypeRegistry } from '@sinclair/typebox';
import { Check } from '@sinclair/typebox/value';
import { isMapping, type Json } from '../../engine/core/data';
import { validators } from '../../engine/generated/validators';
import { type Kept, VIEW_NAMES } from '../../webview/protocol';
import type { Block, Games } from './blocks';

const { Any, Array: List, Boolean: Flag, Integer, Literal, Object: Shape, Partial: Some, Record: Table, Union } = Type;
const [Text, Count] = [Type.String(), Integer({ minimum: 0 })];

TypeRegistry.Set('PlaytestStep', (_, step) => isStep(step));
const STEPS = List(Type.Unsafe({ [Kind]: 'PlaytestStep' }));

const SAVED_GAME = Shape({ branches: List(Shape({ name: Text, steps: STEPS })), current: Count, place: Count });

const BESIDE_GAMES: Record<Exclude<keyof Kept, 'games' | 'time'>, TSchema> = {
  index: Count,
  key: Text,
  visit: Shape({
    title: Text,
    path: Text,
    index: Count,
    steps: Type.Optional(STEPS),
    sources: Table(Text, Union([Text, Shape({ unreadable: Text })])),
  }),
  preferences: Some(
    Shape({
      view: Union(VIEW_NAMES.map((name) => Literal(name))),
      tab: Text,
      board: Table(Text, Union([Text, Flag()])),
      bots: Some(Shape({ seats: Table(Text, Table(Text, Text)), standIn: Text, pace: Text })),
      lab: Shape({ against: Text, vary: Text, values: Text }),
    }),
  ),
};

const BLOCK = Shape({ number: Count, text: Text, line: Type.Optional(Count), file: Type.Optional(Text), games: Any() });

/** In any game, since a block's game can be edited in mid-play. */
function isStep(step: unknown): boolean {
  const file = { scenario: 'any', playtests: [{ name: 'Any', steps: [step] }] };
  return Object.values(validators).some(({ playtest }) => playtest?.(file));
}

function isGame(game: unknown): boolean {
  return Check(SAVED_GAME, game) && game.current < game.branches.length;
}

function entriesOf(table: Json | undefined): [string, Json][] {
  return Object.entries(isMapping(table) ? table : {});
}

export function soundGames(games: Json | undefined): Games {
  const all = entriesOf(games).flatMap(([path, kept]) => {
    if (!isMapping(kept)) return [];
    const beside = Object.entries(BESIDE_GAMES).filter(([key, schema]) => Check(schema, kept[key]));
    const sound = Object.fromEntries(entriesOf(kept.games).filter(([, game]) => isGame(game)));
    return [[path, { ...Object.fromEntries(beside.map(([key]) => [key, kept[key]])), games: sound }]];
  });
  return Object.fromEntries(all);
}

export function soundNotes(notes: Json | undefined): Map<string, Block[]> {
  return new Map(
    entriesOf(notes).map(([note, blocks]) => [
      note,
      (Array.isArray(blocks) ? blocks : []).flatMap((block) =>
        isMapping(block) && Check(BLOCK, block) ? { ...block, games: soundGames(block.games) } : [],
      ),
    ]),
  );
}
