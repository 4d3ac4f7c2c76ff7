# The stand-in contacts, supply cards and jobs that do more than their numbers.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: Prefect Olane's friends pay $50 for fuel
    steps:
      - set: { red.solid: [olane] }
      - buy
      - stock: { fuel: 2, parts: 1 }
      - expect: { red.money: 2600 }

  - name: Ma Teague's friends earn $300 at make-work
    steps:
      - set: { red.solid: [teague] }
      - make-work
      - expect: { red.money: 3300 }

  - name: Dov Arkin's friends consider four cards
    steps:
      - set: { red.solid: [arkin] }
      - buy
      - draw
      - expect: { red.considering.size: 4 }

  - name: Lucky Pim's point counts on a job, for its needs too, and not in flight
    with:
      cards:
        errand: { needs: { negotiate: 2 }, test: { skill: negotiate, results: [{ outcome: proceed }] } }
        scrape: { test: { skill: negotiate } }
    steps:
      - set: { red.crew: [lucky-pim], red.hand: [errand], decks.border-nav: [scrape], dice: [4, 4] }
      - work: errand
      - pay-cuts
      - expect: { roll-total: 6 }
      - burn: dust-road
      - expect: { roll-total: 5 }

  - name: False Deck hides two more tokens from the Cruiser
    steps:
      - set: { red.at: white-lane, red.upgrades: [false-deck], red.contraband: 7 }
      - repack: { contraband: 6 }
      - mosey: highmark
      - expect: { red.contraband: 6 }

  - name: Chart Table redraws a Nav card for 1 fuel, once a turn
    steps:
      - set: { red.upgrades: [chart-table], decks.border-nav: [posted, go, halt] }
      - burn: dust-road
      - use: chart-table
      - expect: { red.fuel: 4, red.warrants: 0, cards-drawn: [posted, go], question: fly }
      - burn: gallows
      - expect: { question: turn }

  - name: Sipper Core burns four sectors with no fuel
    steps:
      - set: { red.drive: sipper-core, red.fuel: 0 }
      - burn: dust-road
      - expect: { range-left: 3 }

  - name: Flak Vest stops one kill, if it is worn
    steps:
      - set: { red.crew: [extra], red.gear: [flak-vest], decks.border-nav: [sniper, sniper] }
      - burn: dust-road
      - choose: extra
      - use: flak-vest
      - expect: { red.crew: [captain, extra], red.gear: [], red.carried: [], discards.kiln: [flak-vest] }
      - set: { red.gear: [flak-vest], red.carried: [] }
      - burn: gallows
      - choose: extra
      - expect: { removed: [extra], red.gear: [flak-vest] }

  - name: Cargo Sling adds two spaces, and a part for a Salvage Op on a job or a Nav card
    steps:
      - set: { red.upgrades: [cargo-sling], red.hand: [errand], decks.border-nav: [dead-freighter] }
      - expect: { red.free-space: 10 }
      - work: errand
      - expect: { red.parts: 3 }
      - burn: dust-road
      - choose: board-her
      - expect: { red.parts: 4 }

  - name: Beacon Repair takes a tech test of 7
    steps:
      - set: { red.at: narrows, red.crew: [wrench], red.hand: [beacon-repair], dice: [4, 5] }
      - work: beacon-repair
      - expect: { red.active-jobs: [beacon-repair] }
      - set: { turn: red }
      - work: beacon-repair
      - pay-cuts
      - expect: { red.markers: [beacon-repair] }

  - name: Empty the Vault pays in money and contraband
    steps:
      - set: { red.gear: [blasting-gel], red.hand: [empty-the-vault] }
      - work: empty-the-vault
      - expect: { red.money: 4500, red.contraband: 3 }
