name: Salt Pans
number: 1
goal: >
  Hold the {three = count(pans)} pans for {six = turns} turns, and carry off what salt you can.
forces: Each side brings a crew that costs up to 100.
board:
  markers:
    - {name: Pans, count: 3, placed_by: [excise, smugglers], at_least: 9, of: any edge, spacing: 8, radius: 2}
terrain:
  - {name: Mudflats, within: 6, of: centre}

scoring:
  max: 15
  tracks:
    Ground: {max: 12, max_per_turn: 3}
    Plunder: {max: 5}
  facts:
    holder: {ask: Who holds it?, one_of: sides, each: turn, for: [West pan, Middle pan, East pan], from_turn: 2}
    sacks: {ask: Sacks carried off, number: 0 to 8, each: side}
  awards:
    - {name: Each pan you hold, track: ground, points: 2, for_each: count(holder == us), from_turn: 2}
    - {name: Each sack carried off, track: plunder, points: 1, for_each: us.sacks, max: 4}
    - {name: More sacks than the enemy, track: plunder, points: 2, when: us.sacks > them.sacks}
  results:
    Victory: {when: us.total > them.total, winner: us, text: The side with more points wins.}
    Draw: {otherwise: yes}
  examples:
    - name: Every cap is reached
      given:
        holder.west-pan: [nobody, excise, excise, excise, excise, excise]
        holder.middle-pan: [nobody, excise, excise, excise, excise, excise]
        sacks.excise: 6
        sacks.smugglers: 2
      totals: {excise.ground: 12, excise.plunder: 5, excise: 15, smugglers: 2}
      winner: excise

uses: [Turning Tide, Holding]
rules:
  Sacks: >
    A hand at a pan may fill a sack in place of shooting. It is carried off when it leaves by your home edge.
