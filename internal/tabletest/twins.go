package tabletest

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/table/script"
)

// Twins are two campaigns that differ only in secrets, and are played alike.
type Twins struct {
	Games [2]*Game
	// Played lists the steps so far, for a failure's message.
	Played []string

	t      testing.TB
	random *rand.Rand
	// public has, for each game, the same people: Ana, Bo, the Stranger, and three copies.
	public [2][]model.ID
	// ship is the party's, and helm the unseen pilot of the foes', once Launch has added them.
	ship, helm [2]model.ID
	// secretRolls are pending in one game only.
	secretRolls []*table.PendingRoll
}

// NewTwins sets both up in the same three rooms, of which the last has no way in.
func NewTwins(t testing.TB, ruleSet string, seed uint64) *Twins {
	t.Helper()
	return newTwins(t, ruleSet, seed, [2]string{"size=24x12", "size=24x12"})
}

// newTwins takes, for each, the words that make its map.
func newTwins(t testing.TB, ruleSet string, seed uint64, maps [2]string) *Twins {
	t.Helper()
	w := &Twins{t: t, random: rand.New(rand.NewPCG(seed, 16))}
	for i, secret := range [][2]string{{"Darth Quill", "Quill strikes"}, {"Zorn", "The trap"}} {
		g := New(t, ruleSet)
		stock := g.Rules().Catalog(rules.Antagonists)
		goon := stock[seed%uint64(len(stock))].Name
		g.Do(fmt.Sprint("generate kind=pc force=light level=3 name=Ana seed=", seed), fmt.Sprint("generate kind=pc level=3 name=Bo seed=", seed+1),
			fmt.Sprintf("generate force=dark level=3 name=%q seed=%d", secret[0], seed), fmt.Sprintf("set %q alias=Stranger gm_notes=%q", secret[0], secret[1]),
			fmt.Sprintf("scene %q title=Cellar notes=%q", secret[1], secret[0]), "add Ana", "add Bo", "add "+strconv.Quote(secret[0]))
		g.Do(slices.Repeat([]string{fmt.Sprintf("add %q x1 hidden", goon)}, i)...) // so that the copies' numbers differ
		g.Do(fmt.Sprintf("add %q x3", goon), "map Rooms "+maps[i], "wall 10,0 10,4 drawn", "wall 10,4 10,6 door", "wall 10,6 10,12 drawn", "wall 18,0 18,12 drawn", "fog sight")
		for _, who := range g.Fight().Combatants() {
			if !who.Seat.Hidden {
				g.Do(fmt.Sprintf("token %q %s", who.Name, []string{"7,4", "7,7", "3,2", "3,7", "13,2", "14,7"}[len(w.public[i])]))
				w.public[i] = append(w.public[i], who.ID)
			}
		}
		if seed%2 == 1 {
			g.Do("dark on", "light Ana radius=5")
		}
		g.Do("live")
		w.Games[i] = g
	}
	return w
}

// In these, $who is someone public, $pc, $npc and $other (out of sight) some of those, and $secret one whom the players never see.
// $word differs from one twin to the other. Lines are parted by semicolons.
var (
	publicSteps = []string{
		"$use", "$use", "$use", "$use", "$use", "$use", "$use", "$use", "next", "next", "next", "start", "start met", "end", "end award",
		"token $who $at", "token $pc $at", "door 10,5", "door 10,5", "hurt $who $n", "heal $who 20", "effect $who $condition rounds=$n",
		"effect $who $word rounds=2", "effect $pc $word modifies=attack by=-1 rounds=1", "effect $pc $word damage=1 rounds=2",
		"check $check", "check $check against=$npc", "hold $who", "stepin $who", "initiative $who check=1", "surrender $npc", "rest", "pass 1h",
		"note $npc frowns", "award Ana dark_side=1 for=crossing $npc", "hide $npc", "reveal $npc", "reveal $npc", "label $at Stairs public=yes",
		"$use; strike last", "hurt $who 1; amend last amount=2", "side $npc $side", "frame 0,0 12,12", "frame",
		"door 10,5 unlock", "wall $at $at low drawn", "area $at $at cover drawn", "wall 10,9 10,10 window",
		"ping $at", "set $npc emblem=pilot", "set $npc emblem=",
		`page $word text="- A ship is late"; draw $same; publish last`,
		"go $who $at", "go $pc $at own", "go $pc $at own", "go $npc $at anyway", "go $pc $at anyway",
		"objective Holocron $at", "objective Holocron carrier=$who", "pickup $who Holocron anyway", "objective Holocron hidden=yes", "objective Holocron hidden=no",
		"dark on", "dark on; light $pc radius=$n", "dark off", "light $at radius=3", "light $who radius=2 colour=green", "light $who off", "light $npc saber=yes",
		"loot", "end loot", "give $who Relic x2 description=Cracked secret=$word anyway", "hand $pc Relic x1 to stash", "hand stash Relic x1 to $pc",
		"saber $who colour=green", "saber $pc new=yes name=Dawn colour=red", "hand $pc Lightsaber x1 to stash",
		"loot $npc anyway", "sell $pc Relic price=$n", "award Ana Bo credits=$n split=yes",
		"clock Alarm segments=4 shown=yes", "clock Alarm shown=yes for=campaign; tick Alarm", "tick Alarm $n", "tick Alarm -1", "clock Alarm shown=no", "unclock Alarm",
		"handout $word text=Wanted; show $same", "show off", "show off", "show portrait=$npc",
	}
	secretSteps = []string{
		"add $stock x1 hidden; token $new $at", "add $stock x1 hidden; token $new $sealed; reveal $new", "add $stock x1 round=900",
		"go $secret $sealed anyway", "token $secret $sealed", "hurt $secret $n", "effect $secret $condition", "remove $secret", "$lurk",
		"modify $npc $stat=$n", "modify $npc $stat=-$n", "modify $npc $stat=$n", "effect $npc $word modifies=defense by=1",
		"set $stranger emblem=sith", "set $stranger emblem=droid", "set $npc manner=cowardly", "scene $live manner=cunning distance=$n",
		"set $stranger name=$word", "set $npc gm_notes=$word", "npc $word alias=Shadow", "generate civilian name=$word", "generate informant name=$word hidden", "name",
		"label $at $word", "label $sealed $word public=yes", "pen $sealed $sealed", "wall $sealed $sealed drawn", "wall $sealed $sealed door", "door $sealed",
		"wall 10,1 10,2 door secret", "wall 18,3 18,4 door secret locked drawn", "door 10,5 lock", "door $sealed lock", "area $at $at rough",
		"wall $sealed $sealed window drawn", "wall $sealed $sealed low drawn", "area $sealed $sealed rough drawn", "area $sealed $sealed cover drawn",
		"ping $sealed", "scene $word; map Rooms; fog off; ping $at; scene $live",
		`page $word folder=$same text="| d2 | $same |\n|-|-|\n| 1 | 2d6 $same |\n| 2 | $same |"; draw $same`, "tables; draw Jobs",
		`page $word text="- [ ] $same"; page $same tick=$same`,
		"objective $word $sealed", "objective $word $at hidden=yes", "objective $word carrier=$npc hidden=yes", "objective $word carrier=$secret hidden=yes",
		"light $sealed radius=9 colour=red", "add $stock x1 hidden; token $new $at; light $new radius=9", "add $stock x1 hidden; token $new $sealed; reveal $new; light $new radius=9",
		"describe $who Relic x1 secret=$word", "describe stash Relic x1 secret=$word", "describe Ana Relic #2 secret=", "describe $who Lightsaber #1 x1 secret=$word",
		"add $stock x1 hidden; token $new $at; saber $new name=$word colour=violet",
		"clock $word; tick $same $n", "clock $word for=campaign filled=$n; tick $same 9; unclock $same", "scene $word; clock $word shown=yes; tick $same; scene $live",
		"secret $word", "check $check secret", "page $word text=$word", "handout $word text=$word", "$roll",
		"scene $word title=$word rest=night; add $stock x2; add $stranger; map $word size=9x9; token; label 1,1 $word public=yes; hurt $new 1; scene $live",
		"scene $word; map Rooms; wall $at $at drawn; pen $at $at; door 10,5; fog off; dark on; light $at; scene $live",
	}
	warbandSecrets = []string{
		"warband $word add $stock x2",
		"warband $word add $stock x2; scene $same; map $same size=12x9; field $same anyway; zone party 1,1 4,4; scene $live",
	}
	// What befalls one who is out of sight would show once they are seen again, so it is undone.
	passingSecrets = []string{"hurt $other 99", "effect $other $condition", "token $other $sealed", "hurt $other 1"}
	placeholder    = regexp.MustCompile(`\$[a-z]+`)
)

// Step plays one random step: the same in both, or a secret in one. It calls check whenever the players should see no difference.
// A step that has other public outcomes in one than in the other, such as a hit and a miss, is taken back.
func (w *Twins) Step(check func()) {
	w.t.Helper()
	seed, one := w.random.Uint64(), w.random.IntN(2)
	if seed%3 == 0 {
		w.point(seed, one)
	}
	switch kind := w.random.IntN(10); {
	case kind < 6:
		form := pickOne(w.random, w.steps(publicSteps, chaseSteps))
		a, b := w.play(0, form, seed), w.play(1, form, seed)
		w.settle(a.told == b.told, [2]int{a.steps, b.steps}, check)
	case kind < 9:
		var steps [2]int
		form := pickOne(w.random, w.steps(secretSteps, chaseSecrets))
		if w.Games[0].Rules().About().Open && (strings.HasPrefix(form, "modify") || strings.Contains(form, "modifies=")) {
			form = pickOne(w.random, warbandSecrets) // numbers are no secret there
		}
		if w.Games[0].Maps().LivePicture() != "" && strings.HasPrefix(form, "area $at") {
			form = "secret $word" // terrain is taken to be in the picture
		}
		steps[one] = w.play(one, form, seed).steps
		w.settle(true, steps, check)
	default:
		lights := w.lights(one)
		steps := w.play(one, pickOne(w.random, passingSecrets), seed).steps
		if lights == w.lights(one) && w.state(0, (*rules.Figure).Unseen) == w.state(1, (*rules.Figure).Unseen) {
			check()
		}
		w.undo(one, steps)
	}
}

// lights are those that the public carry in the dark, whose glow can be seen round a corner.
func (w *Twins) lights(game int) (lights string) {
	ground, err := w.Games[game].Maps().View()
	require.NoError(w.t, err)
	for _, id := range w.public[game] {
		if token, _ := ground.Token(id); ground.Light != nil && (token.Lamp.Radius > 0 || token.Blade == model.LitBlade) {
			lights += fmt.Sprint(token.At, token.Lamp, token.Blade)
		}
	}
	return lights
}

func (w *Twins) settle(alike bool, steps [2]int, check func()) {
	w.t.Helper()
	nobody := func(*rules.Figure) bool { return false }
	if alike && w.state(0, nobody) == w.state(1, nobody) {
		check()
		return
	}
	w.undo(0, steps[0])
	w.undo(1, steps[1])
}

func (w *Twins) undo(game, steps int) {
	w.Games[game].Do(slices.Repeat([]string{"undo"}, steps)...)
	w.Played = append(w.Played, fmt.Sprintf("%d: undo ×%d", game, steps))
}

// outcome is how many steps a form took, and what the table itself would have heard of them.
type outcome struct {
	steps int
	told  string
}

// play runs a form until a line is refused, and passes the turns of those whom the players do not know of.
func (w *Twins) play(game int, form string, seed uint64) (o outcome) {
	g, fill := w.Games[game], filler{Twins: w, game: game, random: rand.New(rand.NewPCG(seed, 0))}
	do := func(line string) bool {
		g.Seed(seed)
		result, err := script.Do(g.Table, line)
		if err != nil {
			o.told += " refused"
			return false
		}
		if w.Played = append(w.Played, fmt.Sprintf("%d: %s", game, line)); result.Changed {
			o.steps++
		}
		o.told += w.heard(game, result.Log)
		// A correction of "last" would otherwise find an earlier line, which may be a secret one.
		return !strings.Contains(form, " last") || !strings.HasPrefix(line, "use ") || slices.ContainsFunc(result.Log, func(e model.Entry) bool { return len(e.Results) > 0 })
	}
	for line := range strings.SplitSeq(form, "; ") {
		if line == "" || !do(placeholder.ReplaceAllStringFunc(line, fill.value)) {
			break
		}
	}
	if g.Scenes().Open() != g.Scenes().Live() {
		do("scene " + fill.value("$live"))
	}
	for tries := 0; w.turn(game) == secretTurn; tries++ {
		require.True(w.t, tries < 100 && do("next"), "the turn does not come round")
	}
	return o
}

// heard is what anyone at the table learns from some entries: the players' own dice, and who was hit, or hurt, or what they did about it.
func (w *Twins) heard(game int, log []model.Entry) (told string) {
	for _, entry := range log {
		for _, roll := range entry.Rolls {
			if at := slices.Index(w.public[game], roll.Key.Owner); at == 0 || at == 1 || (at > 1 && w.Games[game].Rules().About().Open) {
				told += fmt.Sprint(" rolled ", at, roll.Label, roll.Faces, roll.Sum)
			}
			if slices.Contains(w.public[game], roll.Key.Owner) && w.Games[game].Rules().About().Open { // what it has to reach is said aloud too
				told += narrate.Sum(roll)
			}
		}
		for _, result := range entry.Results {
			at := slices.Index(w.public[game], result.Target)
			if result.Target == w.ship[game] {
				told += fmt.Sprint(" ours ", result.Verdict, result.Amount)
			}
			if at >= 0 {
				told += fmt.Sprint(" struck ", at, result.Grade)
			}
			if at >= 0 && result.Grade == model.Failed { // whether it missed or was dodged
				told += result.Verdict
			}
			if at == 0 || at == 1 {
				told += fmt.Sprint(" for ", result.Amount)
			}
		}
	}
	return told
}

const secretTurn = "secret"

func (w *Twins) turn(game int) string {
	f := w.Games[game].Fight()
	known := func(who *rules.Figure) bool { return slices.Contains(w.public[game], who.ID) && !who.Unknown() }
	turn := fmt.Sprint(f.Scene.Round, f.Scene.Side)
	switch active := f.Active(); {
	case active != nil && known(active):
		return fmt.Sprint(turn, slices.Index(w.public[game], active.ID))
	case slices.ContainsFunc(f.Order, func(who *rules.Figure) bool {
		return known(who) && rules.Standing(f.Rules, who) && !who.Barred(model.FromTurns)
	}) &&
		(active != nil || (len(f.Waiting()) > 0 && !slices.ContainsFunc(f.Waiting(), known))):
		return secretTurn
	default:
		return turn
	}
}

// state is the public outcome so far, from the GM's records: the order, the party's numbers, and how the others look and where they stand.
func (w *Twins) state(game int, but func(*rules.Figure) bool) string {
	g := w.Games[game]
	f, state := g.Fight(), w.turn(game)
	ground, err := g.Maps().View()
	require.NoError(w.t, err)
	stashed := g.Stashed() // what the party finds on the beaten is no secret any more
	for _, stack := range stashed.Gear {
		state += fmt.Sprint(stack.Name, stack.Quantity)
	}
	state += fmt.Sprint(stashed.Credits)
	for _, thing := range f.Scene.Things {
		if thing.Name == "Holocron" { // anyone would see it go, whoever took it
			state += fmt.Sprint(thing.At, thing.Hidden, thing.Lying(), slices.Index(w.public[game], thing.Carrier))
		}
	}
	for _, who := range f.Combatants() {
		at := slices.Index(w.public[game], who.ID)
		if at < 0 || but(who) {
			continue
		}
		status := g.Status(who.Character)
		word, _ := narrate.Health(status)
		token, _ := ground.Token(who.ID)
		state += fmt.Sprint("\n", at, word, token.Piece, token.Blade, who.Seat.Hidden, who.Seat.Idle, who.Seat.Holding, who.Seat.Activation, who.Seat.Won, f.Out(who))
		for _, effect := range who.Effects {
			if g.Visible(effect.Name) {
				state += fmt.Sprint(effect.Name, effect.Turns)
			}
		}
		if who.Kind == model.PC {
			state += fmt.Sprint(status.Health, status.States, who.Choices)
		}
	}
	return state + w.vehicleState(game)
}
