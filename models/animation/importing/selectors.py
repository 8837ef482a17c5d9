"""Finds the CSS rules that apply to each element, within a limit of work."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

import cssselect2
import tinycss2

from funfair.models.animation.importing.node import Node
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import ReadError

MAX_COMPARISONS = 2_000_000

_MAX_SELECTOR_LENGTH = 1000
_SIBLINGS_A_COMPARISON = 10

T = TypeVar("T")


class Selectors(Generic[T]):
    """The selectors of a drawing's style sheets, each with the declarations that it brings.

    cssselect2 looks rules up by id, class and tag, so a usual sheet costs a comparison or two for
    each element. Others can cost the square of the file's size, or more, so the work is counted.
    """

    def __init__(self) -> None:
        self._matcher = cssselect2.Matcher()
        self._comparisons = 0

    def add(self, prelude: list[Any], declarations: list[T]) -> bool:
        """Add a rule, and return whether its list of selectors is understood."""
        written = tinycss2.serialize(prelude)
        longest = max(len(selector) for selector in written.split(","))
        if longest > _MAX_SELECTOR_LENGTH or ":has(" in written.lower():
            return False
        try:
            selectors = cssselect2.compile_selector_list(prelude)
        except (cssselect2.SelectorError, SyntaxError, RecursionError, MemoryError):
            return False  # it compiles a selector to Python, whose parser has limits of its own
        for selector in selectors:
            if selector.pseudo_element is None:
                selector.test = self._counted(selector.test)
                self._matcher.add_selector(selector, declarations)
        return True

    def matches(self, root: Node) -> Iterator[tuple[Node, list[T]]]:
        """Yield each element with its declarations, the weakest first. Raises `ReadError`."""
        matched = []  # all are counted before any is yielded, so that a refusal is quick
        for wrapper in self._wrapper_class().from_xml_root(root).iter_subtree():
            rules = [rule for *_, rule in self._matcher.match(wrapper)]
            self._count(sum(len(rule) for rule in rules))
            matched.append((wrapper.etree_element, rules))
        for node, rules in matched:
            yield node, [declaration for rule in rules for declaration in rule]

    def _count(self, comparisons: int) -> None:
        self._comparisons += comparisons
        if self._comparisons > MAX_COMPARISONS:
            message = tr("its style sheets take over the limit of {:,} comparisons to apply")
            raise ReadError(message.format(MAX_COMPARISONS))

    def _counted(self, test: Callable[[Any], bool]) -> Callable[[Any], bool]:
        def counted_test(wrapper: Any) -> bool:
            self._count(1)
            return test(wrapper)

        return counted_test

    def _wrapper_class(self) -> Any:
        """Return cssselect2's view of an element, which here counts each look at a relative."""
        count = self._count

        def chain(wrapper: Any, link: str) -> Iterator[Any]:
            while (wrapper := getattr(wrapper, link)) is not None:
                count(1)
                yield wrapper

        class CountingWrapper(cssselect2.ElementWrapper):  # type: ignore[misc]
            @property
            def ancestors(self) -> Iterator[Any]:
                return chain(self, "parent")

            @property
            def previous_siblings(self) -> Iterator[Any]:
                return chain(self, "previous")

            @property
            def etree_siblings(self) -> list[Node]:
                count(len(self._siblings) // _SIBLINGS_A_COMPARISON)
                return self._siblings

            @etree_siblings.setter
            def etree_siblings(self, siblings: list[Node]) -> None:
                self._siblings = siblings

        return CountingWrapper
