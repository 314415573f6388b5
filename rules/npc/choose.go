package npc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// chooseRoleAndSpecies settles a member's role, side of the Force and species, so that they go together.
func (r *squadBuilder) chooseRoleAndSpecies(m *Member, held Part) error {
	if !held.Has(Species) {
		m.Species, _ = r.species(r.Species)
	}
	switch {
	case held.Has(Role):
		if err := r.checkRole(m.Role, m.Species, m.Side); err != nil {
			return err
		}
	case r.Civilian(r.Role):
		trade, err := r.chooseTrade(m.Species)
		if err != nil {
			return err
		}
		m.Role, m.Side = trade, rules.NoForce
	default:
		roles, err := r.allowedRoles(m.Species)
		if err != nil {
			return err
		}
		m.Role = r.chooseRole(roles, m.Threat)
		m.Side = r.chooseSide(m.Role)
	}
	if m.Species.Name == "" {
		m.Species = r.chooseSpecies(m.Role)
	}
	return nil
}

// checkRole says why a role is closed to someone.
func (r *squadBuilder) checkRole(role rules.Role, species rules.Species, side rules.ForceSide) error {
	switch {
	case role.NPCOnly && r.Kind == model.PC:
		return fmt.Errorf("in these rules the role %s is only for NPCs", role.Name)
	case !role.Trade && slices.ContainsFunc(r.repertoire.TradeSpecies, func(s rules.Species) bool { return s.Name == species.Name }):
		return fmt.Errorf("these rules have no species called %s, except for people who do not fight", species.Name)
	case species.Droid && role.Force:
		return errors.New("a droid cannot use the Force")
	case species.Droid && role.Living:
		return fmt.Errorf("a droid cannot take the role %s", role.Name)
	case role.Force && side == rules.NoForce:
		return fmt.Errorf("the role %s uses the Force, so its side is light or dark", role.Name)
	case !role.Force && side != rules.NoForce && side != "":
		return fmt.Errorf("the role %s does not use the Force, so it has no %s side", role.Name, side)
	}
	return nil
}

// allowedRoles lists the roles that the brief allows, or says why there is none.
func (r *squadBuilder) allowedRoles(species rules.Species) (roles []rules.Role, why error) {
	named := slices.ContainsFunc(r.repertoire.Roles, func(role rules.Role) bool { return role.Name == r.Role })
	why = fmt.Errorf("these rules have no role or class called %s", r.Role)
	for _, role := range r.repertoire.Roles {
		if r.Role != "" && role.Name != r.Role && (named || role.Class != r.Role) {
			continue
		}
		if err := r.checkRole(role, species, r.Side); err != nil {
			why = err
		} else {
			roles = append(roles, role)
		}
	}
	if len(roles) == 0 {
		return nil, why
	}
	return roles, nil
}

// prefer narrows a list, unless nothing would be left.
func prefer[T any](all []T, wanted func(T) bool) []T {
	if some := slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !wanted(item) }); len(some) > 0 {
		return some
	}
	return all
}

// exemplar is the member whom the others go with: one whose part is locked, or else the first.
func (r *squadBuilder) exemplar(part Part) (Member, bool) {
	locked, found := lists.Find(r.kept, func(m Member) bool { return m.Locked.Held().Has(part) })
	if !found && len(r.made) > 0 {
		return r.made[0], true
	}
	return locked, found
}

// chooseRole keeps a squad of NPCs to one line of work, under one leader. A party is as mixed as it can be.
func (r *squadBuilder) chooseRole(roles []rules.Role, threat rules.Threat) rules.Role {
	const ledFrom = 3
	if r.Kind == model.NPC {
		anchor, anchored := r.exemplar(Role)
		if r.escorting && anchor.Role.Force { // they lead soldiers or criminals, and not more of their own kind
			roles, anchor = prefer(roles, func(role rules.Role) bool { return !role.Force }), r.made[len(r.made)-1]
		}
		if anchored {
			roles = prefer(roles, func(role rules.Role) bool { return role.Group == anchor.Role.Group })
		}
		if threat != rules.Boss { // the Force is rare, unless it is asked for
			roles = prefer(roles, func(role rules.Role) bool { return !role.Force })
		}
		if r.Count > 1 || threat == rules.Minion {
			leads := r.Count >= ledFrom && len(r.made) == 0
			roles = prefer(roles, func(role rules.Role) bool { return role.Leader == leads })
		}
	} else if len(r.made)%2 == 0 {
		roles = prefer(roles, func(role rules.Role) bool { return role.Force })
	}
	used := r.used(Role, func(m Member) string { return m.Role.Name })
	if fresh := slices.DeleteFunc(slices.Clone(roles), func(role rules.Role) bool { return used(role.Name) }); len(fresh) > 0 && (len(r.made) > 1 || r.Kind == model.PC) {
		return pick(r.dice(Role), fresh)
	}
	// Once every role is filled, the first of a group is its rank and file.
	if len(r.made) > 0 && r.Kind == model.NPC && !roles[0].Force && (len(r.made) == 1 || r.dice(Role|Build).IntN(3) > 0) {
		return roles[0]
	}
	return pick(r.dice(Role), roles)
}

func (r *squadBuilder) chooseSide(role rules.Role) rules.ForceSide {
	if !role.Force {
		return rules.NoForce
	}
	usual := rules.DarkSide
	if r.Kind == model.PC {
		usual = rules.LightSide
	}
	if anchor, ok := r.exemplar(Role); ok && anchor.Role.Force {
		usual = anchor.Side
	}
	return cmp.Or(r.Side, usual)
}

// chooseSpecies never gives a droid unasked, except to join one. Most of a squad are of one people.
func (r *squadBuilder) chooseSpecies(role rules.Role) rules.Species {
	if role.Trade {
		return r.chooseCivilianSpecies(role)
	}
	random := r.dice(Species)
	if anchor, ok := r.exemplar(Species); ok && r.Kind == model.NPC && random.IntN(3) > 0 && r.checkRole(role, anchor.Species, "") == nil {
		return anchor.Species
	}
	living := prefer(r.repertoire.Species, func(s rules.Species) bool { return !s.Droid })
	switch random.IntN(3) {
	case 0:
		living = prefer(living, func(s rules.Species) bool { return s.Name == r.words.Style[0].Species })
	case 1:
		living = prefer(living, func(s rules.Species) bool { return slices.Contains(role.Typical, s.Name) })
	}
	return pick(random, living)
}
