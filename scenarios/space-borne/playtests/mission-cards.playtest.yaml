format: 1
# The centre tile is left in, so that every leg is one straight flick.
scenario:
  game: space-borne
  mode: rookie
  variant: family
  players: [{ color: red, pilot: elvira }, { color: blue, pilot: ryder }]
  rules: { starting-stage: 0 }
  galaxy:
    fill: open
    tiles:
      401: red-planet
      424: red-moon
      318: red-satellite
      407: blue-planet
      408: blue-moon
      305: blue-satellite
      413: green-planet
      414: green-moon
      311: green-satellite
      419: yellow-planet
      420: yellow-moon
      316: yellow-satellite
      516: secret-satellite
      201: large-asteroids
  cards:
    errand: { deck: missions, count: 0, mission: { crystal: red, destination: blue-moon, flags: [3, 2, 1] } }
  given: { turn: red }
playtests:
  - name: Ember Dig repairs a shield, and fetches the red crystal from the red planet
    steps:
      - set: { red.shields: 3, decks.missions: [ember-dig, ember-dig, seed-vault] }
      - choose: red
      - expect: { red.shields: 4 }
      - flick: { to: 403 }
      - flick: { to: 405 }
      - flick: { to: red-planet }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [red], red.flags: 1 }

  - name: Dust Convoy makes hazards harmless, and fetches the red crystal from the red moon
    steps:
      - set: { decks.missions: [dust-convoy, dust-convoy, seed-vault] }
      - choose: red
      - flick: { to: 201 }
      - expect: { red.shields: 6 }
      - flick: { to: red-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [red], red.flags: 2 }

  - name: Thin Ice softens the edge by one, and fetches the red crystal from the blue moon
    steps:
      - set: { decks.missions: [thin-ice, thin-ice, seed-vault] }
      - choose: red
      - flick: { to: 701 }
      - expect: { red.shields: 5 }
      - flick: { to: blue-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [red], red.flags: 2 }

  - name: Slow Burn gives five more seconds, and fetches the red crystal from the green planet
    steps:
      - set: { decks.missions: [slow-burn, slow-burn, seed-vault] }
      - choose: red
      - expect: { timer: 35 }
      - flick: { to: green-planet }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [red], red.flags: 3 }

  - name: Prospector's Hunch earns a flag on a five, and fetches the red crystal from the yellow moon
    steps:
      - set: { dice: [5], decks.missions: [prospectors-hunch, prospectors-hunch, seed-vault] }
      - choose: red
      - expect: { red.flags: 1 }
      - flick: { to: yellow-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [red], red.flags: 4 }

  - name: Tide Pool Survey repairs a shield, and fetches the blue crystal from the blue planet
    steps:
      - set: { red.shields: 3, decks.missions: [tide-pool-survey, tide-pool-survey, seed-vault] }
      - choose: blue
      - expect: { red.shields: 4 }
      - flick: { to: 403 }
      - flick: { to: 405 }
      - flick: { to: blue-planet }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [blue], red.flags: 1 }

  - name: Storm Courier makes hazards harmless, and fetches the blue crystal from the blue moon
    steps:
      - set: { decks.missions: [storm-courier, storm-courier, seed-vault] }
      - choose: blue
      - flick: { to: 201 }
      - expect: { red.shields: 6 }
      - flick: { to: blue-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [blue], red.flags: 2 }

  - name: Rim Runner softens the edge by one, and fetches the blue crystal from the green moon
    steps:
      - set: { decks.missions: [rim-runner, rim-runner, seed-vault] }
      - choose: blue
      - flick: { to: 701 }
      - expect: { red.shields: 5 }
      - flick: { to: green-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [blue], red.flags: 2 }

  - name: Long Dive gives five more seconds, and fetches the blue crystal from the yellow planet
    steps:
      - set: { decks.missions: [long-dive, long-dive, seed-vault] }
      - choose: blue
      - expect: { timer: 35 }
      - flick: { to: yellow-planet }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [blue], red.flags: 3 }

  - name: Message in a Bottle earns a flag on a five, and fetches the blue crystal from the red moon
    steps:
      - set: { dice: [5], decks.missions: [message-in-a-bottle, message-in-a-bottle, seed-vault] }
      - choose: blue
      - expect: { red.flags: 1 }
      - flick: { to: red-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [blue], red.flags: 4 }

  - name: Seed Vault repairs a shield, and fetches the green crystal from the green planet
    steps:
      - set: { red.shields: 3, decks.missions: [seed-vault, seed-vault, ember-dig] }
      - choose: green
      - expect: { red.shields: 4 }
      - flick: { to: 403 }
      - flick: { to: 405 }
      - flick: { to: green-planet }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [green], red.flags: 1 }

  - name: Pollen Run makes hazards harmless, and fetches the green crystal from the green moon
    steps:
      - set: { decks.missions: [pollen-run, pollen-run, ember-dig] }
      - choose: green
      - flick: { to: 201 }
      - expect: { red.shields: 6 }
      - flick: { to: green-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [green], red.flags: 2 }

  - name: Canopy Drop softens the edge by one, and fetches the green crystal from the yellow moon
    steps:
      - set: { decks.missions: [canopy-drop, canopy-drop, ember-dig] }
      - choose: green
      - flick: { to: 701 }
      - expect: { red.shields: 5 }
      - flick: { to: yellow-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [green], red.flags: 2 }

  - name: Growing Season gives five more seconds, and fetches the green crystal from the red planet
    steps:
      - set: { decks.missions: [growing-season, growing-season, ember-dig] }
      - choose: green
      - expect: { timer: 35 }
      - flick: { to: 403 }
      - flick: { to: red-planet }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [green], red.flags: 2 }

  - name: Four-Leaf Orbit earns a flag on a five, and fetches the green crystal from the blue moon
    steps:
      - set: { dice: [5], decks.missions: [four-leaf-orbit, four-leaf-orbit, ember-dig] }
      - choose: green
      - expect: { red.flags: 1 }
      - flick: { to: blue-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [green], red.flags: 4 }

  - name: Sun Forge repairs a shield, and fetches the yellow crystal from the yellow planet
    steps:
      - set: { red.shields: 3, decks.missions: [sun-forge, sun-forge, seed-vault] }
      - choose: yellow
      - expect: { red.shields: 4 }
      - flick: { to: 403 }
      - flick: { to: 405 }
      - flick: { to: yellow-planet }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [yellow], red.flags: 1 }

  - name: Glare Shield makes hazards harmless, and fetches the yellow crystal from the yellow moon
    steps:
      - set: { decks.missions: [glare-shield, glare-shield, seed-vault] }
      - choose: yellow
      - flick: { to: 201 }
      - expect: { red.shields: 6 }
      - flick: { to: yellow-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [yellow], red.flags: 2 }

  - name: Dune Skipper softens the edge by one, and fetches the yellow crystal from the red moon
    steps:
      - set: { decks.missions: [dune-skipper, dune-skipper, seed-vault] }
      - choose: yellow
      - flick: { to: 701 }
      - expect: { red.shields: 5 }
      - flick: { to: red-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [yellow], red.flags: 2 }

  - name: Midsummer Haul gives five more seconds, and fetches the yellow crystal from the blue planet
    steps:
      - set: { decks.missions: [midsummer-haul, midsummer-haul, seed-vault] }
      - choose: yellow
      - expect: { timer: 35 }
      - flick: { to: blue-planet }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [yellow], red.flags: 3 }

  - name: Fool's Gold earns a flag on a five, and fetches the yellow crystal from the green moon
    steps:
      - set: { dice: [5], decks.missions: [fools-gold, fools-gold, seed-vault] }
      - choose: yellow
      - expect: { red.flags: 1 }
      - flick: { to: green-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [yellow], red.flags: 4 }

  - name: Dust Convoy spares the ship from hazards for one turn only
    steps:
      - set: { decks.missions: [dust-convoy, errand, errand, errand, seed-vault] }
      - choose: red
      - end-turn
      - choose: red
      - end-turn
      - choose: red
      - flick: { to: 201 }
      - expect: { red.shields: 5 }

  - name: Storm Courier spares the ship from hazards for one turn only
    steps:
      - set: { decks.missions: [storm-courier, storm-courier, errand, errand, errand, seed-vault] }
      - choose: blue
      - end-turn
      - choose: red
      - end-turn
      - choose: red
      - flick: { to: 201 }
      - expect: { red.shields: 5 }

  - name: Pollen Run spares the ship from hazards for one turn only
    steps:
      - set: { decks.missions: [pollen-run, pollen-run, errand, errand, errand, sun-forge] }
      - choose: green
      - end-turn
      - choose: red
      - end-turn
      - choose: red
      - flick: { to: 201 }
      - expect: { red.shields: 5 }

  - name: Glare Shield spares the ship from hazards for one turn only
    steps:
      - set: { decks.missions: [glare-shield, glare-shield, errand, errand, errand, seed-vault] }
      - choose: yellow
      - end-turn
      - choose: red
      - end-turn
      - choose: red
      - flick: { to: 201 }
      - expect: { red.shields: 5 }

  - name: Thin Ice softens the edge for one turn only
    steps:
      - set: { decks.missions: [thin-ice, errand, errand, errand, seed-vault] }
      - choose: red
      - end-turn
      - choose: red
      - end-turn
      - choose: red
      - flick: { to: 701 }
      - expect: { red.shields: 4 }

  - name: Rim Runner softens the edge for one turn only
    steps:
      - set: { decks.missions: [rim-runner, rim-runner, errand, errand, errand, seed-vault] }
      - choose: blue
      - end-turn
      - choose: red
      - end-turn
      - choose: red
      - flick: { to: 701 }
      - expect: { red.shields: 4 }

  - name: Canopy Drop softens the edge for one turn only
    steps:
      - set: { decks.missions: [canopy-drop, canopy-drop, errand, errand, errand, sun-forge] }
      - choose: green
      - end-turn
      - choose: red
      - end-turn
      - choose: red
      - flick: { to: 701 }
      - expect: { red.shields: 4 }

  - name: Dune Skipper softens the edge for one turn only
    steps:
      - set: { decks.missions: [dune-skipper, dune-skipper, errand, errand, errand, seed-vault] }
      - choose: yellow
      - end-turn
      - choose: red
      - end-turn
      - choose: red
      - flick: { to: 701 }
      - expect: { red.shields: 4 }

  - name: Slow Burn adds time for one turn only
    steps:
      - set: { decks.missions: [slow-burn, errand, errand, errand, seed-vault] }
      - choose: red
      - end-turn
      - choose: red
      - end-turn
      - choose: red
      - expect: { timer: 30 }

  - name: Long Dive adds time for one turn only
    steps:
      - set: { decks.missions: [long-dive, long-dive, errand, errand, errand, seed-vault] }
      - choose: blue
      - end-turn
      - choose: red
      - end-turn
      - choose: red
      - expect: { timer: 30 }

  - name: Growing Season adds time for one turn only
    steps:
      - set: { decks.missions: [growing-season, growing-season, errand, errand, errand, sun-forge] }
      - choose: green
      - end-turn
      - choose: red
      - end-turn
      - choose: red
      - expect: { timer: 30 }

  - name: Midsummer Haul adds time for one turn only
    steps:
      - set: { decks.missions: [midsummer-haul, midsummer-haul, errand, errand, errand, seed-vault] }
      - choose: yellow
      - end-turn
      - choose: red
      - end-turn
      - choose: red
      - expect: { timer: 30 }

  - name: Prospector's Hunch earns nothing on a four
    steps:
      - set: { dice: [4], decks.missions: [prospectors-hunch, seed-vault] }
      - choose: red
      - expect: { mission: prospectors-hunch, dice: [], red.flags: 0 }

  - name: Message in a Bottle earns nothing on a four
    steps:
      - set: { dice: [4], decks.missions: [message-in-a-bottle, seed-vault] }
      - choose: blue
      - expect: { mission: message-in-a-bottle, dice: [], red.flags: 0 }

  - name: Four-Leaf Orbit earns nothing on a four
    steps:
      - set: { dice: [4], decks.missions: [four-leaf-orbit, sun-forge] }
      - choose: green
      - expect: { mission: four-leaf-orbit, dice: [], red.flags: 0 }

  - name: Fool's Gold earns nothing on a four
    steps:
      - set: { dice: [4], decks.missions: [fools-gold, seed-vault] }
      - choose: yellow
      - expect: { mission: fools-gold, dice: [], red.flags: 0 }
