manual = executable('manual', 'completions.c', 'main.c', 'man.c', dependencies: program_dep)

completions = []
foreach shell : [['bash', 'aimplot', 'bash-completion/completions'],
                 ['zsh', '_aimplot', 'zsh/site-functions'],
                 ['fish', 'aimplot.fish', 'fish/vendor_completions.d']]
  completions += custom_target(shell[0] + ' completion', output: shell[1],
    command: [manual, shell[0]], capture: true,
    install: true, install_dir: get_option('datadir') / shell[2])
endforeach

scdoc = find_program('scdoc', required: false, native: true)
if scdoc.found()
  man_source = custom_target(input: meson.project_source_root() / 'docs/aimplot.1.scd',
    output: 'aimplot.1.scd', command: [manual, 'man'], feed: true, capture: true)
  custom_target(input: man_source, output: 'aimplot.1', command: scdoc, feed: true, capture: true,
    install: true, install_dir: get_option('mandir') / 'man1')
else
  warning('Install scdoc to get the man page.')
endif
