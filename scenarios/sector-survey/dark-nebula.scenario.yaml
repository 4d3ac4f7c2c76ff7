# The sample expansion, ready to play. Change `seed` for another deal.
format: 1
game: sector-survey
name: Dark Nebula
packs: [./dark-nebula.pack.yaml]
seed: 1
