# The "passing" figure, as one would write it for gnuplot, with each label placed by hand.
# Usage: gnuplot -e "frames=N" passing.gp
# One frame shows the fast shot at 10 m/s; more sweep it from 1 to 10 m/s.
set terminal pngcairo size 1200,750 font "Inter,15" noenhanced
set xlabel "Time (s)"
set ylabel "Distance from shooter (m)"
set xrange [0:4]
set yrange [0:14.5]
set border 3
set tics nomirror out
set grid linetype 1 linecolor "#e8e8ec"
set samples 200
unset key

distance(t) = sqrt((8 - 5 * t)**2 + 36)
set title "Passing by: the slow shot never hits" font "Inter Bold,21"
set label 1 "Target, 5 m/s" at 2.85,11.2 font "Inter Bold,16" textcolor "#b85a00"
set label 2 "Slow shot, 1 m/s: never hits" at 2.35,4 font "Inter Bold,16" textcolor "#1472c4"
set label 3 "Closest approach\n1.6 s, 6 m" at 1.6,6 center offset 0,3 textcolor "#b85a00" \
    point pointtype 13 pointsize 2 linecolor "#e66f00" front
set label 4 "Slowest shot that hits: 3 m/s\njust touches at 2.5 s" at 2.5,7.5 offset 0.5,-1.5 \
    point pointtype 7 pointsize 2 linecolor "black" front

do for [frame = 1:frames] {
    speed = frames == 1 ? 10 : 1 + 9.0 * (frame - 1) / (frames - 1)
    along = 12.3 / speed < 3.5 ? 12.3 / speed : 3.5
    set label 5 sprintf("Fast shot, %.3g m/s", speed) at along, speed * along right offset -1,0 \
        font "Inter Bold,16" textcolor "#60269e"
    if (speed >= 3) {
        hit = 10 / (4 + sqrt(speed**2 - 9.0))
        set label 6 sprintf("Hit\n%.2f s, %.2f m", hit, speed * hit) at hit, speed * hit right \
            offset -3,0 textcolor "#60269e" point pointtype 7 pointsize 2 linecolor "#60269e" front
    }
    set output sprintf("gnuplot-%03d.png", frame)
    plot distance(x) linewidth 4 linecolor "#e66f00", \
        speed * x linewidth 4 dashtype (50, 8) linecolor "#60269e", \
        x linewidth 4 dashtype (16, 7) linecolor "#1472c4", \
        3 * x linewidth 2 dashtype (20, 14) linecolor "black"
}
