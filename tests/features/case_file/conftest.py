import pytest

from app.rulesets.registry import RULESETS
from tests.support.case import Case


@pytest.fixture(params=RULESETS)
def any_case(request):
    return Case(request.param)


@pytest.fixture
def case():
    return Case()
