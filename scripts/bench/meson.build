test('batch paths',
  executable('test_paths', 'test_paths.c',
    include_directories: test_includes,
    link_with: core_oracle,
    dependencies: [cmocka, core_dep]),
  suite: 'core',
  timeout: 120)

# What scripts/bench.sh times. The peer gets the flags that a game would give it.
bench_folder = meson.project_source_root() / 'scripts/bench'
shared_module('passes', bench_folder / 'passes.c',
  name_prefix: '',
  c_args: cc.get_supported_arguments('-fno-math-errno'),
  include_directories: test_includes,
  link_whole: static_library('usual', bench_folder / 'usual.c',
    include_directories: test_includes,
    override_options: ['optimization=2']),
  dependencies: core_dep)
