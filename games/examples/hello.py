"""The smallest game: text in the middle of the window."""

import glcore


class Hello(glcore.Game):
    title = "Hello"
    background = "#151a2d"

    def draw(self, gfx: glcore.Canvas) -> None:
        gfx.text("Hello, world!", 320, 240, "#ffc94d", size=64, anchor=(0.5, 0.5))


if __name__ == "__main__":
    glcore.run(Hello)
