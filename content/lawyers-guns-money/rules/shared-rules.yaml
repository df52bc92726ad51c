name: Shared Rules
rules:
  About These Missions: >
    These are the special rules and victory conditions from the MegaMek conversion. The story is in the original
    scenario PDF, and the conversion's notes list neither maps nor full rosters.
  Rotated Maps: >
    Every map is turned 90 degrees from the original, because MegaMek copes better with battles that run north to
    south.
  Withdrawal Conditions: >
    A 'Mech must retreat off its home edge once it has taken one hit to the gyro or a hip, or two to the engine or
    sensors. So must one whose weapons are all destroyed or out of ammunition.
  Lost Under the BMR: A 'Mech is lost when the standard BMR rules destroy it.
