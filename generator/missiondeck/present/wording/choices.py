"""Say how a choice is made."""

from collections.abc import Iterator

from missiondeck.model import Choice, Mission, Pack, pick, pick_side
from missiondeck.present.wording.formulas import formula_in_words
from missiondeck.support import agreeing, counted, sentences


def how_it_is_made(pack: Pack, mission: Mission, choice: Choice) -> str:
    side = pick_side(mission, choice.side or choice.chosen_by)
    who = "each side" if choice.each_side else side.name if side else ""

    def does(verb: str) -> str:
        return f"{who} {agreeing(who, verb)}" if who else verb

    secretly = "in secret" if choice.secret else ""
    condition = f"if {formula_in_words(choice.only_if, pack, mission)}," if choice.only_if else ""
    for_whom = "for everyone" if choice.chosen_by else ""
    if choice.dice:
        times = f"until {choice.count} different options have come up" if choice.count > 1 else ""
        making = [does("rolls" if who else "roll"), str(choice.dice), secretly, for_whom, times]
    elif choice.number:
        making = [does("chooses") if who else "agree on", f"a number, {choice.number}", secretly, for_whom]
    else:
        verb = ("draw" if choice.drawn else "choose") + "s" * bool(who)
        making = [does(verb), _how_many(choice), "at random" * choice.drawn, secretly, for_whom]
    default = pick(choice.options, choice.default)
    track = pick(mission.scoring.tracks, choice.track)
    return sentences(
        " ".join(filter(None, (condition, *making))),
        f"the default is {default.name if default else choice.default}" if choice.default else "",
        "this may be skipped" if choice.optional else "",
        *_hand(choice),
        "a secret scores nothing until it is revealed, at the latest when the game ends" * _scores_in_secret(choice),
        f"the points count as {track.name}" if track else "",
    )


def _how_many(choice: Choice) -> str:
    if choice.source and not choice.options:
        return counted(choice.count, "secondary objective")
    return "one" if choice.count == 1 else str(choice.count)


def _scores_in_secret(choice: Choice) -> bool:
    return choice.secret and bool(choice.source or any(option.scoring for option in choice.options))


def _hand(choice: Choice) -> Iterator[str]:
    if choice.refill:
        yield f"one that scores is set aside for good. At the start of each turn, fill your hand to {choice.count}"
    if choice.discard:
        yield "at the end of a turn, you may discard any that you have not scored"
    if choice.redraws:
        times = {1: "once", 2: "twice"}.get(choice.redraws, f"{choice.redraws} times")
        yield f"{times} in a game, you may discard one and replace it at once"
