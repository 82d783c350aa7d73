"""A game or a drill as it unfolds, on a clock that is passed in."""
