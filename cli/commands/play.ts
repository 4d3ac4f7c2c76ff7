import { spawn } from 'node:child_process';
import { FILE_KINDS, kindOf } from '../../engine/content/files';
import { openTarget } from '../../engine/content/targets';
import { filesAgainst, tableHint } from '../../engine/reports/against';
import { fileNamed, readFromDisk, shownPath, UsageError } from '../../node/disk';
import type { ViewName } from '../../webview/protocol';
import { print, printJson, printProblems } from '../output';
import { serve } from '../server';

function openBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  // With no browser to open, the printed address is enough.
  spawn(openers[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}

export async function play(
  file: string,
  flags: { port?: number; game?: number; against?: string; view?: ViewName; open: boolean; json?: boolean },
): Promise<number> {
  const target = { path: fileNamed(file, FILE_KINDS), index: flags.game && flags.game - 1 };
  if (flags.against && kindOf(target.path) !== 'playtest') throw new UsageError('--against goes only with a playtest.');
  const against = flags.against && fileNamed(flags.against, ['scenario', 'pack']);
  const { problems, scenario, index } = openTarget(filesAgainst(readFromDisk, against), target);
  if (scenario && index !== (target.index ?? index)) {
    throw new UsageError(`--game can be at most ${index + 1} for this file.`);
  }
  // The table opens all the same, and comes to life once the file is mended.
  printProblems(problems, process.stderr);
  const hint = tableHint(against);
  if (hint) print(hint, process.stderr);
  const { url } = await serve(target, flags.port ?? 0, flags.view, against).catch((thrown: NodeJS.ErrnoException) => {
    throw thrown.code === 'EADDRINUSE'
      ? new UsageError(`Port ${flags.port} is taken. Choose another, or leave --port out.`)
      : thrown;
  });
  if (flags.json) printJson({ url });
  else {
    print(
      `Playing ${shownPath(target.path)} at\n\n  ${url}\n\nSave the file and the table follows. Press Ctrl+C to stop.`,
    );
  }
  if (flags.open && !flags.json && process.stdout.isTTY) openBrowser(url);
  return 0;
}
