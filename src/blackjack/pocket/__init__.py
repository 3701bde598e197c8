"""The pocket edition: a host of the app inside the browser, with no server."""
