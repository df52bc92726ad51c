name: The Tithe Barn
number: 1
goal: The Rising must carry off the salt before the Crown can stop them.
story: >
  A year of salt lies in the barn at Thornwater, and the barge that will take it away is due at dawn.
art: {file: art/barn-at-dawn.svg, text: "A lit barn on a bank, and a barge sailing out of the sunrise"}
turns: 7
choices:
  Muster:
    number: 200 to 600
    default: 300
    text: This is what each band may cost.
  Late Risers:
    dice: D3
    side: wardens
    text: Set this many of your models aside. They enter with the Lancers.
board:
  zones:
    - {name: Barn, within: 5, of: centre}
  markers:
    - {name: Sacks, count: 2D3+2, placed_by: wardens, at: Barn}
sides:
  - {name: Eelers, team: The Rising, deploy: {within: 6, of: west}, exit: {edge: west}}
  - {name: Reedcutters, team: The Rising, deploy: {within: 6, of: south}, exit: {edge: south}}
  - {name: Wardens, team: The Crown, deploy: {within: 8, of: centre}}
  - {name: Lancers, team: The Crown, deploy: {enter: [north, east], count: 3, turns: 2-4, each_turn: yes}}
rules:
  Carrying Salt: A model may pick up one sack that it touches. It then moves at half speed, and drops the sack if it is hurt.
scoring:
  values:
    Trap budget: {value: round_down(muster / 10), text: Each team may spend a tenth of the muster on traps.}
  facts:
    taken: {ask: Sacks carried off, number: 0 to 8}
  always:
    No more sacks leave than were placed: taken <= count(sacks)
  ends:
    Dawn breaks: {dice: D6, rolls: 5 or more, from_turn: 5}
    Every sack is gone: taken == count(sacks)
  results:
    The Salt Is Ours: {when: taken * 2 > count(sacks), winner: the rising, text: More than half of the sacks are carried off.}
    The Tithe Stands: {otherwise: yes, winner: the crown}
  examples:
    - {given: {count.sacks: 7, taken: 4}, winner: eelers}
    - {given: {count.sacks: 8, taken: 4}, winner: lancers}
