import { DOMParser } from 'linkedom';
import { expect, test } from 'vitest';
import { overflowIn } from '../../../engine/cards/overflow';
import { loadScenario } from '../../../engine/content/gate';
import { piecesOf } from '../../../webview/drawing/piece';
import { pictureOf } from '../../../webview/drawing/svg-text';
import { filesOf, scenarioOf } from '../../support/files';

test('every bundled piece fits, and has a picture that stands alone', () => {
  const { scenario, assembled } = loadScenario(filesOf({}), 'orrery:leviathan-wake/last-migration.scenario.yaml');
  expect(Object.keys(piecesOf(scenario))).toEqual(['cards', 'tiles', 'pilots', 'stickers', 'tokens', 'powers']);
  for (const [key, pieces] of Object.entries(piecesOf(scenario))) {
    for (const id of pieces.keys()) {
      const svg = pictureOf(scenario, key, id);
      expect(svg, id).toMatch(/^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"/);
      expect(svg, id).not.toMatch(/NaN|undefined|class=|style="[^i]/);
      expect(svg.length, id).toBeLessThan(12_000);
      for (const [, fill] of svg.matchAll(/url\(#(\w+)\)/g)) expect(svg).toContain(`id="${fill}"`);
      expect(overflowIn(assembled, key, id)).toEqual([]);
    }
  }
});

test('what is not there has no picture', () => {
  const scenario = scenarioOf({});
  expect([pictureOf(scenario, 'cards', 'nope'), pictureOf(scenario, 'constructor', 'red')]).toEqual([
    undefined,
    undefined,
  ]);
});

test("a designer's text stays text, less what XML cannot hold", () => {
  const name = '<a>&amp;"\u0001\ud800';
  const scenario = scenarioOf({ cards: { a: { deck: 'bonus', name } }, tiles: { a: { kind: 'hazard', name } } });
  for (const key of ['cards', 'tiles']) {
    const svg = new DOMParser().parseFromString(pictureOf(scenario, key, 'a'), 'image/svg+xml');
    expect(svg.querySelector('a')).toBeNull();
    expect(svg.querySelector('text').textContent).toBe('<a>&amp;"');
  }
});
