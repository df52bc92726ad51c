# Every mission

- name: No maps or rosters
  editorial: [rules.shared-rules.rules.about-these-missions]
  note: >
    The notes name no map and only three 'Mechs. Take the rest from the original scenario PDF or the MegaMek files.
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

# The Mistake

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
  editorial: [a-developing-situation.board.zones.1st-line]
  note: >
    The notes name no home edges. The lines are hex columns 15 and then 08, so we start the Renegades in the east.
    Those numbers suit the original map, and not one that is turned to run north to south.
  changes_play: no

- name: How many must escape
  editorial: [a-developing-situation.rules.renegade-objective]
  note: The Renegades' objective does not say how many 'Mechs must get off the board.
  ruling: One is enough; the level then depends on losses.

- name: Holding 4 'Mechs
  editorial: [a-developing-situation.rules.lone-star-objectives]
  note: >
    The rules do not say whether a destroyed 'Mech has been held back, or that the game stops after turn 15, when
    every objective has been decided.
  ruling: Destroyed 'Mechs count as held. Stop after turn 15.

- name: '"No more than 2-3"'
  editorial: [a-developing-situation.scoring.ladders.renegades.victories.marginal-victory]
  note: A limit cannot be a range. The levels on either side are for 1 loss and for 4, so we read it as 3 at most.
  changes_play: no

# Payback's a Medevac

- name: Sergeant or Deputy
  editorial: [paybacks-a-medevac.goal]
  note: The briefing names the Pursuit Lance's Sergeant as a target, and the victory table names its Deputy.
  ruling: They are one pilot. Mark that 'Mech and the XO's before play.

- name: When a force has to withdraw
  editorial:
    - paybacks-a-medevac.scoring.ladders.lone-star.defeats.marginal-defeat
    - paybacks-a-medevac.scoring.ladders.renegades.defeats.marginal-defeat
  note: >
    A force can be "forced to withdraw", but this mission has rules only for single 'Mechs. It does not repeat the
    2 to 1 rule of [[The Mistake]], and does not say when the game ends.
  ruling: Agree first whether the 2 to 1 rule applies.

- name: Targets while withdrawing
  editorial: [paybacks-a-medevac.rules.fighting-withdrawal]
  note: The printed sentence on what a withdrawing 'Mech may attack is garbled. Ours is the nearest reading.
  changes_play: no

# What're We Fightin' For?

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
