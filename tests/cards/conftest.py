import pytest

from tests.cards.club import Club


@pytest.fixture
def club(tmp_path, tmp_path_factory):
    """Its cache is shared, so a card that no test has changed is drawn once."""
    (shared := tmp_path_factory.getbasetemp() / "club-build").mkdir(exist_ok=True)
    (tmp_path / "build").symlink_to(shared)
    return Club(tmp_path)
