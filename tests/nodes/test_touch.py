import pytest

from glcore import Camera, Controls, Node, Signal, TouchTarget


class Rig:
    def __init__(self):
        self.root, self.controls, self.log = Node(), Controls(), []

    def target(self, name, answer=None, parent=None, **placement):
        target = (parent or self.root).add(TouchTarget(20, 10, **placement))
        target.signal.connect(lambda touch: self.log.append(f"{name} {touch.phase}") or answer)
        return target

    def step(self, camera=None):
        self.controls.input.advance()
        self.log.clear()
        self.taken = self.root.dispatch(self.controls.input, camera)
        return self.log

    def drag(self, start, end):
        self.controls.pointer_down(*start)
        self.controls.pointer_move(*end)
        self.controls.pointer_up()
        return self.step()


@pytest.fixture
def rig():
    return Rig()


def test_topmost_first(rig):
    rig.target("top", depth=1)
    first = rig.target("first")
    rig.target("over", parent=first)
    rig.target("under", parent=first, depth=-1)
    rig.target("second")
    rig.target("hidden", parent=rig.root.add(Node(visible=False)))
    rig.controls.pointer_down(0, 0)
    assert rig.step() == [f"{name} start" for name in ("top", "second", "over", "first", "under")]
    assert not rig.taken


def test_true_at_the_start_captures_the_drag(rig):
    rig.target("below", True)
    rig.target("elsewhere", True, x=100)
    rig.target("captor", True)
    assert rig.drag((0, 0), (100, 0)) == ["captor start", "captor move", "captor end"]
    assert rig.taken


def test_an_uncaptured_drag_goes_to_whatever_is_under_it_and_hovering_to_nobody(rig):
    rig.target("a")
    rig.target("b", x=100)
    assert rig.drag((0, 0), (100, 0)) == ["a start", "b move", "b end"]
    rig.controls.pointer_move(0, 0)
    assert rig.step() == []


def test_each_pointer_has_its_own_captor(rig):
    rig.target("a", True)
    rig.target("b", True, x=100)
    rig.controls.pointer_down(0, 0, id=1)
    rig.controls.pointer_down(100, 0, id=2)
    rig.controls.pointer_up(0, 0, id=2)
    rig.controls.pointer_move(100, 0, id=1)
    assert rig.step() == ["a start", "b start", "b end", "a move"]


def test_the_region_follows_its_ancestors_and_the_camera(rig):
    touches = []
    rig.root.add(Node(100, 100, angle=90, scale=2)).add(TouchTarget(20, 10)).signal.connect(touches.append)
    camera = Camera((640, 480))
    camera.zoom = 2
    for point in [(118, 100), (100, 118)]:
        rig.controls.pointer_up()
        rig.controls.pointer_down(*camera.to_screen(point))
        rig.step(camera)
    [touch] = touches
    assert (*touch.position, *touch.local) == pytest.approx((100, 118, 9, 0))


def test_removing_a_branch_disconnects_it_even_in_mid_drag(rig):
    rig.target("below")
    group = rig.root.add(Node())
    target = rig.target("captor", True, parent=group)
    target.signal.connect(lambda touch: group.remove())
    assert rig.drag((0, 0), (1, 0)) == ["captor start"]
    assert len(target.signal) == 0


def test_a_drag_whose_end_was_missed_ends_at_the_next_start(rig):
    rig.target("a", True)
    rig.controls.pointer_down(0, 0)
    rig.step()
    rig.controls.pointer_up()
    rig.controls.input.advance()
    rig.controls.pointer_down(100, 0)
    assert rig.step() == ["a end"]


def test_listeners_may_come_and_go_during_an_emit():
    signal, dropped, added = Signal(), [], []

    @signal.connect
    def meddle(event):
        signal.disconnect(dropped.append)
        signal.connect(added.append)

    signal.connect(dropped.append)
    signal.emit(1)
    signal.emit(2)
    assert (dropped, added) == ([], [2])
