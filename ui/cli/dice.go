package cli

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/narrate"
)

func rollCommand() *cobra.Command {
	var seed uint64
	cmd := &cobra.Command{
		Use: "roll EXPR", Short: "Roll dice, such as 3d6+2", Args: argCount(1, anyNumber),
		RunE: func(cmd *cobra.Command, args []string) error {
			expr, err := dice.Parse(strings.Join(args, " "))
			if err != nil {
				return err
			}
			if !cmd.Flags().Changed("seed") {
				seed = rand.Uint64()
			}
			throw, err := rules.Random{Rand: rand.New(rand.NewPCG(seed, 0))}.Throw(rules.Request{Dice: expr})
			if err != nil {
				return err
			}
			roll := model.Roll{Dice: expr.String(), Faces: throw.Faces, Sum: throw.Sum}
			return writeLines(cmd.OutOrStdout(), fmt.Sprintf("%d = %s", throw.Sum, narrate.Arithmetic(roll)))
		},
	}
	cmd.Flags().Uint64Var(&seed, "seed", 0, "make the roll repeatable")
	return cmd
}

type oddsJSON struct {
	Mean     float64           `json:"mean"`
	Outcomes dice.Distribution `json:"outcomes"`
}

func oddsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "odds EXPR", Short: "Give the exact odds of each total", Args: argCount(1, anyNumber),
		RunE: func(cmd *cobra.Command, args []string) error {
			expr, err := dice.Parse(strings.Join(args, " "))
			if err != nil {
				return err
			}
			outcomes, err := expr.Distribution()
			if err != nil {
				return err
			}
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), oddsJSON{Mean: outcomes.Mean(), Outcomes: outcomes})
			}
			lines := []string{fmt.Sprintf("%s: mean %.2f", expr, outcomes.Mean()), "  total   chance  at least"}
			atLeast := 1.0
			for _, outcome := range outcomes {
				lines = append(lines, fmt.Sprintf("%7d  %6.2f%%   %6.2f%%", outcome.Total, 100*outcome.Chance, 100*max(0, atLeast)))
				atLeast -= outcome.Chance
			}
			return writeLines(cmd.OutOrStdout(), lines...)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}
