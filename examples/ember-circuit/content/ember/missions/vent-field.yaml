name: Vent Field
number: 1
goal: Tap the steam vents before the enemy does.
board:
  markers:
    - {name: West Vent, at: 14 x 12, radius: 3}
    - {name: Great Vent, at: centre, radius: 3}
    - {name: East Vent, at: 34 x 24, radius: 3}
choices:
  Dead Vent:
    chosen_by: defender
    options: [West Vent, East Vent]
    text: It has gone cold, and scores nothing.
scoring:
  facts:
    near: {ask: A unit within 3"?, each: [side, turn], for: [West Vent, Great Vent, East Vent], stays: yes, from_turn: 2}
    holder: {ask: Who holds it?, one_of: sides, each: turn, for: [West Vent, Great Vent, East Vent], from_turn: 2}
  awards:
    - name: Each live vent
      from_turn: 2
      phase: End Phase
      tiers:
        - {name: You have a unit within 3" of it, points: 1, when: "without(us.near, dead_vent)"}
        - {name: You hold it, points: 3, when: "without(holder == us, dead_vent)"}
  examples:
    - given:
        dead-vent: west vent
        holder.west-vent: [nobody, attacker]
        holder.great-vent: [nobody, attacker]
        near.defender.great-vent: [no, yes]
      totals: {attacker.primary: 3, defender.primary: 1}
