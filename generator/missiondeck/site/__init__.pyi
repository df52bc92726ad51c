from .assets import theme_files as theme_files
from .header import header_look as header_look
from .offline import with_offline_copy as with_offline_copy
from .whole_site import site_files as site_files
