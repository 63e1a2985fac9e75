"""Computer players, hints and reviews. They see a view, never a state."""
