"""Longwordix and Composix, two letter-card games, in English and French."""
