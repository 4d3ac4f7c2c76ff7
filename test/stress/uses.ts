// What a user does with one of our YAML files: checks it, edits it, plays it and exports it.

import { checkFile } from '../../engine/content/check';
import { EditError } from '../../engine/content/editing/edits';
import { kindOf } from '../../engine/content/files';
import { runPlaytests } from '../../engine/content/playtests';
import { hasErrors } from '../../engine/content/problem';
import { openTarget } from '../../engine/content/targets';
import { makeMove } from '../../engine/core/moves';
import { anyOf } from '../../engine/core/random';
import { pendingDecision } from '../../engine/core/run';
import { perform } from '../../engine/core/script';
import { PlayError } from '../../engine/core/source';
import { openTable } from '../../engine/core/table';
import { dealing } from '../../engine/effects/piles';
import { asMade } from '../../engine/lab/bots/bot';
import { botFor, usualSkillOf } from '../../engine/lab/bots/bots';
import { completionsAt } from '../../engine/language/complete';
import { hoverAt } from '../../engine/language/hover';
import { definitionAt, referencesAt } from '../../engine/language/mentions';
import { symbolsOf } from '../../engine/language/symbols';
import { exported, versionOf } from '../../node/exports';
import { ExportError } from '../../node/exports/exporter';
import { pictureOf } from '../../webview/drawing/svg-text';
import { judgeProblems, judgeWords, unlessRefused } from './faults';
import { below } from './mutations';

const MOVES = 12;

/** An editor asks these of a file with errors too. */
function edit(files, path, problems, random) {
  const text = files(path);
  const library = { files, paths: [path], rulesOf: () => new Map(), pictureOf };
  const position = { path, offset: below(text.length + 1, random) };
  const asks = [
    () => completionsAt(library, position),
    () => completionsAt(library, position),
    () => hoverAt(library, position),
    () => hoverAt(library, position),
    () => definitionAt(files, position),
    () => referencesAt(library, position),
    () => symbolsOf(path, text),
    () => anyOf(problems, random)?.fixes?.(files),
    () => anyOf(problems, random)?.fixes?.(files),
  ];
  return unlessRefused([EditError], anyOf(asks, random));
}

/** One of the file's own cards is dealt first, or few of them would ever be played. */
async function play(scenario, text, random) {
  const table = openTable(scenario, []);
  const own = [...scenario.program.cards.values()].filter(({ id }) => text.includes(id));
  const card = anyOf(own, random);
  if (card) await unlessRefused([PlayError], () => perform(table, { set: dealing(table, table.state.turn, card) }));
  const [skill, seed] = [random() < 0.02 ? usualSkillOf(scenario) : 'random', below(1e6, random)];
  await unlessRefused([PlayError], () => {
    const bots = new Map(scenario.players.map((player) => [player, botFor(scenario, player, skill, seed)]));
    for (let left = random() < 0.03 ? 10 * MOVES : MOVES; left > 0; left--) {
      const decision = pendingDecision(table);
      if (!decision) return;
      judgeWords(decision.prompt());
      const bot = bots.get(decision.players[0]);
      makeMove(table, asMade(bot, table, bot.choose(table, decision)));
    }
  });
  for (const event of table.events) judgeWords(event.text);
  if (card && random() < 0.1) pictureOf(scenario, 'cards', card.id);
}

/** Gives the warnings, or nothing if the export was refused. */
export async function exportAs(kind, files, path, choices = {}) {
  const { version } = await versionOf(async (each) => files(each), path);
  const made = await unlessRefused([ExportError], () =>
    exported(kind, version, { url: 'file:///sheets', ...choices }, async () => {}),
  );
  judgeProblems(made?.problems ?? []);
  return made?.problems;
}

/** Says whether the file passed the gate. */
export async function useYaml(files, path, random) {
  const problems = checkFile(files, path, files);
  judgeProblems(problems);
  if (random() < 0.3) await edit(files, path, problems, random);
  const kind = kindOf(path);
  const passed = !hasErrors(problems);
  if (kind === 'playtest' && (passed || random() < 0.2)) {
    for (const { ok, message, source } of runPlaytests(files, path))
      if (!ok) judgeProblems([{ message, span: source }]);
  }
  if (!passed) return false;
  if (kind === 'playtest' && random() < 0.8) return true;
  const { scenario } = openTarget(files, { path });
  if (scenario) await play(scenario, files(path), random);
  const luck = random();
  if (kind === 'pack' && luck < 0.004) await exportAs(luck < 0.0005 ? 'tts' : 'pdf', files, path);
  else if (['pack', 'scenario'].includes(kind) && luck < 0.04) {
    await exportAs(luck < 0.006 ? 'html' : 'csv', files, path);
  }
  return true;
}
