regions_support = static_library('regions_support', 'cases.c', dependencies: shell_dep)
foreach name : ['bands', 'map', 'speeds']
  test(name, executable(name + '_test', name + '_test.c', link_with: regions_support,
      dependencies: shell_dep),
    suite: 'regions', kwargs: end_to_end)
endforeach
