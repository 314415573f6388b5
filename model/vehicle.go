package model

// Station is someone's job aboard a vehicle.
type Station string

// The stations.
const (
	Pilot     Station = "pilot"
	Gunner    Station = "gunner"
	Engineer  Station = "engineer"
	Navigator Station = "navigator"
	Passenger Station = "passenger"
)

// Stations lists them all, in the order in which a crew is shown.
var Stations = []Station{Pilot, Gunner, Engineer, Navigator, Passenger}

// Title is the station as a label.
func (s Station) Title() string { return Capitalised(string(s)) }

// Berth is a place aboard a vehicle. It counts only in a scene that has the vehicle in it.
type Berth struct {
	Vehicle ID      `json:"vehicle"`
	Station Station `json:"station"`
}

// Step is how hard a check aboard a vehicle is, in words that suit every game.
type Step string

// Average is the usual step.
const Average Step = "Average"

// Steps lists them all, easiest first.
var Steps = []Step{"Easy", Average, "Hard", "Very hard", "Heroic"}

// Chase is what a scene means for its vehicles.
type Chase struct {
	// Terrain is empty for Average.
	Terrain Step `json:"terrain,omitempty"`
	// Fleeing is the side that opens the fight by running, if any.
	Fleeing Side `json:"fleeing,omitempty"`
	// Starts are where the roster's vehicles begin on the track. It is shared between clones.
	Starts map[ID]int `json:"starts,omitempty"`
}
