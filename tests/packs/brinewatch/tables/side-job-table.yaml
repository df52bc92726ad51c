name: Side Job Table
dice: D3
lists: secondaries
columns: [Side job]
rows: {1: Cut the Nets, 2: Old Grudge, 3: Dry Powder}
