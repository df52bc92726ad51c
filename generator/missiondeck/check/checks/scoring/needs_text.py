"""A formula that players would have to read, and that cannot be put into plain English.

Pages and cards put a formula into words wherever it has no `text` and its name does not say it all. They build those
words from your own questions and labels. Plain labels read well, such as "Who holds the hill?", "Has the convoy left
the map?" and "Relics held". A long or deeply nested formula does not. Say it yourself in a `text`, which then stands
for the formula. For a tier, write the `text` on its award.

## Fails

```yaml
# missions/relay.yaml
name: Relay
sides: [Red, Blue]
scoring:
  facts:
    signal: {ask: How strong was the signal?, number: 0 to 6, each: side}
  awards:
    - {name: Contact, points: 2, when: us.signal >= 4}
```

## Passes

```yaml
# missions/relay.yaml
name: Relay
sides: [Red, Blue]
scoring:
  facts:
    signal: {ask: How strong was the signal?, number: 0 to 6, each: side}
  awards:
    - {name: Contact, points: 2, when: us.signal >= 4, text: Your signal has a strength of 4 or more.}
```
"""

from collections.abc import Iterator
from textwrap import shorten

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Mission, all_options, join
from missiondeck.present import ScoringWords, host_of, term_lines
from missiondeck.scoring import ScoringError
from missiondeck.support import sentence


def find(context: CheckContext) -> Iterator[Fault]:
    for secondary in (each for each in context.pack.secondaries if each.scoring):
        words = ScoringWords(context.pack, host_of(context.pack, secondary), secondary.scoring)
        yield from _faults(words, join("secondaries", secondary.id, "scoring"))


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    if isinstance(context.scoring(mission), ScoringError):
        return
    yield from _faults(ScoringWords(context.pack, mission), join(mission.id, "scoring"))
    for each in all_options(context.pack, mission):
        if each.option.scoring and not each.choice.source:
            yield from _faults(ScoringWords(context.pack, mission, each.option.scoring), join(each.path, "scoring"))


def _faults(words: ScoringWords, path: str) -> Iterator[Fault]:
    for line in (*words.rules(), *term_lines(words)):
        if said := next((each for each in line.wordings if each.flaws), None):
            where = {"facts": " on each rule that reads this fact", "awards": " on the award"}
            yield Fault(
                Place(join(path, line.step)),
                f'Players would read "{shorten(said.words, 160, placeholder="...")}". {sentence(said.flaws[0])}',
                f"Say it in your own words, in a `text`{where.get(line.step.partition('.')[0], '')}.",
            )


CHECK = Check("needs-text", "warning", find, in_mission, self_contained=True)
