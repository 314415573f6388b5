package book

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
)

// Form is the way between a row of type T and the values that the GM fills in. It has a field for each
// struct field with a form tag, in order, embedded structs included, and the fields of any [Bonuses] or [Hindrance].
//
//	form:"damage,healing"  the key, and then its aliases
//	label:"To hit"         the label, if it is not the struct field's name
//	range:"0,30"           the limits of a number, if they are not those of a bonus
//	default:"1d6"          as it would be typed; otherwise 0, no or the first option
//	empty:"no roll"        makes the field optional, and says what leaving it empty means
//	options:"Melee,Ranged" the choices, unless Kind.Options has them
//	text:"free"            the options are only suggestions
//
// The struct field is an int, a bool, a string, a dice.Expr, an []int (as many as the default has) or a []string (at most one).
// An int or a bool with options holds the index of the one chosen. A mistake in a tag panics.
type Form[T Row] struct {
	Fields []rules.Field

	kind  Kind[T]
	parts []formPart
}

// formPart is a struct field, by its index, and its field of the form. Bonuses and a Hindrance have several, which are not kept here.
type formPart struct {
	index []int
	field rules.Field
}

// Form derives the kind's form.
func (k Kind[T]) Form() Form[T] {
	form := Form[T]{kind: k}
	for _, member := range reflect.VisibleFields(reflect.TypeFor[T]()) {
		var fields []rules.Field
		switch {
		case member.Type == reflect.TypeFor[Bonuses]():
			fields = k.Bonuses
		case member.Type == reflect.TypeFor[Hindrance]():
			fields = hindranceFields()
		case member.Tag.Get("form") != "":
			fields = []rules.Field{taggedField(member, k.Options)}
		}
		if len(fields) == 0 || slices.Contains(k.Without, fields[0].Key) || (fields[0].Key == keyPrice && !k.Priced) {
			continue
		}
		form.Fields = append(form.Fields, fields...)
		form.parts = append(form.parts, formPart{member.Index, fields[0]})
	}
	return form
}

func taggedField(member reflect.StructField, options map[string][]rules.Option) rules.Field {
	tag := member.Tag
	keys := strings.Split(tag.Get("form"), ",")
	field := BonusField(keys[0], cmp.Or(tag.Get("label"), member.Name))
	field.Aliases, field.Options = keys[1:], options[field.Key]
	field.Hint, field.Optional = tag.Lookup("empty")
	if names := tag.Get("options"); names != "" {
		field.Options = Named(strings.Split(names, ",")...)
	}
	switch {
	case len(field.Options) > 0 && tag.Get("text") == "":
		field.Kind, field.Default = rules.ChoiceField, model.Text(field.Options[0].Name)
	case member.Type == reflect.TypeFor[dice.Expr]():
		field.Kind = rules.DiceField
	case member.Type == reflect.TypeFor[[]int]():
		field.Kind, field.Default = rules.ListField, model.Text(tag.Get("default"))
	case member.Type.Kind() == reflect.Bool:
		field.Kind = rules.SwitchField
	case member.Type.Kind() != reflect.Int:
		field.Kind = rules.TextField
	}
	var err error
	if limits := tag.Get("range"); limits != "" {
		_, err = fmt.Sscanf(limits, "%d,%d", &field.Min, &field.Max)
	}
	if text := tag.Get("default"); text != "" && err == nil {
		field.Default, err = field.Parse(text)
	}
	if err != nil {
		panic(fmt.Sprintf("the tags of %s: %v", member.Name, err))
	}
	return field
}

// Read returns the row that a filled form describes. What is not filled in is left at zero.
func (f Form[T]) Read(name string, values model.Values) T {
	var row T
	members := reflect.ValueOf(&row).Elem()
	members.FieldByName("Name").SetString(name)
	for _, part := range f.parts {
		member := members.FieldByIndex(part.index)
		switch target := member.Addr().Interface().(type) {
		case *Bonuses:
			*target = f.kind.Bonuses.read(values)
		case *Hindrance:
			*target = readHindrance(values)
		default:
			if value, given := values[part.field.Key]; given {
				setMember(member, part.field, value)
			}
		}
	}
	if f.kind.Finish != nil {
		f.kind.Finish(&row)
	}
	return row
}

func setMember(member reflect.Value, field rules.Field, value model.Value) {
	number := value.Number
	if field.Kind == rules.ChoiceField {
		number = max(0, slices.IndexFunc(field.Options, func(o rules.Option) bool { return o.Name == value.Text }))
	}
	switch {
	case field.Kind == rules.DiceField:
		member.Set(reflect.ValueOf(Dice(value)))
	case field.Kind == rules.ListField:
		member.Set(reflect.ValueOf(readList(value)))
	case member.Kind() == reflect.Slice:
		member.Set(reflect.ValueOf([]string{value.Text}))
	case member.Kind() == reflect.Bool:
		member.SetBool(number != 0)
	case member.Kind() == reflect.Int:
		member.SetInt(int64(number))
	default:
		member.SetString(value.Text)
	}
}

// write is the opposite of Read. It leaves out the summary, which would not be true of a changed copy.
func (f Form[T]) write(row *T) model.Values {
	values := model.Values{}
	for _, part := range f.parts {
		member := reflect.ValueOf(row).Elem().FieldByIndex(part.index)
		switch source := member.Addr().Interface().(type) {
		case *Bonuses:
			for _, field := range f.kind.Bonuses {
				values[field.Key] = model.Number(source.Sum(field.Key))
			}
		case *Hindrance:
			source.writeTo(values)
		default:
			if part.field.Key == keySummary || (part.field.Optional && member.IsZero()) {
				continue
			}
			if value, err := part.field.Parse(memberText(member, part.field)); err == nil {
				values[part.field.Key] = value
			}
		}
	}
	return rules.WithDefaults(f.Fields, values)
}

// memberText returns a struct field as the GM would type it.
func memberText(member reflect.Value, field rules.Field) string {
	var number int
	switch {
	case field.Kind == rules.DiceField && member.IsZero():
		return ""
	case member.Kind() == reflect.Slice:
		return strings.Trim(fmt.Sprint(member), "[]")
	case member.Kind() == reflect.Bool:
		number = model.Switch(member.Bool()).Number
	case member.Kind() == reflect.Int:
		number = int(member.Int())
	default:
		return fmt.Sprint(member)
	}
	if field.Kind == rules.ChoiceField {
		return field.Options[number].Name
	}
	return strconv.Itoa(number)
}
