from .cache import (
    NO_CACHE as NO_CACHE,
    Cache as Cache,
    CacheKey as CacheKey,
    SitePath as SitePath,
    digest as digest,
    digest_of_files as digest_of_files,
    stays_inside as stays_inside,
)
from .english import (
    agreeing as agreeing,
    counted as counted,
    is_plural as is_plural,
    listed as listed,
    possessive as possessive,
    roughly as roughly,
    sentence as sentence,
    sentences as sentences,
    show_number as show_number,
    signed as signed,
    turn_span as turn_span,
    with_minus as with_minus,
    without_s as without_s,
)
from .errors import SetUpError as SetUpError, UsageError as UsageError
from .file_names import (
    Reason as Reason,
    Unread as Unread,
    is_clutter as is_clutter,
    is_system_folder as is_system_folder,
    plain_file_name as plain_file_name,
)
from .findings import (
    ContentError as ContentError,
    Finding as Finding,
    Location as Location,
    Related as Related,
    Severity as Severity,
)
from .processes import process_pool as process_pool, second_process as second_process, usable_cores as usable_cores
from .resources import (
    CONSTRAINTS as CONSTRAINTS,
    HOME as HOME,
    PACKAGE as PACKAGE,
    PAGES_WORKFLOW as PAGES_WORKFLOW,
    SHIPPED_PACKS as SHIPPED_PACKS,
    SITE_OVERRIDES as SITE_OVERRIDES,
    TEMPLATES as TEMPLATES,
)
from .suggest import advise as advise, nearest as nearest
