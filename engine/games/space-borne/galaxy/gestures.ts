// What each of the painter's gestures does to a scenario.
import type { Painted } from '../../../content/definition';
import { EditError } from '../../../content/editing/edits';
import { distinct, range } from '../../../core/data';
import { counted, joined, unknown } from '../../../core/words';
import type { SpaceScenario } from '../state';
import { BLANK } from './deal';
import type { Place } from './hex';
import { fixedBecause, type Hex, isUnique, PINS, type Survey, survey } from './survey';

export type Gesture =
  | { type: 'paint'; tile: string; places: Place[] }
  | { type: 'erase'; places: Place[] }
  | { type: 'swap'; from: Place; to: Place }
  /** Pins these tiles where they were dealt, or the whole deal. */
  | { type: 'pin'; places?: Place[] }
  | { type: 'unpin-all' }
  | { type: 're-deal' }
  | { type: 'fill'; fill: SpaceScenario['fill'] };

type Pins = Map<Place, string>;

const SEEDS = 2 ** 32;
/** With one tile left to deal among two places, this many seeds all agree once in a million times. */
const MOST_TRIES = 20;

export function paint(scenario: SpaceScenario, gesture: Gesture): Painted {
  const hexes = survey(scenario);
  if (gesture.type === 're-deal') return reDeal(scenario, hexes);
  if (gesture.type === 'fill') {
    const open = gesture.fill === 'open';
    const said = open ? 'Unpinned hazards stay in the box.' : 'Unpinned hazards are dealt.';
    return { changes: [{ path: ['galaxy', 'fill'], value: open ? 'open' : undefined }], said };
  }
  const pins = new Map(scenario.pins);
  const said = repin(scenario, hexes, pins, gesture);
  const changes = distinct([...scenario.pins.keys(), ...pins.keys()])
    .filter((place) => pins.get(place) !== scenario.pins.get(place))
    .map((place) => ({ path: [...PINS, String(place)], value: pins.get(place) }));
  const moved = gesture.type === 'unpin-all' ? '' : dealtAnew(hexes, survey({ ...scenario, pins }));
  return { changes, said: said + moved };
}

/** Changes `pins`, and says how. */
function repin(
  scenario: SpaceScenario,
  hexes: Survey,
  pins: Pins,
  gesture: Exclude<Gesture, { type: 're-deal' | 'fill' }>,
): string {
  switch (gesture.type) {
    case 'paint': {
      const tile = scenario.tiles.get(gesture.tile);
      if (!tile) throw new EditError(unknown('tile', gesture.tile, scenario.tiles.keys()));
      const stroke = changeable(hexes, gesture.places).slice(isUnique(tile) ? -1 : 0);
      for (const [place, id] of isUnique(tile) ? scenario.pins : []) if (id === tile.id) pins.delete(place);
      for (const { place } of stroke) pins.set(place, tile.id);
      return `${tile.name} is pinned at ${listed(stroke)}.`;
    }
    case 'erase': {
      const stroke = changeable(hexes, gesture.places);
      const [pinned, dealt] = [
        stroke.filter(({ how }) => how === 'pinned'),
        stroke.filter(({ how }) => how === 'dealt'),
      ];
      for (const { place } of pinned) pins.delete(place);
      for (const { place } of dealt) pins.set(place, BLANK);
      const said = [
        pinned.length > 0 && `Unpinned ${listed(pinned)}.`,
        dealt.length > 0 && `Open space is pinned at ${listed(dealt)}.`,
      ];
      return said.filter(Boolean).join(' ') || 'There is nothing to erase there.';
    }
    case 'swap': {
      const [from, to] = [gesture.from, gesture.to].flatMap((place) => changeable(hexes, [place])) as [Hex, Hex];
      if (from.tile === to.tile) return `Both are ${from.tile.name}, so nothing changes.`;
      for (const [here, there] of [
        [from, to],
        [to, from],
      ] as const) {
        if (there.how === 'empty') pins.delete(here.place);
        else pins.set(here.place, there.tile.id);
      }
      holdStill(scenario, hexes, pins, [from, to]);
      return `${from.tile.name} is pinned at ${to.place}${to.how === 'empty' ? '' : `, and ${to.tile.name} at ${from.place}`}.`;
    }
    case 'pin': {
      const dealt = changeable(hexes, gesture.places ?? [...hexes.keys()]).filter(({ how }) => how === 'dealt');
      for (const { place, tile } of dealt) pins.set(place, tile.id);
      holdStill(scenario, hexes, pins, []);
      return dealt.length > 0
        ? `Pinned ${counted(pins.size - scenario.pins.size, 'tile')} as dealt.`
        : 'There is no dealt tile to pin.';
    }
    case 'unpin-all':
      pins.clear();
      return `Removed ${counted(scenario.pins.size, 'pin')}.`;
  }
}

/** A stroke passes over what is fixed, but is refused if it touches nothing else. */
function changeable(hexes: Survey, places: Place[]): Hex[] {
  const found = distinct(places).flatMap((place) => hexes.get(place) ?? []);
  const free = found.filter((hex) => !fixedBecause(hex));
  if (free.length > 0) return free;
  throw new EditError((found[0] && fixedBecause(found[0])) ?? 'That place is not in the galaxy.');
}

/**
 * A new pin can change the deal of other tiles, such as a second copy of the same one. This pins those where they
 * are, but lets a dealt moon follow a planet that has `moved`.
 */
function holdStill(scenario: SpaceScenario, hexes: Survey, pins: Pins, moved: Hex[]): void {
  const bystanders = [...hexes.values()].filter(
    (hex) => hex.how === 'dealt' && !moved.includes(hex) && !moved.some(({ tile }) => tile.id === hex.tile.beside),
  );
  for (;;) {
    const now = survey({ ...scenario, pins });
    const shifted = bystanders.find(({ place, tile }) => !pins.has(place) && now.get(place)?.tile !== tile);
    if (!shifted) return;
    pins.set(shifted.place, shifted.tile.id);
  }
}

function reDeal(scenario: SpaceScenario, hexes: Survey): Painted {
  const seed = range(MOST_TRIES)
    .map((tries) => (scenario.seed + tries + 1) % SEEDS)
    .find((each) => dealtAnew(hexes, survey({ ...scenario, seed: each })) !== '');
  if (seed === undefined) throw new EditError('The pins leave nothing to deal another way. Erase some, or unpin all.');
  return {
    changes: [{ path: ['seed'], by: seed - scenario.seed, from: 1 }],
    said: `Dealt again with seed ${seed}, which also shuffles the decks.`,
  };
}

function listed(hexes: Hex[]): string {
  return hexes.length > 4 ? counted(hexes.length, 'place') : joined(hexes.map(({ place }) => String(place)));
}

/** A sentence on the tiles that the deal now puts where it did not before. */
function dealtAnew(before: Survey, after: Survey): string {
  const fresh = [...after.values()].filter(({ place, tile, how }) => {
    const old = before.get(place);
    return how === 'dealt' && (old?.how !== 'dealt' || old.tile !== tile);
  });
  if (fresh.length > 2) return ` ${fresh.length} tiles are dealt anew.`;
  return fresh.map(({ tile, place }) => ` ${tile.name} is dealt to ${place}.`).join('');
}
