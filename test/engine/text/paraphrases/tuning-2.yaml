# True wordings, written by a model that had not seen the checker. The checker has since been tuned on them.
- key: tiles
  id: electrical-field
  texts:
    - "When you come to rest here, you can't draw coordinate cards until the turn ends or you take the Repair action. Pro mode: flicks from this tile use the little finger of your off hand."
    - If your ship stops here, skip your coordinate card draws this turn unless you take a repair action first. In Pro, you must flick from here with your off-hand little finger.
- key: tiles
  id: large-asteroids
  texts:
    - A ship that stops here suffers two damage. It can't leave except by drifting or with a flick of at least three tiles. In Pro, it must be flicked with the middle knuckle of the off hand.
    - "When you rest here, take 2 damage. Flicks from this tile that go fewer than 3 tiles are cancelled (drifts are not). Pro: flick from here with your middle knuckle, off hand."
- key: tiles
  id: small-asteroids
  texts:
    - "Suffer 1 damage when you stop here. Unless you drift, you need a flick of 2+ tiles to get out. Pro mode: use the middle finger of your off hand to flick from here."
    - Ships that come to rest here are dealt one damage, and are stuck until they drift or a flick travels at least two tiles. In Pro, flicks from here are made with the middle finger, off hand.
- key: tiles
  id: space-warp
  texts:
    - When your ship comes to rest here, you may warp it to your home planet.
    - "Stop here: you may warp home."
    - A player who ends a flick on this tile can choose to teleport to their home planet.
- key: tiles
  id: space-storm
  texts:
    - When you come to rest here, empty your running tank.
    - A ship that stops on this tile loses all the fuel in the tank it is currently using.
    - Rest here and your running tank is drained.
- key: tiles
  id: meteor-shower
  texts:
    - When you stop here, suffer one damage, then discard one coordinate card of your choice. In Pro, flicks from this tile use the ring finger of your main hand.
    - "Resting here deals you 1 damage and makes you discard 1 coordinate card. Pro: flick from here with your ring finger (main hand)."
- key: tiles
  id: comet
  texts:
    - If you come to rest here without touching the core, suffer 2 damage. In Pro mode, use the index finger of your off hand to flick from here.
    - "A ship that stops here takes two damage unless it overlaps the core. Pro: flick from this tile with your index finger, off hand."
- key: tiles
  id: pirate-squad
  texts:
    - When you stop here, take 1 damage unless you spend 1 action and 2 weapons.
    - You may spend an action and two weapons when you come to rest here. If you don't, suffer one damage.
    - On resting here, either pay 2 weapons and 1 action or suffer 1 damage.
- key: tiles
  id: milky-way
  texts:
    - If a flick from here travels 2 or more tiles, retake it and suffer 1 damage. A shorter flick doesn't count as a strike. In Pro, flick from here with the thumb of your off hand.
    - "Flicks of one tile or less from here are not strikes. If you flick any further, you take one damage and must retake the flick. Pro: flick from this tile with your thumb, off hand."
- key: tiles
  id: mother-ship
  texts:
    - Whenever your ship touches the token or comes to rest on this tile, you must battle the mother ship (use the two-base target).
    - Stopping here or bouncing off the token starts a battle against the mother ship, at the base-2 target.
- key: pilots
  id: jack
  texts:
    - "Unless there is a General, you take the first turn. Once per turn, choose one: spend an action and a weapon to destroy up to three pirates on your tile; or gain an extra action."
    - If there is no General, you start the game. Once each turn you may either gain 1 action, or spend 1 action and 1 weapon to remove up to 3 pirates from your tile.
- key: pilots
  id: ryder
  texts:
    - Finding a crystal takes you only four coordinate cards.
    - You can find a crystal with 4 cards instead of 5.
    - Only 4 coordinate cards are needed when you find a crystal.
- key: pilots
  id: elvira
  texts:
    - You may give coordinate cards of any color to a ship on the same tile as you.
    - When you give a coordinate card to a player who shares your tile, its colour doesn't matter.
- key: pilots
  id: josian
  texts:
    - It costs you no actions to open your reserve, in the galaxy or on the battle board. Once per turn, you may spend an action to refuel another player's ship on your tile.
    - "You open your reserve for free. Action (once per turn): another ship on your tile refuels."
- key: stickers
  id: home-banner
  texts:
    - During setup, plant a flag on your home planet.
    - At the start of the game, one of your flags is planted on your home planet.
- key: stickers
  id: thick-hull
  texts:
    - +1 maximum shields.
    - Your ship has one additional shield.
    - Increase your starting and maximum shields by 1.
- key: stickers
  id: spare-cannon
  texts:
    - Your ship carries an extra weapon.
    - Your weapon capacity is increased by one.
- key: stickers
  id: new-recruit
  texts:
    - Begin the game with an additional pilot.
    - Start with one extra pilot (life).
- key: stickers
  id: short-lifeline
  texts:
    - Once per game, during your recovery at the near target, you may succeed automatically.
    - You may automatically win one of your near recoveries. Use this only once per game.
- key: stickers
  id: care-package
  texts:
    - "Setup: Draw a bonus card."
    - When the game begins, you draw one bonus card.
- key: stickers
  id: early-news
  texts:
    - Draw an event card at the start of the game.
    - After setup, draw one card from the event deck.
- key: stickers
  id: time-warp
  texts:
    - Once per game, you may undo your last flick of the turn (even during a mission, or when you would be Lost in Space).
    - You may take back your most recent flick. Limit once per game.
- key: stickers
  id: old-chart
  texts:
    - Your opening hand has one extra coordinate card.
    - Begin the game with an additional coordinate card.
- key: stickers
  id: pit-crew
  texts:
    - Once per game, while you are landed where you could refuel, you may refuel without spending an action.
    - "Once per game: if you are able to refuel, do so for free."
- key: stickers
  id: torn-banner
  texts:
    - During setup, choose a player who has a flag. That player loses one flag.
    - At the start of the game, remove a flag from any one player.
- key: stickers
  id: far-embassy
  texts:
    - "Setup: Choose a planet other than your home planet and plant a flag there."
    - When the game begins, plant one flag on any planet except your own.
- key: stickers
  id: fuel-scoop
  texts:
    - At the beginning of your turn, refill your reserve.
    - Whenever your turn starts, if your reserve tank isn't full, fill it.
    - "Start of your turn: restore your reserve to full."
- key: stickers
  id: map-room
  texts:
    - Your maximum hand size is nine.
    - You may keep up to 9 cards in hand at the end of your turn (coordinate and event cards).
- key: stickers
  id: stolen-codes
  texts:
    - Whenever you would battle the mother ship, cancel that battle.
    - You never have to fight the mother ship.
- key: stickers
  id: flight-school
  texts:
    - You get an additional simulation each turn.
    - +1 simulation (practice flick) per turn.
- key: stickers
  id: double-hull
  texts:
    - Your maximum shields are increased by two.
    - Your ship gets +2 shields.
- key: stickers
  id: twin-cannons
  texts:
    - Your ship has two additional weapons.
    - Raise your starting and maximum weapons by 2.
- key: stickers
  id: fold-engine
  texts:
    - Once per game, you may warp to a tile of your choice.
    - Choose any tile and warp there. Use this ability only once each game.
    - One time per game, your ship may teleport to any tile in the galaxy.
- key: stickers
  id: deep-pockets
  texts:
    - You may keep up to four bonus cards at the end of your turn.
    - Your bonus card limit becomes 4.
- key: stickers
  id: pulling-rank
  texts:
    - During setup, choose any pilot card and take it. If another player has it, they get yours in exchange.
    - At the start of the game, swap your pilot for any pilot of your choice.
- key: stickers
  id: free-world
  texts:
    - Your planet can't be ruled.
    - No player may rule your home planet.
- key: stickers
  id: horizon-skimmer
  texts:
    - Once per game, you may automatically succeed at your black hole recovery.
    - During your recovery, if the target is the black hole, you may win it. (Once per game.)
- key: stickers
  id: base-buster
  texts:
    - "Once per game, choose one: destroy a base anywhere on the board, or win a battle you are fighting against a base."
    - You may either destroy a base of your choice or automatically win your battle with a base. Use only once per game.
- key: stickers
  id: long-lifeline
  texts:
    - Once per game, you may have your recovery at the far target succeed automatically.
    - One time each game, you can win a far recovery without flicking.
- key: stickers
  id: skeleton-chart
  texts:
    - "Setup: Add a Wild coordinate card to your hand."
    - Begin the game with one wild coordinate card in hand.
- key: stickers
  id: star-reader
  texts:
    - Once per game, you may look at the top six cards of the coordinate deck and put them back in any order.
    - Rearrange the top 6 cards of the coordinate deck. Limit once per game.
- key: stickers
  id: double-agent
  texts:
    - Once per game, look at the top 6 cards of the pirate deck, then return them in the order of your choice.
    - One time per game, you may rearrange the top six pirate cards.
- key: stickers
  id: twin-crystal
  texts:
    - Begin the game with an extra magic crystal.
    - +1 starting magic crystal.
- key: stickers
  id: weak-spot
  texts:
    - When you battle a base, use the one-base target no matter how many bases are in play.
    - You always fight bases at the base-1 target.
- key: tokens
  id: fuel-buoy
  texts:
    - When a ship comes to rest on this tile, it refuels. Then remove this buoy.
    - The first ship to stop here fills both tanks, then the buoy returns to the supply.
    - If you stop on this tile, refuel and remove the fuel buoy.
- key: cards
  id: black-hole
  texts:
    - When this card is drawn, the black hole grows.
    - "Resolve immediately when drawn: advance the black hole one stage."
- key: cards
  id: welding-drones
  texts:
    - Regain two shields.
    - Restore 2 shields to your ship (up to your maximum).
    - Two of your shields are repaired.
- key: cards
  id: hidden-magazine
  texts:
    - Regain three weapons.
    - Your ship reloads 3 weapons (you can't exceed your maximum).
    - Recover 3 spent weapons.
- key: cards
  id: drop-tank
  texts:
    - Add twenty seconds of fuel to your main tank.
    - +20 seconds of fuel.
    - You receive 20 seconds' worth of fuel (up to the size of your tank).
- key: cards
  id: black-coffee
  texts:
    - +2 Actions.
    - You may take two additional actions this turn.
    - You get 2 extra actions.
- key: cards
  id: gravity-lasso
  texts:
    - Play during any player's recovery. That recovery is automatically successful.
    - Any one recovery in progress succeeds, no matter whose it is.
    - Play this card while you or another player is attempting a recovery. The recovery is won.
- key: cards
  id: bungee-line
  texts:
    - Play only during your recovery. Win it, then gain ten seconds of fuel.
    - "Play while you are making a recovery: it automatically succeeds and you get 10 seconds of fuel."
    - During your own recovery, play this to succeed at once and add 10 seconds of fuel.
- key: cards
  id: spares-locker
  texts:
    - "Choose one: repair a shield; or reload two weapons."
    - Either regain 2 weapons or regain 1 shield.
    - "Your choice: restore one shield OR restore two weapons."
- key: cards
  id: wide-lens
  texts:
    - Until end of turn, your recon distance is reduced by 1.
    - For the rest of this turn, your flicks need to travel one tile fewer to count as a recon.
    - Your recons require 1 less tile this turn.
- key: cards
  id: third-eye
  texts:
    - You may make an additional recon this turn.
    - Until the end of the turn, your recon limit is increased by one.
    - +1 recon limit this turn.
- key: cards
  id: leave-a-light
  texts:
    - Place a fuel buoy token on the tile you occupy.
    - Drop one fuel buoy on your current tile.
    - A fuel buoy is placed on your ship's tile.
- key: cards
  id: blink-drive
  texts:
    - As an additional cost to play this card, spend a shield. Warp to a tile up to three tiles away.
    - "Spend 1 shield: choose a tile within 3 tiles of your ship and warp there."
    - "Cost: 1 shield. Teleport to any tile no more than 3 tiles from you."
- key: cards
  id: homesick
  texts:
    - Warp home.
    - Your ship is warped to your home planet.
    - Teleport your ship directly to your home planet.
- key: cards
  id: long-torpedo
  texts:
    - Choose a tile with pirates up to two tiles away. Destroy two pirates there.
    - Destroy 2 pirates on a single tile within 2 tiles of your ship.
    - Two pirates are removed from one tile of your choice at most 2 tiles from you.
- key: cards
  id: barrel-roll
  texts:
    - Play when you are about to take damage. Prevent that damage.
    - "Interrupt: when your ship would be dealt damage, ignore all of it."
    - If you would suffer damage, you may play this card to suffer none instead.
- key: cards
  id: wild-salvo
  texts:
    - Play only if there are pirates on your tile. Roll a d6 and destroy pirates there equal to half the result, rounded down (minimum 1).
    - If your tile has at least one pirate, roll a die and halve the result, rounding down, to a minimum of one. Remove that many pirates from your tile.
- key: cards
  id: dockside-rumour
  texts:
    - Draw a coordinate card.
    - Draw the top card of the coordinate deck.
    - +1 coordinate card.
- key: cards
  id: bin-diver
  texts:
    - Return a card other than a Black Hole from the coordinate discard pile to your hand.
    - Search the coordinate discards for any one card except a Black Hole and add it to your hand.
    - Choose a discarded coordinate card that isn't a Black Hole. Put it into your hand.
- key: cards
  id: foam-armour
  texts:
    - Whenever you would take damage, reduce it by 1. Discard this card when you repair.
    - Until you next repair, all damage dealt to you is reduced by one.
    - Remains in play until you repair. Each time you would suffer damage, prevent 1 of it.
- key: cards
  id: picket-line
  texts:
    - Place one patrol on every tile within two tiles of you that has pirates.
    - For each tile up to 2 tiles away that contains at least one pirate, place a patrol there.
    - Every pirate-occupied tile within 2 tiles of your ship gets a patrol.
- key: cards
  id: point-blank
  texts:
    - "Play only during your battle. Spend two weapons: you win the battle."
    - While you are in a battle, spend 2 weapons to win it automatically.
    - "Cost: 2 weapons. Play during a battle of your own. That battle is won."
- key: cards
  id: cannibalise
  texts:
    - You may spend two weapons. If you do, regain four shields. If you don't, regain one shield.
    - Repair 1 shield, or pay 2 weapons to repair 4 instead.
    - Either spend 2 weapons and restore 4 shields, or restore just 1 shield.
- key: cards
  id: static-harvester
  texts:
    - This card stays in play. Each time you make a recon, gain a static (maximum 4). You may spend two static to gain an action.
    - "Ongoing. After each of your recons, add 1 static (you can hold up to 4). Spend 2 static: +1 action."
- key: cards
  id: pirate-holiday
  texts:
    - Do not draw any pirate cards this turn.
    - During this turn's pirate phase, draw zero pirate cards.
    - Skip drawing pirate cards this turn.
- key: cards
  id: supply-convoy
  texts:
    - All players regain one shield and one weapon.
    - Every ship reloads a weapon and repairs a shield.
    - Everyone repairs 1 shield, then everyone reloads 1 weapon.
- key: cards
  id: tanker-run
  texts:
    - Choose a player. That player refuels.
    - Refuel any one ship (fill both of its tanks).
    - Target player refuels.
- key: cards
  id: tapped-channel
  texts:
    - Look at the top four cards of the pirate deck and put them back in any order.
    - Rearrange the top 4 cards of the pirate deck as you like.
    - Examine the next 4 pirate cards, then return them to the top of the deck in an order of your choice.
- key: cards
  id: quarrel-over-loot
  texts:
    - Every tile with at least two pirates loses one pirate.
    - For each tile that has more than one pirate, return a pirate from it to the supply.
    - One pirate is removed from each tile containing 2+ pirates.
- key: cards
  id: rendezvous
  texts:
    - Play during any player's turn. Warp to the tile of another player of your choice.
    - You may play this on anyone's turn, between actions. Teleport your ship to another player's tile.
    - Play on any turn. Pick another ship and warp to its tile.
- key: cards
  id: tight-beam
  texts:
    - Choose a coordinate card in your hand and give it to any other player, regardless of distance.
    - Pass one of your coordinate cards to another player. (You don't need to be on the same tile.)
    - Another player of your choice receives a coordinate card of your choice from your hand.
- key: cards
  id: loose-bolts
  texts:
    - Play when a base is about to be placed. Cancel that placement.
    - When a pirate base would be built, play this card to prevent it.
    - "Interrupt: if a base would be placed on the board, it isn't placed."
- key: cards
  id: gravity-assist
  texts:
    - Play right after the black hole grows. All players draw a bonus card. Then you may shuffle the pirate discard pile into the pirate deck.
    - "After the black hole advances a stage, play this: everyone draws one bonus card, and you may reshuffle the pirate deck together with its discards."
- key: cards
  id: navy-escort
  texts:
    - For the rest of the round, whenever a player would take more than 1 damage, they take 1 instead.
    - No ship can take more than one damage at a time this round.
    - Until the round ends, each instance of damage to any player is capped at 1.
- key: cards
  id: false-distress-call
  texts:
    - Choose a pirate on another tile and move it to your tile. Then gain actions equal to the number of pirates on your tile.
    - Bring one pirate from any other tile to your own, then take an extra action for every pirate now on your tile.
- key: cards
  id: ember-dig
  texts:
    - When drawn, regain one shield.
    - Restore a shield.
- key: cards
  id: dust-convoy
  texts:
    - You take no damage from hazards this turn.
    - Until end of turn, hazards deal 0 damage to your ship.
    - Ignore hazard damage for the rest of your turn.
- key: cards
  id: thin-ice
  texts:
    - Until the end of the turn, falling off the edge deals one less damage to you.
    - Reduce the damage you take for leaving the edge by 1 this turn.
- key: cards
  id: slow-burn
  texts:
    - This turn your tank holds 5 more seconds, and you gain 5 seconds of fuel.
    - You get five extra seconds of fuel for this turn.
- key: cards
  id: prospectors-hunch
  texts:
    - Roll a d6. If the result is 5 or 6, gain a flag.
    - "Roll one die: on a 5+, you earn one flag."
    - Throw a die and earn a flag if you roll higher than four.
- key: tokens
  id: mine
  texts:
    - When a pirate would be placed on this tile, remove this mine instead.
    - If a pirate is about to be added here, it isn't placed, and the mine returns to the supply.
- key: tiles
  id: pulsar
  texts:
    - The core is solid, and ships rebound from it faster than they hit it. Once per turn, when you bounce off it, gain a song.
    - The first time each turn that your ship bounces off the core, gain one song. (Ships leave the core faster than they arrived.)
- key: tiles
  id: amber-nebula
  texts:
    - This tile has three times the normal friction. When you stop here, draw a relic. You are then stuck until you drift, warp, are Lost in Space or flick at least 2 tiles.
    - Triple friction. A ship that comes to rest here draws one relic card, and can't leave by a flick of fewer than two tiles (drifting still works).
- key: tiles
  id: whale-fall
  texts:
    - While here, you may spend an action and two song to draw a relic.
    - "Action: Spend 2 song to draw 1 card from the relic deck. (This tile is a moon.)"
    - "Pay 1 action and 2 song: draw one relic."
- key: cards
  id: krill-harvest
  texts:
    - "Choose one: regain two shields, or add twenty seconds of fuel."
    - Either gain 20 seconds of fuel or restore 2 shields.
    - +2 shields OR +20 seconds of fuel.
- key: cards
  id: last-gasp
  texts:
    - Repair a shield. If you had no shields, gain two actions instead.
    - If your shields are at 0, take 2 extra actions; if not, regain 1 shield.
    - With no shields left, you gain two actions. With one or more, you repair one shield.
- key: cards
  id: calm-waters
  texts:
    - Until end of turn, the recon distance is 3 for all players.
    - For the rest of this turn, any player's flick of three or more tiles counts as a recon.
    - Everyone needs just 3 tiles for a recon this turn.
- key: cards
  id: tail-slap
  texts:
    - Destroy a pirate on every tile adjacent to the whale.
    - Each tile neighbouring the whale's tile loses one pirate.
    - One pirate is destroyed on each tile adjacent to the Leviathan (not on her own tile).
- key: cards
  id: whale-call
  texts:
    - "Spend a song: move the whale to a tile within two tiles of her."
    - "Cost: 1 song. Choose a tile up to 2 tiles from the whale and move her there."
    - Spend one song to move the Leviathan no more than two tiles.
- key: cards
  id: take-the-hit
  texts:
    - Play when another player within two tiles of you is about to take damage. You take that damage instead.
    - When another ship up to 2 tiles away would be damaged, play this to prevent the damage and suffer the same amount yourself.
    - "Interrupt: redirect to your ship the damage that another ship within 2 tiles would take."
- key: cards
  id: breach
  texts:
    - Play during anyone's recovery to make it succeed.
    - Play while any player is attempting a recovery. They automatically win it.
- key: cards
  id: barnacles
  texts:
    - Put this into play as soon as you draw it. You must flick with your off hand. Discard it when you repair.
    - "When drawn: until you next repair, all your flicks are made with your off hand."
- key: cards
  id: blood-in-the-water
  texts:
    - Place pirates on the whale's tile equal to the number of wounds she has (minimum 1).
    - For every wound on the whale, put one pirate on her tile. If she has no wounds, put one there anyway.
- key: cards
  id: drift-mines
  texts:
    - Place a mine on any tile up to two tiles from your ship.
    - Choose a tile within 2 tiles of you. Lay one mine there.
    - A mine token is placed on a tile of your choice at most 2 tiles away.
- key: pilots
  id: maru
  texts:
    - The first time each turn that your ship touches the whale, move her up to one tile.
    - When you bounce off the whale, move her to a tile within 1 tile of her. Limit once per turn.
- key: pilots
  id: tilt
  texts:
    - Your ship's friction is 0.18. Up to two times per turn, you may spend a shield to retake a flick (even one that falls).
    - You slide with a friction of 0.18. When your flick would come to rest or fall, you may pay 1 shield to flick again from where you were. Limit twice per turn.
- key: stickers
  id: whale-oil
  texts:
    - The first time you land each turn, gain five seconds of fuel.
    - After you land, add 5 seconds of fuel. Limit once per turn.
    - Landing gives you 5 seconds of fuel, no more than once each turn.
- key: stickers
  id: old-friend
  texts:
    - During setup, gain song equal to the number of whales saved in this campaign.
    - At the start of the game, you get one song per whale saved so far in the campaign.
- key: stickers
  id: grave-marker
  texts:
    - Once per campaign, when you become Lost in Space on a hazard or open space tile, replace that tile with a Whale Fall for the rest of the campaign.
    - The first time in the campaign that you are Lost in Space on open space or a hazard, the tile turns into a Whale Fall until the campaign ends.
- key: cards
  piece: { name: Hull Sealant, deck: bonus, effect: [{ repair: 3 }] }
  texts:
    - Regain three shields.
    - Repair 3 shields (never above your maximum).
    - Your ship recovers 3 shields.
- key: cards
  piece: { name: Passing Tanker, deck: bonus, effect: [refuel] }
  texts:
    - Refuel.
    - Fill both of your tanks.
    - Your ship is refuelled (main tank and reserve).
- key: cards
  piece: { name: Flak Burst, deck: bonus, effect: [{ remove-pirates: 2 }] }
  texts:
    - Destroy two pirates on your tile.
    - Remove 2 pirates from the tile you occupy.
    - Two pirates on your ship's tile are destroyed.
- key: cards
  piece: { name: Ticker Tape, deck: events, effect: [{ plant-flags: 2 }] }
  texts:
    - Earn two flags.
    - Plant 2 flags on your home planet.
    - You gain 2 flags (in semi-coop, plant them at home).
- key: cards
  piece: { name: Quartermaster's Favour, deck: bonus, effect: [{ reload: 1 }, { gain-fuel: 15 }, { gain-actions: 1 }] }
  texts:
    - Reload a weapon, gain 15 seconds of fuel and gain an action.
    - +1 Action. +1 Weapon. +15 seconds of fuel.
    - Regain one weapon and fifteen seconds of fuel, then take an extra action.
- key: cards
  piece:
    {
      name: Sift the Logs,
      deck: bonus,
      effect: [{ draw: { deck: coordinates, amount: 2 } }, { discard: { deck: coordinates, amount: 1 } }],
    }
  texts:
    - Draw two coordinate cards, then discard a coordinate card.
    - Draw 2 cards from the coordinate deck. Then choose 1 coordinate card in your hand and discard it.
    - Draw 2 coordinate cards, then discard 1.
- key: cards
  piece: { name: Redline, deck: bonus, effect: [{ gain-actions: 3 }, { damage: 1 }] }
  texts:
    - Gain three actions, then suffer one damage.
    - You get 3 extra actions. Your ship takes 1 damage.
    - +3 actions. This card deals 1 damage to you.
- key: cards
  piece:
    {
      name: Forecast,
      deck: events,
      effect: [{ reorder: { deck: coordinates, amount: 3 } }, { draw: { deck: coordinates, amount: 1 } }],
    }
  texts:
    - Look at the top three cards of the coordinate deck and put them back in any order. Then draw a coordinate card.
    - Rearrange the top 3 coordinate cards, then draw 1.
    - Draw one coordinate card after reordering the top three cards of that deck.
- key: cards
  piece: { name: Scrambled Orders, deck: events, effect: [{ shuffle: { deck: pirates } }] }
  texts:
    - Shuffle the pirate discard pile into the pirate deck.
    - The pirate deck and its discards are shuffled together.
    - Reshuffle the pirate deck, including all discarded pirate cards.
- key: cards
  piece: { name: Divert Power, deck: bonus, cost: { shields: 2 }, effect: [{ reload: 4 }] }
  texts:
    - Spend two shields to reload four weapons.
    - "Cost: 2 shields. Regain 4 weapons."
    - Reload 4 weapons. You must pay 2 shields to play this card.
- key: cards
  piece:
    {
      name: Orbital Strike,
      deck: events,
      cost: { actions: 1, weapons: 3 },
      effect: [{ pick: { token: base, as: there } }, { destroy-base: { at: there } }],
    }
  texts:
    - Spend an action and three weapons to destroy any base.
    - "Pay 1 action and 3 weapons: choose a base and destroy it (no battle is fought)."
    - As an additional cost to play this, spend 3 weapons and 1 action. Destroy target base.
- key: cards
  piece: { name: Call In a Favour, deck: bonus, cost: { flags: 1 }, effect: [{ draw: { deck: bonus, amount: 2 } }] }
  texts:
    - Pay a flag to draw two bonus cards.
    - "Spend 1 flag: draw 2 cards from the bonus deck."
    - Draw 2 bonus cards at the cost of 1 flag.
- key: cards
  piece: { name: Afterburner, deck: bonus, cost: { fuel: 20 }, effect: [{ gain-actions: 2 }] }
  texts:
    - Spend 20 seconds of fuel to gain two actions.
    - Pay twenty seconds of fuel from your main tank. Take 2 extra actions.
    - "Cost: 20 seconds of fuel. +2 actions."
- key: cards
  piece:
    {
      name: Follow-Up Shot,
      deck: bonus,
      effect: [{ remove-pirates: 1 }, { pay: { weapons: 1 }, then: [{ remove-pirates: 2 }] }],
    }
  texts:
    - Destroy a pirate on your tile. Then you may spend a weapon to destroy two more.
    - Remove 1 pirate from your tile. You may pay 1 weapon; if you do, remove 2 more pirates from your tile.
    - Destroy one pirate here, plus an additional two if you choose to pay one weapon.
- key: cards
  piece:
    {
      name: Protection Racket,
      deck: pirates,
      effect: [{ pay: { weapons: 1 }, else: [{ discard: { deck: bonus, amount: 1 } }] }],
    }
  texts:
    - Discard a bonus card unless you pay 1 weapon.
    - You may spend a weapon. If you do not, discard one of your bonus cards.
    - Either pay one weapon or discard one bonus card.
- key: cards
  piece:
    {
      name: Supply Pod,
      deck: bonus,
      effect: [{ choose: [[{ repair: 2 }], [{ reload: 2 }], [{ draw: { deck: coordinates, amount: 1 } }]] }],
    }
  texts:
    - "Choose one: repair 2 shields; reload 2 weapons; or draw a coordinate card."
    - Regain two shields, regain two weapons, or draw one coordinate card.
    - "Do one of the following: • Draw 1 coordinate card. • Repair 2 shields. • Reload 2 weapons."
- key: cards
  piece:
    {
      name: Fight or Flight,
      deck: bonus,
      effect: [{ choose: [[{ remove-pirates: 2 }, { damage: 1 }], [{ warp: { to: home } }]] }],
    }
  texts:
    - Either destroy 2 pirates on your tile and take 1 damage, or warp to your home planet.
    - Choose one — Warp home; or remove two pirates from your tile and suffer one damage.
    - "Remove 2 pirates here, then take 1 damage. OR: Warp to your home planet."
- key: cards
  piece: { name: Shore Leave, deck: events, effect: [{ repair: 1 }, { may: [{ warp: { to: home } }] }] }
  texts:
    - Repair a shield. You may then warp to your home planet.
    - Regain 1 shield and, if you wish, warp home.
    - Restore one shield. Afterwards you can choose to teleport to your home planet.
- key: cards
  piece: { name: Unstable Cargo, deck: bonus, effect: [{ may: [{ damage: 2 }, { draw: { deck: bonus, amount: 2 } }] }] }
  texts:
    - You may take 2 damage. If you do, draw 2 bonus cards.
    - You may suffer two damage to draw two bonus cards.
    - If you wish, take 2 damage and then draw 2 cards from the bonus deck.
- key: cards
  piece:
    {
      name: Ground Crew,
      deck: bonus,
      effect: [{ if: { fact: you.landed, is: true }, then: [{ repair: 3 }], else: [{ repair: 1 }] }],
    }
  texts:
    - If you have landed, repair 3 shields. Otherwise, repair 1.
    - Repair one shield. If your ship is landed, repair three instead.
    - Regain 3 shields if you are landed, or 1 shield if you are not.
- key: cards
  piece:
    {
      name: Empty Racks,
      deck: bonus,
      play: { if: { fact: you.weapons, is: 0 } },
      effect: [{ reload: 3 }, { gain-actions: 1 }],
    }
  texts:
    - Play only if you have no weapons. Reload 3 weapons and gain 1 action.
    - You can't play this card unless you are out of weapons. Regain three weapons and take an extra action.
    - "Requirement: 0 weapons left. Gain an action and reload three weapons."
- key: cards
  piece:
    {
      name: Eleventh Hour,
      deck: events,
      effect: [{ gain-actions: 1 }, { if: { fact: stage, above: 2 }, then: [{ draw: { deck: bonus, amount: 1 } }] }],
    }
  texts:
    - Gain an action. If the black hole is at stage 3 or higher, also draw a bonus card.
    - +1 action. Then draw 1 bonus card if the black hole is past stage 2.
    - Take one extra action. In addition, if the black hole has reached at least stage three, draw one bonus card.
- key: cards
  piece:
    {
      name: Lunar Observatory,
      deck: bonus,
      effect:
        [{ if: { at: { is: moon } }, then: [{ draw: { deck: coordinates, amount: 2 } }], else: [{ gain-fuel: 10 }] }],
    }
  texts:
    - If you are on a moon, draw two coordinate cards. If not, gain 10 seconds of fuel.
    - "On a moon tile: draw 2 coordinate cards. Anywhere else: gain 10 seconds of fuel."
    - Gain ten seconds of fuel, unless you are at a moon, in which case draw two coordinate cards instead.
- key: cards
  piece:
    {
      name: Backs to the Wall,
      deck: bonus,
      effect:
        [
          {
            if: { all: [{ fact: you.shields, below: 2 }, { fact: pirates.here, above: 0 }] },
            then: [{ gain-actions: 3 }],
          },
        ],
    }
  texts:
    - If you have fewer than 2 shields and there are pirates on your tile, gain 3 actions.
    - Gain three actions if you share a tile with a pirate and have one shield or less.
    - If your tile has at least 1 pirate and you have at most 1 shield, you get 3 extra actions.
- key: cards
  piece:
    {
      name: Derelict,
      deck: events,
      effect:
        [roll, { if: { fact: die, below: 3 }, then: [{ damage: 1 }], else: [{ draw: { deck: bonus, amount: 2 } }] }],
    }
  texts:
    - Roll a die. On a 1 or 2, take 1 damage. Otherwise, draw 2 bonus cards.
    - "Roll a d6. 1-2: suffer one damage. 3-6: draw two bonus cards."
    - Roll one die. If you roll 3 or more, draw two bonus cards; if not, you take a damage.
- key: cards
  piece: { name: Siphon, deck: bonus, effect: [roll, { gain-fuel: { amount: { fact: die, times: 5 } } }] }
  texts:
    - Roll a die and gain five times that many seconds of fuel.
    - Roll a d6. Gain 5 seconds of fuel for each pip shown.
    - Roll 1 die. You gain seconds of fuel equal to the result multiplied by 5.
- key: cards
  piece: { name: War Footing, deck: bonus, effect: [{ reload: { amount: { count: { token: base } } } }] }
  texts:
    - Reload 1 weapon for each base on the board.
    - Regain as many weapons as there are bases in play.
    - Reload X weapons, where X is the number of pirate bases on the board.
- key: cards
  piece:
    {
      name: Good News from Home,
      deck: events,
      effect: [{ draw: { deck: bonus, amount: { fact: delivered.size, max: 2 } } }],
    }
  texts:
    - Draw a bonus card for each crystal delivered, to a maximum of two.
    - Draw bonus cards equal to the number of delivered crystals (max. 2).
    - For every crystal that has been delivered, draw 1 bonus card, but no more than 2 in all.
- key: cards
  piece: { name: Rousing Speech, deck: events, effect: [{ gain-actions: { amount: 1, who: each-other } }] }
  texts:
    - Each other player gains an action (for their next turn).
    - Everyone but you gets 1 extra action on their next turn.
    - All other players gain one action.
- key: cards
  piece: { name: Repair Tender, deck: events, effect: [{ repair: { amount: 3, who: chosen } }] }
  texts:
    - A player of your choice repairs three shields.
    - Choose any ship. It regains 3 shields.
    - Target player restores 3 shields (you may choose yourself).
- key: cards
  piece: { name: Ammunition Drop, deck: events, effect: [{ reload: { amount: 2, who: { player: { within: 2 } } } }] }
  texts:
    - Each player within 2 tiles of you, including you, reloads 2 weapons.
    - You and every other ship up to two tiles away regain two weapons.
    - All ships within two tiles of yours reload 2 weapons (yours too).
- key: cards
  piece:
    { name: Tow Cable, deck: events, effect: [{ pick: { player: other, as: ally } }, { warp: { to: you, who: ally } }] }
  texts:
    - Choose another player. They warp to your tile.
    - Warp any other ship to the tile you are on.
    - Another player of your choice is teleported to your tile.
- key: cards
  piece:
    {
      name: Pen Pals,
      deck: events,
      effect:
        [
          { pick: { player: other, as: ally } },
          { draw: { deck: bonus, amount: 1 } },
          { draw: { deck: bonus, amount: 1, who: ally } },
        ],
    }
  texts:
    - You and another player of your choice each draw a bonus card.
    - Choose another player. Draw 1 bonus card, then that player draws 1 bonus card.
    - Pick one other player. Both of you draw one card from the bonus deck.
- key: cards
  piece:
    {
      name: Triage,
      deck: events,
      effect:
        [
          {
            for-each: { player: any, as: patient, where: { fact: patient.shields, below: 2 } },
            do: [{ repair: { amount: 2, who: patient } }],
          },
        ],
    }
  texts:
    - Each player with fewer than two shields repairs two shields.
    - Every ship that has 1 shield or less regains 2 shields.
    - All players who have at most one shield left restore 2 shields.
- key: cards
  piece:
    {
      name: Gamma Burst,
      deck: coordinates,
      play: { when: drawn },
      effect: [{ damage: { amount: 1, who: each-player } }],
    }
  texts:
    - When drawn, each player takes 1 damage.
    - "Resolve this card as soon as it is drawn: all ships suffer one damage."
    - When you draw this, it deals 1 damage to every player.
- key: cards
  piece:
    {
      name: Relay Jump,
      deck: bonus,
      effect: [{ pick: { tile: { is: satellite }, as: there } }, { warp: { to: there } }],
    }
  texts:
    - Warp to any satellite.
    - Choose a satellite tile and teleport your ship there.
    - Your ship warps to a satellite of your choice.
- key: cards
  piece:
    {
      name: Planetary Militia,
      deck: events,
      effect: [{ for-each: { tile: { is: planet }, as: there }, do: [{ remove-pirates: { amount: 1, at: there } }] }],
    }
  texts:
    - Remove 1 pirate from each planet.
    - Destroy a pirate on every planet tile.
    - On each planet, one pirate is destroyed.
- key: cards
  piece:
    {
      name: Forward Picket,
      deck: bonus,
      effect: [{ pick: { tile: { within: 4 }, as: there } }, { place: { token: patrol, at: there } }],
    }
  texts:
    - Place a patrol on a tile within four tiles of you.
    - Choose a tile up to 4 tiles away. Put 1 patrol on it.
    - Deploy one patrol to any tile no more than 4 tiles from your ship.
- key: cards
  piece: { name: Ambush, deck: pirates, effect: [{ place: { token: pirate, at: you, amount: 2 } }] }
  texts:
    - Place two pirates on your tile.
    - Add 2 pirates from the supply to the tile your ship is on.
    - Two pirates are put on your current tile.
- key: cards
  piece:
    {
      name: Salvage Rights,
      deck: events,
      effect:
        [
          { pick: { card: { in: discards.bonus }, as: find } },
          { move: { card: find, from: discards.bonus, to: you.bonus } },
        ],
    }
  texts:
    - Take a bonus card of your choice from the discard pile.
    - Return any one card from the bonus discards to your hand.
    - Search the bonus discard pile for a card and add it to your bonus cards.
- key: cards
  piece: { name: Deflector Pulse, deck: bonus, play: { before: damage }, effect: [{ add: { event.amount: -2 } }] }
  texts:
    - Play when you would take damage. Reduce it by 2.
    - When your ship is about to be damaged, play this to prevent two of that damage.
    - "Interrupt: play when you would suffer damage. You suffer 2 less."
- key: cards
  piece:
    {
      name: Covering Fire,
      deck: events,
      play: { before: damage, whose: other },
      cost: { weapons: 1 },
      effect: [cancel],
    }
  texts:
    - Play when another player would take damage. Pay 1 weapon to cancel it.
    - When another ship is about to suffer damage, you may play this and spend a weapon to prevent all of it.
    - "Cost: one weapon. Play when damage would be dealt to a player other than you. That damage is prevented."
- key: cards
  piece:
    { name: Retro Rockets, deck: bonus, play: { before: fall, if: { fact: event.into, is: edge } }, effect: [retake] }
  texts:
    - Play when you would fall off the edge. Retake the flick.
    - If your ship is about to go off the edge, play this to put it back and flick again. (The fuel stays burnt.)
    - "Play when your flick would leave the edge of the galaxy: redo that flick."
- key: cards
  piece:
    {
      name: Spoils of War,
      deck: bonus,
      play: { when: attack },
      effect: [{ reload: 1 }, { draw: { deck: bonus, amount: 1 } }],
    }
  texts:
    - Play after you destroy pirates. Reload a weapon and draw a bonus card.
    - "Reaction: after you destroy one or more pirates, regain 1 weapon and draw 1 bonus card."
    - Play right after you attack pirates. Draw one bonus card and reload one weapon.
- key: cards
  piece:
    { name: Victory Lap, deck: events, play: { when: deliver, whose: any }, effect: [{ refuel: { who: each-player } }] }
  texts:
    - Play after any player delivers a crystal. Everyone refuels.
    - When a crystal is delivered by anyone, you may play this card. Each player fills both tanks.
    - "Play just after anybody delivers a crystal: refuel all ships."
- key: cards
  piece: { name: Ramming Speed, deck: bonus, play: { during: battle }, effect: [win-mission, { damage: 2 }] }
  texts:
    - Play during your own battle. You win it, then take 2 damage.
    - Play only while you are fighting a battle. The battle is won, but your ship suffers two damage.
    - "During your battle: win automatically and suffer 2 damage."
- key: cards
  piece: { name: Ejector Seat, deck: bonus, play: { before: lost }, effect: [cancel, { warp: { to: home } }] }
  texts:
    - Play when you would be Lost in Space. Warp to your home planet instead.
    - If you are about to become Lost in Space, play this card to cancel that and warp home.
    - Play when your ship would be Lost in Space. It isn't. Then teleport it to your home planet.
- key: cards
  piece: { name: Feather Touch, deck: bonus, effect: [{ modify: { rule: simulations, by: 2, until: turn-end } }] }
  texts:
    - You have two extra simulations this turn.
    - Until end of turn, you get +2 simulations (practice flicks).
    - This turn, you may make 2 additional practice flicks.
- key: cards
  piece:
    {
      name: Uneasy Truce,
      deck: events,
      effect: [{ modify: { rule: pirate-damage, to: 0, until: round-end, who: each-player } }],
    }
  texts:
    - Until the end of the round, no player takes damage for ending a turn among pirates.
    - For the rest of this round, pirate damage is 0 for all players.
    - This round, pirates deal no damage to anyone who ends their turn on a tile with them.
- key: cards
  piece: { name: Cargo Extension, deck: bonus, effect: [{ modify: { rule: hand-limit, by: 1 } }] }
  texts:
    - For the rest of the game, your hand limit is increased by 1.
    - Permanently raise your hand limit by one.
    - You get +1 maximum hand size until the game ends.
- key: cards
  piece:
    {
      name: Phase Cloak,
      deck: bonus,
      effect: [{ grant: { until: { when: turn-start }, abilities: [{ before: damage, effect: [cancel] }] } }],
    }
  texts:
    - Until the start of your next turn, you take no damage.
    - Prevent all damage that would be dealt to you until your next turn begins.
    - Your ship can't be damaged until your next turn.
- key: cards
  piece:
    {
      name: Survey Contract,
      deck: bonus,
      effect:
        [{ grant: { until: turn-end, abilities: [{ when: recon, effect: [{ draw: { deck: bonus, amount: 1 } }] }] } }],
    }
  texts:
    - This turn, whenever you make a recon, draw a bonus card.
    - Draw 1 bonus card after each recon you make for the rest of the turn.
    - Until end of turn, each of your recons also earns you one bonus card.
- key: cards
  piece:
    {
      name: Nanite Swarm,
      deck: bonus,
      lasts: { when: damage },
      abilities: [{ when: turn-start, effect: [{ repair: 1 }] }],
    }
  texts:
    - Keep this in play until you take damage. At the start of each of your turns, repair 1 shield.
    - Regain a shield at the beginning of your turn. Discard this card when you suffer damage.
    - "Ongoing, until you are damaged: whenever your turn starts, restore one shield."
- key: cards
  piece:
    {
      name: Coolant Leak,
      deck: coordinates,
      play: { when: drawn },
      lasts: { when: repair },
      abilities: [{ modify: { rule: actions, by: -1 } }],
    }
  texts:
    - When drawn, keep this in play until you repair. You have 1 fewer action each turn.
    - Put this card into play when you draw it. You get one less action per turn. Discard it once you repair.
    - "When drawn: -1 action per turn until you next repair."
- key: cards
  piece:
    {
      name: Auto-Turret,
      deck: bonus,
      abilities: [{ when: activated, uses: once-a-turn, cost: { weapons: 1 }, effect: [{ remove-pirates: 1 }] }],
    }
  texts:
    - Keep this in play. Once per turn, you may spend a weapon to destroy a pirate on your tile.
    - "Permanent. Pay 1 weapon: remove 1 pirate from your tile. Use this only once each turn."
    - This card stays in play. Once a turn, destroy one pirate here by paying one weapon.
- key: tiles
  piece:
    {
      name: Acid Cloud,
      kind: hazard,
      ring: 3,
      picture: nebula,
      abilities: [{ when: rest-here, effect: [{ damage: 1 }, drain-tank] }],
    }
  texts:
    - When you come to rest here, take 1 damage and empty your running tank.
    - A ship that stops on this tile suffers one damage, and its running tank drains.
    - "Stop here: suffer 1 damage, then lose all fuel in your running tank."
- key: tiles
  piece:
    {
      name: Old Minefield,
      kind: hazard,
      ring: 2,
      picture: spikes,
      abilities: [{ when: rest-here, effect: [roll, { if: { fact: die, below: 4 }, then: [{ damage: 2 }] }] }],
    }
  texts:
    - If you rest here, roll a die. On 3 or less, take 2 damage.
    - "When your ship stops here, roll a d6: on a 1-3, it suffers two damage."
    - On coming to rest here, roll one die and take 2 damage unless you roll 4 or higher.
- key: tiles
  piece:
    {
      name: Toll Gate,
      kind: hazard,
      ring: 4,
      picture: squad,
      abilities:
        [{ when: rest-here, effect: [{ pay: { actions: 1 }, else: [{ discard: { deck: coordinates, amount: 2 } }] }] }],
    }
  texts:
    - When you stop here, pay 1 action or discard 2 coordinate cards.
    - If you come to rest on this tile, discard two coordinate cards unless you spend an action.
    - A player who rests here may spend one action. If they don't, they must discard two coordinate cards.
- key: tiles
  piece:
    {
      name: Ship Graveyard,
      kind: hazard,
      ring: 3,
      picture: debris,
      abilities: [{ when: rest-here, uses: once-a-turn, effect: [{ choose: [[{ repair: 1 }], [{ reload: 1 }]] }] }],
    }
  texts:
    - Once a turn, when you rest here, repair 1 shield or reload 1 weapon.
    - The first time you stop here each turn, regain either a shield or a weapon.
    - "When your ship comes to rest here, choose one: reload one weapon, or repair one shield. Limit once per turn."
- key: tiles
  piece:
    {
      name: Wormhole Mouth,
      kind: hazard,
      ring: 2,
      picture: vortex,
      abilities:
        [
          {
            when: rest-here,
            effect:
              [{ pay: { shields: 1 }, then: [{ pick: { tile: { is: planet }, as: there } }, { warp: { to: there } }] }],
          },
        ],
    }
  texts:
    - When you rest here, you may pay 1 shield to warp to any planet.
    - After stopping on this tile, you may spend a shield. If you do, choose a planet and warp there.
    - A ship that comes to rest here can give up one shield to teleport to a planet of its choice.
- key: tiles
  piece:
    {
      name: Radiation Belt,
      kind: hazard,
      ring: 3,
      picture: storm,
      abilities:
        [
          {
            when: rest-here,
            effect: [{ if: { fact: you.carrying.size, above: 0 }, then: [{ damage: 3 }], else: [{ damage: 1 }] }],
          },
        ],
    }
  texts:
    - When you stop here, take 1 damage, or 3 if you are carrying a crystal.
    - If you rest here with a crystal aboard, suffer three damage. If you rest here without one, suffer one damage.
    - A ship that comes to rest here takes 1 damage. If it carries any crystals, it takes 3 damage instead.
- key: tiles
  piece:
    {
      name: Sensor Fog,
      kind: hazard,
      ring: 4,
      picture: nebula,
      abilities: [{ modify: { rule: recon-distance, by: 2 } }],
    }
  texts:
    - While you are on this tile, your recons need 2 more tiles.
    - Recon distance is increased by two for ships here.
    - A flick from this tile must go two tiles further to count as a recon.
- key: tiles
  piece:
    {
      name: Iron Spire,
      kind: hazard,
      ring: 3,
      picture: reef,
      zones: { spire: { radius: 14, solid: true } },
      abilities: [{ when: touch, effect: [{ damage: 1 }] }],
    }
  texts:
    - Ships bounce off the spire. Whenever you touch it, take 1 damage.
    - Each time a ship bounces off the spire, it suffers one damage.
    - The spire is solid. Hitting it deals 1 damage to your ship.
- key: tiles
  piece:
    {
      name: Smugglers' Cove,
      kind: hazard,
      ring: 4,
      picture: asteroids,
      abilities:
        [{ when: rest-here, effect: [{ draw: { deck: bonus, amount: 1 } }, { place: { token: pirate, at: here } }] }],
    }
  texts:
    - When you rest here, draw a bonus card and place a pirate on this tile.
    - A player who stops here draws 1 bonus card. Then 1 pirate is added to this tile.
    - Stop here to draw one bonus card; then put one pirate here.
- key: stickers
  piece: { name: Big Reserve, tier: 1, abilities: [{ modify: { rule: reserve, by: 15 } }] }
  texts:
    - Your reserve holds 15 more seconds.
    - +15 seconds of reserve tank capacity.
    - The size of your reserve tank is increased by fifteen seconds.
- key: stickers
  piece: { name: Master Welder, tier: 2, abilities: [{ modify: { rule: repair-amount, to: 3 } }] }
  texts:
    - Your repair action restores 3 shields.
    - When you take the Repair action, regain three shields instead of two.
    - Each repair action gives you 3 shields (normally 2).
- key: stickers
  piece:
    {
      name: Glass Cannon,
      tier: 2,
      abilities: [{ modify: { rule: weapons, by: 3 } }, { modify: { rule: shields, by: -1 } }],
    }
  texts:
    - You have 3 more weapons, but 1 fewer shield.
    - +3 maximum weapons, -1 maximum shields.
    - Your shield capacity is reduced by one and your weapon capacity is increased by three.
- key: stickers
  piece: { name: Finder's Fee, tier: 2, abilities: [{ when: find-crystal, effect: [{ plant-flags: 1 }, refuel] }] }
  texts:
    - Whenever you find a crystal, earn a flag and refuel.
    - After you find a crystal, fill both tanks and gain 1 flag.
    - Each time a crystal is found by you, you earn one flag and your ship refuels.
- key: stickers
  piece:
    {
      name: Blast Doors,
      tier: 3,
      abilities: [{ before: damage, optional: true, uses: { times: 2, per: game }, effect: [cancel] }],
    }
  texts:
    - Twice per game, when you would take damage, you may cancel it.
    - You may prevent all the damage from a hit on your ship. Use this up to two times each game.
    - When you are about to suffer damage, you can choose to ignore it. (Limit 2 per game.)
- key: stickers
  piece:
    {
      name: Emergency Loader,
      tier: 1,
      abilities: [{ when: turn-end, if: { fact: you.weapons, is: 0 }, effect: [{ reload: 1 }] }],
    }
  texts:
    - At the end of your turn, if you have no weapons, reload 1 weapon.
    - If you end your turn with zero weapons, regain a weapon.
    - Reload one weapon whenever your turn ends and you are out of weapons.
- key: stickers
  piece:
    {
      name: Last Resort,
      tier: 3,
      abilities: [{ when: activated, uses: once-a-campaign, effect: [{ repair: { amount: 4, who: each-player } }] }],
    }
  texts:
    - Once per campaign, you may have every player repair 4 shields.
    - "Once a campaign: all ships regain four shields."
    - Each player restores 4 shields. You may use this only once in the whole campaign.
- key: stickers
  piece:
    {
      name: Sealed Orders,
      tier: 1,
      abilities:
        [{ when: setup, effect: [{ draw: { deck: bonus, amount: 3 } }, { discard: { deck: bonus, amount: 2 } }] }],
    }
  texts:
    - At the start of the game, draw three bonus cards, then discard two bonus cards.
    - "Setup: Draw 3 bonus cards and discard 2."
    - During setup, draw 3 cards from the bonus deck, then choose and discard 2 of your bonus cards.
- key: pilots
  piece:
    {
      name: Medic Osei,
      abilities:
        [
          {
            when: activated,
            uses: once-a-turn,
            cost: { actions: 1 },
            effect: [{ pick: { player: { other: true, within: 1 }, as: ally } }, { repair: { amount: 2, who: ally } }],
          },
        ],
    }
  texts:
    - Once per turn, you may spend an action to repair 2 shields on another ship within 1 tile.
    - As an action, once a turn, choose another player on your tile or an adjacent one. They regain two shields.
    - "Action: another player of your choice at most one tile away repairs 2 shields. Limit once per turn."
- key: pilots
  piece:
    {
      name: Scout Imre,
      abilities: [{ modify: { rule: recon-limit, to: 3 } }, { when: recon, effect: [{ gain-fuel: 5 }] }],
    }
  texts:
    - You can make 3 recons a turn. Whenever you make a recon, gain 5 seconds of fuel.
    - Your recon limit is three, and each recon you make gives you five seconds of fuel.
    - After each of your recons, add 5 seconds of fuel. You may make up to 3 recons per turn instead of 2.
- key: pilots
  piece:
    {
      name: Gunner Vash,
      abilities:
        [{ when: attack, if: { fact: event.amount, above: 1 }, uses: once-a-turn, effect: [{ gain-actions: 1 }] }],
    }
  texts:
    - Once a turn, when you destroy 2 or more pirates at once, gain 1 action.
    - The first time each turn that you destroy at least two pirates in a single attack, you get an extra action.
    - After you remove more than one pirate in one attack, gain an action. Limit once per turn.
- key: pilots
  piece:
    {
      name: Chaplain Roe,
      abilities:
        [
          {
            when: damage,
            whose: other,
            uses: { per: round },
            optional: true,
            effect: [{ draw: { deck: bonus, amount: 1 } }],
          },
        ],
    }
  texts:
    - Once per round, when another player takes damage, you may draw a bonus card.
    - After another ship suffers damage, you may draw 1 bonus card. Use this only once each round.
    - You may draw one bonus card when a player other than you is damaged (limit once per round).
- key: pilots
  piece:
    {
      name: Commodore Haste,
      abilities: [{ modify: { rule: actions, to: 5 } }, { modify: { rule: hand-limit, to: 5 } }],
    }
  texts:
    - You have 5 actions a turn, but your hand limit is 5.
    - Take five actions each turn instead of four. Your maximum hand size is five.
    - "Hand limit: 5. Actions per turn: 5."
- key: pilots
  piece:
    {
      name: Engineer Pike,
      abilities:
        [
          { when: activated, uses: { times: 2, per: turn }, cost: { weapons: 1 }, effect: [{ repair: 1 }] },
          { when: land, optional: true, effect: [{ reorder: { deck: pirates, amount: 2 } }] },
        ],
    }
  texts:
    - Twice a turn, pay 1 weapon to repair 1 shield. When you land, you may reorder the top 2 pirate cards.
    - Up to two times per turn, you may spend a weapon to regain a shield. Whenever you land, you may look at the top two cards of the pirate deck and put them back in any order.
    - "After landing, you may rearrange the top 2 cards of the pirate deck. Spend 1 weapon: restore 1 shield (limit twice per turn)."
