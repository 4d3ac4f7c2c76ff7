// The worth of kits and of abilities, which a bot works out once in a game.

import { clamp, own, sum } from '../../../core/data';
import { type Effect, isChosen } from '../../../effects/language';
import type { Settings } from '../settings';
import { cardOf, type FireflyCard, type FireflyScenario, NONE, rule, type Ship } from '../state';
import { Kit } from './kit';
import { type Study, studyOf } from './study';
import { canRead, costWorth, effectWorth, type Tariff, usualTariff } from './tariff';
import { MOMENT_TIMES, SETTING_TIMES, SETTING_WORTH, WEIGHTS } from './weights';

/** The turns in which a card earns its price. */
const PAYS_OFF_IN = 8;
/** How often a condition holds, and how often in a turn an unlisted moment comes. */
const SOMETIMES = 0.6;
const RARELY = 0.08;

/** What a bot keeps between moves to save working it out again. None of it changes a choice. */
export class Memory {
  readonly study: Study;
  readonly tariff: Tariff;
  private readonly abilities = new Map<FireflyCard, number>();
  private readonly kits = new Map<string, Kit>();

  /** `tried` gives the worth of an effect that cannot be read, or 0 if a trial shows none. */
  constructor(
    scenario: FireflyScenario,
    private readonly tried: (effect: Effect) => number,
  ) {
    this.study = studyOf(scenario);
    this.tariff = usualTariff(this.study);
  }

  kitOf({ crew, gear, upgrades, drive, solid: all }: Ship): Kit {
    const solid = all.filter((contact) => this.study.asked.has(contact));
    const ids = [...crew.map(({ card }) => card), ...gear, ...upgrades, ...(drive === NONE ? [] : [drive])];
    const key = `${ids}/${solid}`;
    let kit = this.kits.get(key);
    if (!kit) {
      kit = new Kit(
        this.study,
        this.tariff,
        ids.map((id) => cardOf(this.study.opening, id)),
        solid,
        (card) => Math.max(card.price ?? 0, PAYS_OFF_IN * this.abilitiesOf(card)),
        (effect) => this.effectOf(effect),
      );
      this.kits.set(key, kit);
    }
    return kit;
  }

  /** What a card's abilities are worth for each turn that they hold. */
  abilitiesOf(card: FireflyCard): number {
    // What it cannot judge is taken to be fairly priced for a whole game.
    const vague = Math.max(WEIGHTS.ability * this.study.turn, (card.price ?? 0) / PAYS_OFF_IN) / card.abilities.length;
    const worth = this.abilities.get(card) ?? sum(card.abilities.map((number) => this.read(number) ?? vague));
    this.abilities.set(card, worth);
    return worth;
  }

  /** Whether each of its abilities plainly does harm. One that cannot be judged may be what the others pay for. */
  isBurden({ abilities }: FireflyCard): boolean {
    return abilities.length > 0 && abilities.every((number) => (this.read(number) ?? 0) < 0);
  }

  effectOf(effect: Effect | undefined): number {
    return (effect && !canRead(effect, this.tariff) && this.tried(effect)) || effectWorth(effect, this.tariff);
  }

  private read(number: number): number | undefined {
    const ability = this.study.opening.scenario.program.ability(number);
    const { modify, effect, cost, when = '', before, if: condition } = ability;
    const share = condition ? SOMETIMES : 1;
    if (modify) {
      const name = modify.rule as keyof Settings;
      const each = SETTING_TIMES[name] ?? (SETTING_WORTH[name] ?? 0) * this.study.turn;
      const by = typeof modify.to === 'number' ? modify.to - Number(rule(this.study.opening, name)) : modify.by;
      return each === 0 ? undefined : each * (typeof by === 'number' ? by : 1) * share;
    }
    // Without a bound, keeping a card that wins the game would seem better than winning.
    const most = WEIGHTS.goal * this.study.turn;
    const once = clamp(
      (before === undefined ? this.effectOf(effect) : effectWorth(effect, this.tariff)) + costWorth(cost, this.tariff),
      -most,
      most,
    );
    // A choice that reads as a loss must have a use that does not show.
    if (once === 0 || (once < 0 && isChosen(ability))) return undefined;
    return once * (own(MOMENT_TIMES, when) ?? RARELY) * share;
  }
}
