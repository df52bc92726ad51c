name: Skirmish
sides: [Red, Blue]
scoring:
  totals: net
  facts:
    holder: {ask: Who holds the hill?, one_of: sides, each: turn}
  awards: [{name: Summit, points: 1, when: holder == red}]
  results: {Success: {band: 1 or more, winner: red}}
  carries: {side: red, points: {Success: 2}}
