"""A dungeon made from arrays, where five hundred monsters find the hero and walls block the torchlight."""

import math
from functools import partial

import numpy as np
from numpy.typing import NDArray

import glcore
from glcore import Vec2, collide
from glcore.assets import FOLDER

ART = glcore.SpriteSheet(FOLDER / "dungeon/dungeon.xml", smooth=False)
LETTERS = glcore.Texture(FOLDER / "platformer/font.png", smooth=False)
FONT = glcore.BitmapFont(LETTERS, " 0123456789/!.ABCDEFGHIJKLMNOPQRSTUVWXYZ")
KNIGHT, FIRE = ART.animation("knight", fps=10), ART.animation("fire", fps=9)
MONSTER_FRAMES = [frame for kind in ("slime", "skeleton", "bat") for frame in ART.animation(kind).frames]
TILES = [frame for kind in ("floor", "face", "roof", "shade") for frame in ART.animation(kind).frames]
FLOOR, FACE, ROOF, SHADE, UNDER_PILLAR = 1, 9, 13, 29, 30  # the first cell number of each kind
FEET = (0.5, 0.85)  # the anchor of all that stands

CELL, ROOM_CELLS, ROOMS_ACROSS, ROOMS_DOWN = 16, 17, 4, 3
MONSTERS, FIRES, HEARTS = 500, 5, 6
RADIUS, HERO_SPEED, KNOCK_SPEED, JOSTLE_SPEED = 5, 78, 190, 14  # pixels and seconds
MONSTER_SPEEDS, MONSTER_HEALTH = np.array([16, 27, 42]), np.array([9, 14, 4])  # slime, skeleton, bat
SWORD_REACH, SWORD_DEGREES, SWING_SECONDS, REST_SECONDS = 34, 220, 0.16, 0.3
SAFE_SECONDS, NUMBER_SECONDS, SPAWN_STEPS, SPAWN_DISTANCE = 1.2, 0.6, 10, 300
TORCH_REACH, FIRE_REACH = 150, 120
GOLD, GLOOM, TORCHLIGHT = "#ffd75e", "#363c66", ("#fff0c0", "#ffc470", "#9c5a22", "black")


def dig(rng: np.random.Generator) -> tuple[NDArray[np.bool_], NDArray[np.bool_], list[Vec2]]:
    """Rooms joined by passages: which cells are rock, which are pillars, and the middle of each room."""
    is_rock = np.ones((ROOMS_DOWN * ROOM_CELLS + 1, ROOMS_ACROSS * ROOM_CELLS + 1), bool)
    is_pillar, middles = np.zeros_like(is_rock), []
    for down, across in np.ndindex(ROOMS_DOWN, ROOMS_ACROSS):
        x, y = ((place * ROOM_CELLS + ROOM_CELLS // 2) for place in (across, down))
        half_width, half_height = rng.integers(5, 8), rng.integers(4, 6)
        is_rock[y - half_height : y + half_height + 1, x - half_width : x + half_width + 1] = False
        is_pillar[np.ix_([y - 2, y + 2], [x - half_width + 2, x + half_width - 2])] = True
        joins_left = across > 0 and (down == 0 or rng.random() < 0.7)
        if joins_left:
            is_rock[y - 1 : y + 2, x - ROOM_CELLS : x] = False
        if down > 0 and (not joins_left or rng.random() < 0.6):
            is_rock[y - ROOM_CELLS : y, x - 1 : x + 2] = False
        middles.append(Vec2(x + 0.5, y + 0.5) * CELL)
    return is_rock, is_pillar, middles


def build(
    is_rock: NDArray[np.bool_], is_pillar: NDArray[np.bool_], rng: np.random.Generator
) -> glcore.TileMap:
    """Rock shows its face where there is floor below it, and elsewhere a roof, rimmed on its open sides."""
    is_face = is_rock & ~np.roll(is_rock, -1, axis=0)
    is_open = ~is_rock | is_face
    rims = sum(
        np.roll(is_open, shift, (0, 1)) << bit for bit, shift in enumerate([(1, 0), (0, -1), (-1, 0), (0, 1)])
    )
    floors = FLOOR + rng.choice(8, is_rock.shape, p=[0.3, 0.2, 0.2, 0.18, 0.05, 0.03, 0.03, 0.01])
    faces = FACE + rng.choice(4, is_rock.shape, p=[0.4, 0.35, 0.12, 0.13])
    layers = {
        "stone": np.select([is_face, is_rock], [faces, ROOF + rims], floors),
        "extras": np.select([is_pillar, np.roll(is_face, 1, axis=0)], [UNDER_PILLAR, SHADE]),
    }
    textures = [*TILES, glcore.Texture.blank(CELL, CELL)]
    return glcore.TileMap.from_array(layers, textures, solid=[*range(FACE, SHADE), UNDER_PILLAR])


class Dungeon(glcore.Game):
    size = (384, 216)
    window_size = (1152, 648)
    title = "Ember Deep"
    scaling = "lowres"
    background = "#141021"

    def start(self) -> None:
        for way, key in zip(("left", "right", "up", "down"), "adws", strict=True):
            self.input.bind(way, key, f"pad_{way}", f"pad_stick_{way}")
        self.input.bind("swing", "space", "pad_a")
        is_rock, is_pillar, middles = dig(self.rng)
        self.level = build(is_rock, is_pillar, self.rng)
        self.floor = (np.argwhere(~self.level.solid_grid)[:, ::-1] + 0.5) * CELL
        self.pillars = (np.argwhere(is_pillar)[:, ::-1] + 0.5) * CELL
        self.chart = glcore.Texture(
            np.where(is_rock[..., None], (20, 16, 33, 200), (111, 106, 130, 230)).astype("u1")
        )

        self.hero = self.hero_before = middles.pop(ROOMS_ACROSS + 1)
        self.hearts, self.slain, self.aim, self.clock = HEARTS, 0, 0.0, 0.0
        self.since_swing = self.since_hurt = math.inf
        self.cold = [
            glcore.Sprite(ART["coals_0"], *middles[n], anchor=FEET) for n in self.rng.permutation(11)[:FIRES]
        ]
        self.fires: list[tuple[Vec2, NDArray[np.float64]]] = []  # each with the outline of what it lights

        self.flow = self.level.flow_to(self.hero)
        self.monsters = glcore.Pool(MONSTERS, xy=2, step=2, knock=2, kind=int, health=int, flash=1, phase=1)
        self.spawn(MONSTERS, 70)
        self.numbers = glcore.Pool(100, xy=2, value=int, age=1)
        self.sparks = glcore.Particles(life=(0.2, 0.6), speed=(15, 80), drag=4, size=(3, 1), seed=self.rng)
        self.camera = glcore.Camera(self.size, bounds=self.level.bounds, snap=True)
        self.camera.follow(lambda: self.hero, lag=0, dead_zone=(24, 16))

    @property
    def is_over(self) -> bool:
        return not (self.hearts and self.cold)

    def update(self, dt: float) -> None:
        self.hero_before = self.hero
        self.clock += dt
        self.since_swing += dt
        self.since_hurt += dt
        if not self.is_over:
            self.move_hero(dt)
            if (self.input.pressed("swing") or self.input.held("swing")) and self.since_swing > REST_SECONDS:
                self.swing()
            self.light_fires()
        elif self.input.pressed("swing") and self.since_swing > 1:
            self.start()
        self.move_monsters(dt)
        self.numbers.age += dt
        self.numbers.remove(self.numbers.age > NUMBER_SECONDS)
        self.sparks.update(dt)
        self.camera.update(dt)

    def move_hero(self, dt: float) -> None:
        way = self.input.vector()
        self.hero = Vec2(*self.level.move_many(self.hero, RADIUS, way * HERO_SPEED * dt))
        if way and self.since_swing > REST_SECONDS:
            self.aim = way.angle
        if self.hero.distance_to(self.flow.goal) > CELL / 2:
            self.flow = self.level.flow_to(self.hero)
        biters, _ = collide.pairs(self.monsters.xy, RADIUS, self.hero, RADIUS - 2)
        if len(biters) and self.since_hurt > SAFE_SECONDS:
            self.hearts, self.since_hurt = self.hearts - 1, 0
            self.sparks.emit(20, *self.hero, color="#ee4457")
            self.camera.shake(4)

    def swing(self) -> None:
        """At the nearest monster, and through all that are in the arc with no wall between."""
        monsters, self.since_swing = self.monsters, 0
        away = monsters.xy - self.hero
        distance, angle = np.hypot(*away.T), np.degrees(np.arctan2(away[:, 1], away[:, 0]))
        if distance.min() < 2 * SWORD_REACH:
            self.aim = angle[distance.argmin()]
        is_in_arc = (distance < SWORD_REACH + RADIUS) & (
            abs((angle - self.aim + 180) % 360 - 180) < SWORD_DEGREES / 2
        )
        hit = [
            row
            for row in np.flatnonzero(is_in_arc)
            if self.level.raycast((*self.hero, *monsters.xy[row])) is None
        ]
        damage = self.rng.integers(4, 10, len(hit))
        monsters.health[hit] -= damage
        monsters.flash[hit] = 1.5
        monsters.knock[hit] = away[hit] / (distance[hit, None] + 0.01) * KNOCK_SPEED
        self.numbers.add(xy=monsters.xy[hit], value=damage)

    def light_fires(self) -> None:
        for brazier in collide.hits(collide.Circle(*self.hero, RADIUS), self.cold):
            self.cold.remove(brazier)
            self.fires.append((brazier.position, self.level.visible_from(brazier.position, FIRE_REACH)))
            self.hearts = min(self.hearts + 2, HEARTS)
            self.sparks.emit(60, brazier.x, brazier.y - 8, color=GOLD, speed=(30, 220))
            self.camera.shake(2)

    def move_monsters(self, dt: float) -> None:
        monsters = self.monsters
        eagerness = 1 if self.cold else -1  # Once every fire burns, they flee.
        velocity = (
            self.flow.direction(monsters.xy) * MONSTER_SPEEDS[monsters.kind, None] * eagerness
            + monsters.knock
        )
        i, j = collide.pairs(monsters.xy, RADIUS)
        apart = monsters.xy[i] - monsters.xy[j]
        jostle = apart * (2 * RADIUS / (np.hypot(*apart.T)[:, None] + 0.1) - 1) * JOSTLE_SPEED
        np.add.at(velocity, i, jostle)
        np.add.at(velocity, j, -jostle)
        monsters.step = self.level.move_many(monsters.xy, RADIUS, velocity * dt) - monsters.xy
        monsters.xy += monsters.step
        monsters.knock *= math.exp(-9 * dt)
        monsters.flash -= 8 * dt

        is_dead = (monsters.health <= 0) & (monsters.flash < 0.5)
        for (x, y), kind in zip(monsters.xy[is_dead], monsters.kind[is_dead], strict=True):
            self.sparks.emit(9, x, y - 5, color=("#6cd45f", "#f3ead2", "#b57be8")[kind])
        self.slain += monsters.remove(is_dead)
        if self.steps % SPAWN_STEPS == 0:
            self.spawn(1, SPAWN_DISTANCE)

    def spawn(self, count: int, least_distance: float) -> None:
        """Add monsters away from the hero, if the pool has room."""
        far = self.floor[np.hypot(*(self.floor - self.hero).T) > least_distance]
        xy = self.rng.choice(far, count) + self.rng.uniform(-3, 3, (count, 2))
        kind = self.rng.choice(3, count, p=[0.5, 0.3, 0.2])
        self.monsters.add(xy=xy, kind=kind, health=MONSTER_HEALTH[kind], phase=self.rng.uniform(0, 4, count))

    def draw(self, gfx: glcore.Canvas) -> None:
        hero = self.hero_before.lerp(self.hero, self.step_fraction)
        with self.camera.apply(gfx, self.step_fraction):
            self.level.draw(gfx)
            with gfx.snapped(), gfx.y_sorted():
                self.draw_figures(gfx, hero)
            with gfx.layer(blend="multiply"):
                gfx.clear(GLOOM)
                self.draw_light(gfx, hero, self.level.visible_from(hero, TORCH_REACH), TORCH_REACH)
                for place, outline in self.fires:
                    self.draw_light(gfx, place, outline, FIRE_REACH)
            with gfx.snapped():
                self.sparks.draw(gfx)
                self.draw_swing(gfx, hero)
                for (x, y), value, age in zip(
                    self.numbers.xy, self.numbers.value, self.numbers.age, strict=True
                ):
                    rise, color = 14 + 18 * math.sqrt(age), GOLD if value > 7 else "white"
                    gfx.text(
                        str(value), x - 3, y - rise - 6, color, size=7, font=FONT, alpha=min(4 - 6 * age, 1)
                    )
        self.draw_hud(gfx)

    def draw_figures(self, gfx: glcore.Canvas, hero: Vec2) -> None:
        gfx.draw_many(ART["pillar_0"], self.pillars, anchor=(0.5, 0.7))
        for brazier in self.cold:
            brazier.draw(gfx)
        for place, _ in self.fires:
            gfx.draw(FIRE.at(self.time), *place, anchor=FEET)
        monsters = self.monsters
        gfx.draw_many(
            MONSTER_FRAMES,
            monsters.xy - monsters.step * (1 - self.step_fraction),
            index=4 * monsters.kind + (monsters.phase + 7 * self.time).astype(int) % 4,
            scale=np.where(monsters.xy[:, :1] > hero.x, (-1, 1), (1, 1)),
            anchor=FEET,
            flash=monsters.flash.clip(0, 1),
        )
        if self.hearts:
            frame = KNIGHT.at(self.time if self.hero != self.hero_before else 0)
            is_blinking = self.since_hurt < SAFE_SECONDS and self.since_hurt % 0.2 < 0.1
            gfx.draw(frame, *hero, scale=(-1 if abs(self.aim) > 90 else 1, 1), anchor=FEET, flash=is_blinking)

    def draw_light(self, gfx: glcore.Canvas, place: Vec2, outline: NDArray[np.float64], reach: float) -> None:
        if self.camera.view.inflated(reach).contains(place):
            flicker = 0.96 + 0.02 * (math.sin(11 * self.time) + math.sin(17.3 * self.time))
            with gfx.layer(blend="screen", mask=partial(draw_lit_area, place, outline)):
                gfx.circle(*place, reach, glcore.Gradient.radial(place, reach * flicker, TORCHLIGHT))

    def draw_swing(self, gfx: glcore.Canvas, hero: Vec2) -> None:
        if (done := self.since_swing / SWING_SECONDS) < 1:
            (x, y), first = hero - (0, 5), self.aim - SWORD_DEGREES / 2
            blade = first + SWORD_DEGREES * math.sqrt(done)
            for width, alpha, trail in ((14, 0.25, 0.9), (7, 0.4, 0.6), (2, 1, 0.75)):
                start = blade + (first - blade) * trail
                gfx.arc(x, y, SWORD_REACH, start, blade, "#dff3ff", stroke=width, alpha=alpha * (1 - done**3))
            gfx.draw(ART["sword_0"], x, y, blade, anchor=(-0.5, 0.5))

    def draw_hud(self, gfx: glcore.Canvas) -> None:
        for heart in range(HEARTS):
            gfx.draw(ART[f"heart_{int(heart < self.hearts)}"], 6 + 10 * heart, 6, anchor=(0, 0))
        gfx.text(f"FIRES {len(self.fires)}/{FIRES}", 6, 18, GOLD, size=7, font=FONT)
        gfx.text(f"SLAIN {self.slain}", 6, 27, size=7, font=FONT)
        corner = Vec2(self.size[0] - self.chart.width - 6, 6)
        gfx.rect(*corner - (1, 1), self.chart.width + 2, self.chart.height + 2, "#8f7f8e", stroke=1)
        gfx.draw(self.chart, *corner, anchor=(0, 0))
        marks = [(brazier.position, "#7fd4ff") for brazier in self.cold] + [
            (place, GOLD) for place, _ in self.fires
        ]
        for place, color in [*marks, (self.hero, "white")]:
            gfx.rect(corner.x + place.x // CELL - 1, corner.y + place.y // CELL - 1, 3, 3, color)
        if self.is_over:
            self.banner(
                gfx, "THE DEEP IS LIT!" if self.hearts else "YOUR TORCH IS OUT", "SPACE TO PLAY AGAIN"
            )
        elif self.clock < 4:
            self.banner(gfx, "EMBER DEEP", "LIGHT THE FIRES  ARROWS TO MOVE  SPACE TO SWING")

    def banner(self, gfx: glcore.Canvas, headline: str, hint: str) -> None:
        middle, top = self.size[0] // 2, self.size[1] - 40
        gfx.rect(0, top, self.size[0], 34, self.background, alpha=0.75)
        gfx.text(headline, middle, top + 4, GOLD, size=14, font=FONT, anchor=(0.5, 0))
        gfx.text(hint, middle - len(hint) * 7 // 2, top + 22, size=7, font=FONT)

    def pilot(self, controls: glcore.Controls) -> None:
        """Walks the route to the nearest cold brazier, and stands to fight when monsters are close."""
        way, nearest = Vec2(), np.hypot(*(self.monsters.xy - self.hero).T).min()
        if not self.is_over and nearest > SWORD_REACH * 0.5:
            goal = min(
                (brazier.position for brazier in self.cold), key=lambda xy: float(self.flow.distance(xy))
            )
            way = ((self.level.route(self.hero, goal) or [goal])[0] - self.hero).normalized()
        for name, amount in (("left", -way.x), ("right", way.x), ("up", -way.y), ("down", way.y)):
            controls.hold(name, amount > 0.38)
        controls.hold("swing", self.steps % 180 == 0 if self.is_over else nearest < SWORD_REACH)


def draw_lit_area(place: Vec2, outline: NDArray[np.float64], gfx: glcore.Canvas) -> None:
    """A fan from the light to its outline, and a band above that: light climbs the walls that it reaches."""
    ring = np.vstack([outline, outline[0]])
    for other_side in (np.full_like(ring, place), ring - (0, CELL)):
        gfx.strip(np.hstack([ring, other_side]).reshape(-1, 2), "white")


if __name__ == "__main__":
    glcore.run(Dungeon)
