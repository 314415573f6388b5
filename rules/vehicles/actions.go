package vehicles

// The actions that other rules name.
const (
	actionFire  = "Fire"
	actionPatch = "Patch"
	actionPlot  = "Plot Jump"
	actionJump  = "Jump"
)

// actions are in the order in which they are listed.
var actions = []*action{&flee, &closeIn, &evade, &tail, &fire, &boostShields, &patch, &plotJump, &jump, &scan, &assist, &changeStation}
