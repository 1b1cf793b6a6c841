import pytest

from app.rulesets.registry import RULESETS
from tests.support.party import Party


@pytest.fixture(params=RULESETS)
def any_game(request):
    return Party(request.param)


@pytest.fixture
def game():
    return Party()
