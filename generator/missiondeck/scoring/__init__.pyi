from .applicable_errata import earlier_missions as earlier_missions, with_errata as with_errata
from .campaign import (
    END as END,
    CampaignPlan as CampaignPlan,
    PlannedRoute as PlannedRoute,
    Stop as Stop,
    is_destination as is_destination,
    is_fate_named as is_fate_named,
    outcome_key as outcome_key,
    plan_campaign as plan_campaign,
    route_words as route_words,
)
from .compiler.facts import BUILT_IN as BUILT_IN
from .compiler.mission import (
    CompiledMission as CompiledMission,
    ScoringError as ScoringError,
    compile_scoring as compile_scoring,
)
from .compiler.scope import CompileFault as CompileFault
from .evaluator import Score as Score, evaluate as evaluate, run as run, score_of as score_of
from .game import Game as Game
from .game_reader import GameError as GameError, guesses as guesses, read_game as read_game, split_words as split_words
from .program import (
    DESTROYED as DESTROYED,
    EARLIER_LIMIT as EARLIER_LIMIT,
    NOBODY as NOBODY,
    OPERATIONAL as OPERATIONAL,
    TURN_LIMIT as TURN_LIMIT,
    At as At,
    Contest as Contest,
    Criterion as Criterion,
    Earning as Earning,
    Figure as Figure,
    IdAndName as IdAndName,
    Input as Input,
    Offer as Offer,
    Outcome as Outcome,
    Program as Program,
    Test as Test,
    Total as Total,
    UnitInput as UnitInput,
)
from .prover.bound import Bound as Bound
from .prover.extremes import Extremes as Extremes
from .prover.faults import Clash as Clash, Gap as Gap, Proof as Proof, Twins as Twins, Unreached as Unreached
from .prover.game_search import Games as Games
from .prover.mission import prove as prove
from .prover.possible_figures import possible_values as possible_values
from .prover.questions import Questions as Questions, winning_steps as winning_steps
from .prover.renaming import Renaming as Renaming
from .prover.smt.needed_steps import FURTHEST_HORIZON as FURTHEST_HORIZON, sources as sources
from .prover.smt.solver import TooHardError as TooHardError
from .prover.two_versions import Pairing as Pairing
from .steps import OVER_TURNS as OVER_TURNS, Exact as Exact, ProgramStep as ProgramStep
