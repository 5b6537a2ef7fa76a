output_sources = files()
output_deps = []
