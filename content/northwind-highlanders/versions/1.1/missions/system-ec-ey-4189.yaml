name: System EC-EY-4189
number: 12
goal: >
  The disguised Fusiliers have mined 4 of the {8 = count(buildings)} buildings, and a Nova Cat garrison is coming.
  Each side must destroy the other.
board:
  sheets: ["Desert Sinkhole #1", "Desert Sinkhole #2"]
  text: >
    No building has a basement.
  buildings:
    - {name: Hardened, level: 1, cf: 120, sheet: "Desert Sinkhole #2", hexes: [0311, 0607, 0912, 1005]}
    - {name: Heavy, level: 1, cf: 90, sheet: "Desert Sinkhole #2", hexes: [0514, 0704, 1210, 1308]}
weather:
  - {name: Extreme Temperature, text: It is 80 degrees Celsius.}
setup:
  Campaign: >
    This is the second game of [[Baiting the Cat]]. Both sides keep [[Clan Honor]] until the Fusiliers break it,
    and the Nova Cats are at Level 2. The Fusiliers' damage and spent ammunition carry over from game to game:
    see [[Reloading and Repairs]].
  Plant the Explosives: >
    The defender secretly picks 4 of the {8 = count(buildings)} buildings to hold explosives, and writes them down.
    A neutral person keeps the note, or the attacker pockets it unread.
  Hide the Elementals: >
    The attacker then secretly picks the {2 = count(battle_armor)} buildings in which the Elemental Points will appear.

sides:
  nova-cats:
    name: Nova Cats
    role: attacker
    text: >
      Part of Chi Galaxy PGC. Each Elemental Point is 5 troopers with small lasers.
    deploy:
      - {name: "'Mechs", groups: [mandrake, teng, sala], enter: west, turn: 1}
      - name: Elementals
        groups: [fusha, kril]
        sheet: "Desert Sinkhole #2"
        turn: 3
        text: >
          They must appear in the buildings that were picked before play. See [[Explosives]].
    groups:
      - name: 167th Garrison Cluster
        units:
          - {unit: Behemoth, pilot: Mandrake, rank: Star Captain, piloting: 5, gunnery: 3}
          - {unit: Warhammer IIC, pilot: Teng, rank: MechWarrior, piloting: 5, gunnery: 4}
          - {unit: Rifleman IIC, pilot: Sala, rank: MechWarrior, piloting: 5, gunnery: 4}
          - {unit: Elemental Point A, pilot: Fusha, rank: Point Commander, type: battle-armor}
          - {unit: Elemental Point B, pilot: Kril, rank: Point Commander, type: battle-armor}
  fusiliers:
    name: Stirling's Fusiliers
    role: defender
    deploy:
      sheet: "Desert Sinkhole #2"
      text: >
        Keep outside the buildings.
    groups:
      - name: First Battalion
        units:
          - {unit: Vulture B, pilot: Trisha McBride, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: Ryoken Prime, pilot: Sara Macallan, piloting: 4, gunnery: 3}
          - {unit: Koshi C, pilot: Glenda Jura, piloting: 4, gunnery: 3}
          - {unit: Dasher D, pilot: Sumpter Burke, piloting: 4, gunnery: 4}
      - name: Additional Forces
        survivors_of: The Cat's Eye
        text: >
          Field Jaffray if he survived, whatever became of his Black Hawk. If he died, "the defender may not be used"
          here.
        units:
          - {unit: Masakari Prime, pilot: Loren Jaffray, piloting: 3, gunnery: 2}

scoring:
  values:
    mechs:
      name: "'Mechs"
      value: fielded(fusiliers)
      text: The number of 'Mechs that the Fusiliers start with.
  ends:
    One side is wiped out: operational(fusiliers) == 0 or operational(nova_cats) == 0
  awards:
    - {name: Each Nova Cat 'Mech or Point of Elementals destroyed, points: +7, for_each: destroyed(nova_cats)}
    - {name: Each operational Fusiliers 'Mech, points: +25 / mechs, for_each: operational(fusiliers)}
    - {name: Each Fusiliers 'Mech destroyed, points: -75 / mechs, for_each: destroyed(fusiliers)}
  wins:
    - name: Fusiliers destroyed
      text: The Nova Cats win by destroying every defending unit.
      when: operational(fusiliers) == 0
      winner: nova-cats
      overrides: no
    - name: Garrison destroyed
      text: The Fusiliers win by destroying every attacking unit and keeping a 'Mech operational.
      when: operational(nova_cats) == 0 and operational(fusiliers) > 0
      winner: fusiliers
      overrides: no
  results:
    Decisive Fusiliers Victory: {band: 40 or more, winner: fusiliers}
    Substantial Fusiliers Victory: {band: 10 to 39, winner: fusiliers}
    Marginal Fusiliers Victory: {band: -4 to 9, winner: fusiliers}
    Draw: {band: -11 to -5}
    Marginal Nova Cat Victory: {band: -25 to -12, winner: nova-cats}
    Substantial Nova Cat Victory: {band: -55 to -26, winner: nova-cats}
    Decisive Nova Cat Victory: {band: -56 or less, winner: nova-cats}
  examples:
    - name: Five 'Mechs, one lost, and just Decisive
      given: {nova-cats.destroyed: 5, fusiliers.destroyed: 1}
      total: 40
      result: [Garrison destroyed, Decisive Fusiliers Victory]
    - name: Without Jaffray
      given: {additional-forces.absent: 1, nova-cats.destroyed: 5, fusiliers.destroyed: 1}
      total: 35
      result: [Garrison destroyed, Substantial Fusiliers Victory]

rules:
  Explosives:
    remind: 3
    text: >
      As turn {3 = turn(elementals)} begins, the defender reveals the 4 mined buildings, which become Rubble at once.
      The attacker then reveals the Elementals' buildings. A Point in a mined building is destroyed; any other is
      now in play.
  Keep Out:
    remind: 1 to 3
    text: >
      Defending 'Mechs may not enter a building before the Movement Phase of turn 4.
uses: [Sub-Levels]
