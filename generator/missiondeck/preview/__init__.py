"""`missiondeck serve`: the site as it is being edited, on this computer only."""
