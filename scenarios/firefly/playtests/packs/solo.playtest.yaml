# With no neighbour, chance makes the neighbour's choices, and nobody is asked.
format: 1
scenario:
  game: firefly
  packs: [orrery:firefly/pirates-and-bounty-hunters, orrery:firefly/blue-sun, orrery:firefly/kalidasa]
  players: 1
  rules: { starting-jobs: 0 }
  given: { red.crew: [cato-venn], red.ship: magpie, red.at: tallow, red.haven: sorrel }
playtests:
  - name: Alert tokens bring their ships to a lone player
    covers: [FF-RULING-8, FF-BLU-12, FF-KAL-10]
    steps:
      - set: { cutters: [boneyard], alliance-alerts: [north-drift], reaver-alerts: [sorrel], dice: [1, 1] }
      - mosey: north-drift
      - expect: { corvette: north-drift, question: turn }
      - end-turn
      - mosey: sorrel
      - expect: { cutters: [sorrel], question: turn }

  - name: Chance does not leave the Corvette in Reaver Space
    covers: [FF-RULING-8, FF-KAL-5]
    with:
      sectors:
        nook: { zone: rim, at: [-4.3, 1.8], adjacent: [cinderfall] }
        cinderfall: { adjacent: [] }
        ash-reach: { adjacent: [] }
        gravel-deep: { adjacent: [quarry] }
    steps:
      - set: { corvette: nook, reaver-alerts: [cinderfall], decks.border-nav: [corvette-sighted] }
      - burn: north-drift
      - expect: { corvette: nook, reaver-alerts: [], question: fly }

  - name: A lone player's fugitive still rolls
    covers: [FF-PBH-12]
    steps:
      - set: { bounties: [dutch-bounty], discards.tallow: [dutch], dice: [4, 3] }
      - capture: { bounty: dutch-bounty, fugitive: dutch }
      - choose: negotiate
      - expect: { roll-total: 5, red.captives: [dutch] }
