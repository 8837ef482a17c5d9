from funfair.models.i18n.translation import use_language
from funfair.models.noisettes.board import SquirrelMove
from funfair.models.noisettes.codes import parse_code
from funfair.views.noisettes import narration


def test_french_sentences_agree_with_their_subjects():
    use_language("fr")
    start = parse_code("R11L-G22U-F21")
    left = SquirrelMove("red", "L")
    assert narration.slide(start, left, start.after(left)) == (
        "Roux vers la gauche, en ligne 2, colonne 1. Noisette tombée. 1 noisette à cacher."
    )
    assert narration.blocked(start, SquirrelMove("grey", "U")).endswith(
        "il est bloqué par l’écureuil roux."
    )
    assert "Trou plein\u00a0: ligne 2, colonne 1." in narration.whole_board(start.after(left), None)


def test_a_flower_bed_is_described_with_its_squirrel():
    description = narration.whole_board(parse_code("B20U-K23D-F33"), "black")
    assert (
        "Brown squirrel, key 1: head with nut at row 3, column 1; tail at row 4, column 1; "
        "flower bed at row 3, column 2."
    ) in description
    assert "Black squirrel, key 2, selected:" in description
