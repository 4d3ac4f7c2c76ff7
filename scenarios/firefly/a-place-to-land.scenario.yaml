format: 1
game: firefly
name: A Place to Land
packs: [orrery:firefly/pirates-and-bounty-hunters]
players: 4
story: a-place-to-land
