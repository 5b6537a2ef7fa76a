foreach name : ['batch_command', 'cell_number', 'scenario_text', 'track_layouts', 'track_refusals']
  test(name, executable(name + '_test', name + '_test.c', dependencies: shell_dep),
    suite: 'input', kwargs: end_to_end)
endforeach
