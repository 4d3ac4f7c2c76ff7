# Where a designer's own content meets the rules.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: Effects run in set-up, before anyone has a leader, a ship or a sector
    with:
      given: { red.crew: null, red.ship: null, red.at: null }
      powers:
        rough-start:
          abilities:
            - when: setup
              effect:
                - draw: { deck: kiln }
                - kill: 1
                - gain-cargo: 20
                - gain-warrant: 1
                - bring-cutter
                - patrol-cruiser
    steps:
      - choose: captain
      - choose: magpie
      - choose: tallow
      - expect: { question: overload, red.warrants: 1, cutters: [long-dark], cruiser: highmark }

  - name: A Misbehave card drawn outside an attempt does its harm, and ends no job
    with: { cards: { go: { effect: [{ draw: { deck: misbehave, amount: 2 } }] } } }
    steps:
      - set: { red.active-jobs: [haul], red.solid: [teague], decks.misbehave: [fumble, busted] }
      - burn: dust-road
      - expect: { red.warrants: 1, red.active-jobs: [haul], red.solid: [teague], question: fly }

  - name: A Misbehave card drawn by another is not one of the count, but can botch
    with: { cards: { shot: { effect: [{ draw: { deck: misbehave } }] } } }
    steps:
      - set: { red.hand: [heist], decks.misbehave: [shot, pass, shot, fumble] }
      - work: heist
      - expect: { cards-drawn: [shot, pass, shot, fumble], red.active-jobs: [heist], red.money: 3000 }

  - name: A rival's Misbehave card leaves the attempt under way alone
    with: { cards: { shot: { effect: [{ draw: { deck: misbehave, amount: 2, who: blue } }] } } }
    steps:
      - set: { red.hand: [caper], decks.misbehave: [shot, fumble, busted] }
      - work: caper
      - expect: { red.money: 4000, red.warrants: 0, blue.warrants: 1 }

  - name: A rival's Nav card makes the rival evade, and the burn goes on
    with: { cards: { go: { effect: [{ draw: { deck: border-nav, who: blue } }] } } }
    steps:
      - set: { decks.border-nav: [go, swerve] }
      - burn: dust-road
      - expect: { question: evade, deciding: [blue] }
      - choose: homestead
      - expect: { question: fly, red.at: dust-road, blue.at: homestead }

  - name: The later steps of a Misbehave card need the first, even outside an attempt
    with:
      cards:
        go: { effect: [{ draw: { deck: misbehave } }] }
        vault: { deck: misbehave, steps: [{ outcome: botched }, { effect: [{ gain-money: 500 }] }] }
    steps:
      - set: { decks.misbehave: [vault] }
      - burn: dust-road
      - expect: { red.money: 3000, question: fly }

  - name: With no Nav card anywhere a ship keeps flying, and with no Misbehave card a job proceeds
    steps:
      - set: { decks.border-nav: [], decks.misbehave: [], red.hand: [heist] }
      - work: heist
      - burn: dust-road
      - expect: { red.money: 4000, cards-drawn: [], question: fly }

  - name: The only card of a deck cannot replace itself
    with: { cards: { go: { effect: [redraw] }, pass: { effect: [redraw] } } }
    steps:
      - set: { decks.border-nav: [go], decks.misbehave: [pass], red.hand: [caper] }
      - work: caper
      - burn: dust-road
      - expect: { cards-drawn: [pass, go], red.active-jobs: [caper], question: fly }

  - name: A reshuffle card that is set aside between turns reshuffles at once
    with:
      rules: { late-reshuffle: true }
      cards:
        halt: { reshuffle: true }
        gadget:
          abilities: [{ when: turn-end, effect: [{ draw: { deck: border-nav } }] }, { before: nav, effect: [cancel] }]
    steps:
      - set: { red.upgrades: [gadget], decks.border-nav: [halt, go] }
      - end-turn
      - expect: { discards.border-nav: [], decks.border-nav.size: 2 }

  - name: Cards drawn free are held to the ship's limits
    with: { cards: { go: { effect: [{ draw: { deck: tallow, amount: 2 } }] } } }
    steps:
      - set: { red.crew: [extra, extra-2, extra-3, extra-4, extra-5], red.upgrades: [gadget, gadget, gadget] }
      - set: { decks.tallow: [brawler, racks] }
      - burn: dust-road
      - choose: gadget
      - { refuse: { choose: captain }, because: FF-CREW-1 }
      - choose: extra-5
      - expect: { red.crew.size: 6, red.upgrades: [gadget, gadget, racks], red.money: 3000, question: fly }

  - name: A job's own abilities hear of its completion
    with: { cards: { errand: { abilities: [{ when: complete, effect: [{ gain-fuel: 1 }] }] } } }
    steps:
      - set: { red.hand: [errand] }
      - work: errand
      - expect: { red.fuel: 7, red.active-jobs: [] }

  - name: An interrupt changes the total of a test
    with: { cards: { gadget: { abilities: [{ before: test, effect: [{ add: { event.total: 3 } }] }] } } }
    steps:
      - set: { red.upgrades: [gadget], decks.border-nav: [scrape], dice: [4] }
      - burn: dust-road
      - expect: { roll-total: 7, question: fly }

  - name: A cancelled warrant only botches
    with: { cards: { gadget: { abilities: [{ before: warrant, effect: [cancel] }] } } }
    steps:
      - set: { red.upgrades: [gadget], red.hand: [caper], decks.misbehave: [busted] }
      - work: caper
      - expect: { red.warrants: 0, red.active-jobs: [caper], red.money: 3000 }

  - name: An extra action must still be a different one
    with: { cards: { go: { effect: [{ gain-actions: 1 }] } } }
    steps:
      - make-work
      - burn: dust-road
      - burn: gallows
      - stop
      - { refuse: make-work, because: FF-TURN-1 }
      - deal

  - name: A burn whose own fuel sets off an Evade goes no further
    with: { cards: { gadget: { abilities: [{ when: burn, effect: [{ draw: { deck: border-nav } }] }] } } }
    steps:
      - set: { red.upgrades: [gadget], decks.border-nav: [swerve] }
      - burn: dust-road
      - choose: north-drift
      - expect: { red.at: north-drift, question: turn }

  - name: A leader changes what its player starts with
    with:
      rules: { starting-jobs: 2 }
      given: { red.crew: null }
      cards:
        captain:
          abilities:
            - modify: { rule: starting-money, by: 500 }
            - modify: { rule: starting-fuel, to: 1 }
            - modify: { rule: starting-parts, by: 1 }
            - modify: { rule: starting-jobs, by: -1 }
    steps:
      - choose: captain
      - expect: { red.money: 3500, red.fuel: 1, red.parts: 3, red.considering.size: 4 }
      - expect: { blue.money: 3000, blue.considering.size: 8 }
