# Two recorded games, played by programs: an expert simulated hand, then random legal moves.
# They pin every shuffle and flick of edition 1.
format: 1
scenario: ../rookie.scenario.yaml
playtests:
  - name: A whole game from set-up to victory
    with: { rules: { pirate-track: [1, 2, 2, 2, 3] } }
    steps:
      - use: fifth-action
      - attack: 2
      - flick: { velocity: [-651, 1025], seconds: 5, rest: [150.6, 73.7] }
      - flick: { velocity: [-642, -1090], seconds: 5, rest: [-15, -207.4] }
      - flick: { velocity: [661, 1020], seconds: 5, rest: [148.8, 45.4] }
      - flick: { velocity: [4, 979], seconds: 5, rest: [149.6, 240.8] }
      - attack: 2
      - flick: { velocity: [31, -526], seconds: 5, rest: [152.9, 184.3] }
      - reload
      - attack: 1
      - end-turn
      - attack: 1
      - flick: { velocity: [916, -859], seconds: 5, rest: [312.4, 95.1] }
      - flick: { velocity: [-561, -1132], seconds: 5, rest: [167.9, -196.5] }
      - flick: { velocity: [488, 478], seconds: 5, rest: [235.9, -129.9] }
      - end-turn
      - flick: { velocity: [-1261, 304], seconds: 5, rest: [-99.7, 305.4] }
      - flick: { velocity: [917, -900], seconds: 5, rest: [140.5, 69.6] }
      - flick: { velocity: [-606, 920], seconds: 5, rest: [4.4, 276.2] }
      - attack: 2
      - end-turn
      - decline
      - attack: 2
      - flick: { velocity: [-304, -1184], seconds: 5, rest: [-309.6, -70.1] }
      - flick: { velocity: [1003, 810], seconds: 5, rest: [-46, 142.8] }
      - flick: { velocity: [-272, 577], seconds: 5, rest: [-81.4, 217.8] }
      - end-turn
      - { decline: true, by: green }
      - use: fifth-action
      - flick: { velocity: [-1195, -34], seconds: 5, rest: [-138.4, 176] }
      - flick: { velocity: [-390, -1215], seconds: 5, rest: [-239.9, -140.1] }
      - flick: { velocity: [-334, 1301], seconds: 5, rest: [-331.4, 216.2] }
      - attack: 1
      - flick: { velocity: [205, -381], seconds: 5, rest: [-313.3, 182.6] }
      - refuel
      - end-turn
      - { decline: true, by: green }
      - flick: { velocity: [-594, 1043], seconds: 5, rest: [90.5, 125.3] }
      - flick: { velocity: [-1327, 39], seconds: 5, rest: [-268.7, 135.9] }
      - flick: { velocity: [246, 656], seconds: 5, rest: [-233.6, 229.6] }
      - attack: 1
      - end-turn
      - { decline: true, by: green }
      - flick: { velocity: [541, -1044], seconds: 5, rest: [134.1, 25.9] }
      - flick: { velocity: [-1119, 228], seconds: 5, rest: [-126.4, 79] }
      - flick: { velocity: [311, 858], seconds: 5, rest: [-68.5, 238.6] }
      - give: { card: green, to: yellow }
      - end-turn
      - decline
      - attack: 1
      - flick: { velocity: [-30, -1251], seconds: 5, rest: [-89.1, -101.4] }
      - flick: { velocity: [-645, 993], seconds: 5, rest: [-244.8, 138.3] }
      - flick: { velocity: [-544, 348], seconds: 5, rest: [-316.4, 184.1] }
      - attack: 1
      - patrol: 306
      - end-turn
      - { decline: true, by: green }
      - use: fifth-action
      - flick: { velocity: [1075, 569], seconds: 5, rest: [-46.7, 323.7] }
      - flick: { velocity: [765, -988], seconds: 5, rest: [148.2, 72] }
      - flick: { velocity: [-848, 857], seconds: 5, rest: [-60.2, 282.6] }
      - flick: { velocity: [-882, -320], seconds: 5, rest: [-228.9, 221.4] }
      - reload
      - attack: 1
      - reload
      - end-turn
      - { choose: green, question: discard }
      - { decline: true, by: green }
      - give: { card: yellow, to: red }
      - flick: { velocity: [-373, -1249], seconds: 5, rest: [-332.7, -102.3] }
      - flick: { velocity: [989, 887], seconds: 5, rest: [-64.8, 137.9] }
      - flick: { velocity: [442, 793], seconds: 5, rest: [17, 284.7] }
      - attack: 1
      - refuel
      - end-turn
      - { decline: true, by: green }
      - flick: { velocity: [-881, -859], seconds: 5, rest: [-289.5, 23.1] }
      - flick: { velocity: [517, -1127], seconds: 5, rest: [-158.8, -261.8] }
      - flick: { velocity: [10, 1205], seconds: 5, rest: [-167.4, -168.1] }
      - flick: { velocity: [36, -1192], seconds: 5, rest: [0, -385] }
      - flick: { velocity: [420, 1151], seconds: 5, rest: [6.2, -150.1] }
      - flick: { velocity: [-41, -1264], seconds: 5, rest: [0, -385] }
      - open-reserve
      - flick: { velocity: [652, 931], seconds: 5, rest: [157.3, 65.6] }
      - flick: { velocity: [24, 940], seconds: 5, rest: [161.9, 245.8] }
      - attack: 2
      - refuel
      - end-turn
      - decline
      - flick: { velocity: [314, -1260], seconds: 5, rest: [-233.3, -149.5] }
      - flick: { velocity: [598, 1104], seconds: 5, rest: [-80.2, 133.1] }
      - flick: { velocity: [23, 674], seconds: 5, rest: [-77, 225.8] }
      - refuel
      - reload
      - attack: 1
      - end-turn
      - { choose: blue, question: discard }
      - { choose: blue, question: discard }
      - { decline: true, by: green }
      - use: fifth-action
      - attack: 2
      - flick: { velocity: [-315, -1167], seconds: 5, rest: [-306.5, -66.2] }
      - flick: { velocity: [639, 975], seconds: 5, rest: [-154.6, 165.5] }
      - flick: { velocity: [780, 509], seconds: 5, rest: [-6.5, 262.2] }
      - attack: 1
      - reload
      - end-turn
      - { choose: red, question: discard }
      - { choose: red, question: discard }
      - { choose: blue, question: discard }
      - { decline: true, by: green }
      - flick: { velocity: [544, -1047], seconds: 5, rest: [147.9, 32.8] }
      - flick: { velocity: [-1237, 604], seconds: 5, rest: [-199.3, 202.3] }
      - flick: { velocity: [1251, -319], seconds: 5, rest: [130, 118.3] }
      - flick: { velocity: [97, -1420], seconds: 5, rest: [158.1, -293.7] }
      - flick: { velocity: [815, 631], seconds: 5, rest: [329.4, -161.1] }
      - attack: 1
      - reload
      - attack: 1
      - end-turn
      - { choose: blue, question: discard }
      - { decline: true, by: green }
      - flick: { velocity: [331, -1195], seconds: 5, rest: [245.6, -56.3] }
      - flick: { velocity: [-690, 946], seconds: 5, rest: [80.9, 169.5] }
      - flick: { velocity: [81, 831], seconds: 5, rest: [94.7, 311] }
      - flick: { velocity: [810, -935], seconds: 5, rest: [299, 75.2] }
      - flick: { velocity: [75, 703], seconds: 5, rest: [309.8, 176.5] }
      - patrol: 409
      - patrol: 412
      - end-turn
      - { choose: pirate-holiday, question: discard }
      - decline
      - flick: { velocity: [1199, -403], seconds: 5, rest: [232.2, 121.9] }
      - flick: { velocity: [-14, -1398], seconds: 5, rest: [228.2, -276.6] }
      - flick: { velocity: [506, 591], seconds: 5, rest: [308.5, -182.9] }
      - attack: 1
      - give: { card: red, to: blue }
      - reload
      - end-turn
      - { decline: true, by: green }
      - use: fifth-action
      - attack: 1
      - flick: { velocity: [-1119, -202], seconds: 5, rest: [-265.9, 215.4] }
      - find-crystal
      - attack: 1
      - refuel
      - end-turn
      - { decline: true, by: green }
      - find-crystal
      - flick: { velocity: [-1245, -305], seconds: 5, rest: [4, -240.8] }
      - flick: { velocity: [-1084, -233], seconds: 5, rest: [-241, -293.5] }
      - deliver
      - patrol: 306
      - end-turn
      - { decline: true, by: green }
      - flick: { velocity: [-1110, 694], seconds: 5, rest: [13.6, 361.7] }
      - flick: { velocity: [824, -951], seconds: 5, rest: [225, 117.7] }
      - flick: { velocity: [605, 438], seconds: 5, rest: [317.1, 184.4] }
      - refuel
      - patrol: 409
      - patrol: 411
      - end-turn
      - { choose: yellow, question: discard }
      - { choose: yellow, question: discard }
      - decline
      - flick: { velocity: [-313, 1254], seconds: 5, rest: [226, 147.5] }
      - flick: { velocity: [60, 612], seconds: 5, rest: [233.5, 224.2] }
      - find-crystal
      - attack: 1
      - reload
      - end-turn
      - { decline: true, by: green }
      - use: fifth-action
      - flick: { velocity: [141, -1329], seconds: 5, rest: [-227.5, -146.7] }
      - flick: { velocity: [-80, -891], seconds: 5, rest: [-242.1, -309.2] }
      - deliver
      - flick: { velocity: [1373, 413], seconds: 5, rest: [159.2, -188.5] }
      - flick: { velocity: [296, 1280], seconds: 5, rest: [238.5, 154.3] }
      - flick: { velocity: [582, 210], seconds: 5, rest: [311.9, 180.8] }
      - patrol: 412
      - patrol: 416
      - end-turn
      - { decline: true, by: green }
      - flick: { velocity: [-284, 1128], seconds: 5, rest: [-308.3, -26] }
      - flick: { velocity: [317, 1153], seconds: 5, rest: [-231, 255.1] }
      - attack: 1
      - refuel
      - reload
      - end-turn
      - { decline: true, by: green }
      - give: { card: blue, to: red }
      - give: { card: blue, to: red }
      - flick: { velocity: [-1164, 705], seconds: 5, rest: [-5.8, 380] }
      - flick: { velocity: [550, -447], seconds: 5, rest: [73.7, 315.4] }
      - repair
      - end-turn
      - decline
      - flick: { velocity: [466, -788], seconds: 5, rest: [320.5, 77.1] }
      - flick: { velocity: [-344, -1145], seconds: 5, rest: [236.7, -202] }
      - flick: { velocity: [-1024, -647], seconds: 5, rest: [-16.2, -361.8] }
      - flick: { velocity: [-1027, 271], seconds: 5, rest: [-238.6, -303.1] }
      - deliver
      - patrol: 310
      - patrol: 311
      - end-turn
      - { decline: true, by: green }
      - use: fifth-action
      - flick: { velocity: [-1004, 598], seconds: 5, rest: [72.7, 323.3] }
      - find-crystal
      - flick: { velocity: [-1057, -261], seconds: 5, rest: [-161.9, 265.4] }
      - flick: { velocity: [-619, -988], seconds: 5, rest: [-309, 30.6] }
      - flick: { velocity: [272, -1334], seconds: 5, rest: [-233.5, -339.7] }
      - deliver
      - expect:
          {
            outcome: won,
            reason: crystals,
            general: red,
            turn-number: 25,
            stage: 3,
            delivered: [red, yellow, green, blue],
            pirates: { "306": 2, "310": 2, "311": 2, "405": 2, "409": 2, "411": 2, "412": 3, "416": 2, "417": 1 },
            bases: [],
            supply.pirates: 22,
            decks.coordinates.size: 6,
            red.at: 528,
            red.pilots: 3,
            red.shields: 3,
            red.flags: 10,
            blue.at: 416,
            blue.pilots: 3,
            blue.shields: 3,
            blue.flags: 6,
            green.at: 412,
            green.pilots: 3,
            green.shields: 2,
            green.flags: 5,
            yellow.at: 528,
            yellow.pilots: 3,
            yellow.shields: 4,
            yellow.flags: 5,
          }

  - name: A whole game from set-up to defeat
    steps:
      - repair
      - repair
      - repair
      - flick: { velocity: [-1366, 403], seconds: 5, rest: [-84.8, -63] }
      - flick: { velocity: [944, 868], seconds: 5, rest: [162, 163.9] }
      - use: fifth-action
      - flick: { velocity: [-852, -640], seconds: 5, rest: [-23.1, 24.9] }
      - play: black-coffee
      - flick: { velocity: [-653, -586], seconds: 5, rest: [-133.3, -74.9] }
      - stop
      - open-reserve
      - flick: { velocity: [45, -1096], seconds: 5, rest: [10.1, -335.1] }
      - flick: { velocity: [42, -1038], seconds: 5, rest: [8.9, -309.8] }
      - flick: { velocity: [-253, -1334], seconds: 5, rest: [-70, -459.3] }
      - flick: { velocity: [290, -1098], seconds: 5, rest: [67.1, -344.2] }
      - flick: { velocity: [256, -1181], seconds: 5, rest: [63.1, -381] }
      - use: magic-crystal
      - flick: { velocity: [1606, 209], seconds: 5, rest: [397, -5.9] }
      - end-turn
      - patrol: 420
      - flick: { velocity: [-1315, -671], seconds: 5, rest: [-317.9, 113] }
      - end-turn
      - flick: { velocity: [-1359, -1006], seconds: 5, rest: [-232.7, -43] }
      - flick: { velocity: [138, -1025], seconds: 5, rest: [29.1, -306.1] }
      - play: dockside-rumour
      - flick: { velocity: [335, -1075], seconds: 5, rest: [76.9, -336.8] }
      - flick: { velocity: [335, -1062], seconds: 5, rest: [76.1, -331.1] }
      - stop
      - decline
      - { choose: yes, by: yellow, question: reinforce }
      - { use: magic-crystal, by: yellow }
      - { choose: green, question: discard }
      - patrol: 312
      - play: bin-diver
      - use: fifth-action
      - drift: { velocity: [-605, -440], seconds: 5, rest: [304.7, -73] }
      - drift: { velocity: [-511, -545], seconds: 5, rest: [226.9, -156] }
      - repair
      - refuel
      - end-turn
      - flick: { velocity: [1212, 596], seconds: 5, rest: [15.8, 277.1] }
      - flick: { velocity: [747, -155], seconds: 5, rest: [132, 253] }
      - end-turn
      - end-turn
      - flick: { velocity: [142, -1092], seconds: 5, rest: [-201.9, -20.2] }
      - flick: { velocity: [-483, 726], seconds: 5, rest: [-287.8, 108.9] }
      - flick: { velocity: [2, -97], seconds: 5, rest: [-287.8, 107] }
      - flick: { velocity: [1260, 645], seconds: 5, rest: [75.8, 295] }
      - refuel
      - flick: { velocity: [-284, -1681], seconds: 5, rest: [-22.9, -289.3] }
      - flick: { velocity: [-995, -197], seconds: 5, rest: [-228.7, -330] }
      - play: picket-line
      - flick: { velocity: [193, 1228], seconds: 5, rest: [-179.8, -18.8] }
      - flick: { velocity: [1039, 1228], seconds: 5, rest: [160.9, 383.9] }
      - flick: { velocity: [-1622, -473], seconds: 5, rest: [-397.8, 221] }
      - use: upgrade-weapons
      - end-turn
      - { choose: gravity-lasso, question: discard }
      - { choose: gravity-lasso, question: discard }
      - flick: { velocity: [-264, 1046], seconds: 5, rest: [168.8, 74.1] }
      - stop
      - open-reserve
      - patrol: 409
      - flick: { velocity: [-1267, -273], seconds: 5, rest: [-166, 2] }
      - stop
      - use: fifth-action
      - end-turn
      - attack: 1
      - drift: { velocity: [-500, 471], seconds: 5, rest: [62, 319] }
      - drift: { velocity: [256, 229], seconds: 5, rest: [79.9, 335] }
      - end-turn
      - patrol: 314
      - end-turn
      - flick: { velocity: [380, -947], seconds: 5, rest: [-318.7, 24] }
      - flick: { velocity: [1626, 117], seconds: 5, rest: [221.7, 62.9] }
      - decline
      - { choose: green, question: keep }
      - { choose: red, question: keep }
      - patrol: 410
      - drift: { velocity: [-561, 261], seconds: 5, rest: [-236.8, 34.9] }
      - patrol: 207
      - drift: { velocity: [-8, -606], seconds: 5, rest: [-237.8, -40] }
      - { choose: green, question: discard }
      - end-turn
      - play: leave-a-light
      - repair
      - refuel
      - attack: 2
      - end-turn
      - patrol: 203
      - give: { card: yellow, to: red }
      - end-turn
      - reload
      - flick: { velocity: [-554, -1465], seconds: 5, rest: [-410.7, -242.8] }
      - end-turn
      - end-turn
      - repair
      - reload
      - use: magic-crystal
      - refuel
      - end-turn
      - patrol: 501
      - patrol: 210
      - patrol: 517
      - end-turn
      - patrol: 208
      - flick: { velocity: [484, 1495], seconds: 5, rest: [-255.6, 236.1] }
      - play: blink-drive
      - { choose: "104", question: pick }
      - flick: { velocity: [667, -869], seconds: 5, rest: [149, -104.1] }
      - stop
      - drift: { velocity: [578, -221], seconds: 5, rest: [221.9, -132] }
      - end-turn
      - drift: { velocity: [-14, 711], seconds: 5, rest: [-239.8, 63.1] }
      - { choose: green, question: keep }
      - { choose: blue, question: keep }
      - refuel
      - attack: 1
      - repair
      - reload
      - end-turn
      - end-turn
      - repair
      - end-turn
      - use: broadside
      - end-turn
      - end-turn
      - patrol: 508
      - end-turn
      - refuel
      - patrol: 502
      - attack: 3
      - flick: { velocity: [-755, -742], seconds: 5, rest: [59, -292.1] }
      - end-turn
      - play: long-torpedo
      - { choose: "406", question: pick }
      - attack: 1
      - refuel
      - end-turn
      - repair
      - flick: { velocity: [-50, -678], seconds: 5, rest: [73, 241] }
      - flick: { velocity: [-785, -153], seconds: 5, rest: [-55, 216.1] }
      - repair
      - repair
      - end-turn
      - end-turn
      - attack: 1
      - flick: { velocity: [-780, 1125], seconds: 5, rest: [-158.7, 21.9] }
      - flick: { velocity: [-163, 1037], seconds: 5, rest: [24.1, -70.2] }
      - flick: { velocity: [-1104, 601], seconds: 5, rest: [-223.9, -138.1] }
      - { choose: red, question: keep }
      - { choose: green, question: keep }
      - flick: { velocity: [-1201, 593], seconds: 5, rest: [-16.2, -18.1] }
      - flick: { velocity: [-837, 883], seconds: 5, rest: [-223.8, 200.9] }
      - flick: { velocity: [-264, -1161], seconds: 5, rest: [-64.1, -371.8] }
      - flick: { velocity: [222, -971], seconds: 5, rest: [45.1, -287.2] }
      - flick: { velocity: [-155, -936], seconds: 5, rest: [-30, -271] }
      - flick: { velocity: [-276, 277], seconds: 5, rest: [-245.8, 223] }
      - repair
      - reload
      - use: upgrade-weapons
      - use: fifth-action
      - reload
      - end-turn
      - attack: 1
      - flick: { velocity: [797, -1140], seconds: 5, rest: [171, -107.2] }
      - patrol: 304
      - patrol: 529
      - end-turn
      - end-turn
      - flick: { velocity: [1359, 427], seconds: 5, rest: [160.9, 349] }
      - flick: { velocity: [-1623, -337], seconds: 5, rest: [-387.6, 235.1] }
      - flick: { velocity: [1602, 372], seconds: 5, rest: [149.5, 359.8] }
      - flick: { velocity: [-1196, -1144], seconds: 5, rest: [-254.1, -26.2] }
      - { choose: red, question: discard }
      - flick: { velocity: [1352, 378], seconds: 5, rest: [132.9, 82] }
      - play: drop-tank
      - stop
      - patrol: 416
      - end-turn
      - play: pirate-holiday
      - { choose: wild-salvo, question: discard }
      - flick: { velocity: [591, 303], seconds: 5, rest: [-165.8, 264] }
      - use: fifth-action
      - flick: { velocity: [1356, -87], seconds: 5, rest: [209.8, 239.9] }
      - flick: { velocity: [-1633, -131], seconds: 5, rest: [-335.6, 196.1] }
      - end-turn
      - flick: { velocity: [772, -342], seconds: 5, rest: [303.9, -166.1] }
      - repair
      - refuel
      - end-turn
      - drift: { velocity: [-652, 277], seconds: 5, rest: [-326.9, -3] }
      - patrol: 205
      - drift: { velocity: [-20, 714], seconds: 5, rest: [-329.8, 101] }
      - drift: { velocity: [-494, -473], seconds: 5, rest: [-398.7, 35] }
      - play: spares-locker
      - { choose: reload, question: choose }
      - flick: { velocity: [-1284, -659], seconds: 5, rest: [-230.9, -30.2] }
      - play: spares-locker
      - { choose: reload, question: choose }
      - flick: { velocity: [49, -1297], seconds: 5, rest: [13, -433.2] }
      - flick: { velocity: [348, -1087], seconds: 5, rest: [81, -342.9] }
      - flick: { velocity: [-164, -1151], seconds: 5, rest: [-38.9, -362.8] }
      - { choose: blue, question: discard }
      - stop
      - end-turn
      - use: broadside
      - flick: { velocity: [156, -733], seconds: 5, rest: [-311.8, 84.1] }
      - stop
      - drift: { velocity: [-44, 667], seconds: 5, rest: [-317.8, 175] }
      - patrol: 505
      - end-turn
      - flick: { velocity: [-497, 79], seconds: 5, rest: [252.9, -158] }
      - flick: { velocity: [248, 1280], seconds: 5, rest: [318.8, 182.2] }
      - attack: 1
      - repair
      - flick: { velocity: [-1204, -102], seconds: 5, rest: [22.2, 157.1] }
      - decline
      - flick: { velocity: [932, -1097], seconds: 5, rest: [295.7, -164.8] }
      - end-turn
      - use: magic-crystal
      - flick: { velocity: [-499, -276], seconds: 5, rest: [175.8, 192.9] }
      - reload
      - refuel
      - flick: { velocity: [-1043, 427], seconds: 5, rest: [-63.9, 291] }
      - end-turn
      - end-turn
      - drift: { velocity: [368, 66], seconds: 5, rest: [-289.8, 180] }
      - use: fifth-action
      - patrol: 308
      - end-turn
      - end-turn
      - end-turn
      - drift: { velocity: [-211, -333], seconds: 5, rest: [-247.9, -57] }
      - repair
      - refuel
      - flick: { velocity: [-25, 573], seconds: 5, rest: [-292.7, 247] }
      - flick: { velocity: [1049, 211], seconds: 5, rest: [-63.9, 293] }
      - stop
      - open-reserve
      - use: fifth-action
      - flick: { velocity: [-471, -1156], seconds: 5, rest: [-183.8, -1.2] }
      - flick: { velocity: [891, 1146], seconds: 5, rest: [79.9, 338] }
      - end-turn
      - flick: { velocity: [-246, 1555], seconds: 5, rest: [216.7, 334.3] }
      - end-turn
      - end-turn
      - use: fifth-action
      - flick: { velocity: [-1259, -398], seconds: 5, rest: [-259, 230.9] }
      - flick: { velocity: [1243, 296], seconds: 5, rest: [64.8, 308] }
      - attack: 2
      - flick: { velocity: [517, -762], seconds: 5, rest: [161.9, 164.9] }
      - refuel
      - end-turn
      - flick: { velocity: [-926, -417], seconds: 5, rest: [25, 248] }
      - play: hidden-magazine
      - end-turn
      - drift: { velocity: [-243, -579], seconds: 5, rest: [-95, 216.9] }
      - drift: { velocity: [681, -362], seconds: 5, rest: [12.1, 160] }
      - decline
      - end-turn
      - reload
      - reload
      - refuel
      - end-turn
      - end-turn
      - drift: { velocity: [-474, 522], seconds: 5, rest: [-56, 235] }
      - end-turn
      - decline
      - play: foam-armour
      - flick: { velocity: [-662, 280], seconds: 5, rest: [214.8, -139] }
      - end-turn
      - drift: { velocity: [-46, -641], seconds: 5, rest: [19, 164] }
      - decline
      - drift: { velocity: [-416, -81], seconds: 5, rest: [-16.9, 157] }
      - decline
      - end-turn
      - patrol: 416
      - reload
      - drift: { velocity: [389, 321], seconds: 5, rest: [-16, 268] }
      - { decline: true, by: red }
      - play: barrel-roll
      - drift: { velocity: [383, -840], seconds: 5, rest: [56.1, 109.9] }
      - end-turn
      - flick: { velocity: [-633, 1380], seconds: 5, rest: [18.9, 288.2] }
      - flick: { velocity: [-210, -1575], seconds: 5, rest: [-68, -600.2] }
      - flick: { velocity: [-122, -1517], seconds: 5, rest: [-37.9, -560.7] }
      - repair
      - repair
      - give: { card: black-coffee, to: green }
      - use: upgrade-shields
      - use: fifth-action
      - flick: { velocity: [-1264, -831], seconds: 5, rest: [-370.9, 31.9] }
      - flick: { velocity: [1307, 932], seconds: 5, rest: [56.8, 336.9] }
      - end-turn
      - drift: { velocity: [79, 422], seconds: 5, rest: [-10, 193.9] }
      - decline
      - patrol: 504
      - patrol: 514
      - drift: { velocity: [-584, 330], seconds: 5, rest: [-89.9, 239] }
      - end-turn
      - { choose: red, question: keep }
      - { choose: yellow, question: keep }
      - drift: { velocity: [-488, -369], seconds: 5, rest: [-76.9, 222] }
      - attack: 1
      - drift: { velocity: [626, 174], seconds: 5, rest: [6, 245] }
      - reload
      - end-turn
      - refuel
      - end-turn
      - flick: { velocity: [-306, -1508], seconds: 5, rest: [-18.1, -158.1] }
      - flick: { velocity: [-1030, -776], seconds: 5, rest: [-267.8, -346.2] }
      - flick: { velocity: [-251, -678], seconds: 5, rest: [-37, -189.9] }
      - play: leave-a-light
      - stop
      - open-reserve
      - end-turn
      - end-turn
      - reload
      - attack: 1
      - repair
      - end-turn
      - drift: { velocity: [0, -305], seconds: 5, rest: [-233.8, -334] }
      - flick: { velocity: [1279, 1134], seconds: 5, rest: [211.9, 61.2] }
      - decline
      - stop
      - decline
      - { choose: yes, by: red, question: reinforce }
      - { flick: { velocity: [-16, -1577], seconds: 5, rest: [0, -565] }, by: red }
      - attack: 1
      - drift: { velocity: [-566, -280], seconds: 5, rest: [-66.9, 209] }
      - attack: 2
      - reload
      - play: black-coffee
      - refuel
      - flick: { velocity: [679, 863], seconds: 5, rest: [85.1, 402.2] }
      - flick: { velocity: [-1318, -722], seconds: 5, rest: [-318.7, 181] }
      - end-turn
      - drift: { velocity: [612, -297], seconds: 5, rest: [296.8, 20] }
      - play: third-eye
      - drift: { velocity: [541, -548], seconds: 5, rest: [381.7, -66] }
      - drift: { velocity: [-89, -543], seconds: 5, rest: [371.7, -126.9] }
      - drift: { velocity: [-531, -118], seconds: 5, rest: [312.8, -140] }
      - { choose: yellow, question: keep }
      - { choose: yellow, question: keep }
      - patrol: 422
      - flick: { velocity: [755, -796], seconds: 5, rest: [-149.8, 3] }
      - flick: { velocity: [524, -1492], seconds: 5, rest: [225.7, -144.1] }
      - decline
      - end-turn
      - play: barrel-roll
      - patrol: 105
      - refuel
      - refuel
      - attack: 1
      - play: wide-lens
      - end-turn
      - flick: { velocity: [317, -1003], seconds: 5, rest: [301.8, 9.9] }
      - flick: { velocity: [-36, -957], seconds: 5, rest: [294.8, -176.9] }
      - refuel
      - end-turn
      - flick: { velocity: [584, -191], seconds: 5, rest: [298.9, -168] }
      - repair
      - reload
      - flick: { velocity: [-1325, 1056], seconds: 5, rest: [-158.8, 196.8] }
      - play: drop-tank
      - stop
      - use: fifth-action
      - play: homesick
      - end-turn
      - repair
      - end-turn
      - repair
      - attack: 3
      - flick: { velocity: [-1175, 1179], seconds: 5, rest: [-103.9, 223.2] }
      - flick: { velocity: [489, 829], seconds: 5, rest: [-7.9, 385.9] }
      - stop
      - end-turn
      - refuel
      - flick: { velocity: [-1304, -483], seconds: 5, rest: [-57.9, -316.9] }
      - { choose: yes, question: may }
      - play: static-harvester
      - patrol: 522
      - flick: { velocity: [-1640, 453], seconds: 5, rest: [-257.1, -22.9] }
      - { choose: blue, question: discard }
      - end-turn
      - flick: { velocity: [-1256, -908], seconds: 5, rest: [-319, 28.1] }
      - flick: { velocity: [1274, -23], seconds: 5, rest: [12, 22.1] }
      - end-turn
      - end-turn
      - use: fifth-action
      - end-turn
      - end-turn
      - drift: { velocity: [61, -797], seconds: 5, rest: [2, 256] }
      - repair
      - end-turn
      - attack: 2
      - drift: { velocity: [-424, 22], seconds: 5, rest: [-293.8, -21] }
      - use: fifth-action
      - end-turn
      - drift: { velocity: [-561, 167], seconds: 5, rest: [-54.9, 42] }
      - drift: { velocity: [522, 473], seconds: 5, rest: [20.1, 109.9] }
      - end-turn
      - refuel
      - refuel
      - refuel
      - reload
      - end-turn
      - drift: { velocity: [447, -353], seconds: 5, rest: [-241.9, -62] }
      - { choose: green, question: discard }
      - drift: { velocity: [595, 521], seconds: 5, rest: [-146, 22] }
      - play: wide-lens
      - end-turn
      - repair
      - end-turn
      - end-turn
      - expect:
          {
            outcome: lost,
            reason: bases,
            general: none,
            turn-number: 89,
            stage: 0,
            delivered: [],
            pirates:
              {
                "203": 1,
                "210": 1,
                "304": 2,
                "311": 2,
                "314": 1,
                "318": 2,
                "402": 1,
                "405": 2,
                "406": 3,
                "412": 1,
                "416": 2,
                "417": 3,
              },
            bases: [411, 308, 410, 409],
            supply.pirates: 12,
            decks.coordinates.size: 35,
            red.at: 405,
            red.pilots: 0,
            red.shields: 5,
            red.flags: 2,
            blue.at: 104,
            blue.pilots: 1,
            blue.shields: 3,
            blue.flags: 0,
            green.at: 310,
            green.pilots: 1,
            green.shields: 4,
            green.flags: 2,
            yellow.at: 416,
            yellow.pilots: 0,
            yellow.shields: 4,
            yellow.flags: 2,
          }
