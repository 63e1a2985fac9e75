"""Commands that rebuild the shipped data and models."""
