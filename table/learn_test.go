package table_test

import (
	"testing"

	"holoscreen/internal/tabletest"
)

func TestLearningAndUsingNameWhatWasMeant(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Kira class=Jedi")
	g.Refused(`use Kira "Force Psuh"`, "Did you mean Force Push")
	g.Refused("learn Kira Force Push 2", "Force Push has no ranks")
	g.Refused("learn Kira Force Push 0", "ranks begin at 1")
}
