import numpy as np
import pytest
from PIL import Image

from glcore.testing.compare import CAPTION_HEIGHT, CHANGED, GAP, failure_picture
from glcore.testing.references import file_stem
from glcore.testing.snapshot import FrameSnapshot


@pytest.fixture
def frame():
    pixels = np.random.default_rng(1).integers(40, 200, (60, 80, 4), np.uint8)
    pixels[..., 3] = 255
    return pixels


@pytest.fixture
def start_run(tmp_path, tmp_path_factory):
    def start(update=False):
        claims = tmp_path_factory.mktemp("claims") if update else None
        log = {"used": [], "written": [], "failures": []}
        return FrameSnapshot(tmp_path / "test_game.py", "test_a", "id", tmp_path / "failures", claims, log)

    return start


@pytest.fixture
def reference(tmp_path, start_run, frame):
    start_run(update=True)(frame)
    return tmp_path / "frames/test_game/test_a.png"


def test_missing_reference_fails_and_is_not_written(start_run, frame, tmp_path):
    with pytest.raises(AssertionError, match=r"(?s)missing.*--update-frames") as failure:
        start_run()(frame)
    (picture,) = (tmp_path / "failures").iterdir()
    assert str(picture) in str(failure.value)
    assert not (tmp_path / "frames").exists()


def test_defaults_allow_rounding_and_a_few_stray_pixels(start_run, frame, reference):
    frame[..., :3] += 4
    frame[0, :8, :3] = 0
    snapshot = start_run()
    snapshot(frame)
    assert snapshot.log == {"used": [str(reference)], "written": [], "failures": []}


@pytest.mark.usefixtures("reference")
@pytest.mark.parametrize("channel", range(4))
def test_defaults_catch_a_lost_four_by_four_sprite(start_run, frame, channel):
    frame[10:14, 20:24, channel] -= 10
    with pytest.raises(AssertionError, match=r"16 pixels differ .* \(20, 10\) and \(23, 13\)"):
        start_run()(frame)
    start_run()(frame, tolerance=10)
    start_run()(frame, max_pixels=16)


def test_tiny_frame_cannot_hide_in_the_allowance(start_run):
    start_run(update=True)(np.zeros((2, 2, 3), np.uint8))
    with pytest.raises(AssertionError, match="4 pixels differ"):
        start_run()(np.full((2, 2, 3), 255, np.uint8))


def test_colour_of_invisible_pixels_is_ignored(start_run):
    start_run(update=True)(Image.new("RGBA", (32, 32), (255, 0, 0, 1)))
    snapshot = start_run()
    snapshot(Image.new("RGBA", (32, 32), (0, 255, 0, 1)))
    assert snapshot.log["failures"] == []


@pytest.mark.usefixtures("reference")
def test_another_size_fails_whatever_the_limits(start_run, frame):
    with pytest.raises(AssertionError, match="60 x 80, not 80 x 60"):
        start_run()(frame.swapaxes(0, 1), tolerance=255, max_pixels=10**9)


def test_damaged_reference_fails_and_updating_repairs_it(start_run, frame, reference):
    whole = reference.read_bytes()
    for length in [0, 7, 20, 40, *np.random.default_rng(2).integers(41, len(whole) - 100, 5)]:
        reference.write_bytes(whole[:length])
        with pytest.raises(AssertionError, match="damaged"):
            start_run()(frame)
    start_run(update=True)(frame)
    assert reference.read_bytes() == whole


def test_updating_rewrites_only_what_no_longer_matches(start_run, frame, reference):
    before = reference.read_bytes()
    frame[..., :3] += 2
    start_run(update=True)(frame)
    assert reference.read_bytes() == before
    frame[..., :3] += 9
    start_run(update=True)(frame)
    assert np.array_equal(Image.open(reference), frame)


def test_each_snapshot_in_a_test_has_its_own_reference(start_run, frame, tmp_path):
    snapshot = start_run(update=True)
    snapshot(frame)
    snapshot(frame[:9], name="title.png")
    snapshot(frame[:5])
    heights = {path.name: Image.open(path).height for path in tmp_path.glob("frames/test_game/*")}
    assert heights == {"test_a.png": 60, "title.png": 9, "test_a-2.png": 5}


def test_different_frames_under_one_name_fail_while_updating(start_run, frame):
    snapshot = start_run(update=True)
    snapshot(frame, name="shared")
    with pytest.raises(AssertionError, match="give each its own name"):
        snapshot(frame[::-1], name="shared")
    start_run()(frame, name="shared")


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"frame": None}, TypeError, "NoneType"),
        ({"frame": np.zeros((4, 4, 4))}, TypeError, "float64"),
        ({"frame": np.zeros((4, 4), np.uint8)}, ValueError, r"\(4, 4\)"),
        ({"name": 3}, TypeError, "name is 3"),
        ({"name": ""}, ValueError, "empty"),
        ({"tolerance": float("nan")}, ValueError, "tolerance is nan"),
        ({"tolerance": "4"}, TypeError, "tolerance"),
        ({"max_pixels": -1}, ValueError, "max_pixels is -1"),
    ],
)
def test_wrong_arguments_are_named(start_run, frame, arguments, error, message):
    with pytest.raises(error, match=message):
        start_run()(**{"frame": frame, **arguments})


def test_file_names_are_distinct_and_safe_on_every_disk():
    rng = np.random.default_rng(3)
    letters = [*'aA/\\.:*?"<>| _-[]é\n\0\udc80', "..", "nul", "x" * 90]
    names = {
        "".join(letters[i] for i in rng.integers(len(letters), size=rng.integers(1, 5))) for _ in range(3000)
    }
    stems = {file_stem(name).lower() for name in names}
    assert len(stems) == len(names)
    for stem in stems:
        assert len(stem) <= 90
        assert set(stem) <= set("abcdefnulx0123456789_.-[]")
        assert stem.split(".")[0] not in ("", "nul")


def test_failure_picture_shows_expected_actual_and_the_changed_pixels():
    expected = np.full((300, 400, 4), (10, 90, 200, 255), np.uint8)
    actual = expected.copy()
    actual[50:54, 70:74, :3] = 255
    picture = np.asarray(failure_picture(expected, actual, 4))[CAPTION_HEIGHT:-GAP]
    left, middle, right = (picture[:, GAP + i * (400 + GAP) :][:, :400] for i in range(3))
    assert np.array_equal(left, expected[..., :3])
    assert np.array_equal(middle, actual[..., :3])
    assert np.array_equal((right == CHANGED).all(axis=2), (expected != actual).any(axis=2))
