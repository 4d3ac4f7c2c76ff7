// The English that every game's cards share, written as in a game's `Wording`.

const PLAYER = 'player|ship|teammate|ally|opponent|pilot';
const WHOSE = 'the|your|their|this|a|each|every? the? own|current|very?';
const EDGE = 'start|beginning|top';
const END = 'end|close';

export const COMMON_VERBS: Record<string, string> = {
  gain: 'get, grab, receive, earn, add, take, obtain, collect, acquire, regain, recover, grant, award, pick up, claim, retrieve, score',
  lose: 'forfeit, subtract, deduct, give up',
  pay: 'spend, expend, cost, sacrifice, give up, burn, payment, hand over, trade in, swap, trade, exchange, require, use, use up, lose, discard, hand in, turn in',
  give: 'pass, hand over, transfer, send, grant, offer',
  put: 'place, add, drop, deploy, lay, set down, leave, station, spawn, launch',
  move: 'shift, slide, relocate, push, pull, nudge, transfer, bring, drag, steer, send, reposition',
  remove: 'take off|away, eliminate, clear',
  raise: 'increase, rise, go up, boost, extend, improve, grow, expand, upgrade',
  lower: 'reduce, decrease, drop, go down, cut, shrink, lessen, diminish',
  cancel: 'prevent, ignore, negate, block, avoid, skip, nullify, stop, immune, deflect, absorb, evade, dodge',
  reorder: 'rearrange, re order|arrange, arrange, any order, an|the|whatever|whichever order, sort, restack',
  shuffle: 'reshuffle',
  choose: 'pick, elect, decide, option, select, choice, nominate, name, designate',
  draw: '',
  discard: 'throw away, toss, ditch, jettison',
  roll: 'throw, toss',
  set: 'become, reset, restore, refill, change, count, cap, top up, replenish',
};

export const COMMON_WORDS: Record<string, string> = {
  // What joins clauses.
  if: 'provided, provided that, in the event that, as|so long as, while, should, only if|while|when, in case, on condition that, even if|while|though',
  unless: 'except if|when|while|where',
  when: 'whenever, even when, after, upon, each|every|any time, as soon as, the moment, following each|a|your, once you|your|the|there, once a|any|another player|ship, before, just|right before|after, in response to',
  until: 'till, til, up until',
  otherwise:
    'else, or else, if not STOP, if it|this is|does not STOP, failing that, anywhere else, elsewhere, in which case, if you do|are|can not STOP, if they do|are not STOP, in any other case, any other result|roll|number, anything else, on any other tile',
  instead: 'in its|their place',
  'if-so': 'if so, if you|they do STOP, if you|they do so',
  and: 'plus, afterwards, after that, and then, as well as, along with, &',
  'one-of':
    'either, choose|pick|select|do one STOP, choose|pick|select|do one of the? following|these, one of the following, choose between',
  may: 'optionally, optional, if you|they wish|like|want|choose|prefer to?, if desired, at your|their option|discretion, have the option to|of',
  can: 'could, allowed, able, free to, permitted, get to',
  or: 'nor',
  not: 'no, never, none, without, free of, neither, zero, out of, immune, nothing, anywhere|anything but|except, other than, except, away from, nobody, no one, no player|ship',

  // Who.
  'each-player': `each|every ${PLAYER}, all the? ${PLAYER}, all of you, you all, each of you, each of the ${PLAYER}, everyone, everybody, the? whole|entire fleet|team|table|crew, you and each|every|all the? other ${PLAYER}, you and everyone|everybody else`,
  'each-other': `each|every other ${PLAYER}, all|each of? the? other ${PLAYER}, all the? others, everyone|everybody else, each|every|all of? your? opponent|ally|teammate|rival, everyone|everybody but|except you|yourself, each|every|all ${PLAYER} but|except yours, each|every|all ${PLAYER} but|except your own, everyone|everybody other than you|yourself, each|every|all ${PLAYER} but|except|besides you|yourself, each|every|all ${PLAYER} other than you|yourself, the other players|ships, your opponents|allies|teammates, the? others, the other pilots, each|every|all ${PLAYER} other than yours, each|every|all ${PLAYER} other than your own, each|all of the other ${PLAYER}`,
  'one-player': `any|one|a|target single|one|chosen? ${PLAYER.replace('|pilot', '')}, chosen player|ship, anyone, anybody, someone, somebody, whoever`,
  'other-player': `another ${PLAYER.replace('|pilot', '')}, an opponent|ally, any|one|a other|different player|ship, a|any player|ship other than you|yours, someone|somebody|anyone|anybody else, someone|somebody|anyone other than you|yourself, other player|ship`,
  they: 'that player|ship|pilot, who',
  you: 'yourself, your ship, active|current player',
  including: 'including you|yourself|yours, you|yourself|yours included',
  'in-turn': 'start|begin with|from you|yourself, start|begin with|from the active|current player, in turn order',
  // Nothing claims this, so it is left unread, and is not taken for a rule about who starts.
  'in-other-order': 'start|begin with|from the next|last|first? player',

  // When, and for how long.
  setup: `start, begin, start|begin the|each|every|a game, set up, starting, initial, outset, ${EDGE} of the|each|every|a? game|play, game start|begin, before the game|play start|begin, before the first turn, before play`,
  'turn-start': `${EDGE} of ${WHOSE} next? turn, ${EDGE} of each|every one? of your turn, turn start|begin, your|their next turn start|begin?, start|begin your|a|each turn, start|begin each|every of your turn`,
  'next-turn': 'your|their next turn',
  'turn-end': `${END} of ${WHOSE} turn, ${END} of each|every one? of your turn, turn end, turn is over, end|finish your|their|a|each|the turn`,
  'round-start': `${EDGE} of ${WHOSE} next? round, round start|begin`,
  'round-end': `${END} of ${WHOSE} round, round end, round is over`,
  'game-end': `${END} of the game, game end`,
  ...Object.fromEntries(
    ['turn', 'round'].flatMap((span) => [
      [
        `this-${span}`,
        `this ${span}, the current ${span}, rest|remainder|duration of ${WHOSE} ${span}, for one|the|a ${span}, until|till|through the? ${END} of ${WHOSE} ${span}, until|till ${WHOSE} ${span} end, until|till ${WHOSE} ${span} is over`,
      ],
      [
        `each-${span}`,
        `each|every|per|a ${span}, each|every one? of your ${span}, any given ${span}, in a|any ${span}`,
      ],
    ]),
  ),
  'for-good':
    'permanently, ongoing, until the game end, until the end of the game, for good, forever, from now on, rest|remainder of the game, always, all game, at all times',
  campaign: 'later|future|subsequent|following|remaining games, until the campaign end, rest of the campaign',
  immediately: 'at once, go ahead and, do both',
  'do-so': 'do so, do that, do the same, do likewise',
  look: 'examine, peek, inspect, view, see',
  'any-time': 'at any time|point|moment',
  'in-play':
    'in play, in front of you, face up, keep|leave this card?, keep it, on the table, lasts, stays|remains in play|effect, put this card? in|into play',
  'no-action':
    'free action, with|for no action, at no action cost, without spending|using|paying|taking|costing an|any action, for free, at no cost',

  // How many.
  exactly: 'precisely',
  'at-least': 'at least, no|not fewer|less than, never fewer|less than, minimum of?, min',
  'at-most':
    'at most, up to, no|not|never more|further|farther|longer|higher than, within, limit|cap of, maximum|max of?, capped at, as far as, as many as',
  'more-than': 'more|greater|higher|further|farther|longer than, above, over, exceed, beat a?, beyond, past',
  'less-than': 'fewer|less|lower|shorter than, below, under',
  'or-more': 'or more|higher|greater|better|above|further|farther|longer|over, and up|above',
  'or-less': 'or fewer|less|lower|under|below|closer|shorter',
  more: 'extra, additional, further, another, higher, larger, bigger, greater, added, longer, spare',
  less: 'fewer, smaller, shorter',
  far: 'further, farther',
  maximum: 'max, cap, ceiling',
  each: 'every, all, per',
  equal: 'many, much, same, number, result, amount, as many|much, worth',
  half: 'halve, halved, divided by 2|two',
  die: 'dice, d',
  side: 'sided',
  adjacent: 'next to, neighbouring, neighboring, beside, bordering, adjoining, border, neighbour, neighbor',
  discards: 'discard pile, discarded',
  colour: 'color',
  hold: 'carry, store',
  keep: 'retain',
  need: 'require',
  top: 'topmost',
  this: 'upon|when|after|on playing this card?, when|after|once|as you play this card?, when|after|once this card? is played, when|once played STOP, discard this card?, play this card?, use this card|ability|sticker',
};

/** Words that claim nothing by themselves. */
export const FILLERS =
  `the a an this it its them their theirs your yours you own of to on in into onto at by for from with as is are be
  been being was were has have had do does will would must shall that there here which where these those
  ship card play immediately instantly automatically now right away currently directly simply just only still
  total point worth left remaining exactly up about going and then but if-so also token marker ability during
  so too additionally whereupon thereafter though straight apiece owner centre center playable occupy whichever whom alone applies occurs interrupt reaction like ever even however anyway well player anytime she her he his please get new one`.split(
    /\s+/,
  );

export const PAST_FORMS: Record<string, string> = Object.fromEntries(
  `added:add adding:add taken:take took:take drawn:draw drew:draw given:give gave:give paid:pay won:win dealt:deal kept:keep spent:spend
  built:build grown:grow grew:grow lost:lose made:make held:hold chosen:choose chose:choose shown:show struck:strike
  sent:send thrown:throw begun:begin began:begin gone:go goes:go went:go does:do done:do did:do got:get found:find
  fell:fall fallen:fall flown:fly flew:fly flies:fly laid:lay retaken:retake redone:redo undone:undo came:come
  fought:fight beaten:beat burnt:burn risen:rise has:have had:have drier:dry succeeds:succeed`
    .split(/\s+/)
    .map((pair) => pair.split(':')),
);

export const NUMBER_WORDS = new Map<string, number>([
  ...'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
    .split(' ')
    .map((word, value): [string, number] => [word, value]),
  ...'twenty thirty forty fifty sixty seventy eighty ninety'
    .split(' ')
    .map((word, tens): [string, number] => [word, 20 + 10 * tens]),
  ['single', 1],
  ['pair', 2],
  ['couple', 2],
  ['dozen', 12],
]);
