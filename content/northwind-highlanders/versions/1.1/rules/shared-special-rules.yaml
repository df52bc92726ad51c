name: Shared Special Rules
number: 3
text: >
  More than one scenario uses each of these, and repeats it on its own page.
rules:
  Basements: >
    Use the rules for basements (BTC:RoW, pp. 80-81).
  Sub-Levels: >
    A hex normally takes the highest level in it: 0517 on Deep Canyon #1 shows Levels 0, 1 and 2, and is Level 2.
    A hex with any sub-level takes the lowest instead, for movement and line of sight: 1413 on Desert Sinkhole #2
    shows Level 0 and Sub-Levels 1, 2 and 3, and is Sub-Level 3.
  Infiltrator Battle Armor: >
    A squad is one unit of 4 troopers. It follows the rules for Inner Sphere battle armor (BTC:RoW, p. 69), with
    these changes:

    - **Movement.** It has 2 MP, cannot jump, and has the terrain limits of infantry.
    - **Weapon.** Each trooper's auto grenade launcher fires as a machine gun, with hits rolled on the Battle Armor
      Direct Fire Table. A hit deals 1 damage, or 1D6 to unarmored infantry. A squad can fire four times in all.
    - **Close combat.** It cannot make leg or swarm attacks on 'Mechs.
    - **Armor.** Each suit has 5 points, where a Clan suit has 10, and 1 more for the trooper. Attacks on it follow
      the usual rules for battle armor.
    - **Stealth.** Range modifiers against it are +3 at medium and +6 at long. Beagle and Clan active probes do not
      find it when it is hidden.
