package model

import "slices"

// DoorChanges list the doors that stand otherwise in a scene than on its map. The lists are shared, and only ever replaced.
type DoorChanges struct {
	// Swung are open in place of closed or the reverse, and Turned likewise locked or unlocked. Found are secret no more.
	Swung  []ID `json:"swung,omitempty"`
	Turned []ID `json:"turned,omitempty"`
	Found  []ID `json:"found,omitempty"`
}

// Standing returns a mark of the map as it stands in the scene.
func (c DoorChanges) Standing(mark Mark) Mark {
	if mark.Kind == Door {
		mark.Open = mark.Open != slices.Contains(c.Swung, mark.ID)
		mark.Locked = mark.Locked != slices.Contains(c.Turned, mark.ID)
		mark.Secret = mark.Secret && !slices.Contains(c.Found, mark.ID)
	}
	return mark
}

// WithDoor returns the changes once a door has gone from one state to another.
func (c DoorChanges) WithDoor(was, now Mark) DoorChanges {
	flip := func(ids []ID, differs bool) []ID {
		switch at := slices.Index(ids, was.ID); {
		case !differs:
			return ids
		case at < 0:
			return append(slices.Clip(ids), was.ID)
		default:
			return slices.Concat(ids[:at], ids[at+1:])
		}
	}
	found := slices.Contains(c.Found, was.ID)
	return DoorChanges{flip(c.Swung, was.Open != now.Open), flip(c.Turned, was.Locked != now.Locked), flip(c.Found, was.Secret != now.Secret && found == now.Secret)}
}

// SameDoors reports whether both have the same changes.
func (c DoorChanges) SameDoors(other DoorChanges) bool {
	return slices.Equal(c.Swung, other.Swung) && slices.Equal(c.Turned, other.Turned) && slices.Equal(c.Found, other.Found)
}
