"""Describes a block's keys, for both the manual and the Help menu."""

from funfair.models.i18n.translation import tr
from funfair.models.text.fields import Block, Key, keys_by_attribute, keys_of


def own_keys(block_type: type[Block], base: type[Block]) -> tuple[Key, ...]:
    """Return a block's keys, less those that it shares with all of its kind."""
    shared = keys_of(base) if issubclass(block_type, base) else ()
    return tuple(declared for declared in keys_of(block_type) if declared not in shared)


def default_of(block_type: type[Block], declared: Key) -> str:
    """Return a key's default as a file would write it, or else that it is required."""
    if declared.required:
        others = (keys_by_attribute(block_type)[attribute].name for attribute in declared.unless)
        return tr(", or ").join([tr("required"), *others])
    if declared.default in (None, ""):
        return ""
    return declared.kind.format(declared.default)
