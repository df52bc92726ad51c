name: Point Control
number: 11
goal: >
  Take the {three = count(markers)} markers and keep them for as long as you can.
story: >
  Perhaps you must hold a vital resource until help comes, or a landing zone until the DropShip does. The centre
  marker is the key position. The other two stand for the buffer round it that each side must defend.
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
    - {name: Each marker you control, points: 1, for_each: count(owner == us), text: At the end of each turn.}
    - {name: You control the centre marker, points: 2, when: owner.centre_marker == us, at_turn: last}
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
