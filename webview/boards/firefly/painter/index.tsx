// The map as a thing to edit: sectors, routes, and what is on them.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { joined, stemFor } from '../../../../engine/core/words';
import type { FireflyContent } from '../../../../engine/games/firefly/content';
import type { FireflyScenario, FireflyTable, Sector } from '../../../../engine/games/firefly/state';
import { NoticeBanner } from '../../../panels/banners';
import { SourceLink } from '../../../panels/bits';
import { dot, groupAt, stroke } from '../../paint';
import { useTextMark } from '../../text-mark';
import { PlaceNote, Tip } from '../../tip';
import type { PainterProps } from '../../view';
import { Zoom } from '../../zoom';
import { ChartScene, drawChart, outline, ZONE_LOOKS } from '../chart';
import { boundsOf, centreOf } from '../layout';
import { brushesOf, TOOLS, tagBrush } from './brushes';
import { sectorOn } from './intent';
import { Palette } from './palette';
import { MARGIN, usePointing } from './pointing';
import { drawIntent, drawWearers } from './preview';
import { sectorsOnLine, spanOfSector, withOwnEnd } from './written';
import './painter.css';

function linesOn({ sectors, program, contacts }: FireflyScenario, sector: Sector): (string | false | undefined)[] {
  const { zone, planet, supply, contact, tags, routes } = sector;
  return [
    `${ZONE_LOOKS[zone].name}${planet ? ', with a planet' : ''}.`,
    supply && `Supply deck: ${program.decks.get(supply)?.name}.`,
    contact && `Contact: ${contacts.get(contact)?.name}.`,
    tags.length > 0 && `Tags: ${tags.join(', ')}.`,
    routes.length > 0 ? `Routes to ${joined(routes.map((id) => sectors.get(id)?.name ?? id))}.` : 'No routes.',
  ];
}

export function Painter(game: PainterProps<FireflyTable>): VNode {
  const { store, state, play, make } = game;
  const { opened, cursor, notice } = state;
  const { scenario } = play.table;
  const content = opened?.assembled?.content as FireflyContent | undefined;
  const element = useRef<SVGSVGElement>(null);
  const [scene, setScene] = useState<ChartScene>();
  const [held, take] = useState<string>();
  const [chosen, setChosen] = useState<string>();
  const [words, setWords] = useState({ name: '', tag: '' });
  const brushes = useMemo(() => {
    const [known, typed] = [brushesOf(scenario), tagBrush(stemFor(words.tag))];
    return typed.name === '' || known.some(({ id }) => id === typed.id) ? known : [...known, typed];
  }, [scenario, words.tag]);
  const brush = brushes.find(({ id }) => id === held) ?? TOOLS[0];

  function choose(id: string | undefined): void {
    setChosen(id);
    if (cursor) store.set({ cursor: undefined });
  }

  function type(field: 'name' | 'tag', text: string): void {
    setWords({ ...words, [field]: text });
    take(field === 'tag' ? tagBrush(stemFor(text)).id : TOOLS[0].id);
  }

  const { at, pointer, trail, intent, handlers } = usePointing(scene?.viewport, {
    scenario,
    brush,
    name: words.name,
    make: make && ((gesture) => make(withOwnEnd(content?.sectors ?? {}, state.path, gesture))),
    choose,
  });
  const sector = at && sectorOn(scenario, at);
  const hovered = pointer && sector?.id;
  const written = useMemo(() => spanOfSector(content?.sectors ?? {}, hovered ?? chosen), [content, hovered, chosen]);
  const source = useTextMark(game, written, hovered, chosen);
  const named = useMemo(
    () => (content && cursor ? sectorsOnLine(content, cursor.file, cursor.line) : []),
    [content, cursor],
  );
  const taken = brush.coat ? undefined : scenario.sectors.get(trail[0] ?? '');

  // A name is kept until its sector is there, so that a refused click does not lose it.
  useEffect(() => {
    if (scenario.sectors.has(stemFor(words.name))) setWords({ ...words, name: '' });
  }, [scenario]);
  useLayoutEffect(() => setScene(new ChartScene(element.current as SVGSVGElement)), []);
  useLayoutEffect(() => {
    if (scene) drawChart(scene.layers.chart.clear(), scenario);
    scene?.viewport.show(boundsOf(scenario, MARGIN));
  }, [scene, scenario]);
  useLayoutEffect(
    () => scene && drawWearers(scene.layers.marks.clear(), scenario, brush.coat),
    [scene, scenario, brush],
  );
  useLayoutEffect(() => {
    if (!scene) return;
    const [preview, layer] = [scene.layers.preview.clear(), scene.layers.cursor.clear()];
    const lit = stroke('#fff', 3, { fill: '#fff', 'fill-opacity': 0.2, class: 'pointed' });
    for (const each of [...named, ...trail].flatMap((id) => scenario.sectors.get(id) ?? []))
      outline(groupAt(layer, centreOf(each)), each.zone, 0, { ...lit, 'data-pointed': each.id });
    if (!at) return;
    drawIntent(preview, scenario, intent, at, brush.id === 'route' ? taken : undefined);
    const ring = stroke('#fff', pointer ? 1.2 : 3, { class: 'cursor' });
    if (sector && intent.gesture?.tool !== 'move') outline(groupAt(layer, centreOf(sector)), sector.zone, 7, ring);
    else if (!pointer) dot(layer, centreOf({ at }), 6, ring);
  });

  // While something is in hand, a whole note would hide where it is going.
  const note =
    sector && trail.length === 0 ? (
      <PlaceNote name={sector.name} lines={linesOn(scenario, sector)} action={intent.words} />
    ) : (
      intent.words
    );
  const hint = taken
    ? `${brush.id === 'route' ? 'Choose the other end of the route from' : 'Choose a spot for'} ${taken.name}. Escape cancels.`
    : brush.description;
  return (
    <>
      <div class="stage">
        {game.children}
        <div class="board-frame">
          <div class={`space grid charted ${intent.words ? 'clickable' : ''}`}>
            <svg
              ref={element}
              role="application"
              tabindex={0}
              aria-label="The map. Arrows move, N goes to the next sector, Enter uses the brush, Delete erases, Escape cancels."
              onContextMenu={(event) => event.preventDefault()}
              {...handlers}
            />
            <Zoom viewport={scene?.viewport} about={at && centreOf({ at })} />
            <div class="readout" aria-live="polite">
              {note && !pointer && <div class="about">{note}</div>}
            </div>
            {note && pointer && <Tip pointer={pointer}>{note}</Tip>}
          </div>
          {!notice?.ok && <NoticeBanner store={store} state={state} />}
        </div>
        <div class="place-line">
          <span class="grow quiet" title={hint}>
            {hint}
          </span>
          <SourceLink store={store} source={source} />
        </div>
      </div>
      <fieldset class="side" disabled={!make} aria-label="Painting tools">
        <Palette {...{ brushes, take, words, type }} held={brush} />
      </fieldset>
    </>
  );
}
