"""Films of clips. Each holds several cases, and may show the picture a.png."""

from player_films import film_of

WHOLE = "start: 1|end: 40"
LOOP = "start: 2|repeat: forever|alternate: yes"
FRAMES = [1, 2, 9, 10, 17, 20, 21, 33, 40]

FILMS = {
    "a clip that moves, turns, scales and morphs": f"""
        Star|name: star|x: 40|y: 40|r: 30|color: none|border: 9|opacity: 0|Hide: 5
        Rotate|{WHOLE}|by: 100|Scale|{WHOLE}|factor: 1.4|Move|{WHOLE}|dx: 20|easing: bounce
        Rect|width: 100|height: 70|color: linear-gradient(red, blue)|clip: star|opacity: 0.7
        Path|name: ring|template: yes|x: 110|y: 5|fillRule: evenodd
        d: M 0 0 H 80 V 70 H 0 Z M 20 20 H 60 V 50 H 20 Z
        Circle|x: 150|y: 40|r: 42|color: green|clip: ring
        Circle|name: blob|template: yes|x: 50|y: 120|r: 30|Morph|{WHOLE}|to: star
        Line|startX: 0|startY: 120|endX: 100|endY: 120|border: 50|color: navy|clip: blob
        Text|name: word|template: yes|text: Hi|bold: yes|size: 70|x: 115|y: 80
        Image|file: a.png|x: 110|y: 90|clip: word
    """,
    "groups that move apart": f"""
        Group|name: frame|x: 20|opacity: 0|Rotate|{WHOLE}|by: 20
        Group|name: holes|in: frame|template: yes|Move|{WHOLE}|dx: 30
        Circle|in: holes|x: 40|y: 50|r: 35|opacity: 0
        Rect|in: holes|x: 50|y: 40|width: 80|height: 40|Hide: 21
        Group|name: pop|x: 90|y: 70|scale: 0|Scale|start: 1|end: 10|factor: 1|easing: back
        Rotate|start: 10|end: 40|by: -70|Fade|start: 10|end: 40|opacity: 0.5
        Rect|in: pop|x: -70|y: -20|width: 140|height: 20|color: gold
        Rect|in: pop|x: -60|y: -50|width: 120|height: 100|color: navy|clip: holes
        Circle|in: pop|r: 15|color: red
        Group|name: badge|x: 160|y: 125|clip: disc|Rotate|{WHOLE}|by: 90
        Circle|name: disc|in: badge|r: 30|color: orange
        Rect|in: badge|x: -50|y: 30|width: 100|height: 60|color: green|Move|{WHOLE}|y: -10
    """,
    "clips of clips": f"""
        Rect|name: bar|template: yes|y: -4|width: 14|height: 170|angle: 3|Move|{WHOLE}|dx: 9
        Copy|name: bars|of: bar|template: yes|count: 9|stepX: 22|stepDelay: 2
        Image|name: photo|file: a.png|x: 20|y: 20|width: 140|template: yes|clip: bars|angle: 10
        Circle|name: disc|x: 100|y: 80|r: 70|template: yes|clip: photo|Move|{WHOLE}|dx: -30
        Group|name: sheet|clip: disc
        Rect|in: sheet|width: 200|height: 70|color: purple
        Text|in: sheet|text: WOW|bold: yes|size: 70|y: 55|color: teal|clip: lens
        Circle|name: lens|template: yes|x: 70|y: 100|r: 50
    """,
    "copies": f"""
        Group|name: eye|x: 25|y: 25|clip: lid
        Ellipse|name: lid|in: eye|rx: 22|ry: 20|color: gold
        Scale|{LOOP}|duration: 6|factorY: 0.4
        Circle|in: eye|r: 16|color: navy|Move|{LOOP}|duration: 3|dx: 14
        Copy|of: eye|x: 50|count: 3|stepX: 50|delay: 2|stepDelay: -3
        Rect|name: slot|template: yes|x: 10|y: 70|width: 180|height: 25
        Move|{LOOP}|duration: 6|dy: 35
        Circle|name: ball|template: yes|x: 20|y: 70|r: 18|color: red|clip: slot
        Move|{LOOP}|duration: 4|dy: 20
        Copy|of: ball|count: 4|stepX: 45|stepDelay: 1
        Group|name: pair|template: yes|y: 125|Fade|start: 5|end: 20|opacity: 0.6|Hide: 30
        Circle|in: pair|y: 15|r: 16|color: orange
        Rect|in: pair|x: -9|y: -40|width: 40|height: 70|color: green|clip: slot
        Copy|of: pair|x: 25|count: 4|stepX: 35|stepAngle: -4|delay: -6|stepDelay: 5
    """,
}


def film_named(name, folder, frames=40):
    return film_of("|".join(line.strip() for line in FILMS[name].splitlines()), folder, frames)
