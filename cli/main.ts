import { Command, CommanderError, Option } from 'commander';
import { EditError } from '../engine/content/editing/edits';
import { MOST_GAMES, MOST_LENGTH, MOST_SEED, USUAL_GAMES, USUAL_LENGTH } from '../engine/lab/request';
import { UsageError } from '../node/disk';
import { EXPORTS } from '../node/exports';
import { BACKS, CARD_SIZES, MOST_BLEED, PAPERS } from '../node/exports/exporter';
import { millimetres, offset } from '../node/exports/lengths';
import { version } from '../package.json';
import { VIEW_NAMES } from '../webview/protocol';
import { list, once, rate, share, whole } from './arguments';
import { recordInCampaign, showCampaign, undoInCampaign } from './commands/campaign';
import { cards } from './commands/cards';
import { check } from './commands/check';
import { exportFile } from './commands/export';
import { columnMapping, importFile, separator, sheetNames } from './commands/import';
import { merge } from './commands/merge';
import { create } from './commands/new';
import { play } from './commands/play';
import { report } from './commands/report';
import { simulate } from './commands/simulate';
import { test } from './commands/test';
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

/** The flags of a command that ends in a report. */
function reporting(command: Command): Command {
  return command
    .option('--workers <number>', 'threads to play on; one for each core unless stated', whole(1, 64))
    .option('--report <file>', 'write the report with its charts as one HTML file')
    .option('--save-broken <file>', 'write each way in which games broke as a short playtest')
    .option('--force', 'overwrite files that exist')
    .option(...JSON_FLAG);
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
  .option('--against <file>', 'run them on this scenario or pack in place of their own', once)
  .option(...JSON_FLAG)
  .action(exiting(test));
program
  .command('report')
  .description("collate testers' reports: outcomes, lengths, and notes by card and version")
  .argument('<paths...>', 'folders or files')
  .option('--against <file>', "also try each game on today's scenario or pack", once)
  .option(...JSON_FLAG)
  .action(exiting(report));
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
  .option('--against <file>', 'open a playtest on this scenario or pack in place of its own', once)
  .addOption(new Option('--view <view>', 'the view to open on').choices(VIEW_NAMES))
  .option('--no-open', 'print the address without opening a browser')
  .option(...JSON_FLAG)
  .action(exiting(play));

reporting(
  program
    .command('simulate')
    .description('have bots play many games, and report on the balance')
    .argument('<file>', 'a scenario, pack or campaign')
    .option('--games <number>', 'how many to play', whole(1, MOST_GAMES), USUAL_GAMES)
    .option('--seed <number>', "decides every game; the scenario's own unless stated", whole(0, MOST_SEED))
    .option('--bot <skill>', "random, or one of the game's skills; with commas, one for each seat")
    .option('--against <file>', 'compare with another version, on the same seeds', once)
    .addOption(new Option('--against-base', 'compare with the base game at the same table').conflicts('against'))
    .option('--vary <setting=values>', 'try each value, as in rules.hand-limit=6,7,8', once)
    .option('--target <rate>', 'pick the value whose win rate is nearest to this, such as 50%', rate)
    .option('--length <number>', `games in each campaign; ${USUAL_LENGTH} unless stated`, whole(1, MOST_LENGTH))
    .addOption(
      new Option('--shard <i/n>', 'play one share of the games').argParser(share).conflicts(['saveBroken', 'report']),
    )
    .addOption(
      new Option('--save-game <number>', 'write just that game of the run as a playtest')
        .argParser(whole(1, MOST_GAMES))
        .conflicts(['shard', 'against', 'againstBase', 'saveBroken', 'report']),
    )
    .option('--out <file>', 'where --shard or --save-game writes')
    // It refuses them itself, with a hint.
    .allowExcessArguments(),
).action(exiting(simulate));
reporting(
  program
    .command('merge')
    .description('put the shards of a simulation together, and report on the whole')
    .argument('<paths...>', 'files or folders'),
).action(exiting(merge));

program
  .command('import')
  .description("turn a spreadsheet's rows into cards, as a new pack or merged into one")
  .argument('<sheet>', 'a .csv, .tsv or .xlsx file')
  .option('--game <game>', 'the id of a game; needed for a new pack', once)
  .option('--deck <deck>', 'the deck of each new card whose row states none', once)
  .option('--out <pack>', 'the pack to write, or to merge into by id; standard output unless stated', once)
  .option('--map <header=key>', 'read a column as a key of a card, or skip it; may be given again', columnMapping)
  .option('--sheet <name>', 'read only this sheet of a workbook; may be given again', sheetNames)
  .option('--separator <mark>', 'comma, semicolon, tab, bar or any character; detected unless stated', separator)
  .option('--line-break <text>', 'what stands for a line break in a text, such as \\n or %n', once)
  .option('--dry-run', 'say what would change, and write nothing')
  .option('--force', "let the sheet's effects replace the pack's, and its blank cells remove values")
  .option(...JSON_FLAG)
  .action(exiting(importFile));
program
  .command('export')
  .description('write a PDF to print, decks for Tabletop Simulator, a page that plays offline, or a sheet of cards')
  .argument('<file>', 'a scenario or a pack')
  .addOption(new Option('--as <kind>', 'what to write').choices(Object.keys(EXPORTS)).makeOptionMandatory())
  .requiredOption('--out <path>', 'the file to write; for tts, the folder')
  .option('--all', 'of a pack, also the pieces that it builds on')
  .option('--only <names>', 'decks, kinds of piece such as cards or tiles, or board; with commas', list)
  .option('--against <file>', 'only what has changed since another version', once)
  .addOption(new Option('--paper <size>', 'pdf: a4 unless stated').choices(PAPERS))
  .addOption(new Option('--card-size <size>', 'pdf: poker unless stated').choices(CARD_SIZES))
  .option('--bleed <mm>', 'pdf: how far each piece runs past its cut', millimetres(0, MOST_BLEED))
  .addOption(new Option('--backs <edge>', 'pdf: add backs, for a printer that flips on this edge').choices(BACKS))
  .option('--offset <x,y>', 'pdf: move the backs right and down, in mm', offset)
  .option('--url <address>', 'tts: where the sheets will be hosted; the folder itself unless stated')
  .option('--force', 'overwrite files that exist')
  .option(...JSON_FLAG)
  .action(exiting(exportFile));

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
  else if (thrown instanceof UsageError || thrown instanceof EditError || (thrown as NodeJS.ErrnoException).syscall) {
    refuse((thrown as Error).message, process.argv.includes('--json'));
    process.exitCode = thrown instanceof UsageError ? 2 : 1;
  } else throw thrown;
});
