site_name: Ember Circuit
site_url: https://example.org/ember-circuit/
