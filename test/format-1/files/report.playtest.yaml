# A playtest report. Send this file to the designer.
# `orrery play` opens it, `orrery test` replays it, and `orrery report` collates a folder of them.
format: 1
report:
  tester: Tester one
  saved: 2027-01-01T10:00:00.000Z
  file: table.scenario.yaml
  version: "0.3"
  fingerprint: 3093acd0
playtests:
  - name: Game 1
    played: {id: k3x9a1, outcome: won, turns: 30, bots: [blue, green]}
    with: {seed: 11}
    steps:
      - use: magic-crystal
      - play: dockside-rumour
      - play: tight-beam
      - {choose: green, question: pick}
      - {choose: green, question: pick}
      - flick: {velocity: [137, 1284], seconds: 5, rest: [347.9, 248]}
      - flick: {velocity: [642, -1452], seconds: 5, rest: [416.9, 92]}
      - flick: {velocity: [38, -813], seconds: 5, rest: [0, -205]}
      - flick: {velocity: [-956, 917], seconds: 5, rest: [131.5, 382.7]}
      - flick: {velocity: [900, -1119], seconds: 5, rest: [395, 55.1]}
      - note: A slow start.
      - flick: {velocity: [-95, -1022], seconds: 5, rest: [375.1, -158.8]}
      - flick: {velocity: [-848, -246], seconds: 5, rest: [222.4, -203.1]}
      - give: {card: wild-coordinates, to: green}
      - give: {card: green, to: green}
      - refuel
      - end-turn
      - use: magic-crystal
      - find-crystal
      - attack: 2
      - flick: {velocity: [-1395, -374], seconds: 5, rest: [-177, -335.1]}
      - flick: {velocity: [260, -302], seconds: 5, rest: [-155.9, -359.6]}
      - deliver
      - end-turn
      - use: magic-crystal
      - attack: 2
      - flick: {velocity: [-876, -490], seconds: 5, rest: [-326.9, 175.7]}
      - use: tilt
      - flick: {velocity: [-946, -346], seconds: 5, rest: [-347.7, 216.3]}
      - use: tilt
      - flick: {velocity: [-692, -452], seconds: 5, rest: [-239.9, 209.2]}
      - flick: {velocity: [-297, -870], seconds: 5, rest: [-317.2, -17.3]}
      - repair
      - reload
      - end-turn
      - play: third-eye
      - flick: {velocity: [-1286, -205], seconds: 5, rest: [-119, -257.5]}
      - flick: {velocity: [1142, 38], seconds: 5, rest: [147, -248.6]}
      - flick: {velocity: [-1114, 90], seconds: 5, rest: [-106.8, -228.1]}
      - flick: {velocity: [1398, -605], seconds: 5, rest: [205.9, -363.4]}
      - flick: {velocity: [41, -767], seconds: 5, rest: [0, -205]}
      - {note: I never found a use for this., card: spare-plating}
      - flick: {velocity: [-1449, 308], seconds: 5, rest: [-281.7, -267]}
      - flick: {velocity: [919, -387], seconds: 5, rest: [-94.9, -345.7]}
      - flick: {velocity: [1626, -64], seconds: 5, rest: [260, -359.6]}
      - flick: {velocity: [-171, -1289], seconds: 5, rest: [-45.3, -431.7]}
      - flick: {velocity: [-69, -1263], seconds: 5, rest: [-17.8, -415.7]}
      - flick: {velocity: [185, -1530], seconds: 5, rest: [58.1, -570.7]}
      - flick: {velocity: [-126, -1546], seconds: 5, rest: [-39.8, -578.9]}
      - open-reserve
      - flick: {velocity: [129, -1320], seconds: 5, rest: [34.9, -446.9]}
      - flick: {velocity: [443, 963], seconds: 5, rest: [329.5, -106.9]}
      - refuel
      - repair
      - attack: 1
      - end-turn
      - flick: {velocity: [1434, 38], seconds: 5, rest: [263.5, -348.5]}
      - flick: {velocity: [469, 875], seconds: 5, rest: [358.4, -171.4]}
      - flick: {velocity: [-444, 510], seconds: 5, rest: [297.2, -101.1]}
      - give: {card: blue, to: blue}
      - reload
      - refuel
      - end-turn
      - refuel
      - flick: {velocity: [970, -1093], seconds: 5, rest: [66.8, -450]}
      - use: tilt
      - flick: {velocity: [1090, -1158], seconds: 5, rest: [90, -450]}
      - use: tilt
      - flick: {velocity: [1069, -1036], seconds: 5, rest: [113, -434.2]}
      - flick: {velocity: [184, -1055], seconds: 5, rest: [55.8, -409.9]}
      - flick: {velocity: [137, -1344], seconds: 5, rest: [52.4, -604.1]}
      - flick: {velocity: [25, -1334], seconds: 5, rest: [9.4, -594]}
      - flick: {velocity: [-263, -992], seconds: 5, rest: [-76.4, -378.3]}
      - flick: {velocity: [83, -1311], seconds: 5, rest: [30.9, -577.6]}
      - flick: {velocity: [-19, -1524], seconds: 5, rest: [-8.2, -747.7]}
      - flick: {velocity: [-313, -1277], seconds: 5, rest: [-116.5, -565.4]}
      - flick: {velocity: [25, -1234], seconds: 5, rest: [0, -475]}
      - flick: {velocity: [372, 755], seconds: 5, rest: [166.6, -225.1]}
      - play: generous-mechanic
      - open-reserve
      - flick: {velocity: [-1169, -244], seconds: 5, rest: [-228.7, -307.6]}
      - flick: {velocity: [933, -60], seconds: 5, rest: [18.3, -323.5]}
      - flick: {velocity: [800, 165], seconds: 5, rest: [203.3, -285.3]}
      - flick: {velocity: [627, -30], seconds: 5, rest: [314.7, -290.6]}
      - flick: {velocity: [-78, 918], seconds: 5, rest: [294.4, -51.1]}
      - flick: {velocity: [209, -301], seconds: 5, rest: [316.1, -82.3]}
      - give: {card: wild-coordinates, to: blue}
      - end-turn
      - play: long-torpedo
      - {choose: "305", question: pick}
      - reload
      - patrol: 419
      - patrol: 303
      - patrol: 317
      - end-turn
      - patrol: 405
      - patrol: 415
      - patrol: 420
      - patrol: 303
      - end-turn
      - give: {card: blue, to: blue}
      - give: {card: blue, to: blue}
      - refuel
      - patrol: 404
      - end-turn
      - find-crystal
      - flick: {velocity: [-599, -1098], seconds: 5, rest: [176.8, -386.9]}
      - flick: {velocity: [-1179, 550], seconds: 5, rest: [-135.9, -241]}
      - flick: {velocity: [33, -672], seconds: 5, rest: [-131.4, -333.2]}
      - flick: {velocity: [-326, -254], seconds: 5, rest: [-158.9, -354.6]}
      - deliver
      - flick: {velocity: [662, 441], seconds: 5, rest: [-51.5, -283.1]}
      - flick: {velocity: [751, -108], seconds: 5, rest: [64.7, -299.8]}
      - flick: {velocity: [-471, 317], seconds: 5, rest: [10.2, -263.1]}
      - end-turn
      - patrol: 404
      - patrol: 407
      - patrol: 316
      - end-turn
      - flick: {velocity: [-921, 144], seconds: 5, rest: [73, -44.3]}
      - decline
      - flick: {velocity: [-196, -1050], seconds: 5, rest: [13.7, -361.9]}
      - decline
      - flick: {velocity: [-1302, 451], seconds: 5, rest: [-431.6, -207.6]}
      - use: tilt
      - flick: {velocity: [-843, 224], seconds: 5, rest: [-194.5, -306.6]}
      - decline
      - flick: {velocity: [-482, 731], seconds: 5, rest: [-314, -125.4]}
      - decline
      - attack: 1
      - flick: {velocity: [765, -147], seconds: 5, rest: [-145.3, -157.8]}
      - decline
      - decline
      - flick: {velocity: [-754, 779], seconds: 5, rest: [-376.8, 81.3]}
      - decline
      - flick: {velocity: [625, 826], seconds: 5, rest: [-193.5, 323.6]}
      - decline
      - flick: {velocity: [-397, -177], seconds: 5, rest: [-242.4, 301.8]}
      - decline
      - flick: {velocity: [133, 177], seconds: 5, rest: [-234.1, 312.9]}
      - decline
      - flick: {velocity: [460, 520], seconds: 5, rest: [-152.6, 405]}
      - decline
      - flick: {velocity: [-79, -541], seconds: 5, rest: [-12.2, -173.8]}
      - open-reserve
      - flick: {velocity: [-361, -814], seconds: 5, rest: [-246.9, 154.8]}
      - decline
      - flick: {velocity: [452, 1042], seconds: 5, rest: [-138.3, 405]}
      - decline
      - flick: {velocity: [-72, -735], seconds: 5, rest: [0, -205]}
      - flick: {velocity: [551, -167], seconds: 5, rest: [-66.1, 332.8]}
      - decline
      - refuel
      - end-turn
      - {choose: spare-plating, question: discard}
      - play: drop-tank
      - use: upgrade-shields
      - flick: {velocity: [367, 756], seconds: 5, rest: [73.1, -133.6]}
      - flick: {velocity: [776, 1695], seconds: 5, rest: [281.7, 322]}
      - flick: {velocity: [-237, -1000], seconds: 5, rest: [-49.7, -299.5]}
      - flick: {velocity: [174, -1581], seconds: 5, rest: [56.4, -602.7]}
      - flick: {velocity: [164, -1224], seconds: 5, rest: [41.3, -398.2]}
      - flick: {velocity: [276, -1464], seconds: 5, rest: [83.8, -534.7]}
      - flick: {velocity: [-206, -1137], seconds: 5, rest: [-48.5, -357.9]}
      - flick: {velocity: [-36, -1363], seconds: 5, rest: [0, -475]}
      - flick: {velocity: [-928, 444], seconds: 5, rest: [39.2, 408.1]}
      - open-reserve
      - flick: {velocity: [-1401, -482], seconds: 5, rest: [-384, 262.5]}
      - flick: {velocity: [1135, 490], seconds: 5, rest: [-366.6, 270]}
      - flick: {velocity: [4, -741], seconds: 5, rest: [0, -205]}
      - flick: {velocity: [800, 585], seconds: 5, rest: [-228.1, 343.2]}
      - flick: {velocity: [-122, -397], seconds: 5, rest: [-238.4, 309.6]}
      - flick: {velocity: [1001, 15], seconds: 5, rest: [-34.1, 312.7]}
      - drift: {velocity: [-521, -25], seconds: 5, rest: [-89.5, 310]}
      - give: {card: red, to: red}
      - give: {card: wild-coordinates, to: red}
      - end-turn
      - flick: {velocity: [-593, 458], seconds: 5, rest: [206.6, -31.1]}
      - flick: {velocity: [-461, -1452], seconds: 5, rest: [73.6, -450]}
      - flick: {velocity: [-20, -1299], seconds: 5, rest: [-5.3, -434.1]}
      - flick: {velocity: [-1540, 577], seconds: 5, rest: [-434.7, -212.9]}
      - flick: {velocity: [22, -1426], seconds: 5, rest: [0, -475]}
      - flick: {velocity: [1118, -416], seconds: 5, rest: [-117.8, -326.2]}
      - flick: {velocity: [-660, 1363], seconds: 5, rest: [-321.6, 94.6]}
      - flick: {velocity: [626, 1153], seconds: 5, rest: [-154.2, 403]}
      - flick: {velocity: [-467, -555], seconds: 5, rest: [-223.3, 320.9]}
      - flick: {velocity: [-158, -91], seconds: 5, rest: [-229.2, 317.5]}
      - flick: {velocity: [941, 471], seconds: 5, rest: [-27.3, 418.5]}
      - flick: {velocity: [-567, -676], seconds: 5, rest: [-129.3, 296.9]}
      - open-reserve
      - flick: {velocity: [724, 308], seconds: 5, rest: [-13.2, 346.3]}
      - flick: {velocity: [-573, -351], seconds: 5, rest: [-91.7, 298.2]}
      - give: {card: red, to: red}
      - refuel
      - end-turn
      - {choose: gravity-lasso, question: discard}
      - play: black-coffee
      - play: welding-drones
      - reload
      - repair
      - patrol: 306
      - patrol: 317
      - patrol: 415
      - end-turn
      - play: krill-harvest
      - {choose: gain-fuel, question: choose}
      - give: {card: red, to: red}
      - refuel
      - repair
      - patrol: 301
      - end-turn
      - patrol: 201
      - end-turn
      - flick: {velocity: [-940, -740], seconds: 5, rest: [-384.5, 82.1]}
      - use: tilt
      - flick: {velocity: [-73, -616], seconds: 5, rest: [-78.9, 224.6]}
      - use: tilt
      - refuel
      - repair
      - refuel
      - flick: {velocity: [-177, -588], seconds: 5, rest: [-96.9, 230.6]}
      - flick: {velocity: [37, -745], seconds: 5, rest: [-89.1, 73.2]}
      - flick: {velocity: [-359, -318], seconds: 5, rest: [-137.9, 30]}
      - flick: {velocity: [-571, -150], seconds: 5, rest: [-233.4, 4.9]}
      - flick: {velocity: [-565, 33], seconds: 5, rest: [-323.9, 10.2]}
      - end-turn
      - flick: {velocity: [-892, -901], seconds: 5, rest: [-320.1, 77.1]}
      - flick: {velocity: [44, -609], seconds: 5, rest: [-314.6, 1.3]}
      - give: {card: yellow, to: red}
      - flick: {velocity: [932, -1133], seconds: 5, rest: [-35.8, -337.6]}
      - flick: {velocity: [-1076, 518], seconds: 5, rest: [-297.8, -211.5]}
      - flick: {velocity: [-91, 846], seconds: 5, rest: [-313.6, -64.7]}
      - refuel
      - end-turn
      - patrol: 406
      - patrol: 419
      - patrol: 405
      - end-turn
      - play: spare-plating
      - attack: 1
      - refuel
      - flick: {velocity: [914, -840], seconds: 5, rest: [-2.6, -285.1]}
      - decline
      - flick: {velocity: [266, 818], seconds: 5, rest: [62.2, -85.9]}
      - decline
      - flick: {velocity: [-792, -769], seconds: 5, rest: [-185.4, -326.3]}
      - use: tilt
      - flick: {velocity: [-726, -617], seconds: 5, rest: [-133.7, -252.4]}
      - decline
      - flick: {velocity: [-692, 1107], seconds: 5, rest: [-389.5, 156.8]}
      - decline
      - flick: {velocity: [364, -759], seconds: 5, rest: [-302.7, -24.1]}
      - decline
      - end-turn
      - {choose: blue, question: discard}
      - use: upgrade-weapons
      - flick: {velocity: [863, -811], seconds: 5, rest: [-105.2, -260.5]}
      - flick: {velocity: [-807, 1225], seconds: 5, rest: [-346.5, 105.9]}
      - flick: {velocity: [221, -592], seconds: 5, rest: [-318, 29.6]}
      - give: {card: yellow, to: red}
      - flick: {velocity: [765, -1063], seconds: 5, rest: [-113.7, -254.2]}
      - flick: {velocity: [-630, 1169], seconds: 5, rest: [-284.3, 62.3]}
      - flick: {velocity: [-204, -597], seconds: 5, rest: [-310.5, -14.5]}
      - refuel
      - end-turn
      - attack: 1
      - reload
      - patrol: 420
      - patrol: 307
      - end-turn
      - refuel
      - flick: {velocity: [939, -911], seconds: 5, rest: [45.2, -361.6]}
      - decline
      - flick: {velocity: [-993, 298], seconds: 5, rest: [-246.3, -274.1]}
      - decline
      - flick: {velocity: [-369, 1297], seconds: 5, rest: [-387.2, 221.1]}
      - decline
      - flick: {velocity: [785, 612], seconds: 5, rest: [-209, 360]}
      - decline
      - flick: {velocity: [33, -552], seconds: 5, rest: [5.2, -176.4]}
      - flick: {velocity: [835, 315], seconds: 5, rest: [-22.8, 394.6]}
      - decline
      - flick: {velocity: [-328, -383], seconds: 5, rest: [-69.6, 339.9]}
      - decline
      - find-crystal
      - flick: {velocity: [-55, -564], seconds: 5, rest: [-78.4, 249.4]}
      - decline
      - flick: {velocity: [23, -1054], seconds: 5, rest: [-71.5, -65.2]}
      - decline
      - flick: {velocity: [-595, 404], seconds: 5, rest: [-192.7, 17.1]}
      - decline
      - flick: {velocity: [-554, -94], seconds: 5, rest: [-280.8, 2.1]}
      - decline
      - end-turn
      - flick: {velocity: [1189, -948], seconds: 5, rest: [58.1, -308.4]}
      - flick: {velocity: [-1345, 568], seconds: 5, rest: [-342.3, -139.3]}
      - flick: {velocity: [191, 1152], seconds: 5, rest: [-296.8, 135]}
      - flick: {velocity: [29, -779], seconds: 5, rest: [-292.2, 11.2]}
      - flick: {velocity: [966, -1321], seconds: 5, rest: [30.1, -429.5]}
      - flick: {velocity: [-965, 607], seconds: 5, rest: [-194.2, -288.4]}
      - flick: {velocity: [-657, 1233], seconds: 5, rest: [-381.3, 62.8]}
      - flick: {velocity: [490, -326], seconds: 5, rest: [-322.5, 23.7]}
      - refuel
      - patrol: 301
      - end-turn
      - patrol: 407
      - patrol: 305
      - end-turn
      - play: hidden-magazine
      - refuel
      - flick: {velocity: [777, -978], seconds: 5, rest: [-6, -343.8]}
      - decline
      - flick: {velocity: [-699, -32], seconds: 5, rest: [-144.5, -350.1]}
      - decline
      - deliver
      - flick: {velocity: [-219, 1043], seconds: 5, rest: [-210.6, -35.4]}
      - decline
      - {choose: blue, question: discard}
      - flick: {velocity: [-472, 173], seconds: 5, rest: [-277.8, -10.8]}
      - decline
      - end-turn
      - give: {card: yellow, to: red}
      - give: {card: yellow, to: red}
      - flick: {velocity: [1159, -1257], seconds: 5, rest: [81.5, -414.5]}
      - flick: {velocity: [-1432, 495], seconds: 5, rest: [-360.8, -261.6]}
      - flick: {velocity: [1347, -520], seconds: 5, rest: [35.7, -414.7]}
      - flick: {velocity: [-1130, 705], seconds: 5, rest: [-271.1, -223.3]}
      - flick: {velocity: [-305, 1223], seconds: 5, rest: [-349.5, 91]}
      - flick: {velocity: [158, -511], seconds: 5, rest: [-332.3, 35.3]}
      - flick: {velocity: [238, -353], seconds: 5, rest: [-311.6, 4.7]}
      - refuel
      - end-turn
      - {choose: wild-salvo, question: discard}
      - flick: {velocity: [1140, -235], seconds: 5, rest: [-43.1, 316]}
      - {choose: "207", question: pick}
      - flick: {velocity: [1489, -592], seconds: 5, rest: [436.2, 125.4]}
      - flick: {velocity: [-312, -1334], seconds: 5, rest: [-87.1, -462.6]}
      - flick: {velocity: [101, -1231], seconds: 5, rest: [25.4, -400]}
      - flick: {velocity: [202, -1263], seconds: 5, rest: [52.7, -419.3]}
      - flick: {velocity: [19, -1424], seconds: 5, rest: [0, -475]}
      - flick: {velocity: [-984, 1071], seconds: 5, rest: [141.6, 405]}
      - flick: {velocity: [337, -1338], seconds: 5, rest: [94.8, -466.4]}
      - flick: {velocity: [-284, -1487], seconds: 5, rest: [-87.7, -548.9]}
      - flick: {velocity: [-145, -1479], seconds: 5, rest: [-43.9, -538.1]}
      - flick: {velocity: [-133, -1627], seconds: 5, rest: [-44.3, -631.5]}
      - flick: {velocity: [17, -1558], seconds: 5, rest: [5.4, -584.9]}
      - open-reserve
      - flick: {velocity: [-291, -1615], seconds: 5, rest: [-97.4, -630.3]}
      - flick: {velocity: [136, -1240], seconds: 5, rest: [34.6, -405.4]}
      - flick: {velocity: [50, -1368], seconds: 5, rest: [14, -471.8]}
      - flick: {velocity: [-986, -113], seconds: 5, rest: [-43.6, 337.1]}
      - flick: {velocity: [-348, -342], seconds: 5, rest: [-78.2, 303.1]}
      - refuel
      - patrol: 404
      - end-turn
      - use: upgrade-shields
      - find-crystal
      - repair
      - flick: {velocity: [833, -940], seconds: 5, rest: [18.4, -345.1]}
      - decline
      - flick: {velocity: [-651, 45], seconds: 5, rest: [-101.9, -336.8]}
      - decline
      - flick: {velocity: [-426, -198], seconds: 5, rest: [-158.6, -363.1]}
      - decline
      - deliver
      - expect: {outcome: won, turn-number: 30}
  - name: Game 2
    played: {id: p7q2m4, outcome: playing, turns: 2}
    with: {seed: 12}
    steps:
      - use: magic-crystal
      - flick: {velocity: [-902, -243], seconds: 5, rest: [-171.8, 313.7]}
      - flick: {velocity: [-768, -1208], seconds: 5, rest: [-395.9, -38.8]}
      - flick: {velocity: [893, -951], seconds: 5, rest: [-158.4, -291.7]}
      - flick: {velocity: [-602, 501], seconds: 5, rest: [-254.5, -211.7]}
      - flick: {velocity: [-325, 607], seconds: 5, rest: [-300.1, -126.5]}
      - give: {card: wild-coordinates, to: blue}
      - give: {card: blue, to: blue}
      - refuel
      - end-turn
      - use: magic-crystal
      - flick: {velocity: [-1141, -47], seconds: 5, rest: [-213.1, -285.2]}
      - use: tilt
      - attack: 2
      - flick: {velocity: [-1032, 10], seconds: 5, rest: [-145.7, -267.1]}
      - use: tilt
      - flick: {velocity: [-1284, -6], seconds: 5, rest: [-310.9, -272.2]}
      - flick: {velocity: [966, -437], seconds: 5, rest: [-20.9, -403.4]}
      - flick: {velocity: [-828, 350], seconds: 5, rest: [-231.7, -314.3]}
      - flick: {velocity: [-576, 986], seconds: 5, rest: [-417.9, 4.5]}
      - flick: {velocity: [882, -807], seconds: 5, rest: [-119.3, -268.7]}
      - flick: {velocity: [-461, 207], seconds: 5, rest: [-185.3, -239.1]}
      - flick: {velocity: [-424, 130], seconds: 5, rest: [-238.5, -222.8]}
      - flick: {velocity: [-261, 619], seconds: 5, rest: [-288.1, -105.1]}
      - give: {card: wild-coordinates, to: blue}
      - expect: {outcome: playing, turn-number: 2}
  - name: Game 2, moves taken back
    played: {id: p7q2m4, taken-back: true}
    with: {seed: 12}
    steps:
      - end-turn
      - note: Passing felt wrong, so I took it back.
scenario:
  game: space-borne
  name: Salvage and whales
  packs:
    - game: space-borne
      name: Leviathan Wake
      counters:
        song: {per: player, start: 0, max: 5}
        wounds: {per: game, start: 0}
        whales-saved: {per: campaign}
      tokens:
        whale: {name: The Leviathan, supply: 1, picture: creature, text: Ships bounce softly off her., zones: {main: {radius: 25, solid: true, bounce: 0.3}}}
        mine: {name: Mine, supply: 3, picture: spikes, text: "When a pirate would be placed on this tile, prevent it and remove the mine.", abilities: [{before: place, if: {fact: event.token, is: pirate}, effect: [cancel, {remove: {token: mine}}]}]}
      decks:
        relics: {name: Relics, empty: nothing, hand: bonus}
      tiles:
        pulsar: {name: Pulsar, kind: hazard, ring: 3, count: 2, picture: star, hue: 195, text: Ships bounce off the core faster than they came. The first bounce each turn earns 1 song., zones: {main: {radius: 12, solid: true, bounce: 1.3}}, abilities: [{when: touch, uses: once-a-turn, effect: [{add: {you.song: 1}}]}]}
        amber-nebula: {name: Amber Nebula, kind: hazard, ring: 2, picture: nebula, hue: 36, text: Friction is tripled here. Rest here to draw a relic; you are stuck until a flick goes 2 tiles., zones: {main: {radius: 40, friction: 0.75}}, abilities: [{when: rest-here, effect: [{draw: {deck: relics, amount: 1}}, {grant: {until: [{when: rest}, {when: warp}, {when: lost}], abilities: [{before: rest, if: {all: [{fact: event.distance, below: 2}, {fact: event.drift, is: false}]}, effect: [cancel]}]}}]}]}
        whale-fall: {name: Whale Fall, kind: moon, ring: 4, text: "As an action, pay 2 song to draw a relic. (You can land here.)", abilities: [{id: scavenge, when: activated, cost: {actions: 1, song: 2}, effect: [{draw: {deck: relics, amount: 1}}]}]}
      cards:
        krill-harvest: {name: Krill Harvest, deck: bonus, count: 2, text: Repair 2 shields or gain 20 seconds of fuel., effect: [{choose: [[{repair: 2}], [{gain-fuel: 20}]]}]}
        last-gasp: {name: Last Gasp, deck: bonus, text: "If you have no shields, gain 2 actions. Otherwise, repair 1 shield.", effect: [{if: {fact: you.shields, is: 0}, then: [{gain-actions: 2}], else: [{repair: 1}]}]}
        calm-waters: {name: Calm Waters, deck: events, text: "This turn, each player's recons need only 3 tiles.", effect: [{modify: {rule: recon-distance, to: 3, until: turn-end, who: each-player}}]}
        tail-slap: {name: Tail Slap, deck: events, text: Remove 1 pirate from each tile next to the whale., effect: [{for-each: {tile: {within: 1, of: whale}, as: reef, where: {not: {fact: whale.at, is: reef}}}, do: [{remove-pirates: {amount: 1, at: reef}}]}]}
        whale-call: {name: Whale Call, deck: bonus, count: 3, text: Pay 1 song to move the whale up to 2 tiles., cost: {song: 1}, effect: [{pick: {tile: {within: 2, of: whale}, as: there}}, {move: {token: whale, to: there}}]}
        take-the-hit: {name: Take the Hit, deck: events, text: "Play when another ship within 2 tiles would take damage. Cancel it, and take that much damage yourself.", play: {before: damage, whose: other, if: {at: {within: 2, of: event.player}}}, effect: [cancel, {damage: {amount: {fact: event.amount}}}]}
        breach: {name: Breach, deck: bonus, text: Play during any recovery. It succeeds., play: {during: recovery, whose: any}, effect: [win-mission]}
        barnacles: {name: Barnacles, deck: coordinates, count: 2, text: "When drawn, keep this in play. Flick with your off hand until you repair.", play: {when: drawn}, lasts: {when: repair}, abilities: [{modify: {rule: handicap, to: off-hand}}]}
        blood-in-the-water: {name: Blood in the Water, deck: pirates, count: 3, text: "Add a pirate to the whale's tile for each wound she has, at least 1.", effect: [{place: {token: pirate, at: whale, amount: {fact: wounds, min: 1}}}]}
        ambergris: {name: Ambergris, deck: relics, text: Counts as a coordinate card of any colour., tags: [red, blue, green, yellow], play: never}
        drift-mines: {name: Drift Mines, deck: relics, count: 2, text: Put a mine on a tile within 2 tiles., effect: [{pick: {tile: {within: 2}, as: there}}, {place: {token: mine, at: there}}]}
      pilots:
        maru: {name: Cantor Maru, text: "Once a turn, when you touch the whale, move the whale up to 1 tile.", abilities: [{when: touch, if: {fact: event.body, is: whale}, uses: once-a-turn, effect: [{pick: {tile: {within: 1, of: whale}, as: there}}, {move: {token: whale, to: there}}]}]}
        tilt: {name: Ensign Tilt, text: "Your friction is 0.18, so you slide further. Twice a turn, pay 1 shield to retake a flick.", abilities: [{modify: {rule: friction, to: 0.18}}, {before: rest, uses: {times: 2, per: turn, pool: retakes}, optional: true, cost: {shields: 1}, effect: [retake]}, {before: fall, uses: {times: 2, per: turn, pool: retakes}, optional: true, cost: {shields: 1}, effect: [retake]}]}
      stickers:
        whale-oil: {name: Whale Oil, tier: 1, text: "Once a turn, when you land, gain 5 seconds of fuel.", abilities: [{when: land, uses: once-a-turn, effect: [{gain-fuel: 5}]}]}
        old-friend: {name: Old Friend, tier: 3, text: Start with 1 song for each whale saved in this campaign., abilities: [{when: setup, effect: [{add: {you.song: {fact: campaign.whales-saved}}}]}]}
        grave-marker: {name: Grave Marker, tier: 3, text: "Once a campaign, when you are Lost in Space on open space or a hazard, that tile becomes a Whale Fall for all later games.", abilities: [{when: lost, if: {any: [{count: {tile: {is: open-space, of: event.at}}, is: 1}, {count: {tile: {is: hazard, of: event.at}}, is: 1}]}, uses: once-a-campaign, effect: [{place: {tile: whale-fall, at: event.at, until: campaign-end}}]}]}
    - game: space-borne
      name: Salvage
      cards:
        spare-plating: {name: Spare Plating, deck: bonus, count: 3, text: Repair 2 shields., flavor: "Dented, but whole.", effect: [{repair: 2}]}
        ammo-crate: {name: Ammo Crate, deck: bonus, count: 2, text: Reload 2 weapons., flavor: =Best before the war, effect: [{reload: 2}]}
        café-stop:
          {
            name: Café Stop,
            deck: bonus,
            text: Draw 1 bonus card.

              Refuel.,
            effect: [{draw: {deck: bonus, amount: 1}}, refuel]
          }
        generous-mechanic: {deck: bonus, text: Repair 2 shields., effect: [{repair: 3}], waiver: ok-1bfk1bm}
  version: "0.3"
  mode: rookie
  players: 3
  rules:
    hand-limit: 8
  given:
    whale.at: 310
    red.bonus: [spare-plating, generous-mechanic]
  abilities:
    - {when: game-end, if: {fact: outcome, is: won}, effect: [{add: {campaign.whales-saved: 1}}]}
