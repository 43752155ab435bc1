import pytest

pytest.register_assert_rewrite("tests.tactics.random_play")
