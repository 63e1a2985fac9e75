"""Learns the values of the Longwordix `expert` from games that it plays."""
