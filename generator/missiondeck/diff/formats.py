"""Format changes as JSON, and the parts that other formats share."""

import json
import re
import shlex
from collections.abc import Sequence

from missiondeck.diff.change import Change
from missiondeck.model import Pack

Report = Sequence[tuple[Pack, Sequence[Change]]]


def changes_as_json(report: Report) -> str:
    changes = [
        {
            **{key: getattr(change, key) for key in ("pack", "mission", "kind", "path", "old", "new", "summary")},
            "weight": change.weight,
            "reaches": [mission for mission, _ in change.reaches],
            "replay": replay_command(change) or None,
            "guess": bool(change.guess),
        }
        for _, changes in report
        for change in changes
    ]
    return json.dumps({"changes": changes}, indent=2)


def replay_command(change: Change) -> str:
    command = ["missiondeck", "score", f"{change.pack}/{change.mission}", *change.replay]
    return shlex.join(command) if change.replay else ""


def printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)
