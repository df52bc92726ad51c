name: Forward Operating Base
goal: >
  The defender must get damaged 'Mechs to the coolant truck and hold the line. The attacker must destroy all the
  watchtowers they can.
story: >
  The defenders are limping back to base from their last battle when an enemy vanguard shows up on their sensors.
  They are in no state to fight until the techs have been at them, and the enemy means to clear the way for a later
  assault.


  In the author's own game, time ran out with the author ahead by 3 points to 2.
forces: 5,000 BV for each player.
board:
  zones:
    - name: Base
      placed_by: defender
      at_least: 6
      within: 6
      of: home
      and: {at_least: 6, of: side edges}
      text: It is the size of the author's firing arcs template.
  markers:
    - {name: Coolant truck, at: Base, text: It stands in the middle of the zone.}
    - name: First tower
      placed_by: defender
      within: 8
      of: Base
      and: {more_than: 10, of: far}
      cf: 40
    - name: Other towers
      count: 3
      placed_by: defender
      more_than: 10
      of: far
      outside: Base
      cf: 40
      text: Each must be within 8 hexes of another outpost.
sides:
  attacker: {home: opposite}
  defender:
    home: any
    deploy:
      at: centre
      text: Each unit may be as far from it as its walking or ground speed. Place them in initiative order.
setup:
  Earlier Damage: >
    Hit each defending 'Mech with either 4 SRMs or 3 small lasers, if possible half the force with each. Roll on the
    front hit table, reroll head hits and ignore critical hits.

scoring:
  facts:
    swaps: {ask: Coolant swaps completed, number: 0 to 12, side: defender}
    towers: {ask: Watchtowers destroyed, number: 0 to 4, side: attacker}
    kills: {ask: Enemy 'Mechs destroyed or forced to withdraw, number: 0 to 12, each: side}
  awards:
    - name: Emergency Cool Down
      side: defender
      points: 1
      for_each: swaps
      text: A 'Mech completes a [[Coolant Swap]].
    - name: Hold the Line
      side: defender
      points: 1
      for_each: us.kills
      text: An attacking 'Mech is destroyed or has to withdraw.
    - id: towers
      name: "Slash and Burn: towers"
      side: attacker
      for_each: towers
      text: A watchtower is destroyed.
    - id: mechs
      name: "Slash and Burn: 'Mechs"
      side: attacker
      points: 1
      for_each: us.kills
      text: A defending 'Mech is destroyed or has to withdraw.
  examples:
    - name: Three points to two
      given: {swaps: 2, kills.defender: 1, kills.attacker: 2, towers: 0}
      totals: {defender: 3, attacker: 2}
      result: []
      text: One way to reach the author's own score. No rule makes it a win.
    - name: Three towers earn nothing
      given: {swaps: 2, kills.defender: 1, kills.attacker: 1, towers: 3}
      totals: {defender: 3, attacker: 1}
      result: []
      text: At 1 point a tower, the attacker would lead by 4 to 3.

rules:
  Watchtowers: >
    The {four = count(first_tower) + count(other_towers)} towers are heavy buildings. An outpost may spot for
    indirect fire.
  Coolant Swap: >
    A defending 'Mech's heat sinks work at half efficiency until it swaps its coolant. To hook up, it ends the
    Movement Phase next to the truck and says so. For the rest of that turn it can neither attack nor be attacked.
    A swap lasts 1 round: 1 round for taking position, and 1 turn for the swap. Only one 'Mech may swap at a time.
  Moving During a Swap: >
    If a 'Mech spends any MP during its swap, or is forced out of its hex, the truck is destroyed. The 'Mech takes one
    5-point hit, rolled on the kick location table.
  The Truck: The attacker may not target it directly.
  Forced Withdrawal: |
    Both sides use it. Any combination of these cripples a 'Mech, which must then withdraw:

    - a gyro hit, or 2 engine hits;
    - a side torso lost;
    - no ranged weapon working;
    - internal structure damage in 3 or more locations.
