import os

import pytest

from core.pool import allowed_processors


@pytest.mark.parametrize(("allowed", "used"), [(3, 3), (200, 61)])
def test_a_pool_keeps_to_the_processors_that_it_is_allowed(monkeypatch, allowed, used):
    monkeypatch.setattr(os, "cpu_count", lambda: 256)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(allowed), raising=False)
    assert allowed_processors() == used
