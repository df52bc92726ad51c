# Every mission

- name: No rule for a win or a tie
  answers:
    - outcome-gap pitched-battle.scoring.wins/primary
    - outcome-gap battle-lines.scoring.wins/primary
    - outcome-gap seize-ground.scoring.results/primary
    - outcome-gap vanguard-blitz.scoring.results/primary
    - outcome-gap intercept.scoring.results/primary
    - outcome-gap crossfire.scoring.results/primary
  note: >
    The missions never say that more primary points win, and give a draw only for too few on both sides. They leave
    the rest, with retreating and the use of secondary points, to the PDF: see the [[General Notes]].
  ruling: By default, more primary points win; a tie draws.
  correct:
    defaults.scoring.results.victory:
      name: Victory
      track: primary
      winner: us
      when: us.primary > them.primary
      text: You have more primary points than the enemy.
    defaults.scoring.results.tie: {name: Tie, track: primary, otherwise: yes, text: The primary points are level.}
    seize-ground.scoring.results.victory:
      when: us.primary > them.primary and us.primary >= 2
      text: You have at least 2 primary points, and more than the enemy.
    vanguard-blitz.scoring.results.victory:
      when: us.primary > them.primary and us.primary >= 3
      text: You have at least 3 primary points, and more than the enemy.
    intercept.scoring.results.victory:
      when: us.primary > them.primary and us.primary >= 2
      text: You have at least 2 primary points, and more than the enemy.
    crossfire.scoring.results.victory:
      when: us.primary > them.primary and us.primary >= 3
      text: You have at least 3 primary points, and more than the enemy.

- name: Retreating after a win
  answers:
    - outcome-conflict battle-lines.scoring.wins.routed
    - outcome-conflict crossfire.scoring.wins.objective-secured
  note: This win is not said to end the mission, and a winner who then retreats gives the primary to the enemy too.
  ruling: Agree first whether this win ends the mission.

- name: No board size or diagrams
  editorial: [rules.general-notes]
  note: >
    The text gives no size for the board, and its deployment diagrams are missing. Ours are drawn from the words alone.

# Pitched Battle

- name: More than two kills
  editorial: [pitched-battle.scoring.awards.double-kill]
  note: The rule speaks of two kills in a turn, and not of three or more.
  ruling: Score it once for any turn with two or more kills.
  correct:
    pitched-battle.scoring.awards.double-kill.text: Once in each turn that you destroy two or more enemy units.

# Seize Ground and Area Denial

- name: Full Control on any turn
  editorial: [seize-ground.scoring.awards.full-control, area-denial.scoring.awards.full-control]
  note: >
    Moving Out bars only Ground Control on turn 1. Nothing limits Full Control to once a game, as Blitzed! is limited in
    [[Vanguard Blitz]].
  ruling: Score it on every turn that you earn it, turn 1 included.
  correct:
    seize-ground.scoring.awards.full-control.text: >
      In the End Phase of each turn, even the first, hold all {four = count(quadrants)} quadrants.
    area-denial.scoring.awards.full-control.text: >
      In the End Phase of each turn, even the first, hold all {four = count(control_areas)}.

- name: All four, or all eight
  answers: [count-mismatch area-denial.scoring.awards.full-control.text/count-control-areas]
  note: Full Control is reprinted from [[Seize Ground]] and still asks for all four, though there are eight areas.
  ruling: Hold all eight.
  correct:
    area-denial.scoring.awards.full-control:
      when: us.held == 8
      text: In the End Phase of each turn, even the first, hold all {eight = count(control_areas)} areas.

- name: Entering without quadrants
  editorial: [area-denial.board.zones.control-areas]
  note: >
    The variant reprints Seize Ground unchanged, so it still divides the board into four quadrants and has forces
    enter by one. The workbook's eight areas take their place for scoring.
  ruling: Use quadrants for entering, and the eight areas for scoring.
  correct:
    area-denial.board.zones.control-areas.text: >
      The GM marks them out before deployment. They are for scoring, and forces still enter by quadrants.

# Vanguard Blitz

- name: Which halves, and when
  editorial: [vanguard-blitz.scoring.awards.ground-control]
  note: >
    The rules say neither which way the board is halved nor when Ground Control is scored. The centre line in the
    deployment rule crosses the long edges, and Seize Ground scores in each End Phase.
  ruling: Halve the board on the centre line; score each End Phase.
  correct:
    vanguard-blitz.board.zones.halves: {split: halves, count: none, text: none}
    vanguard-blitz.scoring.awards.ground-control.text: >
      In the End Phase, have more control points, at one for each half held.

- name: 25% of what
  editorial: [vanguard-blitz.sides.attacker.deploy.first-reserves, vanguard-blitz.sides.defender.deploy.first-reserves]
  note: The share that enters on turn 2 is "25% of the forces", which may mean the whole force or only the reserves.
  ruling: Turn 2 brings 25% of the whole force.
  correct:
    vanguard-blitz.sides.attacker.deploy.first-reserves.name: 25% of the whole force, rounded down
    vanguard-blitz.sides.defender.deploy.first-reserves.name: 25% of the whole force, rounded down

# Intercept

- name: Holding a newly hot marker
  editorial: [intercept.rules.asset-hot]
  note: Markers go hot in the End Phase, and are held in the End Phase. The rules do not say which comes first.
  ruling: Roll for a hot marker before you score.
  correct:
    intercept.rules.asset-hot.text: >
      The attacker rolls on [[Hot Marker]] in each End Phase, before scoring, and rerolls repeats. Once the {third =
      count(assets) - 1} is hot, remove the fourth.

- name: No marker 5 or 6
  answers: [roll-gap intercept.tables.hot-marker.rows]
  note: The die has six faces and there are four markers. Only markers that are already hot are said to be rerolled.
  ruling: Reroll a 5 or a 6.
  correct:
    intercept.tables.hot-marker.rows.5-6: {name: 5-6, reroll: yes}

- name: Exactly or at least
  editorial: [intercept.board.markers.assets]
  note: The distances are printed without "at least", which [[Battle Lines]] has.
  ruling: They are minimums.
  correct:
    intercept.board.markers.assets:
      at_least: 8
      of: long edges
      and: {at_least: 3, of: any edge}
      spacing: 8
      text: >
        Number them 1 to {4 = count(assets)}. Once one is hot, you hold it with an uncrippled unit within 3", if the
        enemy has no unit that close.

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
  correct:
    battle-lines.scoring.awards.routed.once: yes
    battle-lines.scoring.facts.rout.only_if: us.majority and us.primary > them.primary and not previous(ever(any(rout)))

# Crossfire

- name: Sealing the perimeter
  editorial: [crossfire.scoring.awards.seal-the-perimeter]
  note: >
    "At any time" could let a force that has held the marker once score this at any later moment. Nothing limits it
    to once a game.
  ruling: Check this each time you hold the objective.
  correct:
    crossfire.scoring.awards.seal-the-perimeter.text: >
      Whenever you score Hold the Objective, have no enemy unit within 8" of the marker.

- name: Crippled vehicles
  editorial: [crossfire.rules.contesting]
  note: Other missions bar every crippled unit, and this one only 'Mechs.
  ruling: Other crippled units still contest, unless you agree otherwise.
