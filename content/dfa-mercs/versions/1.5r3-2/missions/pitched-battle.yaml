name: Pitched Battle
number: 1
source: PDF page 8
goal: >
  Destroy as much of the enemy force as you can.
sides:
  attacker: {deploy: {enter: home}}
  defender: {deploy: {enter: home}}

scoring:
  facts:
    size: {ask: Units in the force, number: 1 to 24, starts: 4, each: side, at_start: yes}
  always:
    A force cannot lose more units than it has: total(us.kills) <= them.size
  values:
    percent: round_down(100 * total(us.kills) / them.size)
  awards:
    - name: Destroy the Enemy Force
      track: primary
      text: Score it when the game ends. Count units, and round the percentage down.
      tiers:
        - {name: 20% destroyed, points: 1, when: percent >= 20}
        - {name: 40% destroyed, points: 2, when: percent >= 40}
        - {name: 75% destroyed, points: 3, when: percent >= 75}
        - {name: 100% destroyed, points: 5, when: percent >= 100}
    - {name: Double Kill, track: secondary, points: 2, when: us.kills >= 2, text: Destroy two enemy units in one turn.}
  examples:
    - name: Five of eight is 62%
      given: {size.defender: 8, kills.attacker: [0, 1, 2, 0, 1, 1, 0, 0]}
      totals: {attacker.primary: 2, attacker.secondary: 7}
