# Outlaws, the Cruiser and the Cutter.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: A warrant, contraband, a fugitive or wanted crew makes an outlaw
    covers: [FF-NPC-1]
    steps:
      - set: { red.cargo: 1, red.passengers: 1, red.crew: [brawler] }
      - expect: { red.outlaw: false }
      - set: { red.warrants: 1 }
      - expect: { red.outlaw: true }
      - set: { red.warrants: 0, red.contraband: 1 }
      - expect: { red.outlaw: true }
      - set: { red.contraband: 0, red.fugitives: 1 }
      - expect: { red.outlaw: true }
      - set: { red.fugitives: 0, red.crew: [rogue] }
      - expect: { red.outlaw: true }

  - name: Alliance Contact fines each warrant, takes what is in the hold, and costs no action
    covers: [FF-NPC-2, FF-RULING-4]
    steps:
      - set:
          { red.at: white-lane, red.warrants: 2, red.cargo: 1, red.passengers: 1, red.contraband: 2, red.fugitives: 3 }
      - set: { red.fuel: 0, red.stash: { fugitives: 1 } }
      - mosey: highmark
      - expect: { red.money: 2000, red.warrants: 0, red.contraband: 0, red.fugitives: 1, red.stash: { fugitives: 1 } }
      - expect: { red.cargo: 1, red.passengers: 1, actions: 1 }

  - name: Each wanted crew is removed on a 1, and a leader never
    covers: [FF-RULING-4, FF-RULING-14]
    with: { cards: { captain: { wanted: true } } }
    steps:
      - set: { red.at: white-lane, red.crew: [rogue, extra, rogue-2], dice: [2, 1, 1] }
      - mosey: highmark
      - expect: { red.crew: [captain, rogue, extra], removed: [rogue], dice: [1] }

  - name: An outlaw comes to a Full Stop at the Cruiser, and an honest ship flies on
    covers: [FF-RULING-4]
    steps:
      - set: { red.at: white-lane }
      - burn: highmark
      - expect: { question: fly, cards-drawn: [lane] }
      - set: { turn: red, red.at: white-lane, red.warrants: 1 }
      - burn: highmark
      - expect: { question: turn, cards-drawn: [], actions: 1 }

  - name: There is one Contact for each meeting
    covers: [FF-RULING-4]
    steps:
      - set: { red.at: white-lane, red.crew: [rogue], dice: [2, 3] }
      - mosey: highmark
      - end-turn
      - end-turn
      - expect: { dice: [3] }
      - burn: white-lane
      - burn: highmark
      - expect: { dice: [] }

  - name: An Evade into the Cruiser's sector is a meeting
    covers: [FF-NPC-2, FF-FLY-5]
    steps:
      - set: { cruiser: lantern, red.warrants: 1, decks.border-nav: [swerve] }
      - burn: dust-road
      - choose: lantern
      - expect: { red.warrants: 0, red.money: 2500 }

  - name: "Worked case 5: the Cruiser card takes all of $700, two warrants and the contraband in the hold"
    covers: [FF-NPC-1, FF-NPC-3, FF-NPC-4, FF-RULING-4]
    steps:
      - set: { red.at: dust-road, red.money: 700, red.warrants: 2, red.contraband: 2, red.stash: { contraband: 1 } }
      - set: { decks.alliance-nav: [cruiser-card] }
      - burn: lantern
      - expect: { cruiser: lantern, question: turn, red.money: 0, red.warrants: 0, red.contraband: 1, red.outlaw: true }

  - name: The Cruiser card stops an honest ship too, boards any outlaw there, and reshuffles
    covers: [FF-NPC-4, FF-FLY-6]
    steps:
      - set: { red.at: dust-road, blue.at: lantern, blue.warrants: 1 }
      - set: { decks.alliance-nav: [cruiser-card, lane], discards.alliance-nav: [lane] }
      - burn: lantern
      - expect: { cruiser: lantern, question: turn, red.money: 3000, blue.money: 2500, decks.alliance-nav.size: 3 }

  - name: On Alliance Entanglements the drawer moves the Cruiser to any Alliance sector
    covers: [FF-NPC-2, FF-NPC-5, FF-RULING-10]
    steps:
      - set: { red.at: dust-road, blue.at: low-lane, blue.warrants: 1, decks.alliance-nav: [alliance-entanglements] }
      - burn: lantern
      - expect: { deciding: [red] }
      - { refuse: { choose: kiln }, because: FF-NPC-5 }
      - choose: low-lane
      - expect: { cruiser: low-lane, blue.warrants: 0, question: fly }

  - name: On Reaver Bait the drawer moves the Cutter to any shipless Border sector
    covers: [FF-NPC-5, FF-RULING-10]
    steps:
      - set: { decks.border-nav: [reaver-bait] }
      - burn: dust-road
      - expect: { deciding: [red] }
      - { refuse: { choose: kiln }, because: FF-NPC-5 }
      - { refuse: { choose: verity }, because: FF-NPC-5 }
      - choose: pennywell
      - expect: { cutters: [pennywell], question: fly }

  - name: On Cruiser Patrol the player on the right moves it one Alliance sector
    covers: [FF-NPC-6]
    with: &three
      players: 3
      given: { green.crew: [ida-marsh], green.ship: tin-lizard, green.at: pennywell }
    steps:
      - set: { red.at: dust-road, red.warrants: 1, cruiser: high-lane, decks.alliance-nav: [cruiser-patrol] }
      - burn: lantern
      - expect: { deciding: [green] }
      - { refuse: { choose: sorrel }, because: FF-NPC-6 }
      - { refuse: { choose: white-lane }, because: FF-NPC-6 }
      - choose: lantern
      - expect: { cruiser: lantern, red.warrants: 0, question: turn }

  - name: On Reavers on the Hunt the player on the right moves it one Border sector, and nothing happens yet
    covers: [FF-NPC-6, FF-NPC-7]
    with: *three
    steps:
      - set: { red.at: north-drift, red.passengers: 1, decks.border-nav: [reavers-on-the-hunt] }
      - burn: sorrel
      - expect: { deciding: [green] }
      - { refuse: { choose: verity }, because: FF-NPC-6 }
      - { refuse: { choose: kiln }, because: FF-NPC-6 }
      - choose: sorrel
      - expect: { cutters: [sorrel], red.passengers: 1, question: fly }

  - name: A ship with no legal move stays
    covers: [FF-RULING-10]
    with: { sectors: { nook: { zone: border, at: [2.5, 2.5], adjacent: [highmark] } } }
    steps:
      - set: { cutters: [nook], decks.border-nav: [reavers-on-the-hunt] }
      - burn: dust-road
      - expect: { cutters: [nook], question: fly }

  - name: Beginning a turn beside the Cutter is Reaver Contact, and costs no action
    covers: [FF-NPC-7, FF-RULING-5]
    steps:
      - set: { cutters: [kiln], blue.crew: [brawler], blue.cargo: 1, blue.passengers: 2, blue.fugitives: 1 }
      - set: { blue.stash: { fugitives: 1 }, dice: [4] }
      - end-turn
      - expect: { question: reavers, hunted: true }
      - { refuse: end-turn, because: FF-NPC-7 }
      - decline
      - expect: { blue.passengers: 0, blue.fugitives: 0, blue.cargo: 1, roll-total: 6, question: kill }
      - choose: brawler
      - expect: { question: evade }
      - choose: homestead
      - expect: { blue.crew: [skipper], blue.at: homestead, actions: 2, cards-drawn: [] }
      - mosey: slag-run

  - name: The Cutter card resolves at once, and a fight of 7 saves the crew
    covers: [FF-NPC-8, FF-RULING-5, FF-FLY-6]
    steps:
      - set: { red.crew: [brawler], red.passengers: 1, decks.border-nav: [cutter-card, go], dice: [5] }
      - burn: dust-road
      - expect: { cutters: [dust-road], red.passengers: 0, question: evade }
      - choose: gallows
      - expect: { red.crew: [captain, brawler], question: turn, actions: 1, decks.border-nav.size: 2 }

  - name: No ship enters the Cutter's sector
    covers: [FF-NPC-9]
    steps:
      - set: { cutters: [gallows], red.at: dust-road, decks.border-nav: [go, swerve] }
      - { refuse: { mosey: gallows }, because: FF-NPC-9 }
      - { refuse: { burn: gallows }, because: FF-NPC-9 }
      - burn: tallow
      - burn: dust-road
      - { refuse: { choose: gallows }, because: FF-FLY-5 }
