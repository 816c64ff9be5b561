from unittest import mock

import pytest

from tests.ledger.in_process import InProcess
from tests.ledger.week import Week, play


def test_a_week_of_commands_never_gives_a_student_the_wrong_grade():
    sequences, _, exported = play(40)
    assert (sequences >= 40, exported > 400) == (True, True)


@pytest.fixture
def week():
    """For the rare sequences that only the soak reaches. It ends by settling all and exporting."""
    with mock.patch("grader.grading.batch.LocalWorkers", InProcess):
        yield (played := Week())
        played.teardown()


def test_an_unmatched_file_that_was_taken_for_a_copy_stays_one(week):
    week.begin(platform="plain", has_twins=False, others=[9, 2, 6], has_roster=False)
    week.new_roster(change="leaves", form="lms")
    week.undo()
    week.download_again(with_roster=True)
    week.run_an_earlier_command_again(which=1)


def test_a_mark_returns_with_an_undone_file_that_comes_from_another_folder(week):
    week.begin(platform="plain", has_twins=False, others=[3, 9, 5], has_roster=False)
    week.hand_in(who=42, now=True, with_roster=True)
    week.mark(which=30, points=0.25)
    week.undo()
    week.download_again(with_roster=True)
    assert "30.25" in week.check_export().values()


def test_an_undone_file_that_returns_does_not_outdo_a_later_one(week):
    week.begin(platform="plain", has_twins=True, others=[8, 9, 7], has_roster=True)
    week.hand_in(who=10, now=True, with_roster=False)
    week.undo()
    week.mail(who=0, name="login")
    week.download_again(with_roster=True)
    assert [cause for _, cause in week.doubts()] == ["attempt"]


def test_a_plain_number_of_another_numbering_matches_nobody_of_another_name(week):
    week.begin(platform="gradescope", has_twins=True, others=[8, 4, 7, 2], has_roster=True)
    week.new_roster(change="order", form="renumbered")
    week.hand_in(who=5, now=True, with_roster=False)
    assert [one.is_student for one, _, upload in week.attempts() if upload.number == 40] == [False]
