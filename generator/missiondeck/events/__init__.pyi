from .event_file import EventFile as EventFile
from .loader import Events as Events, load_event as load_event, load_events as load_events
from .pinned_versions import warn_of_unfrozen as warn_of_unfrozen
from .plan import EventPlan as EventPlan, Pin as Pin, PlannedRound as PlannedRound, named_in as named_in
