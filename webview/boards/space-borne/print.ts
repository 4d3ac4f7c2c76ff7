// Space Borne on paper. Every size is the one that a flick is simulated with.
import type { Container } from '@svgdotjs/svg.js';
import { distinct } from '../../../engine/core/data';
import { joined, quoted, titled } from '../../../engine/core/words';
import type { Piece } from '../../../engine/effects/program';
import { COLOURS, type ZoneText } from '../../../engine/games/space-borne/content';
import { BLANK, ringsToDeal } from '../../../engine/games/space-borne/galaxy/deal';
import { TARGETS } from '../../../engine/games/space-borne/settings';
import type { SpaceScenario, Tile } from '../../../engine/games/space-borne/state';
import { dot as along, type Point } from '../../../engine/physics/geometry';
import { drawPip } from '../grid/pieces';
import { groupAt, INK, initialOf, label, polar, shadesOf } from '../paint';
import type { Cutout, GamePrint } from '../print';
import { spaceBorneArt, TOKEN_RADIUS } from './art';
import { drawLaunchLine, drawRunway, drawTarget, LANE_COLOUR, type Rules } from './lane';
import { raider } from './pictures';
import { drawBase, drawCrystal, drawPatrol } from './pieces';
import { type Drawn, drawPiece } from './tiles';

function board({ printed }: SpaceScenario): Cutout {
  const { 'lane-width': width, 'lane-length': length, 'target-distances': distances } = printed;
  const rules: Rules = (name) => printed[name];
  const draw = (parent: Container): void => {
    const lane = groupAt(parent, [0, length / 2]);
    drawRunway(lane, rules);
    for (const target of TARGETS) drawTarget(lane, rules, [0, -distances[target]], true);
    drawLaunchLine(lane, rules);
    const beside = Math.min(width / 2 - 6, printed['outer-ring'] + 10);
    // Along the lane, once for each side of the table.
    for (const target of TARGETS) {
      for (const side of [-1, 1]) {
        const at = groupAt(lane, [side * beside, -distances[target]], 1, -90 * side);
        label(at, titled(target), [0, 0], { fill: '#e6ebff', 'font-size': 10, 'font-weight': 700 });
      }
    }
  };
  // Clear of the holes, which may be cut out.
  const down = TARGETS.flatMap((target) =>
    [printed['outer-ring'], printed['middle-ring']].flatMap((radius) =>
      [-radius, radius].map((past) => length - distances[target] + past),
    ),
  );
  return {
    name: 'Battle board',
    shape: 'rectangle',
    size: [width, length],
    copies: 1,
    ground: LANE_COLOUR,
    seams: [[], down],
    draw,
  };
}

function disc(name: string, copies: number, radius: number, draw: (parent: Container) => void): Cutout {
  return { name, shape: 'disc', size: [2 * radius, 2 * radius], copies, ground: INK, draw };
}

function counters({ players, printed }: SpaceScenario): Cutout[] {
  const radius = printed['ship-radius'];
  const initial = (parent: Container, colour: string, size: number): void =>
    void label(parent, initialOf(colour), [0, -2], { fill: INK, 'font-size': size, 'font-weight': 700 });
  return [
    ...players.map((player) => ({
      ...disc(`${titled(player)} ship`, 1, radius, (parent) => drawPip(parent, player, [0, 0], radius * 0.75)),
      ground: shadesOf(player)[0],
    })),
    ...COLOURS.map((colour) =>
      disc(`${titled(colour)} crystal`, 1, 12, (parent) => {
        drawCrystal(parent, [0, 0], colour);
        initial(parent, colour, 7);
      }),
    ),
    disc('Base', printed['base-supply'], 15, (parent) => drawBase(groupAt(parent, [0, 0], 0.62))),
    disc('Patrol', printed['patrol-supply'], 9, (parent) => drawPatrol(groupAt(parent, [0, 0], 0.5))),
    disc('Pirate', printed['pirate-supply'], 9, (parent) => raider(parent, [0, -0.7], 0.62)),
  ];
}

function hexTile(scenario: SpaceScenario, tile: Tile): Cutout {
  const size = scenario.printed['tile-size'];
  const flats = [30, 90, 150].map((degrees) => polar(1, degrees));
  const sticksOut = ({ radius, offset = [0, 0] }: ZoneText): boolean =>
    flats.some((flat) => Math.abs(along(offset, flat)) + radius > size / 2 + 0.05);
  const [zone] = Object.entries(tile.zones ?? {}).find(([, each]) => sticksOut(each)) ?? [];
  return {
    name: tile.name,
    shape: 'hexagon',
    size: [(2 * size) / Math.sqrt(3), size],
    copies: 1,
    ground: INK,
    draw: (parent) => void spaceBorneArt.figure(parent, scenario, tile),
    isBlank: tile.id === BLANK,
    lost:
      zone &&
      `The zone ${quoted(zone)} reaches past the edge of ${quoted(tile.name)}, and is cut off there. Make it smaller, or \`tile-size\` larger.`,
  };
}

/** A token is cut at the edge of its zones, since ships touch it there. */
function cutout(scenario: SpaceScenario, piece: Piece): Cutout {
  const tile = piece.kind === 'tile' ? scenario.tiles.get(piece.id) : undefined;
  if (tile) return hexTile(scenario, tile);
  const { zones = {} }: Drawn = piece;
  const [x, y]: Point = zones.main?.offset ?? [0, 0];
  const reaches = Object.values(zones).map(
    ({ radius, offset = [0, 0] }) => radius + Math.hypot(offset[0] - x, offset[1] - y),
  );
  const reach = Math.max(zones.main ? 0 : TOKEN_RADIUS, ...reaches);
  return disc(piece.name, 1, reach, (parent) => drawPiece(groupAt(parent, [-x, -y]), piece, TOKEN_RADIUS));
}

function notes({ tiles, pins, rings, fill }: SpaceScenario, { kind, id }: Piece): string[] {
  const tile = kind === 'tile' ? tiles.get(id) : undefined;
  if (!tile) return [];
  const pinned = [...pins].filter(([, each]) => each === id).map(([place]) => place);
  const dealt = distinct(ringsToDeal(tile.type, tile, pinned, fill, rings)).map(String);
  const beside = tile.beside === undefined ? '' : `, beside ${tiles.get(tile.beside)?.name}`;
  const places = [
    ...(pinned.length > 0 ? [`on ${joined(pinned.map(String))}`] : []),
    ...(dealt.length > 0 ? [`in ${dealt.length > 1 ? 'rings' : 'ring'} ${joined(dealt)}${beside}`] : []),
  ];
  return places.length > 0 ? [`Goes ${joined(places)}.`] : [];
}

export const spaceBornePrint: GamePrint<SpaceScenario> = { board, counters, cutout, notes };
