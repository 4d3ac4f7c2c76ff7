# Set-up, from the roll for the first pick to the first turn.
format: 1
scenario: { game: firefly, players: 3, seed: 1 }
playtests:
  - name: With three players the reshuffle cards start in the discards
    covers: [FF-SET-1]
    steps:
      - expect: { discards.alliance-nav: [cruiser-card], discards.border-nav: [cutter-card] }

  - name: With two players they start shuffled in
    covers: [FF-RULING-8]
    with: { players: 2 }
    steps:
      - expect: { discards.alliance-nav: [], discards.border-nav: [] }

  - name: The Cruiser starts at the capital, and the Cutter at its own sector
    covers: [FF-SET-2]
    steps:
      - expect: { cruiser: highmark, cutters: [long-dark], corvette: none }

  - name: Picks go clockwise from the first player, and ships are placed in reverse
    covers: [FF-SET-3, FF-SET-4]
    with: { rules: { starting-jobs: 0 }, given: { turn: blue } }
    steps:
      - expect: { question: leader, deciding: [blue] }
      - choose: ida-marsh
      - choose: tin-lizard
      - expect: { blue.crew: [ida-marsh], blue.ship: tin-lizard, blue.drive: tin-lizard-drive, deciding: [green] }
      - { refuse: { choose: ida-marsh }, because: FF-SET-3 }
      - choose: cato-venn
      - { refuse: { choose: tin-lizard }, because: FF-SET-3 }
      - choose: magpie
      - expect: { deciding: [red] }
      - choose: bram-holt
      - choose: last-dollar
      - expect: { question: start, deciding: [red] }
      - choose: tallow
      - expect: { deciding: [green] }
      - { refuse: { choose: tallow }, because: FF-SET-4 }
      - { refuse: { choose: long-dark }, because: FF-SET-4 }
      - choose: highmark
      - expect: { deciding: [blue] }
      - choose: west-gap
      - expect: { question: turn, turn: blue, turn-number: 1, red.at: tallow, green.at: highmark, blue.at: west-gap }

  - name: Every ship is the same, with a drive of range 5
    covers: [FF-RULING-2]
    with:
      players: 4
      given: { red.ship: magpie, blue.ship: second-wind, green.ship: tin-lizard, yellow.ship: last-dollar }
    steps:
      - expect: { red.range: 5, blue.range: 5, green.range: 5, yellow.range: 5 }
      - note: 12 spaces, of which the starting fuel and parts fill 4.
      - expect: { red.free-space: 8, blue.free-space: 8, green.free-space: 8, yellow.free-space: 8 }

  - name: The chosen story may alter set-up
    covers: [FF-SET-5]
    with:
      story: running-on-fumes
      stories:
        running-on-fumes:
          victory: { fact: you.fuel, above: 19 }
          abilities:
            [
              { modify: { rule: starting-fuel, to: 1 } },
              { when: setup, effect: [{ gain-cargo: { who: each-player } }] },
            ]
    steps:
      - expect: { story: running-on-fumes, red.fuel: 1, green.fuel: 1, red.cargo: 1, green.cargo: 1 }

  - name: Each player starts with $3000, 6 fuel and 2 parts
    covers: [FF-SET-6]
    steps:
      - expect: { red.money: 3000, red.fuel: 6, red.parts: 2, green.money: 3000, green.fuel: 6, green.parts: 2 }

  - name: Lean Times halves the starting money
    with: { setup: lean-times }
    steps:
      - expect: { red.money: 1500, green.money: 1500, red.fuel: 6 }

  - name: Each player draws a job from each contact
    covers: [FF-SET-7]
    steps:
      - expect: { red.considering.size: 4, green.considering.size: 4, decks.olane.size: 4, decks.arkin.size: 4 }

  - name: Up to three starting jobs are kept, and the rest are discarded
    covers: [FF-SET-7]
    with:
      players: 2
      given:
        turn: red
        red.crew: [cato-venn]
        red.ship: magpie
        red.at: tallow
        red.considering: [ration-run, quiet-exit, seed-corn, card-sharps]
        blue.crew: [bram-holt]
        blue.ship: second-wind
        blue.at: kiln
        blue.considering: [tax-men, land-grab]
    steps:
      - { refuse: { choose: tax-men }, because: FF-SET-7 }
      - choose: ration-run
      - choose: quiet-exit
      - choose: seed-corn
      - expect: { red.hand: [ration-run, quiet-exit, seed-corn], discards.arkin: [card-sharps], deciding: [blue] }
      - decline
      - expect: { blue.hand: [], discards.olane: [tax-men], discards.grell: [land-grab], question: turn }

  - name: Each supply deck discards three cards
    covers: [FF-SET-8]
    steps:
      - expect: { discards.tallow.size: 3, discards.brine-dock.size: 3, discards.kiln.size: 3, discards.olane: [] }

  - name: An outlaw that starts beside the Cruiser is boarded
    covers: [FF-NPC-2]
    with: { players: 1, given: { red.crew: [cato-venn], red.ship: magpie, red.warrants: 1 } }
    steps:
      - choose: highmark
      - expect: { red.warrants: 0, red.money: 2500 }
