# Two players in the white zone, with a budget of 15.
format: 1
game: space-mercenaries
name: Duel
mode: slow
seed: 1
players: 2
