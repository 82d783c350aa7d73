"""Cards, table and rule sets: no clock, no I/O, randomness passed in."""
