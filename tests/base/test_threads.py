import subprocess
import sys

import pytest

from glcore.base.threads import share_out


@pytest.mark.parametrize("count", range(6))
def test_every_job_is_done_once(count):
    done = []
    share_out(done.extend, list(range(count)))
    assert sorted(done) == list(range(count))


@pytest.mark.parametrize("jobs", [[0, 1], [1, 0]])
def test_an_error_on_either_thread_reaches_the_caller(jobs):
    with pytest.raises(ZeroDivisionError):
        share_out(lambda some: 1 / some[0], jobs)


def test_the_work_is_still_done_while_python_exits():
    program = "import atexit, glcore.base.threads as t; atexit.register(t.share_out, print, [1, 2, 3])"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert (result.stdout, result.stderr) == ("[1, 2, 3]\n", "")
