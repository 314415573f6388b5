package model

// Bundle is part of a campaign on its way to another. Its characters have no IDs: what refers to one holds its name.
type Bundle struct {
	// Rules is the ID of the rule set that the rest is written for.
	Rules      string       `json:"rules"`
	House      Values       `json:"house,omitempty"`
	Customs    []Custom     `json:"customs,omitempty"`
	Characters []*Character `json:"characters,omitempty"`
	Scenes     []Prepared   `json:"encounters,omitempty"`
	Warbands   []Warband    `json:"warbands,omitempty"`
	Stash      Goods        `json:"stash,omitzero"`
	// RemovedGear names what the characters hold of the custom gear that was taken out of the rules.
	RemovedGear []string `json:"removed_gear,omitempty"`
	// Maps are those that none of the scenes uses.
	Maps     []ExportedMap    `json:"maps,omitempty"`
	Pages    []BundledPage    `json:"pages,omitempty"`
	Handouts []BundledHandout `json:"handouts,omitempty"`
	Clocks   []Clock          `json:"clocks,omitempty"`
	// Night is the game night under way at the end of the Log, which is oldest first.
	Night    int                `json:"night,omitempty"`
	Pictures map[Picture][]byte `json:"pictures,omitempty"`
	Log      []*Entry           `json:"log,omitempty"`
}

// BundledPage is a page of notes.
type BundledPage struct {
	Title  string `json:"title"`
	Folder string `json:"folder,omitempty"`
	Text   string `json:"text,omitempty"`
	// Pictures are by the names that the text has for them.
	Pictures map[string]Picture `json:"pictures,omitempty"`
	// Tonight is set for the one that the Table shows.
	Tonight bool `json:"tonight,omitempty"`
}

// PartialSheet says how much of a character an input holds, in a format such as a spreadsheet that cannot hold all.
type PartialSheet struct {
	// These are set if the input has a place for them, even an empty one.
	Kind, Paper, Alias, Tags, Notes, Secrets bool
	// Own is set if it lists all of their free entries.
	Own bool
	// Reasons are those of the modifiers that it works out afresh.
	Reasons []string
}

// Count is the number of things in the bundle, with the log as one and the stash as another.
func (b *Bundle) Count() int {
	return len(b.House) + len(b.Customs) + len(b.Cast()) + len(b.Scenes) + len(b.Warbands) + len(b.Maps) + len(b.Pages) + len(b.Handouts) + len(b.Clocks) + min(1, len(b.Log)) +
		min(1, len(b.Stash.Gear)+max(0, b.Stash.Credits))
}

// Charts lists the scenes' maps, and then the others.
func (b *Bundle) Charts() (charts []*ExportedMap) {
	for _, scene := range b.Scenes {
		if scene.Map != nil {
			charts = append(charts, scene.Map)
		}
	}
	for i := range b.Maps {
		charts = append(charts, &b.Maps[i])
	}
	return charts
}

// Prepared is a scene as it stands before it is played. A bundle has them in the order of play.
type Prepared struct {
	Name    string  `json:"name"`
	Notes   string  `json:"notes,omitempty"`
	Title   string  `json:"title,omitempty"`
	Text    string  `json:"text,omitempty"`
	Picture Picture `json:"picture,omitempty"`
	Rest    Respite `json:"rest,omitempty"`
	Staging Staging `json:"staging,omitzero"`
	// NoParty keeps the party from joining a scene whose lineup has no player character.
	NoParty bool         `json:"no_party,omitempty"`
	Lineup  []Contingent `json:"lineup,omitempty"`
	Forces  []Force      `json:"forces,omitempty"`
	Clocks  []Clock      `json:"clocks,omitempty"`
	Chase   Chase        `json:"chase,omitzero"`
	Map     *ExportedMap `json:"map,omitempty"`
}

// ExportedMap is a map with all that is drawn on it, oldest first, and what the players see of it as its scene starts.
type ExportedMap struct {
	Map
	Marks []Mark `json:"marks,omitempty"`
	// SceneMarks are the labels and drawings that belong to the scene, and not to the map.
	SceneMarks []Mark `json:"scene_marks,omitempty"`
	SceneDark  bool   `json:"scene_dark,omitempty"`
	Fog        *Fog   `json:"fog,omitempty"`
	Shown      Rect   `json:"shown,omitzero"`
	// Doors are those that stand otherwise in the scene than Marks has them.
	Doors []ExportedDoor `json:"doors,omitempty"`
	// Objectives and Gear belong to the scene.
	Objectives []Objective `json:"objectives,omitempty"`
	Gear       []LooseGear `json:"gear,omitempty"`
}

// ExportedDoor is how a door stands. Mark is its place among the map's marks, from 0.
type ExportedDoor struct {
	Mark   int  `json:"mark"`
	Open   bool `json:"open,omitempty"`
	Locked bool `json:"locked,omitempty"`
	Secret bool `json:"secret,omitempty"`
}

// Cast lists the characters, and then those that the scenes' copies are made from.
func (b *Bundle) Cast() []*Character {
	cast := append([]*Character(nil), b.Characters...)
	for _, scene := range b.Scenes {
		for _, contingent := range scene.Lineup {
			if contingent.Copy != nil {
				cast = append(cast, contingent.Copy)
			}
		}
	}
	return cast
}
