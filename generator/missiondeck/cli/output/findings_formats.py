"""Format findings for other programs: JSON, GitHub's annotations and summary, and draft errata."""

import html
import json
from collections.abc import Iterable, Iterator

from missiondeck.check import Report, findings_as_data
from missiondeck.cli.output.findings_text import notes, visible
from missiondeck.support import Finding

_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


def as_json(reports: Iterable[Report], everything: bool) -> str:
    return json.dumps(findings_as_data(reports, everything), indent=2)


def as_annotation(finding: Finding) -> str:
    """A workflow command that GitHub Actions shows beside the line."""
    at = finding.location
    level = "notice" if finding.erratum or finding.severity == "note" else finding.severity
    # GitHub takes columns only for a span within one line.
    columns = {"col": at.column, "endColumn": max(at.column, at.end_column - 1)} if at.line == at.end_line else {}
    properties = {"file": at.file, "line": at.line, "endLine": at.end_line, **columns, "title": finding.check}
    head = ",".join(f"{name}={visible(str(value)).translate(_PROPERTY)}" for name, value in properties.items())
    return f"::{level} {head}::{'%0A'.join(line.replace('%', '%25') for line in _lines(finding))}"


def as_run_summary(findings: Iterable[Finding], totals: str) -> str:
    """For a run's page, since GitHub shows only ten annotations. It is HTML, so that an author's text stays text."""
    rows = (
        f"<tr><td>{each.severity}<br><code>{each.check}</code></td>"
        f"<td><code>{html.escape(visible(str(each.location)))}</code><br>"
        f"{'<br>'.join(map(html.escape, _lines(each)))}</td></tr>\n"
        for each in sorted(findings, key=lambda each: not each.blocks)
    )
    table = "".join(rows)
    return f"## {totals}\n\n" + (table and f"<table>\n{table}</table>\n")


def _lines(finding: Finding) -> list[str]:
    related = (f"{other.location}: {other.label}" for other in finding.related)
    advice = (f"{name}: {note}" for name, note in notes(finding).items())
    return [visible(line) for line in (finding.message, *related, *advice)]


def as_draft_errata(report: Report) -> Iterator[str]:
    """The lines of an entry for each open finding of this pack that an erratum could answer."""
    wanted = [each for each in report.findings if each.key and not each.erratum]
    if wanted:
        yield f"# For {visible(report.folder)}/errata.yaml. Write each note, and a ruling if play needs one."
    for finding in wanted:
        yield ""
        yield visible(f"# {finding.location}: {finding.message}")
        yield f"- answers: [{finding.key}]"
        yield '  note: ""'
        yield "  # ruling: How to play it."
        yield "  # correct:"
        yield f"  #   {finding.subject.partition('/')[0]}: the new value"
