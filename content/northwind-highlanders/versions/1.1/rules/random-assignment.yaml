name: Random Assignment
number: 4
text: >
  Use these tables to build Highlander forces for scenarios of your own, with the Creating Scenarios section of any
  BattleTech Field Manual. They and the [[Regiment Abilities]] can be adapted to any BattleTech game.
rules:
  - name: "'Mech Assignment"
    text: >
      Roll for each 'Mech, and read the column for its weight class.
    tables:
      - name: Random 'Mech Assignment Table
        dice: 2D6
        lists: units
        columns: [Light, Medium, Heavy, Assault]
        rows:
          2: [Koshi, Ryoken, Vulture, Daishi]
          3:
            cells: [NTK-2 Q Night Hawk, LYNX-9Q Lynx, DGR-3F Dragon Fire, NSR-9J Nightstar]
            then: Hussars Clan 'Mech Roll
          4:
            cells: [SPR-5F Spector, STY-3C Starslayer, CTS-6Y Cestus, LGB-7Q Longbow]
            then: Hussars Clan 'Mech Roll
          5:
            cells: [SCB-9A Scarabus, KIM-2 Komodo, TMP-3M Tempest, GUN-1ERD Gunslinger]
            then: Hussars Clan 'Mech Roll
          6:
            cells: [VLK-QD Valkyrie, GRF-3M Griffin, GHR-5J Grasshopper]
            then: Hussars Clan 'Mech Roll
      - name: Hussars Clan 'Mech Roll
        dice: 1D6
        only_if: You are rolling for the Northwind Hussars.
        text: >
          The [[Northwind Hussars]] roll this whenever they get a 'Mech that is not a Clan design.
        rows:
          1-5: Keep the 'Mech that you rolled.
          6: You may take any Clan 'Mech of that weight class instead.
  - name: Vehicle Assignment
    text: >
      Roll for each vehicle, and read the column for its weight class. It is the standard model unless noted.
    tables:
      - name: Random Vehicle Assignment Table
        dice: 2D6
        lists: units
        columns: [Light, Medium, Heavy, Assault]
        rows:
          2: [Warrior H-8 Helicopter, Fulcrum Hovertank, Von Luckner, Demolisher]
          3: [Cavalry Helicopter, Vedette Medium Tank, Zhukov Heavy Tank, Sturmfeur Heavy Tank]
          4: [Maultier Hover APC, Goblin Infantry Vehicle, Rommel Tank, Challenger X MBT]
          5: [Harasser, Hetzer, Patton Tank, Partisan Defense Tank]
          6: [Pegasus Hovertank, Condor, Po Heavy Tank]
