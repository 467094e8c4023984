# Completion for bash. It asks the program, so it is never stale.
# shellcheck shell=bash

_katabasis() {
  local program=$1 word=$2 before=$3 commands command='' typed words=''
  commands=$("$program" --help | sed -nE '/^(Subcommands|SUBCOMMANDS):/,$ s/^  ([a-z]+)  .*/\1/p')
  for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ -z $command ]] && grep -qxF -- "$typed" <<<"$commands"; then command=$typed; fi
  done

  if [[ $word == -* ]]; then
    words=$({ "$program" --help && "$program" ${command:+"$command"} --help; } | grep -oE -- '--[a-z][a-z-]+' | sort -u)
  elif [[ $before == --platform ]]; then
    words='linux windows'
  elif [[ $before =~ ^(--enable|--disable|uninstall|contract)$ ]]; then
    # compgen expands its list, so nothing but an id's own characters may get there.
    words=$("$program" plugins 2>/dev/null | sed -nE 's/^ *([0-9]+|off)  ([[:alnum:]_.-]+) .*/\2/p')
  elif [[ -z $command && ! $before =~ ^--(game|plugin-dir|user-dir|record|trace|room|seed|language)$ ]]; then
    words=$commands
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _katabasis katabasis
