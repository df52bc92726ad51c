name: Salvage
number: 3
goal: >
  A barge has broken up on the mud. Strip it before the tide turns.
board:
  zones:
    - {name: Mudflat, within: 6, of: centre}
scoring:
  facts:
    hauls: {ask: Loads hauled home, number: 0 to 8, each: side}
  awards:
    - {name: Each load, points: 1, for_each: us.hauls}
rules:
  Hauling: >
    A unit on the [[Mudflat]] may pick up one load. It moves at half speed until it reaches its home edge.
