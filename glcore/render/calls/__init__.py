"""The canvas's drawing calls, one mixin a family. They check their arguments and fill the queue."""
