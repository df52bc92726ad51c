format: 1
name: League Missions
version: "2026-12-27"
game: BattleTech
summary: >
  Eleven scenarios and twelve secondary objectives for pick-up and league games. Bring your own force and roll.
credits:
  source: "Mission Rules - BattleTech Classic, a fork of the Brooklyn BattleTech Format"
  notice: >
    Unofficial. BattleTech, BattleMech, 'Mech and MechWarrior are trademarks of The Topps Company, Inc.

stats:
  level: {name: Level, short: L}
  cf: {name: CF}
  hp: {name: Hit points, short: HP}

setup:
  Choose roles:
    roll_off: 2D6
    text: >
      The higher roll chooses whether to attack or defend. Skip this if your league or campaign has set the roles.
  Choose the map: >
    The attacker picks it: two mapsheets, joined along their long edges.
  Roll the scenario:
    roll: Scenario
    text: The attacker rolls one die for the list and another for the scenario, as for a critical hit.
  Veto:
    veto: 3
    text: >
      Either player may now spend their Edge (in KWS terms, the once-a-game mulligan) to rule out as many as three
      scenarios. Roll again until you get one that is still allowed.
  Choose home edges: The defender picks a home edge.
  Roll secondary objectives:
    roll: Secondary Objective
    each_side: yes
    text: Each player rolls two dice in the same way, for an objective of their own.

defaults:
  board:
    sheet_size: 16 x 17
    sheets: [{name: Mapsheet, count: 2}]
    layout: 2 x 1
  sides:
    attacker: {home: opposite}
    defender: {home: any}
