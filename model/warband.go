package model

import "slices"

// Warband is a list of models that is built against a points limit, and can be fielded in any number of games.
type Warband struct {
	ID    ID     `json:"id,omitempty"`
	Name  string `json:"name"`
	Limit int    `json:"limit"`
	// Members are shared between clones of the campaign.
	Members []Recruit `json:"members,omitempty"`
}

// Recruit is one line of a warband: so many of a character in the roster, or else of a stock antagonist.
type Recruit struct {
	Character ID     `json:"character,omitempty"`
	Stock     string `json:"stock,omitempty"`
	Count     int    `json:"count"`
}

// Is reports whether two lines are of the same model.
func (r Recruit) Is(other Recruit) bool {
	return r.Character == other.Character && r.Stock == other.Stock
}

// Force is what a scene records of a side that deploys.
type Force struct {
	Side Side `json:"side"`
	// Warband is the name of the one that was fielded, if any.
	Warband string `json:"warband,omitempty"`
	// Zone is where the side sets up, or empty for its own end of the map.
	Zone Rect `json:"zone,omitzero"`
}

// Force returns a side's force, which has only the side if the scene records none.
func (e *Scene) Force(side Side) Force {
	if at := slices.IndexFunc(e.Forces, func(f Force) bool { return f.Side == side }); at >= 0 {
		return e.Forces[at]
	}
	return Force{Side: side}
}

// SetForce records a force, in place of the one that its side had.
func (e *Scene) SetForce(force Force) {
	if at := slices.IndexFunc(e.Forces, func(f Force) bool { return f.Side == force.Side }); at >= 0 {
		e.Forces[at] = force
		return
	}
	e.Forces = append(e.Forces, force)
}

// Fielded reports whether any side has a warband.
func (e *Scene) Fielded() bool {
	return slices.ContainsFunc(e.Forces, func(f Force) bool { return f.Warband != "" })
}

// Begun reports whether a fight has started in the scene since it was prepared.
func (e *Scene) Begun() bool { return e.Running() || len(e.Lineup) > 0 }

// Title is what the force is called at the start of a line.
func (f Force) Title() string {
	if f.Warband != "" {
		return f.Warband
	}
	return f.Side.Title()
}

// Victory is how a game between sides came out. It is never changed, only replaced.
type Victory struct {
	// Winner is empty for a draw.
	Winner Side `json:"winner,omitempty"`
	// Outright is set if no other side had a model left. Otherwise the points decided.
	Outright bool `json:"outright,omitempty"`
	// Scores have the winner's first.
	Scores []Score `json:"scores"`
}

// Score is how one side did.
type Score struct {
	Side    Side   `json:"side"`
	Warband string `json:"warband,omitempty"`
	// Points are the cost of the other sides' models that are out of the fight.
	Points   int `json:"points"`
	Standing int `json:"standing"`
	Models   int `json:"models"`
}

// Title is what the side is called at the start of a line.
func (s Score) Title() string { return Force{Side: s.Side, Warband: s.Warband}.Title() }
