"""Makes a `Picture` of a file's bytes, and checks the same bytes only once."""

from hashlib import blake2b
from pathlib import Path
from threading import Lock
from weakref import WeakValueDictionary

from cachetools import LRUCache

from funfair.models.i18n.translation import current_language, tr
from funfair.models.pictures import photos
from funfair.models.pictures.picture import MachineError, Picture, PictureError
from funfair.models.pictures.svg_reader import read_svg

_PHOTO_FORMATS = ("PNG", "JPEG")

_Key = tuple[Path, bytes, str]
"""A file's path, the digest of its bytes, and the language of any message about it."""

# The studio reads a film again at each keystroke, while the last reading still holds its pictures.
_pictures_in_use: WeakValueDictionary[_Key, Picture] = WeakValueDictionary()
_refusals: LRUCache[_Key, str] = LRUCache(maxsize=256)
_lock = Lock()


def read_picture(data: bytes, path: Path) -> Picture:
    """Return a picture that is known to be drawable. Raises `PictureError`."""
    key = path, blake2b(data).digest(), current_language()
    with _lock:
        picture = _pictures_in_use.get(key)
        refusal = _refusals.get(key)
    if picture is not None:
        return picture
    if refusal is not None:
        raise PictureError(refusal)
    try:
        picture = _checked(data, path)
    except PictureError as error:
        if not isinstance(error, MachineError):
            with _lock:
                _refusals[key] = str(error)
        raise
    with _lock:
        _pictures_in_use[key] = picture
    return picture


def _checked(data: bytes, path: Path) -> Picture:
    if path.suffix.lower() == ".svg" and not photos.is_photo(data):
        drawing, size = read_svg(data)
        return Picture(data, "SVG", size, path, drawing)
    # Phones save HEIC or AVIF, which begin alike.
    file_format = "HEIC/AVIF" if data[4:8] == b"ftyp" else photos.format_of(data)
    if file_format not in _PHOTO_FORMATS:
        raise PictureError(tr("is a {} picture: save it as PNG or JPEG").format(file_format))
    return Picture(data, file_format, photos.checked_size(data), path)
