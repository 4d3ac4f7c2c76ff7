# Blue Sun's map, Cutters, alert tokens and Nav cards.
format: 1
scenario: ./blue-sun.scenario.yaml
playtests:
  - name: The map extends west, and the Border deck is still 40 cards with one Cutter card
    covers: [FF-BLU-1]
    steps:
      - expect: { decks.border-nav.size: 39, discards.border-nav: [border-cutter] }
      - expect: { decks.rim-nav.size: 29, discards.rim-nav: [rim-cutter] }
      - set: { red.at: gallows }
      - mosey: roons-landing
      - expect: { red.at: roons-landing }

  - name: Each sector of Reaver Space starts with a Cutter and a permanent alert
    covers: [FF-BLU-2, FF-RULING-17]
    steps:
      - expect: { cutters: [ash-reach, cinderfall, boneyard], reaver-alerts: [] }
      - expect: { reaver-alerts.ash-reach: 1, reaver-alerts.cinderfall: 1 }
      - expect: { reaver-alerts.boneyard: 1, reaver-alerts.quarry: 0 }

  - name: The permanent alert counts as one token, and is never cleared
    covers: [FF-RULING-17]
    steps:
      - set: { cutters: [ash-reach, cinderfall, long-dark], reaver-alerts: [boneyard], red.at: quarry, dice: [3, 2, 1] }
      - expect: { reaver-alerts.boneyard: 2 }
      - mosey: boneyard
      - expect: { reaver-alerts.boneyard: 1, question: turn }
      - set: { turn: red, red.at: quarry }
      - mosey: boneyard
      - expect: { question: turn }
      - set: { turn: red, red.at: quarry }
      - mosey: boneyard
      - expect: { question: which-cutter, reaver-alerts.boneyard: 1 }

  - name: A reshuffle card that is set aside reshuffles its deck after the action
    covers: [FF-BLU-6]
    steps:
      - set: { red.upgrades: [chart-table], decks.border-nav: [border-cutter, open-black, open-black] }
      - set: { discards.border-nav: [] }
      - burn: north-drift
      - use: chart-table
      - expect: { question: fly, discards.border-nav: [open-black, border-cutter] }
      - stop
      - expect: { discards.border-nav: [], decks.border-nav.size: 3, cutters: [ash-reach, cinderfall, boneyard] }

  - name: Rim sectors draw from the Rim deck, and no move is diagonal
    covers: [FF-BLU-7]
    steps:
      - set: { red.at: west-gap, decks.rim-nav: [edge-of-the-chart] }
      - burn: gravel-north
      - expect: { cards-drawn: [edge-of-the-chart], question: fly }
      - { refuse: { burn: quarry }, because: FF-FLY-2 }

  - name: A Cutter cannot join another, and leaves a token where it was
    covers: [FF-BLU-9, FF-BLU-11]
    steps:
      - set: { decks.border-nav: [reavers-prowl], reaver-alerts: [quarry], cutters: [quarry, boneyard, ash-reach] }
      - burn: north-drift
      - expect: { question: which-cutter, deciding: [green] }
      - choose: quarry
      - refuse: { choose: boneyard }
      - choose: the-mast
      - expect: { cutters: [the-mast, boneyard, ash-reach], reaver-alerts: [quarry, quarry], question: fly }

  - name: War Drums moves a Cutter one sector
    steps:
      - set: { red.at: west-gap, decks.rim-nav: [war-drums] }
      - burn: gravel-north
      - expect: { deciding: [green] }
      - choose: cinderfall
      - expect: { cutters: [ash-reach, gravel-deep, boneyard], reaver-alerts.cinderfall: 2, question: fly }

  - name: Blood in the Water has the drawer move a Cutter to a shipless Border or Rim sector
    covers: [FF-BLU-9]
    steps:
      - set: { decks.border-nav: [blood-in-the-water] }
      - burn: north-drift
      - expect: { deciding: [red] }
      - choose: boneyard
      - refuse: { choose: cinderfall }
      - refuse: { choose: kiln }
      - refuse: { choose: verity }
      - choose: narrows
      - expect: { cutters: [ash-reach, cinderfall, narrows], question: fly }

  - name: The Cruiser leaves no token
    covers: [FF-BLU-11]
    steps:
      - set: { red.at: dust-road, decks.alliance-nav: [cruiser-card] }
      - burn: lantern
      - expect: { cruiser: lantern, alliance-alerts: [], reaver-alerts: [] }

  - name: A setting makes the Cruiser leave tokens
    covers: [FF-BLU-11]
    with: { rules: { cruiser-trail: 1 } }
    steps:
      - set: { red.at: dust-road, decks.alliance-nav: [cruiser-card] }
      - burn: lantern
      - expect: { alliance-alerts: [highmark] }

  - name: Only a mosey enters a Cutter's sector, where the next turn begins with Reavers
    covers: [FF-BLU-10, FF-RULING-18]
    steps:
      - set: { cutters: [north-drift], red.passengers: 1 }
      - { refuse: { burn: north-drift }, because: FF-BLU-10 }
      - mosey: north-drift
      - expect: { red.at: north-drift, red.passengers: 1 }
      - set: { dice: [6, 1] }
      - end-turn
      - end-turn
      - end-turn
      - expect: { question: reavers, hunted: true }
      - decline
      - expect: { red.passengers: 0, question: evade }

  - name: An Evade cannot enter a Cutter's sector
    covers: [FF-BLU-10]
    steps:
      - set: { cutters: [sorrel], decks.border-nav: [claim-jumpers] }
      - burn: north-drift
      - choose: run
      - refuse: { choose: sorrel }
      - choose: lantern
      - expect: { red.at: lantern }

  - name: A roll above the tokens clears them, and brings nobody
    covers: [FF-BLU-12]
    steps:
      - set: { reaver-alerts: [north-drift, north-drift, sorrel], decks.border-nav: [open-black], dice: [3] }
      - burn: north-drift
      - expect: { reaver-alerts: [sorrel], cutters: [ash-reach, cinderfall, boneyard], cards-drawn: [open-black] }

  - name: The roll for tokens has no bonus roll, and a mosey makes it too
    covers: [FF-BLU-12]
    steps:
      - set: { reaver-alerts: [north-drift], dice: [6, 1] }
      - mosey: north-drift
      - expect: { roll-total: 6, dice: [1], reaver-alerts: [] }

  - name: A roll at the tokens has the neighbour bring a Cutter before the Nav card, with no contact yet
    covers: [FF-BLU-12]
    steps:
      - set: { reaver-alerts: [north-drift, north-drift], decks.border-nav: [open-black], red.passengers: 1, dice: [2] }
      - burn: north-drift
      - expect: { question: which-cutter, deciding: [green], cards-drawn: [] }
      - choose: boneyard
      - expect: { cutters: [ash-reach, cinderfall, north-drift], reaver-alerts: [boneyard] }
      - expect: { cards-drawn: [open-black], red.passengers: 1, question: fly }

  - name: The Cruiser, brought to an outlaw in full burn, ends the Fly with no Nav card
    covers: [FF-BLU-13]
    steps:
      - set: { red.at: dust-road, red.warrants: 1, alliance-alerts: [lantern], dice: [1] }
      - burn: lantern
      - expect: { cruiser: lantern, red.money: 2500, cards-drawn: [], question: turn }

  - name: A law-abiding ship flies on past the Cruiser that it has summoned
    covers: [FF-BLU-13]
    steps:
      - set: { red.at: dust-road, alliance-alerts: [lantern], decks.alliance-nav: [clear-lane], dice: [1] }
      - burn: lantern
      - expect: { cruiser: lantern, cards-drawn: [clear-lane], question: fly }

  - name: The Cutter card after a Cutter has come moves no other, and contact is immediate
    covers: [FF-BLU-14]
    steps:
      - set: { reaver-alerts: [north-drift], decks.border-nav: [border-cutter], red.passengers: 1, dice: [1, 6, 1] }
      - burn: north-drift
      - choose: boneyard
      - expect: { cutters: [ash-reach, cinderfall, north-drift], red.passengers: 0, question: evade }

  - name: The Rim's Cutter card has the drawer pick a Cutter, and reshuffles
    steps:
      - set: { red.at: west-gap, decks.rim-nav: [rim-cutter], discards.rim-nav: [war-drums] }
      - set: { red.fugitives: 1, dice: [6, 1] }
      - burn: gravel-north
      - expect: { deciding: [red] }
      - choose: cinderfall
      - choose: west-gap
      - expect: { cutters: [ash-reach, gravel-north, boneyard], red.fugitives: 0 }
      - expect: { decks.rim-nav.size: 2, question: turn }

  - name: The Long Ear resolves adjacent tokens during a Fly, which goes on
    covers: [FF-BLU-15, FF-RULING-17]
    steps:
      - set: { reaver-alerts: [dust-road, sorrel, long-dark], decks.border-nav: [open-black], dice: [2, 1] }
      - { refuse: { scan: dust-road }, because: FF-BLU-15 }
      - set: { red.upgrades: [long-ear] }
      - { refuse: { scan: sorrel }, because: FF-BLU-15 }
      - { refuse: { scan: north-drift }, because: FF-BLU-15 }
      - scan: dust-road
      - expect: { reaver-alerts: [sorrel, long-dark], actions-taken: [fly] }
      - burn: north-drift
      - scan: sorrel
      - choose: boneyard
      - expect: { cutters: [ash-reach, cinderfall, sorrel], red.at: north-drift, question: fly, range-left: 4 }

  - name: A Leaky Core takes a part, or leaves a token
    steps:
      - set: { red.at: west-gap, decks.rim-nav: [leaky-core, leaky-core] }
      - burn: gravel-north
      - choose: seal-it
      - burn: gravel-deep
      - choose: leave-a-trail
      - expect: { red.parts: 1, reaver-alerts: [gravel-deep], question: fly }

  - name: A Gutted Hauler is a Salvage Op, with cargo or a death
    steps:
      - set: { red.at: west-gap, red.upgrades: [cargo-sling] }
      - set: { decks.rim-nav: [gutted-hauler, gutted-hauler, gutted-hauler], dice: [4, 3] }
      - burn: gravel-north
      - choose: fly-on
      - burn: gravel-deep
      - choose: pick-it-over
      - expect: { red.cargo: 3, red.parts: 3, question: turn }
      - set: { turn: red }
      - burn: quarry
      - choose: pick-it-over
      - expect: { red.cargo: 3, red.disgruntled: [cato-venn], question: turn }

  - name: A Gravel Storm stops a ship with no pilot
    steps:
      - set: { red.at: west-gap, decks.rim-nav: [gravel-storm, gravel-storm] }
      - burn: gravel-north
      - expect: { question: turn }
      - set: { turn: red, red.crew: [wren] }
      - burn: gravel-deep
      - choose: ride-it
      - expect: { question: fly }

  - name: Ice Miners trade fuel for cargo
    steps:
      - set: { red.at: west-gap, red.cargo: 1, decks.rim-nav: [ice-miners, ice-miners] }
      - burn: gravel-north
      - choose: fly-on
      - burn: gravel-deep
      - choose: barter
      - expect: { red.cargo: 0, red.fuel: 9, question: turn }
