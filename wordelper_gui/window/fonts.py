"""The fonts: Roboto and icons from imgui-bundle, and a system font for other scripts."""

from pathlib import Path
from typing import NamedTuple

from imgui_bundle import hello_imgui, imgui

BASE_SIZE = 16.0

# Roboto covers Latin, Greek and Cyrillic. The first of these that exists draws the rest.
_FALLBACKS = (
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "C:/Windows/Fonts/segoeui.ttf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
)


class Fonts(NamedTuple):
    regular: imgui.ImFont
    bold: imgui.ImFont


def load_fonts() -> Fonts:
    return Fonts(_load("Regular"), _load("Bold"))


def _load(weight: str) -> imgui.ImFont:
    font = hello_imgui.load_font(f"fonts/Roboto/Roboto-{weight}.ttf", BASE_SIZE)
    merged = hello_imgui.FontLoadingParams(merge_to_last_font=True)
    hello_imgui.load_font("fonts/Font_Awesome_6_Free-Solid-900.otf", BASE_SIZE * 0.85, merged)
    if fallback := next((path for path in _FALLBACKS if Path(path).is_file()), None):
        merged.inside_assets = False
        hello_imgui.load_font(fallback, BASE_SIZE, merged)
    return font
