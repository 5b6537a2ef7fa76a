foreach name : ['chase', 'fit', 'route', 'pursuit', 'replay', 'tracked']
  test(name, executable(name + '_test', name + '_test.c', dependencies: shell_dep),
    suite: 'tracks', kwargs: end_to_end)
endforeach
