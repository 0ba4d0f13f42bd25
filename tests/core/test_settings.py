import runpy

import pytest

from core import InputError

pytestmark = pytest.mark.filterwarnings("ignore:'core.settings' found in sys.modules")


@pytest.fixture
def load(monkeypatch):
    def load(**variables):
        for name in ("CACHE_MB", "THREADS", "PAGE_SECONDS", *variables):
            monkeypatch.setenv(f"HOLDEM_LAB_{name}", variables.get(name, ""))
        found = runpy.run_module("core.settings")
        return found["CACHE_BYTES"], found["POOL_THREADS"], found["PAGE_SECONDS"]

    return load


def test_defaults_and_the_hosts_values(load):
    assert load(SHORTCUTS="anything") == (64 * 2**20, 1024, 300)
    assert load(CACHE_MB="3", THREADS=" 1 ", PAGE_SECONDS="60") == (3 * 2**20, 1, 60)


@pytest.mark.parametrize("value", ["0", "-1", "lots", "1.5", "9" * 10])
@pytest.mark.parametrize("name", ["CACHE_MB", "THREADS", "PAGE_SECONDS"])
def test_a_bad_value_names_its_variable(load, name, value):
    with pytest.raises(InputError, match=f"The variable HOLDEM_LAB_{name} must be"):
        load(**{name: value})
