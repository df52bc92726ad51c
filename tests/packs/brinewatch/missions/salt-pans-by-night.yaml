name: Salt Pans by Night
number: 2
extends: Salt Pans
weather: [Sea Fog]
scoring:
  examples:
    - {name: A quiet night, totals: {excise: 0, smugglers: 0}, result: Draw}
rules:
  Lanterns: A hand with a lit lantern can be seen at any distance.
