"""Python's side of the worker: run a function of `missiondeck.editor`, with its values as JSON."""

import gc
import json
import traceback
from pathlib import Path
from typing import Any

from missiondeck import editor
from missiondeck.support import UsageError

_BYTES = "\0bytes"  # `{_BYTES: n}` stands for the nth attachment. No file can have this name.

gc.set_threshold(500_000)  # as the command does: we make many small objects and few cycles
workspace = editor.Workspace(Path("/project"))


def call(name: str, arguments: str, attachments: Any) -> tuple[str, list[bytes]]:
    """The answer has a `value`, or else an `error` that is fit to show and perhaps its `details`."""
    sent: list[bytes] = []

    def attached(value: dict[str, Any]) -> Any:
        return attachments[value[_BYTES]].to_bytes() if _BYTES in value else value

    def attach(value: object) -> dict[str, int]:
        if not isinstance(value, bytes):
            raise TypeError(f"A {type(value).__name__} cannot be sent to the page.")
        sent.append(value)
        return {_BYTES: len(sent) - 1}

    try:
        value = getattr(editor, name)(workspace, *json.loads(arguments, object_hook=attached))
        return json.dumps({"value": value}, default=attach, allow_nan=False), sent
    except UsageError as error:
        return json.dumps({"error": str(error)}), []
    except Exception as error:  # The author is told, and the next call may well work.
        message = f"This is a fault in missiondeck, not in your files. {type(error).__name__}: {error}"
        return json.dumps({"error": message, "details": traceback.format_exc()}), []
