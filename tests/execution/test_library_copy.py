"""The copied root folder follows the libraries, and holds nothing that a run could change."""

import os
import shutil
from pathlib import Path

import pytest

from grader.execution import scratch
from grader.execution.sandbox import library_copy
from tests.support import write


@pytest.fixture
def libraries(tmp_path, monkeypatch):
    for module in (library_copy, scratch):
        monkeypatch.setattr(module, "ROOT_FOLDERS", tmp_path / "roots")
    return write(tmp_path / "libraries", {"a/one.py": "1", "a/b/two.py": "2", "three.py": "3"})


def copy_of(libraries):
    root = library_copy.up_to_date_copy.__wrapped__((str(libraries),))
    return Path(f"{root}{libraries}")


def contents(folder):
    return {
        str(path.relative_to(folder)): (
            os.readlink(path) if path.is_symlink() else path.is_file() and path.read_text()
        )
        for path in folder.rglob("*")
    }


@pytest.mark.parametrize("can_link", [True, False])
@pytest.mark.parametrize("is_settled", [True, False])
def test_the_copy_follows_every_change(libraries, tmp_path, monkeypatch, can_link, is_settled):
    if not can_link:
        monkeypatch.setattr(os, "link", lambda *_: os.stat(tmp_path / "another disk"))
    outside = write(tmp_path / "outside", {"two.py": "kept", "other.py": "kept"})
    changes = [
        lambda: None,
        lambda: (libraries / "a/b/two.py").write_text("9"),
        lambda: write(libraries, {"a/b/c/new.py": "4"}),
        lambda: (libraries / "three.py").unlink(),
        lambda: os.replace(write(tmp_path, {"upgrade": "5"}) / "upgrade", libraries / "a/one.py"),
        lambda: (shutil.rmtree(libraries / "a/b"), (libraries / "a/b").symlink_to(outside)),
        lambda: ((libraries / "a/b").unlink(), write(libraries, {"a/b/two.py": "6"})),
        lambda: (shutil.rmtree(libraries / "a"), write(libraries, {"a": "7"})),
    ]
    for date, change in enumerate(changes, start=1):
        change()
        for path in [libraries, *libraries.rglob("*")] if is_settled else []:
            if path.lstat().st_mtime > len(changes):
                os.utime(path, (date, date), follow_symlinks=False)
        assert contents(copy_of(libraries)) == contents(libraries)
    assert contents(outside) == {"two.py": "kept", "other.py": "kept"}


@pytest.mark.parametrize("mode", [0o644, 0o666, 0o600, 0o4755])
def test_each_file_can_be_read_and_none_changed(libraries, mode):
    (original := libraries / "three.py").chmod(mode)
    copy = copy_of(libraries) / "three.py"
    assert copy.stat().st_mode & 0o6006 == 0o4
    assert copy.samefile(original) == (mode == 0o644)
    assert original.stat().st_mode & 0o7777 == mode


def test_the_copy_of_a_python_that_has_gone_is_removed(libraries, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.executable", str(write(tmp_path, {"python": ""}) / "python"))
        old = copy_of(libraries)
    copy_of(libraries)
    assert old.exists()
    (tmp_path / "python").unlink()
    assert copy_of(libraries).exists()
    assert not old.exists()


def test_a_moved_scratch_folder_is_removed_and_no_link_in_it_is_followed(libraries, tmp_path):
    twin = write(copy_of(libraries).with_name("run"), {"file": ""})
    (twin / "link").symlink_to(libraries)
    (tmp_path / "run").symlink_to(twin)
    scratch.remove(tmp_path / "run")
    assert not twin.exists()
    assert not (tmp_path / "run").is_symlink()
    assert (libraries / "three.py").exists()
