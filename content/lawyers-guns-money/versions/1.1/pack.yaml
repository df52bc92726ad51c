format: 1
name: Lawyers, Guns & Money
version: "1.1"
game: BattleTech
summary: >
  Four fights between the Lone Star Battalion and Redfield's Renegades. Each side climbs its own victory ladder.
theme:
  colour: "#6a2c56"
  cards: {largest_type: 8}
credits:
  source: the MegaMek notes for the Lawyers, Guns & Money scenario package
  by: Steve "ScAvenger001" Simon (MegaMek conversion)
  notice: >
    Unofficial. BattleTech, BattleMech, 'Mech and MechWarrior are trademarks of The Topps Company, Inc.

unit_types:
  mech: {name: "'Mech"}

defaults:
  sides:
    lone-star: {name: Lone Star Battalion}
    renegades: {name: Redfield's Renegades}
  scoring:
    fates:
      destroyed: {name: Lost}
