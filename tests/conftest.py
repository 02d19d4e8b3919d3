import hypothesis
import pytest

pytest.register_assert_rewrite("harness")

from harness.server import Server  # noqa: E402

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server():
    with Server("--solve-timeout", 100) as running:
        yield running
