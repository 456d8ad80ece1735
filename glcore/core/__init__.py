"""Values and pure functions. Nothing here touches GL, a window or a device."""

from glcore.core import events as events
