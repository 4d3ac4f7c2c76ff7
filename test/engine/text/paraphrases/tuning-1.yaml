# True wordings, written by a model that had not seen the checker. The checker has since been tuned on them.
- key: tiles
  id: electrical-field
  texts:
    - If you come to rest here, you can't draw coordinate cards until the turn ends or you take a repair action. In Pro, flick from here with the little finger of your off hand.
    - "Stop here and you draw no coordinate cards for the rest of the turn. Spending an action to repair ends this effect. (Pro mode: off hand, little finger.)"
- key: tiles
  id: large-asteroids
  texts:
    - When you come to rest here, take two damage. A flick from here of fewer than three tiles is cancelled, unless it is a drift. In Pro, flick with the middle knuckle of your off hand.
    - "Lose 2 shields if you stop here. You can't leave except by drifting or with a flick of at least 3 tiles. Pro mode: use your off hand's middle knuckle."
    - A ship that rests here suffers 2 damage, and is stuck until it drifts or is flicked 3 or more tiles. In a Pro game, flicks from this tile are made with the off hand, middle knuckle.
- key: tiles
  id: small-asteroids
  texts:
    - Resting here deals you one damage. Unless you are drifting, a flick of less than two tiles puts you back here. In Pro, flick with the middle finger of your off hand.
    - "Stop here: lose a shield. To get out, you must drift or flick at least 2 tiles. (Pro only: off hand, middle finger.)"
- key: tiles
  id: space-warp
  texts:
    - When your ship comes to rest here, you may warp it to your home planet.
    - If you stop on this tile, you can choose to warp home.
    - A player who rests here may jump straight to their home planet.
- key: tiles
  id: space-storm
  texts:
    - When you come to rest here, empty your running tank.
    - Stop here and you lose all the fuel in the tank you are using.
    - The running tank of any ship that rests here is drained.
- key: tiles
  id: meteor-shower
  texts:
    - If you rest here, suffer one damage, then discard one coordinate card. In Pro, flick from here with the ring finger of your main hand.
    - "A ship that stops here loses a shield, and its player must discard a coordinate card of their choice. (Pro mode: main hand, ring finger.)"
- key: tiles
  id: comet
  texts:
    - If you come to rest here without touching the core, take two damage. In Pro, flick with the index finger of your off hand.
    - "Ships that stop here lose 2 shields, except those that overlap the core. Pro mode: flicks from this tile use the off hand's index finger."
- key: tiles
  id: pirate-squad
  texts:
    - When you rest here, you may spend an action and two weapons. If you don't, take one damage.
    - If you stop here, take 1 damage unless you pay 2 weapons and 1 action.
    - On coming to rest here, either pay 1 action and 2 weapons or lose a shield.
- key: tiles
  id: milky-way
  texts:
    - If a flick from here goes more than one tile, retake it and take one damage. Otherwise it does not count as a strike. In Pro, flick with the thumb of your off hand.
    - "Flicks of 1 tile or less from this tile are not strikes. Go 2 tiles or more and you suffer 1 damage and must flick again. (Pro: off hand, thumb.)"
- key: tiles
  id: mother-ship
  texts:
    - When you bounce off the token or come to rest on this tile, you must battle the mother ship at the two-base target.
    - Touching the token or stopping here forces a battle with the mother ship (use the base-2 target).
- key: pilots
  id: jack
  texts:
    - "Unless there is a General, you start the game. Once per turn, choose one: spend an action and a weapon to destroy up to three pirates on your tile; or gain an extra action."
    - You take the first turn (unless last game's General is playing). Once each turn you may either gain 1 action or, if there are pirates on your tile, pay 1 action and 1 weapon to remove 3 of them.
- key: pilots
  id: ryder
  texts:
    - You need only four coordinate cards to find a crystal.
    - Finding a crystal costs you 4 coordinate cards instead of 5.
    - Four coordinate cards are enough for you to find a crystal.
- key: pilots
  id: elvira
  texts:
    - You may give coordinate cards of any color to any ship on the same tile as you.
    - When you give a coordinate card to a player who shares your tile, it can be of any colour.
- key: pilots
  id: josian
  texts:
    - It costs you no actions to open your reserve, in the galaxy or on the battle board. Once per turn, you may spend an action to refuel another player on your tile.
    - "You open your reserve tank for free. As an action, once each turn, choose another ship on the same tile: it fills both tanks."
- key: stickers
  id: home-banner
  texts:
    - During set-up, plant a flag on your home planet.
    - At the start of the game, place one flag on your own planet.
    - Begin each game with an extra flag planted at home.
- key: stickers
  id: thick-hull
  texts:
    - +1 shield.
    - Your starting and maximum shields are increased by one.
    - Your ship has an additional shield.
- key: stickers
  id: spare-cannon
  texts:
    - Your ship carries one extra weapon.
    - Increase your starting and maximum weapons by 1.
- key: stickers
  id: new-recruit
  texts:
    - Begin the game with an extra pilot.
    - You have one additional pilot (life) at the start.
- key: stickers
  id: short-lifeline
  texts:
    - Once per game, during your recovery at the near target, you may succeed automatically.
    - One time each game, you can win a near recovery without flicking.
- key: stickers
  id: care-package
  texts:
    - Draw a bonus card at the start of the game.
    - After set-up, take one card from the bonus deck.
    - "Setup: draw an extra bonus card."
- key: stickers
  id: early-news
  texts:
    - When the game begins, draw an event card.
    - "Setup: draw one card from the event deck."
- key: stickers
  id: time-warp
  texts:
    - Once per game, you may undo your last flick of this turn. You can do so in your turn, during a recovery or battle, or when you would be Lost in Space.
    - Once a game, on your turn, during your mission or just before you are Lost in Space, you may take back your most recent flick.
- key: stickers
  id: old-chart
  texts:
    - Begin the game with an additional coordinate card.
    - You are dealt one extra coordinate card during set-up.
- key: stickers
  id: pit-crew
  texts:
    - Once per game, if you have landed where you can refuel, you may refuel without spending an action.
    - One time a game, fill both tanks for free while you are somewhere you could refuel.
- key: stickers
  id: torn-banner
  texts:
    - At the start of the game, choose a player who has a flag. Remove one of their flags.
    - "Setup: return one flag of any player to the supply."
- key: stickers
  id: far-embassy
  texts:
    - During set-up, choose a planet other than your home planet and plant a flag there.
    - When the game starts, put one flag on any planet but your own.
- key: stickers
  id: fuel-scoop
  texts:
    - At the start of your turn, refill your reserve tank.
    - Whenever your turn begins, if your reserve is not full, top it up.
    - You begin each of your turns with your reserve refilled.
- key: stickers
  id: map-room
  texts:
    - Your hand limit becomes nine.
    - You may keep up to 9 coordinate and event cards at the end of your turn.
    - "Hand limit: 9 cards instead of 7."
- key: stickers
  id: stolen-codes
  texts:
    - Whenever you would battle the mother ship, cancel that battle.
    - You never have to fight the mother ship.
    - Ignore battles with the mother ship.
- key: stickers
  id: flight-school
  texts:
    - You get an extra simulation each turn.
    - Each turn, you may make one additional practice flick.
- key: stickers
  id: double-hull
  texts:
    - Your ship has two extra shields.
    - Raise your starting and maximum shields by 2.
- key: stickers
  id: twin-cannons
  texts:
    - +2 weapons.
    - You start with, and can hold, two additional weapons.
- key: stickers
  id: fold-engine
  texts:
    - Once per game, you may warp to a tile of your choice.
    - Choose any tile and warp there. Use this only once each game.
    - One time per game, on your turn, warp your ship anywhere in the galaxy.
- key: stickers
  id: deep-pockets
  texts:
    - You can keep up to four bonus cards at the end of your turn.
    - Your bonus card limit is 4 rather than 3.
- key: stickers
  id: pulling-rank
  texts:
    - During set-up, choose any pilot card. If another player holds it, they get yours in exchange.
    - At the start of the game, swap your pilot for any pilot you like, trading with whoever has it.
- key: stickers
  id: free-world
  texts:
    - Your planet cannot be ruled.
    - No player may ever rule your home planet.
- key: stickers
  id: horizon-skimmer
  texts:
    - Once per game, you may automatically succeed at a black hole recovery.
    - During your recovery, if the target is the black hole, you may win it at once. (Once a game.)
- key: stickers
  id: base-buster
  texts:
    - Once per game, either destroy any base on your turn with no battle, or win your battle against a base outright.
    - "One use each game: choose a base and destroy it without fighting, or, while you are battling a base, win that battle."
- key: stickers
  id: long-lifeline
  texts:
    - Once per game, a recovery of yours at the far target succeeds automatically, if you wish.
    - You may win one far recovery each game without flicking.
- key: stickers
  id: skeleton-chart
  texts:
    - During set-up, add a wild coordinate card to your hand.
    - Begin the game with one Wild coordinate card in hand.
- key: stickers
  id: star-reader
  texts:
    - Once per game, look at the top six cards of the coordinate deck and put them back in any order.
    - You may rearrange the top 6 cards of the coordinate deck once each game.
- key: stickers
  id: double-agent
  texts:
    - Once per game, you may look at the next six pirate cards and return them in the order you choose.
    - Rearrange the top 6 cards of the pirate deck. One use per game.
- key: stickers
  id: twin-crystal
  texts:
    - Begin each game with an extra magic crystal.
    - You get one additional magic crystal at the start.
- key: stickers
  id: weak-spot
  texts:
    - When you battle a base, use the one-base target, however many bases are in play.
    - You always fight bases at the base-1 target.
- key: tokens
  id: fuel-buoy
  texts:
    - When a ship comes to rest on this tile, it refuels. Then remove this buoy.
    - If you stop here, fill both your tanks and return the buoy to the supply.
    - The first ship to rest here is refuelled, which uses up the buoy.
- key: cards
  id: black-hole
  texts:
    - When drawn, the black hole grows.
    - As soon as you draw this card, advance the black hole one stage.
- key: cards
  id: welding-drones
  texts:
    - Regain two shields.
    - Restore 2 of your shields (up to your maximum).
    - Two of your shields are repaired.
- key: cards
  id: hidden-magazine
  texts:
    - Regain three weapons.
    - Your ship reloads 3 weapons (never above its maximum).
    - Get back up to 3 spent weapons.
- key: cards
  id: drop-tank
  texts:
    - Add twenty seconds to your main tank.
    - +20 seconds of fuel.
    - You get 20 more seconds of fuel (up to the size of your tank).
- key: cards
  id: black-coffee
  texts:
    - Take two extra actions this turn.
    - +2 actions.
    - You have 2 additional actions this turn.
- key: cards
  id: gravity-lasso
  texts:
    - "Play during any player's recovery: that recovery is automatically successful."
    - Use while anyone is making a recovery. They win it.
    - Win a recovery in progress, yours or another player's.
- key: cards
  id: bungee-line
  texts:
    - Play only during your recovery. Win it, then gain ten seconds of fuel.
    - While you are making a recovery, play this to succeed automatically and add 10 seconds to your tank.
    - Your current recovery is a success. You also get 10 seconds of fuel.
- key: cards
  id: spares-locker
  texts:
    - "Choose one: regain a shield, or regain two weapons."
    - Either reload 2 weapons or repair 1 shield.
    - Restore one shield or two weapons, your choice.
- key: cards
  id: wide-lens
  texts:
    - Until the end of the turn, your recons need one fewer tile.
    - Reduce your recon distance by 1 for the rest of this turn.
    - This turn, a flick of yours can be one tile shorter and still count as a recon.
- key: cards
  id: third-eye
  texts:
    - You may make an additional recon this turn.
    - Your recon limit is raised by one until end of turn.
    - +1 recon allowed this turn.
- key: cards
  id: leave-a-light
  texts:
    - Place a fuel buoy on the tile your ship is on.
    - Drop one fuel buoy where you are.
    - A fuel buoy is placed on your tile. (The next ship to rest there refuels.)
- key: cards
  id: blink-drive
  texts:
    - "Spend a shield: warp to any tile up to three tiles away."
    - "Cost: 1 shield. Choose a tile within 3 tiles of your ship and warp there."
    - Warp up to 3 tiles, at the cost of one shield.
- key: cards
  id: homesick
  texts:
    - Warp home.
    - Move your ship directly to your home planet.
    - Your ship is warped to its home planet.
- key: cards
  id: long-torpedo
  texts:
    - Choose a tile with pirates no more than two tiles away. Destroy two pirates there.
    - Destroy up to 2 pirates on a single tile within 2 tiles of you.
    - Two pirates are removed from one tile of your choice at most 2 tiles from your ship.
- key: cards
  id: barrel-roll
  texts:
    - When you are about to take damage, play this to prevent it.
    - Play as your ship would be damaged. You take no damage instead.
    - "Interrupt: cancel damage that would be dealt to you."
- key: cards
  id: wild-salvo
  texts:
    - Play only if there are pirates on your tile. Roll a d6 and destroy half that many of them (round down, minimum one).
    - If your tile has pirates, roll a die. Remove pirates there equal to half the result, rounded down, but no fewer than 1.
- key: cards
  id: dockside-rumour
  texts:
    - Draw a coordinate card.
    - Take the top card of the coordinate deck.
    - You draw one card from the coordinate deck.
- key: cards
  id: bin-diver
  texts:
    - Choose a card other than a Black Hole in the coordinate discard pile and put it into your hand.
    - Return one discarded coordinate card to your hand. It can't be a Black Hole.
    - Search the coordinate discards for any card except a Black Hole, and take it.
- key: cards
  id: foam-armour
  texts:
    - Until you next repair, all damage you take is reduced by one.
    - Stays in play. Whenever you would take damage, take 1 less. Discard this when you repair.
    - Prevent 1 damage each time you are damaged. This lasts until you repair.
- key: cards
  id: picket-line
  texts:
    - Place one patrol on every tile within two tiles of you that has pirates.
    - For each tile up to 2 tiles away with at least one pirate, put a patrol there.
    - Every pirate-occupied tile within 2 tiles of your ship gets a patrol.
- key: cards
  id: point-blank
  texts:
    - "During your battle, spend two weapons: you win the battle."
    - "Cost: 2 weapons. Play while you are in a battle. It is won automatically."
    - Win a battle you are fighting by paying 2 weapons.
- key: cards
  id: cannibalise
  texts:
    - You may spend two weapons. If you do, regain four shields; if not, regain one.
    - Repair 1 shield, or pay 2 weapons to repair 4 instead.
    - Either give up 2 weapons and restore 4 shields, or just restore a shield.
- key: cards
  id: static-harvester
  texts:
    - This card stays in play. Each recon you make gives you one static (maximum four). You may spend two static for an extra action.
    - "Permanent. Whenever you recon, add 1 static. On your turn, pay 2 static: gain an action."
- key: cards
  id: pirate-holiday
  texts:
    - Draw no pirate cards this turn.
    - Skip drawing pirate cards in this turn's pirate phase.
    - Until the end of the turn, the number of pirate cards drawn is zero.
- key: cards
  id: supply-convoy
  texts:
    - All players regain one shield and one weapon.
    - Everyone reloads a weapon and repairs a shield.
    - Restore 1 shield and 1 weapon to every ship.
- key: cards
  id: tanker-run
  texts:
    - Choose a player. They fill both tanks.
    - Refuel any one ship (it may be yours).
    - One player that you pick is refuelled.
- key: cards
  id: tapped-channel
  texts:
    - Look at the top four cards of the pirate deck and put them back in any order.
    - Rearrange the next 4 pirate cards as you like.
    - The top 4 cards of the pirate deck are put in an order of your choice.
- key: cards
  id: quarrel-over-loot
  texts:
    - Every tile with at least two pirates loses one of them.
    - For each tile that has more than 1 pirate, return a pirate from it to the supply.
    - Wherever two or more pirates share a tile, remove one.
- key: cards
  id: rendezvous
  texts:
    - Play during any player's turn. Warp to the tile of another player of your choice.
    - On anyone's turn, pick another ship and warp to it.
    - Warp to any other player's tile. You can play this in your own turn or someone else's.
- key: cards
  id: tight-beam
  texts:
    - Choose a coordinate card in your hand and hand it to any other player.
    - Pass one of your coordinate cards to another player. (You need not be on the same tile.)
    - Another player of your choice receives one coordinate card from your hand, at any distance.
- key: cards
  id: loose-bolts
  texts:
    - When a base is about to be placed, play this to cancel it.
    - Play as a pirate base would be built. Prevent that base from being built.
    - "Interrupt: stop a base from being placed."
- key: cards
  id: gravity-assist
  texts:
    - Play when the black hole has grown. Everyone draws a bonus card. Then you may shuffle the pirate discards back into the pirate deck.
    - "After the black hole advances, play this: all players draw one bonus card each, and, if you wish, the pirate deck is reshuffled with its discard pile."
- key: cards
  id: navy-escort
  texts:
    - For the rest of the round, whenever any player would take more than one damage, they take one instead.
    - No ship can take more than 1 damage at once until the round ends.
    - This round, each hit on any player is capped at 1 damage.
- key: cards
  id: false-distress-call
  texts:
    - Choose a pirate on a different tile and move it to your tile. Gain actions equal to the number of pirates now on your tile.
    - Bring one pirate from any other tile to yours, then take an extra action per pirate on your tile.
- key: cards
  id: ember-dig
  texts:
    - Regain a shield.
    - Restore one of your shields.
    - When you draw this mission, repair one shield.
- key: cards
  id: dust-convoy
  texts:
    - You take no damage from hazards this turn.
    - Until the end of the turn, hazard damage is 0 for you.
    - Resting on a hazard costs you no shields this turn.
- key: cards
  id: thin-ice
  texts:
    - This turn, take one less damage when you fall off the edge.
    - Your damage for leaving the edge is reduced by 1 until the turn ends.
- key: cards
  id: slow-burn
  texts:
    - Your tank holds five more seconds this turn. Gain five seconds of fuel.
    - Until end of turn, increase your tank size by 5 seconds, and add 5 seconds of fuel to it.
    - You get an extra 5 seconds of fuel this turn, over and above your usual tank.
- key: cards
  id: prospectors-hunch
  texts:
    - Roll a d6. If you roll a 5 or 6, gain a flag.
    - "Throw a die: on a result above four, you earn one flag."
    - Earn a flag if you roll at least 5 on one die.
- key: tokens
  id: mine
  texts:
    - When a pirate would be placed on this tile, cancel that and remove this mine.
    - If a pirate is about to be added here, it is not. Return the mine to the supply instead.
- key: tiles
  id: pulsar
  texts:
    - The core is solid, and ships rebound from it with extra speed. Once per turn, when you bounce off it, gain a song.
    - The first time each turn that your ship touches the core, you get one song. (Ships bounce off it faster than they hit it.)
- key: tiles
  id: amber-nebula
  texts:
    - Triple friction. When you come to rest here, draw a relic. Until you next rest, warp or are Lost in Space, your flicks of under two tiles are cancelled, except for drifts.
    - Friction here is three times normal. If you stop here, draw one relic card; you are then stuck until you flick at least 2 tiles, drift, warp or are Lost in Space.
- key: tiles
  id: whale-fall
  texts:
    - Ships can land here. While here, you may spend an action and two song to draw a relic.
    - "Counts as a moon. Pay 1 action and 2 song here: draw one card from the relic deck."
- key: cards
  id: krill-harvest
  texts:
    - "Choose one: regain two shields; or add twenty seconds to your tank."
    - Either gain 20 seconds of fuel or restore 2 shields.
    - You get your choice of 2 shields back or 20 seconds of fuel.
- key: cards
  id: last-gasp
  texts:
    - If your shields are at zero, take two extra actions. If not, regain a shield.
    - Repair 1 shield if you have at least one left. If you have none, gain 2 actions instead.
    - "With no shields: +2 actions. Otherwise: repair one shield."
- key: cards
  id: calm-waters
  texts:
    - Until the end of the turn, every player's recon distance is three tiles.
    - This turn, a flick of 3 tiles is enough for a recon, for all players.
- key: cards
  id: tail-slap
  texts:
    - Destroy one pirate on every tile adjacent to the whale.
    - Each tile that borders the whale's tile loses a pirate. (Her own tile does not.)
    - For each tile within 1 tile of the whale, other than hers, remove a pirate there.
- key: cards
  id: whale-call
  texts:
    - "Spend a song: move the whale to a tile within two tiles of her."
    - "Cost: 1 song. Choose a tile at most 2 tiles from the whale and move her there."
    - The whale is moved up to two tiles. This costs you one song.
- key: cards
  id: take-the-hit
  texts:
    - When another player up to two tiles from you is about to take damage, play this to cancel it and take that much damage yourself.
    - Play if another ship no more than 2 tiles away would be damaged. You suffer the damage in its place.
- key: cards
  id: breach
  texts:
    - Play while any player is making a recovery. The recovery is won.
    - Anyone's recovery in progress succeeds automatically.
- key: cards
  id: barnacles
  texts:
    - Put this into play as soon as you draw it. Until you repair, you must flick with your off hand.
    - When drawn, this stays in front of you and all your flicks are made off-handed. Discard it when you next repair.
- key: cards
  id: blood-in-the-water
  texts:
    - Place pirates on the whale's tile equal to her wounds (minimum one).
    - Put 1 pirate per wound on the tile with the whale. If she has no wounds, put 1 there anyway.
- key: cards
  id: drift-mines
  texts:
    - Choose a tile up to two tiles away and place a mine on it.
    - Lay one mine on any tile within 2 tiles of your ship.
    - A mine is placed on a tile of your choice, no more than 2 tiles from you.
- key: pilots
  id: maru
  texts:
    - The first time each turn that you bounce off the whale, move her up to one tile.
    - When your ship touches the whale, choose a tile within 1 tile of her and move her there. Once per turn.
- key: pilots
  id: tilt
  texts:
    - Your friction is 0.18, so you slide further. Up to twice per turn, when your flick would come to rest or fall, you may spend a shield to retake it.
    - Your ship has less friction. You may pay one shield to redo a flick, even one that falls, no more than two times each turn.
- key: stickers
  id: whale-oil
  texts:
    - The first time you land each turn, gain five seconds of fuel.
    - When you land, add 5 seconds to your tank (once per turn).
    - Landing gives you 5 seconds of fuel, at most once each turn.
- key: stickers
  id: old-friend
  texts:
    - At the start of the game, gain song equal to the number of whales saved in this campaign.
    - "Setup: take one song per whale saved so far in the campaign."
- key: stickers
  id: grave-marker
  texts:
    - Once per campaign, when you are Lost in Space on an open space or hazard tile, replace that tile with a Whale Fall for the rest of the campaign.
    - The first time in the campaign that you are Lost in Space on a hazard or in open space, that tile is turned into a Whale Fall until the campaign ends.
- key: cards
  piece: { deck: bonus, effect: [{ repair: 3 }] }
  texts:
    - Repair three shields.
    - Regain 3 shields (not above your maximum).
    - Your ship recovers up to 3 lost shields.
- key: cards
  piece: { deck: bonus, effect: [refuel] }
  texts:
    - Refuel.
    - Fill your main tank and your reserve.
    - Both of your tanks are refilled.
- key: cards
  piece: { deck: bonus, effect: [{ draw: { deck: events, amount: 1 } }] }
  texts:
    - Draw an event card.
    - Take the top card of the event deck.
    - You draw 1 event.
- key: cards
  piece: { deck: bonus, effect: [{ reload: 1 }, { gain-actions: 1 }] }
  texts:
    - Reload a weapon and gain an action.
    - Regain 1 weapon. You have 1 extra action this turn.
    - Take one more action this turn, and reload one weapon.
- key: cards
  piece: { deck: bonus, effect: [{ damage: 1 }, { gain-actions: 3 }] }
  texts:
    - Take 1 damage, then gain 3 actions.
    - Suffer one damage. You get three additional actions this turn.
    - Your ship loses a shield. +3 actions.
- key: cards
  piece:
    { deck: bonus, effect: [{ draw: { deck: coordinates, amount: 2 } }, { discard: { deck: coordinates, amount: 1 } }] }
  texts:
    - Draw 2 coordinate cards, then discard 1.
    - Draw two cards from the coordinate deck. Then discard a coordinate card of your choice.
    - After drawing two coordinate cards, you must discard one coordinate card from your hand.
- key: cards
  piece: { deck: bonus, effect: [{ remove-pirates: 2 }] }
  texts:
    - Destroy two pirates on your tile.
    - Remove up to 2 pirates from the tile your ship is on.
    - 2 pirates on your tile are destroyed.
- key: cards
  piece: { deck: events, effect: [{ plant-flags: 2 }] }
  texts:
    - Plant two flags on your home planet.
    - Earn 2 flags. (In semi-coop, plant them at home.)
    - Put 2 of your flags on your own planet.
- key: cards
  piece: { deck: events, effect: [{ shuffle: { deck: bonus } }, { draw: { deck: bonus, amount: 2 } }] }
  texts:
    - Shuffle the bonus deck together with its discards, then draw 2 bonus cards.
    - Shuffle the bonus discard pile into the bonus deck. Draw two cards from it.
    - The bonus deck and its discards are reshuffled, and you draw two bonus cards.
- key: cards
  piece:
    {
      deck: events,
      effect: [{ reorder: { deck: coordinates, amount: 3 } }, { draw: { deck: coordinates, amount: 1 } }],
    }
  texts:
    - Look at the top three coordinate cards and put them back in any order. Then draw one.
    - Rearrange the top 3 cards of the coordinate deck, then draw a coordinate card.
    - Reorder the next 3 coordinate cards. Afterwards, take the top card of that deck.
- key: cards
  piece: { deck: events, effect: [{ gain-fuel: { amount: 15, who: each-player } }] }
  texts:
    - Each player gains 15 seconds of fuel.
    - Everyone adds fifteen seconds to their main tank.
    - All ships, including yours, get 15 seconds of fuel.
- key: cards
  piece: { deck: events, effect: [{ damage: 1 }, { repair: { amount: 2, who: each-other } }] }
  texts:
    - Take 1 damage. Each other player repairs 2 shields.
    - You suffer one damage, and everyone else regains two shields.
    - Lose a shield. Restore 2 shields to every ship but yours.
- key: cards
  piece: { deck: events, effect: [{ draw: { deck: bonus, amount: 2, who: chosen } }] }
  texts:
    - A player of your choice draws 2 bonus cards.
    - Choose any player. That player draws two bonus cards.
    - Two bonus cards are drawn by a player you pick (you may pick yourself).
- key: cards
  piece: { deck: bonus, effect: [{ reload: { amount: 2, who: { player: { within: 1 } } } }] }
  texts:
    - Each player within 1 tile of you, yourself included, reloads 2 weapons.
    - All ships on your tile or an adjacent tile regain two weapons.
    - You and every ship up to one tile away reload two weapons each.
- key: cards
  piece: { deck: events, effect: [{ pick: { player: other, as: ally } }, { warp: { to: you, who: ally } }] }
  texts:
    - Choose another player. They warp to your tile.
    - Warp another ship of your choice to the tile you are on.
    - One other player that you pick is warped to your tile.
- key: cards
  piece: { deck: events, effect: [{ warp: { to: home } }, { refuel: { who: each-other } }] }
  texts:
    - Warp to your home planet. Every other player refuels.
    - You warp home, and all other ships fill both tanks.
    - Return your ship to your home planet by warp; then everyone else is refuelled.
- key: cards
  piece:
    {
      deck: bonus,
      effect:
        [
          { pick: { player: { other: true, within: 2 }, as: ally } },
          { repair: { amount: 2, who: ally } },
          { draw: { deck: bonus, amount: 1 } },
        ],
    }
  texts:
    - Choose another player within 2 tiles. They repair 2 shields, and you draw 1 bonus card.
    - Restore two shields to another ship up to two tiles away, then draw a bonus card.
    - Another player of your choice, no more than 2 tiles from you, regains 2 shields. You draw a bonus card.
- key: cards
  piece:
    {
      deck: events,
      effect:
        [
          {
            for-each: { player: any, as: hurt, where: { fact: hurt.shields, below: 2 } },
            do: [{ repair: { amount: 2, who: hurt } }],
          },
        ],
    }
  texts:
    - Each player with fewer than 2 shields repairs 2 shields.
    - Every ship that has one shield or none regains two.
    - All players with at most 1 shield restore 2 shields.
- key: cards
  piece: { deck: bonus, cost: { weapons: 1 }, effect: [{ gain-fuel: 30 }] }
  texts:
    - Pay 1 weapon to gain 30 seconds of fuel.
    - "Spend a weapon: add thirty seconds to your tank."
    - Gain 30 seconds of fuel. Playing this costs one weapon.
- key: cards
  piece:
    {
      deck: events,
      cost: { actions: 2, weapons: 3 },
      effect: [{ pick: { token: base, as: there } }, { destroy-base: { at: there } }],
    }
  texts:
    - Pay 2 actions and 3 weapons to destroy any base without a battle.
    - "Cost: three weapons and two actions. Choose a base and destroy it."
    - "Spend 2 actions and 3 weapons: a base of your choice is destroyed (no battle is fought)."
- key: cards
  piece: { deck: bonus, cost: { flags: 1 }, effect: [{ draw: { deck: coordinates, amount: 2 } }] }
  texts:
    - Pay a flag to draw two coordinate cards.
    - "Give up 1 flag: draw 2 coordinate cards."
    - Draw 2 cards from the coordinate deck, at a cost of one flag.
- key: cards
  piece: { deck: bonus, effect: [{ choose: [[{ repair: 2 }], [{ reload: 2 }], [{ gain-actions: 1 }]] }] }
  texts:
    - Repair 2 shields, reload 2 weapons or gain 1 action.
    - "Choose one: regain two shields; regain two weapons; take an extra action."
    - "Do one of the following: gain an action, reload 2 weapons, or repair 2 shields."
- key: cards
  piece: { deck: bonus, effect: [{ choose: [[refuel], [{ damage: 1 }, { draw: { deck: bonus, amount: 2 } }]] }] }
  texts:
    - Either refuel, or take 1 damage and draw 2 bonus cards.
    - "Choose one: fill both tanks; or suffer one damage, then draw two bonus cards."
    - Lose a shield and draw two bonus cards, or else refuel. The choice is yours.
- key: cards
  piece: { deck: bonus, effect: [{ reload: 2 }, { may: [{ warp: { to: home } }] }] }
  texts:
    - Reload 2 weapons. You may then warp to your home planet.
    - Regain two weapons and, if you wish, warp home.
    - Reload two weapons. Optionally, warp to your home planet.
- key: cards
  piece: { deck: bonus, effect: [{ gain-actions: 1 }, { pay: { shields: 2 }, then: [{ gain-actions: 2 }] }] }
  texts:
    - Gain 1 action. You may pay 2 shields to gain 2 more.
    - Take an extra action. Then you may spend two shields; if you do, take two further actions.
    - +1 action. If you choose to pay 2 shields, gain another 2 actions.
- key: cards
  piece: { deck: coordinates, play: { when: drawn }, effect: [{ pay: { weapons: 1 }, else: [{ damage: 2 }] }] }
  texts:
    - When drawn, pay 1 weapon or take 2 damage.
    - As soon as you draw this, suffer two damage unless you spend a weapon.
    - Resolve this when you draw it. You may pay one weapon. If you do not, lose 2 shields.
- key: cards
  piece: { deck: bonus, effect: [{ if: { fact: you.weapons, is: 0 }, then: [{ reload: 4 }], else: [{ reload: 1 }] }] }
  texts:
    - If you have no weapons, reload 4. Otherwise, reload 1.
    - Reload one weapon, or four if you have none left.
    - Regain a weapon. If you are out of weapons, regain 4 instead.
- key: cards
  piece: { deck: bonus, play: { if: { at: { is: planet } } }, effect: [{ repair: 2 }, { reload: 2 }] }
  texts:
    - Play only while you are on a planet. Repair 2 shields and reload 2 weapons.
    - If your ship is on a planet tile, play this to regain two shields and two weapons.
    - Restore 2 weapons and 2 shields. You must be at a planet to play this card.
- key: cards
  piece:
    {
      deck: bonus,
      effect: [{ gain-fuel: 10 }, { if: { at: { is: hazard } }, then: [{ draw: { deck: bonus, amount: 1 } }] }],
    }
  texts:
    - Gain 10 seconds of fuel. If you are on a hazard, also draw a bonus card.
    - Add ten seconds to your tank, then draw one bonus card if your ship is on a hazard tile.
    - +10 seconds of fuel. On a hazard tile, you draw 1 bonus card as well.
- key: cards
  piece:
    {
      deck: events,
      effect: [{ if: { fact: stage, above: 2 }, then: [{ gain-actions: 3 }], else: [{ gain-actions: 1 }] }],
    }
  texts:
    - If the black hole is at stage 3 or higher, gain 3 actions. Otherwise, gain 1.
    - Gain an action, or three actions if the black hole is past stage two.
    - Take 1 extra action. Once the black hole has reached stage 3, take 3 instead.
- key: cards
  piece:
    {
      deck: bonus,
      play: { if: { all: [{ fact: you.landed, is: true }, { fact: pirates.here, is: 0 }] } },
      effect: [{ plant-flags: 1 }],
    }
  texts:
    - Play only if you have landed and there are no pirates on your tile. Earn 1 flag.
    - If your ship is landed on a tile without pirates, play this to gain a flag.
    - Earn one flag. You can't play this unless you have landed and your tile is free of pirates.
- key: cards
  piece:
    {
      deck: bonus,
      effect:
        [roll, { if: { fact: die, below: 3 }, then: [{ damage: 1 }], else: [{ draw: { deck: bonus, amount: 2 } }] }],
    }
  texts:
    - Roll a die. On 1 or 2, take 1 damage. Otherwise, draw 2 bonus cards.
    - "Roll a d6. 1-2: lose a shield. 3-6: draw two bonus cards."
    - Throw one die. If it shows three or more, draw two bonus cards; if not, suffer one damage.
- key: cards
  piece: { deck: bonus, effect: [roll, { gain-fuel: { amount: { fact: die, times: 5 } } }] }
  texts:
    - Roll a die and gain 5 times that many seconds of fuel.
    - Roll a d6. Gain five seconds of fuel for each pip.
    - Roll one die and multiply the result by 5. Add that many seconds to your tank.
- key: cards
  piece: { deck: events, effect: [{ reload: { amount: { count: { token: base }, max: 3 } } }] }
  texts:
    - Reload 1 weapon for each base in play, up to 3.
    - Regain as many weapons as there are bases on the board (maximum three).
    - For every pirate base, reload a weapon, but no more than 3 in all.
- key: cards
  piece: { deck: bonus, effect: [{ gain-actions: { amount: { fact: you.carrying.size } } }] }
  texts:
    - Gain 1 action for each crystal you are carrying.
    - Take an extra action per crystal aboard your ship.
    - You get additional actions equal to the number of crystals you carry.
- key: cards
  piece: { deck: bonus, effect: [{ pick: { tile: moon, as: there } }, { warp: { to: there } }] }
  texts:
    - Warp to any moon.
    - Choose a moon and warp your ship there.
    - Your ship jumps straight to a moon of your choice.
- key: cards
  piece:
    {
      deck: events,
      effect:
        [
          { pick: { tile: { within: 4 }, as: there } },
          { place: { token: patrol, amount: 1, at: there } },
          { remove-pirates: { amount: 1, at: there } },
        ],
    }
  texts:
    - Choose a tile within 4 tiles. Put a patrol there and remove 1 pirate from it.
    - Place one patrol on a tile up to four tiles away, then destroy a pirate on that tile.
    - Pick any tile no more than 4 tiles from you. It gains a patrol and loses a pirate.
- key: cards
  piece:
    {
      deck: events,
      effect: [{ for-each: { tile: planet, as: there }, do: [{ remove-pirates: { amount: 1, at: there } }] }],
    }
  texts:
    - Remove 1 pirate from each planet.
    - Destroy a pirate on every planet tile.
    - All planets lose one pirate each.
- key: cards
  piece: { deck: pirates, effect: [{ place: { token: pirate, amount: 2, at: you } }] }
  texts:
    - Put 2 pirates on your tile.
    - Two pirates are added to the tile your ship is on.
    - Place two pirates from the supply where you are.
- key: cards
  piece:
    {
      deck: events,
      effect:
        [
          { pick: { card: { in: discards.bonus }, as: find } },
          { move: { card: find, from: discards.bonus, to: you.bonus } },
        ],
    }
  texts:
    - Take a bonus card of your choice from the discards.
    - Choose one card in the bonus discard pile and add it to your bonus cards.
    - Return any discarded bonus card to your hand.
- key: cards
  piece: { deck: bonus, play: { when: land }, effect: [{ gain-actions: 1 }, { repair: 1 }] }
  texts:
    - Play when you land. Gain 1 action and repair 1 shield.
    - After your ship lands, play this to take an extra action and regain a shield.
    - "Play on landing: restore one shield and get one more action."
- key: cards
  piece: { deck: bonus, play: { before: fall }, effect: [retake] }
  texts:
    - Play when your ship would fall. Retake the flick.
    - If you are about to fall off the edge or into the black hole, play this to put your ship back and flick again.
    - Redo a flick of yours that would make you fall. (The fuel stays burnt.)
- key: cards
  piece: { deck: events, play: { before: damage, whose: any }, effect: [{ add: { event.amount: -2 } }] }
  texts:
    - Play when any ship would take damage. It takes 2 less.
    - When a player is about to be damaged (you included), play this to reduce that damage by two.
    - "Interrupt: prevent up to 2 of the damage being dealt to any one player."
- key: cards
  piece: { deck: events, play: { before: lost }, cost: { magic-crystals: 1 }, effect: [cancel, { warp: { to: home } }] }
  texts:
    - Play when you would be Lost in Space. Pay 1 magic crystal to warp to your home planet instead.
    - "Cost: a magic crystal. When you are about to be Lost in Space, cancel that and warp home."
    - "If you would be Lost in Space, play this and spend one magic crystal: you are not lost, and your ship warps to your home planet."
- key: cards
  piece: { deck: events, play: { when: deliver, whose: other }, effect: [{ draw: { deck: coordinates, amount: 2 } }] }
  texts:
    - Play when another player delivers a crystal. Draw 2 coordinate cards.
    - After someone else delivers a crystal, play this to draw two coordinate cards.
    - Draw two coordinate cards. Play only just after a crystal is delivered by another player.
- key: cards
  piece: { deck: bonus, play: { during: battle, whose: any }, effect: [win-mission, { damage: 2 }] }
  texts:
    - Play during any battle. It is won, and you take 2 damage.
    - "While any player is in a battle, play this: they win it. Then you suffer two damage."
    - Anyone's battle in progress succeeds automatically, but you lose 2 shields.
- key: cards
  piece: { deck: bonus, effect: [{ modify: { rule: repair-amount, by: 2, until: turn-end } }] }
  texts:
    - This turn, your repair action restores 2 more shields.
    - Until the end of the turn, each repair action you take gives two extra shields.
    - Increase your repair amount by 2 for the rest of this turn.
- key: cards
  piece: { deck: events, effect: [{ modify: { rule: pirate-damage, to: 0, until: round-end, who: each-player } }] }
  texts:
    - Until the end of the round, no player takes damage for ending a turn among pirates.
    - This round, pirate damage is 0 for everyone.
    - For the rest of this round, all players can end their turns on a tile with pirates without taking damage from them.
- key: cards
  piece: { deck: events, effect: [{ modify: { rule: hand-limit, by: 2 } }] }
  texts:
    - For the rest of the game, your hand limit is 2 higher.
    - Permanently increase your hand limit by two.
    - From now on, you may keep 2 more coordinate and event cards at the end of your turn.
- key: cards
  piece:
    {
      deck: bonus,
      effect: [{ grant: { until: { when: turn-start }, abilities: [{ before: damage, effect: [cancel] }] } }],
    }
  texts:
    - You take no damage until the start of your next turn.
    - Until your next turn, prevent all damage that would be dealt to you.
    - Whenever you would take damage before your next turn begins, cancel it.
- key: cards
  piece:
    {
      deck: bonus,
      effect: [{ grant: { until: turn-end, abilities: [{ when: attack, effect: [{ gain-fuel: 10 }] }] } }],
    }
  texts:
    - This turn, whenever you destroy pirates, gain 10 seconds of fuel.
    - Until end of turn, each attack you make gives you ten seconds of fuel.
    - Add 10 seconds to your tank every time you attack pirates for the rest of the turn.
- key: cards
  piece: { deck: bonus, lasts: { when: damage }, abilities: [{ when: turn-start, effect: [{ gain-actions: 1 }] }] }
  texts:
    - Keep this in play until you take damage. At the start of each of your turns, gain 1 action.
    - Stays in play. When your turn begins, take an extra action. Discard this card after you are damaged.
    - Until you next suffer damage, you gain one action at the beginning of your turn.
- key: cards
  piece:
    { deck: bonus, abilities: [{ when: activated, uses: once-a-turn, cost: { weapons: 1 }, effect: [{ repair: 1 }] }] }
  texts:
    - Keep this in play. Once a turn, pay 1 weapon to repair 1 shield.
    - Permanent. You may spend a weapon to regain a shield, once per turn.
    - This card remains in front of you. Once during each of your turns, you can trade one weapon for one repaired shield.
- key: tiles
  piece:
    {
      kind: hazard,
      ring: 2,
      picture: star,
      abilities: [{ when: rest-here, effect: [{ damage: 1 }, { gain-fuel: 20 }] }],
    }
  texts:
    - If you rest here, take 1 damage and gain 20 seconds of fuel.
    - A ship that stops on this tile loses a shield, but adds twenty seconds to its tank.
    - Suffer one damage, then gain 20 seconds of fuel.
- key: tiles
  piece:
    {
      kind: hazard,
      ring: 3,
      picture: debris,
      abilities:
        [
          {
            when: rest-here,
            effect:
              [
                roll,
                { if: { fact: die, above: 3 }, then: [{ draw: { deck: bonus, amount: 1 } }], else: [{ damage: 2 }] },
              ],
          },
        ],
    }
  texts:
    - When you come to rest here, roll a die. On 4 or more, draw a bonus card. Otherwise, take 2 damage.
    - "Stop here and roll a d6. 1-3: suffer two damage. 4-6: draw one bonus card."
    - A player who rests here rolls a die, drawing 1 bonus card on a 4+ and losing 2 shields on anything else.
- key: tiles
  piece:
    {
      kind: hazard,
      ring: 3,
      picture: squad,
      abilities:
        [{ when: rest-here, effect: [{ pay: { weapons: 1 }, else: [{ discard: { deck: bonus, amount: 1 } }] }] }],
    }
  texts:
    - If you rest here, pay 1 weapon or discard a bonus card.
    - When you stop on this tile, discard one bonus card unless you spend a weapon.
    - On resting here you may give up a weapon. If you don't, you must discard 1 bonus card.
- key: tiles
  piece:
    {
      kind: hazard,
      ring: 4,
      picture: vortex,
      abilities:
        [{ when: rest-here, effect: [{ may: [{ pick: { tile: satellite, as: there } }, { warp: { to: there } }] }] }],
    }
  texts:
    - If you rest here, you may warp to any satellite.
    - A ship that comes to rest here can warp to a satellite of its player's choice.
    - When you stop here, you may choose a satellite and warp there.
- key: tiles
  piece:
    {
      kind: hazard,
      ring: 2,
      picture: spikes,
      zones: { main: { radius: 15, solid: true } },
      abilities: [{ when: touch, uses: once-a-turn, effect: [{ damage: 1 }] }],
    }
  texts:
    - Ships bounce off the spikes. The first time you touch them each turn, take 1 damage.
    - When you bounce off this hazard, suffer one damage (at most once per turn).
    - Solid. Once a turn, a ship that hits it loses a shield.
- key: tiles
  piece:
    {
      kind: hazard,
      ring: 3,
      picture: storm,
      abilities: [{ when: rest-here, if: { fact: you.shields, below: 3 }, effect: [drain-tank] }],
    }
  texts:
    - If you rest here with fewer than 3 shields, your running tank drains.
    - When you stop here, empty your running tank unless you have at least three shields.
    - A ship with 2 shields or fewer that comes to rest here loses all the fuel in its running tank.
- key: tiles
  piece: { kind: hazard, ring: 4, picture: nebula, abilities: [{ modify: { rule: flick-seconds, by: 5 } }] }
  texts:
    - While you are here, each flick burns 5 more seconds.
    - Flicks from this tile cost an extra five seconds of fuel.
    - A ship on this tile uses 5 additional seconds per flick.
- key: stickers
  piece: { tier: 1, abilities: [{ modify: { rule: reserve, by: 15 } }] }
  texts:
    - Your reserve holds 15 more seconds.
    - Your reserve tank is fifteen seconds larger.
    - +15 seconds of reserve.
- key: stickers
  piece: { tier: 2, abilities: [{ when: activated, uses: { times: 2, per: game }, effect: [{ reload: 3 }] }] }
  texts:
    - Twice a game, reload 3 weapons.
    - On your turn you may regain three weapons. Use this up to two times per game.
    - Reload three weapons (2 uses each game).
- key: stickers
  piece: { tier: 2, abilities: [{ when: find-crystal, effect: [{ draw: { deck: bonus, amount: 1 } }, refuel] }] }
  texts:
    - When you find a crystal, draw a bonus card and refuel.
    - Each time you find a crystal, draw 1 bonus card, then fill both tanks.
    - Finding a crystal refuels your ship and earns you one bonus card.
- key: stickers
  piece:
    {
      tier: 3,
      abilities: [{ before: damage, optional: true, uses: { per: round }, cost: { weapons: 1 }, effect: [cancel] }],
    }
  texts:
    - Once a round, when you would take damage, you may pay 1 weapon to cancel it.
    - You may spend a weapon to prevent damage to your ship, once per round.
    - If you are about to be damaged, you can give up one weapon to take no damage instead. Limit once each round.
- key: stickers
  piece: { tier: 1, abilities: [{ when: turn-end, if: { at: { is: moon } }, effect: [{ reload: 1 }] }] }
  texts:
    - At the end of your turn, if you are on a moon, reload 1 weapon.
    - Whenever you end your turn on a moon tile, regain a weapon.
    - Reload one weapon each time your turn ends with your ship at a moon.
- key: stickers
  piece: { tier: 2, abilities: [{ modify: { rule: battle-damage, by: -2 } }] }
  texts:
    - You take 2 less damage when you lose a battle.
    - Damage from your lost battles is reduced by two.
    - Losing a battle costs you two fewer shields.
- key: pilots
  piece: { name: Major Okoro, abilities: [{ modify: { rule: actions, by: 1 } }, { modify: { rule: shields, by: -1 } }] }
  texts:
    - You have 1 more action a turn, but 1 less shield.
    - Take an extra action every turn. Your starting and maximum shields are reduced by one.
    - +1 action per turn, -1 shield.
- key: pilots
  piece:
    {
      name: Doctor Imbrie,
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
    - Once a turn, pay 1 action to repair 2 shields on another ship within 1 tile.
    - As an action, choose another player on your tile or next to it. They regain two shields. Once per turn.
    - "Once each turn, you may spend an action: another ship of your choice up to one tile away restores 2 shields."
- key: pilots
  piece:
    {
      name: Scout Vance,
      abilities:
        [{ modify: { rule: recon-limit, to: 3 } }, { when: recon, uses: once-a-turn, effect: [{ gain-fuel: 10 }] }],
    }
  texts:
    - You can make 3 recons a turn. Once a turn, when you make a recon, gain 10 seconds of fuel.
    - Your recon limit is three. Your first recon each turn gives you ten seconds of fuel.
    - The first time you recon in a turn, add 10 seconds to your tank. You may recon up to 3 times per turn.
- key: pilots
  piece:
    {
      name: Oracle Senn,
      abilities:
        [
          { when: black-hole, whose: any, optional: true, effect: [{ reorder: { deck: pirates, amount: 3 } }] },
          { when: mission-won, effect: [{ repair: 1 }] },
        ],
    }
  texts:
    - When the black hole grows, you may reorder the top 3 pirate cards. When you win a recovery or a battle, repair 1 shield.
    - Each time the black hole advances, you may look at the top three cards of the pirate deck and put them back in any order. Regain a shield after every battle or recovery you win.
    - Whenever you succeed at a mission (a recovery or battle), restore one shield. After the black hole grows, you can rearrange the next 3 pirate cards.
