format: 1
name: The Thornwater Rising
version: "1.0"
game: Any fantasy skirmish game
summary: >
  The fen folk have risen against the salt tax. Three stories for up to four players, fought in teams until the last.
theme:
  logo: art/logo.svg
  cover: art/cover.svg
  card_back: art/card-back.svg
  colour: "#2f6648"
  side_colours: ["#2e7d32", "#8a5a00", "#b3261e", "#1f5fa8"]
setup:
  Choose your bands: {roll_off: 2D6, text: "Choose a band each, from the highest roll to the lowest."}
  Swear your oaths: Deal each player a secondary objective, face down. An oath that is kept wins only the right to boast.
secondaries:
  First Blood: Fell an enemy model before any of your own has fallen.
  Dry Feet: End the game with none of your models more than 12" from the centre.
  Old Scores: Before the first turn, write down one enemy leader. Fell that leader with your own.
  No One Left Behind: End the game with more than half of your models still standing.
tables:
  Fen Omens:
    dice: D6
    remind: every turn
    rows:
      1-3: The fen is quiet.
      4-5: Mist rises. Nobody can see further than 12" this turn.
      6: Marsh lights. Each player moves one enemy model up to 2".
rules:
  Ways of the Fen:
    rules:
      Omens:
        every_mission: yes
        text: At the start of each turn, roll on [[Fen Omens]].
      The Mire: A model that runs must roll a D6. On a 1 it sinks to the knees, and stops halfway.
      Bands: A band is a leader and up to nine followers. Use any skirmish rules that give each model a cost.
defaults:
  board: {measure: inches, size: 36 x 36}
