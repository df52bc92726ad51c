"""The shipped packs score a game as their sources do, and follow a ruling only once they are corrected."""

import pytest

from missiondeck.cli.arguments import score as scoresheet
from tests.projects import missiondeck, shipped

# A game, then words in its report as printed, and words in its report once corrected.
GAMES = {
    "league/point-control owner.attackers-marker=attacker,attacker,attacker,attacker,attacker,attacker,attacker": (
        "1  Total",
        "7  Total",
    ),
    "league/domination holder=attacker,attacker,attacker,attacker": ("Result: none", "Attacker: Victory"),
    "dfa-mercs/area-denial held.attacker=4,4 turn=8": ("7  Total", "1  Total"),
    "dfa-mercs/pitched-battle size.defender=4 kills.attacker=2 turn=8": ("Primary: none", "Attacker: Victory"),
    "lawyers-guns-money/the-mistake withdrew=renegades lone-star.destroyed=3 renegades.destroyed=8": (
        "Battalion: none",
        "Battalion: Marginal Victory",
    ),
    "lawyers-guns-money/paybacks-a-medevac withdrew=renegades renegades.destroyed=8": (
        "Battalion: Pyrrhic Victory",
        "Battalion: Total Victory",
    ),
    "lawyers-guns-money/a-developing-situation first-line=yes second-line=yes renegades.escaped=1 turn=15": (
        "Renegades: Total Victory",
        "Renegades: Marginal Defeat",
    ),
    "northwind-highlanders/fall-from-glory turn=19 amaris.destroyed=22 black-watch.destroyed=9": (
        "the rules conflict",
        "Result: Fourth Amaris Dragoons",
    ),
    "northwind-highlanders/a-deal-with-the-dragon psl.destroyed=10 jaguars.fighter.destroyed=10": (
        "-100  Total",
        "-150  Total",
    ),
}


@pytest.fixture(autouse=True)
def load_once(monkeypatch):
    monkeypatch.setattr(scoresheet, "readable_pack", shipped().get)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.split()[0])
def test_a_ruling_is_not_in_the_printed_rules(game):
    printed, corrected = GAMES[game]
    assert printed in missiondeck("score", *game.split(), "--as-printed").stdout
    assert corrected in missiondeck("score", *game.split()).stdout


@pytest.mark.parametrize(("turn", "status"), [(15, 2), (16, 0)])
def test_the_renegades_break_out_only_after_turn_15(turn, status):
    game = ("lawyers-guns-money/whatre-we-fightin-for", "renegades.escaped=5", f"turn={turn}")
    assert missiondeck("score", *game, "--as-printed").returncode == status


def test_a_note_that_stays_on_a_card_is_brief():
    for pack in (loaded.printed.pack for loaded in shipped().values()):
        for erratum in pack.errata:
            if not erratum.correct and any(map(pack.mission_at, erratum.subjects)):
                assert len(erratum.ruling or erratum.note) <= 130, erratum.name
