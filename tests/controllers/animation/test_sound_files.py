"""A sound comes into a film, and goes with it, as a picture does."""

import shutil
import threading

import pytest
from film_folders import HEADER, edit, files_in, new_film, write
from sound_files import tone, wav
from studio_driver import LEFT, Studio, opens_menus, put_on_clipboard

from funfair.controllers.animation import media_files, text_reader
from funfair.models.storage.shipped import shipped_path
from funfair.views.shell import dialogs

pytestmark = opens_menus
SHORT = wav(tone(8000, seconds=0.5), 8000)
LONG = wav(tone(8000), 8000)
VOICE = "\nSound\nfile: audio/voice.wav\n"
SCENE = "\nScene\nduration: 2s\n"


def heard(studio):
    """The bytes of each Sound's file, by the name that it gives."""
    sounds = studio.edits.animation.tree.sounds.values()
    return {sound.file: sound.recording and sound.recording.data for sound in sounds}


def will_choose(monkeypatch, path):
    filters = []
    monkeypatch.setattr(
        dialogs, "choose_file_to_open", lambda *ask: filters.append(ask[-1]) or path
    )
    return filters


@pytest.mark.parametrize("way", ["insert", "drop", "paste"])
def test_a_new_sound_starts_at_the_playhead_in_its_scene(app, tmp_path, monkeypatch, way):
    write(tmp_path, {"voice.wav": SHORT})
    text = "speed: 10\n" + SCENE * 3
    studio = edit(app, tmp_path / "a", text, **{"voice.wav": LONG})
    studio.edits.playback.seek(26)
    if way == "insert":
        will_choose(monkeypatch, tmp_path / "voice.wav")
        studio.button("Insert")
        studio.choose("Sound…")
    elif way == "drop":
        assert app.drop(tmp_path / "voice.wav")
    else:
        put_on_clipboard(paths=[tmp_path / "voice.wav"])
        studio.press("Ctrl+V")
    studio.settle()
    assert studio.text == f"speed: 10\n{SCENE * 2}\nSound\nfile: voice2.wav\nstart: 0.5s\n{SCENE}"
    assert heard(studio) == {"voice2.wav": SHORT} and studio.selected
    assert (tmp_path / "a/voice.wav").read_bytes() == LONG
    studio.press("Ctrl+Z")
    assert studio.text == text


def test_a_dropped_file_that_cant_be_played_changes_nothing(app, tmp_path):
    write(tmp_path, {"memo.m4a": b"\0\0\0\x18ftypM4A "})
    studio = edit(app, tmp_path / "a")
    app.drop(tmp_path / "memo.m4a")
    studio.settle()
    assert "save it as WAV" in app.notice and studio.text == HEADER
    assert list(files_in(tmp_path / "a")) == ["film.txt"]


def test_a_sound_dropped_on_an_example_in_the_player_is_explained(app, tmp_path):
    write(tmp_path, {"voice.wav": SHORT})
    app.controller.opener.open_example("23-pixel-art.txt", "lessons")
    app.finish_opening()
    app.drop(tmp_path / "voice.wav")
    assert "A sound needs a film" in app.notice and not app.tab.file.modified


def test_an_unsaved_films_sound_outlasts_a_crash_and_is_saved_with_it(launch, home, tmp_path):
    write(tmp_path, {"voice.wav": SHORT, "b/other": b""})
    studio = new_film(launch())
    studio.app.drop(tmp_path / "voice.wav")
    studio.settle()
    (tmp_path / "voice.wav").unlink()
    studio.tab.file.keep_copy()
    shutil.copytree(home / "recovery", tmp_path / "left", ignore=shutil.ignore_patterns("*.lock"))
    studio.app.will_answer("discard")
    studio.app.press("Ctrl+Q")
    shutil.copytree(tmp_path / "left", home / "recovery", dirs_exist_ok=True)
    studio = Studio(launch())
    assert heard(studio) == {"voice.wav": SHORT}
    studio.app.will_save_to(tmp_path / "b/film.txt")
    studio.press("Ctrl+S")
    assert (tmp_path / "b/voice.wav").read_bytes() == SHORT


def test_an_examples_sound_is_heard_and_is_saved_with_it(app, tmp_path):
    rain = shipped_path("animation", "rain.wav").read_bytes()
    app.controller.opener.open_example("water-cycle.txt")
    app.finish_opening()
    app.tab.set_editing(True)
    assert heard(Studio(app)) == {"rain.wav": rain}
    app.will_save_to(tmp_path / "film.txt")
    app.press("Ctrl+S")
    assert (tmp_path / "rain.wav").read_bytes() == rain


def test_save_as_takes_a_sound_along_and_replaces_none(app, tmp_path):
    write(tmp_path, {"b/audio/voice.wav": LONG})
    studio = edit(app, tmp_path / "a", HEADER + VOICE, **{"audio/voice.wav": SHORT})
    app.will_save_to(tmp_path / "b/film.txt")
    studio.press("Ctrl+Shift+S")
    text = HEADER + VOICE.replace("audio/", "")
    expected = {"audio/voice.wav": LONG, "voice.wav": SHORT, "film.txt": text.encode()}
    assert files_in(tmp_path / "b") == expected


def test_a_sound_that_changes_on_disk_is_read_again(app, tmp_path):
    studio = edit(app, tmp_path, HEADER + VOICE, **{"audio/voice.wav": SHORT})
    write(tmp_path, {"audio/voice.wav": LONG})
    app.qtbot.waitUntil(lambda: heard(studio) == {"audio/voice.wav": LONG})


@pytest.mark.parametrize("place", ["stage", "editor"])
def test_a_copied_sound_carries_its_file_to_another_film(app, tmp_path, place):
    studio = edit(app, tmp_path / "a", HEADER + VOICE, **{"audio/voice.wav": SHORT})
    if place == "editor":
        studio.editor.setFocus()
        studio.press("Ctrl+A")
    else:
        studio.edits.select_elements([0])
    studio.press("Ctrl+C")
    studio = edit(app, tmp_path / "b")
    shutil.rmtree(tmp_path / "a")
    getattr(studio, place).setFocus()
    studio.press("Ctrl+A", "Ctrl+V")
    assert heard(studio) == {"voice.wav": SHORT}


@pytest.fixture
def choosing(app, tmp_path, monkeypatch):
    """A studio whose panel is decoding a chosen sound, and the event that lets it finish."""
    write(tmp_path, {"long.wav": LONG})
    studio = edit(app, tmp_path / "a", HEADER + VOICE, **{"audio/voice.wav": SHORT})
    filters = will_choose(monkeypatch, tmp_path / "long.wav")
    may_finish = threading.Event()
    read = media_files.read_sound_file
    monkeypatch.setattr(
        media_files, "read_sound_file", lambda path: may_finish.wait(9) and read(path)
    )
    studio.edits.select_elements([0])
    form = studio.tab.studio.script_panel.properties.form
    app.qtbot.waitUntil(lambda: "file" in form.fields)
    app.qtbot.mouseClick(form.fields["file"].button, LEFT)
    assert "*.mp3" in filters[0] and app.notice == "Adding long.wav…"
    return studio, may_finish


def test_the_panel_decodes_a_chosen_sound_while_the_window_goes_on(app, choosing):
    studio, may_finish = choosing
    may_finish.set()
    app.qtbot.waitUntil(lambda: heard(studio) == {"long.wav": LONG})


def test_a_chosen_sound_is_not_given_to_another_selection(app, choosing):
    studio, may_finish = choosing
    studio.edits.select_elements([])
    may_finish.set()
    app.qtbot.waitUntil(lambda: "long.wav was not used" in app.notice)
    assert studio.text == HEADER + VOICE


def test_a_chosen_sound_is_not_given_to_a_block_that_took_its_index(app, choosing):
    studio, may_finish = choosing
    studio.tab.studio.script_panel.properties.set_open(False)
    other = "Sound\nfile: other.wav\n\n"
    cursor = studio.editor.textCursor()
    cursor.setPosition(len(HEADER))
    cursor.insertText(other)
    app.qtbot.waitUntil(lambda: len(studio.edits.animation.elements) == 2)
    may_finish.set()
    app.qtbot.waitUntil(lambda: "Adding" not in app.notice)
    assert studio.text == HEADER + other + VOICE
    assert "left out" in app.notice


def test_a_chosen_sound_is_not_copied_beside_the_next_film(app, choosing, tmp_path):
    _, may_finish = choosing
    studio = edit(app, tmp_path / "b", HEADER + VOICE)
    may_finish.set()
    studio.tab._media._decoder._thread.join()
    studio.settle()
    assert list(files_in(tmp_path / "b")) == ["film.txt"] and "long.wav" not in app.notice


def test_a_shape_that_a_save_hurries_in_knows_how_long_a_sound_makes_its_scene(
    app, tmp_path, monkeypatch
):
    text = "speed: 10\nsize: 400, 300\n\nScene\n" + VOICE + SCENE
    studio = edit(app, tmp_path, text, **{"audio/voice.wav": LONG})
    studio.edits.playback.seek(18)  # the first scene has a second of sound, and one more
    gate, script = threading.Event(), text_reader.Script
    monkeypatch.setattr(
        text_reader, "Script", lambda *arguments: gate.wait(30) and script(*arguments)
    )
    monkeypatch.setattr(studio, "settle", lambda: None)
    studio.button("Draw a path freehand")
    for x in (50, 100):
        studio.drag((x, 40), (x, 200))
    app.press("Ctrl+S")
    gate.set()
    saved = (tmp_path / "film.txt").read_text()
    assert saved.count("Path") == 2 and saved.endswith(SCENE)


def test_a_long_sound_lengthens_its_scene_in_the_same_undo_step(app, tmp_path):
    write(tmp_path, {"voice.wav": wav(tone(8000, seconds=10), 8000)})
    text = "speed: 10\n" + SCENE * 2
    studio = edit(app, tmp_path / "a", text)
    studio.edits.playback.seek(11)
    app.drop(tmp_path / "voice.wav")
    studio.settle()
    assert [cue.frames for cue in studio.edits.animation.cues()] == [range(11, 111)]
    assert app.notice == "To make room, the film now lasts 13 s."
    studio.press("Ctrl+Z")
    assert studio.text == text
