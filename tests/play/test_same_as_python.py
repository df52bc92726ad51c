"""Seeded random games must be scored and explained alike by the browser's own modules and by Python."""

import json
import random

import pytest

from missiondeck.load import load_pack
from missiondeck.model import loose_secondaries
from missiondeck.pipeline import load_project
from missiondeck.pipeline.folders import files_under
from missiondeck.present import report_on_game, scoring_rules
from missiondeck.releases import card_subjects
from missiondeck.scoring import Game
from missiondeck.site.browser_data.calculator import play_data
from missiondeck.site.page import as_json
from tests.play import club
from tests.projects import REPOSITORY, SHIPPED, pack_of, shipped

EXAMPLES = ["ember-circuit", "thornwater-rising"]
GAMES = 200
THROUGH_A_LINK = 5
LONGEST_OPEN_GAME = 16

SCORE = """async ([root, text, linked]) => {
  const [{ score }, { fits }, { encode, decode }, { errataOf, places }] = await Promise.all(
    ["score", "game", "link", "report"].map(name => import(`${root}assets/js/play/${name}.js`)));
  const [data, games] = JSON.parse(text);
  for (let n = 0; n < linked; n++) games[n] = (await decode(await encode(data, games[n], null))).game;
  return JSON.stringify(games.map(game => {
    const scored = score(data, game), { followed, explaining } = errataOf(data, scored);
    const { last, verdicts, winners, overallWinner, ends, impossible } = scored;
    const exact = ({ points }) => last[points].join("/").replace(/\\/1$/, "");
    return {
      fits: fits(data, game),
      totals: data.totals.map(exact),
      earnings: data.earnings.map(exact),
      results: verdicts.map((each) => [each.contest.name, each.status, each.counting.map(({ name }) => name)]),
      followed: followed.map(({ note }) => note),
      explaining: explaining.map(({ note }) => note),
      winners,
      overallWinner,
      places: places(data, scored),
      ends: ends.map(({ name }) => name),
      possible: !impossible.length,
    };
  }));
}"""


def in_python(rules, game):
    report = report_on_game(rules, game)
    score = report.score
    return {
        "fits": True,
        "totals": [str(points) for points in score.totals.values()],
        "earnings": [str(points) for _, points in score.earnings],
        "results": [[line.label, line.status, list(line.outcomes)] for line in report.results],
        "followed": [each.note for each in report.followed],
        "explaining": [each.note for each in report.explaining],
        "winners": list(score.winners),
        "places": list(map(list, score.places)),
        "overallWinner": score.overall_winner,
        "ends": [end.name for end in score.ends],
        "possible": not score.impossible,
    }


class RandomGame:
    """One game twice over: `game` for Python, and `record` as the calculator would save it."""

    def __init__(self, program, secondaries, chance):
        self.chance, self.secondaries = chance, secondaries
        # Quiet games and busy ones, so that possible games and extreme ones both come up.
        self.busy = {side: chance.choice((0, 0.1, 0.3, 0.6, 1)) for side in (None, *(s.id for s in program.sides))}
        longest = program.turns or LONGEST_OPEN_GAME
        # Most are short, since the time that a game takes to score goes by its turns.
        turn = chance.choice((longest, chance.randint(1, longest), *[chance.randint(1, min(longest, 4))] * 3))
        self.record = {"turn": turn, "over": False, "facts": {}, "forces": {}, "secondaries": {}, "players": {}}
        self.record["fates"] = {unit.key: self.fates(unit) for unit in program.units}
        facts = {each.key: tuple(self.answers(each, turn)) for each in program.inputs}
        self.record["revealed"] = [each.key for each in program.inputs if each.secret]
        self.game = Game(turn, facts, self.record["fates"])

    def happens(self, side):
        return self.chance.random() < self.busy[side]

    def fates(self, unit):
        met = [self.chance.choice(unit.fates[1:] or unit.fates) for _ in range(unit.count) if self.happens(unit.side)]
        return {fate: met.count(fate) for fate in unit.fates[1:] if fate in met}

    def value(self, asked):
        high = self.chance.choice((asked.high, min(asked.high, asked.low + 2)))
        return self.chance.randint(asked.low, high)

    def answers(self, asked, turn):
        if asked.built_in and asked.kind == "list":
            ticks = {each.id: self.happens(asked.side) for each in self.secondaries[:3]}
            self.record["secondaries"][asked.side] = ticks
            return [int(each.points or 0) for each in self.secondaries if ticks.get(each.id)]
        if asked.kind == "list":
            answers = [self.value(asked) for _ in range(asked.at_most) if self.happens(asked.side)]
        elif asked.must_be_given:
            answers = [self.value(asked)]
        elif asked.built_in:
            answers = [self.value(asked)] * (self.chance.random() < 0.2)
        else:
            places = range(turn if asked.each_turn else 1)
            answers = [self.value(asked) if self.happens(asked.side) else asked.default for _ in places]
        self.write(asked, answers)
        return answers

    def write(self, asked, answers):
        if asked.unit_values:
            force = self.record["forces"].setdefault(asked.side or "", [{"name": "", "value": 7, "list": ""}])
            force += [{"name": "", "value": value, "list": asked.key} for value in answers]
        else:
            options = ["", *(option.id for option in asked.options)]
            self.record["facts"][asked.key] = [options[n] if asked.kind == "choice" else n for n in answers]


def pack_named(name):
    if name == "brinewatch":
        return load_pack(name, files_under(REPOSITORY / "tests/packs" / name, REPOSITORY)[0])
    if name in EXAMPLES:
        return load_project(REPOSITORY / "examples" / name)[0]
    return pack_of(club.FILES) if name == "club" else shipped()[name]


@pytest.mark.parametrize("name", [*SHIPPED, *EXAMPLES, "brinewatch", "club"])
def test_every_mission_scores_the_same_in_chromium(club_site, page, name):
    loaded = pack_named(name)
    pack, cards = loaded.corrected.pack, card_subjects(loaded)
    page.goto(club_site.url)
    assert pack.missions
    for mission in pack.missions:
        rules, chance = scoring_rules(loaded, mission), random.Random(mission.id)
        games = [RandomGame(rules.compiled.program, loose_secondaries(pack), chance) for _ in range(GAMES)]
        given = as_json([play_data(loaded, mission, cards=cards), [each.record for each in games]])
        scored = json.loads(page.evaluate(SCORE, [club_site.url, given, THROUGH_A_LINK]))
        for each, in_browser in zip(games, scored, strict=True):
            assert in_browser == in_python(rules, each.game), (mission.id, each.game)
        assert len({json.dumps(each) for each in scored if each["possible"]}) > 1, mission.id
