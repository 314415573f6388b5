package gurps

import (
	"fmt"
	"strconv"
	"strings"

	"holoscreen/model"
	"holoscreen/rules/book"
)

// asPrinted is the reason given for a number that these rules would work out differently.
const asPrinted = "As printed"

// finish makes the choices that give the printed numbers.
func (b *statBlockImport) finish() {
	for _, a := range []attribute{st, dx, iq, ht} {
		if _, given := b.scores[a.key]; !given {
			b.fail(fmt.Errorf("the stat block gives no %s", a.label))
		}
	}
	for _, key := range []string{st.key, dx.key, iq.key, ht.key, will.key, per.key, keyMaxHP, keyMaxFP, keyBasicSpeed, keyMove, keyDodge, keyDR} {
		b.choose(key)
	}
	if b.err != nil {
		return
	}
	if dr, given := b.c.Choices[keyDR]; given { // as printed, it counts the armour
		b.c.Choose(keyDR, model.Number(max(0, 2*dr.Number-b.now().dr.Value())))
		b.pin(keyDR, b.now().dr, dr.Number, asPrinted)
	}
	if move, given := b.c.Choices[keyMove]; given {
		b.pin(keyMove, b.now().move(), move.Number, asPrinted)
	}
	if modifier, _ := b.number("sm"); modifier > 0 {
		b.c.Choose(book.KeySize, model.Number(book.CellsAcross(modifier)))
	}
	b.giveForcePoints(startingForcePoints)
	b.writeAttacks()
	for _, sk := range b.skills {
		if listed := b.listedSkill(sk.name); listed != nil {
			b.c.Choose(listed.Key, model.Number(sk.level))
		} else {
			b.write(kindSkill, sk.name, "", model.Values{formLevel: model.Number(sk.level)})
		}
	}
	for _, key := range []string{keyParry, keyBlock} {
		if level, _ := b.number(key); level > 0 {
			b.choose(key)
		}
	}
	b.c.Secrets = strings.Join(b.notes, "\n")
}

// number returns 0 for a score that is printed as "N/A" or "No".
func (b *statBlockImport) number(key string) (n int, given bool) {
	text, given := b.scores[key]
	n, _ = strconv.Atoi(text)
	return n, given
}

func (b *statBlockImport) choose(key string) {
	text, given := b.scores[key]
	switch {
	case !given || !strings.ContainsAny(text, "0123456789"):
	case text == "0" && b.Field(key).Min > 0 && key != keyMaxHP: // as a spirit's ST or a swarm's IQ
		b.c.Choose(key, model.Number(1))
		b.pin(key, terms("", 1), 0, asPrinted)
	default:
		value, err := b.Field(key).Parse(text)
		b.fail(err)
		b.c.Choose(key, value)
	}
}

func (b *statBlockImport) writeAttacks() {
	parry, printed := b.number(keyParry)
	if printed && parry == 0 {
		b.c.Choose(keyNoPunch, model.Switch(true))
	}
	for _, a := range b.attacks {
		if !a.ranged && (parry > 0 || (!printed && !unarmedAttack.MatchString(a.name))) {
			a.parry = b.usualParry(a.level) + a.parryBonus
		}
		b.writeAttack(a)
	}
}
