"""The "passing" figure, as one would write it for matplotlib, with each label placed by hand."""

import numpy as np
from matplotlib import rcParams
from matplotlib.figure import Figure

ORANGE, PURPLE, BLUE = "#e66f00", "#60269e", "#1472c4"

rcParams.update({"font.family": "Inter", "font.size": 15})
figure = Figure(figsize=(12, 7.5), dpi=100)
axes = figure.add_axes((0.075, 0.105, 0.9, 0.81))
axes.set(xlim=(0, 4), ylim=(0, 14.5), xlabel="Time (s)", ylabel="Distance from shooter (m)")
axes.set_title("Passing by: the slow shot never hits", loc="left", size=21, weight="bold")
axes.spines[["top", "right"]].set_visible(False)
axes.grid(color="#e8e8ec")

time = np.linspace(0, 4, 200)
hit = 10 / (4 + np.sqrt(91))
axes.plot(time, np.hypot(8 - 5 * time, 6), color=ORANGE, linewidth=3)
axes.plot([0, 4], [0, 40], color=PURPLE, linewidth=3, dashes=(9, 1.5))
axes.plot([0, 4], [0, 4], color=BLUE, linewidth=3, dashes=(3, 1.3))
axes.plot([0, 4], [0, 12], color="black", linewidth=1.5, dashes=(4, 3))
axes.plot(hit, 10 * hit, "o", color=PURPLE, markersize=11)
axes.plot(1.6, 6, "D", color=ORANGE, markersize=9)
axes.plot(2.5, 7.5, "o", color="black", markersize=11)

axes.text(2.85, 11.1, "Target, 5 m/s", color=ORANGE, weight="bold")
axes.text(0.5, 12.3, "Fast shot, 10 m/s", color=PURPLE, weight="bold")
axes.text(2.35, 3.8, "Slow shot, 1 m/s: never hits", color=BLUE, weight="bold")
axes.text(0.57, 6.5, f"Hit\n{hit:.2f} s, {10 * hit:.2f} m", color=PURPLE, ha="right")
axes.text(1.6, 7, "Closest approach\n1.6 s, 6 m", color=ORANGE, ha="center")
axes.text(2.54, 5.8, "Slowest shot that hits: 3 m/s\njust touches at 2.5 s")
figure.savefig("matplotlib.png")
