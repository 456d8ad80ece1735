"""A menu, and hands to work it with."""

from glcore import Controls, Menu, Vec2


class Hands(Controls):
    def __init__(self, *rows, **options):
        super().__init__()
        self.menu = Menu(rows, **options)

    def step(self, count=1):
        for _ in range(count):
            self.input.advance()
            chosen = self.menu.update(self.input)
        return chosen

    def keys(self, *chords):
        """Each is one step. "shift+left" is pressed and let go within it, as in a slow frame."""
        for chord in chords:
            for name in chord.split("+"):
                self.press(name)
            self.release_all()
            chosen = self.step()
        return chosen

    def along(self, row, share):
        box = self.menu.row(row)
        return Vec2(box.x + share * box.width, box.center.y)
