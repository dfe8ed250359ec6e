# Completion for birdie in bash. Add to ~/.bashrc:
#   eval "$(birdie completion bash)"

_birdie() {
	local line word=${COMP_WORDS[COMP_CWORD]} files=''
	[[ $word == = ]] && word=''
	COMPREPLY=()
	while IFS= read -r line; do
		if [[ $line == :files ]]; then
			files=yes
		else
			COMPREPLY+=("${line%%$'\t'*}")
		fi
	done < <(birdie __complete -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
	[[ $files ]] || return 0
	if ((${#COMPREPLY[@]} == 0)) && compopt -o default 2>/dev/null; then
		return 0
	fi
	compopt -o filenames 2>/dev/null
	while IFS= read -r line; do
		COMPREPLY+=("$line")
	done < <(compgen -f -- "$word")
}

complete -F _birdie birdie
