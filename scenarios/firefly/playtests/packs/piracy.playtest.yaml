# Red's leader has tech 1 and negotiate 2. Blue's has fight 2 and tech 1. Green's is moral.
format: 1
scenario: ./pirates.scenario.yaml
playtests:
  - name: "Worked case 8: boarding passes with 6, a tied showdown is lost, and the job stays active"
    covers: [FF-PBH-2, FF-PBH-3, FF-RULING-7, FF-RULING-16]
    steps:
      - set: { red.crew: [bram-holt, hired-gun, deckhand], blue.crew: [cato-venn], red.hand: [stand-and-deliver] }
      - expect: { red.tech: 2, red.fight: 3, blue.negotiate: 2 }
      - set: { dice: [4, 2, 3] }
      - raid: { job: stand-and-deliver, target: blue }
      - choose: tech
      - expect: { roll-total: 6, question: showdown }
      - choose: fight
      - choose: negotiate
      - expect: { roll-total: 5, question: disgruntle }
      - choose: deckhand
      - expect: { question: turn, red.active-jobs: [stand-and-deliver], red.money: 3000, red.disgruntled: [deckhand] }

  - name: A raid is a Work in the rival's sector, with a piracy job
    covers: [FF-PBH-1, FF-PBH-3]
    steps:
      - set: { red.hand: [stand-and-deliver, card-sharps] }
      - { refuse: { raid: { job: stand-and-deliver, target: green } }, because: FF-PBH-1 }
      - { refuse: { raid: { job: stand-and-deliver, target: red } }, because: FF-PBH-1 }
      - { refuse: { raid: { job: card-sharps, target: blue } }, because: FF-PBH-3 }
      - { refuse: { raid: { job: clean-them-out, target: blue } }, because: FF-WORK-1 }
      - { refuse: { work: stand-and-deliver }, because: FF-PBH-3 }
      - make-work
      - { refuse: { raid: { job: stand-and-deliver, target: blue } }, because: FF-TURN-1 }

  - name: Boarding with 5 fails and ends the Work, but the job is active
    covers: [FF-PBH-1, FF-PBH-3, FF-RULING-7]
    steps:
      - set: { red.hand: [stand-and-deliver], dice: [3] }
      - raid: { job: stand-and-deliver, target: blue }
      - expect: { question: boarding }
      - refuse: { choose: fight }
      - choose: negotiate
      - expect:
          { roll-total: 5, question: turn, actions-taken: [work], red.active-jobs: [stand-and-deliver], red.hand: [] }
      - expect: { red.disgruntled: [], red.money: 3000 }

  - name: The attacker picks a skill, then the defender, and a win completes the job
    covers: [FF-PBH-2, FF-PBH-3, FF-PBH-4]
    steps:
      - set: { red.crew: [wren], red.hand: [stand-and-deliver], dice: [4, 3, 2] }
      - raid: { job: stand-and-deliver, target: blue }
      - choose: tech
      - expect: { question: showdown, deciding: [red] }
      - choose: negotiate
      - expect: { question: showdown, deciding: [blue] }
      - choose: fight
      - expect: { roll-total: 4, question: loot }
      - decline
      - pay-cuts
      - note: Blue's leader is not moral, so Wren does not mind.
      - expect: { red.money: 3600, red.active-jobs: [], red.solid: [arkin], red.disgruntled: [] }

  - name: The defender may hand out gear, and has bonus rolls too
    covers: [FF-PBH-2]
    steps:
      - set: { red.hand: [stand-and-deliver], blue.gear: [tool-belt, long-rifle], dice: [4, 6, 3, 6, 1] }
      - raid: { job: stand-and-deliver, target: blue }
      - choose: negotiate
      - choose: negotiate
      - equip: { crew: bram-holt, gear: long-rifle }
      - choose: fight
      - note: Red has 6 + 3 + 2, and Blue 6 + 1 + 2 + 2.
      - expect: { roll-total: 11, red.active-jobs: [stand-and-deliver], red.money: 3000 }

  - name: Robbing a moral leader is immoral
    covers: [FF-PBH-4]
    steps:
      - set: { red.at: pennywell, red.crew: [wren, hired-gun], red.hand: [stand-and-deliver], dice: [4, 5, 1] }
      - raid: { job: stand-and-deliver, target: green }
      - choose: negotiate
      - choose: negotiate
      - choose: fight
      - decline
      - pay-cuts
      - expect: { red.disgruntled: [wren] }

  - name: Loot is goods only, up to the job's cap
    covers: [FF-PBH-5]
    steps:
      - set: { red.hand: [stand-and-deliver], blue.cargo: 3, blue.passengers: 1, dice: [4, 5, 1] }
      - raid: { job: stand-and-deliver, target: blue }
      - choose: negotiate
      - choose: negotiate
      - choose: fight
      - refuse: { choose: passengers }
      - choose: cargo
      - choose: parts
      - choose: cargo
      - expect: { question: turn, red.cargo: 2, red.parts: 3, blue.cargo: 1, blue.parts: 1, blue.passengers: 1 }

  - name: Loot must fit, and the raider may dump goods to make room
    covers: [FF-PBH-5]
    steps:
      - set: { red.hand: [stand-and-deliver], red.cargo: 8, blue.cargo: 2, dice: [4, 5, 1] }
      - raid: { job: stand-and-deliver, target: blue }
      - choose: negotiate
      - choose: negotiate
      - choose: fight
      - expect: { question: loot, red.free-space: 0 }
      - refuse: { choose: fuel }
      - dump: { fuel: 1 }
      - refuse: { choose: cargo }
      - choose: parts
      - decline
      - expect: { red.parts: 3, red.fuel: 5, blue.cargo: 2, red.active-jobs: [] }

  - name: The target may repack until the roll, and the stash is safe
    covers: [FF-PBH-6]
    steps:
      - set: { red.hand: [stand-and-deliver], blue.cargo: 4, dice: [4, 5, 1] }
      - raid: { job: stand-and-deliver, target: blue }
      - choose: negotiate
      - choose: negotiate
      - repack: { cargo: 3, parts: 2 }
      - choose: fight
      - { refuse: { repack: { cargo: 4 } }, by: blue }
      - refuse: { choose: parts }
      - choose: cargo
      - refuse: { choose: cargo }
      - decline
      - expect: { blue.cargo: 3, blue.parts: 2, red.cargo: 1 }

  - name: Clean Them Out steals a job, and an overfull hand is cut down within the Work
    covers: [FF-PBH-7]
    steps:
      - set:
          red.crew: [big-anders]
          red.active-jobs: [clean-them-out]
          red.hand: [seed-corn, ration-run, tax-men]
          blue.hand: [card-sharps]
          dice: [4, 5, 1]
      - raid: { job: clean-them-out, target: blue }
      - choose: negotiate
      - choose: fight
      - choose: fight
      - expect: { red.hand: [seed-corn, ration-run, tax-men, card-sharps], blue.hand: [], question: discard }
      - choose: seed-corn
      - expect: { red.hand: [ration-run, tax-men, card-sharps], discards.teague: [seed-corn], question: loot }

  - name: A stolen job is kept under a raised hand limit
    covers: [FF-RULING-18, FF-PBH-7]
    with: { packs: [orrery:firefly/pirates-and-bounty-hunters, orrery:firefly/blue-sun], rules: { havens: false } }
    steps:
      - set:
          red.crew: [big-anders]
          red.solid: [static-jo]
          red.active-jobs: [clean-them-out]
          red.hand: [seed-corn, ration-run, tax-men]
          blue.hand: [card-sharps]
          dice: [4, 5, 1]
      - raid: { job: clean-them-out, target: blue }
      - choose: negotiate
      - choose: fight
      - choose: fight
      - expect: { red.hand.size: 4, question: loot }

  - name: Losing Clean Them Out kills one of the crew
    covers: [FF-RULING-16]
    steps:
      - set: { red.hand: [clean-them-out], blue.hand: [card-sharps] }
      - { refuse: { raid: { job: clean-them-out, target: blue } }, because: FF-WORK-5 }
      - set: { red.crew: [big-anders], dice: [4, 1, 5] }
      - raid: { job: clean-them-out, target: blue }
      - choose: negotiate
      - choose: fight
      - choose: fight
      - choose: big-anders
      - expect: { removed: [big-anders], red.active-jobs: [clean-them-out], blue.hand: [card-sharps], question: turn }

  - name: A lost showdown's result can be a warrant, which loses the job
    covers: [FF-RULING-16]
    with: { cards: { stand-and-deliver: { lost: { outcome: warrant } } } }
    steps:
      - set: { red.hand: [stand-and-deliver], dice: [4, 1, 5] }
      - raid: { job: stand-and-deliver, target: blue }
      - choose: negotiate
      - choose: fight
      - choose: fight
      - expect: { red.warrants: 1, red.active-jobs: [], discards.arkin: [stand-and-deliver] }

  - name: Abilities hear a showdown won or lost on either side
    with:
      abilities:
        - { when: showdown-won, effect: [{ gain-money: 100 }] }
        - { when: showdown-lost, effect: [{ lose-money: 10 }] }
    steps:
      - set: { red.hand: [stand-and-deliver], dice: [4, 1, 5] }
      - raid: { job: stand-and-deliver, target: blue }
      - choose: negotiate
      - choose: fight
      - choose: fight
      - expect: { red.money: 2990, blue.money: 3100, green.money: 3000 }

  - name: With Crime & Punishment, a won showdown that leaves nobody standing is a botch
    covers: [FF-CAP-4]
    with:
      packs: [orrery:firefly/pirates-and-bounty-hunters, orrery:firefly/crime-and-punishment]
      cards: { stand-and-deliver: { won: { effect: [{ kill: 1 }] } } }
    steps:
      - set: { red.hand: [stand-and-deliver], dice: [4, 5, 1] }
      - raid: { job: stand-and-deliver, target: blue }
      - choose: negotiate
      - choose: negotiate
      - choose: fight
      - expect: { question: turn, red.active-jobs: [stand-and-deliver], red.money: 3000 }

  - name: Lawmen are hired free, and take no cut
    covers: [FF-PBH-22]
    steps:
      - set: { red.at: kiln, discards.kiln: [deputy-sato] }
      - buy
      - consider: deputy-sato
      - take: deputy-sato
      - done
      - expect: { red.money: 3000, red.crew: [cato-venn, deputy-sato] }
      - set: { red.at: ferry-point, red.active-jobs: [card-sharps], red.loaded-jobs: [card-sharps], red.passengers: 2 }
      - work: card-sharps
      - expect: { question: turn, red.money: 4600, red.disgruntled: [] }

  - name: Lawmen work legal jobs, and stay aboard during illegal ones
    covers: [FF-PBH-23]
    steps:
      - set: { red.crew: [deputy-sato, marshal-quill], red.at: verity }
      - set: { red.hand: [vaccine-crates, clean-them-out, stand-and-deliver] }
      - work: vaccine-crates
      - expect: { red.loaded-jobs: [vaccine-crates] }
      - set: { turn: red, red.at: tallow }
      - { refuse: { raid: { job: clean-them-out, target: blue } }, because: FF-WORK-5 }
      - raid: { job: stand-and-deliver, target: blue }
      - expect: { red.aboard: [deputy-sato, marshal-quill], red.fight: 0, red.tech: 1 }

  - name: Lawmen defend their own ship
    covers: [FF-PBH-2, FF-PBH-23]
    steps:
      - set: { red.hand: [stand-and-deliver], blue.crew: [marshal-quill], dice: [4, 2, 1] }
      - raid: { job: stand-and-deliver, target: blue }
      - choose: negotiate
      - choose: negotiate
      - choose: fight
      - expect: { roll-total: 5, red.active-jobs: [stand-and-deliver] }
