"""The games in a terminal: drawing them, reading typed moves, and keeping a game for later."""
