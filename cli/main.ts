import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { cards } from './commands/cards';
import { check } from './commands/check';
import { create } from './commands/new';
import { test } from './commands/test';
import { UsageError } from './disk';
import { print } from './output';

const JSON_FLAG = ['--json', 'print one JSON value and nothing else'] as const;

/** Each command returns its exit code. */
function exiting<A extends unknown[]>(
  command: (...args: A) => number | Promise<number>,
): (...args: A) => Promise<void> {
  return async (...args) => {
    process.exitCode = await command(...args);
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

// The reader of a pipe may stop early, as `head` does.
process.stdout.on('error', () => process.exit());

program.parseAsync().catch((thrown: unknown) => {
  if (thrown instanceof CommanderError) process.exitCode = thrown.exitCode === 0 ? 0 : 2;
  else if (thrown instanceof UsageError || (thrown as NodeJS.ErrnoException).syscall) {
    print((thrown as Error).message, process.stderr);
    process.exitCode = thrown instanceof UsageError ? 2 : 1;
  } else throw thrown;
});
