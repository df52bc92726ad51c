"""Where our files other than code are: inside the package once installed, or beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent.parent

TEMPLATES = HOME / "templates"
SITE_OVERRIDES = HOME / "site_overrides"
SHIPPED_PACKS = HOME / "content"
CONSTRAINTS = HOME / "constraints.txt"
PAGES_WORKFLOW = HOME / ".github" / "workflows" / "pages.yml"
