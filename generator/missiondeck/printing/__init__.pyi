from .cards.content import Deck as Deck
from .cards.dimensions import CardDimensions as CardDimensions, small_print as small_print
from .cards.faces import Faces as Faces, Setting as Setting
from .cards.sheets import Flip as Flip, SheetLayout as SheetLayout, calibration as calibration
from .events.site_sheets import print_event_downloads as print_event_downloads
from .events.whole_event import EventOrder as EventOrder, print_pack as print_pack
from .findings import file_findings as file_findings
from .one_pdf import (
    CardOrder as CardOrder,
    PrintResult as PrintResult,
    print_cards as print_cards,
    print_rulebook as print_rulebook,
)
from .pdf.assemble import is_our_pdf as is_our_pdf
from .pdf.job_runner import JobRunner as JobRunner
from .site_downloads import print_downloads as print_downloads
