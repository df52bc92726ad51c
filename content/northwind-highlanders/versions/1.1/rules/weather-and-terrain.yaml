name: Weather and Terrain
aliases: [Weather and Terrain Rules]
number: 2
text: >
  Each scenario lists its bad weather and unusual terrain. A condition covers every hex of every mapsheet unless the
  scenario says otherwise. The standard terrain rules still apply.
rules:
  Terrain Conditions: >
    Weather, geology or people can change a hex. This pack adds [[Geyser|geysers]], [[Rapids]] and [[Mud]]. Roads,
    bridges, Rubble and Swamp are terrain conditions too (BTC:RoW, pp. 11-13 and 35-36).

    A condition's modifiers and prohibitions add to those of the terrain beneath it, which is Clear if none is given.
    So Depth 1 Water with Rapids costs {3 = 2 + 1} MP to enter: 2 for the water and 1 for the Rapids. Piloting Skill
    Rolls there are at +2 for the Rapids, and the water still bars infantry and ground vehicles.
  Weather Conditions: >
    Weather includes light, smoke and the rest of the environment. It may cover the whole board or only some hexes.
    This pack's optional rules add [[Blowing Sand]], [[Fog]], [[Snowfall]], [[Moderate Winds]] and [[High Winds]].

    The standard rules already cover fire (BTC:RoW, pp. 13 and 84-86), high and [[Low Gravity|low gravity]]
    (pp. 90-91) and [[Night Combat|night]] (p. 94).
