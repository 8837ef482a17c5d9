"""Works out the CSS properties that each element is given: by attributes, sheets and `style`."""

import re
from collections import ChainMap
from collections.abc import Mapping
from typing import Any, NamedTuple

import tinycss2

from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.notes import ANIMATION, STYLE_SHEET, Notes
from funfair.models.animation.importing.properties import (
    GEOMETRY,
    PROPERTIES,
    UNREAD,
    is_known,
    is_valid,
    longhands,
)
from funfair.models.animation.importing.selectors import Selectors
from funfair.models.i18n.translation import tr
from funfair.models.pictures.svg_styles import ANOTHER_MEDIUM
from funfair.models.text.problems import quoted

_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*+))?\)")
_MOST_VARIABLE_ROUNDS = 8
_MAX_VALUE_LENGTH = 2000
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


class _Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool = False


def apply_styles(root: Node, notes: Notes) -> None:
    """Set `declared` on every element. Raises `ReadError`."""
    _Cascade(notes).apply(root)


class _Cascade:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._selectors: Selectors[_Declaration] = Selectors()
        self._style_attributes: dict[str, list[_Declaration]] = {}
        self._variables: dict[Node | None, ChainMap[str, str]] = {None: ChainMap()}

    def apply(self, root: Node) -> None:
        for node in root.family():
            if node.tag == "style" and node.get("type", "").strip() in ("", "text/css"):
                self._read_rules("".join(node.itertext()), node)
        for node, from_sheets in self._selectors.matches(root):
            from_css = from_sheets + self._style_attribute(node)
            from_css.sort(key=lambda declaration: declaration.is_important)
            self._take_variables(node, from_css)
            if not node.is_foreign:
                node.declared = self._declared(node, _from_attributes(node) + from_css)

    def _read_rules(self, css: str, sheet: Node) -> None:
        for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
            line = sheet.line + rule.source_line - 1
            if rule.type == "qualified-rule":
                self._read_rule(rule, line)
            elif rule.type == "at-rule":
                self._read_at_rule(rule, line)

    def _read_rule(self, rule: Any, line: int) -> None:
        try:
            if not self._selectors.add(rule.prelude, _declarations_in(rule.content)):
                self._note_unread(tinycss2.serialize(rule.prelude).strip(), line)
        except RecursionError:
            self._note_unread("(((…", line)

    def _read_at_rule(self, rule: Any, line: int) -> None:
        keyword = rule.lower_at_keyword
        if keyword == "import":
            self._notes.add(line, tr(STYLE_SHEET))
        elif keyword.endswith("keyframes"):
            self._notes.add_once(line, tr(ANIMATION).format(quoted("@keyframes")))
        elif keyword == "font-face":
            self._notes.add_once(line, tr("an embedded font is left out; install it to use it"))
        elif rule.content and not _is_for_another_medium(rule):
            self._note_unread(f"@{keyword}", line)

    def _note_unread(self, css: str, line: int) -> None:
        self._notes.add_once(line, tr("the CSS rule {} is passed over").format(quoted(css)))

    def _style_attribute(self, node: Node) -> list[_Declaration]:
        """Many elements have the same `style`, which is slow to parse."""
        css = node.get("style", "")
        if css not in self._style_attributes:
            try:
                self._style_attributes[css] = _declarations_in(css)
            except RecursionError:
                self._notes.unread_value(node, "style", css)
                self._style_attributes[css] = []
        return self._style_attributes[css]

    def _take_variables(self, node: Node, declarations: list[_Declaration]) -> None:
        own = {name: value for name, value, _ in declarations if name.startswith("--")}
        inherited = self._variables[node.parent]
        self._variables[node] = inherited.new_child(own) if own else inherited

    def _declared(self, node: Node, declarations: list[_Declaration]) -> dict[str, str]:
        declared: dict[str, str] = {}
        for written_name, written, _ in declarations:
            if "var(" in written and not written_name.startswith("--"):
                written = _without_variables(written, self._variables[node])
            if len(written) > _MAX_VALUE_LENGTH:  # which every element within might inherit
                self._notes.unread_value(node, written_name, written)
                continue
            for name, value in longhands(written_name, written):
                if name in GEOMETRY:
                    node.set(name, value)
                elif name in PROPERTIES and is_valid(name, value):
                    declared[name] = value
                elif name in PROPERTIES or name in UNREAD:
                    has_fallback = name in declared
                    if not has_fallback and value not in ("", "none"):
                        self._notes.unread_value(node, name, value)
        return declared


def _from_attributes(node: Node) -> list[_Declaration]:
    declarations = [_Declaration(name, value) for name, value in node.items() if name in PROPERTIES]
    if space := node.get(_XML_SPACE):
        declarations.append(_Declaration("white-space", "pre" if space == "preserve" else "normal"))
    return declarations


def _declarations_in(css: str | list[Any]) -> list[_Declaration]:
    declarations = []
    for parsed in tinycss2.parse_blocks_contents(css, skip_comments=True):
        if parsed.type == "declaration":
            name = parsed.name if parsed.name.startswith("--") else parsed.lower_name
            value = tinycss2.serialize(parsed.value).replace("/**/", "")
            if is_known(name) or name.startswith("--"):
                declarations.append(_Declaration(name, value, parsed.important))
    return declarations


def _is_for_another_medium(rule: Any) -> bool:
    try:
        return bool(ANOTHER_MEDIUM.search(tinycss2.serialize(rule.prelude)))
    except RecursionError:
        return False


def _without_variables(value: str, variables: Mapping[str, str]) -> str:
    """Return a value with each `var(…)` replaced. One that can't be is left, and so is invalid."""

    def replacement(use: re.Match[str]) -> str:
        return (variables.get(use[1]) or use[2] or use[0])[: _MAX_VALUE_LENGTH + 1]

    for _ in range(_MOST_VARIABLE_ROUNDS):
        if len(value) <= _MAX_VALUE_LENGTH:
            value = _VARIABLE.sub(replacement, value)
    return value
