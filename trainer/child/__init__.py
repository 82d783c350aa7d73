"""Child processes, which keep the models away from the screen and its key timestamps."""
