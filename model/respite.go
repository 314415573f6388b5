package model

// Respite is the rest that the GM expects the party to have before a scene. It is a plan for the forecast, and passes no time at the table.
type Respite string

// The respites.
const (
	NoRest     Respite = ""
	ShortBreak Respite = "short"
	NightsRest Respite = "night"
)

// Respites lists them all, shortest first.
func Respites() []Respite { return []Respite{NoRest, ShortBreak, NightsRest} }

// Word is the respite as it is typed.
func (r Respite) Word() string {
	if r == NoRest {
		return "none"
	}
	return string(r)
}

// Title is the respite as it is shown.
func (r Respite) Title() string {
	switch r {
	case ShortBreak:
		return "An hour’s break"
	case NightsRest:
		return "A night’s rest"
	default:
		return "No rest"
	}
}
