name: Area Denial (workbook variant)
number: 7
extends: Seize Ground
goal: >
  [[Seize Ground]] with {eight = count(control_areas)} control areas. Hold more of them than the enemy, turn after turn.
board:
  zones:
    Quadrants: none
    Control areas: {count: 8, text: The GM marks them out before deployment.}
    No Man's Land: {text: It belongs to no area.}

scoring:
  facts:
    held: {ask: Areas held, number: 0 to 8}
  always:
    There are only 4 quadrants to hold: none
    There are only 8 areas to hold: sum(held) <= 8
  awards:
    Ground Control:
      text: In the End Phase, hold more areas than the enemy.
    Full Control:
      when: us.held >= 4
      text: In the End Phase, hold all {four = count(control_areas)}.
  examples:
    - name: A late sweep of the board
      given:
        held.attacker: [2, 2, 3, 3, 3, 3, 3, 8]
        held.defender: [2, 3, 3, 2, 3, 2, 1, 0]
        kills.attacker: [0, 0, 0, 1, 0, 1, 1, 1]
      totals: {attacker.primary: 4, attacker.secondary: 7, defender.primary: 1}

rules:
  Holding a Quadrant:
    name: Holding an Area
    text: >
      An uncrippled unit contests an area if its base is wholly inside it and clear of No Man's Land. You hold an area
      that only your units contest.
