name: Baiting the Cat
aliases: [Mini-Campaign]
number: 7
text: >
  A campaign of three linked scenarios. The Fusiliers are trapped on Wayside V, and help is a month away. Advised by
  his bondsman Kerndon, Major Loren Jaffray takes less than a company of captured OmniMechs and raids three Nova Cat
  targets in Smoke Jaguar colours. If he does enough harm, the Cats will chase him back to Wayside V and fall on the
  real Jaguars, their old enemies.
rules:
  Playing the Campaign: >
    Play [[The Cat's Eye]], [[System EC-EY-4189]] and [[The Final Hook]] in that order: they are Scenarios
    {11 = the_cats_eye.number}, {12 = system_ec_ey_4189.number} and {13 = the_final_hook.number}. These rules apply on
    top of each scenario's own.

    - The Fusiliers keep the same record sheets throughout. Damage that is not repaired stays.
    - Each scenario says which Fusiliers fight. All who are left fight in the last.
    - The Nova Cats bring a fresh force each time.

    [[Ascent to the Stratosphere]], Scenario {14 = ascent_to_the_stratosphere.number}, is outside the campaign, but
    the campaign's result counts towards it.
  Reloading and Repairs:
    text: >
      The Fusiliers cannot reload ammunition during the campaign. Between scenarios they may make repairs from this
      stock of salvage. Cross off each part as you use it.
    tables:
      - name: Fusiliers Supplies Table
        heading: Item
        columns: [Quantity]
        rows:
          Double Heat Sinks: 4
          Armor Points (Ferro-Fibrous): 120
          Internal Structure Points (Endo Steel): 50
          Engine Shielding Points: 3
          Actuators: 6
          ER PPCs: 2
          Large Pulse Laser: 1
          ER Medium Lasers: 4
    rules:
      Armor: >
        Each Armor Point erases 1 point of armor damage. Share them among the 'Mechs as you like. The stock is
        ferro-fibrous, so standard armor cannot be repaired.
      Internal Structure: >
        Each Internal Structure Point erases 1 point of structure damage. Share them as you like. The stock is endo
        steel, so standard structure cannot be repaired. A destroyed location or a lost limb is gone for good.
      Engine: >
        Each 'Mech may have 1 point of engine shielding repaired in the whole campaign. That is enough to bring back
        a 'Mech that 3 engine critical hits "destroyed".
      Weapons: >
        Only a spare of the same type can replace a damaged or destroyed weapon.
      Actuators: >
        Each spare repairs one arm or leg actuator of any type.
      Other Critical Systems: >
        The campaign allows no repair to the cockpit, sensors, life support, gyro or the like.
  Clan Honor:
    text: >
      Since Tukayyid, the Clans seldom fight Inner Sphere troops by their code, least of all mercenaries. Here the
      Fusiliers pass for Smoke Jaguars, so both sides keep the code until the Fusiliers break it. The Nova Cats play
      at Honor Level 2.
    rules:
      - name: Zellbrigen
        aliases: [Dueling]
        text: >
          Zellbrigen is ritual dueling. The Clan player names a target for each dueling 'Mech, by saying who the
          warrior is, what he pilots and whom he challenges.

          - No other Clan warrior may attack either 'Mech in a duel.
          - If a third Inner Sphere unit interferes, the Clan duelist may attack it, unless another Clan 'Mech has
            challenged it already.
          - The duel is over when either 'Mech is destroyed, is disabled or leaves the field.

          At Honor Level 2, the duel becomes a free-for-all as soon as the Inner Sphere side breaks the code, as by
          joining a duel or firing from one duel into another. Once a unit declares fire at a target that is already
          dueling, any Clan unit that declares later in that Weapon Attack Phase may attack it with no regard for
          honor.
      - name: Fair Play
        text: >
          Dueling needs goodwill. The Inner Sphere player should not use the code to leave the Clan player without
          targets, and the Clan player need not keep it when that would be foolish.

          For example, at Honor Level 1 a lone Daishi accepts a Spider's challenge. The Spider then hides behind hills
          and woods while a Banshee, an Orion and an Atlas destroy the Daishi, which may not fire back at them. The
          next three rules prevent this.
      - name: Making the Challenge
        text: >
          Challenge aloud as you declare attacks in the Weapon Attack Phase, so in Initiative order. A Clan unit's
          first attack on a target is a challenge to it.

          When the Clan side is outnumbered, one of its 'Mechs may challenge several enemies. They form a single duel,
          and all may fire at the challenger. A target must be left for every other Clan 'Mech, but none need be left
          for vehicles, infantry or Elementals.

          An Inner Sphere 'Mech that joins a duel unasked breaks zellbrigen, even if its side is outnumbered.
      - name: Refusing a Challenge
        text: >
          A Clan warrior may turn down an Inner Sphere challenge, above all one that looks like a trick. As a rule, he
          may refuse a 'Mech of another weight class if he challenges a different Inner Sphere 'Mech instead.

          Inner Sphere warriors are not expected to answer challenges. At Honor Level 2 or 3, though, they keep the
          code or risk a melee, and they too may refuse a 'Mech of another weight class by challenging a different one.

          No one may refuse when there is no other target in play.
      - name: Declaring a Duel Void
        text: >
          Duelists must really fight, or the duel is void, even at Honor Level 1. The players are the judges, and a
          gamemaster may use dezgra (dishonor) points. A dueling unit earns 1 point when it:

          - leaves its opponent's line of sight on purpose;
          - chooses not to fire, though it has line of sight and a weapon with the opponent in its arc; or
          - moves beyond the range of every weapon it has.

          The opponent may waive the point, as for a sound tactical move. A unit earns at most 1 point in each End
          Phase. Its third point voids the duel in that turn's End Phase, and for the rest of the scenario any Clan
          unit may fire at it freely.
      - name: Physical Attacks
        text: >
          By custom, the Clans avoid physical attacks. At Honor Level 2 a Clan warrior makes one only after an enemy
          has. Once an Inner Sphere 'Mech declares a physical attack, any Clan unit that declares later in that phase
          may make physical attacks on it.
      - name: Retreat
        text: >
          Many Clan warriors would sooner die than flee from the Inner Sphere. At Honor Level 2 they may retreat from
          'Mechs with advanced technology, but never from 'Mechs, armor or infantry of 3025 (Level 1) technology. The
          Fusiliers are in Clan machines, so the Nova Cats may retreat wherever a scenario allows it.
