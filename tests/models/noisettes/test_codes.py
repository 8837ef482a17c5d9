import pytest

from funfair.models.noisettes.codes import code_of, parse_code
from funfair.models.text.problems import ReadError


@pytest.mark.parametrize("code", ["R11L-G22U-F21", "f21-g22u-r11l", " R11L – G22U - F21\n"])
def test_order_case_spaces_and_dashes_do_not_matter(code):
    assert code_of(parse_code(code)) == "R11L-G22U-F21"


@pytest.mark.parametrize(
    ("code", "piece", "reason"),
    [
        ("R11L-X22U", "X22U", "is no piece"),
        ("R11L-G2", "G2", "a letter, a row, a column"),
        ("R41L", "R41L", "from 0 to 3"),
        ("R11", "R11", "needs a facing"),
        ("R11Q", "R11Q", "needs a facing"),
        ("R11L-F21U", "F21U", "no facing"),
        ("R11L-R22U", "R22U", "red squirrel already"),
        ("R11L-F21-F33", "F33", "flower already"),
        ("R11L-F00", "F00", "must stand on a hole"),
        ("R30U", "R30U", "not wholly on the board"),
        ("R11L-G12U", "G12U", "overlaps the red squirrel"),
        ("R11U-F21", "R11U", "overlaps the flower"),
        ("B10U", "B10U", "head on a hole"),
    ],
)
def test_a_bad_code_names_the_piece_and_the_reason(code, piece, reason):
    with pytest.raises(ReadError) as caught:
        parse_code(code)

    assert piece in caught.value.message
    assert reason in caught.value.message


@pytest.mark.parametrize("code", ["", "F21"])
def test_a_start_needs_a_squirrel(code):
    with pytest.raises(ReadError, match="no squirrel"):
        parse_code(code)
