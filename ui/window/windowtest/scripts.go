package windowtest

// Hangar has Kira (24 HP, AC 12, Force +6, lightsaber +5 for 2d8+2) up, then two troopers (9 HP, AC 16, +2 for 2d8).
const Hangar = `
pc Kira species=Human class=Jedi level=3 str=12 dex=10 mnd=10 hp_rolls=12 credits=500
give Kira Lightsaber
learn Kira Force Push
learn Kira Negate Energy
fight Hangar
add Kira
add Stormtrooper x2
start Kira=20 Stormtrooper=1
`

// TwoHeroes has Ana and Bo, and no fight.
const TwoHeroes = `
pc Ana species=Human class=Soldier str=12 dex=14 mnd=10 hp_rolls=6 credits=600
pc Bo species=Cerean class=Jedi level=2 str=10 dex=10 mnd=10 hp_rolls=7 xp=20
`

// TwoRooms is 12 × 8 cells of a pace, split at x = 6 by a wall with a closed door in its fourth row. Rish is up.
const TwoRooms = `
pc Rish class=Factotum spirit=4
learn Rish Force Slam
npc Trooper threat=elite defense=11 ranged=8
give Trooper "Blaster Rifle"
fight Hall
add Rish
add Trooper x3
map Rooms size=12x8
wall 6,0 6,3
wall 6,3 6,4 door
wall 6,4 6,8
fog off
token Rish 1,3
token Trooper 4,3 3,5 7,3
start Rish=10 Trooper=1
`

// Camp has Ana and Bo (16 HP, AC 10, Physical +2: level 1, and 1 for a human), and no fight.
const Camp = `
pc Ana str=10 dex=10 mnd=10 hp_rolls=6 class=Expert credits=100
pc Bo str=10 dex=10 mnd=10 hp_rolls=6 class=Expert credits=100
npc Wuher hit_dice=1
`

// Duel has Rish (68 health, Defense 14, Force +7, lightsaber +10) up, then a trooper who shoots at +8.
const Duel = `
pc Rish species="Kel Dor" class=Factotum power=3 agility=2 toughness=3 intellect=2 spirit=4 dexterity=4
learn Rish Dueling
learn Rish Force Grip
give Rish Lightsaber
npc Trooper threat=elite defense=11 ranged=8 toughness=0
give Trooper Blaster Rifle
fight Bridge
add Rish
add Trooper
start Rish=10 Trooper=1
`

// Belt has the Kestrel (hull 36, speed 3), with Ana at the helm and Bo at a turret, 3 ahead of two fighters. The fight has not started.
const Belt = `
pc Ana str=10 dex=10 mnd=10 hp_rolls=6 class=Expert credits=1000
pc Bo str=10 dex=10 mnd=10 hp_rolls=6 class=Expert
vehicle Kestrel frame="Freighter frame" party=yes
fit Kestrel "Racing engine" "Quad turret"
board Ana Kestrel station=pilot
board Bo Kestrel station=gunner
fight Belt
add Ana
add Bo
add Kestrel
add "Light Fighter" x2
`
