"""Retrains the sentence referee. See docs/referee.md.

Only `prepare` and `calibrate` import toutilix. The other modules need just numpy and PyTorch, and
keep to the syntax of Python 3.12, so that training can move to a faster machine as it comes.
"""
