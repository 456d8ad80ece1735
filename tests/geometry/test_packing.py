import numpy as np
import pytest

from glcore.geometry.packing import Packer


@pytest.mark.parametrize("seed", range(5))
def test_rectangles_never_overlap_and_all_room_comes_back(seed):
    rng = np.random.default_rng(seed)
    packer, used, live = Packer(128), np.zeros((4, 128, 128), bool), []

    def cells(place, width, height):
        return used[place.page, place.y : place.y + height, place.x : place.x + width]

    for _ in range(1500):
        if live and rng.random() < 0.45:
            item = live.pop(rng.integers(len(live)))
            packer.remove(item[0])
            cells(*item)[:] = False
        elif place := packer.add(*(size := rng.integers(1, 50, 2).tolist()), 4):
            assert cells(place, *size).shape == (size[1], size[0])
            assert not cells(place, *size).any()
            cells(place, *size)[:] = True
            live.append((place, *size))
    for place, *_ in live:
        packer.remove(place)
    assert packer.pages == 0
    assert [packer.add(128, 128, 4).page for _ in range(4)] == [0, 1, 2, 3]
    assert packer.add(1, 1, 4) is None


def test_equal_tiles_fill_a_page():
    packer = Packer(256)
    assert all(packer.add(16, 16, 1) for _ in range(256))


@pytest.mark.parametrize(("smallest", "largest"), [(8, 256), (16, 700)])
def test_images_of_mixed_sizes_fill_most_of_a_page_before_a_second_is_opened(smallest, largest):
    shares = []
    for seed in range(8):
        rng, packer, area = np.random.default_rng(seed), Packer(2048), 0
        while packer.add(
            *(size := np.geomspace(smallest, largest)[rng.integers(0, 50, 2)].astype(int).tolist()), 1
        ):
            area += size[0] * size[1]
        shares.append(area / 2048**2)
    assert np.mean(shares) > 0.6
