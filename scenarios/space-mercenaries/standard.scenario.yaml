# Four players on the whole board, with a budget of 20. Change `seed` for other asteroids and dice.
format: 1
game: space-mercenaries
name: Standard game
mode: medium
seed: 1
players: 4
