# Blue Sun and Kalidasa together.
format: 1
scenario: ./whole-map.scenario.yaml
playtests:
  - name: The Rim decks merge into 60 cards, and Pell has all his jobs
    covers: [FF-KAL-2, FF-KAL-3, FF-KAL-4]
    steps:
      - expect: &sizes
          decks.rim-nav.size: 60
          discards.rim-nav: []
          decks.border-nav.size: 60
          decks.alliance-nav.size: 60
          decks.pell.size: 11

  - name: The order of the packs makes no difference
    covers: [FF-KAL-3]
    with: { packs: [orrery:firefly/kalidasa, orrery:firefly/blue-sun] }
    steps:
      - expect: *sizes

  - name: Each deck has one reshuffle card
    covers: [FF-KAL-3]
    with: { rules: { long-nav-deck: 61 } }
    steps:
      - expect: { discards.rim-nav: [rim-cutter], discards.border-nav: [border-cutter] }
      - expect: { discards.alliance-nav: [cruiser-card] }

  - name: "Worked case 9: a roll of 2 brings the Corvette to an outlaw, with no token left and no Nav card"
    covers: [FF-BLU-12, FF-BLU-13, FF-KAL-9, FF-KAL-11]
    steps:
      - set: { red.at: west-gap, red.warrants: 1, dice: [2, 1] }
      - set: { alliance-alerts: [gravel-north, gravel-north] }
      - set: { reaver-alerts: [gravel-north, gravel-north, gravel-north] }
      - burn: gravel-north
      - expect: { corvette: gravel-north, red.warrants: 0, red.money: 2500, alliance-alerts: [], reaver-alerts: [] }
      - expect: { cards-drawn: [], question: turn, dice: [1], cutters: [ash-reach, cinderfall, boneyard] }

  - name: Reaver tokens are rolled for after the Alliance's have missed
    covers: [FF-KAL-11]
    steps:
      - set: { red.at: west-gap, alliance-alerts: [gravel-north], reaver-alerts: [gravel-north], dice: [2, 1] }
      - mosey: gravel-north
      - expect: { corvette: far-relay, question: which-cutter }

  - name: No token brings the Corvette into Reaver Space
    covers: [FF-KAL-5]
    steps:
      - set: { cutters: [ash-reach, cinderfall, narrows], red.at: quarry, alliance-alerts: [boneyard], dice: [1, 2] }
      - mosey: boneyard
      - expect: { corvette: far-relay, cruiser: highmark, alliance-alerts: [], question: turn }

  - name: The Corvette may stop at the old Cutter start, and drives a Cutter to a free sector of Reaver Space
    covers: [FF-KAL-5, FF-KAL-8, FF-BLU-9]
    steps:
      - set: { cutters: [ash-reach, quarry, long-dark], corvette: narrows, decks.border-nav: [corvette-sighted] }
      - burn: north-drift
      - choose: long-dark
      - decline
      - refuse: { choose: ash-reach }
      - choose: boneyard
      - expect: { corvette: long-dark, cutters: [ash-reach, quarry, boneyard] }

  - name: The Corvette never clears a permanent alert
    covers: [FF-KAL-9, FF-RULING-17]
    steps:
      - set: { corvette: quarry, reaver-alerts: [boneyard], decks.border-nav: [corvette-sighted] }
      - burn: north-drift
      - choose: boneyard
      - expect: { corvette: quarry, reaver-alerts.boneyard: 1, cutters: [ash-reach, cinderfall, boneyard] }

  - name: A scan that brings the Corvette next door does not stop an outlaw
    covers: [FF-BLU-15, FF-RULING-17]
    steps:
      - set: { red.upgrades: [long-ear], red.warrants: 1, alliance-alerts: [sorrel] }
      - set: { decks.border-nav: [open-black], dice: [1] }
      - burn: north-drift
      - scan: sorrel
      - expect: { corvette: sorrel, red.warrants: 1, question: fly }

  - name: A job that is Shipping and Transport earns both contacts' extra pay
    covers: [FF-KAL-14]
    with: { cards: { crates-and-cousins: { pay: 1400 } } }
    steps:
      - set: { red.solid: [roon, ash-and-ember], red.cargo: 2, red.passengers: 1, red.at: ferry-point }
      - set: { red.active-jobs: [crates-and-cousins], red.loaded-jobs: [crates-and-cousins] }
      - work: crates-and-cousins
      - expect: { red.money: 5400 }
