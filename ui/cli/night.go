package cli

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/table"
)

// nightReport is the forecast of a night as --json gives it.
type nightReport struct {
	Nights  int                `json:"nights"`
	Through float64            `json:"through"`
	Margin  float64            `json:"margin"`
	Scenes  []nightSceneReport `json:"scenes"`
}

type nightSceneReport struct {
	Name    string          `json:"name"`
	Rests   []model.Respite `json:"rests"`
	Reached float64         `json:"reached"`
	// Then is nil if too few nights reached it.
	Then  *outlookReport `json:"then"`
	Fresh *outlookReport `json:"fresh"`
}

type outlookReport struct {
	Fights     int     `json:"fights"`
	PartyWins  float64 `json:"party_wins"`
	Margin     float64 `json:"margin"`
	HeroesDown float64 `json:"heroes_down"`
	Difficulty string  `json:"difficulty"`
}

func newOutlookReport(r forecast.Result) *outlookReport {
	return &outlookReport{r.Fights, r.PartyWins, r.Margin(), r.HeroesDown, r.Difficulty().String()}
}

func (r *outlookReport) String() string {
	if r == nil {
		return "too seldom reached"
	}
	return fmt.Sprintf("%3d%% %s", forecast.Percent(r.PartyWins), r.Difficulty)
}

func forecastNight(cmd *cobra.Command, path string, options forecast.Options, rested, asJSON bool) error {
	var set *rules.Set
	var legs []forecast.Leg
	err := withCampaign(table.OpenToRead, path, func(t *table.Table) (err error) {
		set = t.Rules()
		legs, err = t.Scenes().ToForecastNight(rested)
		return err
	})
	if err != nil {
		return err
	}
	night, err := forecast.RunNight(cmd.Context(), set, legs, forecast.NightOptions{Nights: options.Fights, Seed: options.Seed})
	if err != nil {
		return err
	}
	report := nightReport{Nights: night.Nights, Through: night.Through, Margin: night.Margin()}
	for _, scene := range night.Scenes {
		told := nightSceneReport{Name: scene.Name, Rests: append([]model.Respite{}, scene.Rests...), Reached: scene.Reached, Fresh: newOutlookReport(scene.Fresh)}
		if !scene.Seldom() {
			told.Then = newOutlookReport(scene.Then)
		}
		report.Scenes = append(report.Scenes, told)
	}
	if asJSON {
		return writeJSON(cmd.OutOrStdout(), report)
	}
	return report.write(cmd.OutOrStdout())
}

func (r nightReport) write(out io.Writer) error {
	lines := []string{
		fmt.Sprintf("The party gets through %d%% of %d nights (± %.1f points).", forecast.Percent(r.Through), r.Nights, 100*r.Margin),
		"", "Scene\tReaches it\tThen wins\tWins when fresh",
	}
	for _, scene := range r.Scenes {
		for _, rest := range scene.Rests {
			lines = append(lines, "  "+rest.Title()+"\t\t\t")
		}
		lines = append(lines, fmt.Sprintf("%s\t%3d%%\t%s\t%s", scene.Name, forecast.Percent(scene.Reached), scene.Then, scene.Fresh))
	}
	aligned := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if err := writeLines(aligned, append(lines, "", forecast.NightPolicy)...); err != nil {
		return err
	}
	return aligned.Flush()
}
