# The whole pack

- name: No overall result
  editorial: [rules.shared-rules.rules.primary-and-secondary-objectives]
  note: >
    Secondary objectives are said to count towards the overall win, but nothing says what they are worth. The Combat
    Score is not defined either. The calculator decides the primary objective only.
  ruling: Agree first how secondary objectives count towards the win.

- name: No Combat Score
  answers: [unknown-name assassination.scoring.text/combat-score]
  note: Victory Points are said not to be the Combat Score, which the rules never define.

- name: Who rolls the scenario
  editorial: [setup.roll-the-scenario]
  note: The procedure has the attacker roll, while the table's heading has each player roll.
  ruling: The attacker rolls once, for both players.

- name: The standard deployment zone
  editorial: [rules.shared-rules.rules.standard-deployment]
  note: >
    The source gives the zone's depth only in passing, in [[Recon Raid]]. We use it, with initiative order, wherever a
    scenario speaks of standard deployment or of a deployment zone.
  changes_play: no

- name: Scanning is garbled
  editorial: [rules.shared-rules.rules.scanning]
  note: >
    The printed rule opens with an "either" that has no "or", and its sentence on probes is broken. We read two ways
    to scan: close up with no roll, or by probe with one. We take the "first Combat Phase" to be the weapon attacks of
    any turn.
  changes_play: no

# Scenarios

- name: Nobody left
  answers: [outcome-gap standup-fight.scoring.results]
  note: The last units of both sides can fall on the same turn. Then no side survives, and no result is given.
  ruling: If both sides fall together, it is a draw.
  correct:
    standup-fight.scoring.results.draw:
      name: Draw
      when: us.beaten and them.beaten
      text: Both sides fall on the same turn.

- name: No rule for a tie
  answers:
    - outcome-gap breakthrough.scoring.results
    - outcome-gap map-control.scoring.results
    - outcome-gap control-raid.scoring.results
    - outcome-gap point-control.scoring.results
  note: The scenario does not say what happens on level points. [[assassination|Assassination]] calls that a draw.
  ruling: Level points are a draw.
  correct:
    breakthrough.scoring.results.draw: &draw {name: Draw, when: us.total == them.total, text: The points are level.}
    map-control.scoring.results.draw: *draw
    control-raid.scoring.results.draw: *draw
    point-control.scoring.results.draw: *draw

- name: Assasination
  answers: [name-drift assassination.name]
  note: The heading is misspelt. The scenario table has "Assassination".

- name: Commander's worth
  editorial: [assassination.scoring.awards.each-bv-of-the-enemy-commander-destroyed]
  note: >
    A commander is worth three times its BV. The rules do not say whether that replaces the usual double, or whether
    it also triples the loss to its own side.
  ruling: The triple replaces the double, and its own side loses its BV only once.

- name: Two endings
  editorial: [assassination.scoring.ends]
  note: >
    The scenario can end with all of a side's units in forced withdrawal, which a commander never enters. So it ends
    that way only once that side's commander is destroyed.
  changes_play: no

- name: No home edge for the defender
  editorial: [breakthrough.sides.defender]
  note: >
    The usual procedure has the defender pick a home edge. Here the attacker picks the edges, and the defender is
    given none, although defending units can retreat off the map.
  ruling: Agree first where the defender may retreat.

- name: Units that retreat
  editorial: [breakthrough.scoring.awards.each-bv-of-your-own-units-lost]
  note: The scores use both "killed" and "lost". We read them alike, so a unit that retreats scores for neither side.
  changes_play: no

- name: A marker for each side
  editorial: [map-control.board.markers.sheet-markers]
  note: Each side has a marker to defend, but from the long edges all three are equally far away.
  ruling: Use short home edges. The nearest marker is yours.

- name: When markers score
  editorial:
    - map-control.scoring.awards.each-marker-you-control
    - point-control.scoring.awards.each-marker-you-control
  note: >
    One passage has a marker earn points until it is contested. Another awards them only on turns when a marker was
    flipped, which would not reward holding one for longest.
  ruling: Score your markers at the end of every turn.

- name: Which marker is "the objective"
  editorial:
    - map-control.scoring.awards.you-control-the-centre-marker
    - point-control.scoring.awards.you-control-the-centre-marker
  note: >
    The last turn's bonus goes to whoever holds "the objective", but there are three markers. The centre one is
    called the key position.
  ruling: The bonus is for the centre marker.

- name: Point Control repeats Map Control
  answers: [duplicate-content point-control/map-control]
  note: "[[Point Control]] is [[Map Control]] without its deployment rule."

- name: No deployment
  answers:
    - missing-element extraction-raid/deployment
    - missing-element point-control/deployment
  note: The scenario does not say where forces start. Most others use [[Standard Deployment]].
  ruling: Deploy within 3 hexes of your home edge, in initiative order.
  correct:
    extraction-raid.sides.attacker.deploy: {within: 3, of: home}
    extraction-raid.sides.defender.deploy: {within: 3, of: home}
    point-control.sides.attacker.deploy: {within: 3, of: home}
    point-control.sides.defender.deploy: {within: 3, of: home}

- name: What a 6 is worth
  editorial: [recon-raid.scoring.awards.each-scan-on-a-roll-of-6]
  note: A scan is worth 1 point and a roll of 6 gives 2, which may be in all or on top.
  ruling: A 6 makes that scan worth 2 points in all.

- name: Three full hexes
  editorial: [recon-raid.board.markers.caches, control-raid.board.markers.rear-caches]
  note: The distance from the edge is printed as "3 full hexes", which may or may not count the marker's own hex.
  ruling: Agree first whether a cache may stand in the third row.

- name: One scan a turn
  editorial: [recon-raid.rules.scan-limit]
  note: Control Raid has the same rule with "per unit" added. Here the limit may be meant for the whole force.
  ruling: Agree first whether the limit is for each unit or for the force.

- name: Which way out
  editorial: [recon-raid.scoring.results.attacker-victory]
  note: No edge is named for withdrawing. The other raids use the attacker's home edge.
  ruling: Withdraw by your home edge.

- name: When a raid fails
  editorial: [recon-raid.scoring.results.defender-victory, extraction-raid.scoring.results.defender-victory]
  note: >
    The defender wins if the attacker does not, but there is no turn limit and no moment is given for that. We end
    the game once the attacker cannot win.
  changes_play: no

- name: Who may fetch a dropped target
  editorial: [extraction-raid.rules.dropping-it]
  note: >
    Only attackers, and no VTOL or WiGE, may pick the target up at first. Once it is dropped, "any unit in play" may.
  ruling: Agree first whether defenders, VTOLs and WiGEs may pick up a dropped target.

- name: Heavy or assault
  editorial: [objective-raid.rules.destroying-a-target]
  note: The words "heavy or assault" may cover tracked vehicles as well as 'Mechs.
  ruling: Agree first whether a lighter tracked vehicle can demolish a target.

- name: Both sides can win
  answers: [outcome-conflict objective-raid.scoring.results.defender-victory]
  note: >
    If both targets are down and the last raider limps home in forced withdrawal, each side has met its condition.
    [[Road Block]] does not let such a unit count for the attacker; this scenario is silent.
  ruling: Agree first whether a unit in forced withdrawal can complete the raid.

- name: Raiders who leave early
  editorial: [objective-raid.scoring.results.defender-victory, road-block.scoring.results.defender-victory]
  note: >
    An attacker who leaves the map unharmed, with the job undone, has not won, and has not been destroyed or forced
    to withdraw either.
  ruling: Count attackers who leave early as in forced withdrawal.

- name: Who picks the map
  editorial: [objective-raid.setup.map, road-block.setup.map]
  note: >
    The usual procedure has the attacker pick the map before the scenario is rolled. This scenario has its own way.
  changes_play: no

- name: Middle caches need a wide map
  answers: [off-board control-raid.board.markers.middle-caches]
  note: >
    They must be more than 10 hexes from both sides. With short home edges the map is 17 hexes wide, and has no such
    hex.
  ruling: Use the long edges as home edges.
  correct:
    control-raid.sides.defender.home: long

- name: No deployment zone
  editorial: [control-raid.setup.order]
  note: Only the order is printed. The 3 hexes are from [[Standard Deployment]].
  changes_play: no

- name: No time limit
  answers: [no-time-limit control-raid.scoring.ends.time-runs-out]
  note: The game can end "at time", but no limit is given.
  ruling: Agree on a time limit first.

- name: Scanned once
  editorial: [control-raid.rules.scan-limit]
  note: >
    Each cache "can only be scanned once". We read that as once in all, not once by each player, since the game ends
    when the last one is scanned.
  changes_play: no

- name: Roadblock
  answers: [name-drift tables.second-scenario-list.rows.5.cells.roadblock]
  note: The table's "Roadblock" is the scenario headed [[Road Block]].

- name: Convoys and hills
  editorial: [road-block.rules.convoy-movement]
  note: Convoy vehicles ignore level changes, and yet may change only one level in each hex.
  ruling: A level change costs nothing, but one level a hex is the limit.

- name: Points for dominating
  editorial: [domination.scoring.awards.dominate-the-circle]
  note: The rules say how to score and that 4 points win, but not how many points a turn is worth.
  ruling: Score 1 point a turn.

- name: King of the Kill
  editorial: [domination.story]
  note: '"Kill" looks like a slip for "Hill".'

- name: Crushing movement
  editorial: [domination.rules.units-that-do-not-count]
  note: Units have no "crushing" movement.
  ruling: Read it as "cruising".
  changes_play: no

# Secondary objectives

- name: Scouting both edges
  editorial: [secondaries.scouting]
  note: >
    One unit cannot be within 3 hexes of both side edges, and the rule goes on to speak of scouting units in the
    plural.
  ruling: Have a unit by each side edge in the same Heat Phase.

- name: The winning side
  editorial: [secondaries.scouting, secondaries.demonstrate-dominance, secondaries.push-them-around]
  note: These depend on being on the winning side, and yet help to decide who wins.
  ruling: The winning side is the one that wins the primary objective.

- name: An unfinished list
  answers: [placeholder secondaries.clear-the-air.text]
  note: The list of Alpha Strike abilities was never written, and its bracket is never closed.
  ruling: In Alpha Strike, agree first which abilities count.

- name: Tied new guys
  editorial: [secondaries.new-guy-syndrome]
  note: The tie-break does not say whether it picks from the tied units or from the whole force.
  ruling: Pick from the tied units.

- name: ASL
  editorial: [secondaries.suppressing-fire]
  note: '"ASL" looks like a slip for "AS:", which marks Alpha Strike figures elsewhere.'
  ruling: Use that figure in Alpha Strike.
  changes_play: no

- name: Size Up
  answers: [name-drift tables.second-objective-list.rows.3.cells.size-up]
  note: The table's "Size Up" is the objective headed [[Size-Up]].

- name: No Rules Appendix
  answers: [unresolved-reference secondaries.size-up.text/rules-appendix]
  note: The source has no such appendix. Its only rules for [[Scanning]] are for markers, in two of the raids.
  ruling: Scan an enemy unit as you would a marker, after agreeing which enemies can block it.
