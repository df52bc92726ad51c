name: Lighthouse
number: 1
goal: >
  Keep the lamp in your hands until the last boat is home.
board:
  markers:
    - {name: Lamp, at: centre}
weather: [Sea Fog]
scoring:
  facts:
    keeper: {ask: Who holds the lamp?, one_of: sides, each: turn}
  awards:
    - {name: Hold the lamp, points: 1, when: keeper == us}
uses: [Holding Ground]
