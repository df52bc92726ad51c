name: Darkest Hour
number: 4
goal: >
  Northwind itself is the prize. Each side has {15 = turns} turns in a sandstorm to destroy all the enemy 'Mechs
  it can.
turns: 15
board:
  sheets: ["Desert Sinkhole #1", "Desert Sinkhole #2", "Deep Canyon #1", "Deep Canyon #2"]
weather: [Blowing Sand]

sides:
  davion:
    name: Davion forces
    role: attacker
    text: >
      Parts of the Davion Assault Guards RCT and the Thirty-Third Avalon Hussars RCT.
    deploy:
      - {name: "'Mechs", groups: [rct-command-lance, guards-command-lance, hussars-command-lance], enter: south, turn: 1}
      - group: air-support
        turn: 6
        text: >
          They may enter the mapsheets on this turn. See [[Air Strikes]].
    groups:
      - name: Regimental Combat Team Command Lance
        id: rct-command-lance
        formation: 1st Battalion, Davion Assault Guards
        units:
          - {unit: BLR-1D BattleMaster, pilot: Sereatha Danner, rank: Marshal, piloting: 4, gunnery: 2}
          - {unit: CP-10-Z Cyclops, pilot: Jason Swan, rank: Leftenant General, piloting: 4, gunnery: 3}
          - {unit: TDR-5SS Thunderbolt, pilot: Guida Dante, rank: Leftenant, piloting: 3, gunnery: 3}
          - {unit: AWS-8V Awesome, pilot: Daniel Jakopin, rank: Leftenant, piloting: 4, gunnery: 3}
      - name: Regimental Command Lance
        id: guards-command-lance
        formation: 1st Battalion, Davion Assault Guards
        units:
          - {unit: AS7-D Atlas, pilot: Nova Lankus, rank: Colonel, piloting: 4, gunnery: 3}
          - {unit: GOL-1H Goliath, pilot: Christopher Lopez, rank: Leftenant Colonel, piloting: 4, gunnery: 4}
          - {unit: STK-3F Stalker, pilot: Paul Jentel, rank: Leftenant, piloting: 4, gunnery: 4}
          - {unit: BNC-3M Banshee, pilot: Mildred Galloway, rank: Cadet, piloting: 5, gunnery: 4}
      - name: Regimental Command Lance
        id: hussars-command-lance
        formation: 1st Battalion, 33rd Avalon Hussars
        units:
          - {unit: MAD-3R Marauder, pilot: Francis Coughlin, rank: Colonel, piloting: 4, gunnery: 3}
          - {unit: ON1-V Orion, pilot: Bill Friedman, rank: Leftenant Colonel, piloting: 3, gunnery: 3}
          - {unit: RFL-4D Rifleman, pilot: Kiro Petkov, rank: Leftenant, piloting: 5, gunnery: 4}
          - {unit: HBK-4P Hunchback, pilot: Lavel Dering, rank: Leftenant, piloting: 5, gunnery: 5}
      - name: Air Support
        type: fighter
        units:
          - {unit: CSR-V12 Corsair, count: 2}
  highlanders:
    name: Northwind Highlanders
    role: defender
    text: >
      Parts of the Third Kearny Highlanders and Stuart's Highlanders.
    deploy: {sheets: ["Desert Sinkhole #1", "Desert Sinkhole #2"], within: 4, of: north}
    groups:
      - name: Command Lance
        id: stuarts-command-lance
        formation: 2nd Company, 3rd Battalion, Stuart's Highlanders
        units:
          - {unit: VND-1R Vindicator, pilot: Patrick McGraw, rank: Major, piloting: 4, gunnery: 2}
          - {unit: OSR-2M Ostroc, pilot: Jason Rennie, piloting: 4, gunnery: 3}
      - name: Support Lance
        id: stuarts-support-lance
        formation: 2nd Company, 3rd Battalion, Stuart's Highlanders
        units:
          - {unit: TBT-5N Trebuchet, pilot: Finely McNess, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: TBT-5N Trebuchet, pilot: Jennifer McFarlan, piloting: 4, gunnery: 4}
      - name: Recon Lance
        id: stuarts-recon-lance
        formation: 2nd Company, 3rd Battalion, Stuart's Highlanders
        units:
          - {unit: PXH-1D Phoenix Hawk, pilot: Charles Crimshaw, rank: Lieutenant, piloting: 3, gunnery: 3}
          - {unit: GRF-1S Griffin, pilot: Samuel Ware, piloting: 4, gunnery: 4}
          - {unit: CLNT-2-3T Clint, pilot: Trina Wadson, piloting: 5, gunnery: 4}
      - name: Command Lance
        id: first-command-lance
        formation: 1st Company, 2nd Battalion, 3rd Kearny Highlanders
        units:
          - {unit: QKD-5A Quickdraw, pilot: Jay Ripley, rank: Major, piloting: 3, gunnery: 3}
          - {unit: OTL-4D Ostsol, pilot: Colleen Melvin, piloting: 4, gunnery: 4}
      - name: Fire Lance
        id: first-fire-lance
        formation: 1st Company, 2nd Battalion, 3rd Kearny Highlanders
        units:
          - {unit: DV-6M Dervish, pilot: Harry Dunsire, rank: Lieutenant, piloting: 4, gunnery: 3}
      - name: Pursuit Lance
        id: first-pursuit-lance
        formation: 1st Company, 2nd Battalion, 3rd Kearny Highlanders
        units:
          - {unit: COM-2D Commando, pilot: Ronald Robson, piloting: 4, gunnery: 4}
          - {unit: SHD-2H Shadow Hawk, pilot: Chris Chapman, piloting: 5, gunnery: 4}
      - name: Command Lance
        id: third-command-lance
        formation: 3rd Company, 3rd Battalion, 3rd Kearny Highlanders
        units:
          - {unit: GRF-1S Griffin, pilot: Meredith Cook, rank: Captain, piloting: 4, gunnery: 3}
          - {unit: GLT-4L Guillotine, pilot: Will Speakman, piloting: 4, gunnery: 4}
      - name: Recon Lance
        id: third-recon-lance
        formation: 3rd Company, 3rd Battalion, 3rd Kearny Highlanders
        units:
          - {unit: ENF-4R Enforcer, pilot: Lawrence Evans, rank: Lieutenant, piloting: 3, gunnery: 3}
          - {unit: HER-4K Hermes III, pilot: Harry Reynolds, piloting: 3, gunnery: 4}

scoring:
  awards:
    - name: Each Davion 'Mech destroyed
      points: +7
      for_each: destroyed(davion, mech)
    - {name: Each Highlanders 'Mech destroyed, points: -5, for_each: destroyed(highlanders)}
  results:
    Decisive Highlander Victory: {band: 60 or more, winner: highlanders}
    Substantial Highlander Victory: {band: 23 to 59, winner: highlanders}
    Marginal Highlander Victory: {band: 7 to 22, winner: highlanders}
    Draw: {band: -1 to 6}
    Marginal Davion Victory: {band: -17 to -2, winner: davion}
    Substantial Davion Victory: {band: -54 to -18, winner: davion}
    Decisive Davion Victory: {band: -55 or less, winner: davion}
  examples:
    - name: The lowest Draw
      given: {davion.mech.destroyed: 2, highlanders.destroyed: 3}
      total: -1
      result: Draw

rules:
  Air Strikes:
    remind: 6
    text: >
      The Avalon Hussars can fly in blowing sand. Their {2 = count(fighter)} medium fighters wait 6 turns of flight
      to the south, and may enter on turn {6 = turn(air_support)}. They can strafe, and have no bombs. Use AeroTech,
      BattleSpace or the aerospace support rules (BTC:RoW, pp. 70-75).
uses: [Sub-Levels]
