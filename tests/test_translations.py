"""The languages' files against the texts that Funfair has, and how a language is chosen."""

import json
import re
from functools import partial

import polib
import pseudo_language
import pytest
import update_translations
from bootstrap import ROOT
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox
from update_translations import CATALOGS, all_texts, text_of

from funfair.app.cli import main
from funfair.app.documents import load_animation_from_string, open_document, read_unverified
from funfair.controllers.services.process_worker import ProcessWorker
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.translating import translated
from funfair.models.crab.level import CrabLevel
from funfair.models.documents.formats import InspectRequest
from funfair.models.gravity.catalogue import scene_text, shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay
from funfair.models.i18n.catalogs import best_language, has_wrong_fields, languages
from funfair.models.i18n.level_words import shown_hint, shown_name
from funfair.models.i18n.translation import clock_time, tr, tr_n, use_language
from funfair.models.level.proof import NoProofError
from funfair.models.play.origins import FromCampaign
from funfair.models.text.decoding import TextFile
from funfair.models.text.problems import ReadError
from funfair.views.animation.drawing.text_painter import TextPainter
from funfair.views.shell.commands import Command, menus
from funfair.views.shell.preferences import PreferencesDialog
from funfair.views.style import lettering

ADVICE = "run tools/update_translations.py, and translate what it adds"
FILMS = sorted(
    path for it in ("animation", "lessons", "story") for path in ROOT.glob(f"levels/{it}/*.txt")
)
FAULTY = "frames: 9\nspeed: 9\nCircle\nr: 1\ncolor: tomatoe\n"
each_language = pytest.mark.parametrize("language", languages()[1:])


def entries(language):
    return polib.pofile(str(CATALOGS / f"{language}.po"))


@pytest.fixture
def german(tmp_path, monkeypatch):
    """A German file that is the only language, with its header and no texts."""
    monkeypatch.setattr("funfair.models.i18n.catalogs.catalog_folder", lambda: tmp_path)
    catalog = polib.POFile()
    catalog.metadata = update_translations.NEW_HEADER
    catalog.save(str(tmp_path / "de.po"), newline="\n")
    return tmp_path / "de.po"


def spaced(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


@each_language
def test_no_text_is_missing_or_stale(language):
    catalog, wanted = entries(language), all_texts().keys()
    assert [it for it in map(text_of, catalog) if it not in wanted] == [], ADVICE
    assert wanted - set(map(text_of, catalog.translated_entries())) == set(), ADVICE


@each_language
def test_a_translation_has_the_fields_of_its_text(language):
    for entry in entries(language).translated_entries():
        assert not has_wrong_fields(entry), entry.msgid
        for translation in entry.msgstr_plural.values() or [entry.msgstr]:
            assert re.findall(r"%\(\w+\)|\*\.\w+|;;", translation) == re.findall(
                r"%\(\w+\)|\*\.\w+|;;", entry.msgid
            )


@pytest.mark.parametrize("language", languages())
def test_no_menu_has_two_entries_on_one_letter(language):
    use_language(language)
    bar = [title for title, _ in menus().values()]
    for texts in (bar, *([it.text for it in lines if it] for _, lines in menus().values())):
        letters = [text.partition("&")[2][0].lower() for text in texts]
        assert len(set(letters)) == len(letters), texts


def test_a_new_language_is_one_file_and_what_it_lacks_stays_english(tmp_path, monkeypatch):
    catalog = update_translations.update(tmp_path / "de.po")
    catalog.find("Play").msgstr = "Spielen"
    catalog.append(polib.POEntry(msgid="No longer said", msgstr="Veraltet"))
    catalog.save(str(tmp_path / "de.po"))
    assert update_translations.update(tmp_path / "de.po").find("No longer said") is None
    monkeypatch.setattr("funfair.models.i18n.catalogs.catalog_folder", lambda: tmp_path)
    use_language(best_language(["de-AT"]))
    assert (tr("Play"), tr("Pause"), clock_time(1.5, 1)) == ("Spielen", "Pause", "0:01.5")


@pytest.mark.parametrize(
    ("translation", "shown"),
    [
        ("{frames}: Bild {frame}", "9: Bild 1"),
        *((it, "Frame 1 of 9") for it in ("{bild} {frames}", "{frame}", "{frame {frames}", "{}{}")),
        ("{frame:s} {frames}", "Frame 1 of 9"),
    ],
)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_a_translation_with_wrong_fields_stays_english(
    german, translation, shown, encoding, newline
):
    text = "Frame {frame} of {frames}"
    entry = f'\nmsgid "{text}"\nmsgstr "{translation}"\n'
    german.write_text(german.read_text("utf-8") + entry, encoding, newline=newline)
    use_language("de")
    assert tr(text).format(frame=1, frames=9) == shown


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda it: it + b'\nmsgid "Crab"\nmsgstr "Die "Krabbe"', "(line "),
        (lambda it: it + b'\nmsgid "Close"\nmsgstr "Schlie\xdfen"', "utf-8"),
        (lambda it: it.replace(b"plural=", b"plural=?"), "Plural-Forms"),
    ],
)
def test_a_language_that_cannot_be_read_is_named_and_the_window_opens(
    german, launch, home, capsys, damage, cause
):
    german.write_bytes(damage(german.read_bytes()))
    assert main(["--version", "--language", "de"]) == 1
    assert cause in capsys.readouterr().err
    home.mkdir()
    (home / "preferences.ini").write_text("[General]\nlanguage=de\n")
    app = launch()
    assert app.window.menus["file"].title() == "&File"
    assert "de.po can't be read" in app.notice and cause in app.notice


def test_french_counts_and_numbers():
    use_language("fr")
    moves = [tr_n("{} move", "{} moves", count).format(count) for count in (0, 1, 2)]
    assert moves == ["0 coup", "1 coup", "2 coups"]
    assert spaced(tr("Your score is {:,}.").format(12345)) == "Votre score est de 12 345."
    assert spaced(tr("{:.0%} speed").format(0.5)) == "vitesse 50 %"
    assert (tr("{:.1f} s").format(1.25), clock_time(61.5, 1)) == ("1,2 s", "1:01,5")
    assert tr("Saved as {}.").format("v1.5, final.txt").endswith("v1.5, final.txt.")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("First Light", "Première Lueur"),
        ("Muddy Halls", "Salles de boue"),
        ("Daily puzzle 2026-12-25", "Casse-tête du 2026-12-25"),
        ("Endless: Forager", "Sans fin : Glaneur"),
        *((own, own) for own in ("Play", "Muddy Socks", "My 2", "Shell 2", "Star", "{0} {}", "")),
    ],
)
def test_only_funfairs_own_level_names_are_translated(name, shown):
    use_language("fr")
    assert spaced(shown_name(name)) == shown


def test_a_made_hint_is_translated_whole_or_not_at_all():
    use_language("fr")
    assert shown_hint("Brake early. Keep moving.") == "Freinez tôt. Restez en mouvement."
    assert shown_hint("Brake early. Or don't.") == "Brake early. Or don't."


@pytest.mark.parametrize(
    ("kind", "name"), [(GravityLevel, "Orbe (Orb)"), (CrabLevel, "Loutre (Otter)")]
)
def test_a_fault_names_a_block_as_both_the_palette_and_the_file_do(kind, name):
    use_language("fr")
    assert any(fault.message.endswith(name) for fault in kind().faults())


def has_letters_for(text):
    """Return whether a title can be drawn in Funfair's own capitals."""
    return lettering._strokes(text) is not None


def test_french_titles_are_in_funfairs_own_letters():
    use_language("fr")
    titles = ("Get Home", "Preferences", "Start again?", "A dead heat", "Eaten!", "Today")
    assert all(has_letters_for(tr(title)) for title in titles)
    assert not has_letters_for("Игра")


@each_language
@pytest.mark.parametrize("path", FILMS, ids=lambda path: path.stem)
def test_a_translated_film_is_the_same_film_and_its_words_fit(qapp, language, path):
    source = path.read_text(encoding="utf-8")
    english = load_animation_from_string(source, path.parent).value
    use_language(language)
    loaded = load_animation_from_string(translated(source), path.parent)
    assert not loaded.warnings
    assert translated(source) != source or path.name == "animation1.txt"
    for before, after in zip(english.elements, loaded.value.elements, strict=True):
        assert before.effects == after.effects
        if isinstance(after.shape, Text):
            assert TextPainter(after).width <= max(english.size[0] - 40, TextPainter(before).width)
        else:
            assert before.shape == after.shape


def test_a_language_changes_no_meaning_of_a_file(tmp_path, monkeypatch):
    def meanings():
        for path in sorted(ROOT.glob("tests/fixtures/*/*.[tpr]*")) + FILMS:
            document = open_document(path)
            yield document.format.report(document.value, InspectRequest()), len(document.warnings)

    english = list(meanings())
    pseudo_language.install(tmp_path, monkeypatch)
    use_language(pseudo_language.CODE)
    assert list(meanings()) == english


def test_every_warning_about_a_damaged_file_is_translated(tmp_path, monkeypatch):
    pseudo_language.install(tmp_path, monkeypatch)
    use_language(pseudo_language.CODE)
    messages = set()
    for path in ROOT.glob("tests/fixtures/v1/*.*"):
        lines = path.read_text(encoding="utf-8").splitlines()
        for number, line in enumerate(lines[:60]):
            for damage in ("", line.replace(":", ""), f"{line}x", f"x{line}", f"{line}\n{line}"):
                text = "\n".join([*lines[:number], damage, *lines[number + 1 :]])
                try:
                    messages |= {it.message for it in read_unverified(TextFile(text)).warnings}
                except ReadError as error:
                    messages.add(error.message)
    assert len(messages) > 200
    assert [it for it in messages if not re.match(f"('.*': )?{pseudo_language.MARK}", it)] == []


@pytest.fixture
def faulty(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "fr")
    (tmp_path / "a.txt").write_text(FAULTY)


def test_the_command_line_is_english_unless_it_is_asked(faulty, capsys):
    assert main(["check", "--strict", "a.txt"]) == 1
    assert "a.txt:5: warning: bad value for 'color'" in capsys.readouterr().err
    assert main(["check", "--strict", "a.txt", "--lang", "fr_CA.UTF-8"]) == 1
    out, err = map(spaced, capsys.readouterr())
    assert "a.txt:5: avertissement : mauvaise valeur pour « color »" in err
    assert "vouliez-vous dire « tomato » ?" in err and out == "a.txt: 1 avertissement\n"
    assert main(["--language=xx", "check", "a.txt"]) == 2
    assert f"'xx' is not a language; there are {', '.join(languages())}" in capsys.readouterr().err


@pytest.mark.parametrize("command", [["check", "--json"], ["inspect"], ["solve", "--json"]])
def test_json_is_the_same_in_any_language(faulty, capsys, command):
    def run(*language):
        return main([*language, *command, "a.txt"]), json.loads(capsys.readouterr().out)

    assert run("--language", "fr") == run()


@pytest.mark.every_version
@pytest.mark.parametrize(
    ("system", "chosen", "title"),
    [
        (["fr-BE", "en"], "", "&Fichier"),
        (["xx", "fr"], "", "&Fichier"),
        (["en-GB", "fr"], "", "&File"),
        (["xx"], "", "&File"),
        (["fr"], "en", "&File"),
        (["en"], "fr", "&Fichier"),
        (["fr"], "gone", "&Fichier"),
    ],
)
def test_the_window_follows_the_preference_and_then_the_system(
    launch, monkeypatch, home, system, chosen, title
):
    monkeypatch.setattr("funfair.controllers.shell.language.system_languages", lambda: system)
    home.mkdir()
    (home / "preferences.ini").write_text(f"[General]\nlanguage={chosen}\n")
    assert launch().window.menus["file"].title() == title
    qts_own = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert qts_own.buttons()[0].text().replace("&", "") == tr("Cancel")


def choose_french(app):
    app.window.commands[Command.PREFERENCES].trigger()
    dialog = app.window.findChild(PreferencesDialog)
    dialog.language.setFocus()
    QTest.keyClicks(dialog.language, "Fr")
    assert dialog.note.text() == "The language changes when you close this."
    dialog.done_button.click()


def test_a_new_language_reopens_the_window(app, launch):
    choose_french(app)
    app.qtbot.waitUntil(lambda: app.controller.reopen_as is not None)
    app = launch()
    assert "Bienvenue à Funfair" in app.tab.text()
    player = app.go_to("gravity").player
    player.levels.play(shipped_levels()[0], FromCampaign(shipped_levels(), 0))
    words = [
        it.shape.text
        for it in app.tab.page.stage.scene().renderer.animation.elements
        if isinstance(it.shape, Text)
    ]
    assert words[0].startswith("Une petite âme") and "A little soul" in scene_text("opening")


def test_unsaved_work_can_keep_the_window_as_it_is(app):
    app.press("F5")
    app.qtbot.waitUntil(lambda: not app.tab.studio.editor.loading)
    app.tab.studio.editor.insertPlainText("#")
    app.will_answer("cancel")
    choose_french(app)
    app.qtbot.waitUntil(lambda: "when Funfair next starts" in app.notice)
    assert app.window.isVisible() and app.controller.reopen_as is None


def test_the_other_process_speaks_the_windows_language(app):
    use_language("fr")
    outcomes, worker = [], ProcessWorker(app.window)
    worker.start(
        partial(GravityReplay.run_proof, shipped_levels()[0]), outcomes.append, (NoProofError,)
    )
    app.qtbot.waitUntil(lambda: bool(outcomes), timeout=30_000)
    worker.close()
    assert str(outcomes[0]) == "il n’a pas de preuve"
