// A campaign's content as its packs come unlocked. The gate takes tens of milliseconds, so each set passes it once.
import { unlockKey, unlocksReached } from '../content/assemble';
import type { Document } from '../content/documents';
import { type Json, type Mapping, range, sure, valueAt } from '../core/data';
import { oncePer } from '../core/once';
import { type Ready, readied, type Version } from './version';

export function hasPiece({ content }: Ready, kind: string, id: string): boolean {
  return valueAt(content as unknown as Json, [kind, id]) !== undefined;
}

/** A sweep's patch on a locked piece, once the table has that piece. Any sooner, it would add the piece. */
export function latePatchAt({ campaign }: Version, ready: Ready): Mapping | undefined {
  const { kind = '', id = '', patch } = campaign?.late ?? {};
  return hasPiece(ready, kind, id) ? patch : undefined;
}

export function stillLocked(all: Document[], unlocked: Document[]): Document[] {
  const open = unlocked.map(unlockKey);
  return all.filter((each) => !open.includes(unlockKey(each)));
}

export function tableWith(version: Version, unlocked: Document[]): Ready {
  const { tables } = sure(version.campaign, 'the campaign');
  const key = unlocked.map(unlockKey).join();
  const known = tables.get(key);
  if (known) return known;
  const plain = unlocked.length > 0 ? readied(version, version.patch, unlocked) : version.ready;
  const late = latePatchAt(version, plain);
  const ready = late ? readied(version, late, unlocked) : plain;
  tables.set(key, ready);
  return ready;
}

export const everyUnlock = oncePer((version: Version): Document[] => {
  const { own } = sure(version.campaign, 'the campaign');
  return unlocksReached((unlocked) => [...tableWith(version, unlocked).owners, own]);
});

/** The content with the packs that any campaign could unlock. */
export function allUnlocked(version: Version): Ready {
  return version.campaign ? tableWith(version, everyUnlock(version)) : version.ready;
}

/** The packs that only an unlock brings, in the order in which they are laid. */
export function lockedPacks(version: Version): Document[] {
  const open = version.ready.owners.map(({ file }) => file);
  return allUnlocked(version).owners.filter(({ file }) => !open.includes(file));
}

/** The tables that the simulated games can have, from the first, if the unlocks come true in the order written. */
export function tablesOf(version: Version): Ready[] {
  const { campaign, ready } = version;
  if (!campaign) return [ready];
  const left = stillLocked(everyUnlock(version), campaign.unlocked);
  return range(left.length + 1).map((more) => tableWith(version, [...campaign.unlocked, ...left.slice(0, more)]));
}
