"""Write each campaign's page and its log sheet."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from missiondeck.model import Campaign, Mission, Pack
from missiondeck.present import campaign_view, page_of
from missiondeck.scoring import Program, ScoringError, compile_scoring, plan_campaign
from missiondeck.site.browser_data.campaign import campaign_data
from missiondeck.site.page import PackPageContext, Page, as_json


def campaign_pages(pack_context: PackPageContext) -> Iterator[tuple[Page, Page]]:
    """They follow the errata's corrections, as the tools do."""
    return (_pages(pack_context, campaign) for campaign in pack_context.loaded.corrected.pack.campaigns)


def _program(pack: Pack, mission: Mission) -> Program | None:
    with suppress(ScoringError):
        return compile_scoring(pack, mission)
    return None


def _pages(pack_context: PackPageContext, campaign: Campaign) -> tuple[Page, Page]:
    pack = pack_context.loaded.corrected.pack
    plan = plan_campaign(pack, campaign, partial(_program, pack))
    context, address = pack_context.render_context(plan.path), pack_context.address(plan.path)
    view = campaign_view(context, plan)
    data = campaign_data(context, plan) if plan.stops and not pack_context.old else None
    title = f"Campaign: {campaign.name}"
    page = pack_context.page(
        plan.path, "campaign.md", title, about=view.text.striptags(), campaign=view, data=data and as_json(data)
    )
    on_sheet = replace(pack_context, elsewhere={page_of(pack, plan.path): f"{address}log/"})
    sheet = on_sheet.page(plan.path, "campaign_log.md", f"Log sheet: {campaign.name}", campaign=view)
    return page, replace(sheet, in_menu=False)
