"""Fingerprints that are on paper. If one of these fails, mend the code: never the figures, nor the pack below.

The pack has every kind of value, and every operator, whose spelling a fingerprint relies on.
"""

from missiondeck.pipeline import load_project
from missiondeck.releases import card_subjects, releases_of
from tests.projects import REPOSITORY, pack_of

FILES = {
    "pack.yaml": """
        format: 1
        name: Pinned
        stats: {grit: {name: Grit, better: higher}}
        unit_types: [Boat, Crew]
        sheets: ["Bay #1", Reef]
        conditions:
          Fog: {kind: weather, effects: {Range: Halved}, text: See 3 hexes.}
          Mud: {kind: terrain, text: Move slowly.}
        secondaries: {Scout: {number: 1, points: 7.5, text: Reach the “far” edge’s café.}}
        setup:
          Roles: {roll_off: 2d6+1, text: Choose.}
          Roll: {roll: Scenario, each_side: yes, veto: 2}
        overall: {compare: {Won: us.won, Points: us.total}}
        tables:
          Scenario: {dice: D66, lists: missions, rows: {11-36: Raid, 41-65: {then: Tide}, 66 or more: {reroll: yes}}}
          Tide: {dice: D6-3, columns: [Day, Night], secret: yes, draw: 2, rows: {0 or less: [Ebb, Ebb], 1+: [In, Out]}}
        rules: {Sea: {rules: {Holding: Stand on it., Fleeing: Run away.}}}
    """,
    "missions/raid.yaml": """
        name: Raid
        goal: Burn {both = count(depots)} *depots* in {turns} turns, while [[Holding|holding]] the [[Pier]].
        forces: |
          Bring:

          - **one** boat {or so}
          - some crew
        turns: 8
        image: {file: map.svg, text: A map}
        weather: [{name: Fog, part: north half}]
        terrain: [{name: Mud, hexes: [0303, 1501-1517, xx17, 01xx]}]
        uses: [Holding]
        stages: {Landing: {board: {measure: inches, size: 48 x 36.5}}}
        board:
          sheets: [Reef, {name: "Bay #1", count: 2}]
          sheet_size: 16 x 17
          layout: 3 x 1
          zones: {Pier: {polygon: [0 x 0, 4 x 0, 4 x 4]}, Shore: {split: halves}}
          markers: {Depots: {count: 2, at: center line, placed_by: [red, blue], spacing: 45/9, radius: 1.5, grit: 3}}
          buildings: [{name: Shed, hexes: [0604-0605]}]
        sides:
          red:
            home: north
            deploy: {within: 3, of: home edge, outside: Pier, and: [{more_than: 2, of: 12 x 24}], count: 1 + 1}
            exit: {edge: any edge, from_turn: 3}
            groups: {Van: {units: [{unit: Cutter, pilot: Ann, grit: 4, carries: [{unit: Rowers, type: Crew}]}]}}
          blue: {home: opposite, deploy: {enter: south, turns: [3, 2], roll: Tide}}
        scoring:
          tracks: {Primary: {max: 20}, Extra: {max_per_turn: 2}}
          fates: {Fled: {only: red}}
          facts:
            owner: {ask: Who holds it?, one_of: sides, each: turn, for: [Depot A, Depot B]}
            loot: {ask: Loot, number: -2 to 5, each: side}
          values: {share: "max(us.loot, 1) / 2.5 - -3 * (turn + 1)"}
          always: {Loot is short: sum(loot) <= 5}
          ends: {Swept: not (all(owner != us) or turn < 2) and 0 < us.loot >= 1}
          awards:
            - {name: Depot, points: +15, for_each: count(owner == us), at_turn: last, side: red}
            - {name: Loot, track: extra, once: yes, tiers: {Some: {points: 1 if turn > 2 else share, when: us.loot}}}
          wins: {Rout: {when: operational(red) == 0, winner: blue, overrides: no}}
          results: {Victory: {band: 2 or more, winner: us}, Draw: {otherwise: yes}}
          ladders: {red: {victories: {Major: turn > 4, Minor: turn > 2}}}
          carries: {side: red, points: {Victory: "5,000"}}
    """,
    "map.svg": "<svg/>",
    "errata.yaml": "- {editorial: raid.turns, note: Long., ruling: Stop at *dusk*., correct: {raid.turns: 6}}",
}


def codes(loaded):
    assert not loaded.problems
    return {card.address for card in card_subjects(loaded).values()}


def test_every_kind_of_value():
    assert codes(pack_of(FILES)) == {
        "conditions/?card=e461465d51",
        "raid/?card=a680dc83b8",
        "secondaries/?card=21261b6090",
        "setup/?card=89d7aab055",
    }


def test_the_first_release_of_the_example_league():
    assert codes(releases_of(load_project(REPOSITORY / "examples/harbour-league")[0])[0].loaded) == {
        "conditions/?card=573f1606f7",
        "contraband/?card=e8deb3f7b6",
        "crossing/?card=cf31b121e2",
        "lighthouse/?card=966deb1b12",
        "secondaries/?card=bd8841dae7",
        "secondaries/?card=e80ac23ff2",
        "setup/?card=0e1df33f9d",
    }
