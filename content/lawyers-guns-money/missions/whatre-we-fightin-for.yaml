name: What're We Fightin' For?
number: 4
goal: >
  Lone Star must break through to the depot within 15 turns. The Renegades must hold that long for their scouts,
  then charge out the other way.
sides:
  lone-star:
    home: any
    exit: {edge: far, to_turn: 15}
  renegades:
    home: opposite
    exit: {edge: far, from_turn: 16}

scoring:
  fates:
    escaped: {name: Escaped}
  facts:
    primary: {ask: Primary objective achieved?, each: side}
    secondary: {ask: Secondary objective achieved?, each: side}
  ladders:
    Each side:
      victories:
        Total Victory:
          when: us.primary and us.secondary and escaped(us) > 4
          text: Both objectives, with more than 4 'Mechs off the enemy's home edge.
        Marginal Victory:
          when: us.primary and us.secondary and escaped(us) < 4
          text: Both objectives, with fewer than 4 'Mechs off the enemy's home edge.
        Pyrrhic Victory: {when: us.primary != us.secondary, text: Only one objective.}
      defeats:
        Marginal Defeat: {when: not us.primary and not us.secondary, text: Neither objective.}
        Total Defeat:
          when: destroyed(us) == 8
          text: All {8 = count(lone_star)} of your 'Mechs are lost.
  examples:
    - name: Exactly four escape
      given: {primary.lone-star: yes, secondary.lone-star: yes, lone-star.escaped: 4, lone-star.destroyed: 2}
      side: lone-star
      result: []

rules:
  Lone Star Objectives: >
    **Primary:** within 15 turns, get as many 'Mechs as you can off the Renegades' home edge.

    **Secondary:** let no Renegade 'Mech escape.
  Renegade Objectives: >
    **Primary:** for 15 turns, let no Lone Star 'Mech leave by your home edge.

    **Secondary:** after 15 turns, break through and leave by Lone Star's home edge.
  Lost: A 'Mech is lost when the standard BMR rules destroy it.
