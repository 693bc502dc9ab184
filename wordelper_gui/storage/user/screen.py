"""The three things that the program does."""

from enum import StrEnum


class Screen(StrEnum):
    HELPER = "Helper"
    PLAY = "Play"
    REVIEW = "Review"
