package d10

import (
	"holoscreen/rules"
)

// DropSpecial takes one special from a class, in this copy of the rules alone. It reports whether there was one.
func DropSpecial(from *rules.Set, name string, level int) bool {
	classes := from.Vehicles.People().Game.(*set).classes
	all, lesser := classes[name].Special, *classes[name]
	lesser.Special = filter(all, func(s special) bool { return s.Level != level })
	classes[name] = &lesser
	return len(lesser.Special) == len(all)-1
}
