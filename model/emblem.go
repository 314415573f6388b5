package model

import "slices"

// Emblem is the drawing that stands for a character who has no portrait.
type Emblem string

// The emblems that the code names. Person is the plain one, which tells nothing.
const (
	Person Emblem = "person"
	Droid  Emblem = "droid"
	Jedi   Emblem = "jedi"
	Sith   Emblem = "sith"
)

// Bodies are the emblems of those who are not people.
var Bodies = []Emblem{Droid, "heavy droid", "service droid", "beast"}

// Outfits are the emblems of what people wear or carry for all to see.
var Outfits = []Emblem{"trooper", "officer", "sniper", "medic", "pilot", "thug"}

// Callings are the emblems of what someone might keep to themselves.
var Callings = []Emblem{Jedi, Sith, "hunter", "assassin", "scoundrel", "boss", "technician"}

// Hulls are the emblems of vehicles.
var Hulls = []Emblem{"speeder", "walker", "starfighter", "freighter", "warship"}

// Emblems lists them all.
var Emblems = slices.Concat([]Emblem{Person}, Outfits, Callings, Bodies, Hulls)
