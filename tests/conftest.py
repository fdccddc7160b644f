import pytest
from hypothesis import settings

from tests.support import write_files

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.fixture
def make(tmp_path):
    """Write a campaign from {path: text or bytes} and return its folder."""
    return lambda files: write_files(tmp_path / "game", files)
