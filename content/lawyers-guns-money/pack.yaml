format: 1
name: Lawyers, Guns & Money
version: "1.0"
game: BattleTech
summary: >
  Four linked fights between two companies of mercenaries. Each side climbs its own victory ladder.
credits:
  source: The MegaMek notes for the Lawyers, Guns & Money scenario package
  by: Converted for MegaMek by Steve "ScAvenger001" Simon
  notice: >
    Unofficial. BattleTech, BattleMech, 'Mech and MechWarrior are trademarks of The Topps Company, Inc.

unit_types:
  mech: {name: "'Mech"}

defaults:
  sides:
    lone-star:
      name: Lone Star Battalion
      groups: [{name: Lone Star force, units: [{unit: "'Mech", count: 8}]}]
    renegades:
      name: Redfield's Renegades
      groups: [{name: Renegade force, units: [{unit: "'Mech", count: 8}]}]
  scoring:
    fates:
      destroyed: {name: Lost}
