import numpy as np
import pytest
from PIL import Image, ImageCms
from support.pixels import assert_close, noise

import glcore
from glcore.images.pixels import load_frames, load_image

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RED_FOR_GREEN = SRGB.replace(b"rXYZ", b"....").replace(b"gXYZ", b"rXYZ").replace(b"....", b"gXYZ")


@pytest.mark.parametrize("mode", ["RGBA", "RGB", "P"])
def test_a_profile_is_applied_and_alpha_is_kept(tmp_path, mode):
    image = Image.fromarray(noise(0, 8, 8)).convert(mode)
    image.save(tmp_path / "a.png", icc_profile=RED_FOR_GREEN)
    expected = np.asarray(image.convert("RGBA"))[..., [1, 0, 2, 3]]
    assert_close(load_image(tmp_path / "a.png"), expected, 2)
    assert_close(load_frames(tmp_path / "a.png")[0][0], expected, 2)


@pytest.mark.parametrize(("mode", "profile"), [("RGBA", SRGB), ("RGBA", b"junk"), ("LA", RED_FOR_GREEN)])
def test_srgb_and_profiles_that_do_not_fit_change_nothing(tmp_path, mode, profile):
    image = Image.fromarray(noise(0, 64, 64)).convert(mode)
    image.save(tmp_path / "a.png", icc_profile=profile)
    assert np.array_equal(load_image(tmp_path / "a.png"), image.convert("RGBA"))


def test_a_colour_key_means_the_stored_colour(tmp_path):
    Image.fromarray(np.uint8([[(255, 0, 255), (0, 255, 255)]])).save(
        tmp_path / "a.png", icc_profile=RED_FOR_GREEN
    )
    assert_close(
        load_image(tmp_path / "a.png", (255, 0, 255)), np.array([[(0, 0, 0, 0), (255, 0, 255, 255)]]), 2
    )


def test_data_takes_no_notice_of_a_profile(tmp_path, gfx):
    Image.new("RGBA", (2, 2), (200, 0, 0, 0)).save(tmp_path / "a.png", icc_profile=RED_FOR_GREEN)
    assert gfx.read(glcore.Texture(tmp_path / "a.png", data=True))[0, 0].tolist() == [200, 0, 0, 0]
