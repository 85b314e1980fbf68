"""A moment of the pour as rows of glyphs or pixels. Nothing here knows about Textual.

A `Scene` says what to show. A `Lens` turns the rock and the resting sand into rows of inks, a
`Canvas` adds the rest, and a `Palette` gives them colours. They then go one of three ways:

- `view` sets them out as lines of characters, with rulers;
- `picture` and `encoders` make true pixels of them, for terminals that can show those;
- `image_files` saves them as a PNG or a GIF.
"""
