from .geometry import (
    CLOCKWISE as CLOCKWISE,
    INWARD as INWARD,
    Box as Box,
    Compass as Compass,
    Ground as Ground,
    Point as Point,
    Region as Region,
    around as around,
    runs_across as runs_across,
    turned as turned,
)
from .hex_grid import (
    CORNERS as CORNERS,
    HEIGHT as HEIGHT,
    Cell as Cell,
    HexGrid as HexGrid,
    as_laid as as_laid,
    cells_of as cells_of,
)
from .plan import (
    BoardPlan as BoardPlan,
    Thing as Thing,
    choices as choices,
    is_fixed as is_fixed,
    plan_of as plan_of,
    things_on as things_on,
)
from .regions import (
    Limit as Limit,
    LocatedRegion as LocatedRegion,
    all_edges_named as all_edges_named,
    edges_named as edges_named,
    locate as locate,
    needs_layout as needs_layout,
    rims as rims,
)
from .shapes.shape import Shape as Shape
from .surface import (
    Surface as Surface,
    find_sheet as find_sheet,
    hex_numbers as hex_numbers,
    landmarks as landmarks,
    nested as nested,
    points as points,
    sheet_size as sheet_size,
    surface_of as surface_of,
    with_sheets as with_sheets,
)
