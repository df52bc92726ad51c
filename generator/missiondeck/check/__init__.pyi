from .help_pages import manual_page as manual_page
from .pack import check_pack as check_pack
from .pictures_and_fonts import missing_files as missing_files
from .pictures_and_fonts import named_files as named_files
from .pictures_and_fonts import texts_beyond_ascii as texts_beyond_ascii
from .project import Report as Report
from .project import check_project as check_project
from .project import report_on as report_on
