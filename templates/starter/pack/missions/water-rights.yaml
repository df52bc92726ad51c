# One file is one mission. Its page, card, map and score calculator all come from here.
# Its turn limit and the table's size are the `defaults` in pack.yaml.
name: Water Rights
number: 1

# Write text under a `>`, indented. It may then hold any punctuation, and wrap where you like.
# {turns} shows the turn limit. {two = count(markers)} shows "two", and `missiondeck check` objects if that is untrue.
goal: >
  Hold the {two = count(markers)} wells for as many of the {turns} turns as you can.
story: >
  It has not rained since spring, and only two wells in the valley still give water.
forces: Both sides bring forces of equal size.

# The map is drawn from this. A point is measured across and down from the top left corner.
board:
  markers:
    - {name: West Well, at: 9 x 18, radius: 3}
    - {name: East Well, at: 27 x 18, radius: 3}

sides:
  ranchers:
    home: south
    deploy: {within: 6, of: home}
  miners:
    home: north
    deploy: {within: 6, of: home}

scoring:
  # Facts are what the calculator asks the players.
  facts:
    holder: {ask: Who holds it?, one_of: sides, each: turn, for: [West Well, East Well]}
  # Awards turn facts into points. `us` is each side in turn, and `them` is its enemy.
  awards:
    - name: Each well you hold
      points: 1
      for_each: count(holder == us)
      from_turn: 2
    - name: Holding both wells
      points: 2
      when: all(holder == us)
      at_turn: last
  # Results say who wins. `missiondeck check` objects if any game can end with no result, or with two.
  results:
    Victory: {when: us.total > them.total, winner: us, text: The side with more points wins.}
    Draw: {otherwise: yes, text: The points are level.}

# [[Double brackets]] link to any rule, table or mission in the pack.
rules:
  Rising Wind: >
    At the start of each turn, roll on the [[Desert Weather]] table.

# Shared rules that this mission's page and card should repeat.
uses: [Holding Ground]
