name: Bid for Freedom
number: 7
goal: >
  Infiltrator squads creep in by night to destroy {both = count(hq)} Highlander mobile headquarters. MacLeod's
  Regiment must spot the squads and destroy them all, with neither headquarters lost.
board:
  sheets: ["Rolling Hills #1", "Rolling Hills #2"]
weather: [Night Combat]
setup:
  Order of Deployment: >
    The defender sets up first, then the attacker.

sides:
  cadets:
    name: First NAIS Cadet Cadre
    role: attacker
    text: >
      Part of 1st Battalion. Each squad is 4 troopers in [[Infiltrator Battle Armor]].
    deploy:
      at_least: 7
      of: hq
      and: [{at_least: 3, of: mechs}]
      text: >
        Use {either = count(sheets)} sheet. The 7 hexes are from "the mobile HQ".
    groups:
      - name: 1st Platoon
        formation: Battle Armor Company
        type: battle-armor
        units:
          - {unit: Battle Armor Squad A, pilot: Daphne Winchester, rank: Kommandant}
          - {unit: Battle Armor Squad B, pilot: James Sikes, rank: Subaltern}
          - {unit: Battle Armor Squad C, pilot: Luisa Reggie, rank: Subaltern}
          - {unit: Battle Armor Squad D, pilot: Stepheno Lopez, rank: Subaltern}
      - name: 2nd Platoon
        formation: Battle Armor Company
        type: battle-armor
        units:
          - {unit: Battle Armor Squad A, pilot: Richard Silph, rank: Hauptmann}
          - {unit: Battle Armor Squad B, pilot: Karla Luciano, rank: Subaltern}
          - {unit: Battle Armor Squad C, pilot: Angela Dean, rank: Subaltern}
          - {unit: Battle Armor Squad D, pilot: Frank Jackson, rank: Subaltern}
  highlanders:
    name: MacLeod's Regiment
    role: defender
    deploy:
      - group: hq
        sheet: "Rolling Hills #2"
        hexes: [0111, 0109]
        facing: any way
        text: >
          They may not move, but do not count as immobile targets (BTC:RoW, p. 36).
      - group: mechs
        at_least: 14
        of: hq
        text: >
          Use {either = count(sheets)} sheet.
    groups:
      - name: BattleMechs
        id: mechs
        units:
          - {unit: GAL-1GLS Gallowglas, pilot: Loren Jaffray, rank: Major, piloting: 3, gunnery: 3}
          - {unit: PXH-3D Phoenix Hawk, pilot: Jennifer Dohan, piloting: 4, gunnery: 4}
          - {unit: SCB-9A Scarab, pilot: Charles Mills, rank: Lieutenant, piloting: 4, gunnery: 4}
      - name: Regimental HQ Vehicles
        id: hq
        type: vehicle
        units:
          - {unit: Mobile Headquarters, pilot: Harlan Dulaney, rank: Corporal, piloting: 5, gunnery: 4}
          - {unit: Mobile Headquarters, pilot: Marcus Fine, rank: Corporal, piloting: 5, gunnery: 4}

scoring:
  text: >
    There are no points, and the defender has no Marginal Victory.
  results:
    Decisive Attacker Victory:
      text: >
        {Both = count(hq)} mobile headquarters are destroyed.
      when: destroyed(hq) == 2
      winner: cadets
    Marginal Attacker Victory:
      text: One mobile headquarters is destroyed.
      when: destroyed(hq) == 1
      winner: cadets
    Decisive Defender Victory:
      text: >
        Every Infiltrator squad is destroyed, and {both = count(hq)} mobile headquarters are operational.
      when: operational(cadets) == 0 and operational(hq) == 2
      winner: highlanders
  examples:
    - name: One headquarters, at the cost of every squad
      given: {hq.destroyed: 1, cadets.destroyed: 8}
      result: Marginal Attacker Victory

rules:
  Detection:
    remind: 1 to 3
    text: >
      No defender may move or fire until an attacker is detected, and only detected squads may be attacked.

      - **Turn 1.** After movement, each defending unit may roll 2D6 once for each squad in its line of sight.
        Major Loren Jaffray needs 8+, the other {two = count(mechs) - 1} 'Mech pilots 10+, and the corporals in the
        headquarters 12. After any success, the 'Mechs move and fire as usual. Attacks this turn are at +1 to hit.
      - **Turn 2.** After movement, roll again for undetected squads, with each target number 1 lower. The 'Mechs may
        fire at once. The +1 applies only against squads detected this turn.
      - **Turn 3.** After movement, every squad is detected.
    tables:
      - name: Detection Roll
        dice: 2D6
        text: Roll for one defender and one squad. The table shows which defenders succeed on that throw.
        remind: 1 to 2
        columns: [Turn 1, Turn 2]
        rows:
          2-6: [Nobody, Nobody]
          7: [Nobody, Jaffray]
          8: [Jaffray, Jaffray]
          9: [Jaffray, Any 'Mech]
          10: [Any 'Mech, Any 'Mech]
          11: [Any 'Mech, Any unit]
          12: [Any unit, Any unit]
uses: [Infiltrator Battle Armor]
