# A mission with fixed forces, where each side scores in its own way.
name: The Last Wagons
number: 2
turns: 6 # in place of the pack's default
goal: >
  The defender has {turns} turns to drive {three = count(wagon)} wagons off the far edge. The attacker must stop them.

sides:
  attacker:
    home: south
    deploy: {enter: east, part: own half, turn: 1}
    groups:
      - name: Raiders
        units:
          - {unit: Rider, count: 5}
  defender:
    home: north
    deploy: {within: 6, of: home}
    exit: {edge: far}
    groups:
      - name: Convoy
        units:
          - {unit: Wagon, count: 3}
          - {unit: Guard, count: 3}

scoring:
  # The calculator lists every unit, and players tap its fate. Any unit can be destroyed; this adds another fate.
  fates:
    escaped: {only: defender}
  # The game stops at the turn limit, or as soon as one of these is true.
  ends:
    No wagon is left on the table: operational(wagon) == 0
  awards:
    - {name: Each wagon that escapes, side: defender, points: 3, for_each: escaped(wagon)}
    - {name: Each wagon destroyed, side: attacker, points: 2, for_each: destroyed(wagon)}
    - {name: Each enemy rider or guard destroyed, points: 1, for_each: "destroyed(them) - destroyed(them, wagon)"}
  # A win outranks the points.
  wins:
    Raid beaten off: {when: operational(attacker) == 0, winner: defender, text: Every rider is destroyed.}
  results:
    Victory: {when: us.total > them.total, winner: us, text: The side with more points wins.}
    Draw: {otherwise: yes, text: The points are level.}
  # `missiondeck check` plays each example, and objects if the scoring gives anything else.
  examples:
    - given: {wagon.escaped: 2, wagon.destroyed: 1, guard.destroyed: 2}
      totals: {attacker: 4, defender: 6}
      winner: defender

rules:
  Heavy Loads: A wagon moves at most 8" a turn, and cannot attack.
