from .assets import theme_files as theme_files
from .browser_data.calculator import play_data as play_data
from .browser_data.tables import roller_data as roller_data
from .browser_data.types import PlayData as PlayData
from .header import header_look as header_look
from .offline import with_build_mark as with_build_mark, with_offline_copy as with_offline_copy
from .pack_site import PackSite as PackSite
from .page import PackPageContext as PackPageContext, Page as Page, as_json as as_json
from .pages.pack import one_page as one_page, pages_beside_missions as pages_beside_missions
from .whole_site import site_files as site_files
