"""The two ends stay in step, whenever a test's time runs out."""

import json
import signal
import socket
import threading

import pytest

from grader.execution.testing.tests_end import InstructorEnd
from grader.time_limit import TimeIsUp, TimeLimit


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="It sends the timer's signal.")
def test_a_test_is_not_stopped_between_a_request_and_its_reply():
    ours, theirs = socket.socketpair()
    end, timer = InstructorEnd(ours.detach()), TimeLimit(1000)
    reply = json.dumps({"value": end.encode("mine")}).encode()

    def answer_late():
        theirs.recv(4096)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGPROF)
        theirs.sendall(len(reply).to_bytes(8) + reply)

    student = threading.Thread(target=answer_late)
    student.start()
    end.begin_test(timer)
    try:
        with timer:
            got = end.ask("variable", "x")
    except TimeIsUp:
        got = None
    student.join()
    end.close()
    theirs.close()
    assert got == "mine"
