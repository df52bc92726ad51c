"""Print how each step of a preview ended, and word the same for the browser."""

import io
import time

from rich.console import Console

from missiondeck.cli.output.console import progress
from missiondeck.cli.output.findings_text import print_findings, visible
from missiondeck.pipeline import BuildResult, Notice, StepResult
from missiondeck.support import SetUpError, UsageError, counted

_AFTER_AN_ERROR = {
    "pages": "The pages stay as they were until you save a fix.",
    "cards": "The cards cannot be printed until you save a fix.",
}


def report_step(outcome: StepResult) -> Notice | None:
    result = outcome.result
    notice = _findings(outcome.step, result) if isinstance(result, BuildResult) else _failure(outcome.step, result)
    progress.print(time.strftime("%H:%M:%S"), notice.headline if notice else f"The {outcome.step} are ready.")
    return notice


def _findings(step: str, built: BuildResult) -> Notice | None:
    if not built.findings:
        return None
    detail = io.StringIO()
    for console in (progress, Console(file=detail, color_system=None, soft_wrap=True)):
        print_findings(console, built.findings, built.packs, built.events.texts)
    if errors := sum(finding.blocks for finding in built.findings):
        return Notice(f"{counted(errors, 'error')}. {_AFTER_AN_ERROR[step]}", detail.getvalue(), is_error=True)
    return Notice(f"The {step} are ready, with {counted(len(built.findings), 'thing')} to look at.", detail.getvalue())


def _failure(step: str, error: Exception) -> Notice:
    is_expected = isinstance(error, UsageError | SetUpError | OSError)
    detail = str(error) if is_expected else f"This is a fault in missiondeck: {error!r}"
    progress.print("\n".join(map(visible, detail.splitlines())))
    if isinstance(error, SetUpError):
        return Notice("The preview goes on without PDFs.", detail)
    return Notice(f"The {step} could not be made. The next save tries again.", detail, is_error=True)
