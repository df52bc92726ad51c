name: Seize Ground
number: 2
source: PDF page 9
goal: >
  Hold more of the {four = count(quadrants)} quadrants than the enemy, turn after turn.
board:
  zones:
    - {name: Quadrants, split: quadrants, outside: No Man's Land}
    - {name: No Man's Land, within: 4, of: centre, text: It belongs to no quadrant.}
sides:
  attacker:
    deploy: &left {enter: any edge, part: left quadrant}
  defender:
    deploy: *left

scoring:
  facts:
    held: {ask: Quadrants held, number: 0 to 4, each: [side, turn], stays: yes}
  always:
    There are only 4 quadrants to hold: sum(held) <= 4
  awards:
    - name: Ground Control
      track: primary
      points: 1
      when: us.held > them.held
      from_turn: 2
      text: In the End Phase, hold more quadrants than the enemy.
    - name: Full Control
      track: secondary
      points: 3
      when: us.held == 4
      text: In the End Phase, hold all {four = count(quadrants)}.
  results:
    Draw:
      track: primary
      when: us.primary < 2 and them.primary < 2
      text: Neither force has 2 primary points.
  examples:
    - name: Turn 1 does not score
      given:
        held.attacker: [2, 2, 1, 1, 1, 1, 1, 1]
        held.defender: [1, 1, 1, 1, 1, 1, 1, 1]
      totals: {attacker.primary: 1, defender.primary: 0}
      result: Draw

rules:
  Holding a Quadrant: >
    An uncrippled unit contests a quadrant if its base is wholly inside it and clear of No Man's Land. You hold a
    quadrant that only your units contest.
  Moving Out:
    remind: 1
    text: Nobody scores Ground Control on turn {1 = turn(ground_control) - 1}.
