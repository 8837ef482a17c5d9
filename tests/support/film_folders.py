"""Opens films in the studio, with the files that they name."""

from studio_driver import Studio

HEADER = "frames: 9\nspeed: 9\nsize: 200, 100\n"


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def edit(app, folder, text=HEADER, **files):
    write(folder, {"film.txt": text, **files})
    app.open(folder / "film.txt")
    app.tab.set_editing(True)
    studio = Studio(app)
    studio.stage.setFocus()
    return studio


def new_film(app):
    app.press("Ctrl+N")
    studio = Studio(app)
    studio.stage.setFocus()
    return studio
