- name: Capture
  number: 1
  text: >
    Cripple an enemy unit so that it goes into forced withdrawal, and have a unit within 2 hexes of it (AS: 4") when
    the scenario ends. You cannot capture a destroyed unit.

- name: Scouting
  number: 2
  text: >
    In one Heat Phase, have at least one unit inside the enemy's deployment zone and within 3 hexes of both non-home
    edges at the same time. It counts only if your side wins, or if one of those scouts leaves by your home edge.

- name: Clear the Air
  number: 3
  text: >
    Every enemy unit that carries ECM, TAG or C3 must be destroyed or put into forced withdrawal
    (AS: {To-Do: Note the AS Abilities}. If the enemy has none, your target is their highest-BV unit. In
    [[assassination|Assassination]], it is their highest-BV unit other than the commander.

- name: One Hand Tied
  number: 4
  text: >
    One of your units makes no weapon or physical attack all game, and is still alive in the last turn's firing
    phase. It may work on objectives that need no combat. You fail if you concede.

- name: Anti-Missile
  number: 5
  text: >
    Destroy or cripple two enemy missile units: those with LRM, eLRM, MML, Thunderbolt or ATM launchers, or with any
    weapon that fires LRM ammunition or works like an LRM. If the enemy has more than two, your targets are the two
    with the highest BV. If it has too few, use its two highest-BV units other than the commander.

- name: Wet-Work
  number: 6
  text: >
    Destroy the enemy commander's unit. A crippled unit that has not left by its home edge when the scenario ends
    counts as destroyed. If no commander was named at the start, your target is the enemy's highest-BV unit. In
    [[assassination|Assassination]], it is their highest-BV unit other than the commander.

- name: New Guy Syndrome
  number: 7
  text: >
    Destroy or cripple the enemy unit whose skills have the worst (highest) average. In a tie, your target is the
    non-commander whose BV, skills included, is nearest to 2,500. If that ties too, any of those units will do.

- name: Suppressing Fire
  number: 8
  text: >
    Destroy or cripple two enemy units that can deal 10 damage from beyond 15 hexes (ASL: 2 or more damage at long
    range). If the enemy has more than two, your targets are the two with the highest BV. If it has too few, use its
    highest-BV units instead.

- name: Size-Up
  number: 9
  text: >
    Scan 3 enemy units that are not yet destroyed. They still count if they are destroyed in a later phase. The
    [[Rules Appendix]] says how to scan.

- name: Limit Mobility
  number: 10
  text: >
    Destroy or cripple the enemy's two fastest units, going by top ground speed. Leave out VTOLs and anything else
    that has no ground movement.

- name: Demonstrate Dominance
  number: 11
  text: >
    Hit an enemy unit with a Death From Above attack. That unit must be crippled or destroyed, by any means, before a
    primary objective is achieved. Your unit must also be on the winning side or leave by your home edge; leaving
    this way does not score as destroyed.

- name: Push them Around
  number: 12
  text: >
    Hit an enemy unit with a charge. That unit must be crippled or destroyed, by any means, before a primary
    objective is achieved. Your unit must also be on the winning side or leave by your home edge; leaving this way
    does not score as destroyed.
