"""The web application: the page on which people mark."""
