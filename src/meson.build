# The program, in the layers of docs/architecture.md.
source_root = include_directories('.')

base_sources = files(
  'base/arena.c', 'base/buffer.c', 'base/error.c', 'base/escape.c', 'base/json.c',
  'base/number.c', 'base/text.c', 'base/utf8.c')
figure_sources = files('figure/figure.c')
subdir('layout')
subdir('output')

drawing_dep = declare_dependency(
  link_with: static_library('drawing', base_sources, figure_sources, layout_sources, output_sources,
    dependencies: [libm, output_deps]),
  include_directories: source_root,
  dependencies: [libm, output_deps])
