from .as_data import findings_as_data as findings_as_data
from .help_pages import manual_page as manual_page
from .pack import check_pack as check_pack
from .pictures_and_fonts import (
    missing_files as missing_files,
    named_files as named_files,
    texts_beyond_ascii as texts_beyond_ascii,
)
from .project import Report as Report, check_project as check_project, report_on as report_on
