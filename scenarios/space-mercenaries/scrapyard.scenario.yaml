# Four players among the wrecks, with the sample expansion.
format: 1
game: space-mercenaries
name: Scrapyard
packs: [./scrapyard.pack.yaml]
seed: 1
players: 4
rules: { asteroids-per-player: 1 }
given:
  tokens.wreck: [c1, f3, d6, a4]
