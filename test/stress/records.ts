// Mutated copies of what Orrery itself writes and reads again: reports, shards, and games in progress.
import { parse } from 'yaml';
import { reportJson } from '../../cli/lab/report-json';
import { summaryOf } from '../../cli/lab/summary';
import { blockPath } from '../../engine/content/files';
import { loadScenario } from '../../engine/content/gate';
import { anyOf } from '../../engine/core/random';
import { savedGame } from '../../engine/core/timeline';
import { playBatch } from '../../engine/lab/counting/batch';
import { reportOf } from '../../engine/lab/findings/findings';
import { planOf } from '../../engine/lab/plan';
import { LabError } from '../../engine/lab/request';
import { mergeShards, readShard, shardText } from '../../engine/lab/shards';
import { collate } from '../../engine/reports/collate';
import { outlineOf } from '../../engine/reports/outline';
import { todayOf } from '../../engine/reports/read';
import { fencesIn } from '../../extension/obsidian/fences';
import { Memory } from '../../extension/obsidian/memory';
import { kindIn, nameIn, pathsFor } from '../../extension/obsidian/naming';
import { Store } from '../../webview/state/store';
import { diceYaml, textsFrom } from '../support/lab';
import { gameOn, reportOn } from '../support/reports';
import { judgeWords, unlessRefused } from './faults';
import { mutatedText } from './mutations';
import { anyGame, anySample, filesWith, HOME, mutatedJson, mutatedYaml, remembered, starterOf } from './samples';
import { useYaml } from './uses';

const files = filesWith({});
const playedOn = remembered((game) => gameOn(files, starterOf(game), { most: 6 }));
const todayIn = remembered((game) => todayOf(loadScenario(files, starterOf(game)).assembled));

const reportIn = remembered((game) => {
  const played = playedOn(game);
  const notes = [{ text: 'Too strong.', after: played.steps.slice(0, 2) }];
  const text = reportOn(files, starterOf(game), [{ ...played, notes }]);
  return { game, text, data: parse(text) };
});

export const report = {
  make(random) {
    const game = anyGame(random);
    return { game, path: '/ann.playtest.yaml', content: mutatedYaml(reportIn(game), random) };
  },
  use({ game, path, content }, random) {
    const texts = { [path]: content, ...(random() < 0.1 && { '/bo.playtest.yaml': reportIn(game).text }) };
    const collation = collate(filesWith(texts), Object.keys(texts), random() < 0.2 ? todayIn(game) : undefined);
    const judge = ({ text, detail, items = [] }) => {
      judgeWords(`${text} ${detail ?? ''}.`);
      items.forEach(judge);
    };
    outlineOf(collation).forEach(judge);
    return !collation.skipped.some(({ file, why }) => file === path && why !== 'duplicate');
  },
};

const shardOf = remembered((run) => {
  const texts = textsFrom({ '/a.scenario.yaml': diceYaml() });
  const request = {
    plain: texts,
    against: { ...texts, against: { ...textsFrom({ '/b.scenario.yaml': diceYaml(2) }), name: 'b' }, playtests: [] },
    sweep: { ...texts, vary: { path: 'rules.hand-limit', values: [6, 7] }, target: 0.5 },
    campaign: {
      ...textsFrom({
        '/a.campaign.yaml': 'scenario: ./a.scenario.yaml\nplayers: [Ann, Bo]',
        '/a.scenario.yaml': diceYaml(),
      }),
      length: 2,
    },
  }[run];
  const plan = planOf({ ...request, games: 4, bot: 'random', shard: { index: 1, count: 1 } });
  return JSON.parse(shardText(plan, { totals: playBatch(plan, plan.from, plan.to), seconds: 1 }, '1'));
});

export const shard = {
  make(random) {
    const sound = shardOf(anyOf(['plain', 'plain', 'against', 'sweep', 'campaign'], random));
    return { path: 'shard.json', content: mutatedJson(sound, random) };
  },
  async use({ path, content }) {
    const merged = await unlessRefused([LabError], () => {
      const { request, played } = mergeShards([readShard(path, content)], files);
      return reportOf(planOf(request), played);
    });
    if (!merged) return false;
    judgeWords(summaryOf(merged));
    JSON.stringify(reportJson(merged));
    return true;
  },
};

const NOTE = `${HOME}Ideas.md`;

export const note = {
  make(random) {
    const game = anyGame(random);
    const sample = anySample(anyOf(['scenario', 'playtest'], random), game, random);
    const links = [`[[${sample.path}#A]]`, `[A](${sample.path})`, `scenario: orrery:${game}/standard`];
    const block = random() < 0.3 ? anyOf(links, random) : mutatedYaml(sample, random);
    const margin = anyOf(['', '', '> ', '  '], random);
    const text = `# Ideas\n\n${`\`\`\`orrery\n${block}\n\`\`\``.replace(/^/gm, margin)}\n`;
    const path = sample.path.replace(/[^/]*$/, 'Ideas.md');
    return { game, path, content: links.includes(block) || random() < 0.3 ? mutatedText(text, random) : text };
  },
  async use({ path, content }, random) {
    const [block] = new Memory(null, () => {}).blocksOf(path, content);
    if (!block) return false;
    const name = nameIn(block.text);
    if (name) return pathsFor(name.file, path).some((each) => typeof files(each) === 'string');
    const inNote = blockPath(path, block.number, kindIn(block.text));
    return useYaml(filesWith({ [inNote]: `${'\n'.repeat(block.line)}${block.text}\n` }), inNote, random);
  },
};

const sourcesOf = remembered((game) => {
  const sources = {};
  loadScenario((path) => (sources[path] ??= files(path)), starterOf(game));
  return sources;
});

function tableWith(game, kept) {
  const store = new Store(() => {});
  store.receive({ type: 'files', path: starterOf(game), sources: sourcesOf(game), kept, hasEditor: false });
  return store;
}

const NOTE_TEXT = '```orrery\n[[my-game]]\n```';

const memoryOf = remembered((game) => {
  const { opened, preferences } = tableWith(game, { games: {} }).state;
  const { steps } = playedOn(game);
  const branches = [...savedGame().branches, { name: 'Bold', steps, kept: true }];
  const kept = { key: opened.key, games: { [opened.key]: { branches, current: 1, place: 4 } }, preferences };
  const games = { [starterOf(game)]: kept };
  const notes = { [NOTE]: [{ number: 1, ...fencesIn(NOTE_TEXT)[0], file: starterOf(game), games }] };
  return { opensYaml: true, panes: games, notes };
});

/** Obsidian parses the JSON itself, so only what is still JSON reaches the plugin. */
export const memory = {
  make(random) {
    const game = anyGame(random);
    return { game, path: 'data.json', content: mutatedJson(memoryOf(game), random) };
  },
  async use({ game, content }) {
    const data = await unlessRefused([SyntaxError], () => JSON.parse(content)).catch(() => undefined);
    if (data === undefined) return false;
    const read = new Memory(data, () => {});
    read.close();
    read.renamed('/elsewhere', '/there');
    const kept = [read.panes, read.blocksOf(NOTE, NOTE_TEXT)[0].games].flatMap((games) => games[starterOf(game)] ?? []);
    for (const each of kept) {
      const store = tableWith(game, each);
      store.travel(store.state.timeline.seek(0).fork().switchTo(0));
    }
    return kept.length === 2;
  },
};
