- name: No end and no winner
  answers:
    - missing-element forward-operating-base/end
    - missing-element forward-operating-base/victory
  note: >
    Nothing ends the game or says who wins it. The author stopped for time and called 3 points to 2 a win. Asked
    afterwards how many points a victory needs, the author guessed at 8.
  ruling: Agree first on a turn limit or a points target, and on who then wins.

- name: Towers earn nothing
  answers: [missing-element forward-operating-base.scoring.awards.towers/points]
  note: >
    Destroying towers is the attacker's main task, but has no value in points. The calculator counts them and awards
    nothing.
  ruling: Agree first what a tower is worth.

- name: No deployment for the attacker
  answers: [missing-element forward-operating-base/attacker-deployment]
  note: The attacker is given a table edge, but is not told where or when to start.
  ruling: Agree first whether the attacker sets up by their home edge or moves on from it.

- name: The size of the base
  editorial: [forward-operating-base.board.zones.base]
  note: >
    The base is as large as a template that the author owns, and no measurement is given. It is also placed "along"
    the defender's edge, and yet six hexes from it.
  ruling: Agree on a size, and leave six hexes between base and edge.

- name: Towers and outposts
  answers: [term-drift forward-operating-base.board.markers.other-towers.text/outpost]
  note: The rules speak of both towers and outposts, and only towers are placed.
  ruling: An outpost is a watchtower.

- name: How long a swap takes
  editorial: [forward-operating-base.rules.coolant-swap]
  note: >
    The swap is said to take one round, and then to need one round for hooking up and one for the swap. A 'Mech is
    safe from attack while it hooks up, but can be pushed during the swap.
  ruling: A swap takes two turns, and the 'Mech is safe only in the first.

- name: Any combination
  editorial: [forward-operating-base.rules.forced-withdrawal]
  note: The list is of "any combination" of these kinds of damage. We take any one of them to be enough.
  changes_play: no
