name: Homecoming
number: 6
goal: >
  The Highlanders break through the Kurita line, destroying what they can and leaving by the north edge of
  Large Lakes #1. The Kuritans destroy all they can.
board:
  sheets: ["Heavy Forest #2", "Large Lakes #1", "Large Lakes #2", "Deep Canyon #1", "Deep Canyon #2"]
  zones:
    - {name: Level 2 ground, sheet: "Large Lakes #1", hexes: [0217, 0417, 1217, 1417]}
    - {name: Level 1 ground, sheet: "Large Lakes #1", hexes: [0416, 0517, 1117, 1216]}
    - {name: Level 0 ground, sheet: "Large Lakes #1", hexes: [0216, 0317, 1317, 1416, 1517]}
weather:
  - {name: High Wind, sheets: ["Heavy Forest #2", "Large Lakes #1", "Large Lakes #2"]}

sides:
  highlanders:
    name: Northwind Highlanders
    role: attacker
    text: >
      Parts of the First and Second Kearny Highlanders, McCormack's Fusiliers and Marion's Highlanders.
    deploy: {enter: south, sheet: "Deep Canyon #2", turn: 1}
    exit:
      edge: north
      sheet: "Large Lakes #1"
      text: >
        A hex that this sheet shares with a neighbour counts as part of it.
    groups:
      - name: Command Lance
        id: first-kearny
        formation: 1st Kearny Highlanders, 1st Company, 1st Battalion
        units:
          - {unit: WHM-6R Warhammer, pilot: Sandra McPierce, rank: Colonel, piloting: 3, gunnery: 3}
          - {unit: TDR-5S Thunderbolt, pilot: Daniel Duke, rank: Lieutenant-Colonel, piloting: 5, gunnery: 4}
          - {unit: CRD-3K Crusader, pilot: Lafayette Fisher, piloting: 4, gunnery: 4}
          - {unit: CPLT-C1 Catapult, pilot: Alan Gill, piloting: 5, gunnery: 4}
      - name: Assault Lance
        id: second-kearny
        formation: 2nd Kearny Highlanders, 1st Company, 2nd Battalion
        units:
          - {unit: MAD-3D Marauder, pilot: Ulric Dunsire, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: ON1-K Orion, pilot: Mary Greenlee, piloting: 3, gunnery: 3}
          - {unit: AWS-8Q Awesome, pilot: Bridget Hogan, piloting: 5, gunnery: 4}
          - {unit: VTR-9B Victor, pilot: Dolores Jones, piloting: 4, gunnery: 4}
      - name: Command Lance
        id: mccormacks
        formation: McCormack's Fusiliers, 3rd Company, 1st Battalion
        units:
          - {unit: RFL-3C Rifleman, pilot: Felix Kirkpatrick, rank: Captain, piloting: 5, gunnery: 3}
          - {unit: CPLT-C1 Catapult, pilot: Ellen Lyons, piloting: 4, gunnery: 4}
          - {unit: CN9-A Centurion, pilot: James Davenport, piloting: 5, gunnery: 4}
          - {unit: HBK-4H Hunchback, pilot: Edmond Brady, piloting: 4, gunnery: 4}
      - name: Support Lance
        id: marions
        formation: Marion's Highlanders, 2nd Company, 3rd Battalion
        units:
          - {unit: VND-1AA Vindicator, pilot: Stephen Kirkland, rank: Lieutenant, piloting: 3, gunnery: 3}
          - {unit: ENF-4R Enforcer, pilot: Judy McVay, piloting: 5, gunnery: 4}
          - {unit: JM6-A JagerMech, pilot: Curley Henderson, piloting: 3, gunnery: 3}
          - {unit: TDR-5S Thunderbolt, pilot: Martin Huynh, piloting: 4, gunnery: 4}
  kurita:
    name: Kurita forces
    role: defender
    text: >
      Parts of the Fifth Sword of Light and the Thirty-Sixth Dieron Regulars.
    deploy: {sheets: ["Heavy Forest #2", "Large Lake #2"], within: 5, of: north}
    groups:
      - name: Command Lance
        id: sword-command-lance
        formation: 5th Sword of Light, 1st Company, 3rd Battalion
        units:
          - {unit: AS7-D Atlas, pilot: Chin Auberjona, rank: Tai-i, piloting: 3, gunnery: 2}
          - {unit: STK-4N Stalker, pilot: Shih Shek, piloting: 4, gunnery: 3}
          - {unit: STK-4N Stalker, pilot: Jasik Sobiroff, piloting: 4, gunnery: 4}
          - {unit: BLR-1D BattleMaster, pilot: Ahianu Kasigi, piloting: 4, gunnery: 4}
      - name: Support Lance
        id: sword-support-lance
        formation: 5th Sword of Light, 1st Company, 3rd Battalion
        units:
          - {unit: ARC-4K Archer, pilot: Jason Bradbury, rank: Chu-i, piloting: 4, gunnery: 4}
          - {unit: GHR-5H Grasshopper, pilot: Angus McTeague, piloting: 4, gunnery: 4}
          - {unit: WHM-6K Warhammer, pilot: Ishtar Toyoma, piloting: 5, gunnery: 4}
      - name: Pursuit Lance
        id: sword-pursuit-lance
        formation: 5th Sword of Light, 1st Company, 3rd Battalion
        units:
          - {unit: PXH-1D Phoenix Hawk, pilot: Alexander Gossett, rank: Chu-i, piloting: 3, gunnery: 3}
          - {unit: PXH-1K Phoenix Hawk, pilot: Haji Chung, piloting: 5, gunnery: 4}
      - name: Support Lance
        id: dieron-support-lance
        formation: 36th Dieron Regulars, 2nd Company, 2nd Battalion
        units:
          - {unit: CGR-2B Charger, pilot: James Tohiro, rank: Tai-i, piloting: 3, gunnery: 3}
          - {unit: BNC-3M Banshee, pilot: Jusiral Hyogo, piloting: 4, gunnery: 4}
          - {unit: BLR-1D BattleMaster, pilot: Jefferson Franks, piloting: 5, gunnery: 4}
          - {unit: ON1-K Orion, pilot: Gasora Warner, piloting: 4, gunnery: 3}
      - name: Recon Lance
        id: dieron-recon-lance
        formation: 36th Dieron Regulars, 2nd Company, 2nd Battalion
        units:
          - {unit: GRF-1N Griffin, pilot: Desu Stollarude, rank: Chu-i, piloting: 4, gunnery: 3}
          - {unit: SHD-2K Shadow Hawk, pilot: Maconna Odessa, piloting: 5, gunnery: 4}
          - {unit: WVR-6K Wolverine, pilot: Julie Donaldson, piloting: 4, gunnery: 4}
      - name: Fire-Support Lance
        id: dieron-fire-support-lance
        formation: 36th Dieron Regulars, 3rd Company, 2nd Battalion
        type: vehicle
        units:
          - {unit: Shreck PPC Carrier, pilot: Oda Katetsuna, rank: Sergeant, piloting: 4, gunnery: 3}
          - {unit: Shreck PPC Carrier, pilot: Greg Peters, piloting: 5, gunnery: 4}
          - {unit: Shreck PPC Carrier, pilot: Darla Evans, piloting: 4, gunnery: 4}

scoring:
  fates:
    exited: {name: Left the map, only: highlanders}
  ends:
    Every Highlander unit is destroyed or off the map: operational(highlanders) == 0
    Every Kurita unit is destroyed: operational(kurita) == 0
  awards:
    - {name: Each Highlanders 'Mech that leaves the map, points: +10, for_each: exited(highlanders)}
    - {name: Each Kurita unit destroyed, points: +5, for_each: destroyed(kurita)}
    - {name: Each Highlanders 'Mech destroyed, points: -15, for_each: destroyed(highlanders)}
  results:
    Decisive Highlander Victory: {band: 177 or more, winner: highlanders}
    Substantial Highlander Victory: {band: 67 to 176, winner: highlanders}
    Marginal Highlander Victory: {band: 18 to 66, winner: highlanders}
    Draw: {band: -7 to 17}
    Marginal Kurita Victory: {band: -56 to -8, winner: kurita}
    Substantial Kurita Victory: {band: -166 to -57, winner: kurita}
    Decisive Kurita Victory: {band: -167 or less, winner: kurita}
  examples:
    - name: Ten 'Mechs get through
      given: {highlanders.exited: 10, highlanders.destroyed: 6, kurita.destroyed: 7}
      total: 45
      result: Marginal Highlander Victory

rules:
  Line of Sight: >
    Line of sight must run through whole hexes all the way. It cannot cross a partial hex, or a gap with no map.
  Firing Across the Wind: >
    Fire from a windy sheet to a calm one, or the other way, takes half the [[High Wind]] penalties. So a shot within
    Large Lakes #1 is at +2 with ballistic weapons and -4 on the Missile Hits Table. From Deep Canyon #1 at the same
    target, it is at {+1 = 2 / 2} and -{2 = 4 / 2}.
