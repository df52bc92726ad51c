from .expected_type import ExpectedType as ExpectedType, keys_of as keys_of, noun_for as noun_for
from .lost_lines import lost_line_warnings as lost_line_warnings
from .normalise import Normaliser as Normaliser
from .origins import Origins as Origins
from .pack import Edition as Edition, LoadedPack as LoadedPack, corrected_tree as corrected_tree, load_pack as load_pack
from .pack_files import LISTS as LISTS, Files as Files, PackFiles as PackFiles, is_yaml as is_yaml
from .per_pack import once_per_pack as once_per_pack
from .project import (
    EVENTS as EVENTS,
    EVENTS_FOLDER as EVENTS_FOLDER,
    PackFolder as PackFolder,
    Project as Project,
    results_name as results_name,
)
from .tree import Tree as Tree, as_removal as as_removal
from .unread import looks_like_yaml as looks_like_yaml, unread_findings as unread_findings
from .validation import unpack as unpack, validate as validate
from .yaml_nodes import (
    Mapping as Mapping,
    Node as Node,
    Scalar as Scalar,
    Sequence as Sequence,
    decode as decode,
    parse as parse,
)
