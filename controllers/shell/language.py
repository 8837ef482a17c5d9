"""Chooses the window's language, for Funfair's words and for Qt's own."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from funfair.controllers.services.preferences import Preferences
from funfair.models.i18n.catalogs import ENGLISH, best_language
from funfair.models.i18n.translation import use_language


def system_languages() -> list[str]:
    """Return the languages that the user has asked the system for, the favourite first."""
    return QLocale.system().uiLanguages()


def preferred_language(preferences: Preferences) -> str:
    """Return the language that the user chose if Funfair has it, and otherwise the system's."""
    return best_language([preferences.language, *system_languages()]) or ENGLISH


def apply_language(language: str | None = None, player: int | None = None) -> None:
    """Use a language, by default a player's preferred one, in whatever is built from now on."""
    if not language:
        language = preferred_language(Preferences(player))
    use_language(language)
    locale = QLocale(language)
    if QLocale.system().language() == locale.language():
        QLocale.setDefault(QLocale.system())  # to keep the user's region
    else:
        QLocale.setDefault(locale)
    translator = _qt_translator()
    QCoreApplication.removeTranslator(translator)
    if language != ENGLISH:  # for the file dialogs, and the names of keys
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(locale, "qtbase", "_", folder):
            QCoreApplication.installTranslator(translator)


@cache
def _qt_translator() -> QTranslator:
    """Return the one translator of Qt's own words."""
    return QTranslator()
