// Playtests in the Test Explorer.

import * as vscode from 'vscode';
import { baseName, kindOf, withFiles } from '../../engine/content/files';
import { keysFor } from '../../engine/content/load-playtests';
import { outlineOf } from '../../engine/content/outline';
import { type Result, runPlaytests } from '../../engine/content/playtests';
import { afterTyping } from './debounce';
import { globFor, isOurs } from './ours';
import { rangeOf, type Workspace } from './workspace';

/** Opens a playtest in the playtester, before the given step or else at its end. */
type Open = (path: string, index: number, step?: number) => void;

export function registerTesting(workspace: Workspace, open: Open): vscode.Disposable[] {
  const controller = vscode.tests.createTestController('orrery', 'Orrery playtests');
  const indexes = new WeakMap<vscode.TestItem, number>();

  async function discover(path: string): Promise<void> {
    const text = await workspace.read(path);
    if (typeof text !== 'string') return controller.items.delete(path);
    const uri = workspace.uriOf(path);
    const file = controller.items.get(path) ?? controller.createTestItem(path, baseName(path), uri);
    // Two folders may hold files of one name.
    file.description = vscode.workspace.asRelativePath(uri).slice(0, -baseName(path).length);
    const { playtests } = outlineOf(path, text);
    const keys = keysFor(playtests.map(({ name }) => name));
    const children = playtests.map(({ name, source }, index) => {
      // Like ids would overwrite each other, and one with a NUL in it throws.
      const item = controller.createTestItem(JSON.stringify(keys[index]), name, uri);
      item.range = rangeOf(source);
      indexes.set(item, index);
      return item;
    });
    file.children.replace(children);
    controller.items.add(file);
  }

  async function discoverAll(): Promise<void> {
    const found = await vscode.workspace.findFiles(globFor(['playtest']), '**/node_modules/**');
    const open = vscode.workspace.textDocuments
      .map(({ uri }) => uri)
      .filter((uri) => isOurs(uri) && kindOf(uri.path) === 'playtest');
    const paths = new Set([...found, ...open].map((uri) => workspace.pathOf(uri)));
    for (const [path] of [...controller.items]) if (!paths.has(path)) controller.items.delete(path);
    for (const path of paths) await discover(path);
  }

  async function resultsOf(file: vscode.TestItem): Promise<Result[]> {
    return (await withFiles(workspace.read, (files) => runPlaytests(files, file.id))).result;
  }

  function messageOf({ message, difference, source }: Result): vscode.TestMessage {
    const shown = difference
      ? vscode.TestMessage.diff(message, difference.expected, difference.actual)
      : new vscode.TestMessage(message);
    return Object.assign(shown, {
      contextValue: 'orrery',
      location: new vscode.Location(workspace.uriOf(source.file), rangeOf(source)),
    });
  }

  /** The chosen playtests, by file. A file too broken to list its playtests stands for itself. */
  function chosen({ include, exclude = [] }: vscode.TestRunRequest): Map<vscode.TestItem, vscode.TestItem[]> {
    const byFile = new Map<vscode.TestItem, vscode.TestItem[]>();
    for (const item of include ?? [...controller.items].map(([, file]) => file)) {
      const tests = item.children.size > 0 ? [...item.children].map(([, test]) => test) : [item];
      const file = item.parent ?? item;
      if (!exclude.includes(file)) {
        byFile.set(file, [...(byFile.get(file) ?? []), ...tests.filter((test) => !exclude.includes(test))]);
      }
    }
    return byFile;
  }

  async function run(request: vscode.TestRunRequest, cancellation: vscode.CancellationToken): Promise<void> {
    const testRun = controller.createTestRun(request);
    try {
      for (const [file, tests] of chosen(request)) {
        if (cancellation.isCancellationRequested) break;
        const results = await resultsOf(file);
        for (const test of tests) {
          const result = results[indexes.get(test) ?? 0] ?? results[0];
          if (result) testRun.appendOutput(`${result.ok ? 'ok  ' : 'FAIL'}  ${result.name}  ${result.message}\r\n`);
          if (!result) testRun.skipped(test);
          else if (result.ok) testRun.passed(test);
          else testRun.failed(test, messageOf(result));
        }
      }
    } finally {
      testRun.end();
    }
  }

  /** The Test Explorer passes an item, and a failure's message passes its test. */
  async function openTest(from: vscode.TestItem | { test: vscode.TestItem } | undefined): Promise<void> {
    const test = from && 'test' in from ? from.test : from;
    if (!test) return;
    const file = test.parent ?? test;
    const index = indexes.get(test) ?? 0;
    open(file.id, index, (await resultsOf(file))[index]?.step);
  }

  // At once, or "Run All Tests" would find none until the Test Explorer had been opened.
  void discoverAll();
  controller.refreshHandler = discoverAll;
  controller.createRunProfile('Run', vscode.TestRunProfileKind.Run, run, true);
  controller.createRunProfile('Open in playtester', vscode.TestRunProfileKind.Debug, (request) =>
    openTest(request.include?.[0]),
  );
  const changed = afterTyping((paths) => Promise.all([...paths].map(discover)));
  return [
    controller,
    vscode.workspace.onDidChangeWorkspaceFolders(discoverAll),
    vscode.workspace.onDidRenameFiles(discoverAll),
    workspace.onDidChange((path) => kindOf(path) === 'playtest' && changed(path)),
    vscode.commands.registerCommand('orrery.openTest', openTest),
  ];
}
