# Crime & Punishment. Red is to play, and Green is Red's neighbour.
format: 1
game: firefly
packs: [orrery:firefly/crime-and-punishment]
players: 3
rules: { starting-jobs: 0, starting-discards: 0 }
given:
  turn: red
  red.crew: [cato-venn]
  red.ship: magpie
  red.at: tallow
  blue.crew: [bram-holt]
  blue.ship: second-wind
  blue.at: kiln
  green.crew: [ida-marsh]
  green.ship: tin-lizard
  green.at: pennywell
