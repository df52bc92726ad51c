site_name: Harbour League
site_url: https://example.org/harbour-league/
