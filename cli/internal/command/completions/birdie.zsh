#compdef birdie
# Completion for birdie in zsh. Add to ~/.zshrc, after compinit:
#   source <(birdie completion zsh)

_birdie() {
	local line files missed=1
	local -a offers
	for line in ${(f)"$(birdie __complete -- "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"}; do
		if [[ $line == :files ]]; then
			files=yes
		else
			offers+=("${${line//:/\\:}/$'\t'/:}")
		fi
	done
	(($#offers)) && _describe birdie offers && missed=0
	if [[ -n $files ]]; then
		compset -P '--[^=]#='
		_files && missed=0
	fi
	return missed
}

if [[ $funcstack[1] == _birdie ]]; then
	_birdie "$@"
else
	compdef _birdie birdie
fi
