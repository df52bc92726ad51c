name: Landing
turns: 6
forces: Bring what is listed.
setup: [{name: Scout, text: Move one unit.}]
stages:
  - {name: Approach, text: Fly in first., board: {sheets: [Town], sheet_size: 16 x 17}}
  - {name: Orbit, text: Drop.}
board:
  sheets: [{name: Hills, count: 2, turned: 180, text: It lies face down.}, Lake]
  sheet_size: 16 x 17
  layout: 3 x 1
  text: Woods are light.
  zones:
    - {name: Beach, sheets: Lake, hexes: 01xx, text: It is sand.}
    - {name: Sectors, split: quadrants}
    - {name: Minefields, count: 2, placed_by: blue, part: own half}
  markers:
    - {name: Beacons, count: 3, placed_by: [red, blue], spacing: 4, radius: 2, secret: yes, at_least: 3, of: north, outside: Beach}
    - {name: Convoy, enter: west, exit: east, armour: 4, text: It moves slowly.}
  buildings:
    - {name: Bunkers, count: 2, placed_by: blue, spacing: 3, armour: 9, within: 5, of: south, text: They are hardened.}
weather: [{name: Fog, sheets: Lake, text: It lifts late.}]
terrain: [{name: Mud, part: north half, text: Only in clear hexes.}]
sides:
  red:
    name: Red
    role: attacker
    text: They come by sea.
    home: north
    deploy:
      - {groups: Raiders, count: 2, enter: west, turns: [2, 3], each_turn: yes, text: They wade.}
      - {groups: Reserve, roll: Wind, spacing: 2, facing: south, more_than: 4, of: home, side: blue}
      - {groups: Wing, stage: Approach, enter: north}
    exit: {edge: south, from_turn: 3, to_turn: 5, text: They must be mobile.}
    groups:
      - name: Raiders
        text: They are veterans.
        units: [{unit: Rover, name: Swift, count: 2, armour: 3, text: It has a winch., carries: [Scout]}]
      - {name: Reserve, optional: yes, text: They wait., units: [{unit: Hauler}, {unit: Strider, optional: yes}]}
      - {name: Wing, stage: Approach, units: [Flyer]}
  gold: {name: Gold, deploy: {between: [east, Beach]}}
  blue:
    name: Blue
    home: south
    deploy: {within: 6, of: home, and: [{part: east half}], or: [{at: centre}]}
    groups: [{name: Watch, units: [Sentry, {unit: Gun}]}]
