"""The Python half of the page: it runs in a browser's worker, and speaks JSON to `web/`."""
