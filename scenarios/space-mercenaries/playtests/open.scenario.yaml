# Two ships on an empty board, about to program turn 1 with 6 energy each. Red is on a1 and leads; Purple is on e5.
format: 1
game: space-mercenaries
name: Open space
players: 2
rules: { asteroids: 0, asteroids-per-player: 0 }
given: { leader: red, phase: program, red.dice: [6, 6], purple.dice: [6, 6] }
