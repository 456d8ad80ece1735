"""A pixel-art platformer: a Tiled map with ramps, a ladder and a lift, a sprite sheet and a camera."""

import math

import glcore
from glcore.assets import FOLDER

ART = FOLDER / "platformer"
RUN_SPEED, CLIMB_SPEED, JUMP_SPEED, SPRING_SPEED, GRAVITY = 95, 60, 265, 440, 800  # pixels and seconds
LEDGE_GRACE_SECONDS = 0.1
LIFT_SECONDS = 6  # there and back
LEFT_EDGE = glcore.Rect(-16, -1000, 16, 2000)
GOLD = "#ffd75e"


class Platformer(glcore.Game):
    size = (320, 180)
    window_size = (960, 540)
    title = "Berry Run"
    scaling = "lowres"

    def start(self) -> None:
        self.input.bind("left", "a", "pad_left", "pad_stick_left")
        self.input.bind("right", "d", "pad_right", "pad_stick_right")
        self.input.bind("up", "w", "pad_up", "pad_stick_up")
        self.input.bind("down", "s", "pad_down", "pad_stick_down")
        self.input.bind("jump", "space", "pad_a")
        self.level = glcore.TileMap(ART / "meadow.tmx")
        sheet = glcore.SpriteSheet(ART / "fox.json", smooth=False)
        self.poses = {name: sheet.animation(name) for name in sheet.animations}
        letters = glcore.Texture(ART / "font.png", smooth=False)
        self.font = glcore.BitmapFont(letters, " 0123456789/!.ABCDEFGHIJKLMNOPQRSTUVWXYZ")

        cells = self.level.cells("items", type="berry")
        self.berry_tiles = {cell: self.level.get_tile("items", *cell) for cell in cells}
        self.berry_icon = self.level.tile(self.berry_tiles[cells[0]]).texture
        self.all_berries = len(cells)
        self.home = self.level.objects(name="home")[0].rect
        (self.lift,) = self.level.objects(name="lift")
        self.lift_start = self.lift.x
        self.begin_run()

    def begin_run(self) -> None:
        """Put back what a run changes, which is quicker than loading the map again."""
        for cell, tile in self.berry_tiles.items():
            self.level.set_tile("items", *cell, tile)
        self.berries, self.level.time = 0, 0.0
        self.lift.x = self.lift_before = self.lift_start
        self.sparks = glcore.Particles(
            life=(0.2, 0.5), speed=(20, 70), gravity=160, size=(3, 1), seed=self.rng
        )
        start = self.level.objects(name="start")[0]
        self.fox = self.fox_before = self.dry_land = glcore.Rect(start.x - 5, start.y - 15, 10, 15)
        self.velocity = glcore.Vec2()
        self.facing, self.airtime, self.clock = 1, 0.0, 0.0
        self.is_climbing = False
        self.camera = glcore.Camera(self.size, bounds=self.level.bounds, snap=True)
        self.camera.follow(lambda: self.fox.moved(30, 8), lag=0, dead_zone=(24, 56))

    @property
    def is_home(self) -> bool:
        return self.fox.x > self.home.x and not self.airtime

    def update(self, dt: float) -> None:
        self.fox_before, self.lift_before = self.fox, self.lift.x
        if not self.is_home:
            self.clock += dt
            self.move_lift()
            self.move_fox(dt)
            self.touch_things()
        elif self.input.pressed("jump"):
            self.begin_run()
        self.level.update(dt)
        self.sparks.update(dt)
        self.camera.update(dt)

    def move_lift(self) -> None:
        """It is a one-way object of the map, so whoever stands on it goes along."""
        swing = 0.5 - 0.6 * math.cos(math.tau * self.clock / LIFT_SECONDS)  # It rests at each end.
        self.lift.x = self.lift_start + round(self.lift.properties["travel"] * min(max(swing, 0), 1))

    def move_fox(self, dt: float) -> None:
        dx, climb = RUN_SPEED * self.input.axis("left", "right"), self.input.axis("up", "down")
        can_grab = bool(climb) and self.velocity.y > -CLIMB_SPEED
        self.is_climbing = (self.is_climbing or can_grab) and self.is_at_ladder(reach=climb > 0)
        dy = CLIMB_SPEED * climb if self.is_climbing else self.velocity.y + GRAVITY * dt
        if self.input.pressed("jump") and self.airtime < LEDGE_GRACE_SECONDS:
            dy, self.airtime, self.is_climbing = -JUMP_SPEED, LEDGE_GRACE_SECONDS, False
        elif self.input.released("jump") and -JUMP_SPEED < dy < 0:
            dy /= 2
        slide = self.level.move(self.fox, dx * dt, dy * dt, [LEFT_EDGE], drop=self.is_climbing)
        self.fox = slide.rect
        self.velocity = glcore.Vec2(dx, 0 if slide.floor or slide.ceiling or self.is_climbing else dy)
        self.airtime = 0 if slide.floor or self.is_climbing else self.airtime + dt
        self.is_climbing &= not slide.floor
        self.facing = 1 if dx > 0 else -1 if dx < 0 else self.facing
        if slide.floor and all(self.has_ground(ahead) for ahead in (-12, 12)):
            self.dry_land = self.fox

    def is_at_ladder(self, reach: float = 0) -> bool:
        spine = glcore.Rect(self.fox.center.x - 1, self.fox.y, 2, self.fox.height + reach)
        return bool(self.level.touching(spine, "items", type="ladder"))

    def touch_things(self) -> None:
        body = self.fox.inflated(-1)
        for cell in self.level.touching(body, "items", type="berry"):
            self.level.set_tile("items", *cell, None)
            self.berries += 1
            self.sparks.emit(12, *self.level.center_of(*cell), color=GOLD)
        if self.velocity.y >= 0 and self.level.touching(body, "items", type="spring"):
            self.velocity = glcore.Vec2(self.velocity.x, -SPRING_SPEED)
            self.airtime = LEDGE_GRACE_SECONDS
            self.sparks.emit(10, body.center.x, body.bottom, color="white")
            self.camera.shake(2, 0.2)
        if self.level.tile_at(self.fox.center.x, self.fox.top, "water"):
            self.sparks.emit(30, *self.fox.center, color="#dff8f5", speed=(50, 130), direction=(230, 310))
            self.camera.shake(3)
            self.fox, self.velocity = self.dry_land, glcore.Vec2()

    def has_ground(self, ahead: float) -> bool:
        return self.level.move(self.fox.moved(ahead, 0), 0, 1).floor

    def draw(self, gfx: glcore.Canvas) -> None:
        pose = "run" if self.velocity.x else "idle"
        if self.is_climbing:
            pose = "climb"
        elif self.airtime:
            pose = "jump" if self.velocity.y < 0 else "fall"
        frame = self.poses["cheer" if self.is_home else pose].at(
            self.fox.y / CLIMB_SPEED if self.is_climbing else self.time
        )
        with self.camera.apply(gfx, self.step_fraction):
            self.level.draw(gfx, "back")
            with gfx.push():
                gfx.translate(round((self.lift_before - self.lift.x) * (1 - self.step_fraction)), 0)
                self.level.draw(gfx, "lifts")
            x, y = self.fox_before.center.lerp(self.fox.center, self.step_fraction)
            gfx.draw(frame, round(x), round(y + self.fox.height / 2), scale=(self.facing, 1), anchor=(0.5, 1))
            self.level.draw(gfx, "water")
            self.sparks.draw(gfx)

        gfx.draw(self.berry_icon, 12, 11)
        gfx.text(f"{self.berries}/{self.all_berries}", 20, 8, size=7, font=self.font)
        gfx.text(f"{self.clock:.1f}", 312, 8, size=7, font=self.font, anchor=(1, 0))
        if self.is_home:
            self.banner(gfx, "HOME FOR TEA!", "SPACE TO PLAY AGAIN")
        elif self.fox.x < 120 and not self.berries:
            self.banner(gfx, "BERRY RUN", "ARROWS TO MOVE  SPACE TO JUMP")

    def banner(self, gfx: glcore.Canvas, headline: str, hint: str) -> None:
        gfx.text(headline, 160, 28, GOLD, size=14, font=self.font, anchor=(0.5, 0))
        gfx.text(hint, 160 - len(hint) * 7 // 2, 48, size=7, font=self.font)

    def pilot(self, controls: glcore.Controls) -> None:
        is_by_lift = -40 < self.fox.x - self.lift_start < self.lift.properties["travel"] + 20
        controls.hold("right", self.time > 1 and (self.has_ground(12) or not is_by_lift))
        controls.hold("up", self.is_at_ladder())
        if self.is_home:
            controls.hold("jump", self.steps % 300 == 0)
        elif self.airtime:
            controls.hold("jump", self.velocity.y < 0)
        else:
            is_blocked = self.level.move(self.fox, 16, 0).right
            is_at_water = not self.level.move(self.fox.moved(8, 0), 0, 64).floor
            has_other_way = is_by_lift or self.level.touching(self.fox.inflated(16), "items", type="ladder")
            controls.hold("jump", (is_blocked or is_at_water) and not has_other_way)


if __name__ == "__main__":
    glcore.run(Platformer)
