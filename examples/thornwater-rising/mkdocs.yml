site_name: The Thornwater Rising
site_url: https://example.org/thornwater/
