"""A room's own pages ask little of a slow phone."""

import pytest

from tests.guests import LIGHT_MODELS

pytestmark = pytest.mark.anyio


async def test_no_page_is_sent_a_standard_control_or_our_scripts(school):
    asha, ben = await school.pupils("Asha", "Ben")
    leaders = [await school.teacher(role) for role in ("teacher", "projector", "host", "maker")]
    await school.table(asha, ben)
    for page in (asha, *leaders):
        assert {state["_model_name"] for state in page.widgets.values()} <= LIGHT_MODELS
        assert "loadModule" not in page.everything
