// Each player's ship, under the story.
import type { VNode } from 'preact';
import { counted, titled } from '../../../engine/core/words';
import { isOutlaw } from '../../../engine/games/firefly/flight/boarders';
import { rangeOf } from '../../../engine/games/firefly/flight/flying';
import { sectorUnder } from '../../../engine/games/firefly/flight/map';
import { slotsOf } from '../../../engine/games/firefly/ship/outfit';
import { contactOf } from '../../../engine/games/firefly/ship/reputation';
import { dollars, NONE, shipOf } from '../../../engine/games/firefly/state';
import { IconButton, Pip } from '../../panels/bits';
import { Held, Seat, TableNotes } from '../../panels/seat';
import { CardName } from './cards';
import { Chores } from './chores';
import { Crew } from './crew';
import { Hold } from './hold';
import { Icon } from './icon';
import { Jobs } from './jobs';
import { type Game, isOpen, type OfPlayer, offered } from './offers';
import { FLAG, FREIGHT_SIGNS, PERSON } from './signs';
import { Decks, Story } from './story';

function Fittings(props: OfPlayer): VNode {
  const { store, play, player } = props;
  const { table } = play;
  const { model, drive, upgrades } = shipOf(table, player);
  const scraps = offered(play, player, 'scrap').filter(isOpen);
  return (
    <div class="row fittings">
      <CardName game={props} id={model} />
      {drive !== NONE && (
        <CardName game={props} id={drive}>
          Range {rangeOf(table, player)}
        </CardName>
      )}
      <span class="quiet">
        Upgrades {upgrades.length} of {slotsOf(table, player)}
      </span>
      {upgrades.map((id, index) => {
        const scrap = scraps.find(({ move }) => move.arg === id);
        return (
          <span key={`${id} ${index}`} class="stat">
            <CardName game={props} id={id} />
            {scrap && <IconButton icon="remove" label={scrap.label()} onClick={() => store.make(scrap.move)} />}
          </span>
        );
      })}
    </div>
  );
}

function Captain(props: OfPlayer): VNode {
  const { store, play, player } = props;
  const { table } = play;
  const { model, money, warrants, freight, crew, solid, goals, captives } = shipOf(table, player);
  const { story, seats } = table.scenario;
  const notes = [
    isOutlaw(table, player) && 'Outlaw',
    warrants > 0 && counted(warrants, 'warrant'),
    captives.length > 0 && counted(captives.length, 'captive'),
    ...solid.map((contact) => `Solid: ${contactOf(table, contact).name}`),
  ];
  const stat = (sign: string, name: string, value: string | number): VNode => (
    <span class="stat" title={name}>
      <Icon sign={sign} />
      <span class="unseen">{name} </span>
      {value}
    </span>
  );
  const row = (
    <>
      <span class="seat-name">
        <Pip player={player} />
        {seats.find(({ color }) => color === player)?.name ?? titled(player)}{' '}
        <small class="quiet">{sectorUnder(table, player)?.name}</small>
      </span>
      <b class="stat">{dollars(money)}</b>
      {stat(FREIGHT_SIGNS.fuel, 'Fuel', freight.fuel)}
      {stat(PERSON, 'Crew', crew.length)}
      {story.goals?.length ? stat(FLAG, 'Goals', `${goals}/${story.goals.length}`) : null}
    </>
  );
  // Cards show their own texts when pointed at. These have no card.
  const standing = table.scenario.vocabulary.held(table, player).filter(({ kind }) => kind !== 'card');
  return (
    <Seat game={props} {...{ player, row, notes }}>
      <div class="ship">
        <Jobs {...props} />
        {model !== NONE && (
          <div>
            <Fittings {...props} />
            <Hold table={table} player={player} />
          </div>
        )}
        {crew.length > 0 && <Crew {...props} />}
        {standing.map((piece) => (
          <Held key={piece.id} store={store} piece={piece} />
        ))}
        <Chores {...props} />
      </div>
    </Seat>
  );
}

export function Seats(game: Game): VNode {
  const { table } = game.play;
  return (
    <section class="seats firefly" aria-label="Players">
      <Story {...game} />
      <div class="tracks">
        <TableNotes table={table} decks={false} />
      </div>
      <ul>
        {table.scenario.players.map((player) => (
          <Captain key={player} {...game} player={player} />
        ))}
      </ul>
      <Decks {...game} />
    </section>
  );
}
