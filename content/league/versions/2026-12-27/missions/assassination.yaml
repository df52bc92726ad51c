name: Assasination
number: 2
goal: >
  Kill the enemy commander, then get your force home.
sides:
  attacker:
    deploy: &standard {within: 3, of: home}
    exit: &home {edge: home, text: You may start once the enemy commander is destroyed.}
  defender:
    deploy: *standard
    exit: *home
setup:
  Commanders: >
    Your commander is your 'Mech with the highest BV or your heaviest 'Mech, as you choose. With no 'Mech, it is your
    highest-BV unit. Mark its record sheet.
  Order: Deploy in standard initiative order.

scoring:
  text: Start at 0. A unit's BV includes its pilot. These Victory Points are not the Combat Score.
  facts:
    commander: {ask: Commander destroyed, unit_values: BV, at_most: 1, each: side}
    lost: {ask: Other units destroyed, unit_values: BV, each: side}
    beaten: {ask: "Is every unit destroyed or in forced withdrawal?", each: side}
    gone-home:
      ask: Have all remaining units left by their home edge?
      each: side
      only_if: count(them.commander) == 1
  ends:
    All of one side's units are destroyed or in forced withdrawal: us.beaten
    A side has killed the enemy commander and left by its home edge: us.gone_home
  awards:
    - {name: Each BV of the enemy commander destroyed, points: 3, for_each: sum(them.commander)}
    - {name: Each BV of other enemy units destroyed, points: 2, for_each: sum(them.lost)}
    - name: Each BV of your own units destroyed
      points: -1
      for_each: sum(us.commander) + sum(us.lost)
      text: Deduct each one's BV.
  results:
    Victory: {when: us.total > them.total, winner: us, text: The side with more points wins.}
    Draw: {when: us.total == them.total, text: The points are level.}
  examples:
    - name: The commander counts three times
      given: {lost.attacker: 1200, commander.defender: 2000, lost.defender: 900, gone-home.attacker: yes}
      totals: {attacker: 6600, defender: -500}
      winner: attacker

rules:
  No Retreat for Commanders: A commander never goes into forced withdrawal.
  Leaving the Map: A unit that leaves by any edge but its home edge counts as destroyed.
