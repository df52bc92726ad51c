name: Instant Fame
number: 2
goal: >
  The Fusiliers attack through the snow to destroy all the Avengers they can. The Avengers hit back, and try to
  keep their 'Mechs running to the end of turn {15 = turns}.
turns: 15
board:
  sheets: ["Open Terrain #1", "Open Terrain #2"]
weather:
  - name: Snowfall
    text: >
      It affects {both = count(sheets)} mapsheets.

sides:
  fusiliers:
    name: McCormack's Fusiliers
    role: attacker
    text: >
      Part of Second Battalion.
    deploy: {enter: west, sheet: "Open Terrain #1", turn: 1}
    groups:
      - name: 1st Company, Command Lance
        units:
          - {unit: STC-2D Striker, pilot: Lucile Ferrel, rank: Lieutenant-Colonel, piloting: 4, gunnery: 3}
          - {unit: ON1-M Orion, pilot: Tim McBride, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: DV-7D Dervish, pilot: Linda Steen, piloting: 3, gunnery: 4}
          - {unit: GRF-1DS Griffin, pilot: Lectricia Green, piloting: 5, gunnery: 3}
      - name: 2nd Company, Command Lance
        units:
          - {unit: ARC-4M Archer, pilot: Donald McCormack, rank: Captain, piloting: 4, gunnery: 4}
          - {unit: RFL-5D Rifleman, pilot: Jay Stein, rank: Lieutenant, piloting: 3, gunnery: 4}
          - {unit: OSR-2D Ostroc, pilot: Gregory Bradley, piloting: 4, gunnery: 4}
          - {unit: SHD-5M Shadow Hawk, pilot: Michal Digioa, piloting: 5, gunnery: 4}
      - name: Recon Lance
        units:
          - {unit: CLNT-3U Clint, pilot: Keri Rankin, rank: Lieutenant, piloting: 3, gunnery: 4}
          - {unit: COM-5S Commando, pilot: Douglas Steffen, piloting: 4, gunnery: 3}
          - {unit: FS9-S Firestarter, pilot: Laura Garger, piloting: 5, gunnery: 4}
  avengers:
    name: Ajax's Avengers
    role: defender
    text: >
      Part of First Battalion.
    deploy:
      - {name: Main force, within: 6, of: east}
      - name: Hidden units
        count: 2
        sheet: "Open Terrain #2"
        text: >
          These are optional, and in addition. Use the Hidden Units rules (BTC:RoW, p. 89).
    groups:
      - name: 1st Company, Command Lance
        units:
          - {unit: WHM-7M Warhammer, pilot: Abel Lozano, rank: Captain, piloting: 3, gunnery: 3}
          - {unit: ZEU-9S Zeus, pilot: Anne Jackson, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: HBK-5M Hunchback, pilot: Robert Langfelder, piloting: 4, gunnery: 4}
          - {unit: WHM-7S Warhammer, pilot: Jerome Morrissey, piloting: 4, gunnery: 3}
      - name: 1st Company, Assault Lance
        units:
          - {unit: STK-5M Stalker, pilot: Gerald Dusca, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: VTR-9K Victor, pilot: David Payne, piloting: 4, gunnery: 3}
          - {unit: WHM-7S Warhammer, pilot: Ellen Gallagher, piloting: 4, gunnery: 4}
          - {unit: TDR-9SE Thunderbolt, pilot: Tosha Sanders, piloting: 4, gunnery: 3}

scoring:
  ends:
    One side is wiped out: operational(fusiliers) == 0 or operational(avengers) == 0
  awards:
    - {name: Each Avengers 'Mech destroyed, points: +15, for_each: destroyed(avengers)}
    - {name: Each Fusiliers 'Mech destroyed, points: -7, for_each: destroyed(fusiliers)}
    - {name: Each Avengers 'Mech not destroyed, points: -5, for_each: operational(avengers), at_turn: 15}
  results:
    Decisive Fusiliers Victory: {band: 85 or more, winner: fusiliers}
    Substantial Fusiliers Victory: {band: 32 to 84, winner: fusiliers}
    Marginal Fusiliers Victory: {band: -8 to 31, winner: fusiliers}
    Draw: {band: -4 to 7}
    Marginal Avengers Victory: {band: -28 to -5, winner: avengers}
    Substantial Avengers Victory: {band: -81 to -29, winner: avengers}
    Decisive Avengers Victory: {band: -82 or less, winner: avengers}
  examples:
    - name: Three losses each
      given: {avengers.destroyed: 3, fusiliers.destroyed: 3}
      total: -1
      result: [Marginal Fusiliers Victory, Draw]
    - name: The Avengers wiped out, and just Decisive
      given: {avengers.destroyed: 8, fusiliers.destroyed: 5}
      total: 85
      result: Decisive Fusiliers Victory
