# The whole pack

- name: No map diagrams
  editorial:
    - rules.using-this-pack.rules.what-you-need
    - rebirth.board.sheets
    - instant-fame.board.sheets
    - fall-from-glory.board.sheets
    - darkest-hour.board.sheets
    - the-great-lee-turkey-shoot.board.sheets
    - homecoming.board.sheets
    - bid-for-freedom.board.sheets
    - brother-against-brother.board.sheets
    - wail-of-the-bagpipes.board.sheets
    - a-deal-with-the-dragon.board.sheets
    - system-ec-ey-4189.board.sheets
    - the-final-hook.board.sheets
    - ascent-to-the-stratosphere.board.sheets
  note: The maps are to be laid out "as shown", but our source has no diagrams.
  ruling: Lay out the maps as the printed book does, or agree first on the layout and on north.

- name: One total for both sides
  editorial: [rules.using-this-pack.rules.reading-a-scenario]
  note: >
    The scenarios tell you to work out "each side's total points", yet each has one list of awards and one Victory
    Table. We keep a single total, which rises for one side and falls for the other.

# Conditions and chapters

- name: The 'Mech table stops at 6
  answers:
    - roll-gap rules.random-assignment.rules.mech-assignment.tables.random-mech-assignment-table.rows
    - ragged-table rules.random-assignment.rules.mech-assignment.tables.random-mech-assignment-table.rows.6
  note: >
    Our source breaks off part of the way through row 6. The assault 'Mech for a 6 is lost, and so are rows 7 to 12,
    which are 21 of the 36 throws.
  ruling: >
    Where a result is missing, use the printed book, or agree first to roll again or to use your Field Manual's table.

- name: The vehicle table stops at 6
  answers:
    - roll-gap rules.random-assignment.rules.vehicle-assignment.tables.random-vehicle-assignment-table.rows
    - ragged-table rules.random-assignment.rules.vehicle-assignment.tables.random-vehicle-assignment-table.rows.6
  note: >
    Our source breaks off part of the way through row 6. The assault vehicle for a 6 is lost, and so are rows 7 to 12,
    which are 21 of the 36 throws.
  ruling: Where a result is missing, use the printed book, or agree first to roll again or to use another book's table.

- name: NTK-2 Q
  answers:
    - designation-drift rules.random-assignment.rules.mech-assignment.tables.random-mech-assignment-table.rows.3.cells.ntk-2-q-night-hawk
  note: The space in "NTK-2 Q" is a slip.
  correct:
    rules.random-assignment.rules.mech-assignment.tables.random-mech-assignment-table.rows.3.cells:
      [NTK-2Q Night Hawk, LYNX-9Q Lynx, DGR-3F Dragon Fire, NSR-9J Nightstar]

- name: LYNX or LNX
  answers:
    - designation-drift rules.random-assignment.rules.mech-assignment.tables.random-mech-assignment-table.rows.3.cells.lynx-9q-lynx
  note: The Lynx is LYNX-9Q here, and LNX-9R in [[A Deal with the Dragon]]. Look for its record sheet under both prefixes.

- name: The Schiltron's missing tons
  answers:
    - count-mismatch rules.unit-design-notes.rules.schiltron.text/sum-schiltron-equipment-mass-42
    - ragged-table rules.unit-design-notes.rules.schiltron.tables.schiltron-equipment.rows.armor-factor-179
  note: >
    Our source breaks off before the mass of the armor. What it lists, with the pod space, makes 63.5 of the 80 tons.
    We cannot tell how much of the other 16.5 is armor.

- name: Heavy winds
  editorial: [conditions.winds-high.text]
  note: >
    The missile penalty of 4 is printed for "heavy winds", and there is no such condition. The example in [[Homecoming]]
    applies it to High Winds.
  ruling: It applies in high winds.
  correct:
    conditions.winds-high.text: >
      In high winds, take 4 off each roll on the Missile Hits Table (BTC:RoW, p. 38). If that leaves less than 2, the
      missiles miss. Hovercraft can skid in any terrain (BTC:RoW, p. 23).

- name: A geyser that is already erupting
  editorial: [conditions.geyser.tables.geyser-eruption]
  note: Nothing says what a 1 means for a geyser that is still erupting.
  ruling: Agree first whether an erupting geyser rolls, and whether a new eruption adds to the old.

- name: The Second Kearny's +1
  editorial: [rules.regiment-abilities.rules.second-kearny-highlanders]
  note: >
    The +1 is meant as a benefit, but modifiers usually go on the target number, where it would be a penalty.
  ruling: Add it to the dice.
  correct:
    rules.regiment-abilities.rules.second-kearny-highlanders.text: >
      They refuse to fail. Their warriors add 1 to the dice on Consciousness Rolls.

- name: Which came first, the academy or the 'Mech
  editorial: [rules.northwind-military-academy.rules.advanced-individual-training]
  note: >
    The BattleMech course is said to have been added in later years, after the 'Mech's invention in 2349. The academy
    opened in 2365, when the 'Mech already existed.

- name: No infantry skills
  editorial: [rules.northwind-military-academy.rules.training.tables.mos-skills]
  note: Infantry is one of the academy's first specialties, but it has no skill list.
  ruling: For an infantry cadet, agree on a list with the gamemaster.

- name: Spare heat sinks
  editorial: [rules.baiting-the-cat.rules.reloading-and-repairs.rules.other-critical-systems]
  note: >
    The stock has 4 double heat sinks, but no rule says how to use them, and systems without a rule of their own
    cannot be repaired.
  ruling: Each spare replaces one damaged double heat sink.
  correct:
    rules.baiting-the-cat.rules.reloading-and-repairs.rules.other-critical-systems.text: >
      Each spare double heat sink replaces a damaged one. The campaign allows no repair to the cockpit, sensors, life
      support, gyro or the like.

- name: Honor Levels 1 and 3
  editorial: [rules.baiting-the-cat.rules.clan-honor.text]
  note: >
    The dueling rules mention Honor Levels 1 and 3 and set out only Level 2. The campaign needs no other.

# 1. Rebirth

- name: Four depots at a high price
  answers:
    - outcome-conflict rebirth.scoring.wins.depots-destroyed
    - outcome-conflict rebirth.scoring.wins.raiders-destroyed
  note: >
    The Highlanders are said to win by destroying the depots, but with only one platoon left they total 0, a Draw.
    And if the last depot and the last raider go together, both sides are said to win, while the total of -5 is a Draw.
  ruling: >
    With all four depots destroyed and any unit left, the Highlanders win at least a Marginal Victory. With no unit
    left, it is a Draw.
  correct:
    rebirth.scoring.wins.depots-destroyed.when: depots == 4 and operational(highlanders) > 0
    rebirth.scoring.wins.depots-destroyed.overrides: yes
    rebirth.scoring.wins.raiders-destroyed.when: operational(highlanders) == 0 and depots < 4
    rebirth.scoring.wins.depots-destroyed.text: >
      By destroying the depots and keeping any unit, the Highlanders win at least a Marginal Victory.
    rebirth.scoring.wins.raiders-destroyed.text: The Hussars win by destroying every attacking unit and keeping a depot.

- name: No Marginal Hussar Victory
  answers: [unreachable-result rebirth.scoring.results.marginal-hussar-victory]
  note: Only a game that you stop early can total −26 to −8.

- name: Wind on "both" of six sheets
  answers: [count-mismatch rebirth.weather.moderate-wind.text/count-sheets]
  note: >
    The wind is said to affect both mapsheets, and the board has six. Nothing says which two are meant, and weather
    normally covers the whole board.
  ruling: The wind affects all six sheets.
  correct:
    rebirth.weather.moderate-wind.text: It affects all {six = count(sheets)} mapsheets.

- name: Whose infantry
  editorial: [rebirth.rules.ammunition-depots]
  note: >
    The rule lets "the defender" use his infantry on a depot. The defender has none, and is guarding the depots.
  ruling: Read "the attacker".
  correct:
    rebirth.rules.ammunition-depots.text: >
      When an attacking unit enters a hex next to a building, the defender must say at once whether it is a depot. The
      attacker may destroy a known depot by gunfire or with infantry. However a building is attacked, it and its
      ammunition are destroyed when its CF reaches 0.

- name: Whose ammo loads
  editorial: [rebirth.rules.ammo-loads]
  note: This limit names the Highlanders, but is printed under the defender, who has all the SRM Carriers.
  ruling: Agree before play whether the Hussars may use special missile loads.

# 2. Instant Fame

- name: A band that starts at -8
  answers: [band-overlap instant-fame.scoring.results.marginal-fusiliers-victory]
  note: >
    The printed band starts at -8, which swallows the Draw and part of a Marginal Avengers Victory. The Draw ends
    at 7, so the minus sign is a slip.
  ruling: Read it as 8 to 31.
  correct:
    instant-fame.scoring.results.marginal-fusiliers-victory.band: 8 to 31

- name: CLNT-3U or CLNT-2-3U
  answers: [designation-drift instant-fame.sides.fusiliers.groups.recon-lance.units.keri-rankin.unit]
  note: This is probably the CLNT-2-3U, as in [[Fall from Glory]].

- name: The hidden Avengers
  editorial: [instant-fame.sides.avengers.deploy.hidden-units]
  note: >
    The 2 hidden units are allowed "in addition" to the main deployment. No extra units are listed.
  ruling: Take them from the eight listed 'Mechs.
  correct:
    instant-fame.sides.avengers.deploy.hidden-units.text: >
      This is optional. Take them from the listed 'Mechs, and use the Hidden Units rules (BTC:RoW, p. 89).

- name: Survivors in a short game
  editorial: [instant-fame.scoring.awards.each-avengers-mech-not-destroyed]
  note: This is scored only on turn 15, so the Avengers score less for a quicker win.
  ruling: Agree first whether survivors also count when the game ends early.

# 3. Fall from Glory

- name: Which River Delta
  answers: [unresolved-reference fall-from-glory.sides.black-watch.deploy.1.sheets.river-delta-drainage-basin]
  note: >
    The deployment names River Delta/Drainage Basin with no number. It means #1, the only one on the board.
  correct:
    fall-from-glory.sides.black-watch.deploy.1.sheets: ["River Delta/Drainage Basin #1", Desert Hills]

- name: An automatic winner who loses on points
  answers: [outcome-conflict fall-from-glory.scoring.wins.the-black-watch-holds]
  note: >
    The Black Watch win automatically with a unit left after turn 19. Yet they can total as little as -80, which the
    Victory Table calls a Substantial Amaris Victory.
  ruling: The automatic win stands. It is at least a Marginal Victory.
  correct:
    fall-from-glory.scoring.wins.the-black-watch-holds.overrides: yes
    fall-from-glory.scoring.wins.the-black-watch-holds.text: >
      With any operational unit on the board when turn {19 = turns} ends, the defender wins at least a Marginal Victory.

- name: A last stand that draws
  answers: [outcome-conflict fall-from-glory.scoring.wins.the-black-watch-falls]
  note: >
    The Dragoons are said to win by destroying the Black Watch. But the total is a Draw if they finish on turn 19 with
    22 or more of their 24 'Mechs lost, or on turn 18 with all of them lost.
  ruling: This win stands whatever the total. It is at least a Marginal Victory.
  correct:
    fall-from-glory.scoring.wins.the-black-watch-falls.overrides: yes
    fall-from-glory.scoring.wins.the-black-watch-falls.text: >
      By destroying every defending unit, the attacker wins at least a Marginal Victory.

- name: No Draw for the Black Watch
  answers: [unreachable-result fall-from-glory.scoring.results.draw]
  note: A finished game always gives one side its stated win, so only a game that you stop early can be a Draw.

- name: The turn of the last loss
  editorial: [fall-from-glory.scoring.awards.each-turn-survived-after-turn-15]
  note: The rules do not say whether the defender "survives" the turn in which its last 'Mech falls.
  ruling: That turn does not count. Only whole turns do.
  correct:
    fall-from-glory.scoring.awards.each-turn-survived-after-turn-15.text: >
      A turn counts if a Black Watch unit is still operational when it ends.

# 4. Darkest Hour

- name: The Corsairs
  editorial: [darkest-hour.rules.air-strikes]
  note: The fighters have no listed skills, and are worth no points.
  ruling: Agree first on the Corsair pilots' skills.

- name: Where the Corsairs enter
  editorial: [darkest-hour.sides.davion.deploy.air-support]
  note: >
    The fighters are stationed to the south, but are given no entry edge. Nor is it clear that they may wait past turn
    6.
  ruling: They enter by the south edge, on turn 6 or later.
  correct:
    darkest-hour.sides.davion.deploy.air-support.enter: south
    darkest-hour.sides.davion.deploy.air-support.text: They may wait until later. See [[Air Strikes]].

# 6. Homecoming

- name: Large Lake or Large Lakes
  answers: [unresolved-reference homecoming.sides.kurita.deploy.1.sheets.large-lake-2]
  note: >
    "Large Lake #2" is the sheet called Large Lakes #2 everywhere else.
  correct:
    homecoming.sides.kurita.deploy.1.sheets: ["Heavy Forest #2", "Large Lakes #2"]

- name: Wiping out the Kuritans
  editorial: [homecoming.scoring.ends.every-kurita-unit-is-destroyed]
  note: The game ends with the last Kurita unit, and a Highlander still on the map then earns nothing for leaving.
  ruling: Agree first whether Highlanders who can still move count as having left.

# 7. Bid for Freedom

- name: When the raid ends
  answers:
    - missing-element bid-for-freedom/end
    - outcome-gap bid-for-freedom.scoring.results
  note: >
    The scenario has no turn limit, and does not say when it is over. If you stop with both headquarters and any
    squad still in play, there is no result.
  ruling: It ends when both headquarters, or all the squads, are destroyed.
  correct:
    bid-for-freedom.scoring.ends:
      Both headquarters are destroyed: operational(hq) == 0
      Every Infiltrator squad is destroyed: operational(cadets) == 0

- name: A raid with no survivors
  answers: [wiped-out-wins bid-for-freedom.scoring/cadets]
  note: The attacker's victories count only headquarters destroyed, so they stand even if every squad is lost.
  changes_play: no

- name: Scarab or Scarabus
  answers: [designation-drift bid-for-freedom.sides.highlanders.groups.mechs.units.charles-mills.unit]
  note: The SCB-9A is the Scarabus in the [[Random 'Mech Assignment Table]]. It is the same 'Mech.
  correct:
    bid-for-freedom.sides.highlanders.groups.mechs.units.charles-mills.unit: SCB-9A Scarabus

- name: Which headquarters
  editorial: [bid-for-freedom.sides.cadets.deploy]
  note: The attacker must keep 7 hexes from "the mobile HQ", and there are two.
  ruling: Keep 7 hexes from both.
  correct:
    bid-for-freedom.sides.cadets.deploy.1.text: >
      Use {either = count(sheets)} sheet, and keep your distance from both headquarters.

- name: No skills for battle armor
  editorial:
    - bid-for-freedom.sides.cadets.groups
    - wail-of-the-bagpipes.sides.davion.groups.third-platoon
    - the-cats-eye.sides.nova-cats.groups.100th-strike-cluster.units.dela
    - system-ec-ey-4189.sides.nova-cats.text
    - the-final-hook.sides.nova-cats.text
  note: The book lists no skills for any battle armor unit.
  ruling: Battle armor has your rulebook's standard skills, unless you agree on others.

# 8. Brother Against Brother

- name: Case Blue's sheet
  answers:
    - unresolved-reference brother-against-brother.sides.highlanders.deploy.case-blue.sheets.river-delta-drainage-basin-1
  note: >
    Case Blue sets up on River Delta/Drainage Basin #1, but the board has only #2.
  ruling: >
    Set up on River Delta/Drainage Basin #2.
  correct:
    brother-against-brother.sides.highlanders.deploy.case-blue.sheets: ["River Delta/Drainage Basin #2"]

- name: When the Royal Guards arrive
  answers: [turn-mismatch brother-against-brother.sides.davion.deploy.royal-guards.turns]
  note: >
    The deployment says turn 7, 8 or 9. The special rule that it points to gives the roll, and says 6, 7 or 8.
  ruling: Follow the roll. They arrive on turn 6, 7 or 8.
  correct:
    brother-against-brother.sides.davion.deploy.royal-guards.turns: [6, 7, 8]

- name: Reinforcements still to come
  editorial:
    - brother-against-brother.scoring.ends.every-defending-mech-is-destroyed-or-withdrawn
    - wail-of-the-bagpipes.scoring.ends.every-highlanders-unit-is-destroyed
  note: A side may have nothing on the board while units are on the way.
  ruling: Reinforcements that are still to come count as operational.

- name: Winning without a kill
  answers: [wiped-out-wins brother-against-brother.scoring/highlanders]
  note: MacLeod's Regiment loses no points for its own units, so a total of 0 wins even if it is wiped out.
  changes_play: no

# 9. Wail of the Bagpipes

- name: Wiped out, and ahead on points
  answers:
    - wiped-out-wins instant-fame.scoring/fusiliers
    - wiped-out-wins homecoming.scoring/kurita
    - wiped-out-wins wail-of-the-bagpipes.scoring/highlanders
    - wiped-out-wins a-deal-with-the-dragon.scoring/jaguars
  note: The result goes by points alone, so a side that loses every unit can still win if it has destroyed enough.
  changes_play: no

- name: Jake Fuller's Gunnery
  answers: [pilot-drift wail-of-the-bagpipes.sides.highlanders.groups.second-recon-lance.units.jake-fuller.stats]
  note: >
    Fuller has Gunnery 4 here, and 3 in both [[Brother Against Brother]] and [[Ascent to the Stratosphere]].
  ruling: Play Fuller at Gunnery 4, unless you both agree on 3.

- name: Kiter or Kriter
  answers: [name-drift wail-of-the-bagpipes.sides.highlanders.groups.reinforcements.units.paul-kiter.pilot]
  note: He seems to be the Paul Kriter of [[Ascent to the Stratosphere]]. Nothing shows which spelling is right.

- name: Only 'Mechs score
  editorial: [wail-of-the-bagpipes.scoring.awards.each-third-royal-guards-mech-destroyed]
  note: >
    Seven of the ten Royal Guards units are vehicles, and the awards name only 'Mechs.
  ruling: Vehicles and battle armor score nothing, whether destroyed or withdrawn.

# 10. A Deal with the Dragon

- name: No Draw on Wayside V
  answers: [unreachable-result a-deal-with-the-dragon.scoring.results.draw]
  note: Counting only 'Mechs, only a game that you stop early can total 5 to 14.

- name: No rules for Heavy Rainfall
  answers: [unresolved-reference a-deal-with-the-dragon.weather.heavy-rainfall.name]
  note: The book's weather table has no Heavy Rainfall, and no rule describes it.
  ruling: Agree first on rules for Heavy Rainfall, or play with Mud alone.

- name: Mud is terrain
  answers: [wrong-category a-deal-with-the-dragon.weather.mud.name]
  note: The scenario calls Mud weather, and the book's table lists it as terrain. It covers every hex either way.
  correct:
    a-deal-with-the-dragon.weather.mud: none
    a-deal-with-the-dragon.terrain: [Mud]

- name: Eight Kilsyth Guards, four listed
  answers: [exceeds-force a-deal-with-the-dragon.sides.highlanders.deploy.kilsyth-guards]
  note: Up to 8 Kilsyth Guards can land, and the roster has only 4.
  ruling: Field only the 4 Kilsyth Guards that are listed, unless you agree first on more.

- name: F94 or F-94
  answers:
    - designation-drift a-deal-with-the-dragon.sides.highlanders.groups.naval-complement.units.stonewall.carries.f94-stingray.unit
  note: >
    "F94" is probably the F-94, which is a different variant from the Claymore's "F-92".

- name: Sarah or Sara Macallan
  answers: [name-drift a-deal-with-the-dragon.sides.highlanders.groups.psl.units.sarah-macallan.pilot]
  note: Sarah Macallan is Sara Macallan in both [[System EC-EY-4189]] and [[The Final Hook]].
  correct:
    a-deal-with-the-dragon.sides.highlanders.groups.psl.units.sarah-macallan.pilot: Sara Macallan

- name: Do the Jaguar fighters count?
  editorial:
    - a-deal-with-the-dragon.scoring.awards.each-smoke-jaguar-unit-destroyed
    - a-deal-with-the-dragon.scoring.ends.every-jaguar-unit-is-destroyed
  note: >
    "Unit" could include the ten OmniFighters. But they take no part in the ground battle, so it could never end if
    one survived, and the Victory Table is the same when the landing is skipped.
  ruling: Count only the Jaguars' ten 'Mechs.
  correct:
    a-deal-with-the-dragon.scoring.awards.each-smoke-jaguar-unit-destroyed:
      name: Each Smoke Jaguar 'Mech destroyed
      for_each: destroyed(jaguars, mech)
    a-deal-with-the-dragon.scoring.ends.every-jaguar-unit-is-destroyed:
      name: Every Jaguar 'Mech is destroyed
      when: operational(jaguars, mech) == 0

- name: DropShips or 'Mechs
  editorial: [a-deal-with-the-dragon.rules.omitting-battlespace]
  note: >
    The landing table is said to decide how many DropShips land, but it lists 'Mechs.
  ruling: Each result is a number of 'Mechs.
  correct:
    a-deal-with-the-dragon.rules.omitting-battlespace.text: >
      You may skip the landing. Set up the PSL and the Jaguars, then roll on the [[Kilsyth Guards Landing Table]] for
      the number of Kilsyth Guards 'Mechs that get down.

- name: No skills for the fighters
  editorial: [a-deal-with-the-dragon.stages.the-landing]
  note: The only skill given for the landing is the DropShips' Piloting.
  ruling: Agree first on all skills for the landing but the DropShips' Piloting.

# 11. The Cat's Eye

- name: Greg Hector's Piloting
  answers: [pilot-drift the-cats-eye.sides.fusiliers.groups.first-battalion.units.greg-hector.stats]
  note: Hector has Piloting 5 here and in [[The Final Hook]], but 3 in [[Wail of the Bagpipes]].
  ruling: Play Hector at Piloting 5, unless you both agree on 3.

- name: Victory Points that do not exist
  editorial: [the-cats-eye.rules.head-breaches]
  note: This rule speaks of Victory Points, and the scenario has none.
  ruling: The 'Mech counts as destroyed when deciding who wins.
  correct:
    the-cats-eye.rules.head-breaches.text: >
      A breached head puts a 'Mech out of the game, and it counts as destroyed. In the campaign, its pilot lives. Note
      whether Loren Jaffray survives, since later scenarios depend on it.

- name: Doubled once or twice
  editorial: [the-cats-eye.rules.myomer-tether]
  note: >
    The book doubles the falling damage, then says to multiply it by 2 for the jerk. Its example doubles only once.
  ruling: Double the damage only once, as the example does.
  correct:
    the-cats-eye.rules.myomer-tether.text: |
      Each 'Mech has a tether that reaches the whole sheet. A drifting 'Mech may use it in the End Phase of any turn
      after the one in which it fell. The 'Mech returns at once to its starting hex, standing, with any facing, and
      makes a Piloting Skill Roll at +2.

      - **Pass:** it grips the station, and moves and fires as usual.
      - **Fail:** it falls and drifts off again. Multiply the usual falling damage by 2 for the jerk, by the levels
        that it had drifted, and by 0.2 for gravity.

      For example, Otis's Gladiator falls on turn 2, drifts for {three = 5 - 2} turns and uses its tether on turn 5.
      With Piloting 3 he needs {5 = 3 + 2}, and rolls 2. The damage is 10 for weight × 3 × 2 × 0.2, which is
      {12 = 10 * 3 * 2 * 0.2} points, in the usual groups of 5.

- name: Nobody left
  editorial: [the-cats-eye.scoring.results.nova-cat-victory]
  note: >
    Only the Fusiliers need a survivor to win, and nothing is said of a draw.
  ruling: If both sides are destroyed at once, the Nova Cats win.
  correct:
    the-cats-eye.scoring.results.nova-cat-victory.text: Every attacking unit is destroyed, even if every defender is too.

# 12. System EC-EY-4189

- name: A winner who loses on points
  answers: [outcome-conflict system-ec-ey-4189.scoring.wins.garrison-destroyed]
  note: >
    The Fusiliers are said to win if they destroy the garrison and keep a 'Mech. With just one left they total -20,
    or -15 without Jaffray, which the Victory Table calls a Marginal Nova Cat Victory.
  ruling: This win stands whatever the total. It is at least a Marginal Victory.
  correct:
    system-ec-ey-4189.scoring.wins.garrison-destroyed.overrides: yes
    system-ec-ey-4189.scoring.wins.garrison-destroyed.text: >
      By destroying every attacking unit and keeping a 'Mech operational, the Fusiliers win at least a Marginal Victory.

- name: No Marginal Nova Cat Victory
  answers: [unreachable-result system-ec-ey-4189.scoring.results.marginal-nova-cat-victory]
  note: The only finished games in this band are those that the Fusiliers win by destroying the garrison.

- name: No Draw against the garrison
  answers: [unreachable-result system-ec-ey-4189.scoring.results.draw]
  note: Only a game that you stop early can total −11 to −5.

- name: If Jaffray is dead
  editorial: [system-ec-ey-4189.sides.fusiliers.groups.additional-forces]
  note: >
    As printed, Jaffray's death bars "the defender", which would leave no game. The scoring allows for a smaller
    force, so only he can be meant.
  ruling: If Jaffray was killed, play with the other four 'Mechs.
  correct:
    system-ec-ey-4189.sides.fusiliers.groups.additional-forces.text: >
      Field Jaffray if he survived, whatever became of his Black Hawk. If he died, play without him.

- name: One Masakari or two
  editorial:
    - system-ec-ey-4189.sides.fusiliers.groups.additional-forces.units.loren-jaffray
    - the-final-hook.sides.fusiliers.groups.survivors-of-scenario-11.units.greg-hector
  note: The book does not say whether Jaffray's Masakari Prime is Hector's.
  ruling: Jaffray's Masakari is not Hector's. It starts undamaged, and both may fight in Scenario 13.

# 13. The Final Hook

- name: Totals between the bands
  answers: [band-gap the-final-hook.scoring.results/fractions]
  note: >
    Dividing by the number of 'Mechs gives fractions, and the bands are whole numbers. Nine Fusiliers who lose one
    'Mech and destroy six units total about 70.8, which is neither Substantial nor Decisive.
  ruling: Round the total to the nearest whole number, and halves upwards.
  correct:
    the-final-hook.scoring.values.share: (45 * operational(fusiliers) - 101 * destroyed(fusiliers)) / mechs
    the-final-hook.scoring.awards.rounding:
      name: Rounding
      points: round(share) - share
      text: Round the total to the nearest whole number, and halves upwards.

- name: Killfries was not at the Cat's Eye
  answers: [campaign-reference the-final-hook.sides.fusiliers.groups.survivors-of-scenario-11.units.killfries]
  note: Killfries must have survived [[The Cat's Eye]], but only his Black Hawk B was there.
  ruling: Field Killfries if the Black Hawk B survived Scenario 11, with any damage that it still has.

- name: Repaired 'Mechs
  editorial: [the-final-hook.sides.fusiliers.groups.survivors-of-scenario-12]
  note: >
    [[Reloading and Repairs]] can bring back a 'Mech that engine hits destroyed.
  ruling: A 'Mech that repairs have brought back counts as a survivor.

- name: Nothing for a Substantial Victory
  answers: [reward-order the-final-hook.scoring.carries/substantial-fusiliers-victory]
  editorial: [ascent-to-the-stratosphere.scoring.awards.points-from-the-final-hook]
  note: >
    No points are listed for a Substantial Fusiliers Victory, so it carries 0: less than a Marginal Victory or a Draw.
    We cannot tell what figure was meant, only that it should be from 90 to 120.
  ruling: A Substantial Fusiliers Victory carries 90, as a Marginal one does.
  correct:
    the-final-hook.scoring.carries.points.substantial-fusiliers-victory: {name: Substantial Fusiliers Victory, points: 90}
    ascent-to-the-stratosphere.scoring.awards.points-from-the-final-hook.text: >
      120 for a Decisive Fusiliers Victory, 90 for a Substantial or Marginal one, 45 for a Draw, and 0 for any other
      result.

- name: Santin West's Elementals
  editorial: [the-final-hook.sides.nova-cats.groups.command-supernova]
  note: >
    The force is introduced with one Point of Elementals, but Santin West leads 4 more.
  ruling: Santin West and his 4 Elementals are a second Point, worth 7 points like any other.

- name: One building or several
  editorial: [the-final-hook.board.buildings.light-0211]
  note: >
    The book places "a" building on lists of hexes that lie far apart.
  ruling: Each hex, or each pair joined by a hyphen, is a building of its own.
  correct:
    the-final-hook.board.text: Each listed hex, or each pair joined by a hyphen, is a building of its own.

# 14. Ascent to the Stratosphere

- name: Tori Chandler's skills
  answers: [pilot-drift ascent-to-the-stratosphere.sides.fusiliers.groups.kilsyth-guards.units.tori-chandler.stats]
  note: Chandler has Piloting 5 and Gunnery 4 here, but 4 and 3 in [[Wail of the Bagpipes]].
  ruling: Play Chandler at 5 and 4, unless you both agree on 4 and 3.

- name: All but the reinforcements
  editorial: [ascent-to-the-stratosphere.sides.fusiliers.deploy.all-forces]
  note: The defender is told to set up "all his forces", but MacLeod's four 'Mechs drop on turn 8.
  ruling: Leave them out of the set-up. They count as defenders when scoring.
  correct:
    ascent-to-the-stratosphere.sides.fusiliers.deploy.all-forces:
      name: All but the reinforcements
      groups: [Regimental Command, kilsyth-guards, black-adders]

- name: Without the campaign
  editorial: [ascent-to-the-stratosphere.scoring.awards.points-from-the-final-hook]
  note: With nothing added, the Fusiliers cannot win a Decisive Victory.
  ruling: If you have not played [[The Final Hook]], agree first on a result for it.

- name: Kills do matter
  editorial: [ascent-to-the-stratosphere.scoring.text]
  note: >
    The book calls the defender's kills irrelevant. But each operational Jaguar costs 5 points, so each kill is worth 5.
  ruling: Follow the awards.
  correct:
    ascent-to-the-stratosphere.scoring.text: >
      Add the Additional Fusilier Victory Points from [[The Final Hook]] to the total.
