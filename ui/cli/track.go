package cli

import (
	"fmt"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/table/view"
)

// trackLines has a line for each vehicle, from the foremost back.
func trackLines(track *view.Track) []string {
	if track == nil {
		return nil
	}
	lines := []string{"", fmt.Sprintf("Track: %s terrain", track.Terrain)}
	for _, v := range track.Vehicles {
		facts := []string{"hull " + strings.ToLower(v.Hull.Text)}
		if v.Shields.Text != "" {
			facts = append(facts, "shields "+strings.ToLower(v.Shields.Text))
		}
		facts = append(facts, lists.Map(v.Aboard, func(r view.Rider) string { return fmt.Sprintf("%s (%s)", r.Name, r.Station) })...)
		lines = append(lines, fmt.Sprintf("  %3d  %-24s %s", v.Position, v.Name, strings.Join(facts, ", ")))
	}
	return lines
}
