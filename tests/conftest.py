import secrets
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from tests.pages import page_context, run_cell, show  # noqa: F401
from tests.site_tabs import visit  # noqa: F401

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def seeded_dice(request, monkeypatch):
    """Give a test the same throws at every run, in any game for which it names no seed."""
    monkeypatch.setattr(secrets, "randbits", Random(request.node.nodeid).getrandbits)
