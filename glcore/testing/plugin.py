"""The pytest plugin: the `frame_snapshot` fixture and `--update-frames`.

Pytest loads this module in every project where glcore is installed, so it imports no GL, NumPy or Pillow.
"""

from __future__ import annotations

import tempfile
from collections import Counter
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from glcore.testing.references import FAILURES_FOLDER, FrameLog, unused_references
from glcore.testing.report import remove_stale_files, write_report

if TYPE_CHECKING:
    from glcore.testing.snapshot import FrameSnapshot

LOG = pytest.StashKey[FrameLog]()
CLAIMS = pytest.StashKey[Path]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("glcore").addoption(
        "--update-frames",
        action="store_true",
        help="write the reference pictures of frame_snapshot that are missing or no longer match",
    )


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(FrameRecorder())
    if hasattr(config, "workerinput"):
        if claims := config.workerinput.get("glcore_claims"):
            config.stash[CLAIMS] = Path(claims)
        return
    config.pluginmanager.register(FrameSummary(config))
    if config.getoption("update_frames"):
        folder = tempfile.TemporaryDirectory(prefix="glcore-frames-")
        config.add_cleanup(folder.cleanup)
        config.stash[CLAIMS] = Path(folder.name)


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    """Give all pytest-xdist workers the same folder in which to agree on shared references."""
    if CLAIMS in node.config.stash:
        node.workerinput["glcore_claims"] = str(node.config.stash[CLAIMS])


@pytest.fixture
def frame_snapshot(request: pytest.FixtureRequest) -> FrameSnapshot:
    """Compare a frame with its reference picture: `frame_snapshot(frame, name=None, tolerance=8)`.

    References live in `frames/` beside the test file, and `pytest --update-frames` writes them.
    """
    from glcore.testing.snapshot import FrameSnapshot

    item = request.node
    classes = [node.name for node in item.listchain() if isinstance(node, pytest.Class)]
    log = item.stash[LOG] = FrameLog(used=[], written=[], failures=[])
    return FrameSnapshot(
        test_file=item.path,
        test_name=".".join([*classes, item.name]),
        test_id=item.nodeid,
        failures_folder=request.config.rootpath / FAILURES_FOLDER,
        claims_folder=request.config.stash.get(CLAIMS, None),
        log=log,
    )


class FrameRecorder:
    """Runs where the tests run, and puts what each did on its report, which xdist carries home."""

    def __init__(self) -> None:
        self._tests_in: Counter[Path] = Counter()

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self._tests_in[item.path] += 1

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        report = yield
        if report.when == "teardown":
            report.glcore_frames = (str(item.path), self._tests_in[item.path], item.stash.get(LOG, None))
        return report


class FrameSummary:
    """Gathers the reports of a run, then writes the HTML report and the terminal's summary."""

    def __init__(self, config: pytest.Config) -> None:
        self._root = config.rootpath
        self._logs: list[FrameLog] = []
        self._not_passed: set[str] = set()
        self._tests_left: dict[Path, int] = {}
        self._seen: set[str] = set()
        self._lines: list[str] = []
        # These choose tests before collection, so the number of tests in a file is unknown.
        self._whole_files = not (
            any("::" in argument for argument in config.args)
            or config.getoption("lf", False)
            or config.getoption("setuponly", False)
        )

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self._whole_files = False

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not report.passed:
            self._not_passed.add(report.nodeid)
        if not hasattr(report, "glcore_frames"):
            return
        file, tests_in_file, log = report.glcore_frames
        if log is not None:
            self._logs.append(log)
        self._tests_left.setdefault(Path(file), tests_in_file)
        if report.nodeid not in self._not_passed and report.nodeid not in self._seen:
            self._tests_left[Path(file)] -= 1
        self._seen.add(report.nodeid)

    def pytest_sessionfinish(self) -> None:
        failures = [failure for log in self._logs for failure in log["failures"]]
        used = {Path(path) for log in self._logs for path in log["used"]}
        passed_files = [file for file, left in self._tests_left.items() if left == 0 and self._whole_files]
        unused = [self._shown(path) for path in unused_references(passed_files, used)]
        written = sorted({self._shown(Path(path)) for log in self._logs for path in log["written"]})
        self._lines = [f"written: {path}" for path in written]
        self._lines += [f"used by no test: {path}" for path in unused]
        folder = self._root / FAILURES_FOLDER
        if self._logs or unused:
            remove_stale_files(folder, failures)
        if failures or unused:
            self._lines.append(f"report: {write_report(folder, failures, unused)}")

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._lines:
            terminalreporter.section("frame snapshots")
        for line in self._lines:
            terminalreporter.line(line)

    def _shown(self, path: Path) -> str:
        return str(path.relative_to(self._root) if path.is_relative_to(self._root) else path)
