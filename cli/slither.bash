# Bash completion for slither. It asks the program, so it cannot fall behind it.

# The first word may begin with ~/, which nothing has expanded yet.
_slither_run() {
    "${COMP_WORDS[0]/#\~\//$HOME/}" "$@" 2> /dev/null
}

_slither_commands() {
    _slither_run --help | awk '/^Try/ { exit } /^  [a-z]/ { print $1 }'
}

_slither_variants() {
    _slither_run rules | awk '/^[a-z]/ { print $1 }'
}

_slither_keys() {
    _slither_run rules classic --format ini |
        awk '/^\[/ { gsub(/[][]/, ""); section = $0 } /^[a-z_]+ =/ { print section "." $1 "=" }'
}

_slither_figures() {
    _slither_run playtest mini --games 1 --probes none --format csv | head -n 1 | tr , '\n' | sed -n 's/_low$//p'
}

# Adds each line of its input to the answers. Bash 3 has no mapfile.
_slither_offer() {
    local line
    while IFS= read -r line; do COMPREPLY[${#COMPREPLY[@]}]=$line; done
}

_slither() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local commands command=play given words=
    # Bash parts --rules=duel into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $word == --*=* ]]; then
        before=${word%%=*} word=${word#*=}
    fi
    commands=$(_slither_commands)
    for given in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if grep -qxF -- "$given" <<< "$commands"; then
            command=$given commands=
        fi
    done

    # Within quotes, a setting may go on to its conditions.
    if [[ $word == [\'\"]*.*' '* && $word != *=* ]]; then
        word=${word:1} words=when
        [[ $word == *' when '* ]] && words='orange blue longer shorter length move after dash on and'
        COMPREPLY=()
        _slither_offer < <(compgen -P "${word% *} " -W "$words" -- "${word##* }")
        return
    fi

    local files=
    case $before in
        --set | --vary | --change) words=$(_slither_keys); compopt -o nospace 2> /dev/null || true ;;
        --keep) words=$(_slither_keys | tr -d =) ;;
        --columns | --sort | --want) words=$(_slither_figures) ;;
        --orange | --blue | --bot)
            words='human easy medium hard level: random greedy circler search mcts crowd trained exec:' ;;
        --format | --color | --probes | --paper)
            words=$(_slither_run "$command" --help |
                sed -n "s/^  $before [A-Z]* *//p" | sed 's/.*: //; s/, for .*//; s/ or / /g' | tr -d ,) ;;
        --rules | --diff) words=$(_slither_variants) files=yes ;;
        *)
            if [[ $word == -* ]]; then
                words=$(_slither_run "$command" --help | sed -nE 's/^  (-o, )?(--[a-z-]*).*/\2/p')
            else
                words=$commands files=yes
                [[ $command =~ ^(rules|playtest|balance|improve|train|lessons|page|arcade)$ ]] && words=$(_slither_variants)
            fi ;;
    esac
    COMPREPLY=()
    _slither_offer < <(compgen -W "$words" -- "$word")
    if [[ $files ]]; then
        compopt -o filenames 2> /dev/null || true
        _slither_offer < <(compgen -f -- "${word//\\ / }")
    fi
}

complete -F _slither slither
