name: The Coast
rules:
  Turning Tide:
    remind: 2 or later
    text: >
      From turn 2, the player with the initiative rolls on [[Tide Events]] before anyone moves.
  Holding: >
    You hold a marker if you have more hands within 2" of it than the enemy has.
