from .distribution import odds as odds
from .distribution import outcomes as outcomes
from .distribution import possible_rolls as possible_rolls
from .distribution import rolls_in as rolls_in
from .tables import Roller as Roller
from .tables import row_chances as row_chances
