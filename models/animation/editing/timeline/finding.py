"""Finds bars of the timeline again, after the text has changed."""

from collections.abc import Iterable

from funfair.models.animation.editing.selection import ElementFinder
from funfair.models.animation.editing.timeline.bars import Bar, FilmBars


def found_again(bars: Iterable[Bar], old: FilmBars, new: FilmBars) -> frozenset[Bar]:
    """Return some bars of an old film as those of a new one, less any that have gone."""
    finder = ElementFinder(new.film.tree, old.film.tree)
    found = set()
    for old_index, number in bars:
        index = finder.new_index_of(old_index)
        if index is None:
            continue
        if number is None:
            if new.has_own_bar(index):
                found.add(Bar(index))
            continue
        old_effects = old.film.elements[old_index].effects
        effects = new.film.elements[index].effects
        if list(map(type, effects)) == list(map(type, old_effects)):
            found.add(Bar(index, number))
        elif old_effects[number] in effects:
            found.add(Bar(index, effects.index(old_effects[number])))
    return frozenset(found)
