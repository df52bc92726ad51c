- name: No end to the game
  id: no-end-and-no-winner
  answers: [missing-element forward-operating-base/end]
  note: Nothing ends the game. The author stopped for time, and later guessed at 8 points for a win.
  ruling: Agree first on a turn limit or a points target.

- name: No rule for a win
  answers: [missing-element forward-operating-base/victory]
  note: The sides score points, but nothing says who wins.
  ruling: Agree first who wins, such as the side with more points.

- name: Towers earn nothing
  answers: [missing-element forward-operating-base.scoring.awards.towers/points]
  note: Destroying towers is the attacker's main task, but has no value in points.
  ruling: Agree first what a tower is worth.

- name: No deployment for the attacker
  answers: [missing-element forward-operating-base/attacker-deployment]
  note: The attacker is given a table edge, but is not told where or when to start.
  ruling: Agree first whether the attacker sets up by their home edge or moves on from it.

- name: The size of the base
  editorial: [forward-operating-base.board.zones.base]
  note: No measurement is given for the template.
  ruling: Agree first on the size of the base.

- name: Six hexes from the edge
  editorial: [forward-operating-base.board.zones.base]
  note: >
    The base is placed "along" the defender's edge, and yet six hexes from it. That may or may not count the base's own
    hex.
  ruling: Leave six clear hexes between the base and that edge, and at least six to either side.
  correct:
    forward-operating-base.board.zones.base: {at_least: 7, within: 7, and: {at_least: 7, of: side edges}}

- name: Towers and outposts
  answers: [term-drift forward-operating-base.board.markers.other-towers.text/outpost]
  note: The rules speak of both towers and outposts, and only towers are placed.
  ruling: An outpost is a watchtower.
  correct:
    forward-operating-base.board.markers.other-towers.text: Each must be within 8 hexes of another tower.
    forward-operating-base.rules.watchtowers.text: >
      The {four = count(first_tower) + count(other_towers)} towers are heavy buildings. A tower may spot for indirect
      fire.

- name: How long a swap takes
  editorial: [forward-operating-base.rules.coolant-swap]
  note: >
    The swap is said to take one round, and then to need one round for hooking up and one for the swap. A 'Mech is
    safe from attack while it hooks up, but can be pushed during the swap.
  ruling: A swap takes two turns, and the 'Mech is safe only in the first.
  correct:
    forward-operating-base.rules.coolant-swap.text: >
      A defending 'Mech's heat sinks work at half efficiency until it swaps its coolant. To hook up, it ends the
      Movement Phase next to the truck and says so. For the rest of that turn it can neither attack nor be attacked. The
      swap takes the next turn, in which it can be attacked. Only one 'Mech may swap at a time.

- name: Any combination
  editorial: [forward-operating-base.rules.forced-withdrawal]
  note: >
    "Any combination" of these kinds of damage could mean two or more of them.
  ruling: One is enough.
  correct:
    forward-operating-base.rules.forced-withdrawal.text: |
      Both sides use it. Any one of these cripples a 'Mech, which must then withdraw:

      - a gyro hit, or 2 engine hits;
      - a side torso lost;
      - no ranged weapon working;
      - internal structure damage in 3 or more locations.
