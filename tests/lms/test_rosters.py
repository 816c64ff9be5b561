import csv
import io
from datetime import datetime

import openpyxl
import pytest

from grader.errors import GraderError
from grader.intake.delivery import Delivery, Sender
from grader.lms.matching import History, Matcher
from grader.lms.platform import Person
from grader.lms.roster import parse_roster
from grader.times import moment

ROSTERS = {
    "canvas": 'Student,ID,SIS User ID,SIS Login ID,Section,Hw (7)\n,,,,,Muted\n    Points Possible,,,,,10.00\n"Okafor, Adà",481,S1,ao,A,\n"Student, Test",9,,3f,A,\n',
    "moodle": "Identifier,Full name,Email address,Status,Grade,Maximum Grade\nParticipant 481,Adà Okafor,a@example.edu,Submitted,,10.00\n",
    "blackboard": '"Last Name","First Name","Username","Hw [Total Pts: 10 Score] |55"\n"Okafor","Adà","481",""\n',
    "brightspace": "OrgDefinedId,Last Name,First Name,Hw Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n#481,Okafor,Adà,,#\n",
    "plain": "First name,Surname,Student ID\nAdà,Okafor,481\n",
}


def as_xlsx(text):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in csv.reader(io.StringIO(text)):
        book.active.append([float(cell) if cell.isdigit() else cell for cell in row])
    book.save(content)
    return content.getvalue()


def separated(text, delimiter):
    content = io.StringIO()
    csv.writer(content, delimiter=delimiter).writerows(csv.reader(io.StringIO(text)))
    return content.getvalue()


SAVES = {
    "clean": str.encode,
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "semicolons": lambda text: f"sep=;\n{separated(text, ';')}".encode("utf-8-sig"),
    "utf-16 tabs": lambda text: separated(text, "\t").encode("utf-16"),
    "title and gaps": lambda text: ("Class list\n,,\n" + text.replace("\n", "\n\n")).encode(),
    "upper-case header": lambda text: (
        text.partition("\n")[0].upper() + text[text.index("\n") :]
    ).encode(),
    "xlsx": as_xlsx,
}


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("platform", ROSTERS)
def test_a_roster_reads_the_same_however_it_was_saved(platform, save):
    roster = parse_roster("r", SAVES[save](ROSTERS[platform]))
    assert (roster.platform.name, [(p.id, p.name) for p in roster.people]) == (
        platform,
        [("481", "Adà Okafor")],
    )


def test_a_translated_moodle_worksheet():
    text = "ID,Naam,E-mail,Status,Cijfer,Maximum,Wijzigbaar,Gewijzigd\nDeelnemer 4,Ada,a@example.edu,Ja,,10.00,Ja,-\n"
    roster = parse_roster("r", text.encode())
    assert roster.people[0].id == "4"
    assert [
        (column.position, column.maximum) for column in roster.platform.grade_columns(roster.sheet)
    ] == [(4, 10)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name\nAda", "no column of student ids"),
        ("id,name\n1.23457E+11,Ada", "r:2: a spreadsheet has rounded"),
        ("id,name\n1,Ada\n1,Bo", "r:3: the id 1 is on line 2 too"),
        ("id,name\n,Ada", "r:2: Ada has no id"),
        ("id,excused\n1,maybe", "neither yes nor no"),
        ("id,name\n", "lists no students"),
        ("PK\3\4", "not a whole xlsx"),
    ],
)
def test_a_faulty_roster_names_the_line_and_the_cause(text, words):
    with pytest.raises(GraderError, match=words):
        parse_roster("r", text.encode())


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-24 21:05",
        "Tuesday, 24 March 2026, 9:05 PM",
        "3/24/2026 9:05 pm",
        "24.03.2026 21:05",
        "24/3/26 21:05",
        "46105.878472222",
    ],
)
def test_times_as_people_write_them(text):
    assert moment(text) == datetime(2026, 3, 24, 21, 5)


@pytest.mark.parametrize(
    "text", ["03/04/2026 21:05", "March 4", "soon", "2026-03-04 21:05 EST", "9" * 30]
)
def test_a_time_that_cannot_be_told_is_refused(text):
    with pytest.raises(ValueError, match="write it like"):
        moment(text)


PEOPLE = [
    Person("481", "Ada Okafor", ("aokafor@example.edu",), "Team Otter"),
    Person("58", "Bo Lind", (), "Team Otter"),
    Person("3", "Sam Lee"),
    Person("4", "Sam Lee"),
]


def matched(*senders, platform="", settled=None):
    deliveries = [Delivery((sender,), [], f"from {sender.id}", platform) for sender in senders]
    return [
        [claim.person.id for claim in one.claims]
        for one in Matcher(PEOPLE, "", History(settled or {})).match(deliveries)
    ]


def nameless(id, name=None):
    return Sender(id, name or id, has_known_id=False)


def test_ids_match_as_text_also_when_zeros_were_lost():
    assert matched(Sender("00481", "x")) == matched(nameless("AOkafor")) == [["481"]]


def test_a_name_matches_only_where_there_is_no_id_and_no_namesake():
    assert matched(nameless("d2l-1", "Okafor, Ada")) == [["481"]]
    assert matched(Sender("999", "Ada Okafor")) == [["999"]]
    assert matched(nameless("d2l-1", "Sam Lee")) == [["d2l-1"]]
    assert matched(nameless("d2l-1", "Bo Lind"), nameless("d2l-2", "Bo Lind")) == [
        ["d2l-1"],
        ["d2l-2"],
    ]
    assert matched(nameless("d2l-1", "Sam Lee"), settled={"d2l-1": ["4"]}) == [["4"]]


def test_two_submissions_for_one_student_go_to_neither_until_settled():
    both = nameless("481"), nameless("aokafor")
    assert matched(*both) == [["unmatched-481"], ["unmatched-aokafor"]]
    assert matched(*both, settled={"aokafor": ["481"]}) == [["unmatched-481"], ["481"]]


def test_groups():
    assert matched(Sender("58", "Team Otter"), platform="moodle") == [["481", "58"]]
    assert matched(Sender("481", "teamotter"), platform="canvas") == [["481", "58"]]
    assert matched(Sender("58", "Team Stoat"), platform="moodle") == [["unmatched-58"]]
