"""Steer the balloon, catch the stars and dodge the storms."""

import math
from dataclasses import dataclass
from pathlib import Path

import glcore

WIDTH, HEIGHT = 640, 480
BALLOON_Y = 380
BALLOON_SPEED = 360  # Speeds are in pixels a second.
FALL_SPEED = 150
REACH = 44
DROP_SECONDS = 0.5
STORM_CHANCE = 0.3
LIVES = 3

BALLOON, STAR, STORM = glcore.Texture(Path(__file__).with_name("sprites.png")).grid(3, 1)
CHIME = glcore.Song("pulse2: o6 l32 e a > c")
THUNDER = glcore.Song("noise: @e0,500,0 o2 c4")


@dataclass
class Drop:
    """A falling star or storm."""

    x: float
    y: float
    is_storm: bool


class Starfall(glcore.Game):
    """`update` changes the state 60 times a second, and `draw` only shows it."""

    size = (WIDTH, HEIGHT)
    title = "Starfall"
    window_icon = BALLOON

    def start(self) -> None:
        """Set up what lasts from one round to the next."""
        self.input.bind("west", "left", "a", "pad_left")
        self.input.bind("east", "right", "d", "pad_right")
        self.input.bind("again", "space", "enter", "pad_a")
        # Take randomness from self.rng and time from self.time, so that tests and replays repeat exactly.
        self.far_stars = self.rng.uniform((0, 0), (WIDTH, HEIGHT * 0.7), (70, 2))
        self.sparks = glcore.Particles(STAR, life=(0.3, 0.7), speed=(60, 220), size=(18, 0))
        self.new_round()

    def new_round(self) -> None:
        """Begin again with no score."""
        self.x = WIDTH / 2
        self.velocity = 0.0
        self.drops: list[Drop] = []
        self.until_drop = 0.0
        self.score = 0
        self.lives = LIVES

    def update(self, dt: float) -> None:
        """Advance the game by one step."""
        self.sparks.update(dt)
        if self.lives > 0:
            self.steer(dt)
            self.move_drops(dt)
        elif self.input.pressed("again"):
            self.new_round()

    def steer(self, dt: float) -> None:
        """Ease towards the speed that the player asks for."""
        self.velocity += (BALLOON_SPEED * self.input.axis("west", "east") - self.velocity) * 10 * dt
        self.x = min(max(self.x + self.velocity * dt, REACH), WIDTH - REACH)

    def move_drops(self, dt: float) -> None:
        """Add drops at the top, and let them fall faster as the score grows."""
        self.until_drop -= dt
        if self.until_drop <= 0:
            self.until_drop += DROP_SECONDS
            x = self.rng.uniform(REACH, WIDTH - REACH)
            self.drops.append(Drop(x, -REACH, is_storm=self.rng.random() < STORM_CHANCE))
        for drop in list(self.drops):
            drop.y += (FALL_SPEED + 6 * self.score) * dt
            if math.dist((drop.x, drop.y), (self.x, BALLOON_Y)) < REACH:
                self.catch(drop)
            elif drop.y > HEIGHT + REACH:
                self.drops.remove(drop)

    def catch(self, drop: Drop) -> None:
        """A star scores and a storm costs a life."""
        self.drops.remove(drop)
        self.sparks.emit(16, drop.x, drop.y, color="#5070ff" if drop.is_storm else "white")
        self.audio.play(THUNDER if drop.is_storm else CHIME)
        if drop.is_storm:
            self.lives -= 1
        else:
            self.score += 1
            self.storage["best"] = max(self.score, self.storage.get("best", 0))

    def pilot(self, controls: glcore.Controls) -> None:
        """Play by itself under --demo: head for the lowest star that is still in reach."""
        stars = (drop.x for drop in self.drops if not drop.is_storm and drop.y < BALLOON_Y)
        gap = next(stars, WIDTH / 2) - self.x
        controls.hold("west", gap < -30)
        controls.hold("east", gap > 30)

    def draw(self, gfx: glcore.Canvas) -> None:
        """Draw from back to front."""
        self.draw_scenery(gfx)
        sway = math.sin(self.time * 3)
        for drop in self.drops:
            if drop.is_storm:
                gfx.draw(STORM, drop.x, drop.y, size=(76, 76))
            else:
                gfx.draw(STAR, drop.x, drop.y, angle=14 * sway, size=(44, 44))
        gfx.draw(BALLOON, self.x, BALLOON_Y + 3 * sway, angle=self.velocity / 30, size=(104, 104))
        self.sparks.draw(gfx)
        self.draw_hud(gfx)

    def draw_scenery(self, gfx: glcore.Canvas) -> None:
        """A dusk sky, blended between its corners, over two lines of hills."""
        night, dusk = (20, 17, 58), (196, 92, 128)
        gfx.strip([(0, 0), (WIDTH, 0), (0, HEIGHT), (WIDTH, HEIGHT)], [night, night, dusk, dusk])
        gfx.circles(self.far_stars, 1.2, "#ffffff90")
        for top, phase, color in [(400, 0, "#5b3370"), (432, 2, "#2b1b47")]:
            ridge = [(x, top + 16 * math.sin(x / 70 + phase)) for x in range(0, WIDTH + 1, 8)]
            gfx.polygon([*ridge, (WIDTH, HEIGHT), (0, HEIGHT)], color)

    def draw_hud(self, gfx: glcore.Canvas) -> None:
        """The score, the lives and what to press."""
        gfx.text(str(self.score), 20, 12, "#ffd95a", size=36)
        gfx.text(f"Best {self.storage.get('best', 0)}", 20, 54, "#cfc6f2", size=14)
        for life in range(LIVES):
            gfx.draw(
                BALLOON, WIDTH - 28 - 28 * life, 34, size=(32, 32), alpha=1 if life < self.lives else 0.2
            )
        if self.lives > 0:
            hint = "Arrow keys steer. Catch the stars and dodge the storms."
            gfx.text(hint, WIDTH / 2, HEIGHT - 8, "#cfc6f2", size=14, anchor=(0.5, 1))
        else:
            gfx.rect(170, 170, 300, 120, "#14113ae0", radius=16)
            gfx.text("Game over", WIDTH / 2, 214, size=40, anchor=(0.5, 0.5))
            gfx.text("Press Space to fly again", WIDTH / 2, 258, "#ffd95a", anchor=(0.5, 0.5))


if __name__ == "__main__":
    glcore.run(Starfall)
