"""Rebuilds the shipped lexicons from public sources: see docs/data.md."""
