"""Values, pure functions and file access. Nothing here touches GL, a window or a device."""

import lazy_loader

__getattr__, _, _ = lazy_loader.attach(__name__, ["events"])  # for `glcore.events`
