"""Bounds on what is read and made. Each is far above real use; past it the refusal is quick."""

FILE_BYTES = 2_000_000
NESTING = 64
EXPANDED_NODES = 200_000
REPEATS = 10_000
REDRAWS = 200
DOCUMENT_CHARS = 1_000_000
NUMBER_DIGITS = 1_000
REPLY_CHARS = 4_000_000
PAGES = 100  # of one document
DOCUMENT_BYTES = 100_000_000  # of one file of a user's own
PIXELS = 80_000_000  # of one page; A3 at 600 dpi has 70 million
WORKBOOK_BYTES = 1_000_000_000  # unpacked
WORKBOOK_CELLS = 20_000_000  # of one sheet, from its first cell to its last

ITEMS = 1_000_000  # that one option or setting asks for
RUN_REPEATS = 1_000
AT_ONCE = 4096
REQUESTS = 20_000_000  # of one command: its tasks, models, conditions and repeats multiplied
RECORDED_ITEMS = 10_000_000  # in a manifest; the first release had no limit
INDEX = 100_000_000  # of an item; each sweep goes on from the last one's
LEVEL_SECONDS = 86_400  # of a load test
EVALUATED_TRIALS = 1_000  # at which an evaluation stops, unless it is told otherwise
