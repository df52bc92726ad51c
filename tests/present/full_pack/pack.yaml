# Every key that affects play is written somewhere in this pack. It need not make sense as a game.
format: 1
name: Full Pack
stats: [Armour]
unit_types: [Walker, Tank]
sheets: [Hills, {name: Lake, size: 16 x 17}, Town]
conditions:
  Fog: {kind: weather, effects: {Range: Halved}, text: Sight is short., tables: {Drift: {dice: D6, rows: {1-6: North}}}}
  Mud: {kind: terrain, text: Going is slow.}
  Rain: {kind: weather, text: All is wet.}
  Ice: {kind: terrain, text: It is slippery.}
setup:
  - {name: Sides, text: Choose sides., roll_off: 2D6}
  - {name: Light, roll: Light, each_side: yes}
  - {name: Veto, veto: 1}
secondaries:
  Headhunter: {points: 3, text: Destroy the leader.}
  Push:
    text: Get forward.
    scoring:
      max: 4
      facts: {units: {ask: Units in the far half, number: 0 to 6}}
      awards: [{name: Advance, points: 2, for_each: units}]
overall:
  text: The mission comes first.
  compare: {First: us.won, Second: {value: sum(us.secondaries), text: The most secondary points.}}
rules:
  Core:
    text: The usual rules apply.
    rules:
      Cover: {text: Cover helps., every_mission: yes}
      Smoke: Smoke hides.
      Flares: Flares light.
tables:
  Light: {dice: D6, rows: {1-3: Day, 4-6: Night}}
  Wind: {dice: D6, rows: {1-3: Calm, 4-6: Gale}}
