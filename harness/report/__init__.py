"""Views of results: the HTML report, Markdown and the terminal."""
