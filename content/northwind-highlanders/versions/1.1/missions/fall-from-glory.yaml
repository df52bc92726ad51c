name: Fall from Glory
number: 3
goal: >
  The last of the Royal Black Watch fight by night to hold out until the end of turn {19 = turns}, taking with them
  all the Dragoons they can. The Dragoons must destroy every one of them.
turns: 19
board:
  sheets: [Standard BattleTech, Lake Area, Desert Hills, "River Delta/Drainage Basin #1"]
  text: >
    Where Desert Hills meets River Delta/Drainage Basin #1, the half hex of river is Clear.
weather:
  - {name: Night Combat, text: The roster shows which units have searchlights.}

sides:
  amaris:
    name: Fourth Amaris Dragoons
    role: attacker
    text: >
      The regiment's forward units.
    deploy: {enter: south, turn: 1}
    groups:
      - name: Command Lance
        id: first-command-lance
        formation: 1st Company
        units:
          - {unit: MAD-5D Marauder, pilot: John Dollard, rank: Major, piloting: 3, gunnery: 3, text: Searchlight}
          - {unit: CP-11-A Cyclops, pilot: Brian Gilmartin, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: GRF-3M Griffin, pilot: Joseph Lyons, piloting: 4, gunnery: 4}
          - {unit: ON1-M Orion, pilot: Timothy Haydon, piloting: 5, gunnery: 4}
      - name: Assault Lance
        id: first-assault-lance
        formation: 1st Company
        units:
          - {unit: STK-4M Stalker, pilot: Denise English, rank: Lieutenant, piloting: 4, gunnery: 4}
          - {unit: TDR-7M Thunderbolt, pilot: Bernard Spiller, rank: Lieutenant, piloting: 4, gunnery: 4}
          - {unit: WHM-7M Warhammer, pilot: Sherman Peace, piloting: 4, gunnery: 4, text: Searchlight}
          - {unit: OSR-2D Ostroc, pilot: Catherine Henigan, piloting: 5, gunnery: 4}
      - name: Recon Lance
        id: first-recon-lance
        formation: 1st Company
        units:
          - {unit: CLNT-2-3U Clint, pilot: Jorge Beebe, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: COM-5S Commando, pilot: Walter Morris, piloting: 5, gunnery: 4}
          - {unit: COM-5S Commando, pilot: Sally Hohler, piloting: 5, gunnery: 4}
          - {unit: FS9-S Firestarter, pilot: Joseph Chmielik, piloting: 3, gunnery: 4}
      - name: Command Lance
        id: second-command-lance
        formation: 2nd Company
        units:
          - {unit: VTR-9K Victor, pilot: Linda McDonald, rank: Captain, piloting: 4, gunnery: 3}
          - {unit: RFL-5D Rifleman, pilot: Lee Ann Conti, rank: Lieutenant, piloting: 4, gunnery: 4, text: Searchlight}
          - {unit: ZEU-9S Zeus, pilot: Rosie Davis, piloting: 5, gunnery: 4}
          - {unit: HBK-5M Hunchback, pilot: Gladys Holland, piloting: 5, gunnery: 4}
      - name: Fire Lance
        id: second-fire-lance
        formation: 2nd Company
        units:
          - {unit: ARC-4M Archer, pilot: Richard Markley, rank: Lieutenant, piloting: 4, gunnery: 4}
          - {unit: DV-7D Dervish, pilot: Chester Idzik, piloting: 4, gunnery: 4}
          - {unit: DV-7D Dervish, pilot: Theo Kakavas, piloting: 4, gunnery: 4}
          - {unit: ARC-5W Archer, pilot: Millard Ensworth, piloting: 5, gunnery: 4}
      - name: Recon Lance
        id: second-recon-lance
        formation: 2nd Company
        units:
          - {unit: SHD-5M Shadow Hawk, pilot: Bogdan Lata, rank: Lieutenant, piloting: 4, gunnery: 3, text: Searchlight}
          - {unit: OTL-4M Ostsol, pilot: Courtney Green, piloting: 3, gunnery: 4}
          - {unit: CLNT-2-3U Clint, pilot: Zuleam Speith, piloting: 4, gunnery: 4}
          - {unit: SDR-7M Spider, pilot: Carrie Becker, piloting: 5, gunnery: 4}
  black-watch:
    name: Royal Black Watch
    role: defender
    text: >
      The regiment's survivors.
    deploy: {sheets: [River Delta/Drainage Basin, Desert Hills]}
    groups:
      - name: Black Watch Regiment
        units:
          - {unit: AS7-S Atlas, pilot: Hanni Schmitt, rank: Colonel, piloting: 0, gunnery: 0}
          - {unit: HGN-732 Highlander, pilot: Colleen McFadden, rank: Major, piloting: 0, gunnery: 0}
          - {unit: HGN-732 Highlander, pilot: Bryn Campell, rank: Major, piloting: 1, gunnery: 0}
          - {unit: GLT-3N Guillotine, pilot: Jennifer Suarez, rank: Lieutenant, piloting: 0, gunnery: 1, text: Searchlight}
          - {unit: BL-6-KNT Black Knight, pilot: Frank Yanez, rank: Lieutenant, piloting: 1, gunnery: 1}
          - {unit: CRK-5003-1 Crockett, pilot: Jewels Ferrel, piloting: 1, gunnery: 1}
          - {unit: FLS-8K Flashman, pilot: Charles Southorn, piloting: 2, gunnery: 1}
          - {unit: CRK-5003-1 Crockett, pilot: Jefferson Hinks, piloting: 1, gunnery: 0}
          - {unit: THG-11E Thug, pilot: Nathan Carlson, piloting: 2, gunnery: 1}

scoring:
  ends:
    Every defending unit is destroyed: operational(black_watch) == 0
  awards:
    - {name: Each Amaris unit destroyed, points: +5, for_each: destroyed(amaris)}
    - name: Each turn survived after turn 15
      points: +10
      for_each: max(0, turn - 15 if operational(black_watch) > 0 else turn - 16)
      text: The defender earns this by surviving past turn 15.
    - {name: Each Black Watch 'Mech destroyed, points: -15, for_each: destroyed(black_watch)}
  wins:
    - name: The Black Watch holds
      text: >
        The defender wins automatically with any operational unit on the board when turn {19 = turns} ends.
      when: turn == 19 and operational(black_watch) > 0
      winner: black-watch
      overrides: no
    - name: The Black Watch falls
      text: The attacker wins by destroying every defending unit.
      when: operational(black_watch) == 0
      winner: amaris
      overrides: no
  results:
    Decisive Black Watch Victory: {band: 116 or more, winner: black-watch}
    Substantial Black Watch Victory: {band: 50 to 115, winner: black-watch}
    Marginal Black Watch Victory: {band: 20 to 49, winner: black-watch}
    Draw: {band: 5 to 19}
    Marginal Amaris Victory: {band: -25 to 4, winner: amaris}
    Substantial Amaris Victory: {band: -91 to -26, winner: amaris}
    Decisive Amaris Victory: {band: -92 or less, winner: amaris}
  examples:
    - name: One survivor and no kills
      given: {turn: 19, amaris.destroyed: 0, black-watch.destroyed: 8}
      total: -80
      result: [The Black Watch holds, Substantial Amaris Victory]
    - name: Wiped out on the last turn
      given: {turn: 19, amaris.destroyed: 22, black-watch.destroyed: 9}
      total: 5
      result: [The Black Watch falls, Draw]
