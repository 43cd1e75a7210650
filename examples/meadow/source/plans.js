// The maps, one character to a cell.
//
//   .  grass      :  path       %  cobbles    ~  water      = |  bridges
//   *  flowers    ,  tufts      m  mushrooms  v  cabbages   @    lilies
//   r  rock       u  stump      b  bush       !  signpost   B X  barrel, crate
//   +  fence      #  hedge      A  pine       S  start      F    finish
//   d  duck       s f  start and finish on cobbles
//
// O is an oak, C a cherry tree and H a cottage. Each marks the top left of the cells that it
// blocks, and o or h fills the others.

export const plans = {
  meadow: `
    OoOoAOoOoOoA~~~AOoOoAOoAOo
    ooooAooooooA~~~AooooAooAoo
    Oom,.!,.#.m.~~~Oo+,.....Oo
    oo*.::S.#..~~~~oo+.Hhhh.oo
    A..::...#.,~~~Oo.+*hhhh*.A
    A..:.Co*#.*~~~oo,+.hhhh.Oo
    Oo.:.oo.#..~~Oo..+%Bf%X.oo
    oo.:*..,#*.~~oo*.+vv.*:..A
    A,.:..*.#..~~~Oo*+vv*.:.*A
    A##:#####.r~~~oo.+++++:++A
    Oo.:..,.b..~@~~..,....:!Oo
    oo.:::..u.*~~~~.*.Co.::.oo
    A.,..::::::====::.oo.:.,.A
    Oo.Oo..*r..~~~~~::::::..Oo
    oomoo.*...~~@~~~~..,..r.oo
    A.......,~~~~d~~~~~*.....A
    OoAOoAOo~~@~~~~~~~~~OoAOoA
    ooAooAoo~~~~~~~~~@~~ooAooA`,

  farm: `
    OoAOoOoAOoOoAOoOoAOoOoAOoAOo
    ooAooooAoooo.ooooAoooo.ooAoo
    Oo.......,....m...........Oo
    oo.Hhhh..+++++++..###.###.oo
    A.*hhhh..+vvvvv+..#.....#..A
    A..hhhhB.+.....+..#.Co.*#.Oo
    Oo%%s%%%.+vv.vv...#.oo....oo
    ooXB%%%X.+vv.vv+.....*..#..A
    A...:....+++.+++..#*..,.#.Oo
    A.,.:.!.....:.....###:###.oo
    Oo..::::::::::::::::::..r..A
    oo.b..:..,....u......:.,..Oo
    ~~~~~~|~~~~..*...A...:....oo
    ~~~~~~|~~~~~~~~~~~~~~|~~~~~~
    A.,...:..~~~~~~~~d~~~|~~@~~~
    Oo.r..:.....,.~~~~~~~|~~~~~~
    oo.++.:.+++..Oo..,...:...*.A
    A..+..:...+..oo.###..::F..Oo
    A..+.*..,.+.......#.r...b.oo
    Oo.++++.+++...A...#....,...A
    oo...........,......A.....Oo
    AOoOoAOoOoAOoOoAOoOoAOoOoAoo
    AooooAooooAooooAooooAooooAAA`,

  brook: `
    OoOoAOoA~~AOoOoAOoA~~~AOoAOo
    oooo.ooA~~Aoooo.ooA~~~.ooAoo
    Oo..,...~~....m....~~~..,.Oo
    oo.S.!..~~.Oo..r...~~~.Co.oo
    A..:....~~.oo.:::::===:oo*.A
    A..:::::==:...:..,.~~~:...Oo
    Oo....b.~~:::::.A..~~~:.u.oo
    oo.##...~~.,.......~@~:....A
    A..#..*.~~~..++.++.~~~:++.Oo
    A..#.A..~~~..+...+.~~.:.+.oo
    Oo.....,.~~..+.r...~~.:.+..A
    oo.#.....~~....*.+.~~.:...Oo
    A..###.#.~~..+...+.~~.:.+.oo
    A......#.~~..++.++.~~.:++..A
    Oo.,.###.~~.,......~~.:...Oo
    oo.....u.==::::::::==::.,.oo
    A..Oo....~~..r....~~~.:....A
    A.moo.r.~~~.....A.~~~.::F.Oo
    Oo......~~~.......~~~.....oo
    ooOoAOoA~~~AOoAOoA~~~OoAOoAA
    AAooAooA~~~AooAooA~~~ooAooAA`,

  garden: `
    OoAOoOoAOoAOoOoAOoOoAOoOoAOo
    ooAoooo.ooAoooo.ooooAooooAoo
    Oo....,...........m.......Oo
    oo.#####.####.+++..Hhhh.A.oo
    A..#........#.+...*hhhh....A
    A..#.Co.Co..#.+.+.Bhhhh*..Oo
    Oo.#.oo.oo*...+.+.%%f%%%..oo
    oo...*......#.+++.X%%%XB...A
    A..#...,.*..#.......:.....Oo
    A..####:#####.,.++++:++++.oo
    Oo.....:......b.....:..,...A
    oo.u.!.::::::::::::::..Oo.Oo
    A..,...:....r....:..*..oo.oo
    ~~~~~~~|~~~~~....:..~~~~~~~~
    ~~@~d~~|~~~~~~~~~|~~~~~~~~~~
    ~~~~~~~|~~~~@~~~~|~~~~.....A
    Oo.....:...~~~~~~|~~...###Oo
    oo.A.*.:.,.......:.......#oo
    A......:.Oo.###..:.,.......A
    A.S:::::.oo.#..*.:.u.r....Oo
    Oo..,.....................oo
    ooOoAOoOoAOoAOoOoAOoOoAOoAAA
    AAooAooooAooAooooAooooAooAAA`,

  woods: `
    OoOoAOoAOoOoAOoA~~~AOoOoAOo
    ooooAoo.ooooAooA~~~.ooooAoo
    Oo..m.......A...~~~..m...Oo
    oo.S..Oo..r...,.~~~.A..F.oo
    A..:..oo.....:::===:::::..A
    A..:,.....Oo.:..~~~...,..Oo
    Oo.:::!...oo.:.~~~~.Oo.b.oo
    oo...:..u....:.~~..moo....A
    A..u.:::::::::.~~.r....A.Oo
    A.....,..:...*.~~...++...oo
    Oo..A.##.:.....==....+.u..A
    oo.....#.:..~~~~~..+++....A
    A...m.##.:.~~@~~~......r..A
    ~~~~.....:.~~~~...Oo,....Oo
    ~~~~~~~~~|~~~~....oo.#...oo
    ~~~~~~~~~|~~~......*.###..A
    Oo...,...:....+++.r......Oo
    oo.A..r..:.b..+.....A..m.oo
    A...............,.........A
    OoOoAAOoAOoOoAOoAOoOoAOoAOo
    ooooAAooAooooAooAooooAooAoo`,
};
