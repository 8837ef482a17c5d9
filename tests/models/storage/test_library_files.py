import pytest
from attrs import evolve
from classroom import Lesson

from funfair.models.level.pack import Pack
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.storage.own_levels import LAST, own_paths, put_in_place, set_aside
from funfair.models.storage.own_packs import earlier_editions, own_packs, pack_path

FIRST, SECOND = (NoisettesLevel(position=code) for code in ("R11L-G22U-F21", "R00L-B22R-F10"))


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "levels"
    folder.mkdir()
    for name in "cab":
        (folder / f"{name}.txt").write_text(name)
    return folder


def order(folder):
    return "".join(path.stem for path in own_paths(folder))


def test_files_keep_their_places_and_unlisted_ones_come_last(folder):
    assert order(folder) == "abc"
    put_in_place(folder / "a.txt", LAST)
    put_in_place(folder / "c.txt", -1)
    (folder / "0.txt").touch()
    assert order(folder) == "cba0"


def test_the_order_is_read_as_version_1_wrote_it(folder):
    folder.with_suffix(".order").write_text(
        '{"version": 1, "order": ["b.txt", "gone.txt", "a.txt"]}'
    )
    assert order(folder) == "bac"


@pytest.mark.parametrize("text", ["", "[]", '{"order": 3}', '{"order": [[]]}'])
def test_a_damaged_order_hides_no_level(folder, text):
    folder.with_suffix(".order").write_text(text)
    assert order(folder) == "abc"


def test_a_file_that_is_set_aside_replaces_no_earlier_one(folder):
    copy = set_aside(folder / "a.txt", keep=True)
    (folder / "a.txt").write_text("newer")
    moved = set_aside(folder / "a.txt")
    assert (copy.read_text(), moved.read_text(), order(folder)) == ("a", "newer", "bc")


def test_editions_share_a_file_that_no_name_can_lead_out_of_the_folder(tmp_path):
    pack = Pack.of([FIRST], "../../Mine", "/Ada")
    path = pack_path(tmp_path, pack)
    assert path.parent == tmp_path / "packs" / "noisettes"
    assert pack_path(tmp_path, Pack.of([SECOND, FIRST], "../../MINE", "/ada")) == path
    assert pack_path(tmp_path, evolve(pack, author="Bo")) != path
    assert len({pack_path(tmp_path, Pack.of([it], "", "")) for it in (FIRST, SECOND)}) == 2
    path.parent.mkdir(parents=True)
    path.write_text(pack.to_text())
    path.with_stem("damaged").write_text("pack: noisettes")
    assert [found for _, found in own_packs(tmp_path, NoisettesLevel)] == [None, pack]


def test_earlier_editions_are_listed_once_each_and_the_latest_first(tmp_path):
    lessons = [Lesson("gravity", count) for count in (1, 2, 2, 3, 3)]
    path = pack_path(tmp_path, lessons[0].pack)
    for lesson in lessons:
        if path.exists():
            set_aside(path)
        lesson.write_pack(path.parent, path.name)
    editions = earlier_editions(tmp_path, lesson.replays.LEVEL, lesson.pack)
    assert [len(pack.levels) for _, pack in editions] == [2, 1]
