name: Vanguard Blitz
number: 3
source: PDF page 10
goal: >
  Strike from the flank, bring up your reserves, and hold more of the board than the enemy.
board:
  zones:
    - {name: Halves, count: 2, text: Divide the board in two.}
sides:
  attacker:
    deploy: &waves
      - {id: vanguard, name: "Half the force, rounded down", enter: left, within: 3, of: centre line, turn: 1}
      - {id: first-reserves, name: "25% of the forces, rounded down", enter: home, turn: 2}
      - {id: last-reserves, name: The rest, enter: home, turn: 3}
  defender:
    deploy: *waves
setup:
  Reserves:
    remind: 2 to 3
    text: >
      Reserves enter in the Movement Phases of turns {2 = turn(first_reserves)} and {3 = turn(last_reserves)}. A force
      cannot be wiped out until they are all on, but may retreat at any time, reserves included.

scoring:
  facts:
    held: {ask: Halves held, number: 0 to 2, each: [side, turn], stays: yes, from_turn: 2}
    blitzed:
      ask: Is a unit wholly within 8" of the enemy's home edge?
      each: [side, turn]
      only_if: not previous(ever(us.blitzed))
  always:
    There are only 2 halves to hold: sum(held) <= 2
  awards:
    - name: Ground Control
      track: primary
      points: 1
      when: us.held > them.held
      from_turn: 2
      text: Have more control points, at one for each half held.
    - name: Blitzed!
      track: secondary
      points: 3
      when: us.blitzed
      once: yes
      text: Get a unit wholly within 8" of the enemy's home edge.
  results:
    Draw:
      track: primary
      when: us.primary < 3 and them.primary < 3
      text: Neither force has 3 primary points.
  examples:
    - name: Three turns in control
      given:
        held.attacker: [0, 0, 0, 1, 1, 0, 1, 0]
        held.defender: [0, 0, 1, 0, 0, 0, 0, 0]
        blitzed.attacker: [no, no, no, yes]
        kills.defender: [0, 0, 1]
      totals: {attacker.primary: 3, attacker.secondary: 3, defender.primary: 1, defender.secondary: 1}

rules:
  Holding a Half: >
    An uncrippled unit contests a half if its base is wholly inside it. You hold a half that only your units contest.
  Moving Out:
    remind: 1
    text: Nobody scores Ground Control on turn {1 = turn(ground_control) - 1}.
