name: Point Control
number: 11
goal: >
  Fight over {three = count(markers)} points, and control them for longer than the enemy does.
story: >
  Reinforcements or a rescue DropShip are on the way, and this ground must last until then. Everything turns on the
  centre marker, and each of the others is one side's buffer round it.
turns: 7
board:
  markers:
    - {name: Centre marker, at: centre}
    - {name: Sheet markers, count: 2, at: sheet centres}

scoring:
  facts:
    owner:
      ask: Who controls it?
      one_of: sides
      each: turn
      for: [Centre marker, Attacker's marker, Defender's marker]
  ends:
    One side controls every marker: all(owner == us)
  awards:
    - name: Each marker you control
      points: 1
      for_each: count(owner == us)
      when: any(owner != previous(owner))
      text: At the end of each turn in which any marker was flipped.
    - id: you-control-the-centre-marker
      name: You hold "the objective"
      points: 2
      when: owner.centre_marker == us
      at_turn: last
      text: Hold it as the game ends.
  results:
    Victory: {when: us.total > them.total, winner: us, text: The side with more points wins.}
  examples:
    - name: Every marker ends it early
      given:
        owner.centre-marker: [nobody, nobody, defender, defender, defender]
        owner.attackers-marker: [nobody, attacker, attacker, nobody, defender]
        owner.defenders-marker: [nobody, defender, defender, defender, defender]
      totals: {attacker: 2, defender: 10}
      winner: defender

uses: [Holding a Marker]
