"""The static site for readers without a terminal. `site.write_portal` builds it."""
