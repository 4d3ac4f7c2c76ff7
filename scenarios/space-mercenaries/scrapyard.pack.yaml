# Scrapyard: a sample expansion, which is Orrery's own. It shows patterns, tokens, tiles, a counter and interrupts.
format: 1
game: space-mercenaries
name: Scrapyard

board:
  tiles: { c3: ion-storm, d4: ion-storm }

# A destroyed ship leaves a Wreck.
abilities:
  - { when: destroyed, effect: [{ place: { token: wreck, at: event.at } }] }

counters:
  scrap: { per: player, max: 5 }

patterns:
  # Two shots that share their first square.
  fork:
    aims: [north, east, south, west]
    rays: [[[0, 1], [-1, 2]], [[0, 1], [1, 2]]]
  # The square behind a ship that has just flown this way.
  wake:
    aims: [north, east, south, west]
    rays: [[[0, -1]]]

cards:
  fork-cannon:
    deck: shop
    price: 3
    type: attack
    energy: 1
    rank: 3
    text: Fire a fork for 1 damage.
    effect:
      - fire: { pattern: fork, amount: 1 }
  railgun:
    deck: shop
    price: 6
    type: attack
    energy: 3
    rank: 3
    text: Fire 5 squares in a straight line through asteroids and through ships for 2 damage.
    effect:
      - fire: { pattern: straight-line, range: 5, amount: 2, through: [asteroids, ships] }
  minelayer:
    deck: shop
    price: 3
    type: move
    energy: 1
    rank: 2
    text: Fly 1 square in a straight line, then deploy a Mine in your wake.
    effect:
      - fly: { pattern: straight-line, range: 1 }
      - deploy: { token: mine, pattern: wake }
  sentry:
    deck: shop
    price: 4
    type: attack
    energy: 1
    rank: 3
    text: Deploy a Sentry on a neighboring square, or fire a burst for 1 damage from each Sentry of yours.
    effect:
      - choose:
          - [{ deploy: { token: sentry, pattern: neighboring-square } }]
          - [{ fire: { pattern: burst, amount: 1, from: sentry } }]
  patch-kit:
    deck: shop
    price: 2
    type: utility
    energy: 1
    rank: 3
    cost: { scrap: 2 }
    text: Pay 2 scrap to repair 1 shield.
    effect:
      - repair: 1
  ram-plate:
    deck: shop
    price: 2
    text: You take 1 less collision damage.
    abilities:
      - modify: { rule: collision-damage, by: -1 }
  escape-pod:
    deck: shop
    price: 5
    text: Once a game, when you would be destroyed, cancel it and jump to an empty square within 3 squares.
    abilities:
      - { before: destroyed, uses: once-a-game, effect: [cancel, { jump: { range: 3 } }] }

tokens:
  sentry:
    picture: beacon
    supply: 4
    limit: 1
    text: When you touch it, remove the Sentry.
    abilities:
      - { when: touch, effect: [{ remove: { token: sentry } }] }
  wreck:
    picture: crate
    supply: 8
    text: When you touch it, gain 2 scrap and remove the Wreck.
    abilities:
      - { when: touch, effect: [{ add: { you.scrap: 2 } }, { remove: { token: wreck } }] }

tiles:
  ion-storm:
    picture: nebula
    text: When you touch it, take 1 damage and gain 2 energy next turn.
    abilities:
      - { when: touch, effect: [{ damage: 1 }, { save-energy: 2 }] }

powers:
  furnace:
    text: Once a turn, pay 1 scrap to gain 2 energy.
    abilities:
      - { when: activated, uses: once-a-turn, cost: { scrap: 1 }, effect: [{ gain-energy: 2 }] }
