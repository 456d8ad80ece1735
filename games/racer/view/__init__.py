"""How a race looks. Nothing here changes what happens in it."""
