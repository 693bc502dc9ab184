"""Builds the shipped word lists and weights from their open sources. See docs/data.md."""
