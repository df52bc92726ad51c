name: Map Control
number: 4
goal: >
  Take the {three = count(markers)} markers and keep them for as long as you can.
story: >
  Perhaps you must hold a vital resource until help comes, or a landing zone until the DropShip does. The centre
  marker is the key position. The other two stand for the ground that each side deploys on and must defend.
turns: 7
board:
  markers:
    - {name: Centre marker, at: centre}
    - {name: Sheet markers, count: 2, at: sheet centres}
sides:
  attacker:
    deploy: &behind-the-marker {between: [home, Sheet markers]}
  defender:
    deploy: *behind-the-marker
setup:
  Order: Deploy in standard initiative order.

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
    - name: The last turn's bonus decides it
      given:
        owner.centre-marker: [nobody, nobody, defender, defender, nobody, nobody, attacker]
        owner.attackers-marker: [nobody, attacker, attacker, nobody, nobody, attacker, attacker]
        owner.defenders-marker: [nobody, nobody, nobody, defender, defender, defender, defender]
      totals: {attacker: 7, defender: 6}
      winner: attacker
    - name: A turn with no flip scores nothing
      given:
        owner.attackers-marker: [nobody, attacker, attacker, attacker, attacker, attacker, attacker]
      totals: {attacker: 1, defender: 0}
      winner: attacker

uses: [Holding a Marker]
