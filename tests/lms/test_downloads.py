import io
import stat
import zipfile
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import GraderError
from grader.intake.items import Item, read_all
from grader.lms import PLATFORMS
from grader.lms.downloads import discover
from tests.support import collected, notebook, write, zipped

NEW, OLD = notebook("a = 1"), notebook("a = 0")
EVENING = datetime(2026, 3, 4, 21, 5, 33)
RECEIPT = "Name: Ada Okafor (a_okafor)\nFiles:\n\tOriginal filename: hw 3.ipynb\n\tFilename: %s\n"
BOARD = "Home_work 3_a_okafor_attempt_2026-03-0%s-21-05-33"
METADATA = """\
submission_1:
  :submitters:
  - {":name": Ada Okafor, ":sid": 00481, ":email": a@example.edu}
  - {":name": Bo Lind, ":sid": '', ":email": b@example.edu}
  :created_at: 2026-03-04 21:05:33.000000000 Z
...
submission_2:
  :submitters: [{":name": Cy, ":sid": '7'}]
"""
# Files, then Ada's id and time. Her notebook is NEW.
DOWNLOADS = {
    "canvas": (
        {"okaforada_LATE_48213_9917342_hw_3 1-1.ipynb": NEW, "lind_7_text.html": "<p>"},
        "48213",
        None,
    ),
    "canvas-anonymous": ({"LATE_anon_k3Xp9_9917342_hw3.ipynb": NEW}, "k3Xp9", None),
    "canvas-zip": (
        {"okaforada_48213_9917342_hw3.zip": zipped({"hw/hw3.ipynb": NEW, "__MACOSX/._a": "x"})},
        "48213",
        None,
    ),
    "moodle": ({"Ada Okafor_70412_assignsubmission_file/sub/hw3.ipynb": NEW}, "70412", None),
    "moodle-old": ({"Ada Okafor_70412_assignsubmission_file_/hw3.ipynb": NEW}, "70412", None),
    "moodle-flat": ({"Adà Okafor_70412_assignsubmission_file_hw3.ipynb": NEW}, "70412", None),
    "blackboard": (
        {
            f"{BOARD % 4}.txt": RECEIPT % "mangled(1).ipynb",
            "mangled(1).ipynb": NEW,
            f"{BOARD % 3}_hw3.ipynb": OLD,
        },
        "a_okafor",
        EVENING,
    ),
    "blackboard-bare": (
        {
            f"{BOARD % 4}_hw3.ipynb": NEW,
            "Home_work 3_lind_attempt_2026-03-04-21-05-33_hw3.ipynb": OLD,
        },
        "a_okafor",
        EVENING,
    ),
    "brightspace": (
        {
            "204817-39122 - Ada Okafor - Mar 4, 2026 105 PM - hw3 - old.ipynb": OLD,
            "204817-39122 - Ada Okafor - Mar 4, 2026 905 PM/hw3.ipynb": NEW,
            "204817-39122 - Ada Okafor - Mar 4, 2026 1220 AM - hw3.ipynb": OLD,
            "index.html": "<p>",
        },
        "d2l-204817",
        EVENING.replace(second=0),
    ),
    "gradescope": (
        {
            "export/submission_metadata.yml": METADATA,
            "export/submission_1/a.ipynb": NEW,
            "export/submission_2/a.ipynb": OLD,
        },
        "00481",
        EVENING.replace(tzinfo=UTC),
    ),
    "nbgrader": (
        {
            "submitted/ada/hw/a.ipynb": NEW,
            "submitted/ada/hw/timestamp.txt": "2026-03-04 22:05:33.000000 Europe/Oslo",
            "submitted/ada/earlier/a.ipynb": OLD,
        },
        "ada",
        EVENING.replace(tzinfo=UTC),
    ),
    "plain": (
        {"ann_2026_0304_hw.ipynb": NEW, "bob_2026_0304_hw.ipynb": OLD},
        "ann_2026_0304_hw",
        None,
    ),
}


@pytest.mark.parametrize("packing", ["folder", "zip", "wrapped zip", "zip in a folder"])
@pytest.mark.parametrize("name", DOWNLOADS)
def test_a_download_is_recognised_as_it_comes(tmp_path, name, packing):
    files, id, time = DOWNLOADS[name]
    if packing != "folder":
        prefix = "Downloads/" * (packing == "wrapped zip")
        files = {"d.zip": zipped({prefix + n: c for n, c in files.items()} | {"__MACOSX/._x": "x"})}
    path = write(tmp_path, files) / ("" if "folder" in packing else "d.zip")
    deliveries = discover([path], "hw").all
    [delivery] = [one for one in deliveries if (one.handle, one.time) == (id, time)]
    assert NEW in read_all(delivery.items).values()
    assert delivery.platform == name.partition("-")[0].replace("plain", "")
    assert not {"index", "mangled(1)"} & {one.handle for one in deliveries}


def test_canvas_gives_its_late_marker_and_a_helpers_first_name(tmp_path):
    files = {
        "a_LATE_1_100_hw.ipynb": notebook("import tools\na = 1"),
        "a_LATE_1_101_tools-2.py": "x = 1",
        "b_2_102_hw.ipynb": NEW,
    }
    found = collected(write(tmp_path, files))
    assert [found[id].delivery.is_late for id in "12"] == [True, False]
    assert (found["1"].file, "tools.py" in found["1"].files) == ("hw.ipynb", True)


def _link():
    content, entry = io.BytesIO(), zipfile.ZipInfo("hw.ipynb")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(entry, "../../key.py")
    return content.getvalue()


@pytest.mark.parametrize(
    ("archive", "words"),
    [
        (lambda: zipped({"../../evil.py": "a = 1", "hw.ipynb": NEW}), "points outside"),
        (lambda: zipped({"/evil.py": "a = 1"}), "points outside"),
        (_link, "is a link"),
        (lambda: zipped({"big": bytes(201_000_000)}), "200 MB"),
        (lambda: zipped({f"{n}.txt": "" for n in range(2001)}), "2,000 files"),
        (
            lambda: zipped({"a.zip": zipped({"b.zip": zipped({"hw.ipynb": NEW})})}),
            "more than 2 deep",
        ),
        (lambda: zipped({"hw.ipynb": NEW})[:40], "not a whole ZIP"),
        (lambda: zipped({"a": "", "a/hw.ipynb": NEW}), "No file can be called"),
    ],
)
def test_a_hostile_archive_costs_only_its_own_submission(tmp_path, archive, words):
    write(
        tmp_path,
        {
            "d.zip": zipped(
                {"a_1_100_hw.zip": archive(), "b_2_101_hw.ipynb": NEW, "../stray.py": ""}
            )
        },
    )
    found = collected(tmp_path / "d.zip")
    assert set(found) == {"1", "2"}
    assert (words in found["1"].problem, found["2"].problem) == (True, "")
    assert [path.name for path in tmp_path.rglob("*")] == ["d.zip"]


PIECES = [
    "_",
    "-",
    " - ",
    "/",
    "1",
    "2026",
    "LATE",
    "anon",
    "attempt",
    "2026-13-04-21-05-33",
    ".txt",
    "a",
    "\n",
]
PIECES += [
    "assignsubmission_file",
    "Mar 44, 2026 9905 PM",
    "submitted",
    "timestamp.txt",
    "submission_metadata.yml",
]


@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=9).map("".join), max_size=4))
def test_any_names_give_deliveries_or_a_clear_error(names):
    for platform in PLATFORMS.values():
        with suppress(GraderError):
            download = platform.read_download([Item(name) for name in names], "submitted", "hw")
            assert download is None or all(delivery.senders for delivery in download.deliveries)
