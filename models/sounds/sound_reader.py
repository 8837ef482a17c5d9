"""Makes a `Recording` of a sound file, and decodes the same bytes only once."""

from collections import deque
from hashlib import blake2b
from pathlib import Path
from threading import Lock
from weakref import WeakValueDictionary

from cachetools import LRUCache

from funfair.models.helpers.pool import HelperCrashError, HelperPool, HelperTimeoutError
from funfair.models.i18n.translation import current_language, tr
from funfair.models.programs import SOUND_DECODER
from funfair.models.sounds.peaks import peaks_of
from funfair.models.sounds.recording import BYTES_A_SECOND, Recording, SoundError, TooLongError
from funfair.models.sounds.sound_stream import damaged, read_stream
from funfair.models.storage.files import reason

# The processor time and the memory that decoding may take. The longest sound needs under half.
MOST_SECONDS = 40
BASE_MEMORY = 400 * 10**6
MEMORY_A_BYTE = 8

_OUT_OF_MEMORY = "Out of memory"  # in SDL's words
_REMEMBERED = 1024
# A process doesn't give back all that it frees, so it is ended after a long sound.
_MOST_BYTES_LEFT_IN_A_DECODER = 60 * BYTES_A_SECOND

# The studio reads a film again at each keystroke, while the last reading still holds its sounds.
# A file that hasn't been touched is not even read again.
_digests: LRUCache[tuple[Path, int, int, int, int], bytes] = LRUCache(_REMEMBERED)
# The keys of these begin with the digest of a file's bytes.
_recordings_in_use: WeakValueDictionary[bytes, Recording] = WeakValueDictionary()
_lengths: LRUCache[bytes, float] = LRUCache(_REMEMBERED)
_refusals: LRUCache[tuple[bytes, str], str] = LRUCache(_REMEMBERED)
# A sound that is being added is checked before any film holds it.
_latest: deque[Recording] = deque(maxlen=1)
_lock = Lock()
_decoders = HelperPool(SOUND_DECODER)


def read_sound(source: Path | bytes, most_seconds: float) -> Recording:
    """Return the sound in a file or its bytes. Raises `SoundError`, `TooLongError` or `OSError`."""
    if isinstance(source, bytes):
        return _recording_of(source, blake2b(source).digest(), most_seconds)
    status = source.stat()
    stamp = source, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    with _lock:
        digest = _digests.get(stamp)
    if digest is not None and (recording := _recall(digest, most_seconds)):
        return recording
    data = source.read_bytes()
    digest = blake2b(data).digest()
    with _lock:
        _digests[stamp] = digest
    return _recording_of(data, digest, most_seconds)


def _recall(digest: bytes, most_seconds: float) -> Recording | None:
    """Return a recording that is still in use, or raise the error that its bytes gave before."""
    with _lock:
        recording = _recordings_in_use.get(digest)
        seconds = _lengths.get(digest, 0) if recording is None else recording.seconds
        refusal = _refusals.get((digest, current_language()))
    if refusal is not None:
        raise SoundError(refusal)
    if seconds > most_seconds:
        raise TooLongError(seconds)
    return recording


def _recording_of(data: bytes, digest: bytes, most_seconds: float) -> Recording:
    if recording := _recall(digest, most_seconds):
        return recording
    try:
        recording = Recording(_decoded(data, most_seconds), data)
    except TooLongError as error:
        with _lock:
            _lengths[digest] = error.seconds
        raise
    except SoundError as error:
        with _lock:
            _refusals[digest, current_language()] = str(error)
        raise
    # These are the machine's faults and not the sound's, so it is worth trying again.
    except OSError as error:
        raise SoundError(tr("can't be decoded: {}").format(reason(error))) from None
    except ImportError as error:
        raise SoundError(tr("can't be decoded: {}").format(error)) from None
    peaks_of(recording)  # on the reader's thread, so that the timeline never waits for them
    with _lock:
        _recordings_in_use[digest] = recording
        _latest.append(recording)
    return recording


def _decoded(data: bytes, most_seconds: float) -> bytes:
    job = read_stream(data), most_seconds
    memory = BASE_MEMORY + MEMORY_A_BYTE * len(data) + round(2 * BYTES_A_SECOND * most_seconds)
    try:
        answer: bytes | Exception = _decoders.run(job, MOST_SECONDS, memory)
    except HelperTimeoutError:
        raise SoundError(tr("takes over {} seconds to decode").format(MOST_SECONDS)) from None
    except HelperCrashError:
        raise SoundError(tr("is damaged, or too long to decode")) from None
    is_large = isinstance(answer, bytes) and len(answer) > _MOST_BYTES_LEFT_IN_A_DECODER
    if is_large or (isinstance(answer, SoundError) and _OUT_OF_MEMORY in str(answer)):
        _decoders.stop_idle()
    if isinstance(answer, SoundError):
        raise _in_our_words(str(answer))
    if isinstance(answer, Exception):
        raise answer
    if not answer:
        raise SoundError(tr("is empty"))
    return answer


def _in_our_words(sdl_message: str) -> SoundError:
    if _OUT_OF_MEMORY in sdl_message:
        return SoundError(tr("is damaged, or too long to decode"))
    if "not supported" in sdl_message:
        return SoundError(tr("is in a rare encoding: save it as 16-bit WAV, Ogg, MP3 or FLAC"))
    return damaged()
