"""Merge `defaults` and `extends` into each mission."""

from missiondeck.load.tree import Tree, merge
from missiondeck.model import signs, squash
from missiondeck.support import Finding, advise

_OWN_KEYS = ("name", "number", "aliases", "formerly", "extends")


def inherit(pack: Tree, problems: list[Finding]) -> Tree:
    if "missions" not in pack.children:
        return pack.without("defaults")
    written = pack.children["missions"]
    defaults = pack.children.get("defaults") or Tree("fields", pack.at, "defaults")

    def whole(mission_id: str, chain: tuple[str, ...]) -> Tree:
        mission = written.children[mission_id]
        if not (extends := mission.texts("extends")):
            return _over(defaults, mission)
        parent, at = _find(written, extends[0]), mission.children["extends"].at
        if parent is None:
            help = advise(extends[0], written.children, "missions")
            problems.append(Finding("bad-extends", at, f'There is no mission "{extends[0]}" to extend.', help))
        elif parent in chain:
            circle = " extends ".join((*chain[chain.index(parent) :], parent))
            if parent == min(chain[chain.index(parent) :]):
                problems.append(Finding("bad-extends", at, f"This goes round in a circle: {circle}.", "Remove one."))
        else:
            return _over(_without_examples(whole(parent, (*chain, parent))), mission)
        return mission._replace(form="broken")

    missions = {key: tree if tree.form == "removed" else whole(key, (key,)) for key, tree in written.children.items()}
    return pack.without("defaults").with_child("missions", written._replace(children=missions))


def _over(base: Tree, mission: Tree) -> Tree:
    if base.form == "broken":
        return mission._replace(form="broken")
    return merge(base.without(*_OWN_KEYS), mission)._replace(label=mission.label)


def _without_examples(mission: Tree) -> Tree:
    scoring = mission.children.get("scoring")
    return mission.with_child("scoring", scoring.without("examples")) if scoring else mission


def _find(missions: Tree, name: str) -> str | None:
    found = [
        (signs(each) != signs(name), key)
        for key, tree in missions.children.items()
        for each in (key, tree.label or key, *tree.texts("name"), *tree.texts("aliases"), *tree.texts("formerly"))
        if tree.form != "removed" and squash(each) == squash(name)
    ]
    return min(found, key=lambda match: match[0])[1] if found else None
