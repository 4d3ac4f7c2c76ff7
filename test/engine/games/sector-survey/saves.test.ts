import { expect, test } from 'vitest';
import { mainFacts, savePosition } from '../../../../engine/content/editing/saves';
import { openTarget } from '../../../../engine/content/targets';
import { makeMove, options } from '../../../../engine/core/moves';
import { pendingDecision } from '../../../../engine/core/run';
import { openTable } from '../../../../engine/core/table';
import { botsChoosing } from '../../../support/any-game';
import { filesOf, scenarioOf } from '../../../support/files';
import { factOf, TABLES } from './tables';

const PATH = '/a.scenario.yaml';
const sorted = (value) => (Array.isArray(value) ? value.toSorted() : value);
const factsOf = (table) => mainFacts(table.scenario).map((name) => [name, sorted(factOf(table, name))]);
const legal = (table) => sorted(options(table).flatMap(({ move, refusal }) => (refusal ? [] : JSON.stringify(move))));

test.each(['standard', 'the other readings', 'a crowded board'])(
  'a position saved at any point in a turn of %s opens with the same facts and moves',
  (name) => {
    const opened = openTarget(filesOf({ [PATH]: { game: 'sector-survey', seed: 4, ...TABLES[name] } }), { path: PATH });
    const table = openTable(opened.scenario);
    const choose = botsChoosing(opened.scenario, 1);
    let saved = 0;
    for (let moves = 0; pendingDecision(table); moves++) {
      if (pendingDecision(table).id === 'turn' && moves % 3 === 1) {
        const reopened = openTable(scenarioOf(savePosition(opened, '/b.scenario.yaml', 'Saved', table)));
        expect(factsOf(reopened)).toEqual(factsOf(table));
        expect(legal(reopened)).toEqual(legal(table));
        saved++;
      }
      makeMove(table, choose(table));
    }
    expect(saved).toBeGreaterThan(1);
  },
);
