"""Composix: make a sentence whose words hold the letters of a line."""
