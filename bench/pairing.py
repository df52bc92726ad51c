"""Time the desk's Swiss pairing of a large event."""

from bench.figure import Figure
from tests.event.scripts import PLAY_EVENT, player_names, run_each

_PLAYERS, _ROUNDS = 128, 8


def swiss_pairing() -> Figure:
    (rounds,) = run_each(PLAY_EVENT, [{"names": player_names(_PLAYERS), "rounds": _ROUNDS}])
    seconds = sorted(each["seconds"] for each in rounds)
    basis = f"the slowest of {_ROUNDS} rounds, in Node; the quickest {seconds[0]:.2f} s"
    return Figure(f"Pairing {_PLAYERS} players by Swiss", seconds[-1], 1, "{:.2f} s", basis)
