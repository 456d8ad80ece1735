import re

import pytest

from glcore.window.gamepad_mappings import TABLE, VARIABLE, mappings

LINE = "030000005e0400008e02000099990000,Mine,a:b1,b:b0,"


@pytest.fixture(autouse=True)
def no_variables(monkeypatch):
    for name in (VARIABLE, f"{VARIABLE}_FILE"):
        monkeypatch.delenv(name, raising=False)


def test_no_line_of_the_table_is_lost_to_what_glfw_refuses():
    text = mappings()
    assert len(text.splitlines()) == len(TABLE.read_text("utf-8").splitlines()) > 2000
    assert not re.search(r",[+-]\w+:", text)
    assert "Hori Fightstick VX,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,dpup:h0.1,a:b0" in text
    assert "freely" in TABLE.with_name("LICENSE").read_text()


def test_the_players_lines_come_last_however_they_were_saved(monkeypatch, tmp_path, caplog):
    from_file = LINE.replace("Mine", "Filed é")
    (tmp_path / "my pads.txt").write_bytes(f"\ufeff{from_file}\r\n\r\n# a note\r\n".encode())
    monkeypatch.setenv(f"{VARIABLE}_FILE", str(tmp_path / "my pads.txt"))
    monkeypatch.setenv(VARIABLE, f"\n  {LINE[:4]}b8f3{LINE[8:]} \n")  # with the checksum that Steam gives
    assert (mappings().splitlines()[-2:], caplog.messages) == ([from_file, LINE], [])


def test_a_wrong_line_or_missing_file_is_reported_and_the_rest_are_used(monkeypatch, tmp_path, caplog):
    monkeypatch.setenv(f"{VARIABLE}_FILE", str(tmp_path / "gone.txt"))
    monkeypatch.setenv(VARIABLE, f"my pad\n{LINE}")
    assert mappings().endswith(f"\n{LINE}")
    assert ("gone.txt" in caplog.messages[0], "'my pad'" in caplog.messages[1]) == (True, True)
