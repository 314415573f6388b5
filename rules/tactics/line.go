package tactics

import (
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// line stands in for a map: the party begins at one end and everyone else at the other. With no length, all are in reach.
type line struct {
	*Player
	length float64
	// goal and stop are the walk that was planned: toward whom, and to within what distance.
	goal *fighter
	stop float64
}

func (l *line) reset() {
	for i := 0; i < len(l.fighters) && l.length > 0; i++ {
		if who := &l.fighters[i]; who.Seat.Side == model.Party {
			who.along = 0
		} else {
			who.along = l.length
		}
	}
}

func (l *line) gap(a, b *fighter) float64 {
	if l.length == 0 {
		return 0
	}
	return math.Abs(a.along - b.along)
}

// armsLength is how near two are when they are adjacent.
func (l *line) armsLength() float64 { return l.Set.Scale().Cell }

func (l *line) within(who, target *fighter, distance float64) bool {
	gap := l.gap(who, target)
	return gap <= distance || gap <= l.armsLength()
}

func (l *line) handiest(who *fighter, foes []*fighter) []*fighter {
	reach := math.Inf(1)
	for _, foe := range foes {
		reach = min(reach, l.gap(who, foe))
	}
	if reach > l.armsLength() && len(who.options) > 0 {
		reach = max(reach, who.options[0].within(true))
	}
	return slices.DeleteFunc(foes, func(foe *fighter) bool { return !l.within(who, foe, reach) })
}

func (l *line) aim(who *fighter, m *move, target *fighter) (*rules.Attempt, bool) {
	attempt := l.prepare(who, m, l.withOthers(who, m, target))
	attempt.Inputs = m.inputsAt(l.gap(who, target))
	return attempt, true
}

func (l *line) plan(who, target *fighter, distance float64, _ bool) approach {
	l.goal, l.stop = target, max(distance, l.armsLength())
	if who.stride == nil || who.speed <= 0 {
		return approach{}
	}
	time := who.stride.time * int(math.Ceil((l.gap(who, target)-l.stop)/who.speed))
	return approach{arrives: time <= l.fight.Left(who.Figure), time: time}
}

// walk declares moves, as a GM without a map does.
func (l *line) walk(who *fighter) (moved bool, err error) {
	for who.stride != nil && who.speed > 0 && l.gap(who, l.goal) > l.stop && who.stride.time <= l.fight.Left(who.Figure) {
		if done, err := l.try(who, who.stride, nil); err != nil || !done {
			return moved, err
		}
		if moved = true; l.gap(who, l.goal)-who.speed <= l.stop {
			who.along = l.goal.along + math.Copysign(l.stop, who.along-l.goal.along)
			break
		}
		who.along += math.Copysign(who.speed, l.goal.along-who.along)
	}
	return moved, nil
}
