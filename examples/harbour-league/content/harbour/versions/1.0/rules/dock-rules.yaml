name: Dock Rules
rules:
  Holding Ground: >
    You hold a marker if you have a unit within 3" of it and the enemy has none. Check at the end of each turn.
