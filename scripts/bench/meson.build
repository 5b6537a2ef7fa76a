# What scripts/bench.sh times. The peer gets the flags that a game would give it.
shared_module('passes', 'passes.c',
  name_prefix: '',
  c_args: cc.get_supported_arguments('-fno-math-errno'),
  include_directories: test_includes,
  link_whole: static_library('usual', 'usual.c',
    include_directories: test_includes,
    override_options: ['optimization=2']),
  dependencies: core_dep)
