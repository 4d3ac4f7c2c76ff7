// What is on a square, in words.

import type { VNode } from 'preact';
import { counted, titled } from '../../../engine/core/words';
import { describeItems } from '../../../engine/games/space-mercenaries/shop';
import { type MercTable, ownerOf, shipOf, shipOn, tokensOn } from '../../../engine/games/space-mercenaries/state';
import type { Square } from '../../../engine/grid/grid';
import { PlaceNote } from '../tip';

function shipLine(table: MercTable, player: string): string {
  const items = table.state.phase === 'shop' ? '' : `, with ${describeItems(table, player)}`;
  return `${titled(player)}: ${counted(shipOf(table, player).shields, 'shield')}${items}.`;
}

/** `action` says what a click would do. */
export function About({ table, square, action }: { table: MercTable; square: Square; action?: string }): VNode {
  const { arena, tiles, program } = table.scenario;
  const [ship, tile] = [shipOn(table, square), tiles.get(arena.tiles.get(square) ?? '')];
  const tokenLine = (id: string): string => {
    const [owner, token] = [ownerOf(table, id, square), program.tokens.get(id)];
    return `${owner ? `${titled(owner)}'s ` : ''}${token?.name}. ${token?.text ?? ''}`;
  };
  const lines = [
    !arena.inPlay.has(square) && 'Out of play.',
    ship && shipLine(table, ship),
    table.state.asteroids.includes(square) && 'An asteroid.',
    ...tokensOn(table, square).map(tokenLine),
    tile && `${tile.name}. ${tile.text ?? ''}`,
  ];
  return <PlaceNote name={square} {...{ lines, action }} />;
}
