name: The Final Hook
number: 13
goal: >
  The Fusiliers hold Tarnby's HPG until their message to Wayside V goes out at the end of turn {15 = turns}, and
  hurt the Nova Cats enough to be followed. The Nova Cats destroy all they can.
turns: 15
board:
  sheets: ["City (Hills/Residential) #1", "City (Hills/Residential) #2"]
  buildings:
    - name: Light
      level: 1
      cf: 15
      sheet: "City (Hills/Residential) #1"
      hexes: [0614, 0914, 1002, 1016, 1205, 1302, 1316, 1404]
    - {name: Light, level: 2, cf: 15, sheet: "City (Hills/Residential) #1", hexes: [1010, 1208, 1212]}
    - {name: Medium, level: 1, cf: 40, sheet: "City (Hills/Residential) #1", hexes: [1414, 1508, 1512]}
    - {name: Medium, level: 1, cf: 40, sheet: "City (Hills/Residential) #2", hex: 0215}
    - {name: Heavy, level: 1, cf: 90, sheet: "City (Hills/Residential) #2", hexes: 0604-0605}
    - {name: Hardened, level: 1, cf: 120, sheet: "City (Hills/Residential) #2", hex: 0412}
    - {name: Medium, level: 2, cf: 40, sheet: "City (Hills/Residential) #2", hex: 1208}
    - {name: Light, level: 3, cf: 15, sheet: "City (Hills/Residential) #2", hexes: [0211, 0213, 0812-0912, 1013-1113]}
    - {name: Heavy, level: 3, cf: 90, sheet: "City (Hills/Residential) #2", hexes: [0209-0309, 0406-0507]}
    - {name: Medium, level: 4, cf: 40, sheet: "City (Hills/Residential) #2", hexes: [0611-0711, 0807-0907, 1409-1410]}
setup:
  Campaign: >
    This is the last game of [[Baiting the Cat]]. Both sides keep [[Clan Honor]] until the Fusiliers break it,
    and the Nova Cats are at Level 2. The Fusiliers' damage and spent ammunition carry over from game to game:
    see [[Reloading and Repairs]].

sides:
  nova-cats:
    name: Nova Cats
    role: attacker
    text: >
      Part of the 179th Striker Cluster (Circle of Power), Sigma Galaxy. The Elemental Point is 5 troopers with
      small lasers.
    deploy: {enter: east, turn: 1}
    groups:
      - name: Command Supernova
        units:
          - {unit: 4 Elementals with Small Lasers, pilot: Santin West, rank: Star Colonel, type: battle-armor}
      - name: Battle Binary and Alpha Battle Star
        units:
          - {unit: Man O' War Prime, pilot: Ithon Delaporta, rank: Star Captain, piloting: 3, gunnery: 2}
          - {unit: Nobori-nin A, pilot: Cara, rank: MechWarrior, piloting: 4, gunnery: 3}
          - {unit: Shadow Cat A, pilot: Durel, rank: MechWarrior, piloting: 4, gunnery: 3}
          - {unit: Puma A, pilot: Suk, rank: MechWarrior, piloting: 4, gunnery: 3}
      - name: Charlie Battle Star
        units:
          - {unit: Mad Cat D, pilot: Nina, rank: Star Captain, piloting: 3, gunnery: 3}
          - {unit: Black Hawk A, pilot: Vela, rank: MechWarrior, piloting: 4, gunnery: 3}
          - {unit: Elemental Point A, pilot: Tila, rank: Point Commander, type: battle-armor}
  fusiliers:
    name: Stirling's Fusiliers
    role: defender
    deploy: {sheet: "City (Hills/Residential) #2"}
    groups:
      - name: First Battalion
        units:
          - {unit: Mad Cat B, pilot: Ralston McAnis, rank: Sergeant, piloting: 4, gunnery: 4}
          - {unit: Uller A, pilot: Leigh Ann Miller, piloting: 4, gunnery: 4}
      - name: Survivors of Scenario 11
        survivors_of: The Cat's Eye
        text: >
          Field each only if both pilot and 'Mech survived.
        units:
          - {unit: Masakari Prime, pilot: Greg Hector, rank: Lieutenant, piloting: 5, gunnery: 4}
          - {unit: Black Hawk B, pilot: Killfries, rank: Corporal, piloting: 4, gunnery: 3}
      - name: Survivors of Scenario 12
        survivors_of: System EC-EY-4189
        text: >
          Field each 'Mech that is still operational. Kerndon (Piloting 4, Gunnery 3) may take the place of a pilot
          killed there.
        units:
          - {unit: Vulture B, pilot: Trisha McBride, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: Ryoken Prime, pilot: Sara Macallan, piloting: 4, gunnery: 3}
          - {unit: Koshi C, pilot: Glenda Jura, piloting: 4, gunnery: 3}
          - {unit: Dasher D, pilot: Sumpter Burke, piloting: 4, gunnery: 4}
          - {unit: Masakari Prime, pilot: Loren Jaffray, piloting: 3, gunnery: 2}

scoring:
  values:
    mechs:
      name: "'Mechs"
      value: fielded(fusiliers)
      text: The number of 'Mechs that the Fusiliers start with.
  awards:
    - {name: Each Nova Cat 'Mech or Point of Elementals destroyed, points: +7, for_each: destroyed(nova_cats)}
    - {name: Each operational Fusiliers 'Mech, points: +45 / mechs, for_each: operational(fusiliers)}
    - {name: Each Fusiliers 'Mech destroyed, points: -101 / mechs, for_each: destroyed(fusiliers)}
  results:
    Decisive Fusiliers Victory: {band: 71 or more, winner: fusiliers}
    Substantial Fusiliers Victory: {band: 26 to 70, winner: fusiliers}
    Marginal Fusiliers Victory: {band: 6 to 25, winner: fusiliers}
    Draw: {band: -4 to 5}
    Marginal Nova Cat Victory: {band: -24 to -5, winner: nova-cats}
    Substantial Nova Cat Victory: {band: -69 to -25, winner: nova-cats}
    Decisive Nova Cat Victory: {band: -70 or less, winner: nova-cats}
  carries:
    name: Additional Fusiliers Victory Points
    side: fusiliers
    text: >
      The result sets the size of the Nova Cat force that follows the Fusiliers. Add these points to their total in
      [[Ascent to the Stratosphere]].
    points:
      Decisive Fusiliers Victory: 120
      Marginal Fusiliers Victory: 90
      Draw: 45
    otherwise: 0
  examples:
    - name: A total between two bands
      given: {nova-cats.destroyed: 6, fusiliers.destroyed: 1}
      total: 637/9
      result: []

uses: [Basements]
