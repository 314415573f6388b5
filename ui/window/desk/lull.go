package desk

import "time"

// Lull is the moment after a phone has changed what the keys do, in which a key is taken to be meant for what was there before.
type Lull struct {
	// Now is nil but in tests.
	Now            func() time.Time
	until, arrival time.Time
}

const lullLength = time.Second

func (l *Lull) now() time.Time {
	if l.Now != nil {
		return l.Now()
	}
	return time.Now()
}

// Begin starts one.
func (l *Lull) Begin() { l.until = l.now().Add(lullLength) }

// NoteArrival records that a roll has come in, which holds nothing off until it is taken up.
func (l *Lull) NoteArrival() { l.arrival = l.now() }

// SinceArrival is Begin for a roll that the GM has asked for. It holds only if one had just come in, and may not be what was meant.
func (l *Lull) SinceArrival() { l.until = l.arrival.Add(lullLength) }

// Holds reports whether a key is to be dropped. The lull then lasts until the typing pauses.
func (l *Lull) Holds() bool {
	const pause = 500 * time.Millisecond
	now := l.now()
	if !now.Before(l.until) {
		return false
	}
	l.until = now.Add(max(pause, l.until.Sub(now)))
	return true
}

// After returns do as something that a lull holds off.
func (l *Lull) After(do func()) func() {
	return func() {
		if !l.Holds() {
			do()
		}
	}
}
