format: 1
name: Ember Circuit
version: "1.0"
game: Any platoon-sized game
summary: >
  Matched play on a volcanic moon. Roll a mission and a map, swear a secret oath, and draw orders as the battle goes.
theme:
  colour: "#a8381b"
setup:
  Roll off: {roll_off: 2D6, text: The winner chooses to be the attacker or the defender.}
  Roll for the mission: {roll: Missions}
tables:
  Missions:
    dice: D6
    lists: missions
    rows: {1-2: Vent Field, 3-4: The Last Reservoir, 5-6: Ash Run}
rules:
  Circuit Rules:
    rules:
      Holding a Marker:
        every_mission: yes
        text: You hold a marker if you have more units within 3" of it than the enemy has.
