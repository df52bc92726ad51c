name: Northwind Military Academy
number: 6
text: >
  Northwind's Clan Elders founded the academy in 2365 to feed their standing army, which makes it one of the Inner
  Sphere's oldest. It lacks the money of Sun Zhang or the NAIS and the equipment of the Outreach Mercenary Training
  Command, yet it has trained fine warriors for more than seven centuries. Its graduates could not reach the
  Highlanders while Davion held Northwind and the regiments served Liao. Since the homecoming, they can again.
rules:
  Enrollment: >
    Officially, only Northwind's residents may enroll. Most of the many exceptions have been descendants of emigrants.
    Standards of study and fitness are high, but this is a martial world, and classes stay large.
  Graduation: >
    It is hard to graduate, yet few drop out. Each year's class fills every vacancy in the Highlanders, and now and
    then some must look to other regiments.
  Basic Training: >
    It takes twelve months, which is longer than at most schools. Classes and field exercises cover almost all of
    warfare, whatever the cadet's later specialty.
  Advanced Individual Training: >
    The first military occupational specialties (MOS) were aerospace, infantry and cavalry. BattleMechs were added
    after their invention in 2349, and JumpShips and DropShips under the Star League. Armored infantry may be next,
    now that the regiments field a little of it.
  Entrance Requirements: >
    An applicant must pass an Athletic and a Mental Saving Roll, each at +2.

    One who does not live on Northwind also needs a Contact there worth 2 or 3 points, and must pass a Charisma Saving
    Roll to prove Highlander descent. Failing it means rejection.
  Training:
    text: >
      These skill packages add to those in *MechWarrior: Second Edition* (MWII) and the *MechWarrior Companion*.

      1. Assign priorities and attribute points (Steps 1 and 2; MWII, pp. 13-15).
      2. Work out Attribute Saving Rolls and Characteristics. The gamemaster checks the [[Entrance Requirements]].
      3. Pick one MOS, and choose skills from its list by the Academy and University Package rules (MWII, p. 18).

      Each list combines Basic Training, Advanced Individual Training and Fields of Study.
    tables:
      - name: MOS Skills
        heading: MOS
        columns: [Required, Electives]
        rows:
          BattleMech Pilot:
            - "Blade, Gunnery/BattleMech, Piloting/BattleMech. SI: Military History, Small Arms"
            - Leadership, Survival, Tactics, Unarmed Combat
          Cavalry:
            - Blade, Drive/Ground, Gunnery/Conventional, Piloting/VTOL
            - Leadership, Medtech, Small Arms, Unarmed Combat
          Command:
            - Computer, Leadership
            - Negotiation, Strategy, Training
          Aerospace Pilot:
            - "Gunnery/Aerospace, Piloting/Aerospace, SI: Military History, Zero-G Operations"
            - Medtech, Survival, Tactics
          DropShip Pilot:
            - "Piloting/Spacecraft, SI: Military History, Zero-G Operations"
            - Communications/Conventional, Computer, Gunnery/Spacecraft
          JumpShip Pilot:
            - "Computer, Navigation, SI: Military History"
            - Piloting/Spacecraft, Strategy
          Support:
            - Technician/BattleMech, Technician/Mechanic, Technician/Weapons
            - Blade, Medtech, Small Arms, Survival
