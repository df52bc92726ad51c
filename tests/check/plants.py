"""List the faults that could be planted in a sound pack's text, by the check that should find them.

Each plant is a fault by the way it is made, without asking any check. Gaps, overlaps and conflicts are made to
catch the game of a worked example, which is known to be playable.
"""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase

from missiondeck.model import (
    Award,
    Band,
    Building,
    Example,
    Formula,
    Group,
    Placement,
    Prose,
    Side,
    Table,
    Unit,
    cells,
    claims,
    headcount,
    join,
    numbers_in,
    pick,
    roster,
    split_designation,
)
from missiondeck.model.content.scoring import Tier
from missiondeck.scoring import GameError, evaluate, read_game
from missiondeck.support import Location


@dataclass(frozen=True)
class Plant:
    """`text` replaces what is `at`. With `copy`, the edited file is added under that name instead.

    Where something is taken away, the planted line is the `heading` of what has lost it.
    """

    at: Location
    text: str
    copy: str = ""
    heading: Location | None = None


class Planter:
    def __init__(self, subject, random):
        self.random = random
        self.subject = subject
        self.pack, self.origins, self.every = subject.pack, subject.origins, subject.every

    def plants(self, check):
        """One for each place in the text, however many missions inherit it. One that changes nothing is no fault."""
        made = getattr(self, check.replace("-", "_"))()
        found = (plant for plant in made if plant and plant.text != self.written(plant.at))
        return list({plant.at: plant for plant in found}.values())

    def written(self, at):
        return self.origins.texts[at.file].split("\n")[at.line - 1][at.column - 1 : at.end_column - 1]

    def swap(self, path, old, new):
        """Nothing if those words are not written there, on one line."""
        at = self.origins.locate(path, str(old))
        is_there = at.line == at.end_line and self.written(at).lower() == str(old).lower()
        return Plant(at, str(new)) if is_there and self.origins.is_written(path) else None

    def rewrite(self, path, new):
        at = self.origins.locate(path)
        return Plant(at, str(new)) if at.line == at.end_line and self.origins.is_written(path) else None

    def typo(self, name):
        """One letter dropped, doubled, changed or swapped with the next, anywhere but at the start of a word."""
        places = [match.start() for match in re.finditer(r"(?<=[A-Za-z])[a-z]", name)]
        if not places:
            return f"{name}x"
        n = self.random.choice(places)
        letter, after = name[n], name[n + 1 : n + 2]
        slips = [after, letter * 2 + after, self.random.choice(ascii_lowercase.replace(letter, "")) + after]
        slips += [after + letter] if after.isalpha() and after != letter else []
        return name[:n] + self.random.choice(slips) + name[n + 2 :]

    def recurring(self, kind, key, field):
        """Each use of a name that another file has too."""
        uses = [(path, name) for path, item in self.every(kind) if (name := key(item))]
        homes = {}
        for path, name in uses:
            homes.setdefault(name, set()).add(self.origins.locate(join(path, field)).file)
        return [(path, name) for path, name in uses if len(homes[name]) > 1]

    def played(self):
        """Each worked game that has one result in a contest: its mission, and that verdict."""
        for mission in self.pack.missions:
            program = self.subject.scoring(mission)
            for example in mission.scoring.examples:
                try:
                    score = evaluate(program, read_game(self.pack, mission, program, example.given))
                except GameError:
                    continue
                if (score.ends or not program.ends) and not score.impossible:
                    yield from ((mission, verdict) for verdict in score.verdicts if len(verdict.matching) == 1)

    def unresolved_reference(self):
        for reference, target in self.subject.references:
            if target and not reference.path.endswith("extends"):
                yield self.swap(reference.path, reference.name, self.typo(reference.name))

    def wrong_category(self):
        for reference, target in self.subject.references:
            mission = self.pack.mission_at(reference.path)
            names = [*(each.name for each in self.pack.conditions if each.kind not in reference.kinds)]
            names += [each.name for each in mission.rules if "rule" not in reference.kinds] if mission else []
            names = [name for name in names if re.fullmatch(r"[\w ]+", name)]
            if target and names and not reference.path.endswith("extends"):
                yield self.swap(reference.path, reference.name, self.random.choice(names))

    def designation_drift(self):
        def chassis(unit):
            designation, name = split_designation(unit.unit, unit.designation)
            return designation and name

        units = dict(self.every(Unit))
        for path, name in self.recurring(Unit, chassis, "unit"):
            code = split_designation(units[path].unit)[0]
            prefix = self.random.choice(ascii_uppercase.replace(code[1], "")).join((code[0], code[2:]))
            slips = [code.replace("-", "", 1), code.replace("-", "/", 1), code.replace("-", "-2-", 1), prefix]
            wrong = self.random.choice([*(f"{slip} {name}" for slip in slips), f"{code} {self.typo(name)}"])
            yield self.swap(join(path, "unit"), units[path].unit, wrong) if wrong != units[path].unit else None

    def name_drift(self):
        for kind, key in ((Unit, "pilot"), (Side, "name"), (Group, "name")):
            for path, name in self.recurring(kind, lambda item, key=key: getattr(item, key), key):
                yield self.swap(join(path, key), name, self.typo(name))

    def pilot_drift(self):
        units = dict(self.every(Unit))
        outings = sorted(self.recurring(Unit, lambda unit: unit.stats and unit.pilot, "pilot"), key=lambda use: use[1])
        for (before, pilot), (path, same) in pairwise(outings):
            for stat in self.pack.stats if pilot == same else ():
                if stat.better and stat.id in units[before].stats:
                    worse = units[before].stats[stat.id] + (1 if stat.better == "lower" else -1)
                    yield self.rewrite(join(path, "stats", stat.id), worse)

    def rows(self):
        for path, table in self.every(Table):
            for row, following in pairwise(table.rows if table.dice else ()):
                at = self.origins.locate(join(path, "rows", row.id))
                if None not in (row.rolls.low, row.rolls.high) and re.fullmatch(r"[\d-]+", self.written(at)):
                    yield at, row.rolls, following.rolls

    def roll_gap(self):
        for at, rolls, _ in self.rows():
            yield Plant(at, f"{rolls.low}-{rolls.high - 1}" if rolls.low < rolls.high else f"{rolls.low}00")

    def roll_overlap(self):
        yield from (Plant(at, f"{rolls.low}-{following.low}") for at, rolls, following in self.rows())

    def ragged_table(self):
        for path, table in self.every(Table):
            for cell_path, _ in cells(table, path) if len(table.columns) > 1 else ():
                at, row = self.origins.locate(cell_path), pick(table.rows, cell_path.split(".")[-3])
                if (
                    len(row.cells) == len(table.columns)
                    and self.written(replace(at, column=at.end_column, end_column=at.end_column + 1)) == ","
                ):
                    dropped = Plant(replace(at, end_column=at.end_column + 1), "")
                    yield self.random.choice([dropped, Plant(at, f"{self.written(at)}, spare")])

    def bands(self):
        for mission, verdict in self.played():
            if verdict.measure is not None and verdict.matching[0].band:
                yield mission, verdict, verdict.matching[0], verdict.measure

    def band_gap(self):
        for _, _, outcome, total in self.bands():
            low, high = outcome.band.low, outcome.band.high
            shrunk = [Band(total // 1 + 1, high)] if low is not None and (high is None or total + 1 <= high) else []
            shrunk += [Band(low, -(-total // 1) - 1)] if high is not None and (low is None or low <= total - 1) else []
            yield self.rewrite(join(outcome.path, "band"), self.random.choice(shrunk)) if shrunk else None

    def band_overlap(self):
        for _, verdict, outcome, total in self.bands():
            for other in verdict.contest.outcomes:
                if (band := other.band) and outcome.band.low is not None and band.high == outcome.band.low - 1:
                    yield self.rewrite(join(other.path, "band"), Band(band.low, -(-total // 1)))
                elif band and outcome.band.high is not None and band.low == outcome.band.high + 1:
                    yield self.rewrite(join(other.path, "band"), Band(total // 1, band.high))

    def conditions(self):
        formulas = dict(self.every(Formula))
        for _, verdict in self.played():
            path = join(verdict.matching[0].path, "when")
            if path in formulas:
                yield verdict, path, formulas

    def outcome_gap(self):
        for verdict, path, formulas in self.conditions():
            if all(join(each.path, "when") in formulas for each in verdict.contest.outcomes):
                yield self.rewrite(path, f'"({formulas[path]}) and turn > 99"')

    def outcome_conflict(self):
        for verdict, _, formulas in self.conditions():
            for other in verdict.contest.outcomes:
                met, path = verdict.matching[0], join(other.path, "when")
                is_opposed = other.winner != met.winner and (other.kind == "win") == (met.kind == "win")
                if is_opposed and other.id != met.id and path in formulas:
                    yield self.rewrite(path, f'"({formulas[path]}) or turn > 0"')

    def unreachable_result(self):
        for mission in self.pack.missions:
            for result in mission.scoring.results:
                if result.band and result.band.high is None and result.band.low > 0:
                    path = join(mission.id, "scoring.results", result.id, "band")
                    yield self.rewrite(path, Band(result.band.low * 100, None))
        for path, item in (*self.every(Tier), *self.every(Award)):
            if re.fullmatch(r"[\w.()]+ >= [1-9]\d*", item.when or ""):
                yield self.rewrite(join(path, "when"), f"{item.when}000000")

    def division_by_zero(self):
        for path, award in self.every(Award):
            if re.fullmatch(r"destroyed\(\w+\)", award.for_each or "") and not award.when:
                yield self.rewrite(join(path, "for_each"), f"1 / ({award.for_each} - 1)")

    def reward_order(self):
        for mission in self.pack.missions:
            rewards = mission.scoring.carries.points if mission.scoring.carries else ()
            for better, worse in pairwise(sorted(rewards, key=lambda reward: -reward.points)):
                path = join(mission.id, "scoring.carries.points")
                yield self.rewrite(join(path, worse.id, "points"), better.points + 5)
                yield self.rewrite(join(path, better.id, "points"), worse.points - 1)

    def restated(self, about_turns):
        for path, prose in self.every(Prose):
            for claim in claims(prose):
                if ("turn" in claim.formula) == about_turns:
                    wrong = numbers_in(claim.shown)[0] + self.random.choice([1, 2, 10])
                    yield self.swap(path, claim.written, f"{{{wrong} = {claim.formula}}}")

    def count_mismatch(self):
        return self.restated(about_turns=False)

    def turn_mismatch(self):
        yield from self.restated(about_turns=True)
        for path, item in (*self.every(Placement), *self.every(Award)):
            last = self.pack.mission_at(path).turns
            for key in ("turns", "from_turn", "at_turn") if last else ():
                if getattr(item, key, None):
                    yield self.rewrite(join(path, key), last + self.random.randint(1, 3))

    def exceeds_force(self):
        for path, placement in self.every(Placement):
            everyone = roster(self.pack, self.pack.mission_at(path))
            force = headcount(each for each in everyone if path.startswith(each.path.partition(".groups.")[0]))
            if force and placement.count:
                yield self.rewrite(join(path, "count"), force + 1)
            elif force and placement.enter:
                at = self.origins.locate(join(path, "enter"))
                line = self.origins.texts[at.file].split("\n")[at.line - 1]
                yield Plant(at, f"{placement.enter}, count: {force + 1}") if "{" in line else None

    def campaign_reference(self):
        for path, group in self.every(Group):
            for unit in group.units if group.survivors_of else ():
                stranger = self.random.choice(["Ada Voss", "Ben Okoro", "Ines Marlowe"])
                yield self.swap(join(path, "units", unit.id, "pilot"), unit.pilot, stranger)

    def missing_element(self):
        for path, award in self.every(Award):
            if award.points and (plant := self.rewrite(join(path, "points"), self.random.choice(["0", "none"]))):
                yield replace(plant, heading=self.origins.locate(path) if plant.text == "none" else None)
        for path, side in self.every(Side):
            at = self.origins.locate(join(path, "deploy"))
            if side.deploy and self.written(at).startswith("{"):
                yield Plant(at, "none", heading=self.origins.locate(path))

    def off_board(self):
        for path, area in (*self.every(Building), *self.every(Placement)):
            for hexes in area.hexes:
                if str(hexes).isdigit():
                    wrong = self.random.choice([f"{hexes.first[:2]}{20 + int(hexes.first[2:])}", f"4{hexes.first[1:]}"])
                    yield self.swap(join(path, "hexes"), hexes, wrong)

    def duplicate_content(self):
        for mission in self.pack.missions:
            plant = None if mission.extends else self.rewrite(join(mission.id, "name"), f"Copy {mission.id}")
            yield plant and replace(plant, copy=f"missions/{self.random.choice('amz')}-{mission.id}.yaml")

    def placeholder(self):
        for path, prose in self.every(Prose):
            if not path.startswith("errata") and (words := re.findall(r"(?<= )[a-z]{5,}(?= )", prose)):
                word = self.random.choice(words)
                left = self.random.choice(["TODO {}", "{} (TBD)", "({}", "{} ???", "{} FIXME", "[{}"])
                yield self.swap(path, f"{word}", left.format(word))

    def wrong_example(self):
        for path, example in self.every(Example):
            if example.total is not None:
                yield self.rewrite(join(path, "total"), example.total + self.random.choice([-5, 1, 10]))
            for key, total in example.totals.items():
                yield self.rewrite(join(path, "totals", re.sub(r"\W+", "-", key)), total + 1)

    def bad_formula(self):
        for path, formula in self.every(Formula):
            if names := re.findall(r"[a-z_]{4,}", formula):
                name = self.random.choice(names)
                yield self.swap(path, name, self.random.choice([self.typo(name), f"({name}", f"{name} = "]))
