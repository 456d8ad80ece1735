"""A keyboard instrument: play with the letter keys or the pointer, over a band that keeps the beat."""

import glcore

KEYS = "asdfghjkl"
NOTES = ("o4 e", "o4 f", "o4 a", "o4 b", "o5 c", "o5 e", "o5 f", "o5 a", "o5 b")
COLORS = ("#ff6b8b", "#ff8f66", "#ffc15e", "#d8e86a", "#6fe3a1", "#55d6e0", "#62a8ff", "#9a8cff", "#dd85f5")
LEFT, TOP, SPACING = 54, 300, 60
RISE_PER_SECOND = 90
TUNE = "ddf.ddf.dfgfdfs."  # What the demo plays, a key to a beat; a dot holds it.

# The last slur joins the end of a note to its start, so that it loops without a seam while its key is down.
TONES = [glcore.Song(f"pulse1: @1 v12 {note}&") for note in NOTES]
BAND = glcore.Song("""
    t120 l8
    $kick = @e0,90,0 v11 (o3 c o0 c)
    $hat = @e0,40,0 v5 o8 c
    pulse2:   @0 v6 @e0,250,0 o4 [e a >c< a]4 [f a >c< a]2 [e a b a]2
    triangle: q6 o2 [a4. a r4 e4]2 f4. f r4 f4 e4. e r4 b4
    noise:    [$kick $hat $hat $hat]8
""")


class Instrument(glcore.Game):
    size = (640, 480)
    title = "Sound"
    background = "#12142b"

    def start(self) -> None:
        self.band = self.audio.music(BAND)
        self.sounding: glcore.Playback | None = None
        self.key: int | None = None
        self.roll: list[tuple[int, float, float]] = []  # key, start and end

    def wanted_key(self) -> int | None:
        for x, y in self.input.pointers.values():
            if y >= TOP and 0 <= x - LEFT < SPACING * len(KEYS):
                return int(x - LEFT) // SPACING
        held = [key for key, name in enumerate(KEYS) if self.input.held(name)]
        pressed = [key for key, name in enumerate(KEYS) if self.input.pressed(name)]
        return next(iter(pressed or ([self.key] if self.key in held else held)), None)

    def update(self, dt: float) -> None:
        if self.band and self.input.pressed("space"):
            self.band.paused = not self.band.paused
        key = self.wanted_key()
        if key != self.key:
            if self.sounding:
                self.sounding.stop(fade=0.25 if key is None else 0)
            if key is not None:
                self.sounding = self.audio.play(TONES[key], pan=(key - 4) / 8, loop=True)
                self.roll = [*self.roll[-40:], (key, self.time, self.time)]
            self.key = key
        if key is not None:
            self.roll[-1] = (key, self.roll[-1][1], self.time + dt)

    def draw(self, gfx: glcore.Canvas) -> None:
        for key in range(len(KEYS)):
            gfx.rect(LEFT + key * SPACING, 90, 52, TOP - 90, "#191c3a")
        with gfx.clip(0, 90, 640, TOP - 90):
            for key, start, end in self.roll:
                top, height = TOP - (self.time - start) * RISE_PER_SECOND, (end - start) * RISE_PER_SECOND
                gfx.rect(LEFT + key * SPACING + 6, top, 40, height, COLORS[key], radius=6, alpha=0.85)
        for key, name in enumerate(KEYS):
            x, down = LEFT + key * SPACING, key == self.key
            y = TOP + 4 * down
            gfx.rect(x, TOP + 8, 52, 120, COLORS[key], radius=9)
            gfx.rect(x, y, 52, 120, COLORS[key] if down else "#f3f1ff", radius=9)
            gfx.text(
                NOTES[key][-1].upper() + NOTES[key][1], x + 26, y + 14, "#4a4e7c", size=14, anchor=(0.5, 0)
            )
            gfx.text(name.upper(), x + 26, y + 78, "#12142b", size=24, anchor=(0.5, 0))
        gfx.text("Chip keys", LEFT, 34, size=30)
        beat = int(self.band.time * 2) % 4 if self.band else None
        for light in range(4):
            gfx.circle(508 + light * 24, 54, 7, "#ffc15e" if light == beat else "#2b2f5c")
        gfx.text(
            "Play with A to L or the pointer. Space pauses the band.", 320, 444, "#9aa0d0", anchor=(0.5, 0)
        )

    def pilot(self, controls: glcore.Controls) -> None:
        beat, step = divmod(self.steps, 30)
        name = TUNE[beat % len(TUNE)]
        if step == 0 and name in KEYS:
            controls.press(name)
        elif step == 24 and TUNE[(beat + 1) % len(TUNE)] != ".":
            for held in filter(self.input.held, KEYS):
                controls.release(held)


if __name__ == "__main__":
    glcore.run(Instrument)
