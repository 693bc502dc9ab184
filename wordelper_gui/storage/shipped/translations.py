"""The interface's compiled gettext catalogues."""

from gettext import GNUTranslations
from io import BytesIO

from wordelper_gui.platform.interface import ShippedData
from wordelper_gui.wording.translation import ENGLISH, Translation


def read_translation(shipped: ShippedData, code: str) -> Translation | None:
    if code == ENGLISH:
        return None
    return Translation(code, GNUTranslations(BytesIO(shipped.read(f"translations/{code}.mo"))))
