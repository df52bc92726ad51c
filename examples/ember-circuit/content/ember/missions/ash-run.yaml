name: Ash Run
number: 3
status: beta
goal: Drag the fallen supply pods out of the ash and back to your lines.
board:
  markers:
    - {name: Pods, count: D3+2, placed_by: [defender, attacker], within: 14, of: centre, spacing: 6}
rules:
  Hauling: >
    A unit that holds a pod may move it along with itself, at half speed. A pod that reaches your deployment area is
    recovered, and leaves the table.
scoring:
  facts:
    recovered: {ask: Pods recovered, number: 0 to 5, each: side}
  always:
    A pod is recovered only once: sum(recovered) <= count(pods)
  awards:
    - {name: Each pod recovered, points: 4, for_each: us.recovered}
  examples:
    - {given: {count.pods: 4, recovered.attacker: 3, recovered.defender: 1}, totals: {attacker.primary: 12}}
