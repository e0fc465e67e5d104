"""One deal of Color Nobility in integers, compiled by Numba for millions of moves a second.

The kernel knows a suit only by its place in the ranking, 0 being the strongest. `bridge` translates.
"""
