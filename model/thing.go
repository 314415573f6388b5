package model

// Thing is an objective or a piece of gear that lies on a scene's map.
type Thing struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
	// At is the middle of its cell, or of its carrier's token.
	At     Point `json:"at"`
	Hidden bool  `json:"hidden,omitempty"`
	// Carrier is the character who has picked it up, if any.
	Carrier ID `json:"carrier,omitempty"`

	// Objective is set on what the GM has placed. A Fixed one, such as a console, cannot be picked up.
	Objective bool `json:"objective,omitempty"`
	Fixed     bool `json:"fixed,omitempty"`
	// Opening is how an objective was prepared.
	Opening Placement `json:"opening,omitzero"`

	// Quantity is how many there are of some gear.
	Quantity int `json:"quantity,omitempty"`
	// Described are those of them that have particulars. It is shared between clones.
	Described []Described `json:"described,omitempty"`
	// Owner is set on a weapon that was knocked away, and is still on their sheet.
	Owner ID `json:"owner,omitempty"`
	// Issued is set on what a copy has dropped, and would have again if the scene were reset.
	Issued bool `json:"issued,omitempty"`
}

// Lying reports whether the thing is on the ground.
func (t Thing) Lying() bool { return t.Carrier == "" }

// Shift is what an action did to a thing, kept so that striking it can put the thing back.
type Shift struct {
	Scene ID    `json:"scene"`
	Was   Thing `json:"was"`
	// Taker is who picked it up. Without one, it came to lie at To.
	Taker ID    `json:"taker,omitempty"`
	To    Point `json:"to,omitzero"`
}

// Placement is how an objective lies as its scene begins.
type Placement struct {
	At     Point `json:"at"`
	Hidden bool  `json:"hidden,omitempty"`
	// Carried gives it to whoever starts there.
	Carried bool `json:"carried,omitempty"`
}

// Objective is a Thing as it was prepared.
type Objective struct {
	Name  string `json:"name"`
	Fixed bool   `json:"fixed,omitempty"`
	Placement
}

// Thing returns the objective in its place, without a carrier.
func (o Objective) Thing() Thing {
	return Thing{ID: NewID(), Name: o.Name, At: o.At, Hidden: o.Hidden, Objective: true, Fixed: o.Fixed, Opening: o.Placement}
}

// Objectives lists the scene's objectives as they were prepared.
func (e *Scene) Objectives() (all []Objective) {
	for _, thing := range e.Things {
		if thing.Objective {
			all = append(all, Objective{thing.Name, thing.Fixed, thing.Opening})
		}
	}
	return all
}

// LooseGear is gear that lies on a map, and is on no sheet.
type LooseGear struct {
	Item
	At     Point `json:"at"`
	Hidden bool  `json:"hidden,omitempty"`
}

// Thing returns the gear in its place.
func (g LooseGear) Thing() Thing {
	return Thing{ID: NewID(), Name: g.Name, At: g.At, Hidden: g.Hidden, Quantity: g.Quantity, Described: g.Described}
}

// LooseGear lists the gear that only the scene's map holds.
func (e *Scene) LooseGear() (all []LooseGear) {
	for _, thing := range e.Things {
		if !thing.Objective && thing.Owner == "" && !thing.Issued && thing.Lying() {
			all = append(all, LooseGear{Item{Name: thing.Name, Quantity: max(1, thing.Quantity), Described: thing.Described}, thing.At, thing.Hidden})
		}
	}
	return all
}

// PutThing adds a thing, or replaces the one with its ID.
func (e *Scene) PutThing(thing Thing) {
	things := append([]Thing(nil), e.Things...)
	e.Things = things
	for i := range things {
		if things[i].ID == thing.ID {
			things[i] = thing
			return
		}
	}
	things = append(things, thing)
	e.Things = things
}

// RemoveThing takes a thing off the map.
func (e *Scene) RemoveThing(id ID) {
	var kept []Thing
	for _, thing := range e.Things {
		if thing.ID != id {
			kept = append(kept, thing)
		}
	}
	e.Things = kept
}
