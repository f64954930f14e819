"""Bounds on what is read and made. Each is far above real use; past it the refusal is quick."""

FILE_BYTES = 2_000_000
NESTING = 64
EXPANDED_NODES = 200_000
REPEATS = 10_000
REDRAWS = 200
DOCUMENT_CHARS = 1_000_000
NUMBER_DIGITS = 1_000
REPLY_CHARS = 4_000_000
