format: 1
name: Brinewatch
version: "1.0"
game: Brinewatch, an invented skirmish game
summary: >
  Smugglers and excise crews fight over a tidal coast, in {five = count(missions)} missions.

stats:
  nerve: {name: Nerve, short: N, better: higher}
  cost: {name: Cost}

unit_types:
  hand: {name: hand}
  boat: {name: boat}

conditions:
  - name: Sea Fog
    kind: weather
    effects: {Sight: 8", Shooting: "-1"}
  - name: Wind, Onshore
    kind: weather
    aliases: [Onshore Wind]
    effects: {Sight: Any, Shooting: "-1"}
    text: Boats move 2" further towards the shore.
  - name: Mudflats
    kind: terrain
    text: A hand that runs here falls over on a throw of 1.

setup:
  Roles: {roll_off: D6, text: The higher throw chooses a side.}
  Mission: {roll: Mission Table, veto: 1, text: Either player may refuse one mission.}
  Side Jobs: {roll: Side Job Table, each_side: yes, text: Each player rolls for one.}

secondaries:
  - {name: Cut the Nets, number: 1, points: 2, text: End the game with a hand on the enemy's home edge.}
  - {name: Old Grudge, number: 2, points: 3, text: Take the enemy's leader out of action.}
  - {name: Dry Powder, number: 3, points: 1, text: Let no hand of yours enter deep water.}

overall:
  text: The mission's winner takes the game. After a draw, the higher total does, with side jobs.
  compare:
    Mission won: won
    Points: total + sum(us.secondaries)

defaults:
  turns: 6
  board: {measure: inches, size: 36 x 36}
  sides:
    excise: {name: The Excise, home: north, deploy: {within: 6, of: home}}
    smugglers: {name: The Smugglers, home: south, deploy: {within: 6, of: home}}
  uses: [Turning Tide]
