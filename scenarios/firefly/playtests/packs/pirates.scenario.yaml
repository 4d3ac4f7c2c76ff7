# Pirates & Bounty Hunters, with Red and Blue stopped together. Red is to play, and Green is Red's neighbour.
format: 1
game: firefly
packs: [orrery:firefly/pirates-and-bounty-hunters]
players: 3
rules: { starting-jobs: 0, starting-discards: 0 }
given:
  turn: red
  red.crew: [cato-venn]
  red.ship: magpie
  red.at: tallow
  blue.crew: [bram-holt]
  blue.ship: second-wind
  blue.at: tallow
  green.crew: [ida-marsh]
  green.ship: tin-lizard
  green.at: pennywell
# The figures that the playtests count on, whatever the stand-ins are tuned to.
cards:
  ration-run: { pay: 1300 }
  seed-corn: { pay: 1300 }
  card-sharps: { pay: 1600 }
  ledger-job: { needs: { tech: 1 } }
  rigged-auction: { needs: { negotiate: 3 }, pay: 2400 }
  vaccine-crates: { needs: { tech: 2 } }
  untaxed-whiskey: { needs: null, pay: 2100 }
  bram-holt: { skills: { fight: 2, tech: 1 } }
  ida-marsh: { skills: { tech: null } }
  cato-venn: { skills: { fight: null } }
