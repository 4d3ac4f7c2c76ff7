# The Ledger Job has 1 Misbehave card and needs tech 1. Rigged Auction has 2, and needs negotiate 3.
format: 1
scenario: ./crime.scenario.yaml
playtests:
  - name: No Alert is in force unless something activates one
    covers: [FF-CAP-1]
    steps:
      - expect: { alert: none, decks.alerts.size: 3, decks.misbehave.size: 20 }

  - name: The Crackdown Set Up card activates one Alert
    covers: [FF-CAP-1]
    with: { setup: crackdown, cards: { fuel-rationing: null, extra-guards: null } }
    steps:
      - expect: { alert: doubled-fines, decks.alerts: [] }

  - name: A story can activate an Alert
    covers: [FF-CAP-1]
    with: { stories: { clear-the-debt: { abilities: [{ when: setup, effect: [alert] }] } } }
    steps:
      - expect: { decks.alerts.size: 2 }

  - name: An All Points Bulletin swaps the Alert, and the card drawn in its place must still be passed
    covers: [FF-CAP-1, FF-CAP-5]
    steps:
      - set: { alert: doubled-fines, decks.alerts: [fuel-rationing, extra-guards] }
      - set: { red.at: brine-dock, red.hand: [ledger-job] }
      - set: { decks.misbehave: [all-points-bulletin, inside-man] }
      - work: ledger-job
      - expect:
          { alert: fuel-rationing, decks.alerts: [extra-guards, doubled-fines], misbehave-passed: 0, question: option }
      - choose: walk-away
      - expect: { red.active-jobs: [ledger-job], cards-drawn: [all-points-bulletin, inside-man] }

  - name: A redrawn card is not one of the job's count
    covers: [FF-CAP-5]
    steps:
      - set: { red.crew: [lucky-pim], red.at: lantern, red.hand: [rigged-auction] }
      - set: { decks.misbehave: [change-of-plan, unguarded-till, inside-man] }
      - work: rigged-auction
      - choose: start-over
      - choose: leave-it
      - expect: { misbehave-passed: 1, question: option, cards-drawn: [change-of-plan, unguarded-till, inside-man] }

  - name: The Cruiser card swaps the Alert in force
    covers: [FF-CAP-2]
    steps:
      - set: { alert: doubled-fines, decks.alerts: [fuel-rationing, extra-guards], red.at: dust-road }
      - set: { decks.alliance-nav: [cruiser-card] }
      - burn: lantern
      - expect: { alert: fuel-rationing, decks.alerts: [extra-guards, doubled-fines] }

  - name: The Cruiser card starts no Alert
    covers: [FF-CAP-2]
    steps:
      - set: { red.at: dust-road, decks.alliance-nav: [cruiser-card] }
      - burn: lantern
      - expect: { cruiser: lantern, alert: none }

  - name: With the Alert deck out of use, the two Bulletins stay in the box
    covers: [FF-CAP-3]
    with: { rules: { alerts: false }, setup: crackdown }
    steps:
      - expect: { decks.misbehave.size: 18, alert: none }

  - name: With no Alert cards, the two Bulletins stay in the box
    covers: [FF-CAP-3]
    with: { cards: { doubled-fines: null, fuel-rationing: null, extra-guards: null } }
    steps:
      - expect: { decks.misbehave.size: 18 }

  - name: Doubled Fines holds for every player
    steps:
      - set: { alert: doubled-fines, turn: blue, blue.at: high-lane, blue.warrants: 2 }
      - mosey: highmark
      - expect: { blue.money: 1000 }

  - name: Fuel Rationing doubles the price of fuel
    steps:
      - set: { alert: fuel-rationing }
      - buy
      - stock: { fuel: 2 }
      - expect: { red.money: 2600 }

  - name: Extra Guards adds a Misbehave card
    steps:
      - set: { alert: extra-guards, red.at: brine-dock }
      - set: { red.hand: [ledger-job], decks.misbehave: [unguarded-till, inside-man] }
      - work: ledger-job
      - choose: leave-it
      - choose: pay-him
      - expect: { red.money: 4800, red.active-jobs: [] }

  - name: A job botches once everyone is back aboard
    covers: [FF-CAP-4]
    steps:
      - set: { red.at: brine-dock, red.hand: [ledger-job], decks.misbehave: [twisted-ankle] }
      - work: ledger-job
      - choose: limp-home
      - expect: { red.active-jobs: [ledger-job], red.money: 3000, question: turn }

  - name: A job botches once everyone who set out is dead
    covers: [FF-CAP-4]
    steps:
      - set: { red.crew: [deckhand], red.at: brine-dock, red.hand: [ledger-job], decks.misbehave: [ambush], dice: [5] }
      - leave: cato-venn
      - work: ledger-job
      - choose: shoot-back
      - expect: { removed: [deckhand], red.active-jobs: [ledger-job], red.money: 3000 }

  - name: Vault and Getaway needs both steps, in order
    covers: [FF-CAP-6]
    steps:
      - set: { red.gear: [dune-buggy], red.at: brine-dock, red.hand: [ledger-job], dice: [3, 4] }
      - set: { decks.misbehave: [vault-and-getaway, vault-and-getaway] }
      - work: ledger-job
      - expect: { roll-total: 4, question: turn, red.active-jobs: [ledger-job] }
      - set: { turn: red }
      - work: ledger-job
      - expect: { roll-total: 5, question: option, misbehave-passed: 0 }
      - choose: drive-off
      - expect: { red.money: 5000, red.active-jobs: [] }

  - name: Crew sent back aboard miss the rest of the job, with their gear
    covers: [FF-CAP-7]
    steps:
      - set: { red.crew: [lucky-pim], red.gear: [tool-belt, sunday-best], red.at: lantern, red.hand: [rigged-auction] }
      - set: { decks.misbehave: [vault-and-getaway, society-ball], dice: [3, 4] }
      - work: rigged-auction
      - note: With no transport, somebody must hold the door.
      - choose: lucky-pim
      - note: With Pim's finery out of reach, gatecrashing is the only option.
      - expect: { roll-total: 6, question: turn, red.active-jobs: [rigged-auction], red.aboard: [], red.negotiate: 4 }

  - name: Each team of a split takes its own step, and neither may be empty
    covers: [FF-CAP-8]
    steps:
      - set: { red.crew: [widow-crane, big-anders], red.at: brine-dock, red.hand: [ledger-job] }
      - set: { decks.misbehave: [front-and-back], dice: [2, 2] }
      - work: ledger-job
      - expect: { question: split }
      - refuse: decline
      - choose: cato-venn
      - choose: widow-crane
      - note: Anders alone has fight 2 and rolls 2, so he is the one killed.
      - expect: { roll-total: 4, removed: [big-anders], red.active-jobs: [ledger-job] }

  - name: Front and Back is passed when both teams pass
    covers: [FF-CAP-8]
    steps:
      - set: { red.crew: [widow-crane, big-anders], red.at: brine-dock, red.hand: [ledger-job] }
      - set: { decks.misbehave: [front-and-back], dice: [3, 2] }
      - work: ledger-job
      - choose: cato-venn
      - decline
      - expect: { roll-total: 5, question: cuts, red.money: 5000 }

  - name: A lone crew cannot split, and botches
    covers: [FF-CAP-8]
    steps:
      - set: { red.at: brine-dock, red.hand: [ledger-job], decks.misbehave: [front-and-back], dice: [5, 5] }
      - work: ledger-job
      - expect: { question: turn, red.active-jobs: [ledger-job], dice: [5, 5] }

  - name: Caught on Camera marks all but the leader and the wanted, and the token counts in wanted rolls
    covers: [FF-CAP-9]
    steps:
      - set: { red.crew: [dutch, wren], red.at: verity }
      - set: { red.hand: [watered-medicine], decks.misbehave: [caught-on-camera] }
      - work: watered-medicine
      - choose: smile
      - expect: { red.wanted-tokens: [wren], red.loaded-jobs: [watered-medicine] }
      - set: { cruiser: high-lane, dice: [2, 1] }
      - mosey: high-lane
      - expect: { red.crew: [cato-venn, dutch], removed: [wren] }

  - name: A wanted token goes on dismissal
    covers: [FF-CAP-9]
    steps:
      - set: { red.crew: [wren], red.wanted-tokens: [wren] }
      - expect: { red.outlaw: true }
      - dismiss: wren
      - buy
      - consider: wren
      - take: wren
      - expect: { red.crew: [cato-venn, wren], red.wanted-tokens: [], red.outlaw: false }

  - name: Caught on Camera can be ducked, or passed with a hacking rig
    steps:
      - set: { red.at: brine-dock, red.hand: [ledger-job], decks.misbehave: [caught-on-camera, caught-on-camera] }
      - work: ledger-job
      - choose: duck-out
      - expect: { red.active-jobs: [ledger-job] }
      - set: { turn: red, red.gear: [pocket-deck] }
      - work: ledger-job
      - choose: yes
      - expect: { red.money: 5000 }

  - name: A Weapons Check removes the firearms that are carried, beyond buying back
    covers: [FF-CAP-10]
    steps:
      - set: { red.crew: [deckhand, wren], red.gear: [six-shooter, long-rifle, tool-belt], red.at: brine-dock }
      - set: { red.hand: [ledger-job], decks.misbehave: [weapons-check] }
      - work: ledger-job
      - choose: hand-them-over
      - expect: { red.gear: [tool-belt], removed: [six-shooter, long-rifle], discards.tallow: [], discards.kiln: [] }
      - expect: { question: cuts }

  - name: Arguing at a Weapons Check risks a warrant
    steps:
      - set: { red.at: brine-dock, red.hand: [ledger-job] }
      - set: { decks.misbehave: [weapons-check, weapons-check], dice: [5, 4] }
      - work: ledger-job
      - choose: argue
      - expect: { red.money: 5000 }
      - set: { turn: red, red.hand: [ledger-job] }
      - work: ledger-job
      - choose: argue
      - expect: { red.warrants: 1, red.money: 5000 }
