"""A first start is in the system's language."""

from wordelper_gui.state.configuration import Configuration
from wordelper_gui.storage.user.games_file import GAMES_FILE
from wordelper_gui.storage.user.window_file import WINDOW_FILE


def greeted(configuration: Configuration) -> Configuration:
    """The choice is saved like the user's own, so the terminal follows it too."""
    request = configuration.request
    is_told = any(request.flags.get(name) for name in ("language", "game"))
    if not (is_told or request.answers or request.guesses or _has_been_used(configuration)):
        code = configuration.catalogue.language_for(configuration.platform.locales())
        if code and code != configuration.spec.language:
            configuration.change({"language": code})
    return configuration


def _has_been_used(configuration: Configuration) -> bool:
    files = (configuration.settings_file, configuration.words_file, configuration.notes_file)
    if any(file.reading.data is not None or file.problem for file in files):
        return True
    try:
        read = configuration.platform.folder.read
        return any(read(file.name) is not None for file in (GAMES_FILE, WINDOW_FILE))
    except OSError:
        return True
