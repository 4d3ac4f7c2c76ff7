# A position holds facts only: whatever was under way, spent abilities and changes made by effects start afresh, and flicked ships are centred.
format: 1
game: space-borne
name: Salvage and whales, in mid-game
version: "0.3"
mode: rookie
seed: 11
players: 3
packs: [./whale.pack.yaml, ./salvage.pack.yaml]
rules:
  hand-limit: 8
given:
  turn: green
  turn-number: 5
  round: 2
  delivered: [green]
  pirates: {"303": 1, "305": 1, "316": 1, "317": 1, "405": 1, "415": 1, "419": 1, "420": 1}
  red.at: 419
  green.at: 406
  red.shields: 3
  blue.weapons: 3
  red.fuel: 40
  green.actions: 0
  green.strikes: 1
  red.hand: [wild-coordinates, blue, blue, yellow]
  blue.hand: [blue, green, blue, red, blue]
  green.hand: [red]
  red.bonus: [spare-plating, generous-mechanic]
  blue.bonus: [drop-tank, krill-harvest, long-torpedo]
  green.bonus: [gravity-lasso]
  red.magic-crystals: 0
  blue.magic-crystals: 0
  green.magic-crystals: 0
  blue.flags: 2
  green.flags: 2
  decks.coordinates: [barnacles, yellow, red, blue, barnacles, green, yellow, blue, red, yellow, yellow, yellow, black-hole, blue, red, black-hole, calm-waters, red, red, yellow, yellow, red, green, yellow, red, yellow, green, yellow, green, black-hole, green, blue, red, blue, blue, black-hole, green, green, red, yellow, green, red, blue]
  decks.bonus: [welding-drones, black-coffee, spare-plating, wild-salvo, gravity-lasso, whale-call, gravity-lasso, whale-call, hidden-magazine, barrel-roll, drop-tank, dockside-rumour, ammo-crate, leave-a-light, leave-a-light, bungee-line, static-harvester, breach, cannibalise, spare-plating, last-gasp, black-coffee, blink-drive, homesick, blink-drive, spares-locker, drop-tank, point-blank, spare-plating, hidden-magazine, generous-mechanic, wide-lens, krill-harvest, foam-armour, long-torpedo, bungee-line, whale-call, barrel-roll, ammo-crate, café-stop, welding-drones, spares-locker, wide-lens, bin-diver, welding-drones]
  decks.pirates: [blue-satellite, blood-in-the-water, red-satellite, green-planet, green-planet, blue-moon, green-satellite, yellow-moon, pirate-squad, red-moon, yellow-satellite, space-storm, yellow-planet, green-moon, blue-planet, electrical-field, red-planet, yellow-moon, blue-satellite, yellow-satellite, blue-moon, pirate-squad, blue-planet, blood-in-the-water, yellow-satellite, large-asteroids, red-moon, blue-planet, red-planet, yellow-planet, yellow-planet, milky-way, green-satellite, meteor-shower, blue-moon, green-satellite, red-satellite, green-moon, blood-in-the-water]
  discards.coordinates: [wild-coordinates, wild-coordinates, green, green, green]
  discards.events: [tight-beam]
  discards.bonus: [third-eye, dockside-rumour]
  discards.pirates: [red-moon, yellow-planet, pirate-squad, blue-satellite, red-planet, green-moon, yellow-moon, red-planet, green-planet, red-satellite, comet, blue-planet, green-planet]
  tokens.whale: [310]
abilities:
  - when: game-end
    if: {fact: outcome, is: won}
    effect:
      - add: {campaign.whales-saved: 1}
