package formats

import (
	"fmt"
	"strings"

	"holoscreen/model"
)

// Clocks is a Markdown list of how far some clocks have got.
func Clocks(clocks []model.Clock) string {
	var out strings.Builder
	out.WriteString("## Clocks\n\n")
	for _, clock := range clocks {
		if fmt.Fprintf(&out, "- **%s:** %s", escape(clock.Name), clock.Count()); !clock.Shown {
			out.WriteString(" *(GM only)*")
		}
		out.WriteString("\n")
	}
	return out.String()
}
