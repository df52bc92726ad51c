format: 1
name: Harbour League
version: "2.0"
summary: >
  Short skirmishes between dock crews. The game is made up, to show how a pack's history reads.

stats: [Grit]

defaults:
  turns: 6
  board: {measure: inches, size: 36 x 24}
  sides:
    raiders: {home: west, deploy: {within: 6, of: home}}
    wardens: {home: east, deploy: {within: 6, of: home}}
  scoring:
    results:
      Victory: {band: 2 or more, winner: us}
      Draw: {band: -1 to 1}

conditions:
  - name: Sea Fog
    kind: weather
    text: >
      Nobody can see further than 12".

secondaries:
  Cut the Moorings: End a turn with a unit on the enemy's home edge.
  Keep Your Boots Dry: End the game with no unit in the water.

setup:
  Roll the mission: {roll: Mission, text: Either player rolls.}

tables:
  - name: Mission
    dice: D6
    rows:
      1-3: {then: Day Tide}
      4-6: {then: Night Tide}
  - name: Day Tide
    dice: D6
    lists: missions
    rows: {1-3: Ferry Crossing, 4-6: Lighthouse}
  - name: Night Tide
    dice: D6
    lists: missions
    rows: {1-2: Salvage, 3-6: Lighthouse}
