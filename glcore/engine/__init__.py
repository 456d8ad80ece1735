"""The game layer. The modules here run a game; the folders hold the pieces that it may use."""

import lazy_loader

__getattr__, _, _ = lazy_loader.attach(__name__, ["collide"])  # for `glcore.collide`
