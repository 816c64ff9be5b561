"""The container back end, with a stand-in for Docker. tests/matrix/container.py has real engines."""

import base64
import ensurepip
import io
import json
import math
import os
import shlex
import shutil
import subprocess
import sys
import time
import zipfile
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

import grader
from grader.errors import GraderError
from grader.execution import fork_launcher
from grader.execution.container import choice, installer, messages, program
from grader.execution.container.image import obtain_image
from grader.execution.container.messages import JobLines
from grader.execution.container.pip_settings import pip_files, pip_variables
from grader.execution.container.recipe import recipe_for
from grader.execution.plan import Job, Plan, Suite
from grader.execution.sandbox.support import SandboxProof
from grader.files import zipped
from grader.grading import gradescope
from tests.ledger.runs import board
from tests.support import course, grade, notebook, write

ONE = "x: {kind: number, answer: 1}"
INDEX = "https://ann:hunter2@mirror.invalid/simple"


class Docker:
    """The only engine on the PATH."""

    def __init__(self, folder):
        self.folder = write(folder, {"mode": "", "calls": ""})
        words = [sys.executable, str(Path(__file__).with_name("stand_in_docker.py")), str(folder)]
        (folder / "docker").write_text(f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n')
        (folder / "docker").chmod(0o755)

    def be(self, mode):
        write(self.folder, {"mode": mode})

    def read(self, name):
        return (self.folder / name).read_text()

    def calls(self, having):
        return [json.loads(line) for line in self.read("calls").splitlines() if having in line]

    @property
    def containers(self):
        return self.calls("container.inside")


@pytest.fixture
def docker(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "engine"))
    monkeypatch.setenv("GRADER_CONTAINER", "docker")
    return Docker(tmp_path / "engine")


@pytest.fixture
def no_own_sandbox(monkeypatch):
    monkeypatch.setenv("GRADER_CONTAINER", "auto")
    proof = SandboxProof(None, [], ["This kernel is too old."])
    monkeypatch.setattr(fork_launcher, "run_canary", lambda *_: proof)


def test_a_class_is_graded_inside_and_the_key_stays_outside(docker, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PIP_INDEX_URL", INDEX)
    reference = "def secret_of_the_course(): return 7364519"
    question = "x: {kind: integer, reference: ref.secret_of_the_course}"
    root = course(tmp_path / "course", question, reference, "packages: [absent-one>=2]")
    prying = f"x = int(open({str(root / 'reference/ref.py')!r}).read()[-7:])"
    graded = grade(root, {"ann": ["x = 7364500 + 19"], "bob": [prying]})
    assert (graded.lost("ann"), graded.lost("bob")) == (set(), {"x"})
    assert "Fetching numpy" in capsys.readouterr().err

    [words] = docker.containers
    assert {"--network=none", "--cap-drop=ALL", "--rm", "--user=65534:65534"} <= set(words)
    assert not [word for word in words if word.startswith(("-v", "--vol", "--mount", "--priv"))]
    assert "--platform=linux/arm64" in docker.calls("--entrypoint=python3")[0]
    order = json.loads(docker.read("order"))
    assert order["packages"] == ["absent-one>=2"]
    assert order["variables"]["PIP_INDEX_URL"] == INDEX
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(order["wheel"]))) as wheel:
        assert not [name for name in wheel.namelist() if "bundled" in name]
    assert "7364500 + 19" in docker.read("input")
    for secret in ("7364519", "secret_of_the_course", "hunter2"):
        assert secret not in docker.read("input") + docker.read("calls")
    assert not psutil.pid_exists(int(docker.read("pid")))


def test_results_last_as_long_as_the_image(docker, no_own_sandbox, tmp_path):
    root = course(tmp_path / "course", ONE)
    assert grade(root, {"ann": ["x = 1"]}).summary.ran == 1
    assert grade(root, {}).summary.ran == 0
    assert len(docker.calls('"commit"')) == 1
    for image in docker.folder.glob("image-*"):
        image.unlink()
    assert grade(root, {}, container="docker").summary.ran == 1


def test_a_change_of_the_grader_alone_keeps_the_libraries(docker):
    first = recipe_for([])
    changed, with_more = replace(first, wheel=b"other"), replace(first, requirements=["more"])
    kept = []
    for recipe in (first, changed, with_more):
        obtain_image("docker", recipe, print)
        kept.append(json.loads(docker.read("order"))["has_libraries"])
    assert kept == [False, True, False]
    starts = [words[-3] for words in docker.calls("--entrypoint=python3")]
    assert starts == [first.base, first.libraries_tag, first.base]


def test_a_decision_grades_in_the_container_again(docker, tmp_path, monkeypatch):
    root = course(tmp_path / "course", ONE)
    write(root, {f"class/{board('ann', day)}": f"x = {day}" for day in (1, 2)})
    graded = grade(root, {})
    assert graded.lost("ann") == {"x"}
    monkeypatch.setenv("GRADER_CONTAINER", "never")
    grader.use(graded.out, "ann", 1)
    assert graded.lost("ann") == set()
    assert len(docker.containers) == 2


def test_a_container_that_dies_costs_nobody_a_mark(docker, tmp_path):
    work = {"ann": ["x = 1 # dies once"], "bob": ["x = 1 # dies always"], "cy": ["x = 1"]}
    rows = grade(course(tmp_path / "course", ONE), work).rows
    assert {id: (row["status"], row["score"]) for id, row in rows.items()} == {
        "ann": ("graded", "1"),
        "bob": ("error", ""),
        "cy": ("graded", "1"),
    }


def test_a_container_that_is_short_of_memory_gives_no_score(docker, tmp_path):
    docker.be("short of memory")
    graded = grade(course(tmp_path / "course", ONE), {"ann": ["x = 2"]})
    assert graded.rows["ann"]["status"] == "error"
    assert "ran out of memory" in str(graded.summary.standings)


def test_the_container_ends_when_the_grader_is_killed(docker, tmp_path):
    root = course(tmp_path / "course", ONE)
    write(root, {"ann.ipynb": notebook("import time; time.sleep(25)")})
    copy = write(docker.folder, {"input": ""}) / "input"
    command = [sys.executable, "-m", "grader", "grade", "hw", "ann.ipynb"]
    with subprocess.Popen(command, cwd=root) as process:
        while "sleep(25)" not in copy.read_text():
            assert process.poll() is None
            time.sleep(0.05)
        inside = psutil.Process(int(docker.read("pid")))
        process.kill()
    for _ in range(400):
        if not is_alive(inside):
            break
        time.sleep(0.05)
    assert not is_alive(inside)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_without_landlock_the_container_is_allowed_namespaces(docker, tmp_path):
    docker.be("no Landlock")
    graded = grade(course(tmp_path / "course", ONE), {"ann": ["x = 1"]}, engine="kernel")
    assert graded.lost("ann") == set()
    relaxed = ["--security-opt=seccomp=unconfined" in words for words in docker.containers]
    assert relaxed == [False, True]


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("stopped", "Cannot connect to the Docker daemon.*Start Docker Desktop"),
        ("windows", "Switch to Linux containers"),
        ("bad build", "No matching distribution found for absent-one.*GRADER_BASE_IMAGE"),
        ("no Landlock, no namespaces", "Inside the container: Cannot use Landlock"),
        ("says hello", "not a message"),
        ("says endless" + "." * 2000, "too much data"),
        ("says ", "no longer answers"),
    ],
    ids=lambda value: value[:14],
)
def test_an_engine_that_cannot_be_used_is_refused_with_the_cure(
    docker, tmp_path, monkeypatch, mode, words
):
    docker.be(mode)
    monkeypatch.setattr(messages, "MAX_LINE_BYTES", 2000)
    if "answers" in words:
        monkeypatch.setattr(messages, "BEAT_SECONDS", 0.005)
    with pytest.raises(GraderError, match=f"(?s)cannot be sandboxed.*{words}.*--no-sandbox"):
        grade(course(tmp_path / "course", ONE), {"ann": ["x = 1"]}, container="docker")
    assert not (tmp_path / "course/out/grades.csv").exists()


def test_with_no_engine_every_cure_is_given(docker, no_own_sandbox, tmp_path):
    (docker.folder / "docker").unlink()
    with pytest.raises(GraderError, match=r"(?s)too old.*Install Docker Desktop.* or Podman"):
        grade(course(tmp_path / "course", ONE), {"ann": ["x = 1"]})


def test_a_chosen_engine_that_is_absent_points_to_the_systems_own_sandbox(docker, tmp_path):
    with pytest.raises(GraderError, match=r"(?s)no `podman`.*not tried.*--container auto"):
        grade(course(tmp_path / "course", ONE), {"ann": ["x = 1"]}, container="podman")


def test_where_this_system_has_a_sandbox_no_engine_is_asked(docker, tmp_path):
    grade(course(tmp_path / "course", ONE), {"ann": ["x = 1"]}, container="auto")
    assert docker.read("calls") == ""


def test_gradescope_never_uses_a_container(docker, no_own_sandbox, tmp_path):
    course(tmp_path / "source/course", ONE)
    write(
        tmp_path, {"submission/hw.py": "x = 1", "submission_metadata.json": "{}", "results/a": ""}
    )
    with pytest.raises(GraderError, match="too old"):
        gradescope.main(tmp_path)
    assert docker.read("calls") == ""


@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_it_is_the_default_off_linux(monkeypatch, system):
    monkeypatch.delenv("GRADER_CONTAINER")
    monkeypatch.setattr(sys, "platform", system)
    assert choice.goes_straight_to_container(choice.container_choice(None))
    assert not choice.goes_straight_to_container(choice.container_choice("never"))


def test_on_windows_a_download_in_this_folder_is_not_taken_for_docker(docker, monkeypatch):
    (docker.folder / "docker").rename(docker.folder / "docker.exe")
    monkeypatch.chdir(docker.folder)
    monkeypatch.setattr(program, "sys", SimpleNamespace(platform="win32"))
    assert [one.name for one in program.installed_programs("auto")] == ["docker"]
    monkeypatch.setenv("PATH", os.curdir)
    with pytest.raises(GraderError, match="no `docker` or `podman`"):
        program.installed_programs("auto")


def test_bad_choices_are_refused(docker, tmp_path, monkeypatch):
    root = course(tmp_path / "course", ONE, settings="packages: [yaml]")
    with pytest.raises(GraderError, match="write PyYAML"):
        grade(root, {"ann": ["x = 1"]})
    with pytest.raises(GraderError, match="cannot be used with"):
        grade(root, {}, container="docker", sandbox=False)
    monkeypatch.setenv("GRADER_CONTAINER", "yes")
    with pytest.raises(GraderError, match="GRADER_CONTAINER is 'yes'"):
        grade(root, {})


def test_the_doctor_tries_the_container(docker):
    sandbox, *engines = grader.doctor()
    assert "in a docker container" in sandbox.summary
    assert [one.summary for one in engines] == ["it ran a small program in the container."] * 2


def test_the_tag_follows_all_that_the_image_is_made_from(monkeypatch):
    recipe = recipe_for(["b", "a"])
    assert recipe.tag == recipe_for(["a", "b"]).tag
    assert recipe.base == "docker.io/library/python:{}.{}-slim".format(*sys.version_info)
    changes = {"python": "3.9", "wheel": b"other", "packages": ["a"], "versions": {}, "base": "b"}
    for name, value in changes.items():
        assert replace(recipe, **{name: value}).tag != recipe.tag
    monkeypatch.setenv("GRADER_BASE_IMAGE", "mirror.invalid/python:{python}")
    assert recipe_for([]).base == f"mirror.invalid/python:{recipe.python}"


def test_versions_follow_this_python_unless_the_assignment_says_otherwise():
    versions = recipe_for(["Scikit_Learn", "scipy<1", "absent-one"]).versions
    assert versions["numpy"] == np.__version__
    assert versions.keys() & {"scikit-learn", "scipy", "absent-one", "hypothesis"} == {
        "scikit-learn"
    }


def test_pips_settings_are_read_as_pip_reads_them(tmp_path, monkeypatch):
    text = f"""
        [install]
        index_url = {INDEX}
        [global]
        index-url = https://loses.invalid
        extra-index-url =
            https://a.invalid/%20
            https://b.invalid
        retries = 1
        target = /elsewhere
        """
    write(tmp_path, {"pip.conf": text, "own.pem": "certificate"})
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.setenv("PIP_RETRIES", "2")
    monkeypatch.setenv("PIP_CERT", str(tmp_path / "own.pem"))
    monkeypatch.setenv("https_proxy", "http://proxy.invalid:3128")
    monkeypatch.setenv("http_proxy", "127.0.0.1:3128")
    found = pip_variables()
    assert found["PIP_INDEX_URL"] == INDEX
    assert found["PIP_EXTRA_INDEX_URL"] == "https://a.invalid/%20 https://b.invalid"
    assert (found["PIP_RETRIES"], found["https_proxy"]) == ("2", "http://proxy.invalid:3128")
    assert not found.keys() & {"PIP_TARGET", "http_proxy"}
    assert pip_files()["PIP_CERT"] == b"certificate"


def small_wheel(name, version):
    info = f"{name}-{version}.dist-info"
    files = {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/RECORD": b"",
    }
    return {f"{name}-{version}-py3-none-any.whl": zipped(files)}


def test_only_a_version_that_has_no_wheel_is_given_up(tmp_path, capsys):
    for name, version in [("kept", 1), ("kept", 2), ("moved", 2)]:
        write(tmp_path / "index", small_wheel(name, version))
    [(name, content)] = small_wheel("own", 1).items()
    [pip] = Path(ensurepip.__file__).parent.glob("_bundled/pip-*.whl")
    shutil.unpack_archive(pip, tmp_path / "pip", "zip")
    variables = {
        "PYTHONPATH": str(tmp_path / "pip"),
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": str(tmp_path / "index"),
        "PIP_TARGET": str(tmp_path / "target"),
    }
    order = {"wheel_name": name, "wheel": base64.b64encode(content), "packages": [], "files": {}}
    versions = {"kept": "1", "moved": "1"}
    installer.install_libraries(
        sys.executable, order | {"variables": variables, "versions": versions}
    )
    installed = {path.stem for path in (tmp_path / "target").iterdir()}
    assert installed == {"kept-1", "moved-2", "own-1"}
    assert "moved 1 has no wheel" in capsys.readouterr().out


TEXT = st.text(st.characters(exclude_categories=()), max_size=5)
PLAIN = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT | st.just(10**400),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
FILES = st.dictionaries(st.sampled_from(["a", "é/b"]), st.sampled_from([b"", b"\n\xff", b"x"]))


@given(st.lists(st.tuples(FILES, TEXT, PLAIN), max_size=4))
def test_jobs_arrive_as_they_were_sent(parts):
    writer, reader = JobLines(), JobLines()
    for number, (files, source, argument) in enumerate(parts):
        plan = Plan({"f": "value"}, {"f": [[argument, math.inf]]}, {"f": 1}, {"cell_seconds": 0.5})
        plan = replace(plan, suite=Suite(files, ["a"], [], [], []))
        job = Job(plan, "a", files, {3: source}, 2**32 - 1, {3: ["f"]})
        line = writer.write(number, job)
        assert line.isascii()
        assert line.count(b"\n") == 1
        assert repr(reader.read(line)) == repr((number, job))


def test_the_courses_data_is_sent_once():
    writer, job = JobLines(), Job(Plan({}, {}, {}, {}), "a", {"data": bytes(10**5)}, {}, 0)
    assert len(writer.write(0, job)) > 10**5 > 1000 > len(writer.write(1, job))
