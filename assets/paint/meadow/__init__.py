"""The parts of the platformer's art: its palette, hero, tiles, scenery, lettering and level."""
