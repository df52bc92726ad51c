format: 1
name: Forward Operating Base
version: "1.1"
game: BattleTech
summary: >
  One home-made scenario: battered 'Mechs queue for a coolant truck while the enemy tears down their watchtowers.
theme:
  colour: "#4d5a23"
credits:
  source: a player's Forward Operating Base scenario and battle report
  notice: >
    Unofficial. BattleTech, BattleMech, 'Mech and MechWarrior are trademarks of The Topps Company, Inc.

stats:
  cf: {name: CF}
