"""How the game looks. Nothing here changes what happens in it."""
