"""Retrains the sentence referee. See docs/referee.md.

Only `prepare` imports toutilix. The other modules need just numpy and PyTorch, and keep to the
syntax of Python 3.12, so that they also run on a rented GPU machine as it comes.
"""
