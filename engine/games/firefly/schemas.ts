// The schemas of Firefly's cards, sectors, contacts and stories.
import { Seats } from '../../content/seats';
import {
  ById,
  Defined,
  Flag,
  List,
  Maybe,
  Measure,
  Named,
  NewId,
  OneOf,
  Shape,
  Text,
  type TProperties,
  type TSchema,
  Whole,
} from '../../core/schema';
import { ACondition, ACost, AnEffect } from '../../effects/grammar';
import { pieceKeys } from '../../effects/pack-schema';
import { CARD_TYPES, COLOURS, FREIGHT, GOODS, JOB_KINDS, NAV_OUTCOMES, SKILLS, WORK_OUTCOMES, ZONES } from './content';

/** The most of anything that a card or a ship counts in ones. */
export const MOST = 99;

const few = (description: string, least: number = 0): TSchema => Maybe(Whole(description, least, MOST));
const money = (description: string): TSchema => Maybe(Whole(description));
const flag = (description: string): TSchema => Maybe(Flag(description));
/** A word that a designer may coin. Those of its kind that are in use are offered. */
const word = (kind: string, description: string): TSchema => ({ ...NewId(description), ...Named(kind, description) });
const words = (kind: string, description: string): TSchema =>
  Maybe(List(word(kind, 'A word.'), description, { maxItems: 20 }));
const each = (keys: readonly string[], entry: (key: string) => TSchema): TProperties =>
  Object.fromEntries(keys.map((key) => [key, entry(key)]));

export const loadOf = (description: string, kinds: readonly string[] = FREIGHT): TSchema =>
  Shape(
    each(kinds, (kind) => few(`Tokens of ${kind}.`)),
    description,
  );
const prices = (description: string): TSchema =>
  Maybe(
    Shape(
      each(GOODS, (good) => money(`Dollars for each token of ${good}.`)),
      description,
    ),
  );
const site = (description: string): TSchema =>
  Named('site', `${description} A sector, a tag that stands for any sector with it, or \`haven\`.`);
const hue = Maybe(Whole('Its tint: 0 is red, 120 green, 240 blue. From the id unless stated.', 0, 360));

const needs = Maybe(Defined('Needs'));
const test = Maybe(Defined('Test'));
const told = {
  text: Maybe(Text('What it says that its `effect` does. Made from the effect unless stated.')),
  waiver: pieceKeys.waiver as TSchema,
  effect: Maybe(AnEffect),
};
const onward = {
  options: Maybe({ ...ById(Defined('Option'), 'The ways to choose from, by id.'), maxProperties: 10, 'x-local': true }),
  test,
  outcome: Maybe(OneOf([...NAV_OUTCOMES, ...WORK_OUTCOMES], 'How it ends. `keep-flying` or `proceed` unless stated.')),
};
const branch = { ...told, ...onward };
const terms = { needs, misbehave: Maybe(Whole('The Misbehave cards to pass first.', 0, 20)), test };

export const definitions: Record<string, TSchema> = {
  Needs: Shape(
    {
      ...each(SKILLS, (skill) => few(`At least this many points of ${skill}.`)),
      keywords: words('keyword', 'Keywords that the crew, its gear or the ship must have.'),
      professions: words('profession', 'Professions that the crew must have.'),
      solid: Maybe(Named('contact', 'A contact with whom you must be solid.')),
    },
    'What a crew must have.',
  ),
  Branch: Shape(branch, 'An effect, then options, then a test, then an outcome. Each may be left out.'),
  Option: Shape(
    {
      name: pieceKeys.name as TSchema,
      needs,
      if: Maybe(ACondition),
      cost: Maybe(ACost),
      salvage: flag('It is a Salvage Op.'),
      ...branch,
    },
    'One way to meet a Nav or Misbehave card.',
  ),
  Test: Shape(
    {
      skill: OneOf(SKILLS, 'The skill that is added to the die.'),
      kosherized: flag('Gear adds nothing. For a test of fight.'),
      bribes: flag('Money buys points before the roll. For a test of negotiate.'),
      results: List(
        Shape(
          { from: few('The least total that gives it. Left out for the worst result.', 1), ...branch },
          'What a band of totals gives.',
        ),
        'The bands, worst first.',
        { minItems: 1, maxItems: 10 },
      ),
    },
    'A skill test.',
  ),
  Sector: Shape(
    {
      ...pieceKeys,
      zone: OneOf(ZONES, 'Which Nav deck it uses: `alliance-nav`, `border-nav` or `rim-nav`.'),
      at: List(Measure('Sector widths.', -100, 100), 'Where it is drawn: east, then south.', {
        minItems: 2,
        maxItems: 2,
      }),
      adjacent: Maybe(
        List(Named('sector', 'A sector.'), 'Its routes. A route that either end lists runs both ways.', {
          maxItems: 20,
        }),
      ),
      planet: flag('It has a planet, which goes by its name. One with a `supply` or a `contact` has, unless stated.'),
      supply: Maybe(Named('deck', 'The supply deck that ships buy from here.')),
      contact: Maybe(Named('contact', 'Who deals here.')),
      tags: words(
        'sector-tag',
        'Words that sites and effects look for. The rules know `capital`, `cutter-start`, `reaver-space` and `relay`.',
      ),
      hue,
    },
    'A sector of the map. Its abilities hold for ships there.',
  ),
  Contact: Shape(
    {
      ...pieceKeys,
      alliance: flag('Nobody with a warrant is solid with this contact.'),
      boss: flag('Its abilities also hold for a player who has one of its jobs.'),
      buys: prices('What it pays a solid player.'),
      sells: prices('What it charges a solid player.'),
      hue,
    },
    'A contact, whose jobs are the deck of the same id. Its abilities hold for solid players.',
  ),
  Story: Shape(
    {
      ...pieceKeys,
      goals: Maybe(
        List(
          Shape(
            { name: pieceKeys.name as TSchema, site: site('Where.'), ...terms, cost: Maybe(ACost), ...told },
            'A numbered goal. Its `cost` is paid and its `effect` runs once it is met.',
          ),
          'The goals, in order.',
          { maxItems: 20 },
        ),
      ),
      victory: Maybe(Defined('Condition', 'What wins, once any goals are met.')),
      destinations: flag("Numbered tokens mark the goals' sectors."),
    },
    'How a game is won. Its abilities hold for all, and can alter set-up.',
  ),
  Setup: Shape(pieceKeys, 'A Set Up card. Its abilities hold for all, and go with any story.'),
};

export const cardKeys: TProperties = {
  type: Maybe(OneOf(CARD_TYPES, 'What sort of card it is. A Nav or Misbehave card has none.')),
  price: money('What it costs to buy or hire, and so the cut of a crew card.'),
  skills: Maybe(
    Shape(
      each(SKILLS, (skill) => few(`Points of ${skill}.`)),
      'Its skill points.',
    ),
  ),
  keywords: words('keyword', 'What it gives towards needs and aces, such as `firearm`.'),
  professions: words('profession', 'Its professions, such as `pilot`. The rules know `medic`.'),
  moral: flag('Immoral jobs disgruntle it.'),
  wanted: flag('It makes its ship an outlaw.'),
  lawman: flag('It is free, takes no cut, and stays aboard during illegal jobs.'),
  'bounty-bonus': money("A lawman's bonus for each captive delivered."),
  range: few("A drive's sectors in one full burn.", 1),
  hold: few("The spaces in a ship's hold."),
  stash: few("The spaces in a ship's stash."),
  'crew-limit': few('The most crew that a ship has, with its leader.', 1),
  slots: few("A ship's upgrade slots."),
  drive: Maybe(Named('drive', "A ship's starting drive.")),
  kinds: Maybe(List(OneOf(JOB_KINDS, 'A kind of job.'), 'A job counts as each of these.', { minItems: 1 })),
  legal: flag('Whether a job is legal, if not as its kinds and load say; or which jobs a challenge attaches to.'),
  immoral: flag('Completing it disgruntles moral crew.'),
  site: Maybe(site("A job's target, or its pick-up.")),
  'drop-off': Maybe(site('Where a load or a captive is delivered.')),
  load: Maybe(loadOf('What a delivery carries.')),
  ...terms,
  pay: money("A job's pay, a challenge's reward, or a bounty's for each captive."),
  bonus: Maybe(
    Shape(
      { profession: word('profession', 'The profession.'), pay: Whole('The bonus.') },
      'Paid once if any crew has the profession.',
    ),
  ),
  opportunity: Maybe(
    Shape({ site: site('Where.'), ...terms, pay: money('What it pays.'), ...told }, "A job's bonus opportunity."),
  ),
  loot: few('The most goods that a piracy job takes.'),
  won: Maybe(Defined('Branch', 'What a won showdown brings.')),
  lost: Maybe(Defined('Branch', 'What a lost showdown brings, besides the botch.')),
  target: Maybe(Named('crew', 'The crew card that a bounty is on.')),
  class: Maybe(word('profession', 'For a cortex alert: the profession that the bounty is on.')),
  'last-seen': Maybe(Named('sector', "A hint of where a bounty's fugitive is.")),
  ...onward,
  steps: Maybe(
    List(Defined('Branch'), 'The steps of a Misbehave card, all to be passed in order.', { minItems: 2, maxItems: 5 }),
  ),
  split: flag('The crew forms two teams, one for each of two `steps`.'),
  ace: Maybe(word('ace', 'The card, profession or keyword that passes a Misbehave card outright.')),
  reshuffle: flag('Resolving this Nav card reshuffles its deck.'),
};

export const packKeys: TProperties = {
  story: Maybe(Named('story', 'The story that is played.')),
  setup: Maybe(Named('setup', 'The Set Up card, if any.')),
  elsewhere: Maybe(
    ById(
      Text('The pack that has it.'),
      'Sectors of other packs that this one names. Cards bound for one stay in the box while it is not on the map.',
    ),
  ),
};

export const scenarioKeys: TProperties = { players: Seats(COLOURS, 1) };
