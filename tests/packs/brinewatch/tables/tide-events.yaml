name: Tide Events
dice: D66
columns: [Event, Effect]
rows:
  11-16: [Slack water, Nothing happens.]
  21-33: [Flood, Deep water spreads 2" up the shore.]
  34-46: [Ebb, Deep water draws back 2".]
  51-55: [Fret, "[[Sea Fog]] lasts for this turn."]
  56-64: {cells: [Flotsam, Something washes up by the nearest hand.], then: Flotsam}
  65-66: [Rogue wave, Every boat drifts 3" towards the shore.]
