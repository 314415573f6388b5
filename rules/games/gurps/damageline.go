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

// damageLine is damage as GURPS writes it: "1d+1 cut", "3dx5(2) burn", "sw+2 cr" or "1d(0.5) imp [2d tox]".
type damageLine struct {
	muscle muscle
	// dice are added to the muscle's, if there is one.
	dice, followUp dice.Expr
	// These are zero if the line gives none. A divisor below 1 is a divisor of 1 and a multiplier.
	divisor, multiplier int
	kind, followUpKind  damageType
}

var shortTypes = map[damageType]string{
	crushing: "cr", burning: "burn", cutting: "cut", impaling: "imp", toxic: "tox", corrosion: "cor", fatiguing: "fat",
	smallPiercing: "pi-", piercing: "pi", largePiercing: "pi+", hugePiercing: "pi++",
}

var (
	// damageParts are the muscle, the dice, the divisor, the type and the rest.
	damageParts = regexp.MustCompile(`^(thrust|thr|swing|sw)?((?:\dd|[\d +*-]|[x×] ?\d|\(\d+d[\d+-]*\))*)(?:\(([^)]*)\))? ?((?:small |large |huge )?[a-z]+[+-]*)?(.*)$`)
	// followUpPart is "[1d burn]", "+ follow-up 2d toxic" or "plus 1d tox follow-up", at the end of a line.
	followUpPart = regexp.MustCompile(`(?: ?\[([^\]]+)\]|,? (?:(?:\+|plus|with|and) ?)?follow-? ?up:? (.+?)| (?:\+|plus|with|and) ?(\d[^,]+?) follow-? ?up)[. ]*$`)
)

// readDamageLine reads as much as it can. Its error tells of the first part that the line does not hold.
func readDamageLine(text string) (damageLine, error) {
	text = match.Fold(book.Pasted(text))
	found := followUpPart.FindStringSubmatch(text)
	if found == nil {
		return readDamage(text)
	}
	line, err := readDamage(strings.TrimSuffix(text, found[0]))
	if err != nil { // after "cr ex", the brackets hold an explosion's fragments
		return line, err
	}
	second, err := readDamage(strings.Join(found[1:], ""))
	if err != nil || second.muscle != "" || second.divisor > 0 {
		return line, errors.New("a follow-up is dice and a type, such as 1d imp [2d tox]")
	}
	line.followUp, line.followUpKind = second.dice, second.kind
	return line, nil
}

func readDamage(text string) (line damageLine, err error) {
	parts := damageParts.FindStringSubmatch(text)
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
	line.divisor, line.multiplier, err = readDivisor(parts[3])
	switch {
	case err != nil:
		return line, err
	case parts[4] != "" && line.kind == "":
		return line, fmt.Errorf("there is no type of damage %q. Write it like 1d+1 cut or 3d(5) burn", parts[4])
	case strings.Trim(parts[5], ". ") != "":
		return line, errors.New("damage is dice, a divisor, a type and a follow-up, such as 3d(5) burn [1d fat], with nothing after them")
	}
	return line, nil
}

// drMultipliers are those of GURPS's divisors below 1, by what follows the point.
var drMultipliers = map[string]int{"5": 2, "25": 4, "2": 5, "1": 10}

func readDivisor(text string) (divisor, multiplier int, err error) {
	if digits, found := strings.CutPrefix(strings.TrimPrefix(strings.ReplaceAll(text, ",", "."), "0"), "."); found && drMultipliers[digits] > 0 {
		return 1, drMultipliers[digits], nil
	}
	divisor, err = strconv.Atoi(cmp.Or(text, "0"))
	if err != nil || divisor < 0 || divisor > maxLevel {
		return 0, 0, fmt.Errorf("an armour divisor must be 0.1, 0.2, 0.25, 0.5 or a whole number up to %d, not %q", maxLevel, text)
	}
	return divisor, 0, nil
}

// diceText is empty for no dice.
func diceText(rolled dice.Expr) string { return book.If(!rolled.IsZero(), rolled.String()) }

func divisorText(divisor, multiplier int) string {
	return fmt.Sprintf("(%.3g)", float64(max(1, divisor))/float64(max(1, multiplier)))
}

func (l damageLine) String() string {
	text := l.dice.String()
	if l.muscle != "" {
		rolled, bonus := l.dice.Split()
		text = strings.ToLower(string(l.muscle)) + book.If(!rolled.IsZero(), "+"+rolled.String()) + book.If(bonus != 0, fmt.Sprintf("%+d", bonus))
	}
	followUp := book.If(!l.followUp.IsZero(), "["+book.JoinGiven(" ", l.followUp.String(), shortTypes[l.followUpKind])+"]")
	return book.JoinGiven(" ", text+book.If(l.divisor > 0, divisorText(l.divisor, l.multiplier)), shortTypes[l.kind], followUp)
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
	if l.multiplier > 0 {
		values[formMultiplier] = model.Number(l.multiplier)
	}
	for key, text := range map[string]string{
		keyDamage: diceText(l.dice), formMuscle: string(l.muscle), formType: string(l.kind),
		formFollowUp: diceText(l.followUp), formFollowUpType: string(l.followUpKind),
	} {
		if text != "" {
			values[key] = model.Text(text)
		}
	}
	return values
}
