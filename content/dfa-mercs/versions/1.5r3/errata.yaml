# Every mission

- name: No rule for a win or a tie
  answers:
    - outcome-gap defaults.scoring.results/primary
    - outcome-gap seize-ground.scoring.results/primary
    - outcome-gap vanguard-blitz.scoring.results/primary
    - outcome-gap intercept.scoring.results/primary
    - outcome-gap crossfire.scoring.results/primary
  note: >
    The missions never say that more primary points win, and give a draw only for too few on both sides. They leave
    the rest, with retreating and the use of secondary points, to the PDF: see the [[General Notes]].
  ruling: By default, more primary points win; a tie draws.
  correct:
    defaults.scoring.results.tie: {name: Tie, track: primary, otherwise: yes, text: The primary points are level.}

- name: Retreating after a win
  answers:
    - outcome-conflict battle-lines.scoring.wins.routed
    - outcome-conflict crossfire.scoring.wins.objective-secured
  note: >
    This win is not said to end the mission. If the winner then retreats, the Price of Retreat gives the primary
    objective to the other force as well.
  ruling: Agree first whether this win ends the mission.

- name: No board size or diagrams
  editorial: [rules.general-notes]
  note: >
    The text gives no size for the board, and its deployment diagrams are missing. Ours are drawn from the words alone.
  changes_play: no

# Pitched Battle

- name: More than two kills
  editorial: [pitched-battle.scoring.awards.double-kill]
  note: The rule speaks of two kills in a turn, and not of three or more.
  ruling: Score it once for any turn with two or more kills.

# Seize Ground and Area Denial

- name: Full Control on any turn
  editorial: [seize-ground.scoring.awards.full-control, area-denial.scoring.awards.full-control]
  note: >
    Nothing limits Full Control to once a game, and Moving Out bars only Ground Control. The calculator scores it on
    every turn that you earn it, turn 1 included.
  changes_play: no

- name: All four, or all eight
  answers: [count-mismatch area-denial.scoring.awards.full-control.text/count-control-areas]
  note: Full Control is reprinted from [[Seize Ground]] and still asks for all four, though there are eight areas.
  ruling: Hold all eight.
  correct:
    area-denial.scoring.awards.full-control.text: In the End Phase, hold all {eight = count(control_areas)}.

- name: Entering without quadrants
  editorial: [area-denial.board.zones.control-areas]
  note: >
    The variant reprints Seize Ground unchanged, so it still divides the board into four quadrants and has forces
    enter by one. The workbook's eight areas take their place for scoring.
  ruling: Use quadrants for entering, and the eight areas for scoring.

# Vanguard Blitz

- name: Which halves, and when
  editorial: [vanguard-blitz.scoring.awards.ground-control]
  note: >
    The rules say neither which way the board is halved nor when Ground Control is scored. The centre line in the
    deployment rule crosses the long edges, and Seize Ground scores in each End Phase.
  ruling: Halve the board on the centre line; score each End Phase.

- name: 25% of what
  editorial: [vanguard-blitz.setup.reserves]
  note: The share that enters on turn 2 is "25% of the forces", which may mean the whole force or only the reserves.
  ruling: Turn 2 brings 25% of the whole force.

# Intercept

- name: Holding a newly hot marker
  editorial: [intercept.scoring.awards.secure-asset]
  note: Markers go hot in the End Phase, and are held in the End Phase. The rules do not say which comes first.
  ruling: Roll for a hot marker before you score.

- name: No marker 5 or 6
  answers: [roll-gap intercept.tables.hot-marker.rows]
  note: The die has six faces and there are four markers. Only markers that are already hot are said to be rerolled.
  ruling: Reroll a 5 or a 6.
  correct:
    intercept.tables.hot-marker.rows.5-6: {name: 5-6, reroll: yes}

- name: Exactly or at least
  editorial: [intercept.board.markers.assets]
  note: The distances are printed without "at least". We read them as minimums, as Battle Lines has them.
  changes_play: no

# Battle Lines

- name: Five markers, or three
  answers: [count-mismatch battle-lines.rules.move-the-line.text/count-markers]
  note: >
    Five markers are said to move, but the set-up places three: one at the centre and one for each player. The
    minimum of 2 for a majority also suits three.
  ruling: Play with three markers, and move them all.
  correct:
    battle-lines.rules.move-the-line.text: >
      When a force scores Majority Control, move all {three = count(markers)} markers 6" straight away from its home
      edge.

- name: One rout a game
  editorial: [battle-lines.scoring.awards.routed]
  note: The rules do not say what becomes of the line after a rout, or whether a rout can score again.
  ruling: Score a rout only once.

# Crossfire

- name: Sealing the perimeter
  editorial: [crossfire.scoring.awards.seal-the-perimeter]
  note: >
    "At any time" could let a force that has held the marker once score this at any later moment. Nothing limits it
    to once a game.
  ruling: Check this each time you hold the objective.

- name: Crippled vehicles
  editorial: [crossfire.rules.contesting]
  note: Only crippled 'Mechs are barred here. The other missions bar every crippled unit.
  ruling: No crippled unit can contest the marker.
