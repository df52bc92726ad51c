name: What're We Fightin' For?
number: 4
goal: >
  Lone Star has {15 = turn(breakthrough)} turns to break through, overtake the Renegade scouts and dig in at the depot.
  The Renegades must hold that long while the scouts seal themselves in, then charge out to meet their reinforcements.
sides:
  lone-star:
    exit: {id: breakthrough, edge: far, to_turn: 15}
    groups: [{id: lone-star-force, name: Lone Star Battalion, units: [{unit: "'Mech", count: 8}]}]
  renegades:
    exit: {id: breakout, edge: far, from_turn: 16}
    groups: [{id: renegade-force, name: Redfield's Renegades, units: [{unit: "'Mech", count: 8}]}]

scoring:
  fates:
    escaped: {name: Escaped}
  values:
    # Each side has one objective of each kind, though Lone Star's primary is the Renegades' secondary.
    objectives: (escaped(us) > 0) + (escaped(them) == 0)
  always:
    The Renegades may escape only after turn 15: escaped(renegades) == 0 or turn > 15
  ladders:
    Each side:
      victories:
        Total Victory:
          when: objectives == 2 and escaped(us) > 4
          text: Both objectives, with more than 4 'Mechs off the enemy's home edge.
        Marginal Victory:
          when: objectives == 2 and escaped(us) < 4
          text: Both objectives, with fewer than 4 'Mechs off the enemy's home edge.
        Pyrrhic Victory: {when: objectives == 1, text: Only one objective.}
      defeats:
        Marginal Defeat: {when: objectives == 0, text: Neither objective.}
        Total Defeat:
          when: destroyed(us) == 8
          text: All {8 = count(lone_star)} of your 'Mechs are lost.
  examples:
    - name: Exactly four escape
      given: {lone-star.escaped: 4, lone-star.destroyed: 2}
      side: lone-star
      result: []
    - name: The line holds, and five break out
      given: {renegades.escaped: 5, renegades.destroyed: 3, lone-star.destroyed: 4, turn: 19}
      side: renegades
      result: Total Victory

rules:
  Lone Star Objectives: |
    - **Primary:** within {15 = turn(breakthrough)} turns, get as many 'Mechs as you can off the Renegades' home edge.
    - **Secondary:** let no Renegade 'Mech escape.
  Renegade Objectives: |
    - **Primary:** for {15 = turn(breakthrough)} turns, let no Lone Star 'Mech leave by your home edge.
    - **Secondary:** after {15 = turn(breakout) - 1} turns, break through and leave by Lone Star's home edge.
uses: [Lost Under the BMR]
