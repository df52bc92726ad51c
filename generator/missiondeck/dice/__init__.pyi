from .distribution import odds as odds, outcomes as outcomes, possible_rolls as possible_rolls, rolls_in as rolls_in
from .tables import Roller as Roller, row_chances as row_chances
