# Every mission

- name: No maps or rosters
  editorial: [rules.shared-rules.rules.rotated-maps]
  note: Our source has no maps or rosters.
  ruling: Take them from the original PDF or the MegaMek files.
  changes_play: no

- name: Whose 'Mechs withdraw
  editorial: [rules.shared-rules.rules.withdrawal-conditions]
  note: The rule is printed for "an enemy 'Mech", and addressed to neither side. We apply it to both.
  changes_play: no

- name: '"Only losing"'
  editorial:
    - the-mistake.scoring.ladders.each-side.victories.marginal-victory
    - paybacks-a-medevac.scoring.ladders.lone-star.victories.marginal-victory
  note: >
    Levels that ask you to lose "only" so many 'Mechs could mean exactly that many. Then a side that did better would
    have no result.
  ruling: '"Only" means "no more than".'

- name: A victory and a total defeat
  answers:
    - outcome-conflict a-developing-situation.scoring.ladders.lone-star.defeats.total-defeat
    - outcome-conflict paybacks-a-medevac.scoring.ladders.renegades.defeats.total-defeat
    - outcome-conflict whatre-we-fightin-for.scoring.ladders.each-side.defeats.total-defeat
  note: A side can meet an objective and still lose all 8 'Mechs. It then has a victory and a Total Defeat at once.
  ruling: Agree first whether losing all 8 cancels a victory.

# The Mistake

- name: Battallion
  answers: [name-drift the-mistake.sides.lone-star.groups.lone-star-battallion.name]
  note: The set-up spells it "Battallion". Everywhere else it is "Battalion".

- name: No level for a wipe-out
  answers: [outcome-gap the-mistake.scoring.ladders.each-side]
  note: Every victory needs the enemy to withdraw, so a side that destroys all 8 enemy 'Mechs first has no result.
  ruling: Wiping the enemy out counts as making them withdraw.
  correct:
    the-mistake.scoring.ladders.each-side.victories.total-victory.when: >
      (withdrew == them or operational(them) == 0) and destroyed(us) <= 2
    the-mistake.scoring.ladders.each-side.victories.marginal-victory.when: >
      (withdrew == them or operational(them) == 0) and destroyed(us) <= 4
    the-mistake.scoring.ladders.each-side.victories.pyrrhic-victory.when: >
      (withdrew == them or operational(them) == 0) and destroyed(us) > 4 and operational(us) > 0
    the-mistake.scoring.ladders.each-side.victories.total-victory.text: >
      The enemy has to withdraw or is wiped out, and you lose only 2 'Mechs.
    the-mistake.scoring.ladders.each-side.victories.marginal-victory.text: >
      The enemy has to withdraw or is wiped out, and you lose only 4.
    the-mistake.scoring.ladders.each-side.victories.pyrrhic-victory.text: >
      The enemy has to withdraw or is wiped out, and you lose more than 4.

- name: One leg
  editorial: [the-mistake.rules.forced-withdrawal]
  note: >
    One-legged 'Mechs are left out of the "withdrawal conditions". That may drop them from the count for 2 to 1,
    or only mean that losing a leg does not force a retreat.
  ruling: Agree first whether a 'Mech with one leg is counted.

- name: Walking backwards
  editorial: [the-mistake.rules.withdrawing]
  note: A withdrawing force must head home by the quickest route, and yet "may not move forward".
  ruling: Read "forward" as "towards the enemy's edge".

# A Developing Situation

- name: Which edge is whose
  editorial:
    - a-developing-situation.board.zones.1st-line
    - a-developing-situation.sides.lone-star.home
    - a-developing-situation.sides.renegades.home
  note: >
    The notes name no home edges: east and west are our guess, since the lines are hex columns 15 and then 08. They
    do not say which mapsheet either line is on, and columns do not suit a map that is turned to run north to south.
  ruling: Mark both lines across the Renegades' path before you play, with the 1st Line nearer to them.

- name: How many must escape
  editorial: [a-developing-situation.rules.renegade-objective]
  note: The Renegades' objective does not say how many 'Mechs must get off the board.
  ruling: One escaping 'Mech is enough; the level then depends on losses.

- name: Escaping with five or more lost
  answers: [outcome-gap a-developing-situation.scoring.ladders.renegades]
  note: Renegades who escape after losing 5 to 7 'Mechs have lost too many for any victory, yet meet neither defeat.
  ruling: Agree first whether escaping with 5 to 7 lost is a Pyrrhic Victory or a Marginal Defeat.

- name: Holding 4 'Mechs
  editorial: [a-developing-situation.rules.lone-star-objectives]
  note: >
    The rules do not say whether a destroyed 'Mech has been held back, or that the game stops after turn 15, when
    every objective has been decided.
  ruling: Count destroyed 'Mechs as held, and stop after turn 15.

- name: '"No more than 2-3"'
  editorial: [a-developing-situation.scoring.ladders.renegades.victories.marginal-victory]
  note: A limit cannot be a range. The levels on either side are for 1 loss and for 4, so we read it as 3 at most.
  changes_play: no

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

- name: When a force has to withdraw
  editorial:
    - paybacks-a-medevac.scoring.ladders.lone-star.defeats.marginal-defeat
    - paybacks-a-medevac.scoring.ladders.renegades.defeats.marginal-defeat
  note: >
    A force can be "forced to withdraw", but this mission has rules only for single 'Mechs. It does not repeat the
    2 to 1 rule of [[The Mistake]], and does not say when the game ends.
  ruling: Agree first whether the 2 to 1 rule of [[The Mistake]] applies.

- name: Holding the field is not a result
  answers:
    - outcome-gap paybacks-a-medevac.scoring.ladders.lone-star
    - outcome-gap paybacks-a-medevac.scoring.ladders.renegades
  note: >
    A side that keeps the field can still miss every level: Lone Star by destroying fewer than 4 'Mechs or losing more
    than 4, and the Renegades by killing neither target.
  ruling: Agree first what a side gets if no level fits.

- name: Winning and then withdrawing
  answers:
    - outcome-conflict paybacks-a-medevac.scoring.ladders.lone-star.defeats.marginal-defeat
    - outcome-conflict paybacks-a-medevac.scoring.ladders.renegades.defeats.marginal-defeat
  note: A side can make the kills for a victory and then have to withdraw, which is a Marginal Defeat.
  ruling: Agree first whether having to withdraw cancels a victory.

- name: Targets while withdrawing
  editorial: [paybacks-a-medevac.rules.fighting-withdrawal]
  note: The printed sentence on what a withdrawing 'Mech may attack is garbled. Ours is the nearest reading.
  changes_play: no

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
