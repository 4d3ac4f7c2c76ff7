# The three ships of three.scenario.yaml, with the sample expansion.
format: 1
game: space-mercenaries
name: Scrapyard table
packs: [../scrapyard.pack.yaml]
players: 3
rules: { asteroids: 0, asteroids-per-player: 0 }
given: { leader: red, phase: program, red.dice: [6, 6], purple.dice: [6, 6], green.dice: [6, 6] }
