name: Wail of the Bagpipes
number: 9
goal: >
  The Highlanders hunt down the Consul Guards in the city. The Davions destroy all the Highlanders they can, and
  from turn {12 = turn(withdrawn)} get the Consul Guards away to the north.
board:
  sheets:
    - "City (Hills/Residential) #1"
    - "City (Hills/Residential) #2"
    - "City Street Grid/Park #1"
    - "City Street Grid/Park #2"

sides:
  highlanders:
    name: Northwind Highlanders
    role: attacker
    text: >
      Part of MacLeod's Regiment, with Stirling's Fusiliers as reinforcements.
    deploy:
      - {group: MacLeod's Regiment, enter: south, sheet: "City (Hills/Residential) #2", turn: 1}
      - name: First drop
        group: Stirling's Fusiliers
        count: 2
        at: anywhere
        turn: 9
        text: >
          Two must drop. See [[Fusiliers Drop]].
      - {name: Second drop, group: Stirling's Fusiliers, count: 2, at: anywhere, turn: 10, text: Two more must drop.}
      - {name: Last drop, group: Stirling's Fusiliers, count: 1, at: anywhere, turn: 11, text: The last one must drop.}
    groups:
      - name: 1st Battalion, 1st Company, Command Lance
        id: first-command-lance
        formation: MacLeod's Regiment
        units:
          - {unit: HUR-WO-R4M Huron Warrior, pilot: William MacLeod, rank: Colonel, piloting: 3, gunnery: 2}
          - {unit: MAD-5A Marauder II, pilot: Chastity Mulvaney, rank: Major, piloting: 3, gunnery: 3}
      - name: 1st Battalion, 1st Company, Support Lance
        id: first-support-lance
        formation: MacLeod's Regiment
        units:
          - {unit: JM6-DD JagerMech, pilot: Carol O'Leary, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: TBT-7M Trebuchet, pilot: Jacqueline Sands, piloting: 3, gunnery: 4}
          - {unit: WTH-2 Whitworth, pilot: John Jacobs, piloting: 4, gunnery: 4}
      - name: 2nd Company, Command Lance
        id: second-command-lance
        formation: MacLeod's Regiment
        units:
          - {unit: GLT-3N Guillotine, pilot: Laurie Carey, rank: Captain, piloting: 4, gunnery: 3}
          - {unit: WHM-7M Warhammer, pilot: George Forester, rank: Lieutenant, piloting: 4, gunnery: 4}
          - {unit: PTR-4D Penetrator, pilot: Conal Duhan, piloting: 3, gunnery: 4}
      - name: 2nd Company, Recon Lance
        id: second-recon-lance
        formation: MacLeod's Regiment
        units:
          - {unit: SHD-5M Shadow Hawk, pilot: Jake Fuller, rank: Lieutenant, piloting: 4, gunnery: 4}
          - {unit: KIM-2 Komodo, pilot: Kim Darley, rank: Lieutenant, piloting: 5, gunnery: 4}
      - name: 1st Battalion, 1st Company
        id: reinforcements
        formation: Stirling's Fusiliers
        units:
          - {unit: T-IT-N10M Grand Titan, pilot: Andrea Stirling, rank: Colonel, piloting: 3, gunnery: 3}
          - {unit: CTF-3D Cataphract, pilot: Tori Chandler, rank: Captain, piloting: 4, gunnery: 3}
          - {unit: SDR-9K Venom, pilot: Gregory Hector, rank: Lieutenant, piloting: 3, gunnery: 4}
          - {unit: VT-5M Vulcan, pilot: Chantilly Hamilton, piloting: 4, gunnery: 4}
          - {unit: STH-1D Stealth, pilot: Paul Kiter, piloting: 5, gunnery: 4}
  davion:
    name: Davion forces
    role: defender
    text: >
      Parts of the Third Royal Guards (2nd Battalion, 2nd Company) and the First NAIS Cadet Cadre (1st Battalion),
      with what is left of the Consul Guards. Each squad is 4 troopers in [[Infiltrator Battle Armor]].
    deploy:
      - {name: Any units, sheet: "City (Hills/Residential) #1", hexes: xx17}
      - {name: The rest, sheet: "City Street Grid/Park #1", hexes: xx01}
    exit: {edge: north, sheet: "City (Hills/Residential) #1", from_turn: 12}
    groups:
      - name: Command Lance
        formation: Third Royal Guards
        units:
          - {unit: PPR-5S Salamander, pilot: Sam Karl, rank: Kommandant, piloting: 3, gunnery: 3}
          - {unit: HCT-5S Hatchetman, pilot: Thomas Fitzsimmons, piloting: 4, gunnery: 3}
          - {unit: ENF-5D Enforcer, pilot: Domingo Contreres, piloting: 4, gunnery: 4}
      - name: Fire Lance
        formation: Third Royal Guards
        type: vehicle
        units:
          - {unit: Demolisher Heavy Tank, pilot: Julie Hotchkiss, rank: Leftenant, piloting: 4, gunnery: 3}
          - {unit: Demolisher Heavy Tank, pilot: Walter Edgar, piloting: 4, gunnery: 4}
          - {unit: Alacorn Mk VI Heavy Tank, pilot: Jefferson Linkly, piloting: 3, gunnery: 3}
          - {unit: Alacorn Mk VI Heavy Tank, pilot: Tila Smith, piloting: 4, gunnery: 4}
      - name: Pursuit Lance
        formation: Third Royal Guards
        type: vehicle
        units:
          - {unit: Savannah Master Hovercraft, pilot: Joseph Laurence, rank: Leftenant, piloting: 3, gunnery: 3}
          - {unit: Savannah Master Hovercraft, pilot: Lloyd Gabbert, piloting: 4, gunnery: 4}
          - {unit: Savannah Master Hovercraft, pilot: Sheri Mendelson, piloting: 4, gunnery: 3}
      - name: Battle Armor Company, 3rd Platoon
        id: third-platoon
        formation: First NAIS Cadet Cadre
        type: battle-armor
        units:
          - {unit: Battle Armor Squad A, pilot: Fred Bendas, rank: Hauptmann}
          - {unit: Battle Armor Squad B, pilot: Samuel Cooper, rank: Subaltern}
          - {unit: Battle Armor Squad C, pilot: Jackie Henley, rank: Subaltern}
          - {unit: Battle Armor Squad D, pilot: Mary Legget, rank: Subaltern}
      - name: Consul Guards
        units:
          - {unit: AS7-K Atlas, pilot: Drew Catelli, rank: Colonel, piloting: 3, gunnery: 3}
          - {unit: TDR-9SE Thunderbolt, pilot: Michael Shaeffer, rank: Leftenant, piloting: 4, gunnery: 3}
          - {unit: MAD-5S Marauder, pilot: Irene Krull, piloting: 4, gunnery: 3}
          - {unit: GHR-5J Grasshopper, pilot: Steven Markou, piloting: 4, gunnery: 4}
          - {unit: CES-3R Caesar, pilot: Georgine Paulin, piloting: 5, gunnery: 4}

scoring:
  fates:
    withdrawn: {only: davion, from_turn: 12}
  ends:
    Every Highlanders unit is destroyed: operational(highlanders) == 0
    Every Consul Guards 'Mech is destroyed or withdrawn: operational(consul_guards) == 0
  awards:
    - {name: Each Consul Guards 'Mech destroyed, points: +20, for_each: destroyed(consul_guards)}
    - name: Each Third Royal Guards 'Mech destroyed
      points: +2
      for_each: destroyed(third_royal_guards, mech)
    - {name: Each Consul Guards 'Mech withdrawn, points: -10, for_each: withdrawn(consul_guards)}
    - name: Each Third Royal Guards 'Mech withdrawn
      points: -1
      for_each: withdrawn(third_royal_guards, mech)
    - {name: Each Highlanders 'Mech destroyed, points: -5, for_each: destroyed(highlanders)}
  results:
    Decisive Highlander Victory: {band: 82 or more, winner: highlanders}
    Substantial Highlander Victory: {band: 25 to 81, winner: highlanders}
    Marginal Highlander Victory: {band: -1 to 24, winner: highlanders}
    Draw: {band: -14 to -2}
    Marginal Davion Victory: {band: -40 to -15, winner: davion}
    Substantial Davion Victory: {band: -97 to -41, winner: davion}
    Decisive Davion Victory: {band: -98 or less, winner: davion}
  examples:
    - name: Two Consul Guards get away
      given:
        turn: 14
        consul-guards.destroyed: 3
        consul-guards.withdrawn: 2
        third-royal-guards.mech.destroyed: 2
        third-royal-guards.mech.withdrawn: 1
        highlanders.destroyed: 4
      total: 23
      result: Marginal Highlander Victory

rules:
  Fusiliers Drop:
    remind: 9 to 11
    text: >
      After movement on turn {9 = turn(first_drop)}, the attacker picks any two of Stirling's Fusiliers and drops
      them anywhere on the board (Dropping Troops, BTC:RoW, p. 82). Two more drop in the same way on turn
      {10 = turn(second_drop)}, and the last {one = count(reinforcements) - 4} on turn {11 = turn(last_drop)}.
  Withdrawal:
    remind: 12 or later
    text: >
      From turn {12 = turn(withdrawn)}, any defending unit may leave by the north edge of City (Hills/Residential) #1,
      and then counts as withdrawn.
uses: [Infiltrator Battle Armor]
