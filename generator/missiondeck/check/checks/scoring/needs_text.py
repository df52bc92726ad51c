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
from missiondeck.model import Mission, join
from missiondeck.present import ScoringWords, term_lines
from missiondeck.scoring import ScoringError
from missiondeck.support import sentence


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    if isinstance(context.scoring(mission), ScoringError):
        return
    lines = list(ScoringWords(context.pack, mission).rules())
    for line in (*lines, *term_lines(context.pack, mission, lines)):
        if said := next((each for each in line.wordings if each.flaws), None):
            is_fact = line.step.startswith("facts.")
            yield Fault(
                Place(join(mission.id, "scoring", line.step)),
                f'Players would read: "{shorten(said.words, 160, placeholder="...")}". {sentence(said.flaws[0])}',
                f"Say it in your own words, in a `text`{' on each rule that reads this fact' if is_fact else ''}.",
            )


CHECK = Check("needs-text", "warning", in_mission=in_mission)
