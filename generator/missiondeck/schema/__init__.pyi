from .json_output import json_schema as json_schema
from .model_keys import FILES as FILES
from .reference import format_reference as format_reference
