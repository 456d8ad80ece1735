"""Values and pure functions. Nothing here touches GL, a window or a device."""
