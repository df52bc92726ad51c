name: Contraband
number: 3
goal: >
  Find the marked crates and sit on them.
board:
  markers:
    - {name: Crates, count: 3, placed_by: [wardens, raiders], at_least: 8, of: any edge}
scoring:
  facts:
    crates: {ask: Crates held at the end, number: 0 to 3, each: side}
  always:
    There are only three crates: raiders.crates + wardens.crates <= 3
  awards:
    - {name: Each crate you hold, points: 2, for_each: us.crates}
uses: [Holding Ground]
