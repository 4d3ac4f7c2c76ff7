// The controls and readouts laid over the board.
import type { ComponentChildren, VNode } from 'preact';
import { exists, placeName } from '../../../engine/games/space-borne/galaxy/galaxy';
import { distance, placeAt } from '../../../engine/games/space-borne/galaxy/hex';
import { type SpaceTable, shipOf } from '../../../engine/games/space-borne/state';
import { length } from '../../../engine/physics/geometry';
import { type Props, textOf } from '../../state/play';
import { useTester } from '../../tester';
import { CLICK } from '../touch';
import { type Aim, reachOf } from './aim';
import { type Flicker, HANDS } from './flicker';
import { type BoardOdds, OddsTools } from './odds/odds';

export function Toolbar({
  store,
  state,
  flicker,
  odds,
  moving,
  setMoving,
}: Props<SpaceTable> & {
  flicker: Flicker;
  odds: BoardOdds;
  moving: boolean;
  setMoving(moving: boolean): void;
}): VNode {
  const tester = useTester();
  const prefer = (changes: Record<string, string | boolean>): void =>
    store.prefer({ board: { ...state.preferences.board, ...changes } });
  return (
    <>
      <div class="row board-tools">
        <select
          aria-label="Who flicks"
          title="Who flicks"
          value={flicker.hand}
          onChange={({ currentTarget }) => prefer({ hand: currentTarget.value })}
        >
          {Object.entries(HANDS).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <label class="switch" title="Burn fuel by the clock, and not by the flick">
          <input type="checkbox" checked={flicker.realTime} onChange={() => prefer({ realTime: !flicker.realTime })} />
          Sand timer
        </label>
        {flicker.realTime && (
          <>
            <span class="timer" role="timer">
              {flicker.seconds.toFixed(1)} s
            </span>
            <button type="button" onClick={() => flicker.setPaused(!flicker.paused)}>
              {flicker.paused ? 'Resume' : 'Pause'}
            </button>
          </>
        )}
        {!tester && (
          <label class="switch" title="Drag any ship to another tile. It is recorded as a set step.">
            <input type="checkbox" checked={moving} onChange={() => setMoving(!moving)} />
            Move ships
          </label>
        )}
        <label class="switch" title="Show the chance of a recon, a hazard or a fall for each aim">
          <input type="checkbox" checked={odds.on} onChange={() => prefer({ odds: !odds.on })} />
          Odds
        </label>
        {flicker.canSimulate && (
          <label class="switch" title="Make the next flick a practice one">
            <input
              type="checkbox"
              checked={flicker.simulating}
              onChange={() => flicker.setSimulating(!flicker.simulating)}
            />
            Simulate
          </label>
        )}
      </div>
      {odds.on && <OddsTools odds={odds} prefer={prefer} />}
    </>
  );
}

function describeAim(table: SpaceTable, flicker: Flicker, aim: Aim, onLane: boolean): string {
  const size = table.scenario.printed['tile-size'];
  const reach = flicker.launch ? reachOf(flicker.launch, aim) : 0;
  if (onLane) return `${Math.round(reach)} mm`;
  const place = aim.spot && placeAt(aim.spot, size);
  const slide = `${(reach / size).toFixed(1)} tiles long`;
  if (place === undefined) return slide;
  if (!exists(table, place)) return `${slide}, off the board`;
  // The rules count from tile to tile, which can come to more than the line's length.
  return `${slide}, to ${placeName(table, place)}, ${distance(shipOf(table, flicker.player).at, place)} away`;
}

/** The power gauge while aiming; otherwise how to flick, and what has just happened. */
export function Readout({
  state,
  play,
  flicker,
  aim,
  onLane,
  moving,
  children,
}: Props<SpaceTable> & {
  flicker: Flicker;
  aim?: Aim;
  onLane: boolean;
  moving: boolean;
  children: ComponentChildren;
}): VNode {
  const { launch, hand, handicap, blind } = flicker;
  const how = moving
    ? 'Drag a ship to a tile.'
    : launch && (hand === 'own' ? 'Pull back from the ship and let go.' : `${CLICK} where the ship should stop.`);
  const hindered = [handicap !== 'none' && `Handicap: ${handicap}.`, blind && 'This flick is blind.']
    .filter(Boolean)
    .join(' ');
  const news = state.showing
    ? []
    : state.fresh.filter(({ type }) => !['turn', 'end-turn', 'by-hand'].includes(type)).slice(-3);
  return (
    <div class="readout" aria-live="polite">
      {launch && hindered && <p class="hindered">{hindered}</p>}
      {aim && launch && !blind ? (
        <p>
          <meter aria-label="Power" min={0} max={launch.surface.topSpeed} value={length(aim.velocity)} />{' '}
          {describeAim(play.table, flicker, aim, onLane)}
        </p>
      ) : (
        <>
          {news.map((event) => (
            <p key={event.text} class="news">
              {textOf(event, play)}
            </p>
          ))}
          {how && (news.length === 0 || moving) && <p class="how">{how}</p>}
        </>
      )}
      {children}
    </div>
  );
}
