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

scenario_sources = files(
  'scenario/aim_text.c', 'scenario/options.c', 'scenario/rules.c', 'scenario/scenario.c',
  'scenario/settings.c', 'scenario/values.c', 'scenario/vector.c')
study_sources = files('study/bands.c', 'study/speech.c', 'study/study.c')
views_sources = files(
  'views/distance.c', 'views/hit_marks.c', 'views/outcome.c', 'views/stage.c', 'views/text_id.c',
  'views/time_window.c', 'views/views.c', 'views/wording.c')
summary_sources = files('report/study_json.c', 'report/summary.c')
input_sources = files('input/scenario_file.c')
cli_sources = files(
  'cli/arguments.c', 'cli/command.c', 'cli/console.c', 'cli/help.c', 'cli/outputs.c', 'cli/plot.c',
  'cli/solve.c', 'output/file.c')

program_dep = declare_dependency(
  link_with: static_library('program',
    scenario_sources, study_sources, views_sources, summary_sources, input_sources, cli_sources,
    c_args: '-D_XOPEN_SOURCE=700',
    dependencies: [core_dep, drawing_dep]),
  compile_args: '-D_XOPEN_SOURCE=700',
  dependencies: [core_dep, drawing_dep, dependency('threads')])
