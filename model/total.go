package model

// Op is how a term acts on a total. Terms add, scale, cap and override, in that order.
type Op string

// The operations.
const (
	Add      Op = ""
	Scale    Op = "scale" // the amount is a percentage; the result rounds toward zero
	Cap      Op = "cap"
	Override Op = "override"
)

// Term is one reason for a number.
type Term struct {
	Source string `json:"source"`
	Op     Op     `json:"op,omitempty"`
	Amount int    `json:"amount"`
	// Idle says why the term does not count. It stays listed all the same.
	Idle string `json:"idle,omitempty"`
	// House marks a term that comes from a house rule.
	House bool `json:"house,omitempty"`
}

// Total is a number together with its reasons.
type Total []Term

// Plus returns t with an added term, unless the amount is zero. Like append, it may reuse t's storage.
func (t Total) Plus(source string, amount int) Total { return t.PlusUnless(source, amount, "") }

// PlusUnless is Plus for a term that does not count if idle gives a reason.
func (t Total) PlusUnless(source string, amount int, idle string) Total {
	if amount == 0 {
		return t
	}
	return append(t, Term{Source: source, Amount: amount, Idle: idle})
}

// Value works the total out. Of several overrides the last one stands.
func (t Total) Value() (value int) {
	for i := range t {
		switch term := &t[i]; {
		case term.Op != Add:
			return t.inOrder()
		case term.Idle == "":
			value += term.Amount
		}
	}
	return value
}

func (t Total) inOrder() (value int) {
	for _, op := range [...]Op{Add, Scale, Cap, Override} {
		for i := range t {
			if term := &t[i]; term.Op == op && term.Idle == "" {
				value = term.applyTo(value)
			}
		}
	}
	return value
}

func (t *Term) applyTo(value int) int {
	switch t.Op {
	case Add:
		return value + t.Amount
	case Scale:
		return value * t.Amount / 100
	case Cap:
		return min(value, t.Amount)
	default:
		return t.Amount
	}
}
