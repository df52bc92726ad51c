name: The Cat's Eye
number: 11
goal: >
  {Two = count(fusiliers)} Fusiliers in captured OmniMechs fight the Nova Cats on the underside of a recharge
  station, in vacuum and at 0.2G. The side that destroys the other wins.
board:
  sheets:
    - {name: Any BattleTech map, text: Turn it face down. The blank grid is the station's underside.}
weather:
  - name: Low Gravity
    text: >
      It is 0.2G. 'Mechs cannot use jump jets, and follow the gravity rules when they move faster than normal.
  - Vacuum
setup:
  Campaign: >
    This is the first game of [[Baiting the Cat]]. Both sides keep [[Clan Honor]] until the Fusiliers break it,
    and the Nova Cats are at Level 2. The Fusiliers' damage and spent ammunition carry over from game to game:
    see [[Reloading and Repairs]].

sides:
  fusiliers:
    name: Stirling's Fusiliers
    role: attacker
    text: >
      {Two = count(fusiliers)} MechWarriors in captured OmniMechs.
    deploy:
      - {unit: loren-jaffray, hex: 0416, facing: any way}
      - {unit: greg-hector, hex: 1216, facing: any way}
    groups:
      - name: First Battalion
        units:
          - {unit: Black Hawk B, pilot: Loren Jaffray, rank: Major, piloting: 3, gunnery: 2}
          - {unit: Masakari Prime, pilot: Greg Hector, rank: Lieutenant, piloting: 5, gunnery: 4}
  nova-cats:
    name: Nova Cats
    role: defender
    text: >
      {One = count(nova_cats, mech)} OmniMech and a Point of 5 Elementals with small lasers.
    deploy:
      - {unit: otis, hex: 0801, facing: any way}
      - {unit: dela, enter: north, turn: 1}
    groups:
      - name: 100th Strike Cluster
        units:
          - {unit: Gladiator Prime, pilot: Otis, rank: Star Commander, piloting: 3, gunnery: 2}
          - {unit: Elemental Point A, pilot: Dela, rank: Point Commander, type: battle-armor}

scoring:
  ends:
    One side is wiped out: operational(fusiliers) == 0 or operational(nova_cats) == 0
  results:
    Fusiliers Victory:
      text: Every defending unit is destroyed, and a Fusiliers 'Mech is still operational.
      when: operational(nova_cats) == 0 and operational(fusiliers) > 0
      winner: fusiliers
    Nova Cat Victory:
      text: Every attacking unit is destroyed.
      when: operational(fusiliers) == 0
      winner: nova-cats
  examples:
    - name: One Fusilier is left
      given: {nova-cats.destroyed: 2, fusiliers.destroyed: 1}
      result: Fusiliers Victory
    - name: Nobody is left
      given: {nova-cats.destroyed: 2, fusiliers.destroyed: 2}
      result: Nova Cat Victory

rules:
  Elementals in Low Gravity: >
    Elementals are trained for this. Moving faster than normal costs them no extra rolls and no extra damage.
    Vacuum still doubles the damage that they take.
  Head Breaches: >
    A breached head puts a 'Mech out of the game, and it counts as destroyed for Victory Points. In the campaign,
    its pilot lives. Note whether Loren Jaffray survives, since later scenarios depend on it.
  Magnetic Grapples: >
    At the end of each phase in which a 'Mech takes damage of any kind, it makes a Piloting Skill Roll to keep its
    grip. The usual modifiers apply, and this is on top of any other roll. If it fails, it falls.

    A fall does no damage. Instead the 'Mech drifts straight up, 1 level a turn. It counts as prone at that level,
    keeps the firing arcs that it fell with, and cannot change facing. Only its tether can bring it back.
  Myomer Tether: >
    Each 'Mech has a tether that reaches the whole sheet. A drifting 'Mech may use it in the End Phase of any turn
    after the one in which it fell. The 'Mech returns at once to its starting hex, standing, with any facing, and
    makes a Piloting Skill Roll at +2.

    - **Pass:** it grips the station, and moves and fires as usual.
    - **Fail:** it falls and drifts off again. It takes twice the usual falling damage. Multiply this by 2 for the
      jerk, by the levels that it had drifted, and by 0.2 for gravity.

    For example, Otis's Gladiator falls on turn 2, drifts for {three = 5 - 2} turns and uses its tether on turn 5.
    With Piloting 3 he needs {5 = 3 + 2}, and rolls 2. The damage is 10 for weight, x 3 x 2 x 0.2, which is
    {12 = 10 * 3 * 2 * 0.2} points, in the usual groups of 5.
  Tether Damage:
    text: >
      A tether cannot be damaged at the station's end. In each phase in which a 'Mech takes damage to either leg or
      both, roll once for its tether.
    tables:
      - name: Tether Roll
        dice: 2D6
        rows:
          2-11: The tether holds.
          12: The tether is destroyed. If the 'Mech falls and drifts, it cannot get back.
