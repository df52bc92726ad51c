# The whole pack

- name: No overall result
  editorial: [rules.shared-rules.rules.primary-and-secondary-objectives]
  note: Nothing says what a secondary is worth, so the calculator decides the primary objective only.
  ruling: Unless your event says how secondaries count, agree on it first.

- name: No Combat Score
  answers: [unknown-name assassination.scoring.text/combat-score]
  editorial: [breakthrough.scoring.text]
  note: Victory Points are said not to be the Combat Score, which the rules never define.
  correct:
    assassination.scoring.text: Start at 0. A unit's BV includes its pilot.
    breakthrough.scoring.text: none

- name: Who rolls the scenario
  editorial: [tables.scenario.text]
  note: The procedure has the attacker roll, while the table's heading has each player roll.
  ruling: The attacker rolls once, for both players.
  correct:
    tables.scenario.text: >
      The attacker rolls for both players. The first die picks a list. Roll a second die on that list.

- name: The standard deployment zone
  editorial: [rules.shared-rules.rules.standard-deployment]
  note: The zone's depth is given only in passing, in [[Recon Raid]].

- name: Scanning is garbled
  editorial: [rules.shared-rules.rules.scanning]
  note: >
    The rule has an "either" with no "or", and its sentence on probes is broken. Nor does it say what the "first Combat
    Phase" is.
  ruling: Scan close up with no roll, or by probe with one, among the weapon attacks of any turn.
  correct:
    rules.shared-rules.rules.scanning.text: |
      Declare a scan as the unit's primary weapon attack. Its other weapon attacks take +1 to hit, as at a secondary
      target.

      - **Close:** end the Movement Phase on or next to the marker. ECM has no effect.
      - **By active probe:** within the probe's range, roll a weapon attack at short range, with attacker movement and
        terrain but no immobile-target modifier. Enemy ECM can block it.

      A scan fails if an enemy is on or next to the marker, or if the unit is destroyed or its pilot falls unconscious
      before the phase ends.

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
  correct:
    assassination.name: Assassination

- name: Commander's worth
  editorial: [assassination.scoring.awards.each-bv-of-the-enemy-commander-destroyed]
  note: >
    A commander is worth three times its BV. The rules do not say whether that replaces the usual double, or whether
    it also triples the loss to its own side.
  ruling: The triple replaces the double, and its own side loses its BV only once.
  correct:
    assassination.scoring.awards.each-bv-of-the-enemy-commander-destroyed.text: This replaces the usual double.
    assassination.scoring.awards.each-bv-of-your-own-units-destroyed.text: Your commander counts once, like the rest.

- name: Two endings
  editorial: [assassination.scoring.ends]
  note: A commander never goes into forced withdrawal, so its side cannot be beaten that way while it lives.

- name: No home edge for the defender
  editorial: [breakthrough.sides.defender]
  note: The defender can retreat off the map, but is given no home edge.
  ruling: Agree first where the defender may retreat.

- name: Units that retreat
  editorial: [breakthrough.scoring.awards.each-bv-of-your-own-units-lost]
  note: The scores use both "killed" and "lost", and do not say whether a unit that retreats is lost.
  ruling: A unit that retreats uncrippled scores for neither side.
  correct:
    breakthrough.scoring.awards.each-bv-of-your-own-units-lost.text: >
      Crippled units count. Other units that retreat do not.

- name: A marker for each side
  editorial: [map-control.board.markers.sheet-markers, point-control.board.markers.sheet-markers]
  note: Each side has a marker to defend, but from the long edges all three are equally far away.
  ruling: Use short home edges. The nearest marker is yours.
  correct:
    map-control.sides.defender.home: short
    map-control.board.markers.sheet-markers.text: The one nearer your home edge is yours to defend.
    point-control.sides.defender.home: short
    point-control.board.markers.sheet-markers.text: The one nearer your home edge is yours to defend.

- name: When markers score
  editorial:
    - map-control.scoring.awards.each-marker-you-control
    - point-control.scoring.awards.each-marker-you-control
  note: >
    One passage has a marker earn points until it is contested. Another awards them only on turns when a marker was
    flipped, which would not reward holding one for longest.
  ruling: Score your markers at the end of every turn.
  correct:
    map-control.scoring.awards.each-marker-you-control: {when: none, text: At the end of each turn.}
    point-control.scoring.awards.each-marker-you-control: {when: none, text: At the end of each turn.}

- name: Which marker is "the objective"
  editorial:
    - map-control.scoring.awards.you-control-the-centre-marker
    - point-control.scoring.awards.you-control-the-centre-marker
  note: >
    The last turn's bonus goes to whoever holds "the objective", but there are three markers. The centre one is
    called the key position.
  ruling: The bonus is for the centre marker.
  correct:
    map-control.scoring.awards.you-control-the-centre-marker: {name: You control the centre marker, text: none}
    point-control.scoring.awards.you-control-the-centre-marker: {name: You control the centre marker, text: none}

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
  correct:
    recon-raid.scoring.awards.each-scan-on-a-roll-of-6.text: This replaces the usual point.

- name: Three full hexes
  editorial: [recon-raid.board.markers.caches, control-raid.board.markers.rear-caches]
  note: >
    "3 full hexes" from the edge may or may not count the marker's own hex.
  ruling: Agree first whether caches may be in an edge's third row.

- name: One scan a turn
  editorial: [recon-raid.rules.scan-limit]
  note: The limit does not say "per unit", as Control Raid's does.
  ruling: Agree first whether the limit is for each unit or for the force.

- name: Which way out
  editorial: [recon-raid.scoring.results.attacker-victory]
  note: No edge is named for withdrawing. The other raids use the attacker's home edge.
  ruling: Withdraw by your home edge.
  correct:
    recon-raid.sides.attacker.exit: {edge: home}
    recon-raid.scoring.results.attacker-victory.text: >
      At the end of a turn, the attacker has 5 points and has withdrawn a unit by their home edge.

- name: When a raid fails
  editorial: [recon-raid.scoring.results.defender-victory, extraction-raid.scoring.results.defender-victory]
  note: There is no turn limit, so the defender wins once the attacker no longer can.

- name: Who may fetch a dropped target
  editorial: [extraction-raid.rules.dropping-it]
  note: At first only attackers may pick it up, but once it is dropped "any unit in play" may.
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
  ruling: As in Road Block, a unit in forced withdrawal cannot complete the raid.
  correct:
    objective-raid.scoring.facts.withdrawn.ask: >
      Has an attacking 'Mech or vehicle, not in forced withdrawal, left by its home edge?
    objective-raid.scoring.results.attacker-victory.text: >
      {Both = count(targets)} targets are destroyed, and a 'Mech or vehicle that is not in forced withdrawal leaves by
      the attacker's home edge.
    objective-raid.scoring.facts.stopped.only_if: not raided

- name: Raiders who leave early
  editorial: [objective-raid.scoring.results.defender-victory, road-block.scoring.results.defender-victory]
  note: >
    An attacker who leaves the map unharmed, with the job undone, has not won, and has not been destroyed or forced
    to withdraw either.
  ruling: Attackers who leave with the job undone count as beaten.
  correct:
    objective-raid.scoring.facts.stopped.ask: >
      Is every attacking 'Mech and vehicle destroyed, in forced withdrawal or off the map, with the job undone?
    objective-raid.scoring.results.defender-victory.text: >
      Every attacking 'Mech and vehicle is destroyed, is in forced withdrawal or has left with the job undone.
    road-block.scoring.facts.stopped.ask: >
      Is every attacking unit destroyed, in forced withdrawal or off the map, with the job undone?
    road-block.scoring.results.defender-victory.text: >
      Two convoy vehicles exit, or every attacker is destroyed, is in forced withdrawal or has left with the job undone.

- name: Who picks the map
  editorial: [objective-raid.setup.map, road-block.setup.map]
  note: Usually the attacker has picked the map before the scenario is rolled.
  ruling: Pick the map again, in this scenario's own way.
  changes_play: no
  correct:
    objective-raid.setup.map.text: >
      Choose the map anew. The defender offers two layouts, the attacker picks one, and the defender then picks a home
      edge.
    road-block.setup.map.text: >
      Choose the map anew. The defender picks it, and should pick one that does not hamper the convoy.

- name: Middle caches need a wide map
  answers: [off-board control-raid.board.markers.middle-caches]
  note: >
    They must be more than 10 hexes from both sides. With short home edges the map is 17 hexes wide, and has no such
    hex.
  ruling: Use the long edges as home edges.
  correct:
    control-raid.sides.defender.home: long

- name: No deployment zone
  answers: [missing-element control-raid/deployment]
  note: The scenario gives the order of deployment, and no zone. Most others use [[Standard Deployment]].
  ruling: Deploy within 3 hexes of your home edge.
  correct:
    control-raid.sides.attacker.deploy: {within: 3, of: home}
    control-raid.sides.defender.deploy: {within: 3, of: home}

- name: No time limit
  answers: [no-time-limit control-raid.scoring.ends.time-runs-out]
  note: The game can end "at time", but no limit is given.
  ruling: Agree on a time limit first.

- name: Scanned once
  editorial: [control-raid.rules.scan-limit]
  note: >
    "Only once" could mean once by each player. But the game ends when the last cache is scanned.
  ruling: A cache that either player has scanned is spent.
  correct:
    control-raid.rules.scan-limit.text: >
      Each turn, a unit may scan one cache and a player two. Once a cache is scanned, neither player can scan it again.

- name: Roadblock
  answers: [name-drift tables.second-scenario-list.rows.5.cells.roadblock]
  note: The table's "Roadblock" is the scenario headed [[Road Block]].
  correct:
    tables.second-scenario-list.rows.5.cells: [Road Block]

- name: New
  editorial: [tables.second-scenario-list.rows.3]
  note: The table marks [[Point Control]] as "New", which has no bearing on play.
  correct:
    tables.second-scenario-list.rows.3.text: none

- name: Convoys and hills
  editorial: [road-block.rules.convoy-movement]
  note: Convoy vehicles ignore level changes, and yet may change only one level in each hex.
  ruling: A level change costs nothing, but one level a hex is the limit.
  correct:
    road-block.rules.convoy-movement.text: >
      They move before the Movement Phase, up to 3 hexes, ignoring facing and terrain, and cross water on its surface. A
      level change costs nothing, but they may change only one level in each hex.

- name: Points for dominating
  answers: [missing-element domination.scoring.awards.dominate-the-circle/points, unreachable-result domination.scoring]
  note: The rules say how to score and that 4 points win, but not how many points a turn is worth.
  ruling: Score 1 point a turn.
  correct:
    domination.scoring.awards.dominate-the-circle.points: 1

- name: King of the Kill
  editorial: [domination.story]
  note: '"Kill" looks like a slip for "Hill".'
  correct:
    domination.story: A "King of the Hill" scenario, with a single zone that matters.

- name: Crushing movement
  editorial: [domination.rules.units-that-do-not-count]
  note: Units have no "crushing" movement.
  ruling: Read it as "cruising".
  changes_play: no
  correct:
    domination.rules.units-that-do-not-count.text: >
      A unit neither scores nor contests while it is prone, immobile, unconscious, stunned or in forced withdrawal, or
      has a walking or cruising movement of 0.

# Secondary objectives

- name: Scouting both edges
  editorial: [secondaries.scouting]
  note: >
    One unit cannot be within 3 hexes of both side edges, and the rule goes on to speak of scouting units in the
    plural.
  ruling: Have a unit by each side edge in the same Heat Phase.
  correct:
    secondaries.scouting.text: >
      In one Heat Phase, have a unit within 3 hexes of each side edge, both inside the enemy's deployment zone. It
      counts only if your side wins, or if one of those scouts leaves by your home edge.

- name: The winning side
  editorial: [secondaries.scouting, secondaries.demonstrate-dominance, secondaries.push-them-around]
  note: These depend on being on the winning side, and yet help to decide who wins.
  ruling: The winning side is the one that wins the primary objective.
  correct:
    secondaries.scouting.text: >
      In one Heat Phase, have a unit within 3 hexes of each side edge, both inside the enemy's deployment zone. It
      counts only if you win the primary objective, or if one of those scouts leaves by your home edge.
    secondaries.demonstrate-dominance.text: >
      Hit an enemy unit with a Death From Above attack. That unit must be crippled or destroyed, by any means, before a
      primary objective is achieved. You must also win the primary objective, or your unit must leave by your home edge;
      leaving this way does not score as destroyed.
    secondaries.push-them-around.text: >
      Hit an enemy unit with a charge. That unit must be crippled or destroyed, by any means, before a primary objective
      is achieved. You must also win the primary objective, or your unit must leave by your home edge; leaving this way
      does not score as destroyed.

- name: An unfinished list
  answers: [placeholder secondaries.clear-the-air.text]
  note: The list of Alpha Strike abilities was never written, and its bracket is never closed.
  ruling: In Alpha Strike, the players choose which abilities count.
  correct:
    secondaries.clear-the-air.text: >
      Every enemy unit that carries ECM, TAG or C3 must be destroyed or put into forced withdrawal. (In Alpha Strike,
      agree first which abilities count.) If the enemy has none, your target is their highest-BV unit. In
      [[assassination|Assassination]], it is their highest-BV unit other than the commander.

- name: Tied new guys
  editorial: [secondaries.new-guy-syndrome]
  note: The tie-break does not say whether it picks from the tied units or from the whole force.
  ruling: Pick from the tied units.
  correct:
    secondaries.new-guy-syndrome.text: >
      Destroy or cripple the enemy unit whose skills have the worst (highest) average. Of tied units, your target is the
      non-commander whose BV, skills included, is nearest to 2,500. If that ties too, any of those units will do.

- name: ASL
  editorial: [secondaries.suppressing-fire]
  note: '"ASL" looks like a slip for "AS:", which marks Alpha Strike figures elsewhere.'
  ruling: Use that figure in Alpha Strike.
  changes_play: no
  correct:
    secondaries.suppressing-fire.text: >
      Destroy or cripple two enemy units that can deal 10 damage from beyond 15 hexes (AS: 2 or more damage at long
      range). If the enemy has more than two, your targets are the two with the highest BV. If it has too few, use its
      highest-BV units instead.

- name: Size Up
  answers: [name-drift tables.second-objective-list.rows.3.cells.size-up]
  note: The table's "Size Up" is the objective headed [[Size-Up]].
  correct:
    tables.second-objective-list.rows.3.cells: [Size-Up]

- name: No Rules Appendix
  answers: [unresolved-reference secondaries.size-up.text/rules-appendix]
  note: The source has no such appendix. Its only rules for [[Scanning]] are for markers, in two of the raids.
  ruling: Scan an enemy unit as you would a marker. The players choose which enemies can block it.
  correct:
    secondaries.size-up.text: >
      Scan 3 enemy units that are not yet destroyed. They still count if they are destroyed in a later phase. Follow
      the [[Scanning]] rule of [[Recon Raid]], with the unit as the marker, and agree first which enemies can block a
      scan.
