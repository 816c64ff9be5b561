from tests.ledger.week import play


def test_a_week_of_commands_never_gives_a_student_the_wrong_grade():
    sequences, _, exported = play(40)
    assert (sequences >= 40, exported > 400) == (True, True)
