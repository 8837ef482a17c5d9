"""The list of tabs. A new game is its own files, and one line here."""

from funfair.models.documents.document import TabSpec

TABS = (
    TabSpec("animation", "Animation Player"),
    TabSpec("get_home", "Get Home"),
    TabSpec("crab", "Crab"),
    TabSpec("gravity", "Gravity Ball"),
    TabSpec("noisettes", "Cache Noisettes"),
)
