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
tables:
  Fen Omens:
    remind: every turn
    rows:
      - {result: The fen is quiet., weight: 3}
      - {result: Mist rises. Nobody can see further than 12" this turn., weight: 2}
      - {result: Marsh lights. Each player moves one enemy model up to 2"., weight: 1}
rules:
  Ways of the Fen:
    rules:
      Omens:
        every_mission: yes
        text: At the start of each turn, draw from [[Fen Omens]].
defaults:
  board: {measure: inches, size: 36 x 36}
