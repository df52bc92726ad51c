"""Choose the pairs whose scores add up to the most, by the Hungarian method."""

import math
from collections.abc import Mapping


def best_pairs(scores: Mapping[tuple[int, int], float]) -> list[tuple[int, int]]:
    """`scores` are above 0, by row and column. Each row and each column is in at most one of the pairs."""
    rows = sorted({row for row, _ in scores})
    columns = sorted({column for _, column in scores})
    # A spare column for each row lets it stay unpaired.
    costs = [[-scores.get((row, column), 0) for column in columns] + [0] * len(rows) for row in rows]
    chosen = ((rows[row], columns[column]) for column, row in _cheapest(costs).items() if column < len(columns))
    return sorted(each for each in chosen if each in scores)


def _cheapest(costs: list[list[float]]) -> dict[int, int]:
    """Each row, by the column that it is given. Rows come in one by one, along the cheapest path to a free column."""
    width = len(costs[0]) if costs else 0
    start = width
    row_price, column_price = [0.0] * len(costs), [0.0] * (width + 1)
    row_at: dict[int, int] = {}
    for newcomer in range(len(costs)):
        row_at[start], column = newcomer, start
        slack, came_from, seen = dict.fromkeys(range(width), math.inf), {}, []
        while column in row_at:
            seen.append(column)
            row = row_at[column]
            for other in slack:
                if (cost := costs[row][other] - row_price[row] - column_price[other]) < slack[other]:
                    slack[other], came_from[other] = cost, column
            column = min(slack, key=slack.__getitem__)
            step = slack.pop(column)
            slack = {other: cost - step for other, cost in slack.items()}
            for each in seen:
                row_price[row_at[each]] += step
                column_price[each] -= step
        while column != start:
            row_at[column], column = row_at[came_from[column]], came_from[column]
    return {column: row for column, row in row_at.items() if column != start}
