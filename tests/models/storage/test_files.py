import os

import pytest
from mandatory_locks import enforce_locks
from permissions import public_folder, read_only
from PIL import Image

from funfair.models.storage import files
from funfair.models.storage.files import reason, remove_leftovers, replacing, write_atomically


def test_a_file_is_created_then_replaced_with_nothing_left_over(tmp_path):
    path = tmp_path / "a.txt"
    for data in (b"old", b"new"):
        write_atomically(path, data)
        assert path.read_bytes() == data
    assert list(tmp_path.iterdir()) == [path]


def test_a_failure_halfway_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes(b"old")
    with pytest.raises(OSError, match="full"), replacing(path) as scratch:
        scratch.write_bytes(b"ne")
        raise OSError("full")
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and permissions")
def test_links_and_permissions_survive(tmp_path):
    target, link = tmp_path / "a.txt", tmp_path / "link.txt"
    target.touch(0o600)
    link.symlink_to(target)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o600)


def test_a_read_only_file_in_a_writable_folder_is_kept():
    with public_folder() as folder:
        path = folder / "a.txt"
        path.write_bytes(b"old")
        with read_only(path), pytest.raises(PermissionError) as refusal:
            write_atomically(path, b"new")
        assert reason(refusal.value) == "the file is read-only"
        assert path.read_bytes() == b"old"


def test_only_what_a_dead_writer_left_is_removed(tmp_path):
    for name in ("0123456789ab.part", "0123456789ab.lock", "aaaaaaaaaaaa.lock"):
        (tmp_path / f".funfair-{name}").write_bytes(b"left")
    path = tmp_path / "a.txt"
    with replacing(path) as scratch:
        scratch.write_bytes(b"new")
        remove_leftovers(tmp_path)
        assert set(tmp_path.iterdir()) == {scratch, scratch.with_suffix(".lock")}
    assert list(tmp_path.iterdir()) == [path]


def test_a_writer_that_has_yet_to_take_its_lock_is_not_swept_away(tmp_path, monkeypatch):
    claim = files._lock_file

    def claim_between_two_sweeps(file):
        monkeypatch.setattr(files, "_lock_file", claim)
        remove_leftovers(tmp_path)
        claim(file)

    monkeypatch.setattr(files, "_lock_file", claim_between_two_sweeps)
    with replacing(tmp_path / "a.txt") as scratch:
        remove_leftovers(tmp_path)
        assert scratch.exists()


@pytest.mark.skipif(os.name != "posix", reason="needs flock")
class TestWhereLocksAreMandatory:
    @pytest.fixture(autouse=True)
    def share(self, monkeypatch):
        enforce_locks(monkeypatch)

    def test_the_stand_in_refuses_a_second_descriptor(self, tmp_path):
        import fcntl

        path = tmp_path / "a.txt"
        with path.open("wb") as held:
            fcntl.flock(held, fcntl.LOCK_EX)
            held.write(b"mine")
            with pytest.raises(PermissionError):
                path.write_bytes(b"theirs")
        path.write_bytes(b"theirs")

    def test_a_file_is_saved(self, tmp_path):
        path = tmp_path / "a.txt"
        for data in (b"old", b"new"):
            write_atomically(path, data)
            assert path.read_bytes() == data
        assert list(tmp_path.iterdir()) == [path]

    def test_a_library_writes_by_name_while_another_file_is_saved(self, tmp_path):
        with replacing(tmp_path / "a.png") as scratch:
            Image.new("RGB", (3, 2)).save(scratch, "PNG")
            write_atomically(tmp_path / "b.txt", b"new")
        with Image.open(tmp_path / "a.png") as picture:
            assert picture.size == (3, 2)
