"""The desk's pairings, against NetworkX's maximum-weight matching and against what each method promises."""

import random
from collections import Counter
from itertools import combinations

import networkx as nx
import pytest
import segno

from tests.event.scripts import PLAY_EVENT, player_names, run_each

BYE = ""


def least_cost(items, cost):
    graph = nx.Graph()
    graph.add_weighted_edges_from((a, b, -cost(a, b)) for a, b in combinations(items, 2))
    return sum(cost(a, b) for a, b in nx.max_weight_matching(graph, maxcardinality=True))


def games_in(round):
    return [tuple(each["players"].values()) for each in round["tables"]] + [(name, BYE) for name in round["byes"]]


def meetings(rounds):
    return Counter(frozenset(pair) for round in rounds for game in games_in(round) for pair in combinations(game, 2))


def seats(rounds):
    return [
        (name, side, at["table"]) for round in rounds for at in round["tables"] for side, name in at["players"].items()
    ]


def test_the_matching_is_as_cheap_as_networkx_finds():
    rng, tables = random.Random(1), []
    for _ in range(300):
        size, most = 2 * rng.randint(1, 12), rng.choice([1, 3, 20, 1000])
        # Points on a plane cluster, which makes nested blossoms.
        spots = [complex(rng.random(), rng.random()) * most for _ in range(size)]
        is_plane = rng.random() < 0.5
        half = [[int(abs(a - b)) if is_plane else rng.randint(0, most) for b in spots] for a in spots]
        tables.append([[half[min(a, b)][max(a, b)] for b in range(size)] for a in range(size)])
    found = run_each("costs => cheapestMatching(costs.map(row => row.map(BigInt)))", tables)
    for costs, mates in zip(tables, found, strict=True):
        assert all(mates[mate] == one != mate for one, mate in enumerate(mates))
        total = sum(costs[one][mate] for one, mate in enumerate(mates) if one < mate)
        assert total == least_cost(range(len(costs)), lambda a, b, costs=costs: costs[a][b])


def swiss_cost(earlier, halves):
    """The manual's order of what to avoid, each a million times worse than the next."""
    met, had = meetings(earlier), Counter((name, side) for name, side, _ in seats(earlier))

    def imbalance(red, blue):
        return (had[red, "red"] + 1 - had[red, "blue"]) ** 2 + (had[blue, "blue"] + 1 - had[blue, "red"]) ** 2

    def cost(a, b, roles_are_set=False):
        if BYE in (a, b):
            faults = [halves[a or b], 0, len(earlier) - had[a or b, "red"] - had[a or b, "blue"], 0]
        else:
            roles = imbalance(a, b) if roles_are_set else min(imbalance(a, b), imbalance(b, a))
            faults = [0, (halves[a] - halves[b]) ** 2, 0, roles]
        return sum(fault * 10 ** (6 * n) for n, fault in enumerate(reversed([met[frozenset((a, b))], *faults])))

    return cost


def test_swiss_is_as_good_as_an_independent_matching_with_drops_and_late_arrivals():
    events = []
    for size in [*range(4, 18), 23, 32, 47, 64]:
        names = player_names(size)
        late, dropped = random.Random(size).sample(names, 2)
        absent = {1: [late], 4: [dropped], 5: [dropped], 6: [dropped]} if size % 3 == 2 else {}
        events.append({"names": names, "rounds": 6, "seed": f"seed {size}", "absent": absent})
    for event, rounds in zip(events, run_each(PLAY_EVENT, events), strict=True):
        for place, round in enumerate(rounds):
            present = [name for name in event["names"] if name not in event["absent"].get(place + 1, [])]
            present += [BYE] * (len(present) % 2)
            assert sorted(name for game in games_in(round) for name in game) == sorted(present)
            assert [each["table"] for each in round["tables"]] == list(range(1, len(round["tables"]) + 1))
            cost = swiss_cost(rounds[:place], round["halves"])
            assert sum(cost(*game, roles_are_set=True) for game in games_in(round)) == least_cost(present, cost)
        if len(event["names"]) > 11:
            assert max(meetings(rounds).values()) == 1


def test_players_return_to_a_table_no_more_than_they_must():
    for rounds in run_each(PLAY_EVENT, [{"names": player_names(size), "rounds": 5} for size in (6, 9, 14)]):
        for place, round in enumerate(rounds):
            had = Counter((name, table) for name, _, table in seats(rounds[:place]))
            games, graph = {at["table"]: tuple(at["players"].values()) for at in round["tables"]}, nx.Graph()
            for table in games:
                graph.add_weighted_edges_from(
                    (game, table, sum(had[n, table] for n in game)) for game in games.values()
                )
            least = sum(graph.edges[edge]["weight"] for edge in nx.min_weight_matching(graph))
            assert sum(had[name, table] for name, _, table in seats([round])) == least


@pytest.mark.parametrize("method", ["swiss", "round robin"])
def test_the_seed_decides_the_pairings_and_the_order_of_the_list_does_not(method):
    event = {"names": player_names(13), "rounds": 3, "method": method, "seed": "a"}
    made = run_each(PLAY_EVENT, [event, event | {"names": event["names"][::-1]}, event | {"seed": "b"}])
    first, reordered, reseeded = ([each["tables"] for each in rounds] for rounds in made)
    assert first == reordered != reseeded


def test_in_a_round_robin_everyone_meets_once_in_each_cycle():
    events = [{"names": player_names(n), "rounds": 2 * (n - 1 + n % 2), "method": "round robin"} for n in range(2, 15)]
    for event, rounds in zip(events, run_each(PLAY_EVENT, events), strict=True):
        everyone = event["names"] + [BYE] * (len(event["names"]) % 2)
        for cycle in (rounds[: len(rounds) // 2], rounds[len(rounds) // 2 :]):
            assert meetings(cycle) == dict.fromkeys(map(frozenset, combinations(everyone, 2)), 1)
        had = Counter((name, side) for name, side, _ in seats(rounds))
        assert all(abs(had[name, "red"] - had[name, "blue"]) <= 2 for name in event["names"])


def test_a_late_arrival_takes_the_place_of_a_round_robins_bye():
    names = player_names(8)
    event = {"names": names, "rounds": 7, "method": "round robin", "absent": {1: names[3:4], 2: names[3:4]}}
    (rounds,) = run_each(PLAY_EVENT, [event])
    assert max(meetings(rounds).values()) == 1
    assert [len(round["byes"]) for round in rounds] == [1, 1, 0, 0, 0, 0, 0]


def test_a_mission_of_three_sides_seats_three_and_shares_out_the_byes():
    (rounds,) = run_each(PLAY_EVENT, [{"names": player_names(11), "rounds": 4, "sides": ["a", "b", "c"]}])
    for round in rounds:
        assert sorted(name for game in games_in(round) for name in game if name) == player_names(11)
        assert [list(each["players"]) for each in round["tables"]] == [["a", "b", "c"]] * 3
    assert len({name for round in rounds for name in round["byes"]}) == 8


def test_a_qr_code_of_every_size_is_the_one_that_segno_draws():
    # Each fills its version, since segno pads a shorter one with a byte of its own.
    sizes = [17, 32, 53, 78, 106, 134, 154, 192, 230, 271, 321, 367, 425, 458, 520, 586, 644, 718, 792, 858, 929]
    sizes += [1003, 1091, 1171, 1273, 1367, 1465, 1528, 1628, 1732]
    links = [("https://example.org/?as-red=Player+01" * 50)[:size] for size in sizes]
    *codes, too_long = run_each("qrCode", [*links, "x" * 1733])
    for link, rows in zip(links, codes, strict=True):
        drawn = (segno.make_qr(link, error="l", mode="byte", mask=n, boost_error=False).matrix for n in range(4))
        assert any(rows == ["".join(map(str, row)) for row in matrix] for matrix in drawn), len(link)
    assert too_long == []
