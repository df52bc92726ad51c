name: The Last Reservoir
number: 2
goal: Hold the only clean water on the moon until the light fails.
turns: 6
board:
  markers:
    - {name: Reservoir, at: centre, radius: 3}
choices:
  Map:
    options: {Ambush: none, Far Corners: {rolls: 5-6}}
scoring:
  facts:
    holder: {ask: Who holds the reservoir?, one_of: sides, each: turn}
  ends:
    The light fails: {dice: D6, rolls: 4 or more, from_turn: 5}
  awards:
    - {name: Hold the reservoir, points: 3, when: holder == us, from_turn: 2}
    - {name: Hold the reservoir when the game ends, points: 5, when: holder == us, at_turn: last}
  examples:
    - given: {holder: [attacker, attacker, attacker, defender, defender], the-light-fails: [no, no, no, no, yes]}
      totals: {attacker.primary: 6, defender.primary: 11}
