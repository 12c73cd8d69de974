import pytest

from lab import Lab


@pytest.fixture
def lab(tmp_path):
    made = Lab(tmp_path)
    try:
        made.open()
        yield made
    finally:
        made.close()


def pytest_configure(config):
    config.addinivalue_line("markers", "minutes: waits for minutes, so it is started before the others")


def pytest_collection_modifyitems(items):
    # The workers are first dealt two tests each, in order. Spacing the long ones out gives each its own worker.
    long = [item for item in items if item.get_closest_marker("minutes")]
    items[:] = [item for item in items if item not in long]
    for index, item in enumerate(long):
        items.insert(2 * index, item)
