package tablescreen

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// likelyAction is the attack that the actor made last, or else their first. It is empty if they are up and can make none.
func (s *Screen) likelyAction() string {
	menu, f := s.menu(), s.desk.Fight()
	who, first := f.Figure(s.actor), s.firstAttack()
	if who != nil && f.IsUp(who) && who.Side() == model.Neutral {
		return ""
	}
	for _, likely := range []func(fight.Assessment) bool{
		func(p fight.Assessment) bool { return p.Action.Owed },
		func(p fight.Assessment) bool {
			return p.Activates && who != nil && f.CanActivate(who) && len(s.squad()) < 2
		},
		func(p fight.Assessment) bool { return p.Time > 0 && p.Action.Name == s.lastAttempts[s.actor].action },
		func(p fight.Assessment) bool {
			return p.Time > 0 && p.Action.Group == first.Action.Group && first.Barred == ""
		},
	} {
		if i := slices.IndexFunc(menu, func(p fight.Assessment) bool { return likely(p) && p.Action.Barred == "" && p.Barred == "" }); i >= 0 {
			return menu[i].Action.Name
		}
	}
	if who != nil && f.IsUp(who) {
		return ""
	}
	return first.Action.Name
}

// firstAttack is the first action in the actor's list that is aimed at a foe.
func (s *Screen) firstAttack() fight.Assessment {
	for _, prospect := range s.menu() {
		if prospect.Action.MinTargets > 0 && !prospect.Action.Friendly {
			return prospect
		}
	}
	return fight.Assessment{}
}

// likelyTargets is the actor's last target if still standing, or else the first who would make sense. A squad takes them all.
func (s *Screen) likelyTargets(action rules.Action) (ids []model.ID) {
	rows := s.rows()
	side := model.Party
	if i := slices.IndexFunc(rows, func(who *rules.Figure) bool { return who.ID == s.actor }); i >= 0 {
		side = rows[i].Side()
	}
	rows = slices.DeleteFunc(rows, func(who *rules.Figure) bool {
		if action.Friendly {
			return who.ID == s.actor || who.Side() != side
		}
		return who.Side() == side || who.Side() == model.Neutral || who.Seat.Hidden || who.Seat.Due > 0 || s.desk.Fight().Out(who)
	})
	s.nearestFirst(rows)
	for _, who := range rows {
		ids = append(ids, who.ID)
	}
	if len(ids) == 0 || len(s.squad()) > 1 {
		return ids
	}
	at := max(0, slices.IndexFunc(ids, func(id model.ID) bool { return slices.Contains(s.lastAttempts[s.actor].targets, id) }))
	return ids[at : at+1]
}
