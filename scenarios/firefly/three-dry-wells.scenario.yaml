format: 1
game: firefly
name: Three Dry Wells
players: 4
story: three-dry-wells
