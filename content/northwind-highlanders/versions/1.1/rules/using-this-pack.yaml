name: Using This Pack
aliases: [How to Use This Book]
number: 1
text: >
  Each scenario replays a battle from the history of the Northwind Highlanders. Most use the standard rules in
  *BattleTech Compendium: The Rules of Warfare*, which we shorten to BTC:RoW. Page numbers are those of the books
  named.
rules:
  What You Need: >
    - **Maps:** BattleTech Map Sets 2, 3, 4 and 5. The building counters in *CityTech, 2nd Edition* help in some
      scenarios.
    - **Pieces:** a miniature or marker for each unit.
    - **Record sheets:** *BattleTech Record Sheets 3025 & 3026*, *3050* and *3055 & 3058* cover every 'Mech and
      vehicle. The Technical Readouts show many of them, but you can play without those.
    - **For fighters and DropShips:** the AeroBattle rules in *BattleSpace*, or *AeroTech*. Spacecraft statistics
      are in *Technical Readout 3057*.
    - **For [[Random Assignment|building your own forces]]:** any book in the Field Manual series.
  Reading a Scenario: >
    - **Set-up** gives the mapsheets, special terrain and conditions.
    - **Forces** lists the attacker and the defender, and how each deploys. A conventional vehicle is the standard
      model unless it is called upgraded or refitted.
    - **Scoring** gives the objectives of one side or both. Few battles go on until a side is wiped out, and in some,
      both sides may meet their objectives and claim victory.
    - **Special rules** add to BTC:RoW.

    The book opens each scenario with a personal account and a short history. Those are left out here.
