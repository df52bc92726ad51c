"""Where our templates and browser files are: inside the package once installed, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent.parent

TEMPLATES = _ROOT / "templates"
SITE_OVERRIDES = _ROOT / "site_overrides"
