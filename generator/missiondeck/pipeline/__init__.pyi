from .diff_sources import DiffSource as DiffSource, read_diff_sources as read_diff_sources
from .disk_cache import DiskCache as DiskCache
from .folders import write_new as write_new
from .pdf_file import check_file as check_file, write_pdf as write_pdf
from .preview.live_site import LiveSite as LiveSite, Notice as Notice, StepResult as StepResult
from .preview.server import PreviewServer as PreviewServer
from .project_folder import load_project as load_project, pack_folders as pack_folders, read_project as read_project
from .release import freeze as freeze, is_taken as is_taken, refuse_bad_name as refuse_bad_name
from .site_build.mkdocs_config import site_url as site_url
from .site_build.stages import BuildResult as BuildResult, build_site as build_site
from .site_build.up_to_date import BuildStamp as BuildStamp
from .starter.mission import new_mission as new_mission
from .starter.project import project_from as project_from, starter_project as starter_project
