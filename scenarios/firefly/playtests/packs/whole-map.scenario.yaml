# Both map packs. Red is to play, and Green is Red's neighbour.
format: 1
game: firefly
packs: [orrery:firefly/blue-sun, orrery:firefly/kalidasa]
players: 3
rules: { starting-jobs: 0, starting-discards: 0 }
given:
  turn: red
  red.crew: [cato-venn]
  red.ship: magpie
  red.at: tallow
  blue.crew: [bram-holt]
  blue.ship: second-wind
  blue.at: mule-creek
  green.crew: [ida-marsh]
  green.ship: tin-lizard
  green.at: pennywell
  red.haven: sorrel
  blue.haven: mule-creek
  green.haven: pennywell
# The figures that the playtests count on, whatever the stand-ins are tuned to.
cards:
  bram-holt: { skills: { fight: 2, tech: 1 } }
  ida-marsh: { skills: { tech: null } }
  cato-venn: { skills: { fight: null } }
