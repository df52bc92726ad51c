"""How a step of a preview ended comes in; it is printed, and the same words go out for the browser."""

import io
import time

from rich.console import Console

from missiondeck.build.run import Built
from missiondeck.cli.console import progress
from missiondeck.cli.report import print_findings, visible
from missiondeck.errors import SetUpError, WrongCallError
from missiondeck.present.english import counted
from missiondeck.preview.draft import Notice, Outcome

_AFTER_AN_ERROR = {
    "pages": "The pages stay as they were until you save a cure.",
    "cards": "The cards cannot be printed until you save a cure.",
}


def tell(outcome: Outcome) -> Notice | None:
    result = outcome.result
    notice = _findings(outcome.step, result) if isinstance(result, Built) else _failure(outcome.step, result)
    progress.print(time.strftime("%H:%M:%S"), notice.headline if notice else f"The {outcome.step} are ready.")
    return notice


def _findings(step: str, built: Built) -> Notice | None:
    if not built.findings:
        return None
    detail = io.StringIO()
    for console in (progress, Console(file=detail, color_system=None, soft_wrap=True)):
        print_findings(console, built.findings, built.packs, built.events.texts)
    if errors := sum(finding.blocks for finding in built.findings):
        return Notice(f"{counted(errors, 'error')}. {_AFTER_AN_ERROR[step]}", detail.getvalue(), is_error=True)
    return Notice(f"The {step} are ready, with {counted(len(built.findings), 'thing')} to look at.", detail.getvalue())


def _failure(step: str, error: Exception) -> Notice:
    is_expected = isinstance(error, WrongCallError | SetUpError | OSError)
    detail = str(error) if is_expected else f"This is a fault in missiondeck: {error!r}"
    progress.print("\n".join(map(visible, detail.splitlines())))
    if isinstance(error, SetUpError):
        return Notice("The preview goes on without PDFs.", detail)
    return Notice(f"The {step} could not be made. The next save tries again.", detail, is_error=True)
