"""Random films that are full of comments, for the studio's edits to keep."""

FRAMES = 40
SHAPES = (
    "Circle|r: 9",
    "Rect|width: 30",
    "Line|x2: 40|y2: 9",
    "Path|d: M 0 0 H 9 V 9",
    "Text|text: Hi",
)
CHANGES = (
    *("Move|x: 90", "Move|x: 5|y: 70", "Move|dx: 30|dy: -8", "Move|dy: 12", "Move|along: way"),
    *("Rotate|angle: 80", "Rotate|by: 45", "Scale|factor: 2", "Scale|factorX: 3"),
    "Fade|opacity: 0",
)  # fmt: skip
PACES = ("", "", "|easing: inOut", "|repeat: 2", "|repeat: forever|alternate: yes")


def random_film(chance):
    blocks, groups = [f"frames: {FRAMES}|speed: 10"], []
    for number in range(chance.randint(2, 6)):
        is_group = chance.random() < 0.3
        lines = [f"# about {number}", "Group" if is_group else chance.choice(SHAPES)]
        lines += [f"name: e{number}", f"x: {chance.randint(0, 99)}  // across {number}"]
        lines += [f"in: {chance.choice(groups)}"] if groups and chance.random() < 0.6 else []
        lines += chance.choice([[], [], ["angle: 30"], ["scale: 2", "pivot: 3, 4"]])
        for _ in range(chance.choice([0, 0, 1, 2, 3])):
            start = chance.choice([1, 9, 9, chance.randint(1, 25)])
            timing = chance.choice([f"end: {start + 8}", "duration: 1s"]) + chance.choice(PACES)
            motion = f"  {chance.choice(CHANGES)}|start: {start}|{timing}"
            lines.append(chance.choice([motion] * 5 + [f"effect|Jump|start: {start}|y: 33"]))
        groups += [f"e{number}"] * is_group
        blocks.append("|".join(lines))
    blocks.append("Path|name: way|template: yes|d: M 0 0 Q 50 90 200 0")
    return "||".join(blocks).replace("|", "\n")


def comments(text):
    return sorted(
        line[line.find(mark) :]
        for line in text.split("\n")
        for mark in ("# ", "// ")
        if mark in line
    )
