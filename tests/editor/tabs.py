"""A browser profile for the editor."""

from urllib.parse import urlsplit

from tests.browser import Profile

LAPTOP = {"viewport": {"width": 1366, "height": 800}, "has_touch": False, "is_mobile": False}
PYTHON_STARTS_WITHIN = 120_000  # milliseconds, on a busy machine


class EditorProfile(Profile):
    """Its `errors` include each request to another host. `python=False` leaves Python loading for ever, at no cost."""

    def __init__(self, browser, python=True, **options):
        super().__init__(browser, **{**LAPTOP, **options})
        self.context.set_default_timeout(PYTHON_STARTS_WITHIN if python else 20_000)
        self.context.on("request", self._note_other_host)
        if not python:
            self.context.route("**/worker.js*", lambda route: route.fulfill(body="", content_type="text/javascript"))

    def _note_other_host(self, request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
            self.errors.append(f"A request to {request.url}")
