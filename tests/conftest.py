import pytest
from hypothesis import HealthCheck, settings

import sandtui
from tests.caves import EXAMPLE

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def example():
    return sandtui.load(EXAMPLE)
