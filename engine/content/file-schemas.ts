// The JSON Schema of each kind of file, for one game. `schemas/` and the validators are made from these.

import { OUTCOMES } from '../core/game';
import { oncePer } from '../core/once';
import {
  Anything,
  Defined,
  Either,
  Flag,
  Keyed,
  List,
  Maybe,
  Named,
  OneOf,
  Shape,
  Text,
  type TProperties,
  type TSchema,
  Whole,
} from '../core/schema';
import { Abilities, ACondition, grammar } from '../effects/grammar';
import { SHARED_KINDS, sharedPieces, tableOf } from '../effects/pack-schema';
import type { GameDefinition } from './definition';
import type { Definitions } from './schema-paths';

/** What a mode or a variant may patch. */
const OVERLAY_KINDS = ['powers', 'goals'];

/** The game's own kinds that are things to show and meet, unlike a pattern or a type, which have no text. */
export function ownPieceKeys({ kinds, definitions }: GameDefinition): string[] {
  return Object.keys(kinds).filter((key) => definitions[kinds[key] ?? '']?.properties?.text !== undefined);
}

export const kindsOf = oncePer(
  (definition: GameDefinition): Readonly<Record<string, string>> => ({ ...SHARED_KINDS, ...definition.kinds }),
);

/** The game's own keys that are not tables of pieces. */
export function ownKeysOf({ packKeys, scenarioKeys }: GameDefinition): string[] {
  return Object.keys({ ...packKeys, ...scenarioKeys });
}

/**
 * A layer may leave out what an earlier one gave, and remove it with `null`. What is required moves
 * to `x-needs`, which the gate checks once the layers are merged. Lists replace, so they stay strict.
 */
function patchable(schema: TSchema): TSchema {
  const { required, properties, additionalProperties, ...rest } = schema;
  const orNull = (inner: TSchema): object => ({
    description: inner.description,
    if: { type: 'null' },
    else: patchable(inner),
  });
  return {
    ...rest,
    ...(required && { 'x-needs': required }),
    ...(properties && {
      properties: Object.fromEntries(Object.entries<TSchema>(properties).map(([key, inner]) => [key, orNull(inner)])),
    }),
    ...(additionalProperties !== undefined && {
      additionalProperties: additionalProperties && orNull(additionalProperties),
    }),
  } as TSchema;
}

function scriptDefinitions({ game }: GameDefinition): Definitions {
  const moves = Object.entries(game.moves).map(([name, { schema, description }]) => [
    name,
    Maybe({ ...(schema ?? { ...Flag(description), 'x-bare': true }), description }),
  ]);
  const move: TProperties = {
    ...Object.fromEntries(moves),
    by: Maybe(Named('player', 'Who makes the move. Needed out of turn, and when several are deciding.')),
    question: Maybe(Text('The question that a `choose` answers. A replay checks it.')),
  };
  const facts = (description: string, check: string): TSchema => ({
    ...Keyed(Anything('Its value.'), description),
    'x-check': check,
  });
  return {
    Given: facts('Facts to set, in written order. They trigger nothing.', 'given'),
    Move: Either(Text('A move that needs nothing more.'), Shape(move, 'One move.')),
    PlaytestStep: Either(
      Text('A move that needs nothing more.'),
      Shape(
        {
          ...move,
          set: Maybe(Defined('Given')),
          expect: Maybe(facts('Fails the playtest unless each fact has this value.', 'expect')),
          refuse: Maybe(Defined('Move', 'Fails the playtest unless the rules refuse this move.')),
          because: Maybe(Text('The rule under which `refuse` must be refused.')),
          note: Maybe(Text("A playtester's remark.")),
          card: Maybe(Text('The id of the card that a `note` is about.')),
        },
        'A move, `set`, `expect`, `refuse` or `note`.',
      ),
    ),
  };
}

const REPORT = Shape(
  {
    tester: Maybe(Text('Who played.')),
    saved: Maybe(Text('When it was saved, in UTC.')),
    file: Maybe(Text('The name of the file that was exported.')),
    version: Maybe(Text("The content's own `version`.")),
    fingerprint: Text('Differs between any two versions of the content.'),
  },
  "Marks a tester's report, which `orrery report` collates.",
);

const PLAYED = Shape(
  {
    id: Text('The same in every report that holds this game.'),
    outcome: Maybe(OneOf(OUTCOMES, 'How it ended.')),
    turns: Maybe(Whole('How many turns it had.')),
    bots: Maybe(List(Text('A player.'), 'The seats for which a bot moved.')),
    'taken-back': Maybe(Flag('Moves that the tester undid, kept for the notes on them.')),
  },
  "One game of a tester's report.",
);

function buildDefinitions(definition: GameDefinition): Definitions {
  const { game, vocabulary, overlays } = definition;
  const kinds = kindsOf(definition);
  const tables = (keys: string[]): TProperties =>
    Object.fromEntries(keys.map((key) => [key, tableOf(key, kinds[key] ?? '')]));
  const header = {
    format: Maybe(OneOf([1], 'The version of the file format.')),
    edition: Maybe(OneOf([1], 'Pins the bundled content, shuffles and physics. 1 unless stated.')),
    name: Maybe(Text('Its title.')),
  };
  const rules = Maybe(Defined('Rules', 'Settings: every number in a rule.'));
  const packs = List(Text('A path from this file, or `orrery:GAME/NAME`.'), 'Packs to load first, in order.');
  const overlay = Shape({ rules, ...tables(OVERLAY_KINDS) }, 'A patch that applies only then.');
  const packKeys: TProperties = {
    ...header,
    game: Maybe(OneOf([game.id], 'Which game it is for.')),
    version: Maybe(Text("Your own name for this version, which testers' reports give.")),
    packs: Maybe(packs),
    rules,
    ...tables(Object.keys(kinds)),
    ...definition.packKeys,
    abilities: Maybe({ ...Abilities, description: 'Abilities of the table itself. Those of every layer apply.' }),
    unlocks: Maybe(Defined('Unlocks')),
    glossary: Maybe(Keyed(List(Text('A wording to avoid.'), 'Wordings to avoid.'), 'House terms.')),
    ...Object.fromEntries(
      overlays.map(({ packKey, scenarioKey, values }) => [
        packKey,
        Maybe(
          Shape(Object.fromEntries(values.map((value) => [value, Maybe(overlay)])), `Patches by \`${scenarioKey}\`.`),
        ),
      ]),
    ),
  };
  const table = Shape(
    {
      ...packKeys,
      seed: Maybe(Whole('Decides every deal and shuffle. 1 unless stated.', 0, 2 ** 32 - 1)),
      given: Maybe(Defined('Given')),
      begun: Maybe(Whole('The number of a turn that has begun already, so that nothing fires at its start.', 1)),
      ...definition.scenarioKeys,
    },
    'A table ready to play.',
  );
  const pieces = {
    ...sharedPieces({ card: definition.cardKeys, token: definition.tokenKeys }),
    ...definition.definitions,
  };
  const language = grammar(vocabulary);
  const script = scriptDefinitions(definition);
  const scenario = Either(Text('The path of a scenario.'), { ...patchable(table), required: ['game'] });
  const pack: TSchema = { ...patchable(Shape(packKeys, 'Content for one game.')), required: ['game'] };
  // A report carries its content with it.
  const held = List(
    Either(packs.items, { ...pack, description: 'A path, or a pack written in place.' }),
    packs.description ?? '',
  );
  const whole = {
    ...scenario,
    properties: { ...scenario.properties, packs: { ...scenario.properties.packs, else: held } },
  };
  const playtest = Shape(
    {
      name: Maybe(Text('What it shows, as a sentence.')),
      covers: Maybe(List(Text('The id of a rule.'), 'The rules that it would catch breaking.')),
      played: Maybe(PLAYED),
      with: Maybe(Defined('Patch', 'A patch on the scenario, for this playtest alone.')),
      steps: List(Defined('PlaytestStep'), 'What happens, in order.'),
    },
    'A saved game or a regression test.',
  );
  const layered = {
    ...pieces,
    Cost: language.Cost,
    Given: script.Given,
    Rules: Shape(vocabulary.settings, 'Settings.'),
  } as Definitions;
  return {
    ...language,
    ...script,
    ...Object.fromEntries(Object.entries(layered).map(([name, schema]) => [name, patchable(schema)])),
    Unlocks: List(
      Shape({ if: ACondition, packs }, 'Packs that join once this holds at the start of a game.'),
      'Packs that a campaign unlocks.',
    ),
    Patch: patchable(table),
    pack,
    scenario: { ...patchable(table), required: ['game'] },
    playtest: Shape(
      { ...header, report: Maybe(REPORT), scenario: whole, playtests: List(playtest, 'The playtests.') },
      'Saved games and regression tests.',
    ),
    ...(definition.campaign && {
      campaign: Shape(
        { ...header, scenario, unlocks: Maybe(Defined('Unlocks')), ...definition.campaign.keys },
        'A legacy campaign.',
      ),
    }),
  };
}

export const definitionsOf = oncePer(buildDefinitions);
