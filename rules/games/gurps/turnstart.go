package gurps

import (
	"holoscreen/model"
	"holoscreen/rules"
)

func (s *set) beginTurn(r *rules.Resolution, f *rules.Figure) {
	if wards := f.Count(tallyWards); wards > 0 {
		tally(r, f, tallyWards, -wards, model.Fight)
		tallyTurn(r, f, tallyAttacks, wards)
	}
	if p := s.Of(f); !p.down() && (p.hp() <= 0 || f.Has(stunned)) {
		r.ChangeHealth(s, f, turnRolls, 0)
	}
	if len(f.Effects) > 0 {
		if !f.Has(emptiness) && !f.Has(fury) { // its targets are gone
			r.Clear(f, gathering)
		}
		s.dropIfHelpless(r, f)
		s.keepGripping(r, f)
	}
}

// holdOn makes the HT rolls that begin a turn: to stay conscious, and then to recover from a stun.
func (s *set) holdOn(r *rules.Resolution, f *rules.Figure) {
	if p := s.Of(f); !p.down() && p.hp() <= 0 {
		need := p.tenacity().Plus("Below 0 HP", p.hp()/max(1, p.maxHP.Value()))
		if !s.healthRoll(r, f, "HT to stay conscious", need).succeeded() {
			r.Clear(f, stunned)
			r.Put(f, model.Effect{Name: unconscious})
		}
	}
	s.dropIfHelpless(r, f)
	s.shakeOffStun(r, f)
}

// shakeOffStun lets f recover from a stun that is neither timed nor kept up by another. Recovering takes the turn.
func (s *set) shakeOffStun(r *rules.Resolution, f *rules.Figure) {
	physical := func(e model.Effect) bool { return e.Name == stunned && e.About == "" && !e.Timed() }
	p := s.Of(f)
	if stun := p.effectAbout(stunned, ""); stun == nil || !physical(*stun) || p.down() {
		return
	}
	if s.healthRoll(r, f, "HT to recover from stun", p.from(ht)).succeeded() {
		r.Lift(f, physical)
		f.Seat.Spent = 1
	}
}
