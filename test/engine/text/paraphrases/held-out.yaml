# True wordings, written by a model that had not seen the checker. Do not tune the checker on them: they measure it.
- key: powers
  id: magic-crystal
  texts:
    - "During your own recovery, you may spend a magic crystal to make it succeed."
    - "Pay one magic crystal: the recovery you are making for yourself is automatically won."
- key: tiles
  id: electrical-field
  texts:
    - "After resting here, you cannot draw coordinate cards for the rest of the turn unless you take a repair action. Pro mode: flicks from this tile are made with the little finger of your off hand."
    - "If your ship stops here, skip all your coordinate card draws until the turn ends or you use the repair action. (In Pro, use your off hand's little finger to flick from here.)"
- key: tiles
  id: large-asteroids
  texts:
    - "A ship that stops here suffers two damage. Any flick from here of fewer than three tiles is cancelled (drifts excepted). In Pro, flick from here using the middle knuckle of your off hand."
    - "Lose 2 shields when you come to rest here. Unless you drift, it takes a flick of at least 3 tiles to get out. Pro: off hand, middle knuckle for flicks from this tile."
- key: tiles
  id: small-asteroids
  texts:
    - "When you rest here, lose a shield. You can't leave except by a flick of at least two tiles (or a drift). In Pro games, flicks from here use your off hand's middle finger."
    - "Ships stopping on this tile are dealt 1 damage. If a flick from here, other than a drift, travels less than 2 tiles, put the ship back. Pro only: flick from here with the middle finger of your off hand."
- key: tiles
  id: space-warp
  texts:
    - "If you come to rest here, you can choose to warp home."
    - "A ship that stops on this tile may be warped to its home planet."
- key: tiles
  id: space-storm
  texts:
    - "When you stop here, empty the tank you are currently using."
    - "A ship resting on this tile loses all the fuel in its running tank."
- key: tiles
  id: meteor-shower
  texts:
    - "When you rest here, discard 1 coordinate card and suffer 1 damage. In Pro, flicks from here must be made with the ring finger of your main hand."
    - "Stopping here costs you a shield and one coordinate card of your choice. (Pro: use your main hand's ring finger to flick off this tile.)"
- key: tiles
  id: comet
  texts:
    - "If you come to rest here and are not touching the core, lose two shields. In Pro, use the index finger of your off hand when flicking from here."
    - "Ships that stop here take 2 damage; those touching the core take none. Pro mode: flick from this tile with your off-hand index finger."
- key: tiles
  id: pirate-squad
  texts:
    - "When you stop here, take 1 damage unless you spend an action and two weapons."
    - "On resting here, you may pay 2 weapons and 1 action. If you don't, lose a shield."
- key: tiles
  id: milky-way
  texts:
    - "A flick from here that travels 2 or more tiles must be retaken, and you suffer 1 damage. A shorter flick does not count as a strike. In Pro, flick from here with the thumb of your off hand."
    - "Flicks of one tile or less from here are not strikes. If you go any further, put your ship back, lose a shield and flick again. (Pro: off-hand thumb for flicks from this tile.)"
- key: tiles
  id: mother-ship
  texts:
    - "Touching the token or stopping on this tile forces a battle with the mother ship."
    - "You must fight the mother ship whenever your ship bounces off its token or comes to rest here."
- key: tiles
  id: pulsar
  texts:
    - "The core is solid, and ships rebound from it with extra speed. Once per turn, when you bounce off it, gain a song."
    - "Gain one song the first time you hit the core each turn. (Ships bounce off it faster than they arrived.)"
- key: tiles
  id: amber-nebula
  texts:
    - "This nebula has three times the usual friction. When you stop here, draw 1 relic card; you cannot flick free until a flick travels at least two tiles (drifts excepted)."
    - "A ship that comes to rest here draws a relic, and is then stuck: its flicks of under 2 tiles are cancelled, though it can still drift or warp out. Triple friction applies here."
- key: tiles
  id: whale-fall
  texts:
    - "While here, you may spend 1 action and 2 song to draw one relic. (Ships can land on this tile.)"
    - "Action: pay two song, then take the top card of the relic deck. (This tile counts as a moon.)"
- key: pilots
  id: jack
  texts:
    - "If there is no General, you take the first turn. Once per turn, choose one: gain an extra action; or spend an action and a weapon to destroy up to three pirates on your tile."
    - "You are the starting player unless a General is at the table. On each of your turns you may do one of these, once: pay 1 weapon and 1 action to remove up to 3 pirates from your tile, or take 1 additional action."
- key: pilots
  id: ryder
  texts:
    - "Finding a crystal takes you just four coordinate cards."
    - "You can find a crystal by discarding 4 coordinate cards instead of 5."
- key: pilots
  id: elvira
  texts:
    - "When you give a coordinate card to a ship on your tile, it may be of any colour."
    - "Coordinate cards of all colours may be passed by you to any player sharing your tile."
- key: pilots
  id: josian
  texts:
    - "It costs you no actions to open your reserve. Once per turn, you may spend an action to fill both tanks of another ship on the same tile."
    - "Once each turn, as an action, choose another player on your tile: they refuel. You open your reserve tank without spending an action."
- key: pilots
  id: maru
  texts:
    - "The first time you touch the whale each turn, move her up to one tile."
    - "When your ship bounces off the whale, move the whale to a tile within 1 tile of her. (Limit once per turn.)"
- key: pilots
  id: tilt
  texts:
    - "Your ship slides with a friction of 0.18. Up to two times per turn, you may spend a shield to redo a flick."
    - "You may retake a flick at a cost of one shield, no more than twice each turn. Friction for your ship is reduced to 0.18."
- key: stickers
  id: home-banner
  texts:
    - "During setup, place a flag on your home planet."
    - "One of your flags is planted on your home planet when the game begins."
- key: stickers
  id: thick-hull
  texts:
    - "Your starting and maximum shields are increased by one."
    - "+1 shield (at the start and at most)."
- key: stickers
  id: spare-cannon
  texts:
    - "Increase your starting and maximum weapons by 1."
    - "Your ship has an additional weapon."
- key: stickers
  id: new-recruit
  texts:
    - "Begin the game with an extra pilot."
    - "You get one additional pilot (life) at setup."
- key: stickers
  id: short-lifeline
  texts:
    - "Once per game, you may automatically succeed at a recovery on the near target."
    - "During a near recovery of yours, you may declare it won. Use this only once each game."
- key: stickers
  id: care-package
  texts:
    - "Draw a bonus card at the beginning of the game."
    - "Setup: take one extra card from the bonus deck."
- key: stickers
  id: early-news
  texts:
    - "When the game begins, draw an event card."
    - "You are dealt one card from the event deck during setup."
- key: stickers
  id: time-warp
  texts:
    - "Once per game, you may undo your most recent flick."
    - "You may rewind the game to just before your last flick this turn (one use per game)."
- key: stickers
  id: old-chart
  texts:
    - "Your opening hand has one extra coordinate card."
    - "Begin each game with an additional coordinate card."
- key: stickers
  id: pit-crew
  texts:
    - "Once per game, you may refuel without spending an action, provided you have landed where you can refuel."
    - "While landed somewhere you could refuel, you may fill both tanks for free. Limit: once a game."
- key: stickers
  id: torn-banner
  texts:
    - "During setup, choose a player who has a flag. That player returns one flag to the supply."
    - "When the game begins, remove a flag from any one player."
- key: stickers
  id: far-embassy
  texts:
    - "At setup, choose a planet other than your home planet and plant a flag there."
    - "Begin the game by placing one flag on any planet except your own."
- key: stickers
  id: fuel-scoop
  texts:
    - "When your turn begins, refill your reserve tank."
    - "At the beginning of every turn you take, top your reserve up to full."
- key: stickers
  id: map-room
  texts:
    - "You may keep up to nine coordinate and event cards at the end of your turn."
    - "Your maximum hand size becomes 9."
- key: stickers
  id: stolen-codes
  texts:
    - "Whenever you would battle the mother ship, cancel that battle."
    - "You ignore all battles with the mother ship."
- key: stickers
  id: flight-school
  texts:
    - "You may make one additional simulation each turn."
    - "Get an extra simulation (practice flick) per turn."
- key: stickers
  id: double-hull
  texts:
    - "Raise your starting and maximum shields by two."
    - "Your ship gets 2 extra shields."
- key: stickers
  id: twin-cannons
  texts:
    - "+2 to your starting and maximum weapons."
    - "Your ship carries two additional weapons."
- key: stickers
  id: fold-engine
  texts:
    - "Once per game, you may choose any tile and warp there."
    - "On your turn, you may warp your ship to a tile of your choice. This can be done only once in a game."
- key: stickers
  id: deep-pockets
  texts:
    - "You can keep up to four bonus cards at the end of your turn."
    - "Your limit on bonus cards is raised to 4."
- key: stickers
  id: pulling-rank
  texts:
    - "During setup, choose any pilot card and take it. If another player holds it, they get yours in exchange."
    - "When the game begins, swap your pilot card for any pilot of your choice (its holder receives yours)."
- key: stickers
  id: free-world
  texts:
    - "Your planet cannot be ruled."
    - "No player may become the ruler of your home planet."
- key: stickers
  id: horizon-skimmer
  texts:
    - "Once per game, you may make your black hole recovery succeed automatically."
    - "When you are attempting a recovery at the black hole target, you may count it as a success (once each game)."
- key: stickers
  id: base-buster
  texts:
    - "Once per game, choose one: win a battle you are fighting against a base, or destroy a base anywhere on the board."
    - "You may either destroy a base of your choice or automatically win your current base battle. One use per game in total."
- key: stickers
  id: long-lifeline
  texts:
    - "One time per game, you may automatically win a recovery at the far target."
    - "A far recovery of yours may be declared a success, once in each game."
- key: stickers
  id: skeleton-chart
  texts:
    - "At setup, add a Wild coordinate card to your hand."
    - "Begin the game with one Wild coordinate card in hand."
- key: stickers
  id: star-reader
  texts:
    - "Once per game, you may look at the top six cards of the coordinate deck and put them back in any order."
    - "Rearrange the top 6 cards of the coordinate deck as you like. Use on your turn, only once a game."
- key: stickers
  id: double-agent
  texts:
    - "Once each game, you may view the top 6 cards of the pirate deck and return them in the order of your choice."
    - "The top six pirate cards may be rearranged by you one time per game."
- key: stickers
  id: twin-crystal
  texts:
    - "Take an extra magic crystal during setup."
    - "You begin the game with one additional magic crystal."
- key: stickers
  id: weak-spot
  texts:
    - "Whenever you battle a base, use the one-base target, however many bases are in play."
    - "In battles against bases, you always aim at the target for a single base."
- key: stickers
  id: whale-oil
  texts:
    - "The first time you land each turn, add five seconds of fuel to your main tank."
    - "Whenever you land, you get 5 seconds of fuel (at most once per turn)."
- key: stickers
  id: old-friend
  texts:
    - "During setup, gain song equal to the number of whales saved this campaign."
    - "For every whale that has been saved in this campaign, you begin the game with one song."
- key: stickers
  id: grave-marker
  texts:
    - "The first time in a campaign that you are Lost in Space on a hazard or open space tile, replace that tile with a Whale Fall for the rest of the campaign."
    - "When you become Lost in Space on open space or on a hazard, the tile is turned into a Whale Fall until the campaign ends. This happens only once per campaign."
- key: tokens
  id: fuel-buoy
  texts:
    - "When a ship comes to rest on this tile, it refuels. Then remove this buoy."
    - "If you stop on this tile, fill both your tanks and return the buoy to the supply."
- key: tokens
  id: mine
  texts:
    - "If a pirate is about to be added to this tile, remove this mine instead."
    - "The next pirate that would be put on this tile is not placed, and the mine goes back to the supply."
- key: cards
  id: black-hole
  texts:
    - "When this card is drawn, advance the black hole one stage."
    - "Resolve as soon as drawn: grow the black hole."
- key: cards
  id: welding-drones
  texts:
    - "Regain two shields."
    - "Restore 2 of your shields (up to your maximum)."
- key: cards
  id: hidden-magazine
  texts:
    - "Regain three weapons (not above your maximum)."
    - "3 of your weapons are reloaded."
- key: cards
  id: drop-tank
  texts:
    - "Add twenty seconds of fuel to your main tank."
    - "You get 20 more seconds of fuel (up to the size of your tank)."
- key: cards
  id: black-coffee
  texts:
    - "Take two extra actions this turn."
    - "You get +2 actions."
- key: cards
  id: gravity-lasso
  texts:
    - "Play while any player is attempting a recovery. That recovery is automatically won."
    - "Make a recovery in progress succeed, whether it is yours or another player's."
- key: cards
  id: bungee-line
  texts:
    - "Play only during your recovery. Win it and add ten seconds of fuel to your tank."
    - "Your current recovery is an automatic success. Then gain 10 seconds of fuel."
- key: cards
  id: spares-locker
  texts:
    - "Choose one: regain a shield, or regain two weapons."
    - "Either reload 2 weapons or restore 1 shield."
- key: cards
  id: wide-lens
  texts:
    - "Until the end of the turn, the distance you need for a recon is reduced by one tile."
    - "Your flicks count as recons at 1 tile shorter than usual for the rest of this turn."
- key: cards
  id: third-eye
  texts:
    - "Your recon limit is increased by one until the end of the turn."
    - "You may make an additional recon during this turn."
- key: cards
  id: leave-a-light
  texts:
    - "Place 1 fuel buoy token on the tile your ship is on."
    - "A fuel buoy is placed on your current tile."
- key: cards
  id: blink-drive
  texts:
    - "Spend a shield, then warp to any tile up to three tiles away."
    - "Cost: 1 shield. Choose a tile no more than 3 tiles from your ship and warp there."
- key: cards
  id: homesick
  texts:
    - "Your ship warps home."
    - "Move your ship directly to your home planet (this is a warp)."
- key: cards
  id: long-torpedo
  texts:
    - "Choose a tile with pirates up to two tiles away. Destroy two pirates there."
    - "2 pirates are destroyed on one tile of your choice within 2 tiles of your ship."
- key: cards
  id: barrel-roll
  texts:
    - "Play this when you are about to take damage. Prevent that damage."
    - "When your ship would be damaged, you may play this card to take no damage instead."
- key: cards
  id: wild-salvo
  texts:
    - "Play only if there are pirates on your tile. Roll a d6 and destroy pirates there equal to half the result (round down, minimum 1)."
    - "Roll one die and halve it, rounding down. That many pirates, but no fewer than one, are removed from your tile."
- key: cards
  id: dockside-rumour
  texts:
    - "Draw a card from the coordinate deck."
    - "Take the top coordinate card into your hand."
- key: cards
  id: bin-diver
  texts:
    - "Choose any card other than a Black Hole in the coordinate discard pile and put it into your hand."
    - "Return one discarded coordinate card of your choice to your hand. (Black Hole cards cannot be chosen.)"
- key: cards
  id: foam-armour
  texts:
    - "Whenever you would take damage, reduce it by one. Discard this card when you next repair."
    - "Until you next repair, all damage dealt to you is reduced by 1. (This card stays in play until then.)"
- key: cards
  id: picket-line
  texts:
    - "For every tile within two tiles of you that has at least one pirate, place a patrol there."
    - "Each pirate-occupied tile up to 2 tiles away receives 1 patrol."
- key: cards
  id: point-blank
  texts:
    - "During your battle, spend two weapons: you win that battle."
    - "Play only while you are in a battle. It is won automatically, at a cost of 2 weapons."
- key: cards
  id: cannibalise
  texts:
    - "Repair 1 shield, or, if you choose to spend 2 weapons, repair 4 instead."
    - "You may spend two weapons. If you do, regain four shields; if you don't, regain one."
- key: cards
  id: static-harvester
  texts:
    - "This card stays in play. Each recon you make gives you one static (maximum four). On your turn, you may spend two static for an extra action."
    - "Ongoing: whenever you recon, add 1 static (you can hold at most 4). Spend 2 static: take 1 additional action."
- key: cards
  id: pirate-holiday
  texts:
    - "Draw no pirate cards during the pirate phase this turn."
    - "Skip the drawing of pirate cards in the current turn's pirate phase."
- key: cards
  id: supply-convoy
  texts:
    - "All players regain one shield and one weapon."
    - "Everyone reloads a weapon and repairs a shield."
- key: cards
  id: tanker-run
  texts:
    - "Choose any player. They fill both of their tanks."
    - "Refuel one ship of your choice (it may be your own)."
- key: cards
  id: tapped-channel
  texts:
    - "Look at the top four cards of the pirate deck, then put them back in any order."
    - "Rearrange the 4 topmost cards of the pirate deck however you wish."
- key: cards
  id: quarrel-over-loot
  texts:
    - "Every tile that has at least two pirates loses one of them."
    - "On each tile holding more than 1 pirate, return a pirate to the supply."
- key: cards
  id: rendezvous
  texts:
    - "Play during any player's turn, between actions. Warp to the tile of another player of your choice."
    - "Between actions on anyone's turn, pick another ship: your ship warps to the tile it is on."
- key: cards
  id: tight-beam
  texts:
    - "Choose a coordinate card in your hand and pass it to any other player, regardless of distance."
    - "Another player of your choice receives one coordinate card from your hand. (You need not be on the same tile.)"
- key: cards
  id: loose-bolts
  texts:
    - "Play when a base is about to be placed. That base is not placed."
    - "Cancel the building of a base. (Play this just as it would be built.)"
- key: cards
  id: gravity-assist
  texts:
    - "Play just after the black hole advances. Everyone draws a bonus card. Then you may shuffle the pirate discards back into the pirate deck."
    - "When the black hole has grown, play this to have all players draw one bonus card each. If you wish, shuffle the pirate deck and its discard pile together."
- key: cards
  id: navy-escort
  texts:
    - "For the rest of the round, whenever any player would take more than 1 damage, they take 1 instead."
    - "No ship can suffer more than one damage at a time until this round ends."
- key: cards
  id: false-distress-call
  texts:
    - "Choose a pirate on a different tile and move it to your tile. Then take an extra action for every pirate on your tile."
    - "Bring one pirate from any other tile onto yours, then gain actions equal to the number of pirates now on your tile."
- key: cards
  id: ember-dig
  texts:
    - "Regain a shield."
    - "When this mission is drawn, one of your shields is repaired."
- key: cards
  id: dust-convoy
  texts:
    - "You take no damage from hazards until the end of the turn."
    - "Ignore hazard damage to your ship for the rest of this turn."
- key: cards
  id: thin-ice
  texts:
    - "Until the turn ends, damage you take for falling off the edge is reduced by one."
    - "Going over the edge deals you 1 less damage during this turn."
- key: cards
  id: slow-burn
  texts:
    - "For this turn, your tank holds five extra seconds, and you gain five seconds of fuel."
    - "Add 5 seconds to your time for this turn only."
- key: cards
  id: prospectors-hunch
  texts:
    - "Roll a d6: on a 5 or 6, gain a flag."
    - "Throw one die. If the result is at least five, you earn one flag."
- key: cards
  id: krill-harvest
  texts:
    - "Choose one: add 20 seconds of fuel to your tank, or regain 2 shields."
    - "Either restore two shields or get twenty seconds of fuel."
- key: cards
  id: last-gasp
  texts:
    - "Repair a shield, unless you have none left, in which case gain two actions instead."
    - "If your shields are at 0, take 2 extra actions. If not, regain 1 shield."
- key: cards
  id: calm-waters
  texts:
    - "Until the end of the turn, the recon distance is three tiles for all players."
    - "For the rest of this turn, any player's flick of 3 or more tiles is long enough to be a recon."
- key: cards
  id: tail-slap
  texts:
    - "Destroy one pirate on every tile adjacent to the whale."
    - "Each tile neighbouring the whale's tile loses a pirate. (Her own tile is not affected.)"
- key: cards
  id: whale-call
  texts:
    - "Spend one song. Move the whale to a tile no more than two tiles from where she is."
    - "Cost: 1 song. The whale is moved to a tile of your choice within 2 tiles of her."
- key: cards
  id: take-the-hit
  texts:
    - "Play when another player up to two tiles away is about to take damage. You take that damage instead."
    - "When damage would be dealt to another ship within 2 tiles of yours, play this to prevent it; you then suffer the same amount."
- key: cards
  id: barnacles
  texts:
    - "Put this card into play as soon as you draw it. Until you next repair, you must flick with your off hand."
    - "When you draw this, it stays in front of you: all your flicks are made with your off hand. Discard it when you repair."
- key: cards
  id: blood-in-the-water
  texts:
    - "Place pirates on the whale's tile equal to her number of wounds (minimum one)."
    - "For every wound on the whale, 1 pirate is put on her tile. If she has no wounds, put 1 there anyway."
- key: cards
  id: drift-mines
  texts:
    - "Choose a tile up to two tiles from your ship and place a mine on it."
    - "Lay 1 mine on any tile no more than 2 tiles away."
