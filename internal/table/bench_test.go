package table_test

import (
	"testing"

	"holoscreen/internal/tabletest"
)

// benchmarkInAFightOf60 times a typed line from its text to the disk.
func benchmarkInAFightOf60(b *testing.B, line string) {
	g := tabletest.New(b, "m20", "pc Ana"+soldier, "give Ana Blaster", "npc Wall max_hp=100000 ac=5",
		"fight Hangar", "add Ana", "add Wall", "add Stormtrooper x58", "start", "effect Ana Dazzled rounds=10000")
	b.ReportAllocs()
	for b.Loop() {
		g.Do(line)
	}
}

func BenchmarkNext(b *testing.B) { benchmarkInAFightOf60(b, "next") }

func BenchmarkUse(b *testing.B) { benchmarkInAFightOf60(b, "use Ana Blaster on Wall anyway") }
