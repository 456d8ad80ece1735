"""The game layer."""

import lazy_loader

__getattr__, _, _ = lazy_loader.attach(__name__, ["collide"])  # for `glcore.collide`
