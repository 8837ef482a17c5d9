"""Reading an animation costs the same for each element, however many there are."""

import tracemalloc

from measuring import report, side_by_side

from funfair.app.documents import read_document
from funfair.models.text.decoding import TextFile

SIZES = (1_000, 10_000, 100_000)


def read_animation(text):
    return read_document(TextFile(text))


def animation_text(count):
    elements = (
        f"Circle\nr: 5\nx: {n % 997}\ny: {n % 701}\ncolor: {n % 256}, 90, 40\n"
        f"effect\nJump\nstart: {n % 90 + 2}\nx: {n % 499}\n"
        for n in range(count)
    )
    return f"frames: 100\nspeed: 20\n{count}\n\n" + "\n".join(elements)


def test_load_time_is_linear():
    texts = [animation_text(count) for count in SIZES]
    assert tuple(len(read_animation(text).value.elements) for text in texts) == SIZES
    times = side_by_side(*(lambda text=text: read_animation(text) for text in texts), rounds=3)
    for count, time in zip(SIZES[1:], times[1:], strict=True):
        name = f"Load time an element, {count:,} against 1,000"
        report(name, time / count, times[0] / SIZES[0], at_most=1.3, unit="µs")


def test_load_memory_is_linear():
    peaks = []
    for count in SIZES:
        text = animation_text(count)
        tracemalloc.start()
        assert len(read_animation(text).value.elements) == count
        peaks.append(tracemalloc.get_traced_memory()[1] / count * 1000)
        tracemalloc.stop()
    for count, peak in zip(SIZES[1:], peaks[1:], strict=True):
        name = f"Load memory for each 1,000 elements, {count:,} against 1,000"
        report(name, peak, peaks[0], at_most=1.5, unit="MB")
