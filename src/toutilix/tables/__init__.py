"""Seats, settings, votes and take-backs: the one place where a command is run."""
