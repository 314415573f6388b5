package rules

import (
	"bytes"
	"encoding/gob"
	"maps"

	"holoscreen/model"
)

// keptKey is a cupKey that can be written down.
type keptKey struct {
	Key         model.DieKey
	Label, Dice string
	Die         int
}

func (k cupKey) kept() keptKey { return keptKey{k.DieKey, k.label, k.dice.String(), k.die} }

// GobEncode writes down the dice that have been thrown.
func (c *Cup) GobEncode() ([]byte, error) {
	all := map[keptKey]Throw{}
	maps.Copy(all, c.recalled)
	for key, throw := range c.thrown {
		all[key.kept()] = throw
	}
	var data bytes.Buffer
	err := gob.NewEncoder(&data).Encode(all)
	return data.Bytes(), err
}

// GobDecode makes a cup that is only good for Recall.
func (c *Cup) GobDecode(data []byte) error {
	return gob.NewDecoder(bytes.NewReader(data)).Decode(&c.recalled)
}

// Recall has the cup throw the same dice as one that was decoded, if there is one.
func (c *Cup) Recall(decoded *Cup) {
	if decoded != nil {
		c.recalled = decoded.recalled
	}
}

func (c *Cup) recall(key cupKey) (throw Throw, known bool) {
	if len(c.recalled) == 0 {
		return throw, false
	}
	if throw, known = c.recalled[key.kept()]; known {
		c.thrown[key] = throw
	}
	return throw, known
}
