from .assets import theme_files as theme_files
from .header import header_look as header_look
from .offline import with_build_mark as with_build_mark, with_offline_copy as with_offline_copy
from .pack_site import PackSite as PackSite
from .page import Page as Page
from .whole_site import site_files as site_files
