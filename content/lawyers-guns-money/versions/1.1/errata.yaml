# Every mission

- name: No maps or rosters
  editorial: [rules.shared-rules.rules.rotated-maps]
  note: Our source has no maps or rosters.
  ruling: Use those of the original PDF or the MegaMek files.
  changes_play: no

- name: Whose 'Mechs withdraw
  editorial: [rules.shared-rules.rules.withdrawal-conditions]
  note: The rule is printed for "an enemy 'Mech", and addressed to neither side.
  ruling: It applies to both.
  correct:
    rules.shared-rules.rules.withdrawal-conditions.text: >
      A 'Mech of either side must retreat off its home edge once it has taken a gyro hit, a hip hit, two engine hits or
      two sensor hits. So must one whose weapons are all destroyed or out of ammunition.

- name: '"Only losing"'
  editorial:
    - the-mistake.scoring.ladders.each-side.victories.marginal-victory
    - paybacks-a-medevac.scoring.ladders.lone-star.victories.marginal-victory
  note: >
    Levels that ask you to lose "only" so many 'Mechs name an exact figure. Then a side that did better would have no
    result, or a worse one.
  ruling: '"Only" means "no more than".'
  correct:
    the-mistake.scoring.ladders.each-side.victories.total-victory:
      when: field_won and destroyed(us) <= 2
      text: The enemy has to withdraw, and you lose 2 'Mechs at most.
    the-mistake.scoring.ladders.each-side.victories.marginal-victory:
      when: field_won and destroyed(us) <= 4
      text: The enemy has to withdraw, and you lose 4 at most.
    paybacks-a-medevac.scoring.ladders.lone-star.victories.total-victory:
      when: destroyed(them) == 8 and destroyed(us) <= 2
      text: Destroy every Renegade, and lose 2 'Mechs at most.
    paybacks-a-medevac.scoring.ladders.lone-star.victories.marginal-victory:
      when: destroyed(them) >= 6 and destroyed(us) <= 3
      text: Destroy at least 6, and lose 3 at most.

- name: A victory and a total defeat
  answers:
    - outcome-conflict the-mistake.scoring.ladders.each-side.defeats.total-defeat
    - outcome-conflict a-developing-situation.scoring.ladders.lone-star.defeats.total-defeat
    - outcome-conflict paybacks-a-medevac.scoring.ladders.renegades.defeats.total-defeat
    - outcome-conflict whatre-we-fightin-for.scoring.ladders.each-side.defeats.total-defeat
  note: A side can earn a victory and still lose all 8 'Mechs, which is a Total Defeat.
  ruling: Agree first whether losing all 8 cancels a victory.

# The Mistake

- name: Battallion
  answers: [name-drift the-mistake.sides.lone-star.groups.lone-star-battallion.name]
  note: The set-up spells it "Battallion". Everywhere else it is "Battalion".
  correct:
    the-mistake.sides.lone-star.groups.lone-star-battallion.name: Lone Star Battalion

- name: No level for a wipe-out
  answers: [outcome-gap the-mistake.scoring.ladders.each-side]
  note: Every victory needs the enemy to withdraw, so a side that destroys all 8 enemy 'Mechs first has no result.
  ruling: Wiping the enemy out counts as making them withdraw.
  correct:
    the-mistake.scoring.values.field-won: >
      withdrew == them or (withdrew == nobody and operational(them) == 0 and operational(us) > 0)
    the-mistake.scoring.ladders.each-side.victories.total-victory.text: >
      The enemy has to withdraw or is wiped out, and you lose 2 'Mechs at most.
    the-mistake.scoring.ladders.each-side.victories.marginal-victory.text: >
      The enemy has to withdraw or is wiped out, and you lose 4 at most.
    the-mistake.scoring.ladders.each-side.victories.pyrrhic-victory.text: >
      The enemy has to withdraw or is wiped out, and you lose more than 4.

- name: One leg
  editorial: [the-mistake.rules.forced-withdrawal]
  note: Leaving them out may drop them from the count for 2 to 1, or only mean that losing a leg forces no retreat.
  ruling: Agree first whether a 'Mech with one leg is counted.

- name: Walking backwards
  editorial: [the-mistake.rules.withdrawing]
  note: A withdrawing force must head home by the quickest route, and yet "may not move forward".
  ruling: Read "forward" as "towards the enemy's edge".
  correct:
    the-mistake.rules.withdrawing.text: >
      Take the quickest route to your home edge, at walking speed or better. You may back away and keep fighting, but
      not move towards the enemy's edge. A 'Mech whose destroyed legs keep it from moving may shut down or fight to the
      end. One with two sensor hits may still make physical attacks on a target between it and its home edge.

- name: Odds in whose favour
  editorial: [the-mistake.rules.rallying]
  note: >
    A force rallies when the odds fall below 2 to 1 in its own favour. But it withdraws because they are 2 to 1 against
    it, so it could always rally at once.
  ruling: Rally when the odds against you fall below 2 to 1.
  correct:
    the-mistake.rules.rallying.text: >
      If a later count finds the odds against a withdrawing force below 2 to 1, it may rally and fight as normal.

# A Developing Situation

- name: Which edge is whose
  editorial: [a-developing-situation.board.zones.1st-line]
  note: >
    The notes name no home edges. The lines are hex columns 15 and then 08, which does not suit a map that is turned to
    run north to south.
  ruling: The Renegades start in the east, so that they meet the 1st Line first, and Lone Star in the west.
  correct:
    a-developing-situation.sides.lone-star.home: west
    a-developing-situation.sides.renegades.home: east

- name: Which sheet the lines are on
  editorial: [a-developing-situation.board.zones.1st-line]
  note: The notes do not say which mapsheet either line is on.
  ruling: Mark both lines across the Renegades' path, the 1st nearer to them.

- name: How many must escape
  editorial: [a-developing-situation.rules.renegade-objective]
  note: >
    The Renegades' objective does not say how many 'Mechs must get off the board. If one were enough, both sides could
    win a Total Victory in the same game.
  ruling: Every Renegade 'Mech that is not lost must escape. The level then depends on losses.
  correct:
    a-developing-situation.scoring.values.through: escaped(renegades) > 0 and operational(renegades) == 0
    a-developing-situation.rules.renegade-objective.text: >
      Get every 'Mech that you have not lost off Lone Star's home edge within {15 = turn(escape)} turns.

- name: Escaping with five or more lost
  answers: [outcome-gap a-developing-situation.scoring.ladders.renegades]
  note: No level fits Renegades who escape after losing 5 to 7 'Mechs.
  ruling: Agree first whether escaping with 5 to 7 lost is a victory or a defeat.

- name: Holding 4 'Mechs
  answers: [missing-element a-developing-situation/end]
  editorial: [a-developing-situation.rules.lone-star-objectives]
  note: >
    The rules do not say whether a destroyed 'Mech has been held back, or that the game stops after turn 15, when
    every objective has been decided.
  ruling: Count destroyed 'Mechs as held. Stop after turn 15, or once no Renegade is left on the board.
  correct:
    a-developing-situation.turns: 15
    a-developing-situation.scoring.ends:
      No Renegade 'Mech is left on the board: operational(renegades) == 0
    a-developing-situation.rules.lone-star-objectives.text: |
      Keep 50% of the Renegades, which must be {4 = count(renegades) / 2} 'Mechs, destroyed ones included:

      1. behind the 1st Line for 5 turns;
      2. behind the 2nd Line for 10 turns;
      3. from leaving by your home edge for {15 = turn(escape)} turns.

- name: '"No more than 2-3"'
  editorial: [a-developing-situation.scoring.ladders.renegades.victories.marginal-victory]
  note: A limit cannot be a range. The levels on either side are for 1 loss and for 4.
  ruling: The limit is 3.
  correct:
    a-developing-situation.scoring.ladders.renegades.victories.marginal-victory.text: You escape, and lose 3 at most.

# Payback's a Medevac

- name: No home edges
  editorial: [paybacks-a-medevac.sides.lone-star, whatre-we-fightin-for.sides.lone-star]
  note: The notes do not say which edge is whose, only that the maps are turned for battles from north to south.
  ruling: Lone Star has the north edge and the Renegades the south, as in [[The Mistake]].
  correct:
    paybacks-a-medevac.sides.lone-star.home: north
    paybacks-a-medevac.sides.renegades.home: south
    whatre-we-fightin-for.sides.lone-star.home: north
    whatre-we-fightin-for.sides.renegades.home: south

- name: Sergeant or Deputy
  editorial: [paybacks-a-medevac.goal]
  note: The briefing names the Pursuit Lance's Sergeant as a target, and the victory table names its Deputy.
  ruling: The Sergeant and the Deputy are one pilot. Mark that 'Mech before play.
  correct:
    paybacks-a-medevac.goal: >
      Lone Star must destroy all the Renegades it can. The Renegades are hunting Lone Star's XO and its Pursuit Lance
      Deputy, the Sergeant: mark their 'Mechs before play. Both must keep their losses low.

- name: No end to the hunt
  answers: [missing-element paybacks-a-medevac/end]
  note: The notes do not say when the game ends.
  ruling: It ends when a force has withdrawn from the field or lost every 'Mech.
  correct:
    paybacks-a-medevac.scoring.ends:
      A force has withdrawn from the field: withdrew != nobody
      A force has lost every 'Mech: operational(us) == 0

- name: When a force has to withdraw
  editorial:
    - paybacks-a-medevac.scoring.ladders.lone-star.defeats.marginal-defeat
    - paybacks-a-medevac.scoring.ladders.renegades.defeats.marginal-defeat
  note: A whole force can be forced to withdraw, but this mission has rules only for single 'Mechs.
  ruling: Agree first whether the 2 to 1 rule of [[The Mistake]] applies.

- name: Holding the field is not a result
  answers:
    - outcome-gap paybacks-a-medevac.scoring.ladders.lone-star
    - outcome-gap paybacks-a-medevac.scoring.ladders.renegades
  note: A side that keeps the field can still miss every level.
  ruling: Agree first what a side gets if no level fits.

- name: Winning and then withdrawing
  answers:
    - outcome-conflict paybacks-a-medevac.scoring.ladders.lone-star.defeats.marginal-defeat
    - outcome-conflict paybacks-a-medevac.scoring.ladders.renegades.defeats.marginal-defeat
  note: A side can earn a victory and then have to withdraw, which is a Marginal Defeat.
  ruling: Agree first whether having to withdraw cancels a victory.

- name: Targets while withdrawing
  editorial: [paybacks-a-medevac.rules.fighting-withdrawal]
  note: The sentence on what a withdrawing 'Mech may attack is garbled.
  ruling: It attacks units that are directly behind it or that block its way home.
  correct:
    paybacks-a-medevac.rules.fighting-withdrawal.text: >
      A withdrawing 'Mech may keep fighting, but must walk backwards or diagonally towards its home edge. It attacks
      units that are directly behind it or that block its way home.

# What're We Fightin' For?

- name: Exactly 4
  answers: [outcome-gap whatre-we-fightin-for.scoring.ladders.each-side]
  note: A Total Victory needs more than 4 'Mechs off the edge and a Marginal Victory fewer, so exactly 4 is neither.
  ruling: Exactly 4 is a Marginal Victory.
  correct:
    whatre-we-fightin-for.scoring.ladders.each-side.victories.marginal-victory.when: >
      objectives == 2 and escaped(us) <= 4
    whatre-we-fightin-for.scoring.ladders.each-side.victories.marginal-victory.text: >
      Both objectives, with 4 or fewer 'Mechs off the enemy's home edge.

- name: No deployment
  answers: [missing-element whatre-we-fightin-for/deployment]
  note: The notes give no starting positions. In the other missions, forces start on their home edges.
  ruling: Agree first where each force starts.

- name: No last turn
  answers: [missing-element whatre-we-fightin-for/end]
  note: The Renegades may break out after turn 15, and nothing says how long they have.
  ruling: Agree on a last turn, or play until no Renegade is left on the map.

- name: How many must get through
  editorial: [whatre-we-fightin-for.rules.lone-star-objectives]
  note: '"As many as possible" sets no mark for success, and the Renegades'' breakout sets none either.'
  ruling: One 'Mech off the edge in time meets either objective.
  correct:
    whatre-we-fightin-for.rules.lone-star-objectives.text: |
      - **Primary:** within {15 = turn(breakthrough)} turns, get at least one 'Mech off the Renegades' home edge.
      - **Secondary:** let no Renegade 'Mech escape.
    whatre-we-fightin-for.rules.renegade-objectives.text: |
      - **Primary:** for {15 = turn(breakthrough)} turns, let no Lone Star 'Mech leave by your home edge.
      - **Secondary:** after {15 = turn(breakout) - 1} turns, get at least one 'Mech off Lone Star's home edge.
