"""Measure the missions of a pack, by its corrected rules."""

import math
from dataclasses import dataclass, replace

from missiondeck.balance.figures import MissionFigures
from missiondeck.model import Mission, Pack
from missiondeck.scoring import CompiledMission, Program, compile_scoring
from missiondeck.support import NO_CACHE, Cache


@dataclass(frozen=True)
class MeasuredMission:
    version: CompiledMission
    figures: MissionFigures


def measure_mission(pack: Pack, mission: Mission, cache: Cache = NO_CACHE) -> MeasuredMission:
    """Raises `ScoringError` if the mission's scoring cannot be compiled."""
    program = _with_real_secondaries(pack, compile_scoring(pack, mission))

    def make() -> MissionFigures:
        from missiondeck.balance.analysis.mission import work_out  # Z3 is slow to load

        return work_out(program, lambda paths: compile_scoring(pack, mission, without=paths))

    figures = cache.get_or_make(MissionFigures, ["balance", repr(program)], make)
    return MeasuredMission(CompiledMission(pack, mission, program), figures)


def _with_real_secondaries(pack: Pack, program: Program) -> Program:
    """The list of secondaries achieved takes any points. Here it takes no more than the pack's own are worth."""
    if not pack.secondaries:
        return program
    high = max(math.ceil(each.points or 0) for each in pack.secondaries)
    inputs = (
        replace(each, high=max(high, 0)) if each.built_in and each.fact == "secondaries" else each
        for each in program.inputs
    )
    return replace(program, inputs=tuple(inputs))
