"""`funfair check` leaves nothing unsaid: other files, blank films and missing fonts."""

import json

import pytest
from pictures import svg

from funfair.app import export_animation, load_animation_from_string
from funfair.app.cli import main

HEADER = "frames: 2\nspeed: 2\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ada.txt").write_text(HEADER + "Circle\n")
    return tmp_path


def report(capsys, *arguments):
    status = main(["check", "--json", *arguments])
    return status, json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("name", ["bo.docx", "bo.RTF", "bo.odt", "bo.txt.doc", "bo.pages/index"])
def test_a_document_in_another_format_is_an_error(folder, capsys, name):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text("frames: 2")
    status, found = report(capsys, ".")
    assert status == 1
    assert found["total"] == {"files": 2, "ok": 1, "warned": 0, "failed": 1}
    assert "save it as a .txt file" in found["files"][1]["error"]["message"]
    assert found["unread"] == []


def test_each_other_file_is_named_and_fails_nothing(folder, capsys):
    for name in ("cat.png", "film", "notes.md", ".DS_Store", "~$bo.docx"):
        (folder / name).write_text("x")
    status, found = report(capsys, "--strict", ".")
    assert status == 0
    assert [file["file"] for file in found["unread"]] == ["cat.png", "film", "notes.md"]
    main(["check", "."])
    lines = capsys.readouterr().out.splitlines()
    assert lines[3].startswith("notes.md: not read: ")
    assert lines[4] == "1 file: 1 ok, 0 with warnings, 0 failed; 3 others not read"


@pytest.mark.parametrize("body", ["", "size: 50, 50\nCircle\nx: 99\n"])
def test_a_blank_film_is_not_ok(folder, capsys, body):
    (folder / "blank.txt").write_text(HEADER + body)
    assert main(["check", "--strict", "blank.txt"]) == 1
    assert "nothing" in capsys.readouterr().err


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("command", [["check", "a.txt"], ["export", "a.txt", "a.png"]])
def test_a_missing_font_and_missing_letters_get_one_warning_each(folder, capsys, command):
    text = "Text\ntext: é\u200d \U00050000\nfont: Nonesuch Grotesk\n"
    (folder / "a.txt").write_text(HEADER + text * 3, encoding="utf-8")
    assert main(command) == 0
    letters, font = capsys.readouterr().err.splitlines()
    assert letters.startswith("a.txt:4: warning: no font on this machine has '?' (U+50000); a box")
    assert font.startswith("a.txt:5: warning: this machine lacks the font 'Nonesuch Grotesk'; '")
    assert font.count("Nonesuch") == 1


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("font", ["serif", "Nonesuch, monospace", "nunito"])
def test_a_font_that_is_there_or_has_a_fallback_is_ok(folder, font):
    (folder / "a.txt").write_text(f"{HEADER}Text\ntext: Hello\nfont: {font}\n")
    assert main(["check", "--strict", "a.txt"]) == 0


@pytest.mark.usefixtures("qapp")
def test_what_an_svg_lacks_is_a_warning_at_its_line(folder, capsys):
    (folder / "a.svg").write_bytes(svg('<text font-family="Nonesuch">Hi</text><foreignObject/>'))
    (folder / "a.txt").write_text(HEADER + "Image\nfile: a.svg\n")
    html, font = report(capsys, "a.txt")[1]["files"][0]["warnings"]
    assert html["line"] == font["line"] == 4
    assert "'a.svg' is drawn without the HTML" in html["message"]
    assert "lacks the font 'Nonesuch'" in font["message"]


@pytest.mark.usefixtures("qapp")
def test_an_export_from_python_logs_a_missing_font(folder, caplog):
    film = load_animation_from_string(HEADER + "Text\ntext: Hello\nfont: Nonesuch\n").value
    export_animation(film, "a.png")
    (message,) = caplog.messages
    assert message.startswith("animation:5: warning: this machine lacks the font 'Nonesuch'")
