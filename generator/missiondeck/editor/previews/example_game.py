"""Turn the `NAME=VALUE` words of a game into the record that the calculator keeps."""

from collections import defaultdict
from typing import Any

from missiondeck.load import LoadedPack
from missiondeck.model import Pack, loose_secondaries
from missiondeck.scoring import OPERATIONAL, GameError, compile_scoring, read_game, split_words
from missiondeck.support import UsageError


def example_game(loaded: LoadedPack, mission_id: str, words: list[str]) -> dict[str, Any]:
    """A finished game, in the shape of `Game` in the site's `play/game.js`."""
    pack = loaded.corrected.pack
    if not (mission := pack.mission(mission_id)):
        raise UsageError("A correction removes this mission, so it has no game to open.")
    program = compile_scoring(pack, mission)
    try:
        game = read_game(pack, mission, program, split_words(words))
    except GameError as error:
        raise UsageError(f"That game does not fit the mission as it is now. {error}") from None
    facts: dict[str, list[int] | list[str]] = {}
    forces: dict[str, list[dict[str, Any]]] = defaultdict(list)
    secondaries = {}
    for asked in (each for each in program.inputs if game.facts.get(each.key)):
        answers = game.facts[asked.key]
        if asked.unit_values:
            forces[asked.side or ""] += [{"name": "", "value": each, "list": asked.key} for each in answers if each]
        elif asked.built_in and asked.kind == "list":
            secondaries[asked.side] = _worth(pack, answers)
        elif asked.kind == "choice":
            facts[asked.key] = [asked.options[each - 1].id if each else "" for each in answers]
        else:
            facts[asked.key] = list(answers)
    fates = {unit: {k: n for k, n in met.items() if n and k != OPERATIONAL} for unit, met in game.fates.items()}
    entered = {"facts": facts, "fates": fates, "forces": forces, "secondaries": secondaries, "players": {}}
    return {"began": 0, "turn": game.turn, "over": True, **entered}


def _worth(pack: Pack, points: tuple[int, ...]) -> dict[str, bool]:
    """The words give only what each objective that was achieved is worth, and the calculator needs which."""
    achieved: dict[str, bool] = {}
    for worth in filter(None, points):
        found = [each.id for each in loose_secondaries(pack) if each.points == worth and each.id not in achieved]
        if not found:
            raise UsageError(f"That game needs a secondary objective worth {worth}, and the pack has none to spare.")
        achieved[found[0]] = True
    return achieved
