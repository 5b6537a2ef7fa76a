page_sources = []
page_args = []
