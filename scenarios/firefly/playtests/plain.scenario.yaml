# Two ships with only a leader each and no jobs, and Red to play. What `given` settles, set-up does not ask.
format: 1
game: firefly
players: 2
rules: { starting-jobs: 0 }
given:
  turn: red
  red.crew: [cato-venn]
  red.ship: magpie
  red.at: tallow
  red.haven: sorrel
  blue.crew: [bram-holt]
  blue.ship: second-wind
  blue.at: kiln
  blue.haven: mule-creek
