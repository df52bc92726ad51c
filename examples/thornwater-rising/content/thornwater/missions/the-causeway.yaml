name: The Causeway
number: 2
goal: The Rising must wreck the road into the fen before the tide turns. The Crown must keep it open.
story: |
  One road runs into the fen, and only its sluices keep the tide off it.

  ![A sluice on the causeway, shut against the tide.](art/sluice.svg "A plank gate under a wheel, between two banks")
turns: D3+4
choices:
  Muster: {number: 200 to 600, default: 300, text: This is what each band may cost.}
board:
  map: art/causeway-map.svg
  zones:
    - {name: Causeway, at_least: 15, of: east, and: {at_least: 15, of: west}}
  markers:
    - {name: Sluices, count: round_down(muster / 100), placed_by: [wardens, eelers], at: Causeway, spacing: 5}
sides:
  - {name: Eelers, team: The Rising, deploy: {within: 5, of: west}}
  - {name: Reedcutters, team: The Rising, deploy: {within: 5, of: east}}
  - {name: Wardens, team: The Crown, deploy: {at: Causeway}}
  - {name: Lancers, team: The Crown, optional: yes, deploy: {enter: north, turn: 2}}
rules:
  Breaking a Sluice: A model that touches a sluice may attack it. It breaks on a D6 roll of 5 or more.
  Three Players: If nobody plays the Lancers, the Wardens bring twice the muster.
scoring:
  tracks:
    - {name: Renown}
    - {name: Plunder, in_total: no}
  facts:
    broken: {ask: Sluices broken, number: 0 to 6}
    felled: {ask: Enemy models felled, number: 0 or more, each: side}
  always:
    No more sluices break than were placed: broken <= count(sluices)
  checklist:
    - {name: Sink the toll boat, side: eelers}
    - {name: Burn the watch hut, side: reedcutters}
    - {name: Take a rebel alive, side: wardens}
  awards:
    - {name: Each sluice broken, side: the rising, points: 2, for_each: broken}
    - {name: Each sluice left whole, side: the crown, points: 2, for_each: count(sluices) - broken, text: It was placed and not broken.}
    - {name: Each enemy model felled, track: plunder, points: 5, for_each: us.felled}
  results:
    The Road Drowns: {when: eelers.total > wardens.total, winner: the rising, text: The Rising has more Renown.}
    The Road Holds: {when: wardens.total > eelers.total, winner: the crown, text: The Crown has more Renown.}
    Stalemate: {otherwise: yes}
  examples:
    - {given: {muster: 500, broken: 3, felled.eelers: 2}, totals: {eelers: 6, eelers.plunder: 10, wardens: 4}}
