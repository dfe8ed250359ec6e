# Completion for birdie in fish. Add to ~/.config/fish/config.fish:
#   birdie completion fish | source

function __birdie_complete
    set -l word (commandline -ct)
    for line in (birdie __complete -- (commandline -opc)[2..] "$word" 2>/dev/null)
        if test "$line" = :files
            set -l flag (string match -r -- '^--[^=]*=' "$word")
            printf '%s\n' "$flag"(__fish_complete_path (string replace -r -- '^--[^=]*=' '' "$word"))
        else
            printf '%s\n' $line
        end
    end
end

complete -c birdie -f -a '(__birdie_complete)'
