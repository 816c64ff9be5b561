import pytest

from tests.soak import students, trials


def test_no_cheat_gains_and_no_honest_mark_moves(tmp_path):
    trials.cheats(tmp_path, size=5 * len(students.CHEATS), alone=3)


def test_marks_do_not_depend_on_jobs_order_engine_or_load(tmp_path):
    trials.conditions(tmp_path, size=6)


def test_kills_lose_and_leave_nothing(tmp_path):
    trials.kills(tmp_path, kills=4)


def test_a_full_disk_loses_nothing(tmp_path):
    if not trials.can_mount():
        pytest.skip("needs the right to mount a small file system")
    trials.full_disk(tmp_path)
