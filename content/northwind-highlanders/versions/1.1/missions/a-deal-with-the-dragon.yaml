name: A Deal with the Dragon
number: 10
goal: >
  The Fusiliers land their DropShips on Wayside V, then keep the Professional Soldiery Liaison (PSL) alive.
  The Smoke Jaguars try to stop the landing and destroy the PSL.
stages:
  - name: The landing
    text: >
      Play this first, with the BattleSpace rules. The bottom of the map is Wayside V (BattleSpace, p. 32). Landings
      follow p. 53, with a base Piloting/Spacecraft target of 3 for each DropShip. Surviving craft take no part in
      the ground battle.
    board:
      sheets: [{name: BattleSpace map, count: 2}]
board:
  sheets: ["Desert Mountain #1", "Desert Mountain #2", "Large Mountain #1", "Large Mountain #2"]
  text: >
    The ground battle comes second, under the BattleTech rules. The conditions apply on all of these sheets.
weather: [Heavy Rainfall, Mud]

sides:
  highlanders:
    name: Stirling's Fusiliers and the PSL
    role: attacker
    text: >
      Part of Stirling's Fusiliers, with the Combine's Professional Soldiery Liaison.
    deploy:
      - group: naval-complement
        stage: The landing
        enter: top
        turn: 1
        text: >
          Starting Velocity is 2 to 4. Each squadron starts outside its DropShip and within 3 hexes of it, also at
          velocity 2 to 4.
      - {group: psl, sheet: "Desert Mountain #1"}
      - group: kilsyth-guards
        enter: south
        sheet: "Desert Mountain #2"
        turn: 1
        count: 2 * count(dropship)
        roll: Kilsyth Guards Landing Table
        text: >
          The landing decides how many come. See [[Kilsyth Guards Deployment]].
    groups:
      - name: Stirling's Fusiliers and Combine PSL Naval Complement
        id: naval-complement
        stage: The landing
        type: dropship
        text: >
          Every DropShip is the upgraded version. Each Overlord has one fighter squadron.
        units:
          - unit: Overlord-class DropShip
            name: Claymore
            carries:
              - {unit: Thunderbird, count: 2, type: fighter}
              - {unit: CSR-V20 Corsair, count: 2, type: fighter}
              - {unit: F-92 Stingray, count: 2, type: fighter}
          - unit: Overlord-class DropShip
            name: Bull Run
            carries:
              - {unit: Eagle, count: 2, type: fighter}
              - {unit: CSR-V12M Corsair, count: 2, type: fighter}
              - {unit: LCF-R16 Lucifer, count: 2, type: fighter}
          - unit: Overlord-class DropShip
            name: Stonewall
            carries:
              - {unit: Eagle, count: 2, type: fighter}
              - {unit: F94 Stingray, count: 2, type: fighter}
              - {unit: SPR-6D Sparrowhawk, count: 2, type: fighter}
          - {unit: Fortress-class DropShip, name: Retribution}
      - name: Professional Soldiery Liaison (PSL)
        id: psl
        units:
          - {unit: HTM-27T Hatamoto-Chi, pilot: Elden Parkenson, rank: Sho-sa, piloting: 4, gunnery: 3}
          - {unit: MAL-1R Mauler, pilot: Jerry Longs, piloting: 4, gunnery: 4}
          - {unit: DRG-5K Grand Dragon, pilot: Julia Sorenson, piloting: 5, gunnery: 4}
          - {unit: LNC25-01 Lancelot, pilot: Katsumi Tetsu, piloting: 4, gunnery: 3}
          - {unit: WFT-1 Wolf Trap, pilot: Geoff Clark, piloting: 4, gunnery: 3}
          - {unit: PNT-10K Panther, pilot: Ling Chi, piloting: 4, gunnery: 4}
          - {id: sarah-macallan, unit: GAL-1GLS Gallowglas, pilot: Sarah Macallan, piloting: 4, gunnery: 3}
          - {unit: FLC-8R Falconer, pilot: Glenda Jura, piloting: 4, gunnery: 3}
          - {unit: WVR-7M Wolverine, pilot: Julia Fredrickson, piloting: 3, gunnery: 3}
          - {unit: VTR-9K Victor, pilot: Sandra Faucest, piloting: 3, gunnery: 3}
      - name: Kilsyth Guards, Stirling's Fusiliers
        id: kilsyth-guards
        optional: yes
        units:
          - {unit: PTR-4D Penetrator, pilot: Loren Jaffray, rank: Major, piloting: 3, gunnery: 2}
          - {unit: LNX-9R Lynx, pilot: Carla Franks, rank: Lieutenant, piloting: 4, gunnery: 4}
          - {unit: NGS-4S Nightsky, pilot: Jason Betsen, rank: Captain, piloting: 4, gunnery: 3}
          - {unit: STY-3C Starslayer, pilot: Ralston McAnis, rank: Sergeant, piloting: 4, gunnery: 4}
  jaguars:
    name: Smoke Jaguars
    role: defender
    text: >
      Part of Tau Galaxy (Huntress Galaxy), from the 101st Attack Cluster, Bloodied Claws.
    deploy:
      - group: air-wing
        stage: The landing
        at: anywhere
        text: >
          Either map may be used. The fighters fly as {five = count(air_wing) / 2} independent units of 2, and not
          as one Star of {10 = count(air_wing)}.
      - {group: Beta Battle Star, sheet: "Large Mountain #1", hexes: 01xx}
      - {group: Charlie Recon Star, sheet: "Large Mountain #2", hexes: 01xx}
    groups:
      - name: Air Wing 1, Star 1
        id: air-wing
        stage: The landing
        type: fighter
        units:
          - {unit: Sabutai Prime OmniFighter, count: 2}
          - {unit: Sabutai A OmniFighter, count: 2}
          - {unit: Sabutai B OmniFighter, count: 2}
          - {unit: Sabutai C OmniFighter, count: 2}
          - {unit: Bashkir B OmniFighter, count: 2}
      - name: Beta Battle Star
        units:
          - {unit: Masakari Prime, pilot: Kerndon, rank: Star Captain, piloting: 4, gunnery: 3}
          - {unit: Cauldron-Born Prime, pilot: Jorin, rank: MechWarrior, piloting: 4, gunnery: 3}
          - {unit: Cauldron-Born A, pilot: Lucia, rank: MechWarrior, piloting: 4, gunnery: 3}
          - {unit: Masakari Prime, pilot: Chuck, rank: MechWarrior, piloting: 3, gunnery: 3}
          - {unit: Masakari B, pilot: Tila, rank: MechWarrior, piloting: 4, gunnery: 3}
      - name: Charlie Recon Star
        units:
          - {unit: Cauldron-Born C, pilot: Jeles, rank: Star Commander, piloting: 3, gunnery: 3}
          - {unit: Puma A, pilot: Ferril, rank: MechWarrior, piloting: 4, gunnery: 3}
          - {unit: Mad Cat Prime, pilot: Brin, rank: MechWarrior, piloting: 4, gunnery: 3}
          - {unit: Mad Cat C, pilot: Pol, rank: MechWarrior, piloting: 3, gunnery: 3}
          - {unit: Uller D, pilot: Tara, rank: MechWarrior, piloting: 2, gunnery: 3}

scoring:
  ends:
    Every PSL unit is destroyed: operational(psl) == 0
    Every Jaguar unit is destroyed: operational(jaguars) == 0
  awards:
    - {name: Each operational PSL 'Mech, points: +10, for_each: operational(psl)}
    - name: Each Smoke Jaguar unit destroyed
      id: each-smoke-jaguar-unit-destroyed
      points: +5
      for_each: destroyed(jaguars)
    - {name: Each PSL 'Mech destroyed, points: -15, for_each: destroyed(psl)}
  results:
    Decisive Highlander Victory: {band: 80 or more, winner: highlanders}
    Substantial Highlander Victory: {band: 35 to 79, winner: highlanders}
    Marginal Highlander Victory: {band: 15 to 34, winner: highlanders}
    Draw: {band: 5 to 14}
    Marginal Jaguar Victory: {band: -15 to 4, winner: jaguars}
    Substantial Jaguar Victory: {band: -60 to -16, winner: jaguars}
    Decisive Jaguar Victory: {band: -61 or less, winner: jaguars}
  examples:
    - name: The PSL is wiped out
      given: {psl.destroyed: 10, jaguars.mech.destroyed: 6}
      total: -120
      result: Decisive Jaguar Victory

rules:
  Kilsyth Guards Deployment: >
    Each DropShip that lands safely lets the attacker bring on any 2 Kilsyth Guards units. The first must be
    Major Loren Jaffray.
  Omitting BattleSpace: >
    You may skip the landing, and let the [[Kilsyth Guards Landing Table]] decide how many DropShips get down. Set
    up the PSL and the Jaguars, then roll for the number of Kilsyth Guards 'Mechs that survive.

tables:
  - name: Kilsyth Guards Landing Table
    dice: 2D6
    lists: counts
    text: Roll only if you skip the landing.
    columns: ["'Mechs"]
    rows:
      2: 1
      3-4: 2
      5-6: 4
      7-9: 6
      10-12: 8
