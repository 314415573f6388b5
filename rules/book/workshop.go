package book

import "holoscreen/rules"

// Workshop builds those of a game's weapons that are lightsabers, with a name and a colour.
func Workshop[T Row](weapons []T, isSaber func(*T) bool) (w rules.Workshop) {
	for i := range weapons {
		if isSaber(&weapons[i]) {
			w.Items = append(w.Items, weapons[i].Option("").Name)
		}
	}
	return w
}
