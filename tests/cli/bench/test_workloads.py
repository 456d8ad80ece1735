import subprocess
import sys

import numpy as np

from glcore.cli.bench import workloads


def test_every_position_and_angle_changes_on_every_frame():
    crowd = workloads.Crowd(200)
    for frame in range(200):
        assert (crowd.xy(frame) != crowd.xy(frame + 1)).any(axis=1).all()
        assert (crowd.angle(frame) != crowd.angle(frame + 1)).all()


def test_sprites_stay_wholly_on_screen_so_nobody_wins_by_culling():
    crowd, reach = workloads.Crowd(20_000), workloads.IMAGE_SIDE / 2**0.5
    xy = np.vstack([crowd.xy(frame) for frame in range(0, 64, 4)])
    assert (xy > reach).all()
    assert (xy < np.subtract((workloads.WIDTH, workloads.HEIGHT), reach)).all()


def test_labels_have_13_characters_and_do_not_come_back():
    labels = [label for frame in range(500) for label in workloads.label_texts(200, frame)]
    assert {len(label) for label in labels} == {13}
    assert len(set(labels)) == len(labels)


def test_what_the_peers_share_with_us_loads_none_of_the_renderer():
    code = (
        "import sys, glcore.cli.bench.workloads, glcore.cli.bench.stopwatch;"
        "print([name for name in ('moderngl', 'PIL', 'tqdm', 'glcore.render') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
