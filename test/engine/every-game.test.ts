// The tools that no game has code for must work on each of them.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { entriesOf } from '../../engine/cards/overflow';
import { checkFile } from '../../engine/content/check';
import { mainFacts, savePlaytest, savePosition } from '../../engine/content/editing/saves';
import { kindsOf } from '../../engine/content/file-schemas';
import { loadScenario } from '../../engine/content/gate';
import { runPlaytests } from '../../engine/content/playtests';
import { openTarget } from '../../engine/content/targets';
import { canonical } from '../../engine/core/fact-types';
import { requireFact } from '../../engine/core/facts';
import { replay } from '../../engine/core/playthrough';
import { openTable, tableAt } from '../../engine/core/table';
import { GAMES } from '../../engine/games';
import { usualSkillOf } from '../../engine/lab/bots/bots';
import { playOut } from '../../engine/lab/bots/play-out';
import { completionsAt } from '../../engine/language/complete';
import { hoverAt } from '../../engine/language/hover';
import { renameAt, withRenamed } from '../../engine/language/rename';
import { proofOf } from '../../engine/text/proof';
import { filesOf } from '../support/files';
import { planFor, reportFor } from '../support/lab';
import { marked } from './language/support';

const read = (path) => readFileSync(path, 'utf8');
const under = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);
const factsOf = (table) =>
  Object.fromEntries(
    mainFacts(table.scenario).map((name) => {
      const fact = requireFact(table.scenario, name);
      return [name, canonical(table, fact.type, fact.get(table))];
    }),
  );

test('no shared code names a game', () => {
  const lists = [
    'engine/games/index.ts',
    'webview/boards/index.ts',
    'webview/boards/art.ts',
    'webview/boards/prints.ts',
  ];
  const names = new RegExp([...GAMES.keys()].join('|'));
  const naming = ['engine', 'webview', 'cli', 'node', 'extension']
    .flatMap((folder) => under(folder, /\.(tsx?|css)$/))
    .filter((path) => !path.includes('generated'))
    .filter((path) => names.test(read(path).replaceAll(names.exec(path)?.[0] ?? '\0', '')));
  expect(naming.sort()).toEqual(lists.sort());
});

describe.each([...GAMES.values()].map((definition) => ({ definition, game: definition.game.id })))(
  '$game',
  ({ definition, game }) => {
    const kinds = Object.keys(kindsOf(definition));
    const standard = { game, seed: 3 };
    const packs = readdirSync(`scenarios/${game}`).filter((name) => /(?<!base)\.pack\.yaml$/.test(name));
    const expanded = { game, packs: packs.map((name) => `orrery:${game}/${name}`) };
    const assembledOf = (pack) => loadScenario(filesOf({ '/a.pack.yaml': pack }), '/a.pack.yaml').assembled;
    const pieces = (assembled) =>
      kinds
        .flatMap((key) => Object.entries(entriesOf(assembled, key)).map(([id, piece]) => ({ key, id, piece })))
        .filter(({ piece }) => piece.effect || piece.abilities);

    test('each text agrees with its effect, and so does the English that Orrery writes for it', () => {
      const assembled = assembledOf(expanded);
      const doubted = (each) => pieces(each).filter(({ key, id }) => proofOf(each, key, id).verdict !== 'agrees');
      expect(pieces(assembled).length).toBeGreaterThan(8);
      expect(doubted(assembled).map(({ id }) => id)).toEqual([]);

      const written = { ...expanded };
      for (const { key, id } of pieces(assembled))
        written[key] = { ...written[key], [id]: { text: proofOf(assembled, key, id).english } };
      const rewritten = assembledOf(written);
      expect(
        doubted(rewritten)
          .filter(({ key, id }) => proofOf(rewritten, key, id).verdict === 'mismatch')
          .map(({ piece }) => piece.text),
      ).toEqual([]);
    });

    test('no text agrees with a wrong number in it', () => {
      const numbers = pieces(assembledOf(expanded)).flatMap(({ key, id, piece: { text } }) =>
        // What is in brackets is a reminder, and is not checked.
        [...text.matchAll(/\d+(?![^(]*\))/g)].map(({ 0: number, index }, nth) => ({
          key,
          id,
          nth,
          text: `${text.slice(0, index)}${Number(number) + 7}${text.slice(index + number.length)}`,
        })),
      );
      const missed = [...new Set(numbers.map(({ nth }) => nth))].flatMap((round) => {
        const some = numbers.filter(({ nth }) => nth === round);
        const pack = { ...expanded };
        for (const { key, id, text } of some) pack[key] = { ...pack[key], [id]: { text } };
        const assembled = assembledOf(pack);
        return some.filter(({ key, id }) => proofOf(assembled, key, id).verdict === 'agrees');
      });
      expect(numbers.length).toBeGreaterThan(5);
      expect(missed.map(({ text }) => text)).toEqual([]);
    });

    test('a text with a wrong number has quick fixes', () => {
      const wrong = { ...expanded };
      for (const { key, id, piece } of pieces(assembledOf(expanded)).slice(0, 30)) {
        wrong[key] = { ...wrong[key], [id]: { text: piece.text.replace(/\d+/, '17') } };
      }
      const files = filesOf({ '/a.pack.yaml': stringify(wrong) });
      const mismatches = checkFile(files, '/a.pack.yaml').filter(({ code }) => code === 'text-mismatch');
      expect(mismatches.length).toBeGreaterThan(3);
      for (const { fixes } of mismatches)
        expect(fixes(files).map(({ title }) => title)).toContainEqual(expect.stringMatching(/(Change|Write) the text/));
    });

    test('completion offers its kinds, settings and verbs, and each has a hover', () => {
      const head = `game: ${game}\n`;
      const settings = Object.keys(parse(read(`scenarios/${game}/base.pack.yaml`)).rules);
      const places = [
        [`${head}¦`, ': {}', kinds],
        [`${head}rules:\n  ¦`, ': 1', settings],
        [
          `${head}abilities:\n  - when: setup\n    effect:\n      - ¦`,
          ': {}',
          Object.keys(definition.vocabulary.verbs),
        ],
      ];
      for (const [text, value, words] of places) {
        const { library, position } = marked({ '/a.pack.yaml': text });
        expect(completionsAt(library, position).items.map(({ label }) => label)).toEqual(expect.arrayContaining(words));
        const silent = words.filter((word) => {
          const { library, position } = marked({ '/a.pack.yaml': text + word + value });
          return !hoverAt(library, position)?.markdown;
        });
        expect(silent).toEqual([]);
      }
    });

    test("with every id of its starter renamed, the starter's files check and its playtests pass", () => {
      let texts = Object.fromEntries(
        under(`scenarios/${game}/starter`, /\.yaml$/).map((path) => [`/${basename(path)}`, read(path)]),
      );
      const pack = '/my-expansion.pack.yaml';
      const base = parse(read(`scenarios/${game}/base.pack.yaml`));
      const ids = kinds.flatMap((key) => Object.keys(parse(texts[pack])[key] ?? {}).filter((id) => !base[key]?.[id]));
      for (const id of ids) {
        const { library, position } = marked({ ...texts, [pack]: texts[pack].replace(`  ${id}:`, `  ¦${id}:`) });
        const files = withRenamed(library.files, renameAt(library, position, `${id}-2`).spans, `${id}-2`);
        texts = Object.fromEntries(library.paths.map((path) => [path, files(path)]));
      }
      const files = filesOf(texts);
      const errors = Object.keys(texts).flatMap((path) => checkFile(files, path));
      expect(texts[pack]).toContain(`${ids[0]}-2:`);
      expect(errors.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(new Set(runPlaytests(files, '/my-game.playtest.yaml').map(({ ok }) => ok))).toEqual(new Set([true]));
    });

    test("a bots' game is saved as a playtest, and the start of a turn as a position", () => {
      const texts = { '/a.scenario.yaml': { ...expanded, ...standard } };
      const opened = openTarget(filesOf(texts), { path: '/a.scenario.yaml' });
      const { scenario } = opened;
      const steps = [];
      const { table, fault } = playOut(scenario, standard.seed, usualSkillOf(scenario), { steps });
      expect(fault).toBeUndefined();

      const saved = { name: 'Whole', steps: [...steps, { expect: factsOf(table) }] };
      const { text } = savePlaytest(opened, '/a.playtest.yaml', { unreadable: 'missing' }, saved);
      expect(runPlaytests(filesOf({ ...texts, '/a.playtest.yaml': text }), '/a.playtest.yaml')).toMatchObject([
        { ok: true, message: '' },
      ]);

      const states = replay(scenario, steps).positions.map(({ state }) => state);
      const starts = states.filter(
        ({ turnNumber, outcome }, at) => outcome === 'playing' && turnNumber !== states[at - 1]?.turnNumber,
      );
      for (const state of starts.filter((_, at) => at % Math.ceil(starts.length / 8) === 0)) {
        const then = tableAt(scenario, state);
        const position = savePosition(opened, '/b.scenario.yaml', 'Here', then);
        const reopened = loadScenario(filesOf({ ...texts, '/b.scenario.yaml': position }), '/b.scenario.yaml');
        expect(reopened.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
        expect(factsOf(openTable(reopened.scenario)), `turn ${state.turnNumber}`).toEqual(factsOf(then));
      }
    });

    test('the lab reports on its seats and its cards', () => {
      const bot = definition.lab.usualSkill;
      const { scenario } = loadScenario(filesOf({ '/a.scenario.yaml': standard }), '/a.scenario.yaml');
      const report = reportFor(planFor(standard, { games: 8, bot }));
      expect(report).toMatchObject({ errors: 0, abandoned: 0 });
      expect(report.advantages.find(({ title }) => title.startsWith('Seat')).rows).toHaveLength(
        scenario.players.length,
      );
      expect(report.pieces.filter(({ kind, cameUp }) => kind === 'card' && cameUp > 0).length).toBeGreaterThan(5);
    });
  },
);
