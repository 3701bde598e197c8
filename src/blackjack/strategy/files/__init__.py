"""The readers behind `chart_file` and `index_file`."""
