package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"holoscreen/internal/charset"
	"holoscreen/internal/filename"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/table/script"
)

func runCommand() *cobra.Command {
	var seed uint64
	var asJSON bool
	var encoding encodingFlag
	var verbs strings.Builder
	for _, verb := range script.Verbs() {
		fmt.Fprintf(&verbs, "\n  %s\n      %s", verb.Usage, verb.Help)
		if verb.Details != "" {
			verbs.WriteString(strings.ReplaceAll(". "+verb.Details, ". ", ".\n      "))
		}
	}
	cmd := &cobra.Command{
		Use: "run FILE [SCRIPT]", Short: "Run table commands, one a line, from SCRIPT or standard input", Args: argCount(1, 2),
		Long: "Run table commands, one a line, from SCRIPT or standard input. It stops at the first line that fails.\n" + verbs.String(),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			source := cmd.InOrStdin()
			if len(args) == 2 && args[1] != "-" {
				file, openErr := os.Open(args[1])
				if openErr != nil {
					return fmt.Errorf("cannot read the script: %w", openErr)
				}
				defer func() { err = errors.Join(err, file.Close()) }()
				source = file
			}
			source, err = decodeScript(source, encoding.Encoding)
			if err != nil {
				return withEncodingHint(err)
			}
			return changeCampaign(cmd, args[0], func(t *table.Table) error {
				if cmd.Flags().Changed("seed") {
					t.Seed(seed)
				}
				return withEncodingHint(script.Run(t, source, func(line string, result table.Result) error {
					return printResult(cmd.OutOrStdout(), line, result, asJSON)
				}))
			})
		},
	}
	cmd.Flags().Uint64Var(&seed, "seed", 0, "make the dice repeatable")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object a line")
	encoding.addTo(cmd)
	return cmd
}

const maxScriptBytes = 200 << 20

// decodeScript reads a file whole, so that a wrong encoding stops it before its first line. A pipe runs as it arrives.
func decodeScript(source io.Reader, encoding charset.Encoding) (io.Reader, error) {
	file, isFile := source.(*os.File)
	if !isFile {
		return encoding.Reader(source), nil
	}
	info, err := file.Stat()
	if err == nil && filename.IsFile(info) && info.Size() <= maxScriptBytes {
		data, err := io.ReadAll(file)
		if err != nil {
			return nil, fmt.Errorf("cannot read the script: %w", err)
		}
		text, err := encoding.Decode(data)
		return strings.NewReader(text), err
	}
	return encoding.Reader(source), nil
}

type lineJSON struct {
	Command string   `json:"command"`
	Label   string   `json:"label"`
	Log     []string `json:"log"`
	// Lines are the numbers of the lines written in the log.
	Lines   []int64      `json:"lines,omitempty"`
	Targets []rules.Odds `json:"targets,omitempty"`
}

func printResult(out io.Writer, line string, result table.Result, asJSON bool) error {
	var lines []string
	var numbers []int64
	for i := range result.Log {
		numbers = append(numbers, result.Log[i].Seq)
		for _, l := range narrate.Entry(&result.Log[i]) {
			indent := ""
			if l.Detail && !asJSON {
				indent = "    "
			}
			lines = append(lines, indent+l.String())
		}
	}
	lines = append(lines, result.Lines...)
	if result.Summary != nil {
		for _, fact := range narrate.Summary(*result.Summary) {
			lines = append(lines, fact.Label+": "+fact.Text)
		}
	}
	if asJSON {
		return writeJSON(out, lineJSON{Command: line, Label: result.Label, Log: orEmpty(lines), Lines: numbers, Targets: result.Odds})
	}
	for _, odds := range result.Odds {
		lines = append(lines, narrate.Odds(odds))
	}
	if len(lines) == 0 {
		lines = []string{result.Label}
	}
	return writeLines(out, lines...)
}

// orEmpty has JSON show an empty list as [] and not as null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
