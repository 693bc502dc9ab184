"""The language of labels and messages follows its setting, or else the system."""

from wordelper_gui.platform.interface import Platform
from wordelper_gui.storage.shipped.translations import read_translation
from wordelper_gui.wording.translation import INTERFACES, interface_for, speak, spoken_code


class InterfaceLanguage:
    def __init__(self, platform: Platform) -> None:
        self._shipped, self._of_the_system = platform.shipped, interface_for(platform.locales())

    def follow(self, setting: object) -> None:
        """It may be unchecked, as the message about a bad one needs a language too."""
        code = str(setting).strip().lower()
        code = code if code in INTERFACES else self._of_the_system
        if code != spoken_code():
            speak(read_translation(self._shipped, code))
