"""A moment of the pour as rows of glyphs or pixels. Nothing here knows about Textual."""
