# The same for three ships. Red is on a1 and leads, Purple is on f6 and Green on a6.
format: 1
game: space-mercenaries
name: Three ships
players: 3
rules: { asteroids: 0, asteroids-per-player: 0 }
given: { leader: red, phase: program, red.dice: [6, 6], purple.dice: [6, 6], green.dice: [6, 6] }
