import pytest
from players import chromium


@pytest.fixture(scope="session")
def page(qapp):
    with chromium() as page:
        yield page
