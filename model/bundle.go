package model

// Bundle is part of a campaign on its way to another. Its characters have no IDs: what refers to one holds its name.
type Bundle struct {
	// Rules is the ID of the rule set that the rest is written for.
	Rules      string             `json:"rules"`
	House      Values             `json:"house,omitempty"`
	Customs    []Custom           `json:"customs,omitempty"`
	Characters []*Character       `json:"characters,omitempty"`
	Encounters []Prepared         `json:"encounters,omitempty"`
	Pictures   map[Picture][]byte `json:"pictures,omitempty"`
}

// Prepared is an encounter as it stands before it starts.
type Prepared struct {
	Name   string       `json:"name"`
	Notes  string       `json:"notes,omitempty"`
	Lineup []Contingent `json:"lineup,omitempty"`
	Map    *Chart       `json:"map,omitempty"`
}

// Chart is an encounter's map with all that is drawn on it, oldest first, and what the players see of it at the start.
type Chart struct {
	Map
	Marks []Mark `json:"marks,omitempty"`
	Fog   *Fog   `json:"fog,omitempty"`
	Shown Rect   `json:"shown,omitzero"`
}

// Cast lists the characters, and then those that the encounters' copies are made from.
func (b *Bundle) Cast() []*Character {
	cast := append([]*Character(nil), b.Characters...)
	for _, encounter := range b.Encounters {
		for _, contingent := range encounter.Lineup {
			if contingent.Copy != nil {
				cast = append(cast, contingent.Copy)
			}
		}
	}
	return cast
}
