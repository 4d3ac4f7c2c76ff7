# Four smugglers on the standard board. Change `seed` for other planets and another first player.
format: 1
game: smugglers
name: Standard game
seed: 1
players: 4
