format: 1
name: Northwind Highlanders
version: "1.1"
game: BattleTech
summary: >
  Fourteen battles from the history of one mercenary brigade, with fixed forces, weather and a short campaign.
theme:
  colour: "#1d5a40"
  cards: {largest_type: 9}
intended: [Battle Armor Direct Fire Table, A neutral person keeps the note]
credits:
  source: "BattleTech: Northwind Highlanders, a scenario pack"
  notice: >
    Unofficial. BattleTech, BattleMech, 'Mech and MechWarrior are trademarks of The Topps Company, Inc.

stats:
  piloting: {name: Piloting, short: P, better: lower}
  gunnery: {name: Gunnery, short: G, better: lower}
  level: {name: Level, short: L}
  cf: {name: CF}

unit_types:
  mech: {name: "'Mech"}
  vehicle: {name: vehicle}
  infantry: {name: infantry platoon}
  battle-armor: {name: battle armor unit}
  fighter: {name: fighter}
  dropship: {name: DropShip}

defaults:
  board:
    sheet_size: 16 x 17
  scoring:
    totals: net
