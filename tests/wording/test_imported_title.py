import pytest

from minespeak.wording.records import imported_title


@pytest.mark.parametrize("name", ["imported 1234abcd", "puzzle 1234abcd"])
def test_a_code_of_digits_cannot_run_into_a_number_that_follows(name):
    title = str(imported_title(name))
    assert "1234" in title and title[-1].isalpha()
