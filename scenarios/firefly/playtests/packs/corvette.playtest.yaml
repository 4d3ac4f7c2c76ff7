# Kalidasa's map, Corvette, alert tokens and Nav cards, without Blue Sun.
format: 1
scenario: ./kalidasa.scenario.yaml
playtests:
  - name: The map extends east into the Rim, with the harvest
    covers: [FF-KAL-1]
    steps:
      - set: { red.at: kiln, decks.rim-nav: [empty-quarter] }
      - burn: harvest
      - expect: { cards-drawn: [empty-quarter], question: fly }

  - name: A reshuffle card that is set aside reshuffles, without Blue Sun too
    covers: [FF-KAL-1]
    steps:
      - set: { red.upgrades: [chart-table], decks.border-nav: [cutter-card, back-road], discards.border-nav: [] }
      - burn: north-drift
      - use: chart-table
      - stop
      - expect: { discards.border-nav: [], decks.border-nav.size: 2 }

  - name: Without Blue Sun, the Cutter leaves no token and is not moseyed into, and money is not given
    covers: [FF-KAL-1]
    steps:
      - refuse: { give: { to: blue, money: 100 } }
      - set: { red.at: sorrel }
      - { refuse: { mosey: long-dark }, because: FF-NPC-9 }
      - set: { decks.border-nav: [reavers-on-the-hunt] }
      - burn: north-drift
      - choose: narrows
      - expect: { cutters: [narrows], reaver-alerts: [] }

  - name: Decks of 60 start with their reshuffle card shuffled in, and the shorter Rim deck does not
    covers: [FF-KAL-2, FF-KAL-4]
    steps:
      - expect: { decks.alliance-nav.size: 60, discards.alliance-nav: [] }
      - expect: { decks.border-nav.size: 60, discards.border-nav: [] }
      - expect: { decks.rim-nav.size: 30, discards.rim-nav: [rim-cutter] }

  - name: The Corvette starts at the relay
    covers: [FF-KAL-5]
    steps:
      - expect: { corvette: far-relay }

  - name: The neighbour moves the Corvette one or two sectors, through any zone, leaving no token
    covers: [FF-KAL-5, FF-RULING-6]
    with: { rules: { cruiser-trail: 1, cutter-trail: 1 } }
    steps:
      - set: { corvette: harvest, decks.border-nav: [corvette-sighted] }
      - burn: north-drift
      - expect: { question: move-corvette, deciding: [green] }
      - refuse: decline
      - refuse: { choose: east-lane }
      - choose: kiln
      - choose: east-lane
      - expect: { corvette: east-lane, question: fly, alliance-alerts: [], reaver-alerts: [] }
      - set: { decks.alliance-nav: [corvette-sweep] }
      - burn: lantern
      - choose: verity
      - decline
      - expect: { corvette: verity, question: fly }

  - name: The Corvette passes through the Reavers' start, but cannot stop there
    covers: [FF-KAL-5]
    steps:
      - set: { red.at: kiln, corvette: narrows, decks.rim-nav: [corvette-on-the-prowl, corvette-on-the-prowl] }
      - burn: harvest
      - choose: long-dark
      - refuse: decline
      - choose: sorrel
      - expect: { corvette: sorrel, cutters: [long-dark] }
      - set: { corvette: high-lane }
      - burn: far-relay
      - choose: verity
      - expect: { question: move-corvette }
      - refuse: { choose: long-dark }

  - name: Corvette Contact comes when it stops on an outlaw, and reaches the stash
    covers: [FF-KAL-6, FF-RULING-6]
    steps:
      - set: { blue.contraband: 2, blue.fugitives: 1, blue.stash: { contraband: 2, fugitives: 1 }, blue.warrants: 1 }
      - set: { blue.crew: [dutch], corvette: slag-run, decks.border-nav: [corvette-sighted], dice: [1] }
      - burn: north-drift
      - choose: mule-creek
      - expect: { blue.contraband: 2 }
      - decline
      - expect: { blue.contraband: 0, blue.fugitives: 0, blue.money: 2500 }
      - expect: { blue.warrants: 0, removed: [dutch], question: fly }

  - name: The Corvette does not board an outlaw that it passes
    covers: [FF-KAL-6]
    steps:
      - set: { blue.warrants: 1, corvette: slag-run, decks.border-nav: [corvette-sighted] }
      - burn: north-drift
      - choose: mule-creek
      - choose: ferry-point
      - expect: { blue.warrants: 1, corvette: ferry-point }

  - name: An outlaw who enters the Corvette's sector is boarded and stopped
    covers: [FF-KAL-6]
    steps:
      - set: { corvette: north-drift, red.contraband: 1, red.stash: { contraband: 1 } }
      - burn: north-drift
      - expect: { red.contraband: 0, cards-drawn: [], question: turn }

  - name: Run to Ground brings the Corvette, which stops only an outlaw
    covers: [FF-KAL-6]
    steps:
      - set: { red.at: kiln, decks.rim-nav: [run-to-ground, run-to-ground] }
      - burn: harvest
      - expect: { corvette: harvest, question: fly }
      - set: { red.warrants: 1 }
      - burn: night-market
      - expect: { corvette: night-market, red.money: 2500, question: turn }

  - name: Beside the Corvette, the Cutter card only reshuffles
    covers: [FF-KAL-7]
    steps:
      - set: { corvette: north-drift, red.passengers: 1 }
      - set: { decks.border-nav: [cutter-card], discards.border-nav: [back-road] }
      - set: { cutters: [narrows] }
      - burn: north-drift
      - expect: { cutters: [narrows], red.passengers: 1, decks.border-nav.size: 2, question: fly }

  - name: The Corvette drives a Cutter back to its start
    covers: [FF-KAL-8]
    steps:
      - set: { cutters: [harvest], decks.border-nav: [corvette-sighted] }
      - burn: north-drift
      - choose: harvest
      - decline
      - expect: { corvette: harvest, cutters: [long-dark] }

  - name: A Cutter that moves onto the Corvette goes back to its start
    covers: [FF-KAL-8]
    steps:
      - set: { cutters: [harvest], decks.border-nav: [reavers-on-the-hunt] }
      - burn: north-drift
      - choose: far-relay
      - expect: { corvette: far-relay, cutters: [long-dark] }

  - name: The Corvette clears Reaver tokens from each sector that it enters, with no roll
    covers: [FF-KAL-9]
    steps:
      - set: { reaver-alerts: [harvest, harvest, kiln, narrows], alliance-alerts: [kiln] }
      - set: { decks.border-nav: [corvette-sighted], dice: [1] }
      - burn: north-drift
      - choose: harvest
      - choose: kiln
      - expect: { reaver-alerts: [narrows], alliance-alerts: [kiln], dice: [1] }

  - name: A Listening Post stacks Alliance tokens, which summon only the Corvette to the Rim
    covers: [FF-KAL-10, FF-KAL-1]
    steps:
      - set: { red.at: kiln, decks.rim-nav: [listening-post], blue.at: kiln, blue.warrants: 1, dice: [2] }
      - burn: harvest
      - expect: { alliance-alerts: [harvest, harvest], question: fly }
      - set: { turn: blue }
      - burn: harvest
      - expect: { corvette: harvest, cruiser: highmark, alliance-alerts: [] }
      - expect: { blue.money: 2500, cards-drawn: [], question: turn }

  - name: In Alliance space the neighbour may bring the Cruiser instead
    covers: [FF-KAL-10]
    steps:
      - set: { red.at: dust-road, alliance-alerts: [lantern, toll-gate], dice: [1, 1] }
      - mosey: lantern
      - expect: { question: summon, deciding: [green] }
      - choose: cruiser
      - expect: { cruiser: lantern, corvette: far-relay }
      - set: { turn: red, red.at: dust-road }
      - mosey: toll-gate
      - choose: corvette
      - expect: { cruiser: lantern, corvette: toll-gate }

  - name: A Transponder Ping is spoofed, ignored or answered
    covers: [FF-KAL-10]
    steps:
      - set: { red.at: dust-road, red.crew: [sprocket] }
      - set: { decks.alliance-nav: [transponder-ping, transponder-ping, swept-lane, transponder-ping] }
      - burn: lantern
      - choose: spoof-it
      - set: { red.crew: [] }
      - burn: white-lane
      - refuse: { choose: spoof-it }
      - choose: ignore-it
      - burn: toll-gate
      - burn: low-lane
      - choose: answer-it
      - expect: { alliance-alerts: [white-lane], question: turn }

  - name: An Informer is paid, or leaves a token
    steps:
      - set: { decks.border-nav: [informer, informer] }
      - burn: north-drift
      - choose: buy-silence
      - burn: sorrel
      - choose: let-him-talk
      - expect: { red.money: 2900, alliance-alerts: [sorrel], question: fly }

  - name: A low first roll at a Mined Wreck brings a second test
    covers: [FF-KAL-12]
    steps:
      - set: { red.at: kiln, decks.rim-nav: [mined-wreck, mined-wreck], dice: [4, 5, 4, 6, 1] }
      - burn: harvest
      - choose: go-in
      - expect: { red.disgruntled: [cato-venn], question: evade }
      - choose: kiln
      - set: { turn: red, red.disgruntled: [] }
      - burn: harvest
      - choose: go-in
      - expect: { roll-total: 7, red.disgruntled: [], red.contraband: 0, question: turn }

  - name: A high first roll at a Mined Wreck is the only one
    covers: [FF-KAL-12]
    steps:
      - set: { red.at: kiln, decks.rim-nav: [mined-wreck, mined-wreck], dice: [5, 1] }
      - burn: harvest
      - choose: fly-on
      - burn: night-market
      - choose: go-in
      - expect: { red.contraband: 2, dice: [1], question: turn }

  - name: A Grain Barge sells cargo
    steps:
      - set: { red.at: kiln, decks.rim-nav: [grain-barge, grain-barge] }
      - burn: harvest
      - choose: fly-on
      - burn: night-market
      - choose: buy-a-lot
      - expect: { red.cargo: 2, red.money: 2800, question: turn }

  - name: Kalidasa's own Cutter card brings the Cutter to the Rim
    steps:
      - set: { red.at: kiln, decks.rim-nav: [rim-cutter], dice: [6, 1] }
      - burn: harvest
      - expect: { cutters: [harvest], question: evade }
