name: A Developing Situation
number: 2
goal: >
  The Renegades have {15 = turn(escape)} turns to push through and escape with few losses. Lone Star must delay them at two
  lines, and then at its own edge.
intended: [10 turns]
board:
  zones:
    - {name: 1st Line, hexes: 1501-1517}
    - {name: 2nd Line, hexes: 0801-0817}
sides:
  lone-star:
    deploy: &edge {at: home, text: Do not use the rest of the 3-hex deployment zone.}
    groups: [{id: lone-star-force, name: Lone Star Battalion, units: [{unit: "'Mech", count: 8}]}]
  renegades:
    deploy: *edge
    exit: {id: escape, edge: far, to_turn: 15}
    groups: [{id: renegade-force, name: Redfield's Renegades, units: [{unit: "'Mech", count: 8}]}]

scoring:
  fates:
    escaped: {name: Escaped, only: renegades}
  facts:
    first-line: {ask: Were 4 Renegades kept from crossing the 1st Line for 5 turns?, side: lone-star}
    second-line: {ask: Were 4 Renegades kept from crossing the 2nd Line for 10 turns?, side: lone-star}
  values:
    objectives: first_line + second_line + (escaped(renegades) <= 4)
    through: escaped(renegades) > 0
  ladders:
    lone-star:
      victories:
        Total Victory: {when: objectives == 3, text: You meet all 3 objectives.}
        Marginal Victory: {when: objectives == 2, text: You meet 2 objectives.}
        Pyrrhic Victory: {when: objectives == 1, text: You meet 1 objective.}
      defeats:
        Marginal Defeat: {when: objectives == 0, text: You meet none.}
        Total Defeat:
          when: destroyed(us) == 8
          text: All {8 = count(lone_star)} of your 'Mechs are lost.
    renegades:
      victories:
        Total Victory:
          when: through and destroyed(us) <= 1
          text: You escape, and lose 1 'Mech at most.
        Marginal Victory:
          when: through and destroyed(us) <= 3
          text: You escape, and lose 2-3 at most.
        Pyrrhic Victory:
          when: through and destroyed(us) <= 4
          text: You escape, and lose 4 at most.
      defeats:
        Marginal Defeat:
          when: not through
          text: You have not escaped after {15 = turn(escape)} turns.
        Total Defeat:
          when: destroyed(us) == 8
          text: All {8 = count(renegades)} of your 'Mechs are lost.
  examples:
    - name: Through, with five lost
      given: {renegades.escaped: 3, renegades.destroyed: 5}
      side: renegades
      result: []
    - name: Two objectives, and every 'Mech lost
      given: {first-line: yes, second-line: yes, renegades.escaped: 6, renegades.destroyed: 2, lone-star.destroyed: 8}
      side: lone-star
      result: [Marginal Victory, Total Defeat]

rules:
  Lone Star Objectives: |
    Keep 50% of the Renegades, which must be {4 = count(renegades) / 2} 'Mechs:

    1. behind the 1st Line for 5 turns;
    2. behind the 2nd Line for 10 turns;
    3. from leaving by your home edge for {15 = turn(escape)} turns.
  Renegade Objective: >
    Escape by Lone Star's home edge within {15 = turn(escape)} turns.
