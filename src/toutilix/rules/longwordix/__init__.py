"""Longwordix (Touposix): get rid of your cards with the longest words."""
