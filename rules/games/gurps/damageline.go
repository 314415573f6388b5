package gurps

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// damageLine is damage as GURPS writes it: "1d+1 cut", "3dx5(2) burn" or "sw+2 cr".
type damageLine struct {
	muscle muscle
	// dice are added to the muscle's, if there is one.
	dice dice.Expr
	// divisor and kind are zero if the line gives none.
	divisor int
	kind    damageType
}

var shortTypes = map[damageType]string{
	crushing: "cr", burning: "burn", cutting: "cut", impaling: "imp", toxic: "tox", corrosion: "cor",
	smallPiercing: "pi-", piercing: "pi", largePiercing: "pi+", hugePiercing: "pi++",
}

var (
	// damageParts are the muscle, the dice, the divisor, the type and the rest.
	damageParts = regexp.MustCompile(`^(thrust|thr|swing|sw)?((?:\dd|[\d +*-]|[x×] ?\d|\(\d+d[\d+-]*\))*)(?:\(([^)]*)\))? ?((?:small |large |huge )?[a-z]+[+-]*)?(.*)$`)
)

// readDamageLine reads as much as it can. Its error tells of the first part that the line does not hold.
func readDamageLine(text string) (line damageLine, err error) {
	parts := damageParts.FindStringSubmatch(match.Fold(book.Pasted(text)))
	if parts[1] != "" {
		line.muscle = map[byte]muscle{'t': thrusting, 's': swinging}[parts[1][0]]
	}
	if line.muscle == "" || strings.TrimSpace(parts[2]) != "" {
		line.dice, err = dice.Parse(parts[2])
	}
	if err != nil {
		return damageLine{}, err
	}
	for kind, short := range shortTypes {
		if parts[4] == short || match.Same(parts[4], string(kind)) {
			line.kind = kind
		}
	}
	divisor, err := strconv.Atoi(cmp.Or(parts[3], "0"))
	if err != nil || divisor < 0 || divisor > maxLevel {
		return line, fmt.Errorf("an armour divisor must be a whole number up to %d, not %q", maxLevel, parts[3])
	}
	line.divisor = divisor
	switch {
	case parts[4] != "" && line.kind == "":
		return line, fmt.Errorf("there is no type of damage %q. Write it like 1d+1 cut or 3d(5) burn", parts[4])
	case strings.Trim(parts[5], ". ") != "":
		return line, errors.New("damage is dice, a divisor and a type, such as 3d(5) burn, with nothing after them")
	}
	return line, nil
}

func (l damageLine) String() string {
	text := l.dice.String()
	if l.muscle != "" {
		rolled, bonus := l.dice.Split()
		text = strings.ToLower(string(l.muscle)) + book.If(!rolled.IsZero(), "+"+rolled.String()) + book.If(bonus != 0, fmt.Sprintf("%+d", bonus))
	}
	return book.JoinGiven(" ", text+book.If(l.divisor > 0, fmt.Sprintf("(%d)", l.divisor)), shortTypes[l.kind])
}

// statLineDamage reads a quick NPC's damage, which may also be any dice at all.
func statLineDamage(text string) (damageLine, error) {
	if expr, err := dice.Parse(text); err == nil {
		return damageLine{dice: expr}, nil
	}
	return readDamageLine(text)
}

func parseStatLineDamage(text string) (model.Value, error) {
	line, err := statLineDamage(text)
	if err != nil {
		return model.Value{}, fmt.Errorf("cannot read the damage %q: %w", text, err)
	}
	return model.Text(line.String()), nil
}

// byHand reports whether the damage is of a kind that a blow does, and not a shot.
func (l damageLine) byHand() bool {
	return l.muscle != "" || l.kind == crushing || l.kind == cutting || l.kind == impaling
}

// weaponValues are the line as a weapon's form has it.
func (l damageLine) weaponValues() model.Values {
	values := model.Values{formDivisor: model.Number(max(1, l.divisor))}
	if !l.dice.IsZero() {
		values[keyDamage] = model.Text(l.dice.String())
	}
	if l.muscle != "" {
		values[formMuscle] = model.Text(string(l.muscle))
	}
	if l.kind != "" {
		values[formType] = model.Text(string(l.kind))
	}
	return values
}
