"""The game ends when time runs out, and nothing says how long that is.

It finds an end that reads `out_of_time`, or whose name says that time is up, in a mission with no turn limit. A length
in minutes or hours is enough, in the mission's own text or in the pack's rules or set-up.

Give the time in the end's name or `text`, or add `turns`.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  ends:
    Time runs out: out_of_time
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  ends:
    Time runs out after 90 minutes: out_of_time
```
"""

import re
from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import End, Mission, join

_BY_TIME = re.compile(r"(?i)\bout.of.time\b|\btime(?:'s| is| runs| has run)? (?:up|out|called|limit|expires)\b")
# A figure may stand in a claim, as in `{90 = 60 + 30} minutes`.
_LENGTH = re.compile(
    r"(?i)(?:[\d½}]|\b(?:an|one|two|three|four|five|six|half|ten|\w+teen|\w+ty))[ -]?(?:minutes?|mins?|hours?|hrs?|h)\b"
)


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    ends = [] if mission.last_turn else [end for end in mission.scoring.ends if _is_by_time(end)]
    if ends and not any(_LENGTH.search(text) for text in _texts(context, mission)):
        yield Fault(
            Place(join(mission.id, "scoring", "ends", ends[0].id)),
            f'"{ends[0].name}" ends the game by time, but {mission.name} has no time limit and no turn limit.',
            "Say how long a game is in this end's name or `text`, such as 90 minutes, or add `turns`.",
        )


def _is_by_time(end: End) -> bool:
    """An end that counts turns or points has its own limit, whatever it is called."""
    when = end.when or ""
    return bool(_BY_TIME.search(when) or (_BY_TIME.search(end.name) and not end.dice and not re.search(r"\d", when)))


def _texts(context: CheckContext, mission: Mission) -> Iterator[str]:
    """Those that govern this mission: not its story, and not another mission's."""
    for path, text in context.every(str):
        is_story = path.endswith(".story")
        if not is_story and path.partition(".")[0] in (mission.id, "rules", "setup", "summary"):
            yield text


CHECK = Check("no-time-limit", "warning", in_mission=in_mission, self_contained=True)
