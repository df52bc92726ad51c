name: Battle Lines
number: 5
source: PDF page 12
goal: >
  Outweigh the enemy at the markers, and push the line back to their home edge.
board:
  markers:
    - {name: Centre marker, at: centre, radius: 3, text: Choose home edges first.}
    - name: Line markers
      count: 2
      placed_by: [defender, attacker]
      at: centre line
      at_least: 3
      of: any edge
      spacing: 8
      radius: 3
sides:
  attacker: {deploy: {enter: home}}
  defender: {home: long, deploy: {enter: home}}

scoring:
  facts:
    held: {ask: Markers held, number: 0 to 3, each: [side, turn]}
    rout:
      ask: Has this force pushed the line onto the enemy's home edge?
      each: [side, turn]
      only_if: us.majority and us.primary > them.primary
  values:
    majority: us.held >= 2 and us.held > them.held
  always:
    There are only 3 markers to hold: sum(held) <= 3
  awards:
    - name: Majority Control
      track: primary
      points: 1
      when: majority
      text: In the End Phase, hold at least 2 markers and more than the enemy.
    - name: Routed!
      track: secondary
      points: 3
      when: us.rout
      text: Push the line onto the enemy's home edge.
  wins:
    - {name: Routed!, track: primary, when: ever(us.rout), text: Push the line to their edge to win the primary.}
  examples:
    - name: Pushed off the board
      given:
        held.attacker: [0, 1, 2, 2, 3, 2, 0, 0]
        held.defender: [0, 2, 1, 0, 0, 1, 0, 0]
        rout.attacker: [no, no, no, no, no, yes]
      totals: {attacker.primary: 4, attacker.secondary: 3, defender.primary: 1}
      winner: attacker

rules:
  Holding a Marker: >
    Add up the Alpha Strike sizes (in Classic too) of each force's uncrippled units within 3". The higher total holds
    it; a tie goes to nobody.
  Move the Line:
    remind: 1 or later
    text: >
      When a force scores Majority Control, move all {five = count(markers)} markers 6" straight away from its home
      edge.
