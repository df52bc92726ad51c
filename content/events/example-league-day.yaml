name: Example League Day
example: yes
date: 2027-03-13
summary: >
  Doors open at 09:00, and lunch is after round 1. The force limit, the house rulings and the game score are made up
  for this example: the league's rules give none of them.
tables: 12
force_limit: 6,000 BV, in three to six units.
packs:
  league: 2024-12-28

rulings:
  Time: When time is called, finish the turn and score the game as it stands.
  Dice: Roll a cocked die again, and any that leaves the table.

seed: spring
announced_rounds: 3
rounds:
  - time: 09:30 to 12:00
    mission: league/map-control
    secondaries: {attacker: Wet-Work, defender: One Hand Tied}
  - time: 13:00 to 15:30
    draw: league/scenario
    secondaries: [Capture]
  - time: 15:45 to 18:15
    draw: league/scenario
    secondaries: rolled

overall:
  text: Score 10 for winning the mission and 4 for your secondary objective. The higher game score wins.
  compare:
    Game score: 10 * won + 4 * count(us.secondaries)

standings:
  win: 3
  draw: 1
  tie_breakers: [Game score, opponents, head to head]
