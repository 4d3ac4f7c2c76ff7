// What is printed on a card or a story. Its numbers and outcomes are worded from the data, so they cannot disagree with it.

import { capitalised, counted, joined, titled } from '../../../core/words';
import { cardName, describeCost, spaced } from '../../../effects/english';
import { describeCondition } from '../../../effects/english-conditions';
import { describePiece } from '../../../effects/english-pieces';
import type { Phrasing } from '../../../effects/vocabulary';
import { type Branch, HAVEN, isLegal, type Option, type Result, SKILLS, type Terms, type Test } from '../content';
import { describeLoad } from '../ship/hold';
import { describeNeeds } from '../ship/skills';
import { dollars, type FireflyCard, type FireflyScenario, type Story } from '../state';
import { OUTCOME_NAMES, states } from './restated';

type Maybe = string | false | undefined | 0;

function sentences(...parts: Maybe[]): string {
  return parts.flatMap((part) => (part ? capitalised(part.trim()).replace(/(?<![.!?):])$/, '.') : [])).join(' ');
}

export function siteName(site: string, { sectors }: FireflyScenario): string {
  return site === HAVEN ? 'your haven' : (sectors.get(site)?.name ?? titled(site));
}

export function testName({ skill, kosherized, bribes }: Test): string {
  return `${kosherized ? 'Kosherized ' : ''}${skill}${bribes ? ' with bribes' : ''}`;
}

/** "1-5", "6" or "7+". */
export function describeBand({ results }: Test, result: Result): string {
  const [from, next] = [result.from ?? 1, results[results.indexOf(result) + 1]?.from];
  if (next === undefined) return `${from}+`;
  return next - 1 > from ? `${from}-${next - 1}` : String(from);
}

function describeTest(test: Test, phrasing: Phrasing): string {
  const bands = test.results.map(
    (result) => `${describeBand(test, result)}: ${describeBranch(result, phrasing) || 'Nothing.'}`,
  );
  return `${capitalised(testName(test))} test. ${bands.join(' ')}`;
}

function said({ text, effect }: Pick<Branch, 'text' | 'effect'>, phrasing: Phrasing): string {
  return text ?? describePiece({ effect }, phrasing);
}

function onward(branch: Branch, phrasing: Phrasing): string[] {
  const { options = {}, test, outcome } = branch;
  return [
    ...Object.entries(options).map(([id, option]) => describeOption(id, option, phrasing)),
    sentences(test && describeTest(test, phrasing), outcome && !states(branch, 'outcome') && OUTCOME_NAMES[outcome]),
  ];
}

export function describeBranch(branch: Branch, phrasing: Phrasing): string {
  return sentences(said(branch, phrasing), ...onward(branch, phrasing));
}

export function optionName(id: string, { name }: Option): string {
  return name ?? capitalised(spaced(id));
}

export function describeOption(id: string, option: Option, phrasing: Phrasing): string {
  const { needs, cost = {}, salvage } = option;
  const unsaid = Object.entries(cost).filter(([kind]) => !states(option, `cost.${kind}`));
  const asks = [
    salvage && 'Salvage Op',
    needs && `needs ${describeNeeds(needs)}`,
    option.if && `if ${describeCondition(option.if, phrasing)}`,
    unsaid.length > 0 && `pay ${describeCost(Object.fromEntries(unsaid), phrasing)}`,
  ].filter(Boolean);
  return `${optionName(id, option)}${asks.length > 0 ? ` (${asks.join('; ')})` : ''}: ${describeBranch(option, phrasing) || 'Nothing happens.'}`;
}

export function describeTerms({ needs, misbehave, test }: Terms, phrasing: Phrasing): string {
  return sentences(
    needs && `needs ${describeNeeds(needs)}`,
    misbehave && `Misbehave ${misbehave}`,
    test && describeTest(test, phrasing),
  );
}

function traits(card: FireflyCard): string[] {
  const { skills = {}, professions = [], keywords = [] } = card;
  const flags = (['moral', 'wanted', 'lawman'] as const).filter((flag) => card[flag]);
  const { range, hold, stash, slots, 'crew-limit': crew, 'bounty-bonus': bonus } = card;
  return [
    SKILLS.flatMap((skill) => (skills[skill] ? `${titled(skill)} ${skills[skill]}` : [])).join(', '),
    [...professions, ...keywords, ...flags].map((word) => capitalised(spaced(word))).join(', '),
    sentences(range && `Range ${range}`, bonus && `Bounty bonus ${dollars(bonus)}`),
    sentences(hold !== undefined && `Hold ${hold}, stash ${stash ?? 0}, crew ${crew}, upgrade slots ${slots ?? 0}`),
  ];
}

function errand(card: FireflyCard, scenario: FireflyScenario): string[] {
  const { site, 'drop-off': dropOff, load, pay, bonus, opportunity, loot, target, won, lost } = card;
  const at = (place: string): string => siteName(place, scenario);
  const route =
    site && dropOff
      ? `${load ? `${describeLoad(load)}, ` : ''}from ${at(site)} to ${at(dropOff)}`
      : site && `at ${at(site)}`;
  return [
    sentences(
      card.kinds && joined(card.kinds.map((kind) => (kind === 'salvage' ? 'Salvage Op' : titled(kind)))),
      card.type === 'challenge' &&
        `for ${card.legal === undefined ? 'any' : card.legal ? 'a legal' : 'an illegal'} job`,
      card.immoral && 'Immoral',
      route,
      target && `Wanted: ${cardName(scenario, target)}`,
      card.class && `Cortex alert: any ${spaced(card.class)}`,
      card['last-seen'] && `last seen at ${at(card['last-seen'])}`,
      !site && dropOff && `deliver to ${at(dropOff)}`,
      loot && `loot up to ${counted(loot, 'good')}`,
    ),
    describeTerms({ needs: card.needs, misbehave: card.misbehave, test: card.test }, scenario),
    sentences(won && `Won: ${describeBranch(won, scenario)}`, lost && `Lost: ${describeBranch(lost, scenario)}`),
    sentences(
      pay && `Pays ${dollars(pay)}${card.class ? ' a head' : ''}`,
      bonus && `${spaced(bonus.profession)} bonus ${dollars(bonus.pay)}`,
    ),
    opportunity
      ? sentences(
          `Opportunity at ${at(opportunity.site)}:`,
          describeTerms(opportunity, scenario),
          opportunity.pay && `Pays ${dollars(opportunity.pay)}`,
          said(opportunity, scenario),
        )
      : '',
  ];
}

function encounterLines(card: FireflyCard, phrasing: Phrasing): string[] {
  const { steps = [], split, ace, reshuffle } = card;
  return [
    said(card, phrasing),
    ...onward(card, phrasing),
    sentences(split && 'Split the crew into two teams'),
    ...steps.map((step, index) => `Step ${index + 1}. ${describeBranch(step, phrasing)}`),
    sentences(ace && `Ace: ${spaced(ace)}`, reshuffle && 'Reshuffle'),
  ];
}

export function storyLines({ goals = [], victory, text }: Story, scenario: FireflyScenario): string[] {
  const lines = goals.map((goal, index) =>
    sentences(
      `${index + 1}. ${goal.name ? `${goal.name}, at` : 'At'} ${siteName(goal.site, scenario)}`,
      describeTerms(goal, scenario),
      goal.cost && `pay ${describeCost(goal.cost, scenario)}`,
      said(goal, scenario),
    ),
  );
  const win = victory
    ? `${goals.length > 0 ? 'then ' : ''}win once ${describeCondition(victory, scenario)}`
    : goals.length > 0 && 'the first to finish wins';
  return [text ?? '', ...lines, sentences(win)].filter(Boolean);
}

/** A card's text, among the lines that its data gives. */
export function printed(card: FireflyCard, scenario: FireflyScenario): string {
  const lines = card.type ? [...traits(card), ...errand(card, scenario), card.text] : encounterLines(card, scenario);
  return lines.filter(Boolean).join('\n');
}

export function captionOf(card: FireflyCard, { program }: FireflyScenario): string | undefined {
  if (card.type === 'job') return `${program.decks.get(card.deck)?.name}, ${isLegal(card) ? 'legal' : 'illegal'}`;
  if (card.type === undefined) return undefined;
  return card.price === undefined && !card.lawman
    ? titled(card.type)
    : `${titled(card.type)}, ${dollars(card.price ?? 0)}`;
}
