import os
import subprocess
import sys
from textwrap import dedent

import pytest

HEADER = """
import numpy as np
import pytest

def flat(grey):
    return np.full((16, 16, 3), grey, np.uint8)
"""


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.report = folder / "frame-failures/report.html"
        (folder / "pytest.ini").write_text("[pytest]\naddopts = --import-mode=importlib\n")

    def write(self, name, source):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(HEADER + dedent(source), encoding="utf-8")

    def pytest(self, *arguments, status=0):
        result = subprocess.run(
            [sys.executable, "-m", "pytest", "-q", *arguments],
            cwd=self.folder,
            env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
            capture_output=True,
            text=True,
        )
        assert result.returncode == status, result.stdout + result.stderr
        return result.stdout

    def unused(self, *arguments, status=0):
        lines = self.pytest(*arguments, status=status).replace(os.sep, "/").splitlines()
        return [line.split(": ")[1] for line in lines if line.startswith("used by no test")]


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_start_up_imports_nothing_heavy(tmp_path):
    (tmp_path / "test_light.py").write_text(
        "import sys\n"
        "def test_light():\n"
        "    assert 'glcore.testing.plugin' in sys.modules\n"
        "    assert not {'numpy', 'PIL', 'moderngl', 'glfw'} & set(sys.modules)\n"
    )
    assert "1 passed" in Project(tmp_path).pytest()
    assert not (tmp_path / "frame-failures").exists()


def test_look_alike_tests_keep_their_own_references(project):
    source = """
        @pytest.mark.parametrize("label", ["a", "A", "a/b", "a_b", "../..", "é::x"])
        def test_same(frame_snapshot, label):
            frame_snapshot(flat(OFFSET + sum(label.encode()) * 7 % 150))

        class TestOne:
            def test_same(self, frame_snapshot):
                frame_snapshot(flat(OFFSET))

        class TestTwo:
            def test_same(self, frame_snapshot):
                frame_snapshot(flat(OFFSET + 20))

        @pytest.mark.parametrize("rounding", [0, 1])
        def test_shared(frame_snapshot, rounding):
            frame_snapshot(flat(OFFSET + rounding), name="both")
    """
    for offset, file in [(0, "test_a.py"), (40, "test_b.py"), (80, "deep/test_a.py")]:
        project.write(file, source.replace("OFFSET", str(offset)))
    assert "30 failed" in project.pytest("--tb=no", status=1)
    assert len(list(project.folder.glob("frame-failures/*.png"))) == 30

    project.pytest("--update-frames", "-n2")
    for folder in ["frames/test_a", "frames/test_b", "deep/frames/test_a"]:
        assert len({path.name.lower() for path in (project.folder / folder).iterdir()}) == 9
    assert not (project.folder / "frame-failures").exists()
    assert project.unused() == []


def test_workers_share_one_escaped_report_and_notice_a_clash_of_names(project):
    project.write(
        "test_a.py",
        """
        @pytest.mark.parametrize("grey", [0, 90, 180], ids=["<script>0", "<script>1", "<script>2"])
        def test_clash(frame_snapshot, grey):
            frame_snapshot(flat(grey), name="one")
        """,
    )
    output = project.pytest("--update-frames", "-n2", status=1)
    assert "2 failed, 1 passed" in output
    assert str(project.report) in output
    page = project.report.read_text(encoding="utf-8")
    assert page.count("data:image/png;base64,") == page.count("&lt;script&gt;") == 2
    assert "<script>" not in page

    (project.folder / "frame-failures/mine.png").touch()
    project.write("test_a.py", "def test_clash(frame_snapshot): frame_snapshot(flat(0), name='one')")
    project.pytest("--update-frames")
    assert [path.name for path in project.report.parent.iterdir()] == ["mine.png"]


def test_a_reference_is_unused_only_when_its_whole_file_passed(project, monkeypatch):
    source = """
        import os

        def test_one(frame_snapshot):
            frame_snapshot(flat(0))

        def test_two(frame_snapshot):
            if stop := os.environ.get("STOP_WITH"):
                getattr(pytest, stop)("stopped")
            frame_snapshot(flat(0))
    """
    project.write("test_a.py", source)
    project.write("test_b.py", source)
    project.pytest("--update-frames")
    assert project.unused("test_a.py") == []
    assert project.unused("-k", "one") == []
    assert project.unused("test_a.py::test_one") == []
    monkeypatch.setenv("STOP_WITH", "skip")
    assert project.unused() == []
    monkeypatch.setenv("STOP_WITH", "fail")
    assert project.unused(status=1) == []
    monkeypatch.delenv("STOP_WITH")
    assert project.unused("--last-failed") == []

    (project.folder / "test_b.py").unlink()
    (project.folder / "frames/test_a/old.png").touch()
    (project.folder / "frames/walk").mkdir()
    (project.folder / "frames/walk/art.png").touch()
    expected = ["frames/test_a/old.png", "frames/test_b/test_one.png", "frames/test_b/test_two.png"]
    assert project.unused("-n2") == expected
    assert "old.png" in project.report.read_text(encoding="utf-8")
    assert all((project.folder / path).exists() for path in expected)
