"""A small pack with what the shipped ones lack: an overall result, three sides, tied answers and uncured faults."""

from tests.projects import PACK

FILES = {
    "pack.yaml": PACK
    + """
version: "1.0"
defaults:
  sides: {red: {}, blue: {}}
secondaries:
  Scout: {text: Reach the far edge., points: 2}
  Hold Fast: {text: Lose nothing., points: 3}
overall:
  compare:
    Won the mission: us.won
    Secondary points: sum(us.secondaries)
""",
    "missions/raid.yaml": """
        name: Raid
        turns: 5
        sides:
          red:
            groups: [{name: Raiders, units: [Wolf, Fox, {unit: Truck, count: 3}]}]
          blue:
            deploy: {enter: north, turn: 2}
        scoring:
          facts:
            holder: {ask: Who holds the mill?, one_of: sides, each: turn}
            lost: {ask: Lost, unit_values: BV, side: blue}
          ends:
            A side has held the mill for three turns: total(holder == us) >= 3
          awards:
            - {name: Hold the mill, points: 2, when: holder == us}
            - {name: Each raider destroyed, side: blue, points: 1, for_each: destroyed(red)}
            - {name: Each 300 BV destroyed, side: red, points: 1 / 300, for_each: sum(lost)}
          results:
            Rout: {band: 5 or more, winner: us}
            Edge: {band: 1 to 5, winner: us}
        rules:
          Night Falls:
            remind: 3 or later
            text: |
              It is dark:

              - add 1 to *every* shot
              - no `<b>` running
    """,
    "missions/brawl.yaml": """
        name: <img src=x onerror=alert(1)> & Brawl
        sides: {green: {name: "<b>Green</b>"}}
        scoring:
          facts:
            ahead: {ask: Carts ahead, number: 0 to 4, starts: 2}
            behind: {ask: Carts behind, number: 0 to 4, starts: 2}
            loot: {ask: Loot, numbers: -50 to 50, at_most: 2, each: side}
            flag: {ask: Who has the flag?, one_of: sides, each: turn}
          always:
            There are four carts: ahead + behind == 4
          awards:
            - {name: Loot, points: round_down(sum(us.loot) / 3)}
            - {name: Carts, side: red, points: 1, for_each: ahead}
            - {name: Flag kept, points: 1, when: streak(flag == us) >= 2}
          results:
            Victory: {band: 1 or more, winner: us}
            Draw: {otherwise: yes}
    """,
    "errata.yaml": """
        - answers: [band-gap raid.scoring.results]
          note: No band covers a level game.
          ruling: Agree first who takes it.
        - answers: [band-overlap raid.scoring.results.edge]
          note: A lead of 5 is in two bands.
    """,
}
