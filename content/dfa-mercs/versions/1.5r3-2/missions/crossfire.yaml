name: Crossfire
number: 6
source: PDF page 13
goal: >
  Close in from two directions, and keep the enemy away from the marker.
board:
  markers:
    - {name: Objective marker, at: centre, radius: 3}
sides:
  attacker:
    deploy: &pincer
      - {id: flank, name: "Half the force, rounded down", enter: right, within: 6, of: far}
      - {id: main, name: The rest, enter: home, within: 3, of: middle of home}
  defender:
    home: long
    deploy: *pincer

scoring:
  facts:
    holder: {ask: Who holds the marker alone?, one_of: sides, each: turn}
    sealed:
      ask: Is every enemy of the holder more than 8" from the marker?
      each: turn
      from_turn: 2
      only_if: holder != nobody
  awards:
    - name: Hold the Objective
      track: primary
      points: 1
      when: holder == us
      from_turn: 2
      text: In the End Phase, only your units contest the marker.
    - name: Seal the Perimeter
      track: secondary
      points: 3
      when: holder == us and sealed
      from_turn: 2
      text: Score Hold the Objective with no enemy unit within 8" of the marker.
  wins:
    - name: Objective Secured
      track: primary
      when: us.primary >= 4
      text: Reach 4 primary points to win the primary.
  results:
    Draw:
      track: primary
      when: us.primary < 3 and them.primary < 3
      text: Neither force has 3 primary points.
  examples:
    - name: Secured on turn 5 at the earliest
      given:
        holder: [attacker, attacker, attacker, attacker, attacker]
      totals: {attacker.primary: 4, defender.primary: 0}
      winner: attacker

rules:
  Contesting: >
    A base even partly within 3" contests. Crippled 'Mechs cannot.
  Moving Out:
    remind: 1
    text: Nobody scores Hold the Objective on turn {1 = turn(hold_the_objective) - 1}.
