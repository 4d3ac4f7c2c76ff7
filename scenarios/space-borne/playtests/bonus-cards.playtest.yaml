format: 1
scenario: ./plain.scenario.yaml
x-rocks: &rocks { galaxy: { tiles: { 201: large-asteroids, 405: small-asteroids } } }
playtests:
  - name: Welding Drones repairs two shields anywhere, up to the maximum
    steps:
      - set: { red.at: 203, red.shields: 1, blue.shields: 1, red.bonus: [welding-drones, welding-drones] }
      - play: welding-drones
      - expect: { red.shields: 3, blue.shields: 1, discards.bonus: [welding-drones] }
      - play: welding-drones
      - expect: { red.shields: 4 }

  - name: Hidden Magazine reloads three weapons anywhere, up to the maximum
    steps:
      - set: { red.at: 203, red.weapons: 0, red.bonus: [hidden-magazine, hidden-magazine] }
      - play: hidden-magazine
      - expect: { red.weapons: 3 }
      - play: hidden-magazine
      - expect: { red.weapons: 4 }

  - name: Drop Tank adds twenty seconds, up to a full tank
    steps:
      - set: { red.fuel: 25, red.bonus: [drop-tank, drop-tank] }
      - play: drop-tank
      - expect: { red.fuel: 45, red.reserve: 30 }
      - play: drop-tank
      - expect: { red.fuel: 60 }

  - name: Black Coffee gives two actions for this turn only
    steps:
      - set: { red.bonus: [black-coffee] }
      - play: black-coffee
      - expect: { red.actions: 6 }
      - end-turn
      - end-turn
      - expect: { red.actions: 4 }

  - name: Gravity Lasso wins its holder's recovery, and is no use outside one
    steps:
      - set: { red.bonus: [gravity-lasso], bases: [403] }
      - refuse: { play: gravity-lasso }
      - flick: { to: 403 }
      - refuse: { play: gravity-lasso }
      - flick: { to: target }
      - set: { red.at: 401, red.bonus: [gravity-lasso] }
      - flick: { to: 701 }
      - play: gravity-lasso
      - expect: { target: none, red.at: 501, red.bonus: [] }

  - name: Gravity Lasso wins another player's black hole recovery
    steps:
      - set: { stage: 1, blue.bonus: [gravity-lasso] }
      - flick: { to: 0 }
      - { play: gravity-lasso, by: blue }
      - expect: { target: none, red.at: 101, red.pilots: 3, blue.bonus: [] }

  - name: Bungee Line wins only its holder's recovery, and gives ten seconds
    steps:
      - set: { red.fuel: 25, red.bonus: [bungee-line], blue.bonus: [bungee-line] }
      - refuse: { play: bungee-line }
      - flick: { to: 701 }
      - refuse: { play: bungee-line, by: blue }
      - play: bungee-line
      - expect: { target: none, red.fuel: 30 }

  - name: Spares Locker repairs one shield or reloads two weapons
    steps:
      - set: { red.shields: 1, red.weapons: 1, red.bonus: [spares-locker, spares-locker] }
      - play: spares-locker
      - choose: repair
      - expect: { red.shields: 2, red.weapons: 1 }
      - play: spares-locker
      - choose: reload
      - expect: { red.shields: 2, red.weapons: 3 }

  - name: Wide Lens makes three tiles a recon, but not two, and only this turn
    steps:
      - set: { red.bonus: [wide-lens] }
      - play: wide-lens
      - flick: { to: 403 }
      - expect: { red.recons: 0 }
      - flick: { to: 406 }
      - expect: { red.recons: 1 }
      - flick: { to: blue-moon }
      - end-turn
      - end-turn
      - flick: { to: 405 }
      - expect: { red.recons: 0 }

  - name: Third Eye allows a third recon, but no fourth, and only this turn
    steps:
      - set: { red.bonus: [third-eye] }
      - play: third-eye
      - flick: { to: 405 }
      - flick: { to: 409 }
      - flick: { to: 405 }
      - flick: { to: 409 }
      - expect: { red.recons: 3 }
      - flick: { to: red-planet }
      - end-turn
      - expect: { red.hand.size: 3 }
      - end-turn
      - flick: { to: 405 }
      - flick: { to: 409 }
      - flick: { to: 405 }
      - expect: { red.recons: 2 }

  - name: Leave a Light On puts a fuel buoy on the ship's tile
    steps:
      - set: { red.at: 203, red.fuel: 10, red.bonus: [leave-a-light] }
      - play: leave-a-light
      - expect: { tokens.fuel-buoy: [203], supply.fuel-buoy: 1, red.fuel: 10 }

  - name: A fuel buoy refuels the next ship to rest on its tile, and is removed
    steps:
      - set: { tokens.fuel-buoy: [403, 207], red.fuel: 30, red.reserve: 0 }
      - flick: { to: 405 }
      - expect: { red.fuel: 25, tokens.fuel-buoy: [403, 207] }
      - flick: { to: 403, offset: [0, 35] }
      - expect: { red.fuel: 60, red.reserve: 30, tokens.fuel-buoy: [207] }

  - name: Blink Drive costs a shield and warps up to three tiles
    steps:
      - set: { red.shields: 0, red.bonus: [blink-drive] }
      - refuse: { play: blink-drive }
      - set: { red.shields: 1 }
      - play: blink-drive
      - refuse: { choose: 405 }
      - choose: 404
      - expect: { red.at: 404, red.shields: 0, red.fuel: 60, red.actions: 4, red.pilots: 3 }

  - name: Homesick warps its player to their own planet
    steps:
      - set: { turn: blue, blue.at: 209, blue.bonus: [homesick] }
      - play: homesick
      - expect: { blue.at: blue-planet, blue.landed: true, blue.fuel: 60 }

  - name: Long Torpedo removes two pirates from a tile within two
    steps:
      - set: { pirates: { 404: 3 }, red.bonus: [long-torpedo] }
      - refuse: { play: long-torpedo }
      - set: { pirates: { 402: 1, 403: 3, 404: 3 } }
      - play: long-torpedo
      - refuse: { choose: 404 }
      - choose: 403
      - expect: { pirates: { 402: 1, 403: 1, 404: 3 }, red.weapons: 4 }

  - name: Barrel Roll cancels all of one damage to its holder
    with: *rocks
    steps:
      - set: { red.bonus: [barrel-roll], blue.bonus: [barrel-roll] }
      - refuse: { play: barrel-roll }
      - flick: { to: 201 }
      - play: barrel-roll
      - expect: { red.shields: 4, red.at: 201 }
      - flick: { to: 405 }
      - expect: { red.shields: 3, question: turn, blue.bonus: [barrel-roll] }

  - name: Barrel Roll can be kept for later
    with: *rocks
    steps:
      - set: { red.bonus: [barrel-roll] }
      - flick: { to: 201 }
      - decline
      - expect: { red.shields: 2, red.bonus: [barrel-roll] }

  - name: Wild Salvo removes half a die of pirates, rounded down but at least one
    steps:
      - set: { red.bonus: [wild-salvo, wild-salvo, wild-salvo, wild-salvo], dice: [1, 3, 5, 6] }
      - refuse: { play: wild-salvo }
      - set: { pirates.401: 3 }
      - play: wild-salvo
      - expect: { pirates.401: 2 }
      - set: { turn: red, pirates.401: 3 }
      - play: wild-salvo
      - expect: { pirates.401: 2 }
      - set: { turn: red, pirates.401: 3 }
      - play: wild-salvo
      - expect: { pirates.401: 1 }
      - set: { turn: red, pirates.401: 3 }
      - play: wild-salvo
      - expect: { pirates.401: 0, red.weapons: 4 }

  - name: Dockside Rumour draws a coordinate card at once, even a Black Hole
    steps:
      - set: { red.bonus: [dockside-rumour, dockside-rumour], decks.coordinates: [yellow, black-hole, red] }
      - play: dockside-rumour
      - expect: { red.hand: [yellow], stage: 0 }
      - play: dockside-rumour
      - expect: { red.hand: [yellow], stage: 1 }

  - name: Bin Diver takes any discarded coordinate card but a Black Hole
    steps:
      - set: { red.bonus: [bin-diver], discards.coordinates: [black-hole] }
      - refuse: { play: bin-diver }
      - set: { discards.coordinates: [black-hole, green, yellow] }
      - play: bin-diver
      - refuse: { choose: black-hole }
      - choose: yellow
      - expect: { red.hand: [yellow], discards.coordinates: [black-hole, green] }

  - name: Foam Armour takes one off each damage until its holder repairs
    with: *rocks
    steps:
      - set: { red.bonus: [foam-armour] }
      - play: foam-armour
      - flick: { to: 201 }
      - expect: { red.shields: 3, red.in-play: [foam-armour], discards.bonus: [] }
      - flick: { to: 405 }
      - expect: { red.shields: 3 }
      - flick: { to: red-planet }
      - end-turn
      - repair
      - flick: { to: 405 }
      - expect: { blue.shields: 3, red.in-play: [foam-armour] }
      - end-turn
      - repair
      - expect: { red.in-play: [], discards.bonus: [foam-armour] }
      - flick: { to: 201 }
      - expect: { red.shields: 2 }

  - name: Picket Line patrols each tile with pirates within two
    steps:
      - set: { pirates: { 401: 1, 403: 2, 404: 1 }, red.bonus: [picket-line] }
      - play: picket-line
      - expect: { patrols: [401, 403], pirates: { 401: 1, 403: 2, 404: 1 } }

  - name: Point Blank wins its holder's battle for two weapons
    steps:
      - set: { bases: [403], red.weapons: 1, red.bonus: [point-blank], blue.bonus: [point-blank] }
      - flick: { to: 403 }
      - refuse: { play: point-blank }
      - refuse: { play: point-blank, by: blue }
      - set: { red.weapons: 2 }
      - play: point-blank
      - expect: { target: none, bases: [], red.weapons: 0, red.bonus: [] }

  - name: Point Blank is no use outside a battle
    steps:
      - set: { red.bonus: [point-blank] }
      - refuse: { play: point-blank }
      - flick: { to: 701 }
      - refuse: { play: point-blank }

  - name: Cannibalise repairs four shields for two weapons
    steps:
      - set: { red.shields: 0, red.weapons: 2, red.bonus: [cannibalise] }
      - play: cannibalise
      - choose: yes
      - expect: { red.shields: 4, red.weapons: 0 }

  - name: Cannibalise repairs one shield if the weapons are kept or lacking
    steps:
      - set: { red.shields: 0, red.bonus: [cannibalise, cannibalise] }
      - play: cannibalise
      - decline
      - expect: { red.shields: 1, red.weapons: 4 }
      - set: { red.weapons: 1 }
      - play: cannibalise
      - expect: { red.shields: 2, red.weapons: 1, question: turn }

  - name: Static Harvester turns its holder's two recons into an action
    steps:
      - set: { red.bonus: [static-harvester] }
      - play: static-harvester
      - flick: { to: 405 }
      - expect: { red.static: 1 }
      - refuse: { use: static-harvester }
      - flick: { to: 409 }
      - use: static-harvester
      - expect: { red.static: 0, red.actions: 4 }
      - end-turn
      - flick: { to: 411 }
      - expect: { blue.recons: 1, blue.static: 0, red.static: 0, red.in-play: [static-harvester] }

  - name: Bungee Line gives its ten seconds after a black hole recovery too
    steps:
      - set: { stage: 1, red.fuel: 25, red.bonus: [bungee-line] }
      - flick: { to: 0 }
      - play: bungee-line
      - expect: { target: none, red.fuel: 30 }
