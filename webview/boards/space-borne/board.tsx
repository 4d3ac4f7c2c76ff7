// The galaxy or the battle board, and what the pointer and the keyboard do on it.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameEvent } from '../../../engine/core/events';
import { currentMission } from '../../../engine/games/space-borne/battle/mission';
import type { FlickShow } from '../../../engine/games/space-borne/flight/flick';
import { exists } from '../../../engine/games/space-borne/galaxy/galaxy';
import { placeAt } from '../../../engine/games/space-borne/galaxy/hex';
import type { SpaceTable } from '../../../engine/games/space-borne/state';
import { gap, minus, type Point } from '../../../engine/physics/geometry';
import { intentAt } from '../../bots/seating';
import { type Play, type Props, placesOnOffer } from '../../state/play';
import { pointerOf } from '../tip';
import { ZOOM_KEYS, Zoom } from '../zoom';
import { type Aim, aimAt, aimByKey, aimByPull, drawAim, drawIntent } from './aim';
import { Readout, Toolbar } from './controls';
import { useFlicker } from './flicker';
import { AimOdds, useOdds } from './odds/odds';
import { drawShip, shipSpots } from './pieces';
import { useScene } from './stage';
import { type Hover, Tooltip } from './tooltip';

/** In pixels: how near a ship takes hold of it, and how far a click may wander. */
const GRIP = 30;
const WANDER = 5;
const MOST_TRAILS = 10;

/** A pull is measured from where the ship was gripped, so that a grip off its centre does not skew the aim. */
type Drag =
  { kind: 'pull'; grip: Point } | { kind: 'ship'; player: string } | { kind: 'pan'; last: Point; moved: boolean };

function trailsOf({ timeline, shownAt }: Play, board: FlickShow['board']): GameEvent[] {
  const events = timeline.line.positions.slice(0, shownAt + 1).flatMap((position) => position.events);
  const recent = board === 'lane' ? events.slice(events.findLastIndex(({ type }) => type === 'mission')) : events;
  return recent.filter(({ shown }) => (shown as FlickShow | undefined)?.board === board).slice(-MOST_TRAILS);
}

export function Board(props: Props<SpaceTable>): VNode {
  const { store, state, play } = props;
  const { table } = play;
  const { showing, fresh, pointedAt } = state;
  const { scene, back, front, onWheel } = useScene();
  const drag = useRef<Drag>(undefined);
  const [aim, setAim] = useState<Aim>();
  const [hover, setHover] = useState<Hover>();
  const [moving, setMoving] = useState(false);
  const flicker = useFlicker(props, aim?.pulledTo !== undefined);
  const offered = useMemo(() => placesOnOffer(play, state.picking), [play, state.picking]);
  const mission = offered.size > 0 || moving ? undefined : currentMission(table);
  const launch = offered.size > 0 || moving ? undefined : flicker.launch;
  const size = table.scenario.printed['tile-size'];
  const odds = useOdds(props, scene, launch && !mission ? flicker : undefined, aim, hover?.place);
  const intended = intentAt(play.timeline, state)?.preview?.shown as FlickShow | undefined;
  const tooltip = mission || showing ? undefined : hover;

  useLayoutEffect(() => {
    setAim(undefined);
    scene?.draw(table, flicker.player, mission);
    if (showing) {
      return scene?.slide(flicker.player, showing.event.shown as FlickShow, () => store.set({ showing: undefined }));
    }
    scene?.drawTrails(trailsOf(play, mission ? 'lane' : 'galaxy'), mission !== undefined);
    return scene?.flash(table, mission ? [] : fresh);
  }, [scene, play, mission]);
  useLayoutEffect(
    () => scene?.mark(table, [...offered.keys()].map(Number), mission ? undefined : pointedAt),
    [scene, offered, pointedAt, mission],
  );
  useLayoutEffect(() => {
    scene?.aim.clear();
    if (scene && aim && launch && !flicker.blind) drawAim(scene.aim, launch, aim, scene.viewport.scale);
  }, [scene, aim]);
  useLayoutEffect(() => {
    scene?.intent.clear();
    if (scene && intended && (intended.board === 'lane') === (mission !== undefined)) {
      drawIntent(scene.intent, intended.corners, scene.viewport.scale);
    }
  }, [scene, intended, mission]);

  function onPointerDown(event: PointerEvent): void {
    if (!scene || event.button !== 0) return;
    const point = scene.viewport.pointOf(event);
    const near = (spot: Point): boolean => gap(point, spot) * scene.viewport.scale <= GRIP;
    const [ship] = moving
      ? [...shipSpots(table, flicker.player)]
          .filter(([, spot]) => near(spot))
          .sort((a, b) => gap(point, a[1]) - gap(point, b[1]))
      : [];
    // A ship at the edge of a phone leaves no room to pull, so a finger may start anywhere that it would not pan.
    const anywhere = event.pointerType === 'touch' && scene.viewport.isWhole;
    if (event.pointerType === 'touch' && (ship || (launch && near(launch.from)))) event.preventDefault();
    if (ship) drag.current = { kind: 'ship', player: ship[0] };
    else if (launch && flicker.hand === 'own' && (anywhere || near(launch.from))) {
      drag.current = { kind: 'pull', grip: minus(point, launch.from) };
    } else drag.current = { kind: 'pan', last: [event.clientX, event.clientY], moved: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!scene) return;
    const { viewport } = scene;
    const point = viewport.pointOf(event);
    const held = drag.current;
    const place = held || mission || showing ? undefined : placeAt(point, size);
    setHover(place === undefined ? undefined : { place, ...pointerOf(event) });
    if (held?.kind === 'pull') setAim(launch && aimByPull(launch, minus(point, held.grip), viewport.scale));
    else if (held?.kind === 'ship') drawShip(scene.aim.clear(), table, held.player, point, true);
    else if (held) {
      const now: Point = [event.clientX, event.clientY];
      held.moved ||= gap(now, held.last) > WANDER;
      if (held.moved) viewport.panBy(minus(now, held.last));
      if (held.moved) held.last = now;
    } else if (launch && flicker.hand !== 'own') setAim(aimAt(launch, point));
  }

  function letGo(): void {
    drag.current = undefined;
    scene?.aim.clear();
    setAim(undefined);
  }

  function onPointerUp(event: PointerEvent): void {
    const held = drag.current;
    letGo();
    if (!scene || !held) return;
    const point = scene.viewport.pointOf(event);
    const place = placeAt(point, size);
    const option = offered.get(String(place));
    if (held.kind === 'pull') {
      const pulled = launch && aimByPull(launch, minus(point, held.grip), scene.viewport.scale);
      if (pulled) flicker.flick(pulled);
    } else if (held.kind === 'ship') {
      if (place !== undefined && exists(table, place)) store.take({ set: { [`${held.player}.at`]: place } });
    } else if (held.moved) return;
    else if (option) store.make(option.move);
    else if (launch && flicker.hand !== 'own') flicker.flick(aimAt(launch, point));
    else onPointerMove(event);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const keyed = launch && aimByKey(launch, aim, event, size);
    const zoom = ZOOM_KEYS[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (keyed) {
      setAim(keyed);
      setHover(undefined);
    } else if (zoom) scene?.viewport.zoomBy(zoom, aim?.spot ?? launch?.from);
    else if (event.key === 'Escape') letGo();
    else if ((event.key === 'Enter' || event.key === ' ') && aim) flicker.flick(aim);
    else return;
    event.preventDefault();
  }

  const pointing = offered.size > 0 || (launch && flicker.hand !== 'own');
  const handlers = { onPointerDown, onPointerMove, onPointerUp, onKeyDown, onWheel, onPointerCancel: letGo };
  return (
    <div class="space-board">
      <div
        class={`space ${pointing ? 'pointing' : ''} ${flicker.blind && aim?.pulledTo ? 'blind' : ''}`}
        aria-busy={showing !== undefined}
      >
        <svg ref={back} aria-hidden="true" />
        <svg
          ref={front}
          role="application"
          tabindex={0}
          aria-label={`${mission ? 'Battle board' : 'Galaxy'}. Left and right arrows aim, up and down set the power, Enter flicks.`}
          onPointerLeave={() => {
            setHover(undefined);
            if (!drag.current) setAim(undefined);
          }}
          {...handlers}
        />
        <Zoom viewport={scene?.viewport} about={launch?.from} />
        <Readout {...props} flicker={{ ...flicker, launch }} aim={aim} onLane={mission !== undefined} moving={moving}>
          {!tooltip && <AimOdds odds={odds} />}
        </Readout>
        {tooltip && (
          <Tooltip table={table} player={flicker.player} hover={tooltip}>
            <AimOdds odds={odds} />
          </Tooltip>
        )}
      </div>
      <Toolbar {...props} flicker={flicker} odds={odds} moving={moving} setMoving={setMoving} />
    </div>
  );
}
