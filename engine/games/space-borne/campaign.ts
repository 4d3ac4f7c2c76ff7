// The legacy campaign: who has been General, and the stickers that they picked.

import type { CampaignRules, CampaignSheet, Report } from '../../content/definition';
import { distinct, leaders, type Mapping, own } from '../../core/data';
import { complainOfId } from '../../core/fact-types';
import { LIMITS } from '../../core/limits';
import { Either, Flag, List, Maybe, Named, OneOf, Shape, Text } from '../../core/schema';
import { counted, quoted, unknown } from '../../core/words';
import { COLOURS, type Legacy, memoryKeys, type Seat } from './content';
import type { SpaceScenario, SpaceTable } from './state';

interface GameRecord extends Pick<Legacy, 'counters' | 'used' | 'tiles'> {
  outcome: string;
  general?: string;
  sticker?: string;
}

interface CampaignText {
  players: (string | Partial<Seat>)[];
  games?: GameRecord[];
}

const keys = {
  players: List(
    Either(
      Text("A name, for the scenario's seat in this position."),
      Shape(
        {
          name: Maybe(Text('Who sits here. One name may run two seats.')),
          color: Maybe(OneOf(COLOURS, "The scenario's for this seat unless stated.")),
          pilot: Maybe(Named('pilot', "The scenario's for this colour unless stated.")),
          shared: Maybe(Flag('Everyone runs this seat together.')),
        },
        'A seat.',
      ),
    ),
    'The people who play, in turn order.',
    { minItems: 2, maxItems: COLOURS.length },
  ),
  games: Maybe(
    List(
      Shape(
        {
          outcome: OneOf(['won', 'lost', 'drawn', 'abandoned'], 'How it ended.'),
          general: Maybe(Text('The name of its General.')),
          sticker: Maybe(Named('sticker', 'The sticker that the General picked.')),
          ...memoryKeys,
        },
        'A game that has been played.',
      ),
      'The games so far, oldest first.',
      { maxItems: 200, 'x-limit': true },
    ),
  ),
};

function seatsIn({ players }: CampaignText, scenario: SpaceScenario): Seat[] {
  const written = players.map((player): Partial<Seat> => (typeof player === 'string' ? { name: player } : player));
  const spareColours = distinct([...scenario.players, ...COLOURS]).filter(
    (colour) => !written.some(({ color }) => color === colour),
  );
  return written.map(({ name, shared, color = spareColours.shift() ?? '', pilot }) => {
    const usual = scenario.seats.find((seat) => seat.color === color);
    const free = written.some((seat) => seat.pilot === usual?.pilot) ? undefined : usual?.pilot;
    return { color, name, pilot: pilot ?? free, shared, stickers: usual?.stickers };
  });
}

function peopleAt({ seats }: SpaceScenario): string[] {
  return distinct(seats.flatMap(({ name, shared }) => (name === undefined || shared ? [] : [name])));
}

/** Each campaign counter as it stands when this game begins. */
function openingCounters({ program, legacy }: SpaceScenario): [id: string, value: number][] {
  const counters = [...program.counters.values()].filter(({ per }) => per === 'campaign');
  return counters.map(({ id, start = 0 }) => [id, own(legacy.counters, id) ?? start]);
}

function timesGeneral(games: GameRecord[], name: string | undefined): number {
  return games.filter(({ general }) => general === name).length;
}

/** Leaves out what is empty, so that files stay short. */
function sparse(fields: object): Mapping {
  const filled = ([, value]: [string, unknown]): boolean =>
    value !== undefined && (typeof value !== 'object' || Object.keys(value ?? {}).length > 0);
  return Object.fromEntries(Object.entries(fields).filter(filled));
}

export const campaign: CampaignRules<CampaignText, SpaceTable> = {
  keys,
  checkPlayers(text, scenario, report): void {
    for (const [index, seat] of text.players.entries()) {
      if (typeof seat === 'string') continue;
      const earlier = text.players.slice(0, index) as Partial<Seat>[];
      const twice = (['color', 'pilot'] as const).find(
        (key) => seat[key] && earlier.some((other) => other[key] === seat[key]),
      );
      if (!seat.name && !seat.shared) {
        report('schema', 'This seat needs a `name`, or `shared: true`.', text.players, index, 'key');
      } else if (twice) report('schema', `Another seat has ${quoted(seat[twice])}. Choose another.`, seat, twice);
      else if (seat.pilot && !scenario.pilots.has(seat.pilot)) {
        report('unknown-id', unknown('pilot', seat.pilot, scenario.pilots.keys()), seat, 'pilot');
      }
    }
  },

  patch(text, scenario, played): Mapping {
    const games = (text.games ?? []).slice(0, played);
    const seats = seatsIn(text, scenario);
    const picked = (name: string | undefined): string[] =>
      games.flatMap(({ general, sticker }) => (general === name && sticker ? [sticker] : []));
    const legacy: Legacy = {
      general: seats.find(({ name }) => name !== undefined && name === games.at(-1)?.general)?.color,
      games: played,
      wins: games.filter(({ outcome }) => outcome === 'won').length,
      counters: Object.fromEntries(games.flatMap(({ counters = {} }) => Object.entries(counters))),
      tiles: Object.fromEntries(games.flatMap(({ tiles = {} }) => Object.entries(tiles))),
      used: games.flatMap(({ used = [] }) => used),
    };
    return {
      seed: (scenario.seed + played) % 2 ** 32,
      players: seats.map((seat) => sparse({ ...seat, stickers: [...(seat.stickers ?? []), ...picked(seat.name)] })),
      legacy: sparse(legacy),
    };
  },

  checkGame(text, scenario, played, report): void {
    const earlier = (text.games ?? []).slice(0, played);
    const game = text.games?.[played];
    if (!game) return;
    checkMemory(game, scenario, report);
    const { outcome, general, sticker } = game;
    const people = peopleAt(scenario);
    const hasGeneral = outcome === 'won' || (outcome === 'lost' && scenario.printed['general-after-loss']);
    const piece = scenario.stickers.get(sticker ?? '');
    const owner = earlier.find((each) => each.sticker === sticker)?.general;
    const earned = timesGeneral(earlier, general) + 1;
    if (general !== undefined && !people.includes(general)) {
      report('unknown-id', unknown('player', general, people), game, 'general');
    } else if (general !== undefined && !hasGeneral) {
      report(
        'schema',
        `A game that was ${outcome} has no General. Leave it out, or for a loss set \`general-after-loss\`.`,
        game,
        'general',
      );
    } else if (sticker === undefined) return;
    else if (general === undefined) {
      report('schema', 'Only a General picks a sticker. Say who that was, with `general`.', game, 'sticker');
    } else if (!piece) report('unknown-id', unknown('sticker', sticker, scenario.stickers.keys()), game, 'sticker');
    else if (owner !== undefined) {
      report('schema', `The sheet has one ${piece.name}, and ${owner} has it. Pick another sticker.`, game, 'sticker');
    } else if (piece.tier > earned) {
      report(
        'schema',
        `${piece.name} is a tier ${piece.tier} sticker, and ${general} has been General ${counted(earned, 'time')}. Pick one of tier ${earned} or lower.`,
        game,
        'sticker',
      );
    }
  },

  result({ scenario, state }): Mapping {
    const { legacy, seats } = scenario;
    const changed = openingCounters(scenario).flatMap(([id, before]) => {
      const value = state.counters[`campaign.${id}`];
      return value === before ? [] : [[id, value]];
    });
    const usedBefore = (key: string): number => (legacy.used ?? []).filter((each) => each === key).length;
    return sparse({
      outcome: state.outcome,
      general: seats.find(({ color }) => color === state.general)?.name,
      counters: Object.fromEntries(changed),
      tiles: Object.fromEntries(Object.entries(state.laid).filter(([place, tile]) => legacy.tiles?.[place] !== tile)),
      used: state.uses.campaign.flatMap(({ key, times }) => Array<string>(times - usedBefore(key)).fill(key)),
    });
  },

  rewards({ games = [] }, { stickers }, { general }): Mapping[] {
    if (typeof general !== 'string') return [];
    const earned = timesGeneral(games, general) + 1;
    const open = [...stickers.values()].filter(
      ({ id, tier }) => tier <= earned && !games.some(({ sticker }) => sticker === id),
    );
    return leaders(open, ({ tier }) => tier).map(({ id }) => ({ sticker: id }));
  },

  carry(scenario, content): SpaceScenario {
    const { players, legacy } = content as unknown as { players: Seat[]; legacy: Legacy };
    return { ...scenario, seats: players, players: players.map(({ color }) => color), legacy };
  },

  sheet({ games = [] }, scenario): CampaignSheet {
    const people = peopleAt(scenario);
    return {
      people: people.map((name) => ({
        name,
        colors: scenario.seats.filter((seat) => seat.name === name).map(({ color }) => color),
        timesGeneral: timesGeneral(games, name),
      })),
      games: games.map(({ outcome, general, sticker }) => ({ outcome, general, sticker })),
      stickers: [...scenario.stickers.values()].map(({ id, name, text = '', tier }) => ({
        id,
        name,
        text,
        tier,
        owner: games.find(({ sticker }) => sticker === id)?.general,
      })),
      counters: Object.fromEntries(openingCounters(scenario)),
    };
  },
};

function checkMemory(
  { counters = {}, tiles = {} }: GameRecord,
  { names, program }: SpaceScenario,
  report: Report,
): void {
  const check = (kind: string, id: string, parent: object, key: string, part: 'key' | 'value'): void => {
    const complaint = complainOfId(names, kind, id);
    if (complaint) report('unknown-id', complaint.message, parent, key, part);
  };
  for (const [id, value] of Object.entries(counters)) {
    check('campaign-counter', id, counters, id, 'key');
    const { min = 0, max = LIMITS.number } = program.counters.get(id) ?? {};
    if (value < min || value > max) {
      report('schema', `${quoted(id)} must be from ${min} to ${max}, not ${value}.`, counters, id);
    }
  }
  for (const [place, tile] of Object.entries(tiles)) {
    check('pin', place, tiles, place, 'key');
    check('tile', tile, tiles, place, 'value');
  }
}
