import pytest

from tests.ledger.in_process import InProcess
from tests.ledger.runs import Runs


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Whose work is whose does not depend on how it is run, so these tests start no engine."""
    monkeypatch.setattr("grader.grading.batch.LocalWorkers", InProcess)
    return Runs(tmp_path)
