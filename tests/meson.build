# A missing test dependency is an error, so that no test vanishes unnoticed.
cmocka = dependency('cmocka')
test_includes = include_directories('.', '../src')

subdir('core')
if with_program
  subdir('drawing')
endif
