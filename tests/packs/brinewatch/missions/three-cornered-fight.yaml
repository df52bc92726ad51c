name: Three-Cornered Fight
number: 3
goal: >
  A wreck lies on the bar, and {three = count(sides)} crews want its cargo.
turns: 5
forces: Each side brings a crew that costs up to 60.
board:
  size: 48 x 36
  zones:
    - {name: The Bar, polygon: [24 x 10, 34 x 22, 14 x 22], text: Shallow water.}
  markers:
    - {name: Wreck, at: centre, radius: 4}
sides:
  excise:
    deploy: {within: 10, of: north-west corner}
  wreckers:
    name: The Wreckers
    home: east
    deploy: {within: 10, of: north-east corner}

scoring:
  facts:
    casks: {ask: Casks salvaged, number: 0 to 9, each: side}
  always:
    The wreck holds nine casks: excise.casks + smugglers.casks + wreckers.casks <= 9
  awards:
    - name: Salvage
      tiers:
        - {name: A share, points: 2, when: us.casks >= 1}
        - {name: A good haul, points: 5, when: us.casks >= 3}
        - {name: The lion's share, points: 9, when: us.casks >= 6}
  results:
    Victory: {when: us.total > max(them.total), winner: us, text: The side with the most points wins.}
    Draw: {otherwise: yes}
  examples:
    - given: {casks.excise: 2, casks.smugglers: 1, casks.wreckers: 6}
      totals: {excise: 2, smugglers: 2, wreckers: 9}
      winner: wreckers
