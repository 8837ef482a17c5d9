site_name: Funfair
site_description: Small games and an animation player

# The built manual can be read straight from disk, with no server and no network.
use_directory_urls: false

theme:
  name: material
  font: false
  palette:
    primary: deep purple
    accent: amber
  features:
    - content.code.copy
    - navigation.footer

nav:
  - Home: index.md
  - Installing Funfair: install.md
  - Animation Player: animation-player.md
  - The studio: studio.md
  - Animating in the studio: animating.md
  - Make a film: film-tutorial.md
  - Explain with scenes: scenes-tutorial.md
  - Animate a logo: logo-tutorial.md
  - Get Home: get-home.md
  - Crab: crab.md
  - Gravity Ball: gravity-ball.md
  - Cache Noisettes: cache-noisettes.md
  - Daily challenges and Endless: today.md
  - Make a level: sandbox.md
  - Send levels, race a friend: sharing.md
  - A class: classes.md
  - Import an SVG: import.md
  - Export: export.md
  - Players: players.md
  - Import and reset progress: progress.md
  - Preferences: preferences.md
  - Gamepads: gamepads.md
  - Touch, screen readers and small screens: access.md
  - Languages: languages.md
  - File formats: formats.md
  - Command line: command-line.md
  - Python API: api.md
  - Architecture: architecture.md
  - Performance: performance.md
  - Contributing: contributing.md

# With --strict, a page left out of the list above or a link to a lost heading fails the build.
validation:
  omitted_files: warn
  anchors: warn

markdown_extensions:
  - admonition
  - attr_list
  - pymdownx.highlight
  - pymdownx.keys
  - pymdownx.snippets:
      check_paths: true
  - pymdownx.superfences
  - toc:
      permalink: true

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            docstring_style: google
            members_order: source
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
