name: Brother Against Brother
number: 8
goal: >
  The Davion force runs for a hidden fortress. MacLeod's Regiment must destroy the Guards and stop the pro-Davion
  Highlanders without killing them, all by the end of turn {15 = turns}.
turns: 15
board:
  sheets: [Scattered Woods, "River Delta/Drainage Basin #2", "Large Mountain #1"]
weather:
  - {name: Fog, sheet: "Large Mountain #1", within: 2, of: 1014}
terrain:
  - {name: Rapids, text: Every Water hex.}

sides:
  highlanders:
    name: MacLeod's Regiment
    role: attacker
    deploy:
      - {group: First Strike Company, enter: south, turn: 1}
      - {group: Case Blue, sheet: "River Delta/Drainage Basin #1"}
    groups:
      - name: Case Blue
        units:
          - {unit: GAL-1GLS Gallowglas, pilot: Loren Jaffray, rank: Major, piloting: 3, gunnery: 3}
          - {unit: GRF-1DS Griffin, pilot: Dewkovich, rank: Lieutenant, piloting: 4, gunnery: 4}
          - {unit: SHD-5M Shadow Hawk, pilot: Jake Fuller, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: CRD-5M Crusader, pilot: Janet Sullivan, rank: Captain, piloting: 3, gunnery: 4}
          - {unit: VT-4M Vulcan, pilot: Julia McNess, piloting: 4, gunnery: 3}
      - name: First Strike Company
        units:
          - {unit: VTR-9K Victor, pilot: Jake O'Leary, rank: Major, piloting: 3, gunnery: 3}
          - {unit: TMP-3M Tempest, pilot: Charles Stuk, rank: Lieutenant, piloting: 4, gunnery: 4}
          - {unit: TDR-9SE Thunderbolt, pilot: Thelma Carlin, piloting: 4, gunnery: 4}
          - {unit: GUN-1ERD Gunslinger, pilot: Elis Sharma, piloting: 4, gunnery: 4}
  davion:
    name: Davion forces
    role: defender
    text: >
      Parts of the Davion Consul Guards, the pro-Davion Highlanders and the Third Royal Guards.
    deploy:
      - {groups: [Consul Guards, Pro-Davion Highlanders], sheet: Scattered Woods, within: 4, of: north}
      - group: royal-guards
        turns: [7, 8, 9]
        roll: Arrival Turn
        sheet: "Large Mountain #1"
        within: 5
        of: 1014
        text: >
          This comes before anything else that turn. Use only hexes of Level 5 or higher.
    exit:
      - {name: Into the fortress, sheet: "Large Mountain #1", hex: 1014, text: "See [[Withdrawal]]."}
    groups:
      - name: Consul Guards
        units:
          - {unit: GRF-3M Griffin, pilot: Bruce Mescher, rank: Hauptmann, piloting: 4, gunnery: 4}
          - {unit: PTR-4D Penetrator, pilot: Peter Salmon, rank: Leftenant, piloting: 4, gunnery: 3}
          - {unit: HCT-5S Hatchetman, pilot: Merrill Tyson, rank: Leftenant, piloting: 5, gunnery: 4}
          - {unit: CES-3R Caesar, pilot: James Novi, piloting: 4, gunnery: 4}
          - {unit: RFL-5D Rifleman, pilot: Gino Morton, piloting: 4, gunnery: 3}
      - name: Pro-Davion Highlanders
        units:
          - {unit: WHM-7M Warhammer, pilot: Fred Myers, rank: Lieutenant, piloting: 4, gunnery: 3}
          - {unit: WVR-7D Wolverine, pilot: Phillip Marino, piloting: 4, gunnery: 4}
          - {unit: NGS-4S Nightsky, pilot: Duane Fuerer, piloting: 5, gunnery: 4}
      - name: 3rd Royal Guards Reinforcements
        id: royal-guards
        units:
          - {unit: T-IT-N10M Grand Titan, pilot: David Carter, rank: Hauptmann, piloting: 4, gunnery: 3}
          - {unit: ARC-5W Archer, pilot: Silvia Sanders, piloting: 4, gunnery: 4}
          - {unit: ARC-5R Archer, pilot: Jak Fullerton, piloting: 4, gunnery: 4}
          - {unit: BLR-3S BattleMaster, pilot: Silva Komanichi, piloting: 5, gunnery: 4}

scoring:
  fates:
    withdrawn: {only: davion}
  ends:
    Every defending 'Mech is destroyed or withdrawn: operational(davion) == 0
    Every attacking 'Mech is destroyed: operational(highlanders) == 0
  awards:
    - name: Each Consul or Third Royal Guards unit destroyed
      points: +10
      for_each: destroyed(consul_guards) + destroyed(royal_guards)
    - name: Each pro-Davion Highlanders unit destroyed
      points: -15
      for_each: destroyed(pro_davion_highlanders)
    - name: Each defending unit withdrawn
      points: -10
      for_each: withdrawn(davion)
  results:
    Decisive Highlander Victory: {band: 52 or more, winner: highlanders}
    Substantial Highlander Victory: {band: -5 to 51, winner: highlanders}
    Marginal Highlander Victory: {band: -31 to -6, winner: highlanders}
    Draw: {band: -44 to -32}
    Marginal Davion Victory: {band: -70 to -45, winner: davion}
    Substantial Davion Victory: {band: -127 to -71, winner: davion}
    Decisive Davion Victory: {band: -128 or less, winner: davion}
  examples:
    - name: A negative total can be a Highlander win
      given: {consul-guards.destroyed: 1, pro-davion-highlanders.destroyed: 1}
      total: -5
      result: Substantial Highlander Victory

rules:
  Withdrawal: >
    A waterfall hides the way into SLDF Fortress N001. In any End Phase, a defending 'Mech in hex 1014 of
    Large Mountain #1 withdraws and leaves the board, provided that it is standing and able to move.
  Reinforcements:
    remind: 6 to 9
    text: >
      Before play, the defender rolls in secret on [[Arrival Turn]] for the Third Royal Guards and writes the turn
      down. A neutral person keeps the note, or the attacker pockets it unread. They deploy as that turn begins.
  Highlanders Against Highlanders: >
    Highlanders on opposite sides fight, but avoid killing blows. In attacks between them only:

    - No weapon may be used that deals 12 or more damage to one location. Kicks are exempt, unless the target is
      one level below the kicker.
    - A punch is allowed only at a target one level higher.
    - From the phase after a unit loses the last of its head armor, only those permitted punches and kicks may
      target it.

tables:
  - name: Arrival Turn
    dice: 1D6
    secret: yes
    remind: 1
    lists: turns
    columns: [Turn]
    rows:
      1-2: 6
      3-4: 7
      5-6: 8
