# The site's settings. Any MkDocs or Material setting may go here; missiondeck adds the pages and the menu.
site_name: {{ title }}
# Where the site is published. With it set, each card carries a QR code for its page.
# The GitHub workflow fills it in. On another host, write the address here instead.
site_url: !ENV [SITE_URL, ""]
