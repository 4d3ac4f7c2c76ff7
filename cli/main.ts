import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../package.json';
import { VIEW_NAMES } from '../webview/protocol';
import { recordInCampaign, showCampaign, undoInCampaign } from './commands/campaign';
import { cards } from './commands/cards';
import { check } from './commands/check';
import { create } from './commands/new';
import { play } from './commands/play';
import { test } from './commands/test';
import { UsageError } from './disk';
import { refuse } from './output';

const JSON_FLAG = ['--json', 'print one JSON value and nothing else'] as const;

/** Each command returns its exit code. */
function exiting<A extends unknown[]>(
  command: (...args: A) => number | Promise<number>,
): (...args: A) => Promise<void> {
  return async (...args) => {
    process.exitCode = await command(...args);
  };
}

function whole(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `It must be a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ''}.`,
    );
  };
}

const program = new Command('orrery')
  .description('Author and playtest tabletop scenarios.')
  .version(version)
  .exitOverride()
  .showHelpAfterError('Run `orrery --help` for the commands.');

program
  .command('check')
  .description('report the problems in files, and in the files that they load')
  .argument('<paths...>', 'files or folders')
  .option('--strict', 'fail on warnings too')
  .option(...JSON_FLAG)
  .action(exiting(check));
program
  .command('test')
  .description('run playtests')
  .argument('<paths...>', 'files or folders')
  .option(...JSON_FLAG)
  .action(exiting(test));
program
  .command('new')
  .description('write a starter scenario, pack and playtest')
  .argument('<game>', 'the id of a game')
  .argument('[folder]', 'where to write them', '.')
  .option('--force', 'overwrite files that exist')
  .option(...JSON_FLAG)
  .action(exiting(create));
program
  .command('cards')
  .description('list the cards that a pack or scenario itself defines')
  .argument('<file>', 'a pack or a scenario')
  .option(...JSON_FLAG)
  .action(exiting(cards));

program
  .command('play')
  .description('open the playtester in a browser, following the file as it is saved')
  .argument('<file>', 'a scenario, pack, playtest or campaign')
  .option('--port <number>', 'the port to listen on; a free one unless stated', whole(0, 65_535))
  .option('--game <number>', 'which game of a campaign, or which playtest of a file', whole(1))
  .addOption(new Option('--view <view>', 'the view to open on').choices(VIEW_NAMES))
  .option('--no-open', 'print the address without opening a browser')
  .option(...JSON_FLAG)
  .action(exiting(play));

const campaign = program.command('campaign').description('show a legacy campaign, record a game or take one back');
campaign
  .command('show', { isDefault: true })
  .description('the games so far, and the sticker sheet')
  .argument('<file>', 'a campaign')
  .option(...JSON_FLAG)
  .action(exiting(showCampaign));
campaign
  .command('record')
  .description('add a game that was played on a real table')
  .argument('<file>', 'a campaign')
  .addOption(
    new Option('--outcome <outcome>', 'how it ended')
      .choices(['won', 'lost', 'drawn', 'abandoned'])
      .makeOptionMandatory(),
  )
  .option('--general <name>', 'its General')
  .option('--sticker <id>', 'the sticker that the General picked')
  .option('--counter <id=value...>', "a campaign counter's new value")
  .option('--tile <place=id...>', 'a tile laid for good')
  .option(...JSON_FLAG)
  .action(exiting(recordInCampaign));
campaign
  .command('undo')
  .description('take back the last game')
  .argument('<file>', 'a campaign')
  .option(...JSON_FLAG)
  .action(exiting(undoInCampaign));

// The reader of a pipe may stop early, as `head` does.
process.stdout.on('error', () => process.exit());

program.parseAsync().catch((thrown: unknown) => {
  if (thrown instanceof CommanderError) process.exitCode = thrown.exitCode === 0 ? 0 : 2;
  else if (thrown instanceof UsageError || (thrown as NodeJS.ErrnoException).syscall) {
    refuse((thrown as Error).message, process.argv.includes('--json'));
    process.exitCode = thrown instanceof UsageError ? 2 : 1;
  } else throw thrown;
});
