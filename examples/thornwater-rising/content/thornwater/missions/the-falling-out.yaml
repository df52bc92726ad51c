name: The Falling Out
number: 3
goal: The war is over and the pay chest has split. Grab what you can.
turns: no limit
board:
  markers:
    - {name: Purses, count: 2 * players + 1, within: 8, of: centre, spacing: 2}
sides:
  - {name: Eelers, deploy: {within: 8, of: south-west corner}}
  - {name: Reedcutters, deploy: {within: 8, of: north-east corner}}
  - {name: Wardens, optional: yes, deploy: {within: 8, of: north-west corner}}
  - {name: Lancers, optional: yes, deploy: {within: 8, of: south-east corner}}
rules:
  Pocketing a Purse: A model that ends a turn on a purse, with no enemy within 1" of it, pockets it.
scoring:
  facts:
    pocketed: {ask: Purses pocketed, number: 0 to 9, each: side}
    standing: {ask: Models still standing, number: 0 or more, each: side}
  always:
    A purse is pocketed only once: sum(pocketed) <= count(purses)
  ends:
    Every purse is pocketed: sum(pocketed) == count(purses)
  awards:
    - {name: Each purse pocketed, points: 1, for_each: us.pocketed}
  results:
    Victory: {when: us.total > max(them.total), winner: us}
    Draw: {otherwise: yes}
  tie_breakers:
    Most models still standing: us.standing
  examples:
    - given: {playing.wardens: yes, pocketed.eelers: 3, pocketed.wardens: 3, pocketed.reedcutters: 1, standing.wardens: 2}
      winner: wardens
