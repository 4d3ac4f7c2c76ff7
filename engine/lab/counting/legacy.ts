// One simulated campaign. Each game's history is laid on content that has already passed the gate.
import { unlocksIn } from '../../content/assemble';
import type { CampaignRules, CampaignSheet } from '../../content/definition';
import type { Document } from '../../content/documents';
import { resolvePath } from '../../content/files';
import { merged } from '../../content/merging';
import { type Json, leaders, type Mapping, sure } from '../../core/data';
import { anyOf, stream } from '../../core/random';
import { PlayError } from '../../core/source';
import { openTable } from '../../core/table';
import { holds } from '../../effects/evaluate';
import type { Condition } from '../../effects/language';
import type { EffectScenario, EffectTable } from '../../effects/vocabulary';
import { everyUnlock, latePatchAt, stillLocked, tableWith } from '../unlocks';
import type { Ready, Version } from '../version';

export class Legacy {
  private readonly rules: CampaignRules;
  private readonly own: Document;
  private readonly bare: EffectScenario;
  private readonly unlocked: Document[];
  private readonly file: Mapping & { games: Mapping[] };

  constructor(private readonly version: Version) {
    const { own, bare, unlocked } = sure(version.campaign, 'the campaign');
    this.rules = sure(version.definition.campaign, 'the legacy rules');
    this.own = own;
    this.bare = bare;
    this.unlocked = [...unlocked];
    this.file = { ...own.root, games: [...((own.root.games ?? []) as Mapping[])] };
  }

  private history(played: number = this.file.games.length): Mapping {
    return this.rules.patch(this.file, this.bare, played);
  }

  private laid({ scenario, content }: Ready, history: Mapping): EffectScenario {
    return this.rules.carry(scenario, merged(content as unknown as Json, history));
  }

  /** The same people at a table with no history. */
  firstTable(): EffectScenario {
    return this.laid(this.version.ready, this.history(0));
  }

  /** The next game's table, with any pack that has just come unlocked. */
  nextTable(seed: number): EffectScenario {
    const ready = tableWith(this.version, this.unlocked);
    const scenario = this.laid(ready, this.history());
    const locked = stillLocked(unlocksIn([...ready.owners, this.own]), this.unlocked);
    if (locked.length === 0) return scenario;
    let fresh: Document[] = [];
    try {
      const table = openTable(scenario, undefined, seed) as EffectTable;
      fresh = locked.filter(({ root }) => holds(table, { you: table.state.turn }, root.if as Condition));
    } catch (thrown) {
      // The game itself will meet the same fault, and report it.
      if (!(thrown instanceof PlayError)) throw thrown;
    }
    this.unlocked.push(...fresh);
    return fresh.length > 0 ? this.nextTable(seed) : scenario;
  }

  /** The patch on the scenario that gives the table that `nextTable` last gave. */
  patch(): Mapping {
    const packs = [this.version.head, ...this.unlocked].flatMap(({ file, root }) =>
      ((root.packs ?? []) as string[]).map((name) => resolvePath(file, name, 'pack')),
    );
    const late = latePatchAt(this.version, tableWith(this.version, this.unlocked));
    return { ...late, ...this.history(), ...(this.unlocked.length > 0 && { packs }) };
  }

  /** The unlocks at that table, by number: a path would differ between the machines that share a run. */
  era(): string {
    const all = everyUnlock(this.version);
    const locked = stillLocked(all, this.unlocked);
    return all.flatMap((each, number) => (locked.includes(each) ? [] : number)).join('-');
  }

  /** Who took the title in a finished game, by name. */
  champion(table: EffectTable): string | undefined {
    return this.rules.result(table).general as string | undefined;
  }

  /** A game that erred leaves nothing behind. A reward is picked at random, so that each is tried. */
  record(table: EffectTable | undefined, seed: number): void {
    const result = table ? this.rules.result(table) : { outcome: 'abandoned' };
    const rewards = table ? this.rules.rewards(this.file, table.scenario, result) : [];
    this.file.games.push({ ...result, ...anyOf(rewards, stream(seed, 'reward')) });
  }

  people(): CampaignSheet['people'] {
    return this.rules.sheet(this.file, this.firstTable()).people;
  }

  /** Whoever is alone in having the most titles. */
  leader(): string | undefined {
    const [first, second] = leaders(this.people(), ({ timesGeneral }) => timesGeneral);
    return first && !second && first.timesGeneral > 0 ? first.name : undefined;
  }
}
