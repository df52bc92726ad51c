from .cards_of_options import OptionCard as OptionCard, option_cards as option_cards
from .fingerprint import (
    FINGERPRINT_LENGTH as FINGERPRINT_LENGTH,
    CardKind as CardKind,
    CardSubject as CardSubject,
    card_subjects as card_subjects,
    errata_at as errata_at,
    picture_digests as picture_digests,
    value_at as value_at,
)
from .frozen import (
    Release as Release,
    frozen_folders as frozen_folders,
    release_named as release_named,
    release_problems as release_problems,
    released_project as released_project,
    releases_of as releases_of,
)
from .labels import History as History, Label as Label
from .manifest import (
    MANIFEST as MANIFEST,
    VERSIONS_FOLDER as VERSIONS_FOLDER,
    Manifest as Manifest,
    digests as digests,
    fault_in_name as fault_in_name,
    file_digest as file_digest,
    released_files as released_files,
)
