"""Reading an animation costs the same for each element, however many there are."""

import tracemalloc

from measuring import once_between, report, side_by_side

from funfair.app.documents import read_document
from funfair.models.text.decoding import TextFile

FEW = 1_000
MANY = 20_000
MANY_TRACED = 5_000  # tracing memory makes reading several times slower


def read_animation(text):
    return read_document(TextFile(text))


def animation_text(count):
    elements = (
        f"Circle\nr: 5\nx: {n % 997}\ny: {n % 701}\ncolor: {n % 256}, 90, 40\n"
        f"effect\nJump\nstart: {n % 90 + 2}\nx: {n % 499}\n"
        for n in range(count)
    )
    return f"frames: 100\nspeed: 20\n{count}\n\n" + "\n".join(elements)


def reading(count):
    text = animation_text(count)

    def read():
        assert len(read_animation(text).value.elements) == count

    return read


def plain_parse(text):
    """The floor: each paragraph becomes a dict of strings, and nothing is checked."""
    paragraphs = (paragraph.split("\n") for paragraph in text.split("\n\n"))
    return [dict(line.partition(":")[::2] for line in lines) for lines in paragraphs]


def peak_bytes(work):
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def test_load_time_is_linear():
    many, few = once_between(reading(MANY), reading(FEW), rounds=5)
    name = f"Load time an element, {MANY:,} against {FEW:,}"
    report(name, many / MANY, few / FEW, at_most=1.3, unit="µs")


def test_loading_against_a_plain_parse():
    text = animation_text(100)
    ours, plain = side_by_side(reading(100), lambda: plain_parse(text), rounds=25)
    report("Load 100 elements, against splitting them into dicts", ours, plain, at_most=50)


def test_load_memory_is_linear():
    reading(1)()  # so that imports don't count
    text = animation_text(FEW)
    plain = peak_bytes(lambda: plain_parse(text))
    few = peak_bytes(reading(FEW))
    many = peak_bytes(reading(MANY_TRACED)) * FEW / MANY_TRACED
    name = f"Load memory for each {FEW:,} elements, {MANY_TRACED:,} against {FEW:,}"
    report(name, many, few, at_most=1.3, unit="MB")
    report("Load memory, against splitting into dicts", few, plain, at_most=3.1, unit="MB")
