"""What only Windows or macOS would do, with a stand-in."""

import ctypes
import io
import os
import sys
from functools import wraps
from types import SimpleNamespace

import psutil
import pytest

from grader.execution.probe.exits import passed_on
from grader.execution.scratch import Scratch
from grader.execution.watch import Watch
from grader.text import encoding_for


@pytest.mark.parametrize("code", [0, 113, 0xC000_0005, 0xFFFF_FFFF])
def test_an_exit_code_of_windows_fits_os_exit_and_stays_the_same(code):
    assert ctypes.c_int(passed_on(code)).value == passed_on(code)
    assert ctypes.c_uint(passed_on(code)).value == code


@pytest.mark.parametrize(("megabytes", "kind"), [(600, None), (700, "memory")])
def test_memory_is_limited_where_only_root_may_see_the_details(
    monkeypatch, tmp_path, megabytes, kind
):
    def refuse(_process):
        raise psutil.AccessDenied

    @wraps(psutil.Process.memory_info)
    def used(_process):
        return SimpleNamespace(rss=megabytes << 20)

    monkeypatch.setattr(psutil.Process, "memory_full_info", refuse)
    monkeypatch.setattr(psutil.Process, "memory_info", used)
    monkeypatch.setattr("grader.execution.watch.INTERVAL", 0)
    monkeypatch.setattr("grader.execution.watch._IS_LINUX", False)
    process = SimpleNamespace(members=lambda: [os.getpid()])
    watch = Watch(process, Scratch(tmp_path, {}), {"memory_mb": 100, "disk_mb": 10**6})
    watch.begin(10**6)
    assert getattr(watch.look(), "kind", None) == kind


def test_a_pipe_on_windows_gets_utf_8_unless_the_user_chose(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert encoding_for(pipe) == "utf-8"
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert encoding_for(pipe) == "cp1252"
