"""The largest input that we accept. Each limit is far above any real pack, and past it the refusal is quick."""

FILE_BYTES = 500_000
PICTURE_BYTES = 50_000_000  # or a font, or any other file that is not YAML
PICTURE_PIXELS = 65_000_000
SVG_BYTES = 10_000_000
SVG_PARTS = 50_000  # elements, with each use of one written out
SVG_NESTING = 60
NESTING = 40
VALUES = 100_000  # in one file, with its aliases written out
COUNT = 1_000  # units in one entry, markers of one kind, entries in a list of numbers
TURNS = 200
DICE = 20
FACES = 1_000
BOARD = 500  # hexes, inches or centimetres along one edge
FORMULA_CHARACTERS = 2_000
FORMULA_NESTING = 50
VALUE_NESTING = 12  # named values that use other values
SCORING_STEPS = 20_000  # in one mission, once its formulas are written out for every side
EVENT_TABLES = 200
EVENT_ROUNDS = 30
IMPORT_CHARACTERS = 1_000_000  # in a document that is imported
IMPORT_XML_BYTES = 20_000_000  # in a Word file, once it is unzipped
IMPORT_PARTS = 300  # its missions and chapters
