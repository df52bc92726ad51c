format: 1
name: League Missions
version: "2024-12-28"
game: BattleTech
summary: >
  Eleven scenarios and twelve secondary objectives for pick-up and league games. Bring your own force and roll.
credits:
  source: "Mission Rules - BattleTech Classic, a fork of the Brooklyn BattleTech Format"
  notice: >
    Unofficial. BattleTech, BattleMech, 'Mech and MechWarrior are trademarks of The Topps Company, Inc.

defaults:
  board:
    sheet_size: 16 x 17
    sheets: [{name: Mapsheet, count: 2}]
    layout: 2 x 1
  sides:
    attacker: {home: opposite}
    defender: {home: any}
