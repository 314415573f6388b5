package model

// MarkKind sorts what is drawn on a map.
type MarkKind string

// The kinds of mark.
const (
	Wall    MarkKind = "wall"
	Door    MarkKind = "door"
	Window  MarkKind = "window"
	LowWall MarkKind = "low"
	Rough   MarkKind = "rough"
	Cover   MarkKind = "cover"
	Stroke  MarkKind = "stroke"
	Label   MarkKind = "label"
	Lamp    MarkKind = "lamp"
)

// Outline is what a mark's points make.
type Outline int

// The outlines.
const (
	// Spot has one point, and Line two or more.
	Spot Outline = iota + 1
	Line
	// Polygon has three corners or more, and then the first again.
	Polygon
)

// MarkTraits are what all marks of a kind share.
type MarkTraits struct {
	// Name is what the GM knows one as, with its article.
	Name    string
	Outline Outline
	// OfMap is set if it is part of the map, and so of every scene there. The others belong to the scene that they are drawn in.
	OfMap bool
}

var markTraits = map[MarkKind]MarkTraits{
	Wall:    {"a wall", Line, true},
	Door:    {"a door", Line, true},
	Window:  {"a window", Line, true},
	LowWall: {"a low wall", Line, true},
	Rough:   {"an area of rough ground", Polygon, true},
	Cover:   {"an area of cover", Polygon, true},
	Stroke:  {"a line", Line, false},
	Label:   {"a label", Spot, false},
	Lamp:    {"a lamp", Spot, false},
}

// Traits are zero for a kind that does not exist.
func (k MarkKind) Traits() MarkTraits { return markTraits[k] }

// Ink is the colour of a pen.
type Ink string

// The inks.
const (
	PlainInk Ink = ""
	Red      Ink = "red"
	Yellow   Ink = "yellow"
	Green    Ink = "green"
	Blue     Ink = "blue"
)

// Mark is something that is drawn on a map.
type Mark struct {
	ID   ID       `json:"id,omitempty"`
	Map  ID       `json:"map,omitempty"`
	Kind MarkKind `json:"kind"`
	// Scene is the one scene that has it. Without one it is part of the map, as walls and doors always are.
	Scene ID `json:"scene,omitempty"`
	// Order is higher for what was drawn later.
	Order int `json:"order,omitempty"`
	// Points are joined by straight lines. A label has one.
	Points []Point `json:"points"`
	Text   string  `json:"text,omitempty"`
	Ink    Ink     `json:"ink,omitempty"`
	// Light is a lamp's. The lamps of the map itself shed none: each scene that takes it gets copies.
	Light Light `json:"light,omitzero"`
	// Open and Locked are how a door stands as a scene begins.
	Open   bool `json:"open,omitempty"`
	Locked bool `json:"locked,omitempty"`
	// Drawn walls and areas show to the players, for a map whose picture does not have them.
	Drawn bool `json:"drawn,omitempty"`
	// Secret marks are the GM's alone. A secret door passes for a wall.
	Secret bool `json:"secret,omitempty"`
}

// Barrier reports whether the mark is a wall or a door, which can hide what lies behind it.
func (m Mark) Barrier() bool { return m.Kind == Wall || m.Kind == Door }

// Built reports whether the mark is a wall, a door, a window or a low wall.
func (m Mark) Built() bool { return m.Barrier() || m.Kind == Window || m.Kind == LowWall }

// Encloses reports whether the mark is part of the bounds of a room.
func (m Mark) Encloses() bool { return m.Barrier() || m.Kind == Window }

// Area reports whether the mark is an area of rough ground or of cover.
func (m Mark) Area() bool { return m.Kind == Rough || m.Kind == Cover }

// StopsEyes reports whether the mark stops sight and shots.
func (m Mark) StopsEyes() bool { return m.Kind == Wall || (m.Kind == Door && !m.Open) }

// StopsFeet reports whether the mark stops movement and touch.
func (m Mark) StopsFeet() bool { return m.StopsEyes() || m.Kind == Window }

// Disguised reports whether the mark is a door that passes for a wall.
func (m Mark) Disguised() bool { return m.Kind == Door && m.Secret && !m.Open }
