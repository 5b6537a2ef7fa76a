# The program, in the layers of docs/architecture.md.
source_root = include_directories('.')
posix = '-D_XOPEN_SOURCE=700'

base_sources = files(
  'base/arena.c', 'base/buffer.c', 'base/error.c', 'base/escape.c', 'base/json.c',
  'base/number.c', 'base/path.c', 'base/text.c', 'base/utf8.c')
figure_sources = files('figure/figure.c')
subdir('layout')
subdir('output')

drawing_dep = declare_dependency(
  link_with: static_library('drawing', base_sources, figure_sources, layout_sources, output_sources,
    c_args: posix,
    dependencies: [libm, output_deps]),
  include_directories: source_root,
  dependencies: [libm, output_deps])

# The web page compiles these too, so they use libc alone.
scenario_sources = files(run_command('sh', '-c', 'ls scenario/*.c', check: true).stdout().split())
study_sources = files(run_command('sh', '-c', 'ls study/*.c', check: true).stdout().split())
views_sources = files(run_command('sh', '-c', 'ls views/*.c', check: true).stdout().split())
summary_sources = files(run_command('sh', '-c', 'ls report/summary*.c report/study_json.c', check: true).stdout().split())

report_sources = files(run_command('sh', '-c', 'ls report/*.c | grep -v -e /summary -e /study_json || true', check: true).stdout().split())
input_sources = files(run_command('sh', '-c', 'ls input/*.c', check: true).stdout().split())
cli_sources = files(run_command('sh', '-c', 'ls cli/*.c | grep -v /main.c', check: true).stdout().split())
subdir('web')

program_deps = [core_dep, drawing_dep, dependency('threads'),
  cc.find_library('csv', has_headers: 'csv.h')]
program_dep = declare_dependency(
  link_with: static_library('program',
    scenario_sources, study_sources, views_sources, summary_sources, report_sources, input_sources,
    cli_sources, page_sources,
    c_args: [posix, page_args],
    dependencies: program_deps),
  compile_args: posix,
  dependencies: program_deps)
