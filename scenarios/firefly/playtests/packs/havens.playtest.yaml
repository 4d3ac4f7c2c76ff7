format: 1
scenario:
  game: firefly
  packs: [orrery:firefly/pirates-and-bounty-hunters]
  players: 2
  story: a-place-to-land
  rules: { starting-jobs: 0 }
  given: { turn: red, red.ship: magpie, blue.ship: second-wind, blue.crew: [bram-holt] }
playtests:
  - name: After the leaders, each player claims a different plain planet and starts there
    covers: [FF-PBH-21]
    steps:
      - choose: cato-venn
      - expect: { question: haven, deciding: [blue] }
      - refuse: { choose: tallow }
      - refuse: { choose: gallows }
      - refuse: { choose: dust-road }
      - choose: sorrel
      - refuse: { choose: sorrel }
      - choose: dry-fork
      - expect: { red.haven: dry-fork, red.at: dry-fork, blue.haven: sorrel, blue.at: sorrel, question: turn }

  - name: A story may start ships away from their havens
    covers: [FF-PBH-21]
    with: { rules: { start-at-haven: false } }
    steps:
      - choose: cato-venn
      - choose: sorrel
      - choose: tallow
      - expect: { blue.haven: sorrel, blue.at: tallow }

  - name: The pack's other stories have no havens and no destination tokens
    covers: [FF-PBH-20, FF-PBH-21]
    with: { story: three-dry-wells }
    steps:
      - choose: cato-venn
      - expect: { question: start, destinations: [] }

  - name: A Place to Land marks its goals, and ends at your own haven
    covers: [FF-PBH-20]
    steps:
      - choose: cato-venn
      - choose: sorrel
      - choose: dry-fork
      - expect: { destinations: [kiln, highmark, dry-fork] }
      - set: { red.at: kiln, red.money: 5100, decks.misbehave: [unguarded-till, unguarded-till], dice: [5] }
      - work-goal
      - choose: leave-it
      - choose: leave-it
      - set: { turn: red, red.at: highmark }
      - work-goal
      - choose: "1"
      - set: { turn: red, red.at: sorrel }
      - { refuse: work-goal, because: FF-WIN-1 }
      - set: { red.at: dry-fork }
      - work-goal
      - expect: { outcome: won, winners: [red], red.money: 0 }

  - name: Blue Sun has havens in every story, though not in Reaver Space
    covers: [FF-BLU-3]
    with: { packs: [orrery:firefly/blue-sun], story: clear-the-debt }
    steps:
      - choose: cato-venn
      - expect: { question: haven }
      - refuse: { choose: cinderfall }
      - choose: quarry
      - choose: verity
      - expect: { blue.at: quarry, red.at: verity, question: turn }

  - name: Kalidasa has no havens
    covers: [FF-KAL-1]
    with: { packs: [orrery:firefly/kalidasa], story: clear-the-debt }
    steps:
      - choose: cato-venn
      - expect: { question: start }
