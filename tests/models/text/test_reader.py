import pytest
from attrs import frozen

from funfair.models.text.fields import Block, key, write_block
from funfair.models.text.problems import MAX_WARNINGS, ReadError
from funfair.models.text.reader import BlockReader
from funfair.models.text.values import COORDINATE, TEXT


@frozen
class Top(Block):
    name: str = key(TEXT, "", "A name")


@frozen
class Sign(Block):
    left_edge: float = key(COORDINATE, 0, "Its place", "x")
    gate: str = key(TEXT, "", "The gate that it points to")


@frozen
class Gate(Block):
    pass


def read(text):
    reader = BlockReader(Top, (Sign, Gate))
    reader.read(text)
    warnings = {each.line: each.message for each in reader.warnings.sorted()}
    return [draft.build() for draft in reader.drafts], warnings


def test_a_written_block_reads_back_with_slashes_in_its_free_text():
    sign = Sign(2.5, "north // south: #1")
    assert read(write_block(sign)) == ([sign], {})


def test_a_key_wins_over_a_block_of_the_same_name():
    assert read("Sign\ngate: east\nGate") == ([Sign(gate="east"), Gate()], {})


def test_a_repeated_key_keeps_its_first_usable_value():
    blocks, warnings = read("Sign\nx: far\nx: 1\nleftEdge: 2")
    assert blocks == [Sign(1)]
    assert list(warnings) == [2, 4]
    assert "line 3 is kept" in warnings[4]


def test_an_unknown_block_leaks_no_keys():
    blocks, warnings = read("Sign\n\nSing\nx: 9\nGate")
    assert blocks == [Sign(), Gate()]
    assert list(warnings) == [3]
    assert "did you mean 'Sign'" in warnings[3]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("oops", "unknown word 'oops'"),
        ("\nx 3", "no colon, so it is skipped; write it like 'leftEdge: 3'"),
        (".", "'.' means nothing here"),
        ("1, 2, 3", "has no key, and fits none here"),
        ("x: far", "(the value on line 3 is used)"),
        ("\n42", "has no key, so it is skipped; write it like 'leftEdge: 42'"),
        ("x:", "none is given"),
        ("leftEgde: 3", "did you mean 'leftEdge'"),
        ("name: late", "belongs in the header"),
        ("Sign: 3", "takes no value"),
        ("red\x1b[31m", "'red?[31m'"),
    ],
)
def test_a_bad_line_is_explained_and_the_block_goes_on(lines, message):
    blocks, warnings = read(f"Sign\n{lines}\nx: 5")
    assert blocks == [Sign(5)]
    (warning,) = warnings.values()
    assert message in warning


def test_a_bare_value_in_a_block_without_keys_warns():
    blocks, warnings = read("Gate\n42")
    assert (blocks, list(warnings)) == ([Gate()], [2])


def test_warnings_beyond_the_limit_are_counted():
    _, warnings = read("1\n" * (MAX_WARNINGS + 7))
    assert len(warnings) == MAX_WARNINGS + 1
    assert warnings[MAX_WARNINGS + 1] == "7 more warnings are not listed"


@pytest.mark.parametrize("text", ["", " \n\t\n", "# nothing yet"])
def test_an_empty_text_is_an_error(text):
    with pytest.raises(ReadError, match="empty"):
        read(text)


@pytest.mark.parametrize(
    ("text", "blocks"),
    [("Sing\nx: 9\nGate", [Gate()]), ("Sign\nSing\nx: 9", [Sign()]), ("Sign\nGaet", [Sign()])],
)
def test_a_misspelt_block_needs_no_blank_line_to_keep_its_keys(text, blocks):
    found, warnings = read(text)
    (warning,) = warnings.values()
    assert found == blocks
    assert "unknown block" in warning
