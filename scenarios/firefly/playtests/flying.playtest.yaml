# The Fly action and the Nav decks.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: A mosey moves one sector, with no fuel and no card
    covers: [FF-FLY-1]
    steps:
      - set: { red.fuel: 0 }
      - { refuse: { mosey: gallows }, because: FF-FLY-1 }
      - mosey: dust-road
      - expect: { red.at: dust-road, cards-drawn: [], actions: 1, question: turn }
      - refuse: { mosey: gallows }

  - name: A mosey spends no fuel, and is no part of a burn
    covers: [FF-FLY-1]
    steps:
      - mosey: dust-road
      - expect: { red.fuel: 6 }
      - set: { turn: red }
      - burn: gallows
      - { refuse: { mosey: west-gap }, because: FF-FLY-1 }

  - name: A full burn costs 1 fuel in all, and ends at the drive's range
    covers: [FF-FLY-2, FF-RULING-2]
    steps:
      - burn: dust-road
      - { refuse: { burn: west-gap }, because: FF-FLY-2 }
      - burn: gallows
      - burn: west-gap
      - burn: dry-fork
      - expect: { range-left: 1, question: fly }
      - burn: pennywell
      - expect: { red.at: pennywell, red.fuel: 5, question: turn, actions: 1 }

  - name: A full burn may stop after one step, and needs fuel and a drive
    covers: [FF-FLY-2]
    steps:
      - set: { red.fuel: 1 }
      - burn: dust-road
      - stop
      - expect: { red.at: dust-road, red.fuel: 0, question: turn }
      - set: { turn: red }
      - { refuse: { burn: gallows }, because: FF-FLY-2 }
      - set: { red.fuel: 1, red.drive: none }
      - { refuse: { burn: gallows }, because: FF-FLY-2 }

  - name: Each step draws from the deck of the zone entered
    covers: [FF-FLY-3]
    steps:
      - burn: dust-road
      - burn: lantern
      - burn: north-drift
      - expect: { cards-drawn: [go, lane, go], discards.border-nav: [go, go], discards.alliance-nav: [lane] }

  - name: The last step of a burn draws too
    covers: [FF-FLY-3]
    steps:
      - set: { red.drive: short-core, decks.border-nav: [go, posted] }
      - burn: dust-road
      - burn: gallows
      - expect: { red.warrants: 1, question: turn }

  - name: Keep Flying allows a step, and Full Stop ends the move but not the turn
    covers: [FF-FLY-4]
    steps:
      - set: { decks.border-nav: [go, halt] }
      - burn: dust-road
      - burn: gallows
      - expect: { question: turn, actions: 1 }
      - refuse: { burn: west-gap }
      - make-work

  - name: "Worked case 1: two Keep Flying and an Evade move four sectors on three cards"
    covers: [FF-FLY-2, FF-FLY-4, FF-FLY-5]
    steps:
      - set: { decks.border-nav: [go, go, swerve, halt] }
      - expect: { red.fuel: 6, red.range: 5 }
      - burn: dust-road
      - burn: gallows
      - burn: west-gap
      - { refuse: { choose: pennywell }, because: FF-FLY-5 }
      - choose: dry-fork
      - expect: { red.at: dry-fork, cards-drawn: [go, go, swerve], red.fuel: 5, actions: 1, question: turn }

  - name: With nowhere to evade to, a ship stays
    covers: [FF-RULING-10]
    steps:
      - set: { red.at: north-drift, decks.border-nav: [swerve], cutters: [dust-road] }
      - burn: tallow
      - expect: { red.at: north-drift, question: turn }
      - set: { turn: red, red.at: tallow, cutters: [tallow, dust-road, north-drift], dice: [6, 6, 1] }
      - end-turn
      - end-turn
      - expect: { question: reavers, hunted: true }
      - decline
      - expect: { red.at: tallow, roll-total: 13, question: turn }

  - name: A resolved reshuffle card reshuffles its deck with the discards
    covers: [FF-FLY-6]
    with: { cards: { halt: { reshuffle: true } } }
    steps:
      - set: { decks.border-nav: [go, halt, swerve], discards.alliance-nav: [lane] }
      - burn: dust-road
      - burn: gallows
      - expect: { decks.border-nav.size: 3, discards.border-nav: [], discards.alliance-nav: [lane] }

  - name: An empty Nav deck is refilled from its discards, with the reshuffle card that began there
    covers: [FF-SET-1, FF-RULING-9]
    with: { players: 3, given: { green.crew: [ida-marsh], green.ship: tin-lizard, green.at: pennywell } }
    steps:
      - set: { red.at: dust-road, decks.alliance-nav: [] }
      - burn: lantern
      - expect: { cards-drawn: [cruiser-card], cruiser: lantern }

  - name: A Nav card with no option that can be taken is a Full Stop
    covers: [FF-FLY-3]
    with: { cards: { toll: { deck: border-nav, options: { pay: { cost: { money: 5000 } } } } } }
    steps:
      - set: { decks.border-nav: [toll] }
      - burn: dust-road
      - expect: { question: turn, red.money: 3000 }

  - name: A reshuffle card that is not resolved reshuffles nothing
    covers: [FF-FLY-6]
    with: { cards: { halt: { reshuffle: true }, gadget: { abilities: [{ before: nav, effect: [cancel] }] } } }
    steps:
      - set: { red.upgrades: [gadget], decks.border-nav: [halt, go] }
      - burn: dust-road
      - stop
      - expect: { decks.border-nav: [go], discards.border-nav: [halt] }
