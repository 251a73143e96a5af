import pytest

from tests.client.driver import Driver


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()
