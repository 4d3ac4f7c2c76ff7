# Space Mercenaries. Orrery is unofficial.
#
# The names of the items (but for Mine and Energy Node) and the numbers under `rules` are the published
# ones unless marked. The board, and each item's price, energy, rank, type and pattern, are stand-ins: this
# project's own, but for the Simple Move's price and energy. If you own the game, patch the real values in
# with a pack of your own. All wording is ours. docs/space-mercenaries/reference.md explains every setting.
format: 1
game: space-mercenaries
name: Space Mercenaries

rules:
  # Set-up
  budget: 20
  item-limit: 8
  shields: 4
  grey-zone-players: 3
  asteroids: 1
  asteroids-per-player: 2
  asteroid-die-sides: 6
  # Energy
  round-turns: 2
  energy-dice: 2
  energy-die-sides: 6
  rerolls: 0
  extra-energy: 0
  kept-energy: 0
  overspend-shields: 1
  # Turns
  slots: 5
  leader-turns: 2
  asteroid-damage: 1
  collision-damage: 1
  # Tokens
  node-limit: 3
  satellite-limit: 2
  # Rulings, which are ours
  mirrored-asteroids: true
  low-rank-first: true
  type-order: [guard, move, attack, utility]
  ask-every-tie: false
  edge-damage: 0
  guards-stop-collisions: true
  guards-outlast-turn: false
  shots-break-asteroids: false
  shots-spare-own-tokens: false
  touches-own-tokens: true
  marks-replace: false
  meteor-limit: 1
  sudden-death-turn: 21
  sudden-death-shields: 1
  turn-limit: 200

modes:
  slow: { rules: { budget: 15 } }
  quick: { rules: { budget: 25 } }

# `c2` is the third square from the west in the second row from the south.
board:
  columns: 6
  rows: 6
  zones:
    a6: grey
    b6: grey
    c6: grey
    d6: grey
    e6: grey
    f6: grey
    f5: grey
    f4: grey
    f3: grey
    f2: grey
    f1: grey
  portals:
    white: { a1: 1, e5: 2 }
    grey: { a1: 1, f6: 2, a6: 3, f1: 4 }

# A square of a ray is [right, ahead]. A step's `range` cuts each ray short, or repeats its last step.
patterns:
  straight-line:
    aims: [north, east, south, west]
    rays: [[[0, 1]]]
  diagonal-line:
    aims: [north-east, south-east, south-west, north-west]
    rays: [[[0, 1]]]
  row:
    aims: [east, west]
    rays: [[[0, 1]]]
  neighboring-square:
    aims: [north, north-east, east, south-east, south, south-west, west, north-west]
    rays: [[[0, 1]]]
  cross:
    rays: [[[0, 1]], [[1, 0]], [[0, -1]], [[-1, 0]]]
  burst:
    rays: [[[0, 1]], [[1, 1]], [[1, 0]], [[1, -1]], [[0, -1]], [[-1, -1]], [[-1, 0]], [[-1, 1]]]

decks:
  # A card's `count` is how many one player may buy.
  shop: { hand: items, empty: nothing }
  # Every ship has these.
  basic: { hand: items, empty: nothing }

cards:
  simple-move:
    deck: basic
    type: move
    energy: 1
    rank: 2
    text: Fly 1 square in a straight line, or steer your Controlled Meteor 1 square in a straight line.
    effect:
      - choose:
          - [{ fly: { pattern: straight-line, range: 1 } }]
          - [{ steer: { token: controlled-meteor, pattern: straight-line, range: 1 } }]
  diagonal-propulsors:
    deck: shop
    price: 2
    type: move
    energy: 1
    rank: 2
    text: Fly 1 square in a diagonal line.
    effect:
      - fly: { pattern: diagonal-line, range: 1 }
  turbo-engines:
    deck: shop
    price: 3
    type: move
    energy: 1
    rank: 2
    text: Fly 2 squares in a straight line.
    effect:
      - fly: { pattern: straight-line, range: 2 }
  engineer-portal:
    deck: shop
    rule: SM-ITEM-9
    price: 4
    type: move
    energy: 2
    rank: 1
    text: Jump to an empty square within 2 squares.
    effect:
      - jump: { range: 2 }
  short-cannon-1:
    deck: shop
    price: 2
    type: attack
    energy: 1
    rank: 2
    text: Fire 2 squares in a straight line for 1 damage.
    effect:
      - fire: { pattern: straight-line, range: 2, amount: 1 }
  short-cannon-2:
    deck: shop
    price: 2
    type: attack
    energy: 1
    rank: 2
    text: Fire 2 squares in a diagonal line for 1 damage.
    effect:
      - fire: { pattern: diagonal-line, range: 2, amount: 1 }
  multi-cannon:
    name: Multi-Cannon
    deck: shop
    price: 5
    type: attack
    energy: 2
    rank: 3
    text: Fire a burst for 1 damage (it hits all eight neighbours).
    effect:
      - fire: { pattern: burst, amount: 1 }
  laser-cannon:
    deck: shop
    price: 5
    type: attack
    energy: 2
    rank: 2
    text: Fire 5 squares in a straight line for 1 damage.
    effect:
      - fire: { pattern: straight-line, range: 5, amount: 1 }
  missile:
    deck: shop
    price: 5
    type: attack
    energy: 3
    rank: 3
    text: Fire 4 squares in a straight line for 2 damage.
    effect:
      - fire: { pattern: straight-line, range: 4, amount: 2 }
  diagonal-missile:
    deck: shop
    price: 5
    type: attack
    energy: 3
    rank: 3
    text: Fire 4 squares in a diagonal line for 2 damage.
    effect:
      - fire: { pattern: diagonal-line, range: 4, amount: 2 }
  ionic-cannon:
    deck: shop
    price: 6
    type: attack
    energy: 2
    rank: 3
    text: Fire 5 squares in a straight line through asteroids for 1 damage.
    effect:
      - fire: { pattern: straight-line, range: 5, amount: 1, through: [asteroids] }
  ray-extractor:
    deck: shop
    rule: SM-ITEM-8
    price: 5
    type: attack
    energy: 2
    rank: 3
    text: Fire 3 squares in a straight line for 1 damage. Each other player who is hit gives you 1 energy next turn.
    effect:
      - fire: { pattern: straight-line, range: 3, amount: 1 }
      - drain-energy: { amount: 1, who: { player: other, where: { fact: it.hit, is: true } } }
  taukad-armament:
    deck: shop
    rule: SM-ITEM-11
    price: 4
    type: attack
    energy: 2
    rank: 3
    text: >-
      Fire 2 squares in a cross for 1 damage from your marked asteroid (this clears the mark; with none, it starts
      at your ship).
    effect:
      - fire: { pattern: cross, range: 2, amount: 1, from: mark }
  move-asteroid:
    deck: shop
    rule: SM-ITEM-12
    price: 3
    type: attack
    energy: 1
    rank: 3
    text: Pull the nearest asteroid in your row alongside for 1 damage to the first ship in its path.
    effect:
      - pull-asteroid: { pattern: row, amount: 1 }
  ionic-satellite:
    deck: shop
    rule: SM-TOKEN-7
    price: 5
    type: attack
    energy: 2
    rank: 3
    text: >-
      Deploy an Ionic Satellite on a neighboring square, or fire 3 squares in a straight line through asteroids for
      1 damage from each Ionic Satellite of yours.
    effect:
      - choose:
          - [{ deploy: { token: ionic-satellite, pattern: neighboring-square } }]
          - [{ fire: { pattern: straight-line, range: 3, amount: 1, from: ionic-satellite, through: [asteroids] } }]
  meteorical-project:
    deck: shop
    rule: SM-ITEM-10
    price: 2
    type: utility
    energy: 1
    rank: 1
    text: Mark an asteroid (for Taukad Armament).
    effect:
      - mark-asteroid
  mine:
    deck: shop
    rule: SM-TOKEN-2
    price: 3
    type: utility
    energy: 1
    rank: 3
    text: Deploy a Mine on a neighboring square.
    effect:
      - deploy: { token: mine, pattern: neighboring-square }
  controlled-meteor:
    deck: shop
    rule: SM-TOKEN-8
    price: 4
    type: utility
    energy: 1
    rank: 3
    text: Deploy a Controlled Meteor on a neighboring square.
    effect:
      - deploy: { token: controlled-meteor, pattern: neighboring-square }
  energy-node:
    deck: shop
    rule: SM-TOKEN-3
    price: 3
    type: utility
    energy: 2
    rank: 3
    text: Deploy an Energy Node on a neighboring square.
    effect:
      - deploy: { token: energy-node, pattern: neighboring-square }
  save-energy:
    deck: shop
    rule: SM-ITEM-4
    price: 2
    type: utility
    energy: 2
    rank: 3
    text: Gain 2 energy next turn.
    effect:
      - save-energy: 2
  repulsing-shield:
    deck: shop
    rule: SM-ITEM-5
    price: 3
    type: guard
    energy: 1
    rank: 1
    text: Stop all damage for 1 slot.
    effect:
      - guard: 1
  electromagnetic-shield:
    deck: shop
    rule: SM-ITEM-6
    price: 4
    type: guard
    energy: 1
    rank: 2
    text: Stop all damage for 2 slots.
    effect:
      - guard: 2
  reflector-shield:
    deck: shop
    rule: SM-ITEM-7
    price: 5
    type: guard
    energy: 2
    rank: 1
    text: Stop all damage and reflect attacks for 1 slot.
    effect:
      - reflect: 1
  reinforcement-armor:
    deck: shop
    rule: SM-ITEM-1
    count: 8
    price: 4
    type: passive
    text: Start with 1 more shield.
    abilities:
      - modify: { rule: shields, by: 1 }
  super-loaded:
    deck: shop
    rule: SM-ITEM-2
    count: 8
    price: 5
    type: passive
    text: You have 1 more energy each turn.
    abilities:
      - modify: { rule: extra-energy, by: 1 }
  generator:
    deck: shop
    rule: SM-ITEM-3
    price: 2
    type: passive
    text: You have 1 more reroll of your energy dice.
    abilities:
      - modify: { rule: rerolls, by: 1 }

# A token's `touch` is for the ship that touches it. Its other abilities are for its owner.
tokens:
  mine:
    rule: SM-TOKEN-2
    picture: mine
    supply: 256
    text: When you touch it, take 1 damage and remove the Mine.
    abilities:
      - when: touch
        effect: [{ damage: 1 }, { remove: { token: mine } }]
  energy-node:
    rule: SM-TOKEN-3
    picture: node
    supply: 256
    limit: { rule: node-limit }
    text: Its owner has 1 more energy each turn. When you touch it, remove the Energy Node.
    abilities:
      - modify: { rule: extra-energy, by: 1 }
      - { when: touch, rule: SM-TOKEN-5, effect: [{ remove: { token: energy-node } }] }
  ionic-satellite:
    rule: SM-TOKEN-5
    picture: satellite
    supply: 256
    limit: { rule: satellite-limit }
    text: When you touch it, remove the Ionic Satellite.
    abilities:
      - { when: touch, effect: [{ remove: { token: ionic-satellite } }] }
  controlled-meteor:
    rule: SM-TOKEN-8
    picture: meteor
    supply: 256
    limit: { rule: meteor-limit }
    text: When you touch it, take 1 damage and remove the Controlled Meteor.
    abilities:
      - when: touch
        effect: [{ damage: 1 }, { remove: { token: controlled-meteor } }]

goals:
  last-ship:
    rule: SM-WIN-1
    text: One ship is left.
    outcome: won
    if: { fact: ships.size, above: 0, below: 2 }
    winners: each-player # of those who still have a ship
  no-ships:
    rule: SM-RULING-4
    text: The last ships fell together.
    outcome: drawn
    if: { fact: ships.size, below: 1 }
