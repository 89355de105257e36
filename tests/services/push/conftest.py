import pytest
from push.crm import Crm


@pytest.fixture
def crm(serve):
    return serve(Crm())
