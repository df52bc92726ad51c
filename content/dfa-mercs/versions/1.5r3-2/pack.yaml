format: 1
name: DFA Mercs Missions
version: "1.5r3-2"
game: BattleTech
summary: >
  Seven objective missions of eight turns, on a board measured in inches.
theme:
  colour: "#0f5c68"
credits:
  source: DFA Mercs Missions v1.5r3, as listed in the Hot Spots mission library
  notice: >
    Unofficial. BattleTech, BattleMech, 'Mech and MechWarrior are trademarks of The Topps Company, Inc.

defaults:
  turns: 8
  board: {measure: inches}
  sides:
    attacker: {home: opposite}
    defender: {home: short}
  setup:
    Initiative: The defender loses initiative on turn 1.
    Reinforcements Inbound: The mission will end after {8 = turns} turns.
  scoring:
    tracks: [Primary, Secondary]
    facts:
      kills: {ask: Enemy units destroyed, number: 0 to 24, each: [side, turn]}
    ends:
      A force retreats: retreated != nobody
    awards:
      - {name: Destroy Enemy Unit, track: secondary, points: 1, for_each: us.kills, text: Count them each turn.}
    wins:
      - name: Price of Retreat
        track: primary
        when: retreated == them
        text: You win the primary if the enemy retreats.
