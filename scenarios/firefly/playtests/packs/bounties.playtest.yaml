# Red's leader has tech 1 and negotiate 2. Blue's has fight 2 and tech 1.
format: 1
scenario: ./pirates.scenario.yaml
playtests:
  - name: Three bounties lie face up from the start
    covers: [FF-PBH-8]
    steps:
      - expect: { bounties.size: 3, decks.bounties.size: 3 }

  - name: A capture needs a face-up bounty, takes no job slot, and reveals another
    covers: [FF-PBH-8, FF-PBH-12, FF-PBH-14]
    steps:
      - set:
          bounties: [silk-bounty, nix-bounty, deacon-bounty]
          decks.bounties: [anders-bounty]
          discards.tallow: [dutch]
          red.active-jobs: [seed-corn, ration-run, tax-men]
          red.hand: [card-sharps, ore-samples, ledger-job]
      - { refuse: { capture: { bounty: dutch-bounty, fugitive: dutch } }, because: FF-PBH-8 }
      - set: { bounties: [dutch-bounty, nix-bounty, deacon-bounty], dice: [3, 2] }
      - capture: { bounty: dutch-bounty, fugitive: dutch }
      - expect: { question: showdown }
      - choose: negotiate
      - expect: { red.captives: [dutch], red.bounties: [dutch-bounty], discards.tallow: [], actions-taken: [work] }
      - expect: { bounties: [nix-bounty, deacon-bounty, anders-bounty], red.active-jobs.size: 3, red.hand.size: 3 }
      - expect: { red.crew: [cato-venn], red.used-space: 4, red.outlaw: false, question: turn }

  - name: The Cruiser card sends the face-up bounties under their deck
    covers: [FF-PBH-9]
    steps:
      - set:
          bounties: [dutch-bounty, silk-bounty, nix-bounty]
          decks.bounties: [deacon-bounty, anders-bounty, gunhand-roundup]
          red.at: dust-road
          decks.alliance-nav: [cruiser-card]
      - burn: lantern
      - expect:
          bounties: [deacon-bounty, anders-bounty, gunhand-roundup]
          decks.bounties: [dutch-bounty, silk-bounty, nix-bounty]

  - name: A bounty on crew who are killed is removed and replaced, as is one revealed later
    covers: [FF-PBH-10]
    steps:
      - set:
          bounties: [dutch-bounty, silk-bounty, gunhand-roundup]
          decks.bounties: [nix-bounty, anders-bounty]
          removed: [nix]
          red.crew: [dutch]
          decks.border-nav: [claim-jumpers]
          dice: [1]
      - burn: north-drift
      - choose: fight-them
      - choose: dutch
      - expect: { bounties: [silk-bounty, gunhand-roundup, anders-bounty] }
      - expect: { removed: [nix, dutch, dutch-bounty, nix-bounty] }

  - name: A bounty on crew whom the Alliance seizes is removed
    covers: [FF-PBH-10]
    steps:
      - set: { bounties: [dutch-bounty], decks.bounties: [], red.crew: [dutch], red.at: high-lane, dice: [1] }
      - mosey: highmark
      - expect: { bounties: [], removed: [dutch, dutch-bounty] }

  - name: A fugitive in a rival's crew takes boarding, and a showdown with the whole crew
    covers: [FF-PBH-1, FF-PBH-11]
    steps:
      - set: { bounties: [nix-bounty], blue.crew: [nix, hired-gun], blue.gear: [tool-belt, dune-buggy], dice: [3] }
      - { refuse: { capture: { bounty: nix-bounty, fugitive: hired-gun, from: blue } }, because: FF-PBH-11 }
      - capture: { bounty: nix-bounty, fugitive: nix, from: blue }
      - choose: negotiate
      - expect: { question: turn, red.captives: [] }
      - { refuse: { capture: { bounty: nix-bounty, fugitive: nix, from: blue } }, because: FF-TURN-1 }
      - set: { turn: red, dice: [4, 4, 1] }
      - capture: { bounty: nix-bounty, fugitive: nix, from: blue }
      - choose: negotiate
      - { refuse: { unequip: cato-venn }, because: FF-WORK-3 }
      - choose: negotiate
      - choose: fight
      - expect: { roll-total: 5, red.captives: [nix], blue.crew: [bram-holt, hired-gun], blue.spare-gear: [dune-buggy] }
      - note: The card gives a part to the winner.
      - expect: { red.parts: 3 }

  - name: The fugitive must be in your sector
    covers: [FF-PBH-11]
    steps:
      - set: { bounties: [nix-bounty, silk-bounty], green.crew: [silk], discards.kiln: [nix] }
      - { refuse: { capture: { bounty: silk-bounty, fugitive: silk, from: green } }, because: FF-PBH-11 }
      - { refuse: { capture: { bounty: nix-bounty, fugitive: nix } }, because: FF-PBH-11 }

  - name: A lone fugitive uses their best skill and wins a tie, and with no result that is a botch
    covers: [FF-PBH-12, FF-RULING-16]
    steps:
      - set: { bounties: [nix-bounty], red.at: kiln, discards.kiln: [nix], dice: [3, 3] }
      - capture: { bounty: nix-bounty, fugitive: nix }
      - choose: negotiate
      - note: Nix has fight 1 and tech 2.
      - expect: { roll-total: 5, red.captives: [], discards.kiln: [nix] }
      - expect: { bounties: [nix-bounty], red.parts: 2, question: turn }

  - name: Dutch, Silk and Big Anders each punish a lost showdown
    covers: [FF-RULING-16]
    steps:
      - set: { bounties: [dutch-bounty, silk-bounty, anders-bounty], red.crew: [deckhand] }
      - set: { discards.tallow: [dutch], discards.brine-dock: [silk], discards.kiln: [big-anders] }
      - set: { dice: [1, 5, 1, 5, 1, 5] }
      - capture: { bounty: dutch-bounty, fugitive: dutch }
      - choose: fight
      - choose: deckhand
      - expect: { removed: [deckhand] }
      - set: { turn: red, red.at: brine-dock }
      - capture: { bounty: silk-bounty, fugitive: silk }
      - choose: fight
      - expect: { red.money: 2700 }
      - set: { turn: red, red.at: kiln }
      - capture: { bounty: anders-bounty, fugitive: big-anders }
      - choose: fight
      - expect: { red.disgruntled: [cato-venn], red.captives: [] }

  - name: Betraying your own crew takes no roll, and disgruntles all but the leader
    covers: [FF-PBH-13]
    steps:
      - set: { bounties: [dutch-bounty], red.crew: [dutch, wren, deckhand], dice: [1] }
      - capture: { bounty: dutch-bounty, fugitive: dutch, from: red }
      - expect: { red.captives: [dutch], red.crew: [cato-venn, wren, deckhand] }
      - expect: { red.disgruntled: [wren, deckhand], dice: [1] }

  - name: Dismissing the fugitive first upsets nobody, but takes a showdown
    covers: [FF-PBH-13]
    steps:
      - set: { bounties: [dutch-bounty], red.crew: [dutch, wren], dice: [5, 1] }
      - dismiss: dutch
      - capture: { bounty: dutch-bounty, fugitive: dutch }
      - choose: negotiate
      - expect: { red.captives: [dutch], red.disgruntled: [] }

  - name: A captive is not rolled for at an Alliance Contact
    covers: [FF-PBH-14]
    steps:
      - set: { red.bounties: [dutch-bounty], red.warrants: 1, red.at: high-lane, dice: [1] }
      - mosey: highmark
      - expect: { red.money: 2500, red.captives: [dutch], dice: [1] }

  - name: Reavers kill captives
    covers: [FF-PBH-15]
    steps:
      - set: { bounties: [], decks.bounties: [], red.bounties: [dutch-bounty] }
      - set: { decks.border-nav: [cutter-card], dice: [6, 2] }
      - burn: north-drift
      - expect: { red.captives: [], red.bounties: [], removed: [dutch, dutch-bounty], question: evade }

  - name: A Work at the drop-off pays the reward, with no cuts
    covers: [FF-PBH-16, FF-RULING-15]
    steps:
      - set: { bounties: [], decks.bounties: [], red.bounties: [nix-bounty], red.crew: [wren] }
      - { refuse: { turn-in: nix-bounty }, because: FF-PBH-16 }
      - set: { red.at: lantern }
      - { refuse: { turn-in: gunhand-roundup }, because: FF-PBH-16 }
      - set: { actions-taken: [work] }
      - { refuse: { turn-in: nix-bounty }, because: FF-TURN-1 }
      - set: { actions-taken: [] }
      - turn-in: nix-bounty
      - expect: { red.money: 4800, red.captives: [], removed: [nix, nix-bounty], red.disgruntled: [] }
      - expect: { actions-taken: [work], question: turn }

  - name: An immoral bounty disgruntles moral crew
    covers: [FF-PBH-16]
    steps:
      - set: { red.bounties: [deacon-bounty], red.crew: [wren, deckhand], red.at: gallows }
      - turn-in: deacon-bounty
      - expect: { red.money: 5600, red.disgruntled: [wren] }

  - name: A jump takes one bounty, with all its captives
    covers: [FF-PBH-17]
    steps:
      - set: { blue.bounties: [gunhand-roundup, gunhand-roundup, nix-bounty], blue.captives: [dutch, hired-gun, nix] }
      - set: { green.bounties: [silk-bounty], dice: [4, 5, 1] }
      - { refuse: { jump: { bounty: silk-bounty, from: green } }, because: FF-PBH-1 }
      - { refuse: { jump: { bounty: silk-bounty, from: blue } }, because: FF-PBH-17 }
      - jump: { bounty: gunhand-roundup, from: blue }
      - choose: negotiate
      - choose: negotiate
      - choose: fight
      - decline
      - expect: { red.captives: [dutch, hired-gun], blue.captives: [nix] }
      - { refuse: { jump: { bounty: nix-bounty, from: blue } }, because: FF-TURN-1 }

  - name: A lost jump has that bounty's result
    covers: [FF-PBH-17]
    steps:
      - set: { blue.bounties: [silk-bounty], dice: [4, 1, 5] }
      - jump: { bounty: silk-bounty, from: blue }
      - choose: negotiate
      - choose: negotiate
      - choose: fight
      - expect: { red.money: 2700, blue.captives: [silk], red.captives: [], question: turn }

  - name: A jumper may rescue the captives, hiring each free or letting them go
    covers: [FF-PBH-18]
    steps:
      - set: { bounties: [silk-bounty, nix-bounty, deacon-bounty], decks.bounties: [anders-bounty] }
      - set: { blue.bounties: [gunhand-roundup, gunhand-roundup], blue.captives: [dutch, hired-gun], dice: [4, 5, 1] }
      - jump: { bounty: gunhand-roundup, from: blue }
      - choose: negotiate
      - choose: negotiate
      - choose: fight
      - choose: yes
      - choose: yes
      - decline
      - expect: { red.crew: [cato-venn, dutch], red.money: 3000, discards.tallow: [hired-gun], red.captives: [] }
      - expect: { decks.bounties: [anders-bounty, gunhand-roundup], red.aboard: [] }

  - name: A rescued captive with no berth is let go
    covers: [FF-PBH-18]
    steps:
      - set: { red.crew: [wren, deckhand, deckhand-2, sprocket, marisol], blue.bounties: [dutch-bounty] }
      - set: { dice: [4, 5, 1] }
      - jump: { bounty: dutch-bounty, from: blue }
      - choose: tech
      - choose: tech
      - choose: fight
      - choose: yes
      - expect: { question: turn, red.crew.size: 6, discards.tallow: [dutch] }

  - name: A cortex alert belongs to its first captor, who adds captives and is paid for each
    covers: [FF-PBH-19]
    steps:
      - set: { bounties: [gunhand-roundup], decks.bounties: [] }
      - set: { discards.tallow: [hired-gun, hired-gun, wren], dice: [5, 1, 5, 1] }
      - { refuse: { capture: { bounty: gunhand-roundup, fugitive: wren } }, because: FF-PBH-11 }
      - capture: { bounty: gunhand-roundup, fugitive: hired-gun }
      - choose: negotiate
      - set: { turn: blue }
      - { refuse: { capture: { bounty: gunhand-roundup, fugitive: hired-gun } }, because: FF-PBH-8 }
      - set: { turn: red }
      - capture: { bounty: gunhand-roundup, fugitive: hired-gun }
      - choose: negotiate
      - set: { turn: red, red.at: lantern }
      - turn-in: gunhand-roundup
      - expect: { red.money: 4800, removed: [gunhand-roundup, hired-gun, hired-gun] }

  - name: Turning a fugitive in on a cortex alert voids their own bounty
    covers: [FF-PBH-10, FF-PBH-19]
    steps:
      - set: { bounties: [dutch-bounty], decks.bounties: [], red.bounties: [gunhand-roundup] }
      - set: { red.captives: [dutch], red.at: lantern }
      - turn-in: gunhand-roundup
      - expect: { red.money: 3900, bounties: [] }

  - name: Every lawman's bonus is added for each captive
    covers: [FF-PBH-24]
    steps:
      - set: { red.crew: [marshal-quill, deputy-sato], red.at: lantern }
      - set: { red.bounties: [gunhand-roundup, gunhand-roundup], red.captives: [dutch, hired-gun] }
      - turn-in: gunhand-roundup
      - expect: { red.money: 6400 }
