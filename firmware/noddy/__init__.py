"""Noddy and its pegging board. Runs unchanged on MicroPython and CPython."""

__version__ = "2.0.1"
