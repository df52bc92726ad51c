name: Rebirth
number: 1
goal: >
  The Highlanders must find and destroy four ammunition depots hidden among {eight = count(buildings)} buildings.
  The Hussars must wipe out the raiders first.
board:
  sheets: [Scattered Woods, River Valley, Mountain Lake, City Ruins, CityTech, "Heavy Forest #1"]
  buildings:
    - {name: Light, level: 2, cf: 15, sheet: City Ruins, hexes: [0303, 1110]}
    - {name: Medium, level: 1, cf: 40, sheet: City Ruins, hexes: [0506, 1106]}
    - {name: Light, level: 2, cf: 15, sheet: CityTech, hexes: [0712, 1106]}
    - {name: Medium, level: 1, cf: 40, sheet: CityTech, hexes: [0705, 0908]}
weather:
  - name: Moderate Wind
    text: >
      It affects {both = count(sheets)} mapsheets.
setup:
  Choose the Depots: >
    The defender secretly picks any four of the {eight = count(buildings)} buildings as ammunition depots: on
    City Ruins, on CityTech or on both. Write them down, and leave the note face down or with a neutral person.

sides:
  highlanders:
    name: First Kearny Highlanders
    role: attacker
    text: >
      Two reinforced lances of First Company, First Battalion.
    deploy: {enter: west, turn: 1}
    groups:
      - name: Recon Lance
        type: vehicle
        units:
          - {unit: J. Edgar Light Hovertank, pilot: Stephen McCloud, rank: Major, piloting: 3, gunnery: 3}
          - {unit: J. Edgar Light Hovertank, pilot: Jon Connel, rank: Lieutenant, piloting: 4, gunnery: 4}
          - {unit: J. Edgar Light Hovertank, pilot: James McPhearson, rank: Sergeant, piloting: 5, gunnery: 4}
          - {unit: J. Edgar Light Hovertank, pilot: James Clovis, piloting: 4, gunnery: 4}
          - {unit: J. Edgar Light Hovertank, pilot: Will Smith, piloting: 4, gunnery: 4}
      - name: Support Lance
        type: vehicle
        text: >
          Each Karnov starts with its platoon aboard, and loads and unloads it as an infantry carrier (BTC:RoW, p. 67).
        units:
          - unit: Karnov UR Transport
            pilot: James McDonald
            rank: Captain
            piloting: 3
            gunnery: 4
            carries: [{unit: Jump Laser infantry platoon, type: infantry}]
          - unit: Karnov UR Transport
            pilot: Jason Cox
            piloting: 4
            gunnery: 4
            carries: [{unit: Jump Laser infantry platoon, type: infantry}]
          - unit: Karnov UR Transport
            pilot: Jefferson Forest
            piloting: 3
            gunnery: 4
            carries: [{unit: Jump Laser infantry platoon, type: infantry}]
          - unit: Karnov UR Transport
            pilot: Sheryl Colls
            piloting: 3
            gunnery: 4
            carries: [{unit: Jump Laser infantry platoon, type: infantry}]
          - unit: Karnov UR Transport
            pilot: Mike Wilson
            rank: Lieutenant
            piloting: 3
            gunnery: 4
            carries: [{unit: Jump Laser infantry platoon, type: infantry}]
  hussars:
    name: Second Oriente Hussars
    role: defender
    text: >
      Parts of First and Second Companies, First Battalion.
    deploy: {sheets: [CityTech, City Ruins]}
    groups:
      - name: Fire Lance
        id: first-fire-lance
        formation: 1st Company
        type: vehicle
        units:
          - {unit: Manticore Heavy Tank, pilot: Nathan Jetta, rank: Captain, piloting: 4, gunnery: 3}
          - {unit: Manticore Heavy Tank, pilot: Martha Marx, rank: Lieutenant Senior Grade, piloting: 4, gunnery: 4}
          - {unit: Manticore Heavy Tank, pilot: Jason Smith, piloting: 3, gunnery: 4}
      - name: Support Lance
        id: first-support-lance
        formation: 1st Company
        type: vehicle
        units:
          - {unit: SRM Carrier, pilot: Joey Karlson, rank: Banner, piloting: 4, gunnery: 3}
          - {unit: SRM Carrier, pilot: Jacqueline Fox, rank: Sergeant, piloting: 5, gunnery: 4}
          - {unit: SRM Carrier, pilot: Jeff Lincoln, piloting: 4, gunnery: 4}
      - name: Fire Lance
        id: second-fire-lance
        formation: 2nd Company
        type: vehicle
        units:
          - {unit: SRM Carrier, pilot: Jack Colton, rank: Lieutenant Junior Grade, piloting: 5, gunnery: 4}
          - {unit: SRM Carrier, pilot: Nick P. Colton, rank: Sergeant, piloting: 4, gunnery: 4}
          - {unit: SRM Carrier, pilot: Scott Jefferson, piloting: 5, gunnery: 4}

scoring:
  facts:
    depots: {ask: Ammunition depots destroyed, number: 0 to 4, side: highlanders}
  ends:
    Every attacking unit is destroyed: operational(highlanders) == 0
    Every depot is destroyed: depots == 4
  awards:
    - {name: Each ammunition depot destroyed, points: +20, for_each: depots}
    - {name: Bonus for all four depots, points: +10, when: depots == 4}
    - {name: Each Highlander infantry platoon destroyed, points: -5, for_each: destroyed(infantry)}
    - name: Each Highlander vehicle destroyed
      points: -7
      for_each: destroyed(highlanders, vehicle)
  wins:
    - name: Depots destroyed
      text: The Highlanders win by destroying the depots.
      when: depots == 4
      winner: highlanders
      overrides: no
    - name: Raiders destroyed
      text: The Hussars win by destroying every attacking unit.
      when: operational(highlanders) == 0
      winner: hussars
      overrides: no
  results:
    Decisive Highlander Victory: {band: 63 or more, winner: highlanders}
    Substantial Highlander Victory: {band: 21 to 62, winner: highlanders}
    Marginal Highlander Victory: {band: 2 to 20, winner: highlanders}
    Draw: {band: -7 to 1}
    Marginal Hussar Victory: {band: -26 to -8, winner: hussars}
    Substantial Hussar Victory: {band: -68 to -27, winner: hussars}
    Decisive Hussar Victory: {band: -69 or less, winner: hussars}
  examples:
    - name: All four depots, and just Decisive
      given: {depots: 4, highlanders.infantry.destroyed: 4, highlanders.vehicle.destroyed: 1}
      total: 63
      result: [Depots destroyed, Decisive Highlander Victory]
    - name: Wiped out with one depot left
      given: {depots: 3, highlanders.infantry.destroyed: 5, highlanders.vehicle.destroyed: 10}
      total: -35
      result: [Raiders destroyed, Substantial Hussar Victory]

rules:
  Ammunition Depots: >
    When an attacking unit enters a hex next to a building, the defender must say at once whether it is a depot.
    A known depot can be destroyed by gunfire, or "the defender" may destroy it with infantry. However a building is
    attacked, it and its ammunition are destroyed when its CF reaches 0.
  Satchel Charges: >
    Each platoon has one charge, which destroys a building whatever its CF. To set it, the platoon starts a turn in
    or next to the building and does nothing else that turn. On the next turn it may move and attack as usual, and
    the charge goes off in that turn's End Phase.
  Ammo Loads: >
    The First Kearny Highlanders are short of supplies. They have standard missiles only, with no infernos or other
    special loads.
uses: [Basements]
