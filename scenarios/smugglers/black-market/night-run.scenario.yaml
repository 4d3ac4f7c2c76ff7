# Three smugglers, with the Black Market expansion.
format: 1
game: smugglers
name: Night run
packs: [./black-market.pack.yaml]
seed: 3
players: 3
