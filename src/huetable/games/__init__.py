"""The rules of the games. Pure: no clock, no input or output, and randomness only when dealing."""
