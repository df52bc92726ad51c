from .findings import check as check
from .workspace import Workspace as Workspace, write_files as write_files
