from .findings import check as check, outline as outline
from .importing import draft_import as draft_import
from .mission_form.draft import draft_mission as draft_mission, mission_questions as mission_questions
from .previews.balance import balance_preview as balance_preview
from .previews.card import card_preview as card_preview
from .previews.changes import changes_preview as changes_preview
from .previews.page import page_preview as page_preview
from .project_frame import complete_project as complete_project
from .releasing import announcement as announcement, release as release, release_form as release_form
from .workspace import Workspace as Workspace, write_files as write_files
