from .pack import measure_mission as measure_mission
from .report.json_report import balance_as_json as balance_as_json
from .report.page import balance_as_html as balance_as_html
from .report.text import balance_as_text as balance_as_text
