name: Shared Rules
rules:
  About These Missions: >
    These are the special rules and victory conditions from the MegaMek conversion. The story is in the original
    scenario PDF, and the conversion's notes list neither maps nor full rosters. They give the PDF's address as
    `www.classicbattletech.com/pdf/Lawyers,_Guns,_and_Money.pdf`.
  Rotated Maps:
    every_mission: yes
    text: Each map is turned 90 degrees, as MegaMek prefers north-south battles.
  Withdrawal Conditions: >
    An enemy 'Mech must retreat off its home edge once it has taken a gyro hit, a hip hit, two engine hits or two
    sensor hits. So must one whose weapons are all destroyed or out of ammunition.
  Lost Under the BMR: A 'Mech is lost when the standard BMR rules destroy it.
