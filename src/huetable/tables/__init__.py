"""What surrounds a game. Pure: a command gives events, and events give the next table."""
