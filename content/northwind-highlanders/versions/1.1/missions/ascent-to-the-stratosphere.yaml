name: Ascent to the Stratosphere
number: 14
goal: >
  The Fusiliers keep all the 'Mechs they can alive until the Nova Cats arrive after {20 = turns} turns. The Smoke
  Jaguars destroy all they can and keep their own 'Mechs running.
turns: 20
board:
  sheets: ["Large Mountain #1", "Large Mountain #2", "Open Terrain #1", "Open Terrain #2", "Moonscape #1", "Moonscape #2"]
  text: >
    The terrain differs from the printed sheets:

    - On the Large Mountain sheets, Levels 7, 8, 10 and 12 are all Level 6.
    - Woods above Level 0 are Clear, and so is the Water on Large Mountain #2.
    - On the Moonscape sheets, from the first numbered row of hexes, add 8 to every level: Level 0 is Level 8.
weather:
  - {name: Vacuum, sheets: ["Moonscape #1", "Moonscape #2"]}

sides:
  jaguars:
    name: Smoke Jaguars
    role: attacker
    text: >
      Part of Tau Galaxy (Huntress Galaxy).
    deploy: {enter: west, turn: 1}
    groups:
      - name: Alpha Command Star
        id: galaxy-command
        formation: Galaxy Command Trinary
        units:
          - {unit: Daishi Prime, pilot: Devon Osis, rank: Galaxy Commander, piloting: 2, gunnery: 2}
          - {unit: Masakari B, pilot: Per, rank: MechWarrior, piloting: 3, gunnery: 3}
          - {unit: Mad Cat D, pilot: Carnegie, rank: MechWarrior, piloting: 3, gunnery: 3}
          - {unit: Mad Cat C, pilot: Heston, rank: MechWarrior, piloting: 4, gunnery: 3}
          - {unit: Cauldron-Born Prime, pilot: Famke, rank: MechWarrior, piloting: 4, gunnery: 3}
      - name: Alpha Command Star
        id: cluster-command
        formation: 101st Attack Cluster, the Bloodied Claws
        units:
          - {unit: Mad Cat Prime, pilot: Patricia, rank: Star Colonel, piloting: 3, gunnery: 3}
          - {unit: Ryoken A, pilot: Jenna, rank: MechWarrior, piloting: 4, gunnery: 3}
          - {unit: Ryoken D, pilot: Kevlin, rank: MechWarrior, piloting: 3, gunnery: 3}
          - {unit: Cauldron-Born A, pilot: Lowvins, rank: MechWarrior, piloting: 4, gunnery: 3}
          - {unit: Vulture Prime, pilot: Nanci, rank: MechWarrior, piloting: 4, gunnery: 3}
      - name: Alpha Command Star
        id: binary-command
        formation: Flame Claw Binary
        units:
          - {unit: Uller Prime, pilot: Illons, rank: Star Captain, piloting: 4, gunnery: 3}
          - {unit: Grendel Prime, pilot: Casdon, rank: MechWarrior, piloting: 3, gunnery: 3}
          - {unit: Shadow Cat Prime, pilot: Reggons, rank: MechWarrior, piloting: 4, gunnery: 3}
          - {unit: Hankyu C, pilot: Tegen, rank: MechWarrior, piloting: 4, gunnery: 3}
          - {unit: Fenris C, pilot: Jess, rank: MechWarrior, piloting: 4, gunnery: 3}
      - name: Beta Battle Star
        units:
          - {unit: Daishi B, pilot: Fuller, rank: Star Captain, piloting: 3, gunnery: 3}
          - {unit: Ryoken B, pilot: Jelimun, rank: MechWarrior, piloting: 4, gunnery: 3}
          - {unit: Vulture A, pilot: Thetis, rank: MechWarrior, piloting: 3, gunnery: 3}
          - {unit: Masakari Prime, pilot: Nika, rank: MechWarrior, piloting: 3, gunnery: 3}
          - {unit: Kingfisher D, pilot: Paula, rank: MechWarrior, piloting: 4, gunnery: 3}
  fusiliers:
    name: Stirling's Fusiliers
    role: defender
    text: >
      What is left of the regiment, reinforced by MacLeod's Regiment.
    deploy:
      - name: All forces
        id: all-forces
        sheets: ["Large Mountain #1", "Large Mountain #2"]
        at_least: 8
        of: west
      - group: macleods
        at: anywhere
        turn: 8
        text: >
          See [[Combat Drop]].
    groups:
      - name: Regimental Command
        units:
          - {unit: T-IT-N10M Grand Titan, pilot: Andrea Stirling, rank: Colonel, piloting: 3, gunnery: 3}
          - {unit: WVE-5N Wyvern, pilot: Pat Moor, rank: Lieutenant Colonel, piloting: 3, gunnery: 4}
      - name: 1st Battalion, Kilsyth Guards
        id: kilsyth-guards
        units:
          - {unit: MR-5M Cerberus, pilot: Jake Fuller, rank: Major, piloting: 4, gunnery: 3}
          - {unit: ANV-3M Anvil, pilot: Klavin Amari, rank: Lieutenant, piloting: 4, gunnery: 4}
          - {unit: GUN-1ERD Gunslinger, pilot: Stephen Johnson, rank: Lieutenant, piloting: 3, gunnery: 3}
          - {unit: TMP-3M Tempest, pilot: Charles Uther, rank: Lieutenant, piloting: 5, gunnery: 4}
          - {unit: TDR-9SE Thunderbolt, pilot: Tori Chandler, rank: Captain, piloting: 5, gunnery: 4}
          - {unit: WHM-7M Warhammer, pilot: Chantilly Hamilton, piloting: 4, gunnery: 4}
          - {unit: WVR-7M Wolverine, pilot: Paul Kriter, piloting: 4, gunnery: 3}
          - {unit: KIM-2 Komodo, pilot: Jason O'Brien, piloting: 4, gunnery: 4}
      - name: 2nd Battalion, The Black Adders
        id: black-adders
        units:
          - {unit: ALB-3U Albatross, pilot: Kurt Blakadar, rank: Major, piloting: 3, gunnery: 3}
          - {unit: CES-3R Caesar, pilot: Javier Martinez, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: NGS-4S Nightsky, pilot: Chester Lynn, piloting: 5, gunnery: 4}
          - {unit: PXH-3S Phoenix Hawk, pilot: Donald Loda, rank: Captain, piloting: 4, gunnery: 4}
          - {unit: FLC-8R Falconer, pilot: Richard Moran, piloting: 5, gunnery: 3}
          - {unit: STY-3D Starslayer, pilot: Chad Silva, piloting: 4, gunnery: 3}
      - name: 1st Battalion, MacLeod's Regiment
        id: macleods
        formation: Reinforcements
        units:
          - {unit: MAD-5A Marauder II, pilot: Chastity Mulvaney, rank: Major, piloting: 3, gunnery: 2}
          - {unit: CP-11-A Cyclops, pilot: Garry Peterson, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: NSR-9J Nightstar, pilot: Judy McBraie, rank: Captain, piloting: 5, gunnery: 3}
          - {unit: DGR-3F Dragon Fire, pilot: Jay MacCleen, piloting: 4, gunnery: 3}

scoring:
  text: >
    How many enemy units the defender destroys is irrelevant. Add the Additional Fusilier Victory Points from
    [[The Final Hook]] to the total.
  facts:
    final-hook: {ask: "How did The Final Hook end?", result_of: The Final Hook}
  awards:
    - {name: Each operational defending 'Mech, points: +15, for_each: operational(fusiliers)}
    - {name: Each operational Smoke Jaguar 'Mech, points: -5, for_each: operational(jaguars)}
    - {name: Each defending 'Mech destroyed, points: -7, for_each: destroyed(fusiliers)}
    - name: Points from The Final Hook
      points: carried(final_hook)
      text: >
        120 for a Decisive Fusiliers Victory, 90 for a Marginal one, 45 for a Draw, and 0 for any other result.
  results:
    Decisive Fusiliers Victory: {band: 321 or more, winner: fusiliers}
    Substantial Fusiliers Victory: {band: 172 to 320, winner: fusiliers}
    Marginal Fusiliers Victory: {band: 106 to 171, winner: fusiliers}
    Draw: {band: 73 to 105}
    Marginal Smoke Jaguar Victory: {band: 7 to 72, winner: jaguars}
    Substantial Smoke Jaguar Victory: {band: -142 to 6, winner: jaguars}
    Decisive Smoke Jaguar Victory: {band: -143 or less, winner: jaguars}
  examples:
    - name: Just Decisive, with points carried forward
      given: {final-hook: Decisive Fusiliers Victory, fusiliers.destroyed: 2, jaguars.destroyed: 9}
      total: 321
      result: Decisive Fusiliers Victory
    - name: The best game with nothing carried forward
      given: {final-hook: Substantial Fusiliers Victory, fusiliers.destroyed: 0, jaguars.destroyed: 20}
      total: 300
      result: Substantial Fusiliers Victory

rules:
  Combat Drop:
    remind: 8
    text: >
      After movement on turn {8 = turn(macleods)}, the 'Mechs of MacLeod's Regiment drop onto the board (Dropping
      Troops, BTC:RoW, p. 82). The defender picks any landing hex for each.
