import { loadCampaign, recordGame, takeBackGame } from '../../engine/content/campaign';
import type { CampaignSheet } from '../../engine/content/definition';
import { EditError, type Splice } from '../../engine/content/editing/edits';
import { distinct, type Mapping } from '../../engine/core/data';
import { counted } from '../../engine/core/words';
import { fileNamed, readFromDisk, UsageError } from '../../node/disk';
import { editOnDisk } from '../../node/writing';
import { print, printJson, refuse, refuseFile } from '../output';

interface Flags {
  json?: boolean;
}

function describeGame({ outcome, general, sticker }: CampaignSheet['games'][number]): string {
  return [outcome, general && `General ${general}`, sticker && `sticker ${sticker}`].filter(Boolean).join(', ');
}

export function showCampaign(file: string, { json }: Flags): number {
  const { campaign, problems } = loadCampaign(readFromDisk, fileNamed(file, ['campaign']));
  if (!campaign) return refuseFile(problems, json);
  const { people, games, stickers, counters } = campaign.sheet;
  if (json) {
    printJson(campaign.sheet);
    return 0;
  }
  for (const [index, game] of games.entries()) print(`Game ${index + 1}: ${describeGame(game)}`);
  print(`Game ${games.length + 1} is next.\n`);
  for (const { name, colors, timesGeneral } of people) {
    print(`${name} (${colors.join(', ')}): General ${counted(timesGeneral, 'time')}`);
  }
  for (const [id, value] of Object.entries(counters)) print(`${id}: ${value}`);
  for (const tier of distinct(stickers.map((sticker) => sticker.tier)).sort()) {
    print(`\nTier ${tier}`);
    for (const { id, text, owner } of stickers.filter((sticker) => sticker.tier === tier)) {
      print(`  ${id.padEnd(16)} ${owner ? `[${owner}] ` : ''}${text}`);
    }
  }
  return 0;
}

function change(file: string, flags: Flags, edit: (path: string) => Splice, done: string): number {
  const path = fileNamed(file, ['campaign']);
  try {
    editOnDisk(path, readFromDisk(path), edit(path));
  } catch (thrown) {
    if (!(thrown instanceof EditError)) throw thrown;
    return refuse(`${file} is unchanged. ${thrown.message}`, flags.json);
  }
  if (flags.json) return showCampaign(file, flags);
  print(done);
  return 0;
}

function pairs(
  flag: string,
  written: string[] | undefined,
  read: (text: string) => string | number,
): Mapping | undefined {
  const entries = written?.map((pair) => {
    const [key, value] = pair.split('=');
    if (!key || !value) throw new UsageError(`${flag} takes NAME=VALUE, not ${pair}.`);
    return [key, read(value)];
  });
  return entries && Object.fromEntries(entries);
}

export function recordInCampaign(
  file: string,
  flags: Flags & { outcome: string; general?: string; sticker?: string; counter?: string[]; tile?: string[] },
): number {
  const { outcome, general, sticker } = flags;
  const counters = pairs('--counter', flags.counter, (text) => (/^-?\d+$/.test(text) ? Number(text) : text));
  const fields = Object.entries({ outcome, general, sticker, counters, tiles: pairs('--tile', flags.tile, String) });
  const record = Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as Mapping;
  return change(file, flags, (path) => recordGame(readFromDisk, path, record), `Recorded: ${describeGame(flags)}.`);
}

export function undoInCampaign(file: string, flags: Flags): number {
  const last = loadCampaign(readFromDisk, fileNamed(file, ['campaign'])).campaign?.sheet.games.at(-1);
  return change(
    file,
    flags,
    (path) => takeBackGame(readFromDisk, path),
    `Took back the last game${last ? `: ${describeGame(last)}` : ''}.`,
  );
}
