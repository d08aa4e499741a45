# Bash completion for slither. It asks the program, so it cannot fall behind it.

_slither_commands() {
    "${COMP_WORDS[0]}" --help | awk '/^Try/ { exit } /^  [a-z]/ { print $1 }'
}

_slither_variants() {
    "${COMP_WORDS[0]}" rules | awk '/^[a-z]/ { print $1 }'
}

_slither_keys() {
    "${COMP_WORDS[0]}" rules classic --format ini |
        awk '/^\[/ { gsub(/[][]/, ""); section = $0 } /^[a-z_]+ =/ { print section "." $1 "=" }'
}

_slither() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local commands command=play given words=
    commands=$(_slither_commands)
    for given in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if grep -qxF -- "$given" <<< "$commands"; then
            command=$given commands=
        fi
    done

    local files=
    case $before in
        --set | --vary) words=$(_slither_keys); compopt -o nospace 2> /dev/null || true ;;
        --orange | --blue | --bot) words='human easy medium hard random greedy circler search mcts' ;;
        --format | --color | --probes | --paper)
            words=$("${COMP_WORDS[0]}" "$command" --help |
                sed -n "s/^  $before [A-Z]* *//; T; s/.*: //; s/, for .*//; s/,\| or / /gp") ;;
        --rules | --diff) words=$(_slither_variants) files=yes ;;
        *)
            if [[ $word == -* ]]; then
                words=$("${COMP_WORDS[0]}" "$command" --help | sed -n 's/^  \(-o, \)\?\(--[a-z]*\).*/\2/p')
            else
                words=$commands files=yes
                [[ $command =~ ^(rules|playtest|arcade)$ ]] && words=$(_slither_variants)
            fi ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    if [[ $files ]]; then
        compopt -o filenames 2> /dev/null || true
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}

complete -F _slither slither
