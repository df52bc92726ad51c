from .plan import Drafted as Drafted, ImportPlan as ImportPlan, plan_import as plan_import
from .readers.formats import refuse_large as refuse_large
