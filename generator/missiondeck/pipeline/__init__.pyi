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
from .starter.mission import (
    USUAL_SIZES as USUAL_SIZES,
    can_name_a_mission as can_name_a_mission,
    free_file as free_file,
    inherited_mission as inherited_mission,
    new_mission as new_mission,
    next_number as next_number,
)
from .starter.project import (
    missing_frame as missing_frame,
    project_from as project_from,
    starter_project as starter_project,
)
from .starter.templates import fill_in as fill_in, yaml_text as yaml_text
from .starter.yaml_writer import wrapped_prose as wrapped_prose
