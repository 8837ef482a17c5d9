from pathlib import Path

from attrs import evolve

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.level.edition import Source, edition_offers
from funfair.models.level.pack import Pack


def level(name, x, **labels):
    return GravityLevel(name=name, items=(Start(x=100, y=300), Orb(x=x, y=300)), **labels)


ONE = level("One", 200)
TWO = level("Two", 300)
PACK = Pack.of([evolve(TWO, proof="R*99"), evolve(ONE, proof="R*88")], "Week", "Ada")


def offered(mine, packed_from=None, pack=PACK):
    files = {Path(f"{number}.txt"): own for number, own in enumerate(mine)}
    offers = edition_offers(pack, files, packed_from or {})
    return [(offer.level.name, offer.source, offer.is_ticked) for offer in offers]


def test_the_packs_order_is_kept_and_other_levels_follow_unticked():
    assert offered([level("New", 400), ONE, TWO]) == [
        ("Two", Source.MY_LEVELS, True),
        ("One", Source.MY_LEVELS, True),
        ("New", Source.MY_LEVELS, False),
    ]


def test_without_my_levels_the_packs_copies_are_used_with_their_proofs():
    assert [offer.level for offer in edition_offers(PACK, {}, {})] == list(PACK.levels)


def test_an_edited_level_is_preferred_to_its_backup_and_the_old_one_is_a_way_back():
    assert offered([evolve(TWO, name="Two (copy)"), level("Two", 350)]) == [
        ("Two", Source.EDITED, True),
        ("Two", Source.PACK, False),
        ("One", Source.PACK, True),
        ("Two (copy)", Source.MY_LEVELS, False),
    ]


def test_a_level_that_was_only_renamed_is_known_by_how_it_plays():
    assert offered([evolve(TWO, name="Deux")])[0] == ("Deux", Source.RELABELLED, True)


def test_a_level_that_was_renamed_and_edited_is_known_by_its_file():
    mine = [level("Deux", 350)]
    assert offered(mine, {TWO.identity(): "0.txt"})[0] == ("Deux", Source.EDITED, True)
    assert offered(mine)[0] == ("Two", Source.PACK, True)


def test_neither_another_authors_namesake_nor_an_untitled_level_is_taken_for_an_edit():
    assert offered([level("Two", 350, author="Bo")])[0] == ("Two", Source.PACK, True)
    untitled = Pack.of([level("", 200)], "Week", "")
    assert offered([level("", 350)], pack=untitled)[0] == ("", Source.PACK, True)
