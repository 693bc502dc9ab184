"""Each screen as plain data. A front end draws a view, and sends back the actions in it."""
