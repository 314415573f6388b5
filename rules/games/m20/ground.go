package m20

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The house rules that only a map uses.
const (
	houseCover = "cover"
	housePush  = "push_feet"
)

func (*set) Scale() rules.Scale { return rules.Scale{Unit: "ft", Cell: 5} }

func (s *set) Footprint(c *model.Character) rules.Footprint {
	return book.Footprint(c, s.of(c).speed())
}

func (s *set) Aim(_ *rules.Scene, a rules.Attempt) rules.Aim {
	switch chosen := s.of(a.Actor.Character).action(a.Action).(type) {
	case attack:
		aim := book.Within(s.rangeOf(chosen.weapon))
		if chosen.Reach == grenade && !aim.Touch {
			aim.Shape, aim.Radius = rules.Burst, float64(s.house.Int(houseGrenadeBurst))
		}
		return aim
	case deflect:
		return book.Within(s.house.Int(houseGunRange))
	case forcePower:
		if chosen.Resist != "" {
			return book.Within(s.house.Int(houseForceRange))
		}
	case medicalCare, reactivate:
		return rules.Aim{Touch: true}
	}
	return rules.Aim{}
}

func (s *set) Survey(scene *rules.Scene, a rules.Attempt) rules.Survey {
	site, aim := book.NewSite(s.Scale(), scene, a), s.Aim(scene, a)
	if !a.Inputs.Has(inputDistance) { // the plan judges a distance that the GM gives
		site.Reach(aim)
	}
	if aim.Range == 0 || aim.Shape == rules.Burst { // a grenade can be thrown past a corner
		return site.Survey
	}
	site.See()
	p := s.of(a.Actor.Character)
	switch chosen := p.action(a.Action).(type) {
	case attack:
		site.PenalizeCover(-s.house.Int(houseCover))
		p.surveySecondGun(site, chosen.weapon, a)
	case deflect:
		site.PenalizeCover(-s.house.Int(houseCover))
	}
	return site.Survey
}

func (p profile) surveySecondGun(site *book.Site, first *weapon, a rules.Attempt) {
	second := p.secondGun(first)
	if second == nil || len(site.Targets) == 0 || a.Inputs.Has(inputDistance) {
		return
	}
	if target := a.Targets[min(1, len(a.Targets)-1)]; site.Placed(target) && site.Away(target) > p.rangeOf(second) {
		site.Bar("%s", stowSecond(second, "does not reach "+target.Name))
	}
}

// push drives back a target on whom the power has landed.
func (pw forcePower) push(r *rules.Resolution, p profile) {
	if pw.Pushes {
		r.Push(float64(p.house.Int(housePush)))
	}
}
