# A pack is a folder of missions and all that they share. The folder's name is the pack's address on the site.
# Lines like this one are comments. Indent with spaces, never tabs.
format: 1
name: Frontier Skirmishes
version: "0.1"
game: Any skirmish game
summary: >
  Two short missions for a small table. Rewrite them, or delete them and start your own.

# Building on somebody else's rules? Say so, and every page will:
# credits: {source: The Name of Their Book, by: Its Author}

theme:
  colour: "#8a4b16" # in quotes, because a # after a space starts a comment
  cards: {size: 5x7} # or poker, tarot, 4x6, a6, a5

# Every mission starts from these. A mission that needs something else just says so in its own file.
defaults:
  turns: 5
  board: {measure: inches, size: 36 x 36} # or `measure: hexes`, or `cm`
  sides:
    attacker:
      home: south
      deploy: {within: 6, of: home}
    defender:
      home: north
      deploy: {within: 6, of: home}
  scoring:
    results:
      # `us` is each side in turn, and `them` is its enemy.
      Victory: {when: us.total > them.total, winner: us, text: The side with more points wins.}
      Draw: {otherwise: yes, text: The points are level.}
