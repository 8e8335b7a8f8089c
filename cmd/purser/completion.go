package main

import "github.com/urfave/cli/v2"

const bashCompletion = `_purser() {
  local word=${COMP_WORDS[COMP_CWORD]} asked=("${COMP_WORDS[@]:0:COMP_CWORD}")
  [[ $word == -* ]] && asked+=(-)
  [[ " ${asked[*]} " == *" -- "* ]] && return
  COMPREPLY=($(compgen -W "$("${asked[@]}" --generate-bash-completion 2>/dev/null </dev/null | cut -d: -f1)" -- "$word"))
}
complete -o bashdefault -o default -F _purser purser`

func completionCommand() *cli.Command {
	return &cli.Command{
		Name: "completion", Usage: "print a script that completes commands and flags", ArgsUsage: "bash|zsh|fish",
		Description: examples("", "source <(purser completion bash)"),
		Action: action(1, 1, func(s *session) error {
			switch s.Args().First() {
			case "bash":
				s.line("%s", bashCompletion)
			case "zsh":
				s.line("autoload -U +X bashcompinit && bashcompinit\n%s", bashCompletion)
			case "fish":
				script, err := s.App.ToFishCompletion()
				s.line("%s", script)
				return err
			default:
				return usagef("the shell must be bash, zsh or fish")
			}
			return nil
		}),
	}
}
