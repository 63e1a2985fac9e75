"""Tests start the same real server as the benchmarks."""

from bench.figures import TOUTILIX
from bench.serving import Server

__all__ = ["TOUTILIX", "Server"]
