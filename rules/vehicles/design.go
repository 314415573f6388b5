package vehicles

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// frame is what a vehicle is built on.
type frame struct {
	book.Entry
	Size     int  `form:"size" range:"1,5" default:"2"`
	Hull     int  `form:"hull" range:"1,10000" default:"20"`
	Speed    int  `form:"speed" range:"0,10" default:"1"`
	Handling int  `form:"handling" range:"-10,10"`
	Slots    int  `form:"slots" range:"0,100" default:"4"`
	Seats    int  `form:"seats" range:"1,100000" default:"1"`
	Cargo    int  `form:"cargo" label:"Cargo, in tons" range:"0,1000000"`
	Bridge   bool `form:"bridge" label:"Stations for an engineer and a navigator"`
	Open     bool `form:"open" label:"Open to the air"`
}

// part is something fitted to a frame.
type part struct {
	book.Entry
	Type     string    `form:"type" options:"Fitting,Engine,Thrusters,Shields,Armour,Weapon,Hyperdrive,Droid socket"`
	Slots    int       `form:"slots" range:"0,100" default:"1"`
	MinSize  int       `form:"min_size" label:"Smallest frame" range:"1,5" empty:"any" toml:"min_size"`
	Speed    int       `form:"speed" range:"-10,10"`
	Handling int       `form:"handling" range:"-10,10"`
	Hull     int       `form:"hull" range:"0,10000"`
	Shields  int       `form:"shields" range:"0,10000"`
	Armour   int       `form:"armour,armor" range:"0,100"`
	Seats    int       `form:"seats" range:"0,100000"`
	Cargo    int       `form:"cargo" label:"Cargo, in tons" range:"0,1000000"`
	Hidden   int       `form:"hidden" label:"Hidden cargo, in tons" range:"0,1000000"`
	Damage   dice.Expr `form:"damage" empty:"none"`
	Range    int       `form:"range" range:"0,20" default:"2"`
	Turret   bool      `form:"turret"`
	Ion      bool      `form:"ion"`
}

// The types of part that the rules ask about.
const (
	typeFitting    = "Fitting"
	typeWeapon     = "Weapon"
	typeHyperdrive = "Hyperdrive"
	typeSocket     = "Droid socket"
)

var (
	frameKind = book.Kind[frame]{Name: rules.KeyFrame, Priced: true}
	partKind  = book.Kind[part]{Name: rules.KindPart, Priced: true}
)

// single reports whether a vehicle has room for only one of the part's type.
func (p *part) single() bool { return p.Type != typeFitting && p.Type != typeWeapon }

// fitted is so many of a part.
type fitted struct {
	*part
	count int
}

// weapon is one mount.
type weapon struct {
	name string
	// fired is the key of the tally that holds the last round in which it was.
	fired            string
	damage           dice.Expr
	bonus            model.Total
	reach            int
	turret, ion, out bool
}

// design is what follows from a vehicle's frame, parts and failed systems. It is shared, and must not be changed.
type design struct {
	set   *set
	frame *frame
	parts []fitted
	size  int
	// speed and handling count failures. maxShields does not.
	speed, handling, maxHull, maxShields, armour model.Total
	weapons                                      []weapon
	hyperdrive, open                             bool
	stations                                     map[model.Station]int
}

// design returns a vehicle's, which is kept with it until its build or its effects change.
func (s *set) design(f *rules.Figure) *design {
	d, _ := f.Cached().(*design)
	if d == nil || d.set != s {
		d = s.derive(f.Character)
		f.Cache(d)
	}
	return d
}

const statLine = "Stat line"

func (s *set) derive(c *model.Character) *design {
	d := &design{set: s, frame: s.frameOf(c)}
	d.size, d.open = min(max(1, c.Choices.IntOr(keySize, d.frame.Size)), maxSize), d.frame.Open
	for _, learned := range c.Learned {
		if p := s.parts[learned.Name]; p != nil {
			d.parts = append(d.parts, fitted{p, c.Rank(p.Name)})
		}
	}
	d.speed = d.number(c, keySpeed, d.frame.Speed, func(p *part) int { return p.Speed }, enginesHit)
	d.handling = d.number(c, keyHandling, d.frame.Handling, func(p *part) int { return p.Handling }, controlsHit)
	d.maxHull = d.number(c, keyMaxHull, d.frame.Hull, func(p *part) int { return p.Hull }, "")
	d.maxShields = d.number(c, keyMaxShields, 0, func(p *part) int { return p.Shields }, "")
	d.armour = d.number(c, keyArmour, 0, func(p *part) int { return p.Armour }, "")
	d.hyperdrive = d.has(typeHyperdrive)
	if c.Choices.Has(keyHyperdrive) {
		d.hyperdrive = c.Choices.On(keyHyperdrive)
	}
	if c.Choices.Has(keyOpen) {
		d.open = c.Choices.On(keyOpen)
	}
	d.mountWeapons(c)
	d.stations = map[model.Station]int{model.Pilot: 1}
	for _, w := range d.weapons {
		if w.turret {
			d.stations[model.Gunner]++
		}
	}
	if d.frame.Bridge || d.has(typeSocket) {
		d.stations[model.Engineer], d.stations[model.Navigator] = 1, 1
	}
	d.stations[model.Passenger] = d.seats().Value()
	return d
}

// frameOf is the frame that c names, or else the first of its size.
func (s *set) frameOf(c *model.Character) *frame {
	if named := s.frames[c.Choices.Text(rules.KeyFrame)]; named != nil {
		return named
	}
	return &s.Frame[max(0, slices.IndexFunc(s.Frame, func(f frame) bool { return f.Size == c.Choices.IntOr(keySize, usualSize) }))]
}

func (d *design) has(partType string) bool {
	return slices.ContainsFunc(d.parts, func(p fitted) bool { return p.Type == partType })
}

// sum lists what the frame and each part give.
func (d *design) sum(fromFrame int, fromPart func(*part) int) model.Total {
	total := model.Total{}.Plus(d.frame.Name, fromFrame)
	for _, p := range d.parts {
		total = total.Plus(p.title(), p.count*fromPart(p.part))
	}
	return total
}

// number is sum, unless the GM has given the final number, less a point for each time that a system has failed.
func (d *design) number(c *model.Character, key string, fromFrame int, fromPart func(*part) int, failure string) model.Total {
	total := d.sum(fromFrame, fromPart)
	if c.Choices.Has(key) {
		total = book.Term(statLine, c.Choices.Int(key))
	}
	return slices.Clip(rules.Adjusted(c, total.Plus(failure, -failures(c, failure)), key))
}

// seats has room for everyone with a station, even on a frame that is short of it.
func (d *design) seats() model.Total {
	total := d.sum(d.frame.Seats, func(p *part) int { return p.Seats })
	return total.Plus("Gunners' seats", max(0, 1+d.stations[model.Gunner]-total.Value()))
}

func (p fitted) title() string { return p.Name + book.If(p.count > 1, fmt.Sprintf(" ×%d", p.count)) }

// mountWeapons numbers those that are alike, from the second on.
func (d *design) mountWeapons(c *model.Character) {
	if c.Choices.Has(keyWeapon) || c.Choices.Has(keyDamage) {
		damage := book.Dice(cmp.Or(c.Choices[keyDamage], model.Text(usualDamage)))
		d.mount(c, weapon{name: cmp.Or(c.Choices.Text(keyWeapon), "Turret"), damage: damage, reach: c.Choices.IntOr(keyRange, usualRange), turret: true})
	}
	for _, p := range d.parts {
		for i := 0; i < p.count && !p.Damage.IsZero(); i++ {
			d.mount(c, weapon{name: p.Name, damage: p.Damage, reach: p.Range, turret: p.Turret, ion: p.Ion})
		}
	}
}

func (d *design) mount(c *model.Character, w weapon) {
	for n, name := 2, w.name; d.weapon(w.name) != nil; n++ {
		w.name = fmt.Sprint(name, " ", n)
	}
	var fixed int
	w.damage, fixed = w.damage.Split()
	w.bonus = slices.Clip(rules.Adjusted(c, model.Total{}.Plus(w.name, fixed), rules.AllDamage, w.damageKey()))
	w.fired, w.out = "fired "+w.name, weaponIsOut(c, w.name, len(d.weapons) == 0)
	d.weapons = append(d.weapons, w)
}

// weapon returns the one with a name, or nil.
func (d *design) weapon(name string) *weapon {
	for i := range d.weapons {
		if d.weapons[i].name == name {
			return &d.weapons[i]
		}
	}
	return nil
}

func (w *weapon) damageKey() string { return w.name + ".damage" }

func (w *weapon) facts() string {
	mount := "fixed"
	if w.turret {
		mount = "turret"
	}
	return book.JoinGiven(", ", fmt.Sprint("range ", w.reach), mount, book.If(w.ion, "ion"), book.If(w.out, "out of action"))
}

func (d *design) slotsUsed() model.Total { return d.sum(0, func(p *part) int { return p.Slots }) }

func (d *design) price() model.Total {
	return d.sum(d.frame.Price, func(p *part) int { return p.Price })
}

func (d *design) problems(c *model.Character) []string {
	problems := book.Unknowns(c, d.set.fields.FieldList, func(name string) bool { return d.set.parts[name] != nil })
	used := d.slotsUsed().Value()
	problems.AddIf(used > d.frame.Slots, "The parts take %s, and the frame has %d.", book.Plural(used, "slot"), d.frame.Slots)
	counts := map[string]int{}
	for _, p := range d.parts {
		problems.AddIf(p.MinSize > d.size, "%s needs a frame of size %d or more.", p.Name, p.MinSize)
		before := counts[p.Type]
		counts[p.Type] += p.count
		problems.AddIf(p.single() && before <= 1 && counts[p.Type] > 1, "A vehicle takes only one part of the type %s.", p.Type)
	}
	return problems
}

func (v vehicleRules) Outline(f *rules.Figure) rules.Outline {
	d, reach := v.design(f), 0.0
	for i := range d.weapons {
		if w := &d.weapons[i]; !w.out {
			reach = max(reach, v.shortRange(w))
		}
	}
	return rules.Outline{
		Size: d.size, Emblem: cmp.Or(d.frame.Emblem, emblems[d.size-1]), Open: d.open, Stations: d.stations, Seats: d.stations[model.Passenger],
		Range:   reach,
		Shields: d.shields(f.Character), MaxShields: max(0, d.maxShields.Value()),
	}
}

// emblems are by size, for a frame of the GM's own.
var emblems = [maxSize]model.Emblem{"speeder", "starfighter", "freighter", "warship", "warship"}
