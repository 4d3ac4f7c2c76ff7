# The standard game. Change `seed` for another deal, and perhaps another first player.
format: 1
game: sector-survey
name: Standard game
seed: 1
