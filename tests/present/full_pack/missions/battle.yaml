name: Battle
turns: 6
sides:
  red: {name: Red, team: North, groups: [{name: Raiders, type: tank, units: [Rover]}]}
  gold: {name: Gold, team: North, optional: yes}
  blue: {name: Blue, groups: [{name: Watch, units: [Sentry, {unit: Gun, type: tank}]}]}
scoring:
  text: Count at the end.
  max: 40
  tracks: [{name: Primary, max: 30, max_per_turn: 8}, Bonus, {name: Salvage, in_total: no}]
  fates: {escaped: {only: red, from_turn: 4}}
  facts:
    owner: {ask: Who holds it?, one_of: sides, for: [West, East], from_turn: 2, each: turn, to_turn: 5}
    blown: {ask: Is the bridge blown?, only_if: turn > 1}
    night: {ask: Is it night?, at_start: yes}
    held: {ask: Relics held, number: 0 to 6, starts: 1, each: side}
    scans: {ask: Scan rolls, dice: D6, at_most: 4, side: red}
    loads: {ask: Loads hauled, numbers: 1 to 9}
    lost: {ask: Units lost, unit_values: Cost, each: side}
  values:
    target: 15 if night else 10
    toll: {value: destroyed(blue) * 2, text: Twice the losses of Blue.}
  always:
    There are six relics: sum(held) <= 6
  ends:
    - {name: Enough, when: us.total >= target}
    - {name: Night falls, dice: D6, rolls: 4 or more, from_turn: 4, to_turn: 5, text: Red rolls.}
  awards:
    - {name: Ground, points: 1, for_each: count(owner == us), from_turn: 2, to_turn: 5, max: 6, max_per_turn: 2, phase: End Phase}
    - {name: Demolition, points: 3, when: blown, otherwise: -1, side: red, track: bonus, at_turn: 4}
    - {name: Presence, points: 1, when: owner.east == us}
    - {name: Foothold, points: 2, when: owner.west == us, once: yes}
    - {name: Hoard, tiers: [{name: Some, points: 1, when: us.held >= 2}, {name: Most, points: 3, when: us.held >= 4}]}
    - {name: Signals, points: 1, for_each: count(scans == 6)}
    - {name: Haul, points: sum(loads), track: salvage}
    - {name: Attrition, points: 1, for_each: sum(them.lost)}
    - {name: Wrecks, points: 1, for_each: "destroyed(them, tank)"}
    - {name: Flight, points: 2, for_each: escaped(red), text: For each unit that gets away.}
  checklist:
    - {name: Hoarder, when: us.held >= 5, side: red}
    - {name: Scout the ridge, text: Any unit will do.}
  wins:
    - {name: Clean sweep, when: us.held == 6, winner: red, track: primary, overrides: no}
    - {name: Rout, when: operational(blue) == 0, text: No enemy is left.}
  results:
    Triumph: {band: 5 or more, winner: red}
    Escape: {when: escaped(red) >= 3, winner: red, track: bonus}
    Repulse: {otherwise: yes, winner: blue, text: The landing fails.}
  tie_breakers: {First: us.held, Second: {value: us.bonus, text: The most bonus points.}}
  carries: {side: red, text: Use them inland., points: {Triumph: 3}, otherwise: 1}
