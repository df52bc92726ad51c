name: The Great Lee Turkey Shoot
number: 5
goal: >
  Two fighter forces contest the sky over their ground troops. Each shoots down all it can, until one has no
  fighters left.
board:
  sheets: [{name: BattleSpace map, count: 2}]
  sheet_size: none
  text: >
    Play on {both = count(sheets)} BattleSpace maps with the AeroBattle rules (BattleSpace, p. 80), or on the Low
    Altitude mapsheet with the AeroTech boxed game.

sides:
  highlanders:
    name: Second Kearny Highlanders
    role: attacker
    text: >
      Parts of the Third and Fourth Air Wings.
    deploy: {enter: east, turn: 1, text: Starting velocity is 5.}
    groups:
      - name: Command Air Lance
        id: third-command
        formation: 3rd Air Wing
        type: fighter
        units:
          - {unit: Thunderbird, pilot: Julian Dunley, rank: Captain, piloting: 3, gunnery: 3}
          - {unit: Thunderbird, pilot: Edward Jones, rank: Lieutenant, piloting: 4, gunnery: 3}
      - name: Support Air Lance
        id: third-support
        formation: 3rd Air Wing
        type: fighter
        units:
          - {unit: Thunderbird, pilot: Elaine J. Fowler, rank: Lieutenant, piloting: 4, gunnery: 4}
          - {unit: Thunderbird, pilot: Karl Graham, piloting: 5, gunnery: 4}
      - name: Command Air Lance
        id: fourth-command
        formation: 4th Air Wing
        type: fighter
        units:
          - {unit: Eagle, pilot: Blanca Gonzalez, rank: Captain, piloting: 4, gunnery: 3}
          - {unit: Eagle, pilot: Charles Hollis, rank: Lieutenant, piloting: 5, gunnery: 4}
      - name: Support Air Lance
        id: fourth-support
        formation: 4th Air Wing
        type: fighter
        units:
          - {unit: Eagle, pilot: Mary Langelfeld, rank: Lieutenant, piloting: 4, gunnery: 4}
          - {unit: Eagle, pilot: Fay Blanshard, piloting: 3, gunnery: 3}
      - name: Pursuit Air Lance
        id: fourth-pursuit
        formation: 4th Air Wing
        type: fighter
        units:
          - {unit: Eagle, pilot: Dee Coulson, rank: Lieutenant, piloting: 4, gunnery: 4}
          - {unit: Eagle, pilot: James McGuffie, piloting: 5, gunnery: 4}
  davion:
    name: Fifth Davion Guards
    role: defender
    text: >
      All {three = count(davion) / count(alpha_squadron)} squadrons of the First Air Wing.
    deploy: {enter: west, turn: 1, text: The defender chooses starting velocities from 1 to 10.}
    groups:
      - name: Command Air Lance
        id: alpha-command
        formation: Alpha Squadron
        type: fighter
        units:
          - {unit: SPR-H5 Sparrowhawk, pilot: Frank Lapine, rank: Light Commodore, piloting: 3, gunnery: 2}
          - {unit: SPR-H5 Sparrowhawk, pilot: Bruno Lundgren, rank: Leftenant, piloting: 4, gunnery: 3}
      - name: Support Air Lance
        id: alpha-support
        formation: Alpha Squadron
        type: fighter
        units:
          - {unit: SPR-H5 Sparrowhawk, pilot: Cesar Orantes, rank: Leftenant, piloting: 4, gunnery: 4}
          - {unit: SPR-H5 Sparrowhawk, pilot: Bruce Massel, rank: Cadet, piloting: 5, gunnery: 3}
      - name: Pursuit Air Lance
        id: alpha-pursuit
        formation: Alpha Squadron
        type: fighter
        units:
          - {unit: SPR-H5 Sparrowhawk, pilot: Anna Rudd, rank: Leftenant, piloting: 4, gunnery: 3}
          - {unit: SPR-H5 Sparrowhawk, pilot: Carrie Saylor, rank: Cadet, piloting: 4, gunnery: 4}
      - name: Command Air Lance
        id: beta-command
        formation: Beta Squadron
        type: fighter
        units:
          - {unit: SPR-H5 Sparrowhawk, pilot: David LaPlaca, rank: Captain, piloting: 4, gunnery: 2}
          - {unit: SPR-H5 Sparrowhawk, pilot: Craig Jacker, rank: Leftenant, piloting: 3, gunnery: 4}
      - name: Support Air Lance
        id: beta-support
        formation: Beta Squadron
        type: fighter
        units:
          - {unit: SPR-H5 Sparrowhawk, pilot: Marilyn Gonski, rank: Leftenant, piloting: 4, gunnery: 4}
          - {unit: SPR-H5 Sparrowhawk, pilot: Drew Dawson, rank: Cadet, piloting: 3, gunnery: 3}
      - name: Pursuit Air Lance
        id: beta-pursuit
        formation: Beta Squadron
        type: fighter
        units:
          - {unit: SPR-H5 Sparrowhawk, pilot: Rose Bridges, rank: Leftenant, piloting: 4, gunnery: 3}
          - {unit: SPR-H5 Sparrowhawk, pilot: Marvin Berz, rank: Cadet, piloting: 5, gunnery: 4}
      - name: Command Air Lance
        id: charlie-command
        formation: Charlie Squadron
        type: fighter
        units:
          - {unit: SPR-H5 Sparrowhawk, pilot: Doug Drysdale, rank: Captain, piloting: 4, gunnery: 3}
          - {unit: SPR-H5 Sparrowhawk, pilot: Eugene Erbach, rank: Cadet, piloting: 4, gunnery: 4}
      - name: Support Air Lance
        id: charlie-support
        formation: Charlie Squadron
        type: fighter
        units:
          - {unit: SPR-H5 Sparrowhawk, pilot: Osby Gordon, rank: Leftenant, piloting: 4, gunnery: 4}
          - {unit: SPR-H5 Sparrowhawk, pilot: John Goosherts, rank: Cadet, piloting: 3, gunnery: 3}
      - name: Pursuit Air Lance
        id: charlie-pursuit
        formation: Charlie Squadron
        type: fighter
        units:
          - {unit: SPR-H5 Sparrowhawk, pilot: Sarah Hagan, rank: Cadet, piloting: 4, gunnery: 3}
          - {unit: SPR-H5 Sparrowhawk, pilot: Mary Lynn Hendrickson, rank: Cadet, piloting: 4, gunnery: 4}

scoring:
  ends:
    One side has no fighters left: operational(highlanders) == 0 or operational(davion) == 0
  awards:
    - {name: Each Davion fighter destroyed, points: +5, for_each: destroyed(davion)}
    - {name: Each Highlanders fighter destroyed, points: -10, for_each: destroyed(highlanders)}
  results:
    Decisive Highlander Victory: {band: 62 or more, winner: highlanders}
    Substantial Highlander Victory: {band: 19 to 61, winner: highlanders}
    Marginal Highlander Victory: {band: 0 to 18, winner: highlanders}
    Draw: {band: -10 to -1}
    Marginal Davion Victory: {band: -29 to -11, winner: davion}
    Substantial Davion Victory: {band: -72 to -30, winner: davion}
    Decisive Davion Victory: {band: -73 or less, winner: davion}
  examples:
    - name: A Draw needs both sides wiped out
      given: {davion.destroyed: 18, highlanders.destroyed: 10}
      total: -10
      result: Draw
