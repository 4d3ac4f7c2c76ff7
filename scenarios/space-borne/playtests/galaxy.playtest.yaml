format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: The Black Hole is in the centre and the galaxy ends after ring 5
    covers: [SB-MAP-1]
    steps:
      - expect: { tiles.0: black-hole }
      - flick: { to: 501 }
      - expect: { red.at: 501, target: none }
      - flick: { to: 601 }
      - expect: { target: near }

  - name: The rings close after 6, 12, 18, 24 and 30 tiles
    covers: [SB-MAP-1]
    notes: A strike shows that a ring's last place touches its first.
    with: { rules: { strike-damage: [0] } }
    steps:
      - set: { red.at: 106 }
      - flick: { to: 101 }
      - set: { red.at: 212 }
      - flick: { to: 201 }
      - set: { red.at: 318 }
      - flick: { to: 301 }
      - set: { red.at: 424 }
      - flick: { to: 401 }
      - set: { red.at: 530 }
      - flick: { to: 501 }
      - expect: { red.strikes: 5 }

  - name: Ring 1 is all Open Space in a full deal
    covers: [SB-MAP-2]
    with: { galaxy: { fill: random } }
    steps:
      - expect: { tiles.101: open-space, tiles.102: open-space, tiles.103: open-space }
      - expect: { tiles.104: open-space, tiles.105: open-space, tiles.106: open-space }

  - name: Four tiles into Deep Space is no recon, though four into ring 2 is
    covers: [SB-MAP-2]
    steps:
      - flick: { to: 102 }
      - expect: { red.at: 102, red.recons: 0 }
      - set: { red.at: 401 }
      - flick: { to: 203 }
      - expect: { red.recons: 1 }

  - name: A printed tile is dealt to a free place in its own ring
    covers: [SB-MAP-3]
    with:
      tiles:
        mother-ship: { ring: 2 }
        large-asteroids: { ring: 3 }
        space-storm: { ring: 3 }
        space-warp: { ring: 4 }
      galaxy:
        fill: random
        tiles:
          201: open-space
          202: open-space
          203: open-space
          204: open-space
          205: open-space
          206: open-space
          207: open-space
          209: open-space
          210: open-space
          211: open-space
          212: open-space
    steps:
      - expect: { tiles.208: mother-ship }

  - name: Blank Open Space fills the places that no printed tile takes
    covers: [SB-MAP-3]
    steps:
      - expect: { tiles.201: open-space, tiles.301: open-space, tiles.402: open-space }

  - name: A moon is dealt beside its own planet
    covers: [SB-MAP-4]
    with:
      galaxy:
        tiles: { 424: open-space, 408: open-space, 414: open-space, 420: open-space }
    steps:
      - expect: { tiles.402: red-moon, tiles.406: blue-moon, tiles.412: green-moon, tiles.418: yellow-moon }

  - name: A planet is dealt in ring 4, beside its own moon
    covers: [SB-MAP-4]
    with:
      galaxy:
        tiles: { 401: open-space, 407: open-space, 413: open-space, 419: open-space }
    steps:
      - expect: { tiles.423: red-planet, tiles.409: blue-planet, tiles.415: green-planet, tiles.421: yellow-planet }

  - name: The Outer Rim is Open Space but for the Secret Satellite
    covers: [SB-MAP-5]
    with: { galaxy: { fill: random } }
    steps:
      - expect: { tiles.516: secret-satellite }
      - expect: { tiles.501: open-space, tiles.502: open-space, tiles.503: open-space, tiles.504: open-space }
      - expect: { tiles.505: open-space, tiles.506: open-space, tiles.507: open-space, tiles.508: open-space }
      - expect: { tiles.509: open-space, tiles.510: open-space, tiles.511: open-space, tiles.512: open-space }
      - expect: { tiles.513: open-space, tiles.514: open-space, tiles.515: open-space, tiles.517: open-space }
      - expect: { tiles.518: open-space, tiles.519: open-space, tiles.520: open-space, tiles.521: open-space }
      - expect: { tiles.522: open-space, tiles.523: open-space, tiles.524: open-space, tiles.525: open-space }
      - expect: { tiles.526: open-space, tiles.527: open-space, tiles.528: open-space, tiles.529: open-space }
      - expect: { tiles.530: open-space }

  - name: Pirates never appear on the Outer Rim
    covers: [SB-MAP-5]
    with:
      rules: { pirate-track: [2] }
      cards: { secret-satellite: { deck: pirates } }
    steps:
      - set: { decks.pirates: [secret-satellite, green-moon] }
      - end-turn
      - expect: { pirates: { 414: 1 }, supply.pirates: 39 }

  - name: A ship bounces off the mother ship token
    covers: [SB-MAP-6]
    with:
      rules: { restitution: 0.6 }
      galaxy: { tiles: { 201: mother-ship } }
    steps:
      - flick: { to: 101 }
      - expect: { red.at: 301 }

  - name: Pirates, bases, patrols, flags and other ships obstruct nothing
    covers: [SB-MAP-6]
    with: { variant: semi-coop }
    steps:
      - set: { pirates.301: 3, bases: [201], patrols: [101], blue.at: 207, flags.green.blue: 2 }
      - flick: { to: 516 }
      - expect: { red.at: 516, red.shields: 4, blue.at: 207, target: none }

  - name: Two ships can rest on the same spot
    covers: [SB-MAP-6]
    steps:
      - flick: { to: blue-planet }
      - expect: { red.at: 407, red.landed: true, blue.at: 407, blue.landed: true }

  - name: Five tiles into Deep Space earns a bonus card, though it is no recon
    covers: [SB-MAP-2, SB-FLIGHT-6]
    steps:
      - flick: { to: 104 }
      - expect: { red.recons: 0, red.bonus: [spare-plating] }
