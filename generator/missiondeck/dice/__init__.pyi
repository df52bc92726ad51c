from .distribution import (
    odds as odds,
    outcomes as outcomes,
    possible_rolls as possible_rolls,
    rolls_in as rolls_in,
    ways_in as ways_in,
)
from .rows import reach as reach, row_chances as row_chances, row_rolls as row_rolls
from .tables import Roller as Roller
