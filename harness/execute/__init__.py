"""Plans calls, makes them, isolates what fails and shrinks it."""
