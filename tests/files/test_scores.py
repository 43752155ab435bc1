import shutil
from pathlib import Path

import pytest

from srpg.core.errors import FileError
from srpg.files.scores import FILE_NAME, best_scores, record_score


def test_only_a_better_score_is_kept(tmp_path):
    shutil.copy(Path(__file__).parent / "samples" / "scores-1.json", tmp_path / FILE_NAME)
    scores = ("Millrace", 100), ("Millrace", 3000), ("Mine", 50)
    assert [record_score(tmp_path, title, score) for title, score in scores] == [2450, 2450, 0]
    assert best_scores(tmp_path) == {"Millrace": 3000, "Mine": 50}


@pytest.mark.parametrize("text", ["", "[", '{"version": 2, "best": {}}', '{"version": 1, "best": {"a": -1}}'])
def test_a_file_that_cannot_be_read_is_named_and_left_alone(tmp_path, text):
    (tmp_path / FILE_NAME).write_text(text, encoding="utf-8")
    with pytest.raises(FileError, match=FILE_NAME):
        record_score(tmp_path, "Mine", 50)
    assert (tmp_path / FILE_NAME).read_text(encoding="utf-8") == text
