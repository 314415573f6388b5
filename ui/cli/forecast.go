package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/measure"
	"holoscreen/rules/narrate"
	"holoscreen/table"
)

// forecastReport is a forecast as --json gives it.
type forecastReport struct {
	forecast.Result
	Margin     float64           `json:"margin"`
	ByWins     string            `json:"difficulty_by_wins"`
	Difficulty string            `json:"difficulty"`
	Suggestion *suggestionReport `json:"suggestion,omitempty"`
	Log        []string          `json:"log,omitempty"`
}

type suggestionReport struct {
	Wanted string `json:"wanted"`
	measure.Suggestion
	Forecast forecastReport `json:"forecast"`
}

func newForecastReport(result forecast.Result) forecastReport {
	return forecastReport{Result: result, Margin: result.Margin(), ByWins: result.ByWins().String(), Difficulty: result.Difficulty().String()}
}

func forecastCommand() *cobra.Command {
	var options forecast.Options
	var wanted string
	var night, rested, withLog, asJSON bool
	cmd := &cobra.Command{
		Use: "forecast FILE SCENE", Short: "Play a fight many times, and say how it is likely to go",
		Args: func(cmd *cobra.Command, args []string) error {
			switch {
			case !night:
				return argCount(2, 2)(cmd, args)
			case len(args) != 1:
				return errors.New("the form is: holoscreen forecast FILE --night [flags]")
			case withLog || wanted != "":
				return errors.New("--log and --suggest are for one scene, and do not go with --night")
			default:
				return nil
			}
		},
		Long: "Play a fight many times, and say how it is likely to go. The file is not changed.\n\n" + forecastKeys,
		RunE: func(cmd *cobra.Command, args []string) error {
			if options.Fights < 1 || options.Fights > forecast.MaxFights {
				return fmt.Errorf("--fights must be from 1 to %d, not %d", forecast.MaxFights, options.Fights)
			}
			if night {
				return forecastNight(cmd, args[0], options, rested, asJSON)
			}
			set, situation, err := loadForecast(args[0], args[1], rested)
			if err != nil {
				return err
			}
			suggestion, err := suggest(cmd, set, situation, wanted, options.Fights)
			if err != nil {
				return err
			}
			result, err := forecast.Run(cmd.Context(), set, situation, options)
			if err != nil {
				return err
			}
			report := newForecastReport(result)
			report.Suggestion = suggestion
			if withLog {
				log, err := forecast.Replay(cmd.Context(), set, situation, result.Typical)
				if err != nil {
					return err
				}
				report.Log = logLines(log)
			}
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), report)
			}
			return report.write(cmd.OutOrStdout(), situation.Scene.Name)
		},
	}
	cmd.Flags().IntVar(&options.Fights, "fights", forecast.UsualFights, "how many fights to play")
	cmd.Flags().Uint64Var(&options.Seed, "seed", 0, "the dice; the same seed gives the same result")
	cmd.Flags().StringVar(&wanted, "suggest", "", "also suggest counts, levels and arrival rounds for a difficulty: trivial, easy, fair, hard or deadly")
	cmd.Flags().BoolVar(&night, "night", false, "in place of SCENE: all the fights still to be played, in order, with wounds carried over")
	cmd.Flags().BoolVar(&rested, "rested", false, "with the party at full health")
	cmd.Flags().BoolVar(&withLog, "log", false, "also print the log of one typical fight")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// logLines tells each entry on a line, with its dice on another beneath it.
func logLines(log []model.Entry) (lines []string) {
	for i := range log {
		lines = append(lines, narrate.Headlines(&log[i]))
		for _, line := range narrate.Brief(&log[i]) {
			if line.Detail {
				lines = append(lines, "    "+line.String())
			}
		}
	}
	return lines
}

func loadForecast(path, name string, rested bool) (set *rules.Set, situation *rules.Situation, err error) {
	err = withCampaign(table.OpenToRead, path, func(t *table.Table) error {
		scene, err := findScene(t, name)
		if err != nil {
			return err
		}
		set = t.Rules()
		situation, err = t.Scenes().ToForecast(scene, rested)
		if err == nil && !situation.Hostile() {
			return fmt.Errorf("nobody in %s is hostile, so there is no fight to forecast", situation.Scene.Name)
		}
		return err
	})
	return set, situation, err
}

// suggest returns nil if no difficulty is wanted.
func suggest(cmd *cobra.Command, set *rules.Set, situation *rules.Situation, wanted string, fights int) (*suggestionReport, error) {
	if wanted == "" {
		return nil, nil
	}
	want, err := forecast.ParseDifficulty(wanted)
	if err != nil {
		return nil, err
	}
	suggestion, err := measure.Suggest(cmd.Context(), set, situation, measure.Goal{Want: want, Fights: fights})
	return &suggestionReport{Wanted: want.String(), Suggestion: suggestion, Forecast: newForecastReport(suggestion.Result)}, err
}

func (r forecastReport) write(out io.Writer, scene string) error {
	lines := []string{
		fmt.Sprintf("%s: %s", scene, r.Difficulty),
		fmt.Sprintf("The party wins %d%% of %d fights (± %.1f points).", forecast.Percent(r.PartyWins), r.Fights, 100*r.Margin),
		r.Reason(),
	}
	if drivers := r.Drivers(); drivers != "" {
		lines = append(lines, drivers)
	}
	if r.Unfinished > 0 {
		lines = append(lines, fmt.Sprintf("%.0f were cut off after %d rounds.", r.Unfinished*float64(r.Fights), forecast.MaxRounds))
	}
	lines = append(lines, "")
	for _, member := range r.Party {
		line := fmt.Sprintf("%s\tdown %3d%%", member.Name, forecast.Percent(member.Down))
		if member.MaxHealth > 0 {
			line += fmt.Sprintf("\thealth left %.0f of %d", member.HealthLeft, member.MaxHealth)
		}
		if spending := member.Spending(); spending != "" {
			line += "\tcosts: " + spending
		}
		lines = append(lines, line)
	}
	if len(r.Rounds) > 0 {
		lines = append(lines, "", fmt.Sprintf("It ends in round %.1f on average.", r.MeanRounds))
	}
	for i, share := range r.Rounds {
		if percent := forecast.Percent(share); percent > 0 {
			lines = append(lines, fmt.Sprintf("%3d %3d%% %s", i+1, percent, strings.Repeat("#", (percent+1)/2)))
		}
	}
	if r.Suggestion != nil {
		lines = append(lines, "", r.Suggestion.String())
	}
	if len(r.Log) > 0 {
		lines = append(append(lines, "", "A typical fight. "+r.Typical.String()), r.Log...)
	}
	aligned := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if err := writeLines(aligned, append(lines, "", r.Policy)...); err != nil {
		return err
	}
	return aligned.Flush()
}

func partText(p measure.Part) string {
	if p.Label == "" {
		return fmt.Sprintf("×%d (now %d)", p.Now, p.Was)
	}
	return fmt.Sprintf("%s %d (now %d)", p.Label, p.Now, p.Was)
}

func (s suggestionReport) String() string {
	numbers := "the numbers as they are"
	if len(s.Changes) > 0 {
		counts := make([]string, len(s.Changes))
		for i, change := range s.Changes {
			counts[i] = change.Name + " " + strings.Join(lists.Map(change.Parts(), partText), " ")
		}
		numbers = match.And(counts)
	}
	wins := forecast.Percent(s.Result.PartyWins)
	if s.Reached && s.Result.Costly() {
		return fmt.Sprintf("For %s: %s. The party then wins %d%%, but %s.", s.Wanted, numbers, wins, s.Result.Toll())
	}
	if s.Reached {
		return fmt.Sprintf("For %s: %s. The party then wins %d%%.", s.Wanted, numbers, wins)
	}
	return fmt.Sprintf("No numbers make it %s. The nearest is %s, at %d%%, with %s.", s.Wanted, s.Forecast.Difficulty, wins, numbers)
}

const forecastKeys = `With --json, chances and shares run from 0 to 1:
  fights                   how many were played, from 1 to 10,000,000
  party_wins, unfinished   the shares that were won, and that were cut off
  margin                   half the width of the 95% interval of party_wins
  difficulty               its name; difficulty_by_wins goes by the chance to win alone
  heroes, heroes_down      how many there are, and the mean share of them who go down
  on_map                   whether the scene's map counted
  mean_rounds, rounds      the mean last round, and the share that ended in round 1, 2 and so on
  fates                    for each of the party's side: id, name, down, health_left, max_health
                           (0 in a game without health), and spent, each with name and mean
  threats                  for each kind of foe that does harm: name, count and share
  typical, log             the typical fight's won, rounds and number down; with --log, its lines
  suggestion               with --suggest: wanted, reached, their own forecast, and changes. Each
                           has id, name, was and count, and where they change level, round and
                           health, each with was and now
With --night it gives nights, through with its margin, and scenes. Each has name, rests, reached,
then (null if fewer than 30 nights reach it) and fresh. Those two hold fights, party_wins, margin,
heroes_down and difficulty.`
