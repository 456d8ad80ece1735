"""What a desktop and other programs do to a window, which xdotool cannot."""

import ctypes
from contextlib import closing

import numpy as np
from Xlib import X, Xatom
from Xlib.display import Display
from Xlib.protocol import event


def connect(desktop):
    return closing(Display(desktop.env["DISPLAY"]))


def set_scale(desktop, scale):
    """GLFW takes its scale from the Xft.dpi resource, which is a property of the root window."""
    with connect(desktop) as display:
        text = b"Xft.dpi: %d" % (96 * scale)
        display.screen().root.change_property(Xatom.RESOURCE_MANAGER, Xatom.STRING, 8, text)
        display.sync()


def close(desktop, window):
    """Click the close button."""
    with connect(desktop) as display:
        send(display, window, "WM_PROTOCOLS", display.get_atom("WM_DELETE_WINDOW"))


def drop(desktop, window, paths):
    """Drag files from a file manager."""
    with connect(desktop) as display:
        source, kind = own_window(display), display.get_atom("text/uri-list")
        source.set_selection_owner(display.get_atom("XdndSelection"), X.CurrentTime)
        send(display, window, "XdndEnter", source.id, 5 << 24, kind)
        send(display, window, "XdndDrop", source.id)
        ask = next_event(display, X.SelectionRequest)
        uris = "".join(f"{path.as_uri()}\r\n" for path in paths)
        ask.requestor.change_property(ask.property, kind, 8, uris.encode())
        fields = {
            name: getattr(ask, name) for name in ("time", "requestor", "selection", "target", "property")
        }
        ask.requestor.send_event(event.SelectionNotify(**fields))
        next_event(display, X.ClientMessage)  # XdndFinished


def clipboard(desktop):
    """Paste into another program."""
    with connect(desktop) as display:
        reader, place = own_window(display), display.get_atom("PASTED")
        reader.convert_selection(*map(display.get_atom, ("CLIPBOARD", "UTF8_STRING")), place, X.CurrentTime)
        next_event(display, X.SelectionNotify)
        content = reader.get_full_property(place, X.AnyPropertyType)
        return content and content.value.decode()


def icon(desktop, window):
    """A window's icon as RGBA."""
    with connect(desktop) as display:
        target = display.create_resource_object("window", int(window))
        width, height, *pixels = target.get_full_property(
            display.get_atom("_NET_WM_ICON"), Xatom.CARDINAL
        ).value
    return rgba(pixels, width, height)


class CursorImage(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_ushort) for name in ("x", "y", "width", "height", "hot_x", "hot_y")),
        ("serial", ctypes.c_ulong),
        ("pixels", ctypes.POINTER(ctypes.c_ulong)),
    )


def cursor(desktop):
    """The cursor on the screen as RGBA, and its hotspot. python-xlib lacks this request."""
    xlib, fixes = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXfixes.so.3")
    xlib.XOpenDisplay.restype, fixes.XFixesGetCursorImage.restype = (
        ctypes.c_void_p,
        ctypes.POINTER(CursorImage),
    )
    display = ctypes.c_void_p(xlib.XOpenDisplay(desktop.env["DISPLAY"].encode()))
    image = fixes.XFixesGetCursorImage(display).contents
    xlib.XCloseDisplay(display)
    return rgba(image.pixels[: image.width * image.height], image.width, image.height), (
        image.hot_x,
        image.hot_y,
    )


def rgba(argb, width, height):
    return np.array(argb, np.uint64).astype("<u4").view(np.uint8).reshape(height, width, 4)[..., [2, 1, 0, 3]]


def own_window(display):
    return display.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)


def send(display, window, kind, *data):
    target = display.create_resource_object("window", int(window))
    data = (32, [*data, *[0] * (5 - len(data))])
    target.send_event(event.ClientMessage(window=target, client_type=display.get_atom(kind), data=data))
    display.sync()


def next_event(display, kind):
    while (arrived := display.next_event()).type != kind:
        pass
    return arrived
