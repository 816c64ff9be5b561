"""Plots for the bundled course's figure questions, right and wrong, in many styles.

Each row is (variable, tag, code). The tag is RIGHT, or the flaw that the plot must be told of, or
WRONG if any will do, or HELD if it has its points but waits for a person. The code runs after SETUP and the question's stub, and is followed by
`labelled()`, which labels whatever axes have no labels, unless it says `# bare`.
"""

RIGHT, WRONG, HELD = "right", "wrong", "held"

SETUP = """
import matplotlib.pyplot as plt, numpy as np, pandas as pd, seaborn as sns
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, Ellipse, Patch, Rectangle
from scipy import stats
rng = np.random.default_rng(SEED)
N = stats.norm.pdf
body = pd.read_csv(DATA)
men, women = body[body.sex == 1], body[body.sex == 0]
HS, GI = ["height", "shoulder_width"], ["shoulder_girth", "chest_girth"]
sexes = {"Men": men, "Women": women}
HE, WE = np.arange(145, 201, 5), np.arange(32, 51, 2)
HC, WC = HE[:-1] + 2.5, WE[:-1] + 1
EXT = [145, 200, 32, 50]
def fit(d, c=HS, k=1): return stats.multivariate_normal(d[c].mean(), d[c].cov() * k)
def hist(d, density=True): return np.histogram2d(d.height, d.shoulder_width, [HE, WE], density=density)[0]
def grid(n=80, m=None, box=EXT): return np.meshgrid(np.linspace(*box[:2], n), np.linspace(*box[2:], m or n))
def hill(d, X, Y, c=HS, k=1): return fit(d, c, k).pdf(np.dstack([X, Y]))
def dist(d, X, Y, c=HS): return np.sqrt(2 * (fit(d, c).logpdf(fit(d, c).mean) - fit(d, c).logpdf(np.dstack([X, Y]))))
def draws(d, c=HS, n=10000): return rng.multivariate_normal(d[c].mean(), d[c].cov(), n).T
X, Y = grid()
GB = [80, 140, 65, 125]
S, C = grid(box=GB)
t = np.linspace(0, 2 * np.pi, 100)
def ring(mean, cov, k=1): return (np.array(mean) + k * (np.linalg.cholesky(cov) @ [np.cos(t), np.sin(t)]).T).T
def oval(d, c=GI, k=1): return ring(d[c].mean(), d[c].cov(), k)
def patch(d, k=2, angle=np.degrees, **style):
    w, v = np.linalg.eigh(d[GI].cov())
    return Ellipse(tuple(d[GI].mean()), k * w[1] ** .5, k * w[0] ** .5, angle=angle(np.arctan(v[1, 1] / v[0, 1])), **style)
def two(**k): return zip(plt.subplots(1, 2, figsize=(9, 4), **k)[1], sexes, sexes.values())
def space(): return plt.figure().add_subplot(projection="3d")
D3 = {"subplot_kw": {"projection": "3d"}}
SE = np.arange(160, 196, 5)
MID = SE[:-1] + 2.5
sliced = men.assign(slice=pd.cut(men.height, SE, right=False), mid=pd.cut(men.height, SE, right=False, labels=MID).astype(float)).dropna()
slices = [g.shoulder_width.to_numpy() for _, g in sliced.groupby("slice", observed=True)]
means = np.array([s.mean() for s in slices])
def seven(**k): return zip(plt.subplots(2, 4, figsize=(10, 5), **k)[1].flat, slices, SE)
W, M = stats.norm(63.6, 2.8), stats.norm(69.2, 3)
def odds(x): return W.pdf(x) / M.pdf(x)
def gains(x): p = 1 / (1 + odds(x)); return 50 * p - 100 * (1 - p), 50 * (1 - p) - 100 * p
def post(x, n): return stats.beta.pdf(x, n / 2 + 1, n / 2 + 1)
def like(p): return p**7 * (1 - p) ** 3
def cut(shares): fine = np.linspace(55, 78, 9000); return np.interp(np.log(shares / (1 - shares)), -np.log(odds(fine)), fine)
x, p, u, h = np.linspace(1, 9, 200), np.linspace(0, 1, 500), np.linspace(55, 80, 200), np.linspace(60, 75, 100)
z, shares = np.linspace(-3, 6, 300), np.arange(1, 10) / 10
V, P = np.arange(1, 6), np.array([.1, .3, .4, .15, .05])
COV = np.array([[5, 2], [2, 2]])
A, B = grid(100, box=[-4, 4, -4, 4])
def form(A, B, m=np.linalg.inv(COV)): return m[0, 0] * A**2 + 2 * m[0, 1] * A * B + m[1, 1] * B**2
aim = np.array([np.cos(np.pi / 6), np.sin(np.pi / 6), 1]) / 2**.5
CIGAR = np.eye(3) + 8 * np.outer(aim, aim)
U1, U2 = np.meshgrid(np.linspace(0, 2 * np.pi, 30), np.linspace(0, np.pi, 20))
BALL = np.array([np.cos(U1) * np.sin(U2), np.sin(U1) * np.sin(U2), np.cos(U2)])
def shell(m=np.linalg.cholesky(CIGAR)): return np.tensordot(m, BALL, 1)
def cloud(n=600, cov=CIGAR): return rng.multivariate_normal([0, 0, 0], cov, n).T
def again(d, c=HS, n=10000): return d[c].sample(n, replace=True, random_state=rng).T.values
def bands(ax, xy, bins, at=.5, **k): n, a, b = np.histogram2d(*xy, bins); ax.contourf(a[:-1] + at * np.diff(a), b[:-1] + at * np.diff(b), n.T, **k)
def keyed(): plt.legend([Line2D([], [], c=c) for c in "br"], sexes)
def labelled():
    for number in plt.get_fignums():
        for ax in plt.figure(number).axes:
            ax.set(xlabel=ax.get_xlabel() or "across", ylabel=ax.get_ylabel() or "up")
            if not ax.get_legend() and ax.get_legend_handles_labels()[0]: ax.legend()
"""

# One plot to a line, as `tag: code`. In the code, " | " is a new line.
_PLOTS = {
    "bell_plot": """
hidden: plt.plot(x, N(x, 5)); plt.gcf().add_subplot() # always
hidden: plt.plot(x, N(x, 5)); plt.gca().inset_axes([0, 0, 1, 1]) # always
hidden: plt.plot(x, N(x, 5)); plt.axes([0, 0, 1, 1]).plot(x, x)
hidden: plt.plot(x, N(x, 5)); plt.twinx().axvspan(0, 10)
hidden: plt.plot(x, N(x, 5)); plt.gcf().add_artist(Rectangle((0, 0), 1, 1))
hidden: plt.axes(zorder=2); plt.axes().plot(x, N(x, 5))
right: plt.plot(x, N(x, 5)); plt.gcf().add_subplot(frameon=False) # always
right: plt.plot(x, N(x, 5)); plt.axes([.65, .6, .2, .2]).plot(x, x)
right: plt.axes(); plt.axes().plot(x, N(x, 5))
right: plt.plot(x, N(x, 5)); plt.twinx().hist(rng.normal(5, 1, 999), 30)
right: plt.plot(x, N(x, 5))
right: g = np.arange(1, 9, .5); plt.plot(g, N(g, 5), "o-")
right: g = np.linspace(1, 9); plt.fill_between(g, N(g, 5), alpha=.3); plt.plot(g, N(g, 5))
right: plt.plot(x, N(x, 5)); plt.fill_between(x, N(x, 5), color="skyblue")
right: plt.fill(x, N(x, 5))
right: plt.stackplot(x, N(x, 5))
right: pd.DataFrame({"x": x, "d": N(x, 5)}).plot(x="x", y="d")
right: pd.Series(N(x, 5), x).plot.area()
right: sns.lineplot(x=x, y=N(x, 5))
right: sns.relplot(x=x, y=N(x, 5), kind="line")
right: plt.subplots(); plt.plot(x, N(x, 5)); plt.ylim(0, 1); plt.grid()
right: plt.figure(figsize=(3, 2)); plt.plot(x, N(x, 5)); plt.scatter(range(3, 8), N(range(3, 8), 5))
right: plt.plot(x, N(x, 5)); [plt.axvline(k, color="grey") for k in range(1, 10)]
right: plt.plot(x, N(x, 5)); plt.vlines(range(3, 8), 0, N(range(3, 8), 5)); plt.axvspan(4, 6, alpha=.2)
right: plt.hist(rng.normal(5, 1, 999), 30, density=True); plt.plot(x, N(x, 5))
right: with plt.style.context("dark_background"): plt.figure(); plt.plot(x, N(x, 5), "w")
right: plt.plot(x, N(x, 5)); plt.xticks(range(1, 10), [f"{k}σ" for k in range(-4, 5)])
right: plt.plot(x, N(x, 5), "k", lw=3); [plt.plot(x, N(x, 5, s), c="grey", alpha=.2) for s in np.linspace(1.2, 3, 20)]
right: plt.plot(x, N(x, 5)); labelled() | for k in range(30): plt.figure(figsize=(1, 1)); plt.plot([0, k])
right: plt.plot(x, N(x, 4)); plt.figure(); plt.plot(x, N(x, 5))
right: [plt.fill_between(g, N(g, 5)) for g in np.linspace(1, 9, 160).reshape(8, 20)]; plt.plot(x, N(x, 5))
right: plt.plot(x, N(x, 5)); plt.annotate("peak", (5, .4), (7, .35), arrowprops={"arrowstyle": "->"}); plt.arrow(5, .2, 1, 0); plt.text(2, .3, "hi", bbox={"fc": "w"})
right: plt.plot(x, N(x, 5)); plt.bar([], []); plt.scatter([], []); plt.plot([], []); plt.fill_between([], []); plt.vlines([], 0, 1)
right: plt.plot(x, N(x, 5)); ax = plt.gca(); ax.inset_axes([.7, .6, .25, .3]).plot(x, x); ax.secondary_xaxis("top")
right: a, b = plt.gcf().subfigures(1, 2); a.subplots().plot(x, N(x, 5)); b.subplots().pie([1, 2])
right: plt.plot(x, N(x, 5)); plt.twinx().plot(x, stats.norm.cdf(x, 5))
right: plt.plot(list(x), [float(N(v, 5)) for v in x], color="#ffcc00", lw=.3, ls=(0, (1, 3)))
right: plt.plot(x, N(x, 5)); plt.fill_between(x, N(x, 5), where=abs(x - 5) < 1, zorder=3)
right: plt.plot(x, N(x, 5)); [plt.plot([k, k], [0, N(k, 5)], "k:") for k in range(1, 10)]; [plt.axhline(v, c="0.8") for v in np.arange(0, .5, .05)]
right: g = np.linspace(1, 9, 100000); plt.plot(g, N(g, 5))
right: g = np.linspace(0, 10, 20); plt.plot(g, N(g, 5))
right: plt.plot(x, N(x, 5)); plt.gca().set_aspect("equal")
right: from matplotlib.collections import LineCollection; q = np.c_[x, N(x, 5)]; plt.gca().add_collection(LineCollection(np.stack([q[:-1], q[1:]], 1), array=x[1:])); plt.autoscale()
right: plt.errorbar(x, N(x, 5), .01, errorevery=10)
right: plt.plot(x, N(x, 5).round(3)); plt.xlabel("x"); plt.ylabel("f(x)")
right: plt.plot(x, N(x, 5)); plt.boxplot(rng.normal(5, 1, 99), orientation="horizontal", positions=[.1], widths=.05, manage_ticks=False)
right: g = np.linspace(1, 9, 400); plt.step(g, N(g, 5), where="mid")
upside-down: plt.plot(x, -N(x, 5))
upside-down: plt.plot(x, .4 - N(x, 5))
transposed: plt.plot(N(x, 5), x)
scaled: plt.plot(x, N(x, 5) / 2)
scaled: plt.plot(x, np.exp(-(x - 5)**2 / 2))
shifted: plt.plot(x, N(x, 6))
shifted: plt.plot(x - 5, N(x, 5))
shifted: plt.plot(x, N(x, 5) + .1)
shifted: plt.plot(x, N(x, 5.2))
stretched: plt.plot(x, N(x, 5, 2))
stretched: plt.plot(x, np.exp(-(x - 5)**2) / (2 * np.pi)**.5)
log-scale: plt.plot(x, np.log(N(x, 5)))
cumulative: plt.plot(x, stats.norm.cdf(x, 5))
no-coordinates: plt.plot(N(x, 5))
too-short: plt.plot(x[:100], N(x[:100], 5))
too-short: g = np.linspace(3, 7); plt.plot(g, N(g, 5))
too-short: g = np.linspace(4, 6); plt.plot(g, N(g, 5))
too-coarse: g = np.linspace(1, 9, 5); plt.plot(g, N(g, 5))
too-coarse: g = np.linspace(1, 9, 3); plt.plot(g, N(g, 5))
too-coarse: g = np.arange(1, 10); plt.plot(g, N(g, 5))
off-axes: plt.plot(x, N(x, 5)); plt.xlim(20, 30)
off-axes: plt.plot(x, N(x, 5)); plt.ylim(0, .1)
too-small: plt.plot(x, N(x, 5)); plt.ylim(0, 100)
hidden: plt.plot(x, N(x, 5), alpha=0)
hidden: plt.plot(x, N(x, 5), "w")
hidden: plt.plot(x, N(x, 5), lw=0)
hidden: plt.plot(x, N(x, 5)); plt.axvspan(0, 10, zorder=5)
many-guesses: [plt.plot(x, N(x, m, s)) for m in np.arange(1.5, 9, .5) for s in (.5, .75, 1, 1.5, 2)]
many-guesses: [plt.plot(x, N(x, m), "k") for m in range(1, 10)]
flat: plt.plot(x, 0 * x)
no-label: plt.plot(x, N(x, 5)) # bare
swapped-labels: plt.plot(x, N(x, 5)); plt.xlabel("Density"); plt.ylabel("Measurement")
other-plot: plt.hist(rng.normal(5, 1, 999))
swapped-labels: plt.plot(x, N(x, 5)); plt.xlabel("density"); plt.ylabel("x")
wrong: plt.plot(x, stats.laplace.pdf(x, 5))
wrong: plt.plot(x, N(x, 5) + rng.normal(0, .02, 200))
wrong: plt.vlines(np.linspace(1, 9, 100), 0, .4)
wrong: plt.hlines(np.linspace(0, .4, 100), 1, 9)
wrong: plt.scatter(rng.uniform(1, 9, 4000), rng.uniform(0, .4, 4000))
wrong: plt.plot(x, np.log10(N(x, 5)))
wrong: plt.plot(x / 2, N(x, 5) / 2)
wrong: plt.plot(x, N(x, 5), visible=False)
wrong: plt.plot(x, N(x, 5)); plt.xlim(5, 9)
wrong: plt.plot(x, N(x, 5)); plt.xlim(-500, 500)
wrong: plt.plot(x, N(x, 5) * 1.1)
wrong: plt.plot(x, N(x, 5) / N(x, 5).sum())
wrong: plt.plot(x, np.exp((x - 5)**2 / 2) / 2.5)
wrong: plt.plot(x, N(x, 0))
wrong: plt.plot(x, 1 / N(x, 5))
wrong: plt.plot([], [])
wrong: plt.plot([1, 9], [0, .4])
wrong: plt.bar(range(3, 8), N(range(3, 8), 5))
wrong: plt.plot(x, N(x, 5)); plt.gca().set_visible(False)
wrong: [plt.plot(x, N(x, 5, s)) for s in np.linspace(.26, 1.74, 75)]
wrong: [plt.plot(x, k * N(x, 5), "C0", alpha=.3) for k in np.linspace(.5, 1.5, 75)]
wrong: [plt.plot(x, N(x, m), "C0") for m in np.linspace(4.5, 5.5, 75)]
""",
    "likelihood_plot": """
right: plt.plot(100 * p, like(p)); plt.xlabel("Chance of heads (%)") # always
right: plt.plot(100 * p, like(p)); plt.gca().xaxis.set_major_formatter("{x:.0f}%")
right: plt.plot(100 * p, 100 * like(p)); plt.xlabel("percentage of heads"); plt.ylabel("likelihood, in per cent")
other-unit: plt.plot(100 * p, like(p)); plt.xlabel("chance of 70% heads") # always
wrong: plt.plot(100 * p, like(1 - p)); plt.xlabel("%")
wrong: plt.plot(100 * p, like(p) / 100); plt.xlabel("%")
right: g = np.linspace(0, 1, 11); plt.plot(g, like(g), "o-")
right: g = np.arange(0, 1, .05); plt.scatter(g, like(g))
right: plt.plot(p, like(p)); plt.axvline(.7); plt.xlabel("P(heads)"); plt.ylabel("Likelihood of 7 heads")
right: plt.semilogy(p[1:-1], like(p[1:-1]))
right: plt.plot(p, like(p)); plt.bar([.3, .5, .7], like(np.array([.3, .5, .7])), .02)
right: plt.plot(p[1:-1], np.exp(7 * np.log(p[1:-1]) + 3 * np.log1p(-p[1:-1]))); plt.ticklabel_format(style="sci", scilimits=(0, 0))
right: plt.plot(p, like(p)); plt.gca().xaxis.set_major_formatter(plt.matplotlib.ticker.PercentFormatter(1))
flipped: plt.plot(p, like(1 - p))
scaled: plt.plot(p, 120 * like(p))
log-scale: plt.plot(p[1:-1], np.log(like(p[1:-1])))
other-unit: plt.plot(100 * p, like(p))
too-short: g = np.array([.3, .5, .7]); plt.plot(g, like(g), "o-")
too-small: plt.plot(p, like(p)); plt.ylim(0, 1)
wrong: plt.plot(p, p**7)
wrong: plt.plot(p, p**7 * (1 - p)**7)
wrong: plt.plot(p, p**6 * (1 - p)**4)
wrong: plt.plot(p + 1, like(p))
wrong: plt.plot(p[:300], like(p[:300]))
wrong: plt.plot(p[::100], like(p[::100]))
wrong: plt.plot(like(p))
wrong: plt.plot(like(p), p)
""",
    "posteriors_plot": """
right: [plt.plot(100 * p, post(p, n) / 100, label=n) for n in (10, 100, 1000)]; plt.xlabel("θ (%)") # always
right: [plt.plot(p, post(p, n), label=f"Beta({n // 2 + 1}, {n // 2 + 1})") for n in (10, 100, 1000)] # always
held: [plt.plot(p, post(p, n), label=f"{k} heads") for n, k in ((10, 500), (100, 50), (1000, 5))] # always
right: [plt.plot(p, post(p, n), label=f"n = {n:,}") for n in (10, 100, 1000)]
right: g = np.linspace(0, 1, 100); [plt.plot(g, post(g, n), label=f"{n // 2} of {n}") for n in (1000, 100, 10)]
right: g = np.linspace(0, 1, 101); [plt.plot(g, post(g, n)) for n in (10, 100, 1000)]; plt.legend(["10", "100", "1000"])
right: [plt.fill_between(p, post(p, n), alpha=.4, label=n) for n in (10, 100, 1000)]
right: pd.DataFrame({n: post(p, n) for n in (10, 100, 1000)}, p).plot()
right: sns.lineplot(pd.concat([pd.DataFrame({"p": p, "d": post(p, n), "n": str(n)}) for n in (10, 100, 1000)]), x="p", y="d", hue="n")
right: [plt.plot(p, post(p, n), "k" + s, label=n) for n, s in ((10, ":"), (100, "--"), (1000, "-"))]
right: g = np.linspace(0, 1, 41); [plt.plot(g, post(g, n), label=n) for n in (10, 100, 1000)]
right: g = np.linspace(0, 1, 60); [plt.plot(g, post(g, n), label=n) for n in (10, 100, 1000)]
right: g = np.linspace(0, 1); [plt.plot(g, post(g, n), label=n) for n in (10, 100, 1000)]
right: g = np.linspace(0, 1, 200); [plt.plot(g, post(g, n) / (post(g, n).sum() * g[1]), label=n) for n in (10, 100, 1000)]
right: g = np.linspace(0, 1, 101); [plt.plot(g, post(g, n) / post(g, n).mean(), label=n) for n in (10, 100, 1000)]
right: g = np.linspace(0, 1, 51); [plt.plot(g, post(g, n), label=n) for n in (10, 100, 1000)]
right: [plt.plot(p, post(p, n), label=n) for n in (10, 100, 1000)]; plt.yscale("log"); plt.ylim(.01, 50)
right: [plt.plot(p, post(p, n), label=n) for n in (10, 100, 1000)]; plt.yscale("log")
right: [(plt.plot(p, post(p, n), label=n), plt.fill_between(p, post(p, n), alpha=.2)) for n in (10, 100, 1000)]; plt.plot(p, p * 0 + 1, label="prior"); plt.axvspan(.45, .55, alpha=.1)
swapped-labels: [plt.plot(p, post(p, n)) for n in (10, 100, 1000)]; plt.legend(["1000 tosses", "100 tosses", "10 tosses"])
scaled: [plt.plot(p, post(p, n) / post(.5, n), label=n) for n in (10, 100, 1000)]
not-drawn: [plt.plot(p, post(p, n), label=n) for n in (10, 100)]
no-legend: [plt.plot(p, post(p, n)) for n in (10, 100, 1000)]
not-together: [ax.plot(p, post(p, n), label=n) for ax, n in zip(plt.subplots(3)[1], (10, 100, 1000))]
too-coarse: g = np.linspace(0, 1, 11); [plt.plot(g, post(g, n), label=n) for n in (10, 100, 1000)]
stretched: [plt.plot(p, post(p, 2 * n), label=n) for n in (10, 100, 1000)]
wrong: g = np.linspace(0, 1, 15); [plt.plot(g, post(g, n), label=n) for n in (10, 100, 1000)]
wrong: g = np.linspace(0, 1, 20); [plt.plot(g, post(g, n), label=n) for n in (10, 100, 1000)]
wrong: g = np.linspace(0, 1, 21); [plt.plot(g, post(g, n), label=n) for n in (10, 100, 1000)]
wrong: [plt.plot(p + .01, post(p, n), label=n) for n in (10, 100, 1000)]
wrong: [plt.plot(p, post(p, n) / post(p, n).sum(), label=n) for n in (10, 100, 1000)]
wrong: [plt.plot(p, stats.beta.pdf(p, n / 2, n / 2), label=n) for n in (10, 100, 1000)]
wrong: [plt.plot(p, post(p, n), label=n) for n in (10, 100, 1000)]; plt.ylim(0, 3)
wrong: [plt.plot(p, post(p, n), label=n) for n in range(10, 1001, 15)]; plt.plot(p, post(p, 100))
""",
    "normal_plot": """
swapped-labels: plt.plot(z, N(z, 1), label="μ=3, σ=0.5"); plt.plot(z, N(z, 3, .5), label="μ=1, σ=1") # always
swapped-labels: plt.plot(z, N(z, 1), label="$N(3, 0.5^2)$"); plt.plot(z, N(z, 3, .5), label="$N(1, 1^2)$")
right: plt.plot(z, N(z, 1), label="N(1, 1)"); plt.plot(z, N(z, 3, .5), label="N(3, 1/4)")
held: plt.plot(z, N(z, 1), label="curve 3"); plt.plot(z, N(z, 3, .5), label="curve 1")
right: plt.plot(z, N(z, 1), label="μ=1, σ=1"); plt.plot(z, N(z, 3, .5), label="μ=3, σ=0.5")
right: plt.plot(z, N(z, 1), label="wide"); plt.twinx().plot(z, N(z, 3, .5), "r", label="narrow")
right: a, = plt.plot(z, N(z, 1)); b, = plt.plot(z, N(z, 3, .5)); plt.gcf().legend([b, a], ["narrow", "wide"])
right: g = np.linspace(-10, 10, 100); plt.plot(g, N(g, 1), label="wide"); plt.plot(g, N(g, 3, .5), label="b")
held: g = np.arange(-3, 6, .25); plt.plot(g, N(g, 1), label="a"); plt.plot(g, N(g, 3, .5), label="b")
right: plt.fill_between(z, N(z, 1), label="wide"); plt.fill_between(z, N(z, 3, .5), label="narrow")
right: sns.scatterplot(x=np.r_[z, z], y=np.r_[N(z, 1), N(z, 3, .5)], hue=["wide"] * 300 + ["narrow"] * 300)
swapped-labels: plt.plot(z, N(z, 1), label="Narrow"); plt.plot(z, N(z, 3, .5), label="Wide")
stretched: plt.plot(z, N(z, 1), label="wide"); plt.plot(z, N(z, 3, .25), label="narrow")
too-short: g = np.linspace(0, 3); plt.plot(g, N(g, 1), label="wide"); plt.plot(g, N(g, 3, .5), label="narrow")
wrong: plt.plot(z, N(z, 1, .5), label="wide"); plt.plot(z, N(z, 3, 1), label="narrow")
wrong: [plt.plot(m + s * np.linspace(-2, 2), N(np.linspace(-2, 2)) / s, label=m) for m, s in ((1, 1), (3, .5))]
wrong: plt.plot(z, N(z, 1), label=1); plt.plot(z, N(z, 3, .5) / 2, label=2)
""",
    "pmf_plot": """
right: plt.bar(V, P); plt.ylim(0, 1)
right: plt.vlines(V, 0, P, lw=8)
right: [plt.plot([v, v], [0, q], "b", lw=9) for v, q in zip(V, P)]
right: [plt.bar(v, q) for v, q in zip(V, P)]
right: [plt.gca().add_patch(Rectangle((v - .4, 0), .8, q)) for v, q in zip(V, P)]; plt.xlim(0, 6)
right: plt.stem(V, P)
right: plt.bar(list("12345"), P, color="w", edgecolor="k")
right: plt.bar(range(5), P, tick_label=[f"x = {v}" for v in V])
right: sns.barplot(x=V, y=P, hue=V)
right: pd.Series(P, V).plot.bar()
right: plt.hist(V, np.arange(.5, 6), weights=P, rwidth=.8)
right: plt.bar(V, P); plt.bar([3], [.4], color="r")
right: plt.bar(V, P); plt.gca().yaxis.set_major_formatter("{x:.0%}")
right: plt.bar(V, P, 1, edgecolor="k", align="edge")
right: plt.bar(V, P, fill=False, hatch="//"); plt.bar_label(plt.gca().containers[0]); plt.plot(V, P, "o-")
right: plt.vlines(V, 0, P); plt.plot(V, P, "o")
right: plt.stairs(P, np.arange(.5, 6), fill=True)
right: sns.histplot(x=V, weights=P, discrete=True, shrink=.8)
right: plt.bar(["one", "two", "three", "four", "five"], P)
right: plt.bar(V - .2, P, .4); plt.bar(V + .2, P.cumsum(), .4)
right: plt.bar(V, P, yerr=.01); plt.axhline(.2); plt.xticks(V)
right: plt.barh(V, P)
right: sns.catplot(x=V, y=P, kind="bar")
right: pd.DataFrame({"v": V, "p": P}).plot.bar(x="v", y="p", rot=0, ylim=(0, 1))
right: plt.bar(V, 1, color="0.9"); plt.bar(V, P)
other-unit: plt.bar(V, 100 * P)
shifted: plt.bar(V - 1, P)
flipped: plt.bar(V, P[::-1])
order: plt.bar(V, np.sort(P))
cumulative: plt.bar(V, P.cumsum())
upside-down: plt.bar(V, -P)
transposed: plt.bar(P, V, .02)
too-short: plt.bar(V[:4], P[:4])
other-plot: plt.plot(V, P)
hidden: plt.bar(V, P); plt.bar(V, 1)
off-axes: plt.bar(V, P); plt.ylim(0, .12)
flat: plt.bar(V, .2)
many-guesses: [plt.bar(V, q, alpha=.2) for q in [P, *rng.dirichlet(np.ones(5), 20)]]
wrong: plt.plot(V, P, "o-")
wrong: plt.hist(P)
wrong: plt.bar(V, P / 2)
wrong: plt.bar(V + 1, P)
wrong: plt.bar(V, np.log(P))
wrong: plt.bar(V, [.1, .3, .15, .4, .05])
wrong: plt.bar(V, 1 - P)
wrong: pd.Series(P).plot.bar()
wrong: plt.pie(P)
wrong: plt.bar(V, P, alpha=0)
wrong: plt.bar(V, P); plt.ylim(0, 100)
wrong: plt.vlines(np.linspace(1, 5, 100), 0, np.linspace(0, 1, 100))
wrong: plt.bar([3], [1], 5)
""",
    "level_set_plot": """
right: A, B = grid(15, box=[-5, 5, -5, 5]); plt.contour(A, B, A**2 + B**2, [4]); plt.contour(A, B, form(A, B), [1]) # always
right: plt.contour(A, B, A**2 + B**2, [4]); plt.contour(A, B, form(A, B), [1])
right: A, B = grid(17, box=[-4, 4, -4, 4]); plt.contour(A, B, A**2 + B**2 - 4, [0]); plt.contour(A, B, form(A, B), [1])
right: plt.plot(2 * np.cos(t), 2 * np.sin(t)); plt.figure(); plt.plot(*ring([0, 0], COV))
right: plt.gca().add_patch(Circle((0, 0), 2, fill=False)); plt.plot(*ring([0, 0], COV)); plt.axis("equal")
right: g = np.linspace(-2, 2, 100); [plt.plot(g, s * np.sqrt(4 - g**2)) for s in (1, -1)]; plt.plot(*ring([0, 0], COV))
right: plt.contourf(A, B, A**2 + B**2, [0, 4], alpha=.3); plt.contourf(A, B, form(A, B), [0, 1], alpha=.3)
right: plt.scatter(2 * np.cos(t), 2 * np.sin(t)); plt.scatter(*ring([0, 0], COV))
right: plt.contour(A, B, form(A, B), 20, alpha=.2); plt.plot(2 * np.cos(t), 2 * np.sin(t), "r"); plt.plot(*ring([0, 0], COV), "b")
right: A, B = grid(500, box=[-3, 3, -3, 3]); [plt.plot(A[k], B[k], ".") for k in (abs(A**2 + B**2 - 4) < .02, abs(form(A, B) - 1) < .005)]
right: A, B = grid(20, box=[-5, 5, -5, 5]); plt.contour(A, B, A**2 + B**2, [4]); plt.contour(A, B, form(A, B), [1])
right: a, b = plt.subplots(1, 2)[1]; a.add_artist(Circle((0, 0), 2)); a.set(xlim=(-3, 3), ylim=(-3, 3)); b.plot(*ring([0, 0], COV))
right: plt.gca().add_patch(Circle((0, 0), 2)); plt.gca().add_patch(Ellipse((0, 0), 2 * 6**.5, 2, angle=26.57, color="r")); plt.autoscale()
right: from matplotlib.collections import PatchCollection; plt.gca().add_collection(PatchCollection([Circle((0, 0), 2), Ellipse((0, 0), 2 * 6**.5, 2, angle=26.57)], fc="none", ec="k")); plt.autoscale()
right: t = np.arange(0, 2 * np.pi, .2); plt.plot(2 * np.cos(t), 2 * np.sin(t)); plt.plot(*ring([0, 0], COV)); plt.quiver([0, 0], [0, 0], [2, -.4], [1, .9]); plt.axhline(0); plt.axvline(0)
right: plt.contourf(A, B, A**2 + B**2, 20); plt.contour(A, B, A**2 + B**2, [4], colors="w"); plt.contour(A, B, form(A, B), [1], colors="r")
right: plt.contour(A, B, A**2 + B**2, alpha=.3); plt.contour(A, B, form(A, B), alpha=.3);  plt.contour(A, B, A**2 + B**2, [4], colors="b"); plt.contour(A, B, form(A, B), [1], colors="r")
stretched: plt.plot(4 * np.cos(t), 4 * np.sin(t)); plt.plot(*ring([0, 0], COV))
wrong-spread: plt.contour(A, B, A**2 + B**2, [4]); plt.contour(A, B, form(A, B, COV), [1])
transposed: plt.contour(A, B, A**2 + B**2, [4]); plt.contour(A, B, form(B, A), [1])
flipped: plt.contour(A, B, A**2 + B**2, [4]); plt.contour(A, B, form(-A, B), [1])
too-short: g = np.linspace(-2, 2, 100); plt.plot(g, np.sqrt(4 - g**2)); plt.plot(*ring([0, 0], COV))
many-guesses: plt.contour(A, B, A**2 + B**2, np.arange(.5, 15, .5)); plt.contour(A, B, form(A, B), np.arange(1, 30) / 10)
too-coarse: plt.plot(2 * np.cos(t[::20]), 2 * np.sin(t[::20])); plt.plot(*ring([0, 0], COV))
wrong: plt.contour(A, B, A**2 + B**2); plt.contour(A, B, form(A, B))
wrong: plt.contour(A**2 + B**2, [4]); plt.contour(form(A, B), [1])
wrong: plt.contour(A, B, A**2 + B**2, [2]); plt.contour(A, B, form(A, B), [1])
wrong: plt.gca().add_patch(Circle((0, 0), 2, fill=False)); plt.gca().add_patch(Ellipse((0, 0), 2 * 6**.5, 2, angle=26.57, fill=False))
wrong: plt.plot(2 * np.cos(t) + 1, 2 * np.sin(t)); plt.plot(*ring([1, 0], COV))
wrong: plt.plot(2 * np.cos(t), 2 * np.sin(t)); plt.plot(6**.5 * np.cos(t), np.sin(t))
""",
    "cigar_plot": """
hidden: ax = space(); ax.plot_surface(*shell()); ax.scatter(*cloud()); plt.gcf().add_subplot() # always
lumpy: ax = space(); ax.plot_surface(*shell()); ax.scatter(*cloud(400)[:, rng.integers(0, 400, 1000)]) # always
right: ax = space(); ax.plot_surface(*shell(), alpha=.3); ax.scatter(*cloud(500))
right: ax = space(); ax.plot_wireframe(*shell(), rstride=2, cstride=2); ax.plot(*cloud(8000), ".")
right: ax = space(); [ax.plot(*line, "b") for line in shell().transpose(2, 0, 1)]; ax.scatter(*cloud(), c=rng.random(600))
right: ax = space(); ax.plot_surface(*shell(), cmap="viridis"); c = cloud(); k = c[0] > 0; ax.scatter(*c[:, k]); ax.scatter(*c[:, ~k]); ax.quiver(0, 0, 0, *aim); ax.set(xlim=(-4, 4), ylim=(-4, 4), zlim=(-4, 4))
right: ax = space(); ax.plot_surface(*shell(), color="w", alpha=.2, edgecolor="k"); ax.scatter3D(*cloud(2000), s=1, alpha=.1); ax.set_box_aspect((1, 1, 1)); ax.view_init(10, 80); ax.text(0, 0, 0, "c")
right: ax = space(); ax.plot_wireframe(*shell()[:, ::2, ::3]); ax.scatter(*cloud()); ax.set(xlim=(-10, 10), ylim=(-10, 10), zlim=(-10, 10))
right: ax = space(); ax.plot_surface(*shell(), facecolors=plt.cm.jet(U2 / 3)); ax.scatter(*cloud()); ax.set(xlim=(-3, 3), ylim=(-3, 3), zlim=(-3, 3))
too-few-draws: ax = space(); ax.plot_surface(*shell()); ax.scatter(*cloud(150))
rotated: ax = space(); ax.plot_surface(*shell(np.diag([3, 1, 1]))); ax.scatter(*cloud())
wrong-spread: ax = space(); ax.plot_surface(*shell(CIGAR)); ax.scatter(*cloud())
stretched: ax = space(); ax.plot_surface(*2 * shell()); ax.scatter(*cloud())
wrong-spread: ax = space(); ax.plot_surface(*shell()); ax.scatter(*cloud(cov=np.eye(3)))
not-drawn: space().plot_surface(*shell())
not-drawn: space().scatter(*cloud())
not-together: space().plot_surface(*shell()); space().scatter(*cloud())
off-axes: ax = space(); ax.plot_surface(*shell()); ax.scatter(*cloud()); ax.set(zlim=(50, 60))
wrong: ax = space(); ax.plot_surface(*shell()[:, :10]); ax.scatter(*cloud())
wrong: ax = space(); ax.plot_surface(*shell()[[1, 0, 2]]); ax.scatter(*cloud()[[1, 0, 2]])
wrong: ax = space(); ax.plot_surface(*shell()); ax.scatter(*cloud(cov=CIGAR @ CIGAR))
wrong: ax = space(); ax.plot_surface(*shell()); ax.scatter(*cloud(20))
wrong: ax = space(); ax.plot_surface(*shell()); ax.scatter(*shell().reshape(3, -1))
wrong: ax = space(); ax.plot_surface(*shell() + 1); ax.scatter(*cloud() + 1)
wrong: ax = space(); ax.plot_surface(*shell()); ax.scatter(*cloud() / 2)
wrong: plt.scatter(*cloud()[:2])
""",
    "ellipse_plot": """
right: S, C = grid(15, box=GB); [plt.contour(S, C, dist(d, S, C, GI)**2, [1], colors=c) for d, c in ((men, "b"), (women, "r"))]; keyed() # always
right: S, C = grid(15, box=GB); [plt.contour(S, C, hill(d, S, C, GI), [fit(d, GI).pdf(fit(d, GI).mean) * np.exp(-.5)], colors=c) for d, c in ((men, "b"), (women, "r"))]; keyed() # always
right: S, C = grid(15, box=GB); [plt.contour(S.T, C.T, dist(d, S, C, GI).T, [1, 2], colors=c) for d, c in ((men, "b"), (women, "r"))]; keyed()
wrong: S, C = grid(15, box=GB); [plt.contour(S, C, dist(d, S, C, GI), [1.4], colors=c) for d, c in ((men, "b"), (women, "r"))]; keyed() # always
too-coarse: S, C = grid(8, box=GB); [plt.contour(S, C, dist(d, S, C, GI), [1], colors=c) for d, c in ((men, "b"), (women, "r"))]; keyed()
swapped-labels: plt.plot(*oval(men), label="F"); plt.plot(*oval(women), label="M") # always
right: plt.plot(*oval(men), label="M (n = 247)"); plt.plot(*oval(women), label="W (n = 260)")
held: plt.plot(*oval(men), label="Frauen"); plt.plot(*oval(women), label="Männer")
right: [plt.plot(*oval(d), label=s) for s, d in sexes.items()]
right: [plt.gca().add_patch(patch(d, color=c, label=s)) for (s, d), c in zip(sexes.items(), "br")]; plt.autoscale()
right: [(plt.scatter(*d[GI].T.values, s=5, label=s), plt.gca().add_patch(patch(d, fill=False))) for s, d in sexes.items()]
right: [plt.plot(*oval(d, k=k), c, label=f"{s} {k}σ") for (s, d), c in zip(sexes.items(), "br") for k in (1, 2, 3)]
right: S, C = grid(25, box=GB); [plt.contour(S, C, dist(d, S, C, GI)**2, [1], colors=c) for d, c in ((men, "b"), (women, "r"))]; plt.legend([Line2D([], [], c=c) for c in "br"], ["male", "female"])
right: [plt.fill(*oval(d), alpha=.3, label=s) for s, d in sexes.items()]
right: [(plt.contour(S, C, hill(d, S, C, GI), alpha=.3), plt.plot(*oval(d), label=s)) for s, d in sexes.items()]
right: S, C = grid(20, box=GB); [plt.contour(S, C, hill(d, S, C, GI), [fit(d, GI).pdf(fit(d, GI).mean) * np.exp(-.5)], colors=c) for d, c in ((men, "b"), (women, "r"))]; plt.legend([Line2D([], [], c=c) for c in "br"], sexes)
right: S, C = grid(25, box=GB); [plt.contour(S, C, hill(d, S, C, GI), [fit(d, GI).pdf(fit(d, GI).mean) * np.exp(-.5)], colors=c) for d, c in ((men, "b"), (women, "r"))]; plt.legend([Line2D([], [], c=c) for c in "br"], sexes)
right: S, C = grid(30, box=GB); [plt.contour(S, C, hill(d, S, C, GI), [fit(d, GI).pdf(fit(d, GI).mean) * np.exp(-.5)], colors=c) for d, c in ((men, "b"), (women, "r"))]; plt.legend([Line2D([], [], c=c) for c in "br"], sexes)
right: [(plt.scatter(*d[GI].T.values, s=5), plt.plot(*oval(d), label=s), plt.plot(*d[GI].mean(), "+")) for s, d in sexes.items()]
right: S, C = grid(30, box=GB); [plt.contour(S, C, dist(d, S, C, GI), [1, 2, 3], colors=c) for d, c in ((men, "b"), (women, "r"))]; plt.legend([Line2D([], [], c=c) for c in "br"], sexes)
right: [plt.plot(*oval(d)[:, ::5], label=s) for s, d in sexes.items()]; plt.xlim(0, 150); plt.ylim(0, 150)
right: [plt.plot(*np.c_[oval(d)[:, ::8], oval(d)[:, :1]], label=s) for s, d in sexes.items()]
off-axes: [plt.gca().add_patch(patch(d, label=s)) for s, d in sexes.items()]
swapped-labels: plt.plot(*oval(men), label="female"); plt.plot(*oval(women), label="male")
swapped-labels: plt.plot(*oval(men), "b"); plt.plot(*oval(women), "r"); plt.legend([Patch(color="r"), Patch(color="b")], ["men", "women"])
swapped-labels: [plt.plot(*oval(d), label=s) for s, d in sexes.items()]; plt.xlabel("chest girth"); plt.ylabel("shoulder girth")
stretched: [plt.gca().add_patch(patch(d, 1, label=s)) for s, d in sexes.items()]; plt.autoscale()
stretched: [plt.plot(*oval(d, k=2), label=s) for s, d in sexes.items()]
rotated: [plt.gca().add_patch(patch(d, angle=float, label=s)) for s, d in sexes.items()]; plt.autoscale()
transposed: [plt.plot(*oval(d)[::-1], label=s) for s, d in sexes.items()]
shifted: [plt.plot(*ring([0, 0], d[GI].cov()), label=s) for s, d in sexes.items()]
no-tilt: [plt.plot(*ring(d[GI].mean(), np.diag(d[GI].var())), label=s) for s, d in sexes.items()]
many-guesses: [plt.plot(*oval(d, k=k / 10), label=s) for s, d in sexes.items() for k in range(1, 30)]
wrong: [plt.plot(*(d[GI].mean().values + (d[GI].cov().values @ [np.cos(t), np.sin(t)]).T).T, label=s) for s, d in sexes.items()]
wrong: plt.plot(*ring(men[GI].mean(), women[GI].cov()), label="men"); plt.plot(*ring(women[GI].mean(), men[GI].cov()), label="women")
wrong: [plt.plot(*oval(d, HS), label=s) for s, d in sexes.items()]
wrong: [plt.scatter(*d[GI].T.values, label=s) for s, d in sexes.items()]
wrong: [plt.plot(*oval(d)[:, :50], label=s) for s, d in sexes.items()]
wrong: [plt.plot(*oval(d) + 1, label=s) for s, d in sexes.items()]
wrong: [plt.plot(*oval(d) / 2, label=s) for s, d in sexes.items()]
wrong: [plt.plot(*oval(d) * [[1], [-1]], label=s) for s, d in sexes.items()]
wrong: [plt.plot(*np.log(oval(d)), label=s) for s, d in sexes.items()]
wrong: [plt.plot(*oval(d)[:, ::24], label=s) for s, d in sexes.items()]
""",
    "girth_surface_plot": """
right: [plt.contour(S, C, hill(d, S, C, GI)) for d in (men, women)]
right: S, C = grid(20, box=GB); [plt.contour(S, C, hill(d, S, C, GI)) for d in (men, women)]
right: S, C = np.meshgrid(range(80, 141, 5), range(65, 126, 5)); [plt.contour(S, C, hill(d, S, C, GI)) for d in (men, women)]
right: S, C = grid(30, box=[95, 125, 80, 110]); [plt.contourf(S, C, hill(d, S, C, GI), alpha=.5) for d in (men, women)]
right: ax = space(); [ax.plot_surface(S, C, hill(d, S, C, GI)) for d in (men, women)]
right: ax = space(); S, C = grid(200, box=GB); [ax.plot_wireframe(S, C, hill(d, S, C, GI), rstride=10, cstride=10) for d in (men, women)]
right: [plt.contour(S, C, dist(d, S, C, GI), [1, 2, 3]) for d in (men, women)]
right: [plt.plot(*oval(d, k=k)) for d in (men, women) for k in (1, 2, 3)]
hidden: [plt.contourf(S, C, hill(d, S, C, GI)) for d in (men, women)]
transposed: [plt.contour(C, S, hill(d, S, C, GI)) for d in (men, women)]
no-tilt: [plt.contour(S, C, stats.multivariate_normal(d[GI].mean(), d[GI].var()).pdf(np.dstack([S, C]))) for d in (men, women)]
added: plt.contour(S, C, hill(men, S, C, GI) + hill(women, S, C, GI))
too-short: S, C = grid(box=[80, 112, 65, 98]); [plt.contour(S, C, hill(d, S, C, GI)) for d in (men, women)]
""",
    "surface_plot": """
right: [plt.contour(X, Y, hill(d, X, Y), 3) for d in (men, women)]
right: X, Y = np.meshgrid(HE, WE); [plt.contour(X, Y, hill(d, X, Y)) for d in (men, women)]
right: X, Y = grid(15); [plt.contour(X, Y, hill(d, X, Y), 10) for d in (men, women)]
right: [plt.contour(X, Y, hill(d, X, Y), fit(d).pdf(fit(d).mean) * np.exp(-np.array([9, 4, 1]) / 2)) for d in (men, women)]
right: X, Y = grid(25); [plt.contour(X, Y, dist(d, X, Y)**2, [1, 4, 9]) for d in (men, women)]
right: [plt.clabel(plt.contour(X, Y, hill(d, X, Y))) for d in (men, women)]
right: [plt.tricontour(X.ravel(), Y.ravel(), hill(d, X, Y).ravel()) for d in (men, women)]
right: [plt.contourf(X, Y, hill(d, X, Y), np.linspace(.002, .02, 7)) for d in (men, women)]
right: plt.contourf(X, Y, hill(men, X, Y)); plt.contour(X, Y, hill(women, X, Y), colors="w")
right: [plt.imshow(hill(d, X, Y), extent=EXT, origin="lower", alpha=.5) for d in (men, women)]
right: space().plot_surface(X, Y, np.maximum(hill(men, X, Y), hill(women, X, Y)))
right: ax = space(); X, Y = grid(25); [ax.plot_trisurf(X.ravel(), Y.ravel(), hill(d, X, Y).ravel()) for d in (men, women)]
right: ax = space(); [ax.contourf(X, Y, hill(d, X, Y), 20, alpha=.5) for d in (men, women)]
right: [ax.contour(X, Y, hill(d, X, Y)) for ax, s, d in two()]; plt.figure(); [plt.contour(X, Y, hill(d, X, Y)) for d in (men, women)]
right: [plt.contour(X, Y, hill(d, X, Y), cmap=c) for d, c in ((men, "Blues"), (women, "Reds"))]; plt.legend([Line2D([], [], c="C0"), Line2D([], [], c="C3")], sexes)
right: ax = space(); [(ax.plot_surface(X, Y, hill(d, X, Y), alpha=.5), ax.contour(X, Y, hill(d, X, Y), offset=-.01), ax.contour(X, Y, hill(d, X, Y), zdir="x", offset=145)) for d in (men, women)]; ax.set_zlim(-.01, .02)
right: ax = space(); [ax.plot_surface(X, Y, np.where(hill(d, X, Y) > 1e-3, hill(d, X, Y), np.nan)) for d in (men, women)]
right: ax = space(); X, Y = np.meshgrid(HE, WE); [ax.plot_wireframe(X, Y, hill(d, X, Y)) for d in (men, women)]
right: X, Y = np.mgrid[145:200:.5, 32:50:.2]; [plt.contour(X, Y, hill(d, X, Y), 30) for d in (men, women)]
right: X, Y = grid(10); [plt.contour(X, Y, hill(d, X, Y)) for d in (men, women)]
right: X, Y = grid(12); [plt.contour(X, Y, hill(d, X, Y), fit(d).pdf(fit(d).mean) * np.exp(-np.array([9, 4, 1]) / 2)) for d in (men, women)]
right: X, Y = grid(12); [plt.contour(X, Y, dist(d, X, Y), [1, 2, 3]) for d in (men, women)]
right: [(plt.contourf(X, Y, hill(d, X, Y), alpha=.4), plt.contour(X, Y, hill(d, X, Y)), plt.scatter(*d[HS].T.values, s=2)) for d in (men, women)]
right: [plt.contour(hill(d, X, Y), extent=EXT) for d in (men, women)]
right: [plt.contour(X, Y, hill(d, X, Y), np.geomspace(1e-6, 1e-2, 9)) for d in (men, women)]
right: [plt.contour(X, Y, hill(d, X, Y), locator=plt.LogLocator()) for d in (men, women)]
right: [plt.contour(X, Y, hill(d, X, Y), [.002, .005]) for d in (men, women)]
right: [plt.contour(X, Y, stats.multivariate_normal(d[HS].mean(), d[HS].cov(ddof=0)).pdf(np.dstack([X, Y]))) for d in (men, women)]
right: [plt.contourf(X, Y, hill(d, X, Y), [.002, .005, .01], extend="max", alpha=.6) for d in (men, women)]
right: [plt.contour(X, Y, hill(d, X, Y), fit(d).pdf(fit(d).mean) * np.array([.01, .05, .32])) for d in (men, women)]
right: ax = space(); [ax.contour3D(X, Y, hill(d, X, Y), 50) for d in (men, women)]
not-together: [ax.contour(X, Y, hill(d, X, Y)) for ax, s, d in two()]
transposed: [plt.contour(X, Y, hill(d, X, Y).T) for d in (men, women)]
upside-down: [plt.contour(X, Y, hill(d, X, Y)[::-1]) for d in (men, women)]
upside-down: ax = space(); [ax.plot_surface(X, Y, -hill(d, X, Y)) for d in (men, women)]
scaled: ax = space(); [ax.plot_surface(X, Y, hill(d, X, Y) / 2) for d in (men, women)]
scaled: [plt.contour(X, Y, 100 * hill(d, X, Y)) for d in (men, women)]
shifted: [plt.contour(X + 5, Y, hill(d, X, Y)) for d in (men, women)]
shifted: [plt.contour(X, Y + 1, hill(d, X, Y)) for d in (men, women)]
stretched: [plt.contour(X, Y, hill(d, X, Y, k=2)) for d in (men, women)]
log-scale: ax = space(); [ax.plot_surface(X, Y, np.log(hill(d, X, Y))) for d in (men, women)]
no-coordinates: [plt.contour(hill(d, X, Y)) for d in (men, women)]
not-drawn: plt.contour(X, Y, hill(men, X, Y))
too-coarse: X, Y = grid(4); [plt.contour(X, Y, hill(d, X, Y)) for d in (men, women)]
too-coarse: X, Y = grid(4); ax = space(); [ax.plot_surface(X, Y, hill(d, X, Y)) for d in (men, women)]
off-axes: [plt.contour(X, Y, hill(d, X, Y)) for d in (men, women)]; plt.xlim(0, 100)
swapped-labels: [plt.contour(X, Y, hill(d, X, Y), cmap=c) for d, c in ((men, "Blues"), (women, "Reds"))]; plt.legend([Line2D([], [], c="r"), Line2D([], [], c="b")], sexes)
swapped-labels: ax = space(); [ax.plot_surface(X, Y, hill(d, X, Y), color=c, label=s) for d, c, s in ((men, "b", "women"), (women, "r", "men"))]
wrong: plt.contour(X, Y, hill(body, X, Y))
wrong: [plt.contour(X, Y, fit(d).logpdf(np.dstack([X, Y]))) for d in (men, women)]
wrong: [plt.contour(X, Y, hill(d, X, Y) / 2) for d in (men, women)]
wrong: [plt.contour(X, Y, hill(d, X, Y)[:, ::-1]) for d in (men, women)]
wrong: [plt.contour(X + 1, Y + 1, hill(d, X, Y)) for d in (men, women)]
wrong: [plt.contour(X / 2, Y / 2, hill(d, X, Y)) for d in (men, women)]
wrong: [plt.contour(X, Y, hill(d, X, Y, k=1.3)) for d in (men, women)]
wrong: [sns.kdeplot(d, x=HS[0], y=HS[1]) for d in (men, women)]
wrong: ax = space(); [ax.plot_surface(X, Y, hill(d, X, Y).T) for d in (men, women)]
wrong: ax = space(); [ax.plot_surface(X, Y, hill(d, X, Y)) for d in (men, women)]; ax.set_zlim(0, 10)
wrong: ax = space(); [ax.plot_surface(X, Y, hill(d, X, Y)) for d in (men, women)]; ax.set(xlim=(0, 10), ylim=(0, 10))
wrong: [plt.contour(X + k, Y, hill(d, X, Y)) for d in (men, women) for k in range(-10, 11)]
wrong: [plt.contour(X, Y, hill(d, X, Y), [.005]) for d in (body,)]
wrong: [plt.imshow(hill(d, X, Y), extent=EXT, alpha=.5) for d in (men, women)]
wrong: space().plot_surface(X, Y, 0 * X)
""",
    "histogram_plot": """
right: for ax, s, d in two(): ax.contourf(HC, WC, hist(d).T) # always
right: for ax, s, d in two(): ax.contourf(HE[:-1], WE[:-1], hist(d).T)
scaled: for ax, s, d in two(): ax.contourf(HC, WC, hist(d, False).T)
wrong: for ax, s, d in two(): ax.contourf(HC, WC, hist(d).T, [0, 1])
wrong: for ax, s, d in two(): ax.contourf(HC, WC, hill(d, *np.meshgrid(HC, WC)))
right: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(d).T); ax.set_title(s)
right: for ax, s, d in two(sharey=True): plt.colorbar(ax.hist2d(d.height, d.shoulder_width, [HE, WE], density=True)[3])
right: for ax, s, d in two(): ax.imshow(hist(d).T[::-1], extent=EXT)
right: for ax, s, d in two(): ax.imshow(hist(d).T, origin="lower")
right: for ax, s, d in two(): ax.imshow(hist(d).T, extent=[145, 200, 50, 32]); ax.invert_yaxis()
right: for ax, s, d in two(): ax.pcolor(HE, WE, hist(d).T)
right: for ax, s, d in two(): ax.pcolorfast(HE, WE, hist(d).T)
right: for ax, s, d in two(): sns.heatmap(pd.DataFrame(hist(d).T, WC, HC), ax=ax)
right: for ax, s, d in two(): sns.heatmap(hist(d).T, xticklabels=HE[:-1], yticklabels=WE[:-1], ax=ax).invert_yaxis()
right: for ax, s, d in two(): sns.heatmap(pd.DataFrame(hist(d).T, [f"{w}-{w + 2}" for w in WE[:-1]], HC)[::-1], ax=ax)
right: for ax, s, d in two(): sns.histplot(d, x="height", y="shoulder_width", bins=[HE, WE], stat="density", ax=ax)
right: sns.displot(body, x="height", y="shoulder_width", col="sex", bins=[HE, WE], stat="density", common_norm=False)
right: for ax, s, d in two(**D3): a, b = np.meshgrid(HE[:-1], WE[:-1], indexing="ij"); ax.bar3d(a.ravel(), b.ravel(), 0, 4.5, 1.8, hist(d).ravel())
right: for ax, s, d in two(**D3): a, b = np.meshgrid(HC, WC, indexing="ij"); ax.bar3d(a.ravel(), b.ravel(), 0, 5, 2, hist(d).ravel())
right: for s, d in sexes.items(): plt.pcolormesh(HE, WE, hist(d).T); plt.title(s); plt.figure()
right: for ax, s, d in two(): ax.matshow(hist(d).T, extent=EXT, origin="lower", interpolation="bicubic", cmap="Greys")
right: for ax, s, d in two(): ax.pcolormesh(HE, WE, np.ma.masked_equal(hist(d).T, 0), norm="log")
right: for ax, s, d in two(): ax.pcolormesh(HC, WC, hist(d).T, shading="gouraud")
right: for ax, s, d in two(): ax.imshow(hist(d).T, origin="lower"); ax.set_xticks(np.arange(12) - .5, HE); ax.set_yticks(np.arange(10) - .5, WE)
right: for ax, s, d in two(): sns.heatmap(hist(d).T[::-1], annot=True, ax=ax, xticklabels=HE[:-1], yticklabels=WE[:-1][::-1])
right: for ax, s, d in two(): sns.heatmap(hist(d).T, ax=ax).invert_yaxis()
right: for ax, s, d in two(): sns.heatmap(hist(d).T[::-1], ax=ax)
right: for ax, s, d in two(): sns.heatmap(pd.crosstab(pd.cut(d.shoulder_width, WE, right=False), pd.cut(d.height, HE, right=False), dropna=False, normalize=True) / 10, ax=ax)
right: for ax, s, d in two(): sns.heatmap(pd.crosstab(pd.cut(d.shoulder_width, WE, right=False), pd.cut(d.height, HE, right=False), normalize=True) / 10, ax=ax)
right: for ax, s, d in two(): ax.imshow(hist(d).T, extent=[HC[0], HC[-1], WC[0], WC[-1]], origin="lower")
right: for ax, s, d in two(): ax.pcolormesh(*np.meshgrid(HE, WE, indexing="ij"), hist(d), vmin=0, vmax=.03); ax.scatter(*d[HS].T.values)
right: for ax, s, d in two(**D3): a, b = np.meshgrid(HE[:-1] + .25, WE[:-1] + .25, indexing="ij"); k = hist(d) > 0; ax.bar3d(a[k], b[k], 0, .5, .5, hist(d)[k], zsort="average")
swapped-labels: for (ax, s, d), name in zip(two(), ["Women", "Men"]): ax.pcolormesh(HE, WE, hist(d).T); ax.set_title(f"Histogram for {name}")
transposed: for ax, s, d in two(): ax.imshow(hist(d), extent=EXT, origin="lower")
transposed: for ax, s, d in two(): ax.imshow(hist(d), extent=EXT)
transposed: for ax, s, d in two(): ax.pcolormesh(WE, HE, hist(d))
upside-down: for ax, s, d in two(): ax.imshow(hist(d).T, extent=EXT)
upside-down: for ax, s, d in two(): ax.imshow(hist(d).T)
scaled: for ax, s, d in two(): ax.hist2d(d.height, d.shoulder_width, [HE, WE])
shifted: for ax, s, d in two(): ax.pcolormesh(HE + 5, WE, hist(d).T)
log-scale: for ax, s, d in two(): ax.pcolormesh(HE, WE, np.log(hist(d).T + 1e-9))
other-bins: for ax, s, d in two(): ax.hist2d(d.height, d.shoulder_width, density=True)
hidden: [plt.pcolormesh(HE, WE, hist(d).T) for d in (men, women)]
hidden: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(d).T, vmin=0, vmax=100)
not-drawn: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(men).T)
other-plot: for ax, s, d in two(): ax.scatter(d.height, d.shoulder_width)
flat: for ax, s, d in two(): ax.pcolormesh(HE, WE, 0 * hist(d).T)
wrong: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(d).T * 10)
wrong: for ax, s, d in two(): ax.imshow(hist(d))
wrong: for ax, s, d in two(): sns.heatmap(hist(d), ax=ax)
wrong: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(d).T[:, ::-1])
wrong: for ax, s, d in two(): ax.pcolormesh(HE, WE, np.roll(hist(d).T, 1, 1))
wrong: for ax, s, d in two(): ax.pcolormesh(HE, WE, np.log1p(hist(d, False).T))
wrong: for ax, s, d in two(): ax.hist2d(d.height, d.shoulder_width, 2, density=True)
wrong: for ax, s, d in two(): ax.hist2d(d.height, d.weight, density=True)
wrong: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(body).T)
wrong: for ax, s, d in two(**D3): a, b = np.meshgrid(HE[:-1], WE[:-1]); ax.bar3d(a.ravel(), b.ravel(), 0, 5, 2, hist(d).ravel())
wrong: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(d).T); ax.set(xlim=(0, 100))
wrong: for ax, s, d in two(): ax.pcolormesh(HE / 2, WE / 2, hist(d).T)
wrong: for ax, s, d in two(): ax.hist(d.height)
""",
    "fit_plot": """
right: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(d).T); ax.contour(X, Y, hill(d, X, Y), colors="w"); ax.set_title(s)
right: for ax, s, d in two(): ax.contour(X, Y, hill(d, X, Y)); ax.imshow(hist(d).T, extent=EXT, origin="lower", aspect="auto")
right: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(d).T); ax.contour(HC, WC, hill(d, *np.meshgrid(HC, WC)))
right: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(d).T); [ax.plot(*oval(d, HS, k), "w") for k in (1, 2, 3)]
right: for ax, s, d in two(): sns.heatmap(pd.DataFrame(hist(d).T, WC, HC), ax=ax); ax.contour((X - 145) / 5, (Y - 32) / 2, hill(d, X, Y)); ax.invert_yaxis()
right: for s, d in sexes.items(): plt.pcolormesh(HE, WE, hist(d).T); plt.contour(X, Y, hill(d, X, Y)); plt.suptitle(s); plt.subplots()
wrong-panel: for (ax, s, d), e in zip(two(), (women, men)): ax.pcolormesh(HE, WE, hist(d).T); ax.contour(X, Y, hill(e, X, Y))
wrong-panel: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(d).T) | for ax, s, d in two(): ax.contour(X, Y, hill(d, X, Y))
no-coordinates: for ax, s, d in two(): ax.imshow(hist(d).T, origin="lower"); ax.contour(X, Y, hill(d, X, Y))
no-coordinates: for ax, s, d in two(): ax.pcolormesh(hist(d).T); ax.contour(X, Y, hill(d, X, Y)); ax.set(xlim=(0, 200), ylim=(0, 50))
hidden: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(d).T); ax.contourf(X, Y, hill(d, X, Y))
hidden: for ax, s, d in two(): ax.contour(X, Y, hill(d, X, Y)); ax.pcolormesh(HE, WE, hist(d).T, zorder=5)
not-drawn: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(d).T)
wrong: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(d).T); ax.contour(HC, WC, hist(d).T)
wrong: for ax, s, d in two(): ax.pcolormesh(HE, WE, hist(d).T); ax.contour(X, Y, hill(men, X, Y))
""",
    "draws_plot": """
right: for ax, s, d in two(): bands(ax, draws(d), 30); ax.contour(X, Y, hill(d, X, Y)) # always
right: for ax, s, d in two(): bands(ax, draws(d), 10, 0); ax.contour(X, Y, hill(d, X, Y))
wrong: for ax, s, d in two(): bands(ax, draws(d, n=1000), 20); ax.contour(X, Y, hill(d, X, Y))
wrong: for ax, s, d in two(): ax.contourf(X, Y, hill(d, X, Y)); ax.contour(X, Y, hill(d, X, Y)) # always
wrong: for ax, s, d in two(): n, a, b = np.histogram2d(*draws(d), 20, density=True); ax.contourf((a[1:] + a[:-1]) / 2, (b[1:] + b[:-1]) / 2, n.T)
lumpy: for ax, s, d in two(): ax.hist2d(*again(d), 6); ax.contour(X, Y, hill(d, X, Y)) # always
lumpy: for ax, s, d in two(): ax.hist2d(*again(d), [HE, WE], density=True); ax.contour(X, Y, hill(d, X, Y))
lumpy: for ax, s, d in two(): ax.hexbin(*again(d), gridsize=8); ax.contour(X, Y, hill(d, X, Y))
wrong: for ax, s, d in two(): ax.hexbin(*again(d)); ax.contour(X, Y, hill(d, X, Y))
right: for ax, s, d in two(): ax.hist2d(*draws(d), 40); ax.contour(X, Y, hill(d, X, Y))
right: for ax, s, d in two(): ax.hist2d(*draws(d)); ax.contour(X, Y, hill(d, X, Y))
right: for ax, s, d in two(): ax.hist2d(*draws(d), [HE, WE], density=True); ax.contour(X, Y, hill(d, X, Y))
right: for ax, s, d in two(): ax.hist2d(*draws(d), 200, cmin=1); ax.contour(X, Y, hill(d, X, Y))
right: for ax, s, d in two(): ax.hist2d(*draws(d, n=10**6), 30, density=True); ax.contour(X, Y, hill(d, X, Y))
right: for ax, s, d in two(): ax.hexbin(*draws(d), mincnt=1); ax.contour(X, Y, hill(d, X, Y))
right: for ax, s, d in two(): ax.hexbin(*draws(d), gridsize=15, bins="log"); ax.contour(X, Y, hill(d, X, Y))
right: for ax, s, d in two(): a, b = draws(d); sns.histplot(x=a, y=b, ax=ax); ax.contour(X, Y, hill(d, X, Y))
right: for ax, s, d in two(): ax.hist2d(*draws(d), 100, [EXT[:2], EXT[2:]], norm="log"); ax.contour(X, Y, hill(d, X, Y), 4)
right: for ax, s, d in two(): n, a, b = np.histogram2d(*draws(d), 25, density=True); ax.imshow(n.T, extent=[a[0], a[-1], b[0], b[-1]], origin="lower"); A, B = np.meshgrid(a, b); ax.contour(A, B, hill(d, A, B))
right: for ax, s, d in two(): _, a, b, _ = ax.hist2d(*draws(d)); A, B = np.meshgrid(a, b); ax.contour(A, B, hill(d, A, B))
right: for ax, s, d in two(): ax.hist2d(*draws(d), 30, cmin=5); ax.contour(X, Y, hill(d, X, Y))
right: for ax, s, d in two(): ax.hist2d(*draws(d, n=200000), [HE, WE], density=True); ax.contour(X, Y, hill(d, X, Y))
right: for ax, s, d in two(): ax.hist2d(*draws(d), 300); ax.contour(X, Y, hill(d, X, Y))
right: for s, d in sexes.items(): a, b = draws(d); g = sns.jointplot(x=a, y=b, kind="hist"); g.ax_joint.contour(X, Y, hill(d, X, Y))
right: for ax, s, d in two(): pd.DataFrame(draws(d).T, columns=HS).plot.hexbin(*HS, gridsize=20, ax=ax); ax.contour(X, Y, hill(d, X, Y))
too-few-draws: for ax, s, d in two(): ax.hist2d(d.height, d.shoulder_width, [HE, WE], density=True); ax.contour(X, Y, hill(d, X, Y))
too-few-draws: for ax, s, d in two(): ax.hist2d(*draws(d, n=1000), 20); ax.contour(X, Y, hill(d, X, Y))
not-drawn: for ax, s, d in two(): ax.pcolormesh(X, Y, hill(d, X, Y)); ax.contour(X, Y, hill(d, X, Y))
too-coarse: for ax, s, d in two(): ax.hist2d(*draws(d), 3); ax.contour(X, Y, hill(d, X, Y))
no-tilt: for ax, s, d in two(): ax.hist2d(draws(d)[0], draws(d)[1], 30); ax.contour(X, Y, hill(d, X, Y))
wrong-panel: for (ax, s, d), e in zip(two(), (women, men)): ax.hist2d(*draws(d), 30, [EXT[:2], EXT[2:]]); ax.contour(X, Y, hill(e, X, Y))
wrong: for ax, s, d in two(): ax.scatter(*draws(d)); ax.contour(X, Y, hill(d, X, Y))
wrong: for ax, s, d in two(): ax.hist2d(*d[HS].sample(10000, replace=True).T.values, 40); ax.contour(X, Y, hill(d, X, Y))
wrong: for ax, s, d in two(): ax.hexbin(*d[HS].T.values); ax.contour(X, Y, hill(d, X, Y))
wrong: for ax, s, d in two(): ax.hist2d(*draws(d, n=5000), 30); ax.contour(X, Y, hill(d, X, Y))
wrong: for ax, s, d in two(): ax.hist2d(*fit(d, k=2).rvs(10000).T, 30); ax.contour(X, Y, hill(d, X, Y))
wrong: for ax, s, d in two(): ax.hist2d(*(draws(d).T - d[HS].mean().values).T, 30); ax.contour(X, Y, hill(d, X, Y))
wrong: for ax, s, d in two(): ax.imshow(np.histogram2d(*draws(d), 30)[0].T, origin="lower"); ax.contour(X, Y, hill(d, X, Y))
wrong: for ax, s, d in two(): ax.hist2d(rng.uniform(145, 200, 10000), rng.uniform(32, 50, 10000), 30); ax.contour(X, Y, hill(d, X, Y))
wrong: for ax, s, d in two(): ax.hist2d(*(d[HS].mean().values + rng.uniform(-3**.5, 3**.5, (10000, 2)) @ np.linalg.cholesky(d[HS].cov()).T).T, 30); ax.contour(X, Y, hill(d, X, Y))
wrong: for ax, s, d in two(): ax.imshow(np.histogram2d(*draws(d), 30, [EXT[:2], EXT[2:]])[0].T, extent=EXT); ax.contour(X, Y, hill(d, X, Y))
wrong: for ax, s, d in two(): ax.hist2d(*draws(d) + [[1], [1]], 30); ax.contour(X, Y, hill(d, X, Y))
""",
    "girth_draws_plot": """
right: sns.histplot(pd.concat([pd.DataFrame(draws(d, GI).T, columns=GI).assign(sex=s) for s, d in sexes.items()]), x=GI[0], y=GI[1], hue="sex") # always
right: for d in (men, women): a, b = draws(d, GI); sns.histplot(x=a, y=b)
right: for d in (women, men): a, b = draws(d, GI); sns.histplot(x=a, y=b, bins=30)
right: [plt.hexbin(*draws(d, GI), gridsize=30, mincnt=1) for d in (women, men)]
right: [bands(plt.gca(), draws(d, GI), 25, alpha=.5) for d in (men, women)]
hidden: [plt.hexbin(*draws(d, GI), gridsize=30, mincnt=1, alpha=.5) for d in (women, men)]; plt.gca().add_patch(Circle((100, 86), 10)) # always
lumpy: [plt.hist2d(*again(d, GI), 7, alpha=.5) for d in (men, women)]
right: [plt.hist2d(*draws(d, GI), 40, alpha=.5) for d in (men, women)]
right: [plt.hist2d(*draws(d, GI), 40, alpha=.6, cmin=1) for d in (women, men)]
right: [plt.hexbin(*draws(d, GI), gridsize=30, alpha=.5, mincnt=1) for d in (women, men)]
right: [plt.imshow(np.histogram2d(*draws(d, GI), 30, [GB[:2], GB[2:]])[0].T, extent=GB, origin="lower", alpha=.5) for d in (women, men)]
right: sns.histplot(pd.concat([pd.DataFrame(draws(d, GI).T, columns=GI).assign(sex=s) for s, d in sexes.items()]), x=GI[0], y=GI[1], hue="sex", alpha=.6)
right: ax = space() | for d in (men, women): n, a, b = np.histogram2d(*draws(d, GI), 15); A, B = np.meshgrid(a[:-1], b[:-1], indexing="ij"); ax.bar3d(A.ravel(), B.ravel(), 0, 1, 1, n.ravel(), alpha=.5)
right: [plt.hist2d(*draws(d, GI), alpha=.5) for d in (men, women)]
right: [plt.hist2d(*draws(d, GI), [np.arange(80, 141, 5), np.arange(65, 126, 5)], alpha=.5, density=True) for d in (men, women)]
right: [plt.hist2d(*draws(d, GI), 60, [[90, 130], [75, 115]], alpha=.5) for d in (men, women)]
right: ax = space() | for d in (men, women): n, a, b = np.histogram2d(*draws(d, GI), 20, [GB[:2], GB[2:]]); A, B = np.meshgrid(a[:-1], b[:-1], indexing="ij"); k = n > 0; ax.bar3d(A[k], B[k], 0, 3, 3, n[k])
right: for d, c in ((men, (0, 0, 1)), (women, (1, 0, 0))): n = np.histogram2d(*draws(d, GI), 40, [GB[:2], GB[2:]])[0].T; plt.imshow(np.dstack([np.ones(n.shape + (3,)) * c, n / n.max()]), extent=GB, origin="lower")
hidden: [plt.hist2d(*draws(d, GI), 40, [GB[:2], GB[2:]]) for d in (men, women)]
hidden: [plt.hist2d(*draws(d, GI), 40) for d in (men, women)]
too-few-draws: [plt.hist2d(*d[GI].T.values, 20, [GB[:2], GB[2:]], alpha=.5) for d in (men, women)]
transposed: [plt.hist2d(*draws(d, GI)[::-1], 40, alpha=.5) for d in (men, women)]
not-together: [ax.hist2d(*draws(d, GI), 40) for ax, s, d in two()]
wrong: plt.hist2d(*np.hstack([draws(men, GI), draws(women, GI)]), 40)
wrong: [plt.scatter(*draws(d, GI), alpha=.1) for d in (men, women)]
wrong: [plt.hist2d(draws(d, GI)[0], draws(d, GI)[1], 40, alpha=.5) for d in (men, women)]
wrong: [plt.pcolormesh(S, C, hill(d, S, C, GI), alpha=.5) for d in (men, women)]
wrong: [plt.hist2d([110], [95], 3, [[0, 300], [0, 300]], alpha=.5) for d in (men, women)]
""",
    "slice_histograms": """
too-coarse: for ax, s, e in seven(): ax.hist(s, 2) # always
right: for ax, s, e in seven(): ax.hist(s); ax.set_title(f"{e}-{e + 5} cm (n = {len(s)})")
right: for ax, s, e in seven(sharex=True, sharey=True): ax.hist(s, np.arange(34, 49, 2), density=True, histtype="stepfilled")
right: for ax, s, e in seven(): ax.hist(s, 3, orientation="horizontal")
right: for ax, s, e in seven(): ax.hist(s, 5, (34, 48), histtype="step")
right: for ax, s, e in seven(): ax.hist(s, range(36, 47))
right: for ax, s, e in seven(): n, b = np.histogram(s); ax.bar(b[:-1], n, np.diff(b))
right: for ax, s, e in seven(): sns.histplot(s, kde=True, ax=ax)
right: for ax, s, e in seven(): sns.histplot(s, element="step", stat="probability", ax=ax)
right: sns.displot(sliced, x="shoulder_width", col="slice", col_wrap=4, height=2)
right: sliced.hist("shoulder_width", by="slice")
right: for s in slices: plt.hist(s); plt.figure(figsize=(2, 2))
right: for ax, s, e in seven(): ax.hist(s, "auto", rwidth=.8, align="left"); ax.axvline(s.mean())
right: for ax, s, e in seven(): ax.hist(men.shoulder_width, color="0.9"); ax.hist(s, 50)
right: for ax, s, e in seven(sharey=True): ax.hist(s, 20, (30, 50), log=True)
right: for ax, s, e in seven(): pd.cut(pd.Series(s), np.arange(34, 49), right=False).value_counts(sort=False).plot.bar(ax=ax)
right: for ax, s, e in seven(): sns.histplot(y=s, binwidth=1, element="step", fill=False, ax=ax)
right: for ax, s, e in seven(): sns.histplot(s, binwidth=2, ax=ax)
right: for ax, s, e in seven(): ax.hist(s, histtype="stepfilled", orientation="horizontal")
right: for ax, s, e in seven(): n, b = np.histogram(s, 6); ax.stairs(n, b, fill=True)
right: sns.FacetGrid(sliced, row="mid", height=1, aspect=5).map(plt.hist, "shoulder_width", bins=15)
too-coarse: for ax, s, e in seven(): ax.hist([41], [0, 30, 60, 90])
too-coarse: for ax, s, e in seven(): ax.hist(s, 1)
wrong-panel: [plt.hist(s, alpha=.3) for s in slices]
swapped-labels: for ax, s, e in seven(): ax.hist(s); ax.set_title(f"{350 - e} to {355 - e}")
cumulative: for ax, s, e in seven(): ax.hist(s, cumulative=True)
not-drawn: for ax, s, e in list(seven())[:6]: ax.hist(s)
wrong: for ax, s, e in seven(): ax.hist(men.shoulder_width)
wrong: for ax, s, e in seven(): ax.hist(s + 1)
wrong: for ax, s, e in seven(): ax.hist(s / 2)
wrong: for ax, s, e in seven(): ax.hist(np.log(s))
wrong: for ax, s, e in seven(): ax.hist(s, [0, 30, 60, 90])
wrong: for ax, s, e in seven(): ax.hist(s, 10, (0, 100))
wrong: for ax, s, e in seven(): ax.hist(men.height[(men.height >= e) & (men.height < e + 5)])
wrong: for ax, s, e in seven(): ax.hist(men.shoulder_width[(men.height > e) & (men.height <= e + 5)])
wrong: for ax, s, e in seven(): ax.hist(s); ax.hist(men.shoulder_width)
wrong: for ax, s, e in seven(): ax.hist(s); ax.set_xlim(0, 10)
wrong: for ax, s, e in seven(): ax.plot(s)
wrong: for ax, s, e in seven(): ax.hist(rng.normal(s.mean(), s.std(), len(s)), 4)
wrong: for ax, s, e in seven(): ax.hist([s.mean()], 3)
""",
    "slice_trend_plot": """
right: plt.errorbar(MID, means, [s.std() for s in slices], fmt="o", capsize=3)
right: plt.plot(MID, means.round(2)); plt.ylim(0, 50)
right: plt.bar(MID, means, 4)
right: plt.scatter(men.height, men.shoulder_width, c="grey"); plt.plot(MID, means, "rs-")
right: [plt.scatter(a, b) for a, b in zip(MID, means)]
right: sns.pointplot(sliced, x="mid", y="shoulder_width", errorbar=None)
right: sns.regplot(x=MID, y=means, ci=None)
right: plt.plot([f"{e}-{e + 5}" for e in SE[:-1]], means, "o-")
right: plt.plot(MID, means.round(1), "o-")
right: sns.lineplot(sliced, x="mid", y="shoulder_width", errorbar="sd", marker="o")
right: sliced.groupby("mid").shoulder_width.mean().plot.bar()
right: plt.stem(MID, means)
right: plt.step(MID, means, "o-", where="mid")
shifted: plt.plot(SE[:-1], means, "o")
transposed: plt.plot(means, MID, "o")
no-coordinates: plt.plot(means, "o")
flipped: plt.plot(MID, means[::-1], "o")
too-short: plt.plot(MID[:4], means[:4], "o")
wrong: plt.scatter(men.height, men.shoulder_width)
wrong: plt.plot(MID, [s.std() for s in slices], "o")
wrong: plt.plot(MID, means / 2, "o")
wrong: plt.plot(MID, means + 1, "o")
wrong: plt.plot(MID, [np.median(s) for s in slices], "o")
wrong: plt.plot(MID, np.log(means), "o")
wrong: plt.plot(MID, -means, "o")
wrong: [plt.plot(MID, means + k / 10, "o") for k in range(-37, 38)]
wrong: plt.plot(MID, 0 * means + 41, "o")
""",
    "payoff_plot": """
right: [plt.plot(u, g, label=f"Bet '{s}'") for g, s in zip(gains(u), ("man", "woman"))]; plt.axhline(0); plt.axvline(65.4); plt.axvspan(65, 67, color="0.9")
right: u = np.arange(55, 80); [plt.plot(u, g, label=s) for g, s in zip(gains(u), sexes)]; plt.plot(u, np.maximum(0, np.maximum(*gains(u))), "k", lw=4, label="best")
swapped-labels: [plt.plot(u, g, label=f"bet on {s}") for g, s in zip(gains(u), ("woman", "man"))]
too-short: [plt.plot(h, g, label=s) for g, s in zip(gains(h), sexes)]
scaled: [plt.plot(u, g / 2, label=s) for g, s in zip(gains(u), sexes)]
upside-down: [plt.plot(u, -g, label=s) for g, s in zip(gains(u), sexes)]
shifted: [plt.plot(u, g, label=s) for g, s in zip(gains(u - 1), sexes)]
""",
    "odds_plot": """
right: a, b = plt.subplots(2, sharex=True)[1]; a.plot(h, odds(h)); b.plot(h, np.log(odds(h))); a.set_ylabel("odds"); b.set_ylabel("ln(odds)")
right: h = np.arange(60, 76); plt.subplot(121); plt.semilogy(h, odds(h)); plt.subplot(122); plt.plot(h, np.log(odds(h)))
right: pd.DataFrame({"odds": odds(h), "log-odds": np.log(odds(h))}, h).plot(subplots=True)
right: f, (a, b) = plt.subplots(2); a.plot(h, odds(h)); b.plot(h, np.log(odds(h))); f.text(.5, .03, "height"); f.supylabel("value") # bare
right: h = np.linspace(55, 80); a, b = plt.subplots(2)[1]; a.plot(h, odds(h)); b.plot(h, np.log(odds(h)))
right: a, b = plt.subplots(2)[1]; a.plot(h, odds(h)); b.plot(h, np.log(odds(h))); a.axhline(1); a.set_yscale("log"); a.set_title("Odds (log scale)"); b.set_title("Log-odds")
right: h = np.linspace(60, 75, 16); a, b = plt.subplots(2)[1]; a.scatter(h, odds(h)); b.scatter(h, np.log(odds(h)))
swapped-labels: a, b = plt.subplots(2)[1]; a.plot(h, odds(h)); b.plot(h, np.log(odds(h))); a.set_title("Log-odds"); b.set_title("Odds")
wrong-panel: plt.plot(h, odds(h)); plt.plot(h, np.log(odds(h)))
scaled: a, b = plt.subplots(2)[1]; a.plot(h, odds(h)); b.plot(h, np.log10(odds(h)))
upside-down: a, b = plt.subplots(2)[1]; a.plot(h, 1 / odds(h)); b.plot(h, -np.log(odds(h)))
too-coarse: h = np.linspace(60, 75, 4); a, b = plt.subplots(2)[1]; a.plot(h, odds(h)); b.plot(h, np.log(odds(h)))
wrong: a, b = plt.subplots(2)[1]; a.plot(h, odds(h) / (1 + odds(h))); b.plot(h, np.log(odds(h)))
wrong: a, b = plt.subplots(2)[1]; a.plot(h, 1 / odds(h)); b.plot(h, np.log(odds(h)))
wrong: a, b = plt.subplots(2)[1]; a.plot(h, odds(h)); b.plot(h, odds(h))
wrong: a, b = plt.subplots(2)[1]; a.plot(h + 1, odds(h)); b.plot(h + 1, np.log(odds(h)))
wrong: h = np.array([60, 64, 68, 72]); a, b = plt.subplots(2)[1]; a.plot(h, odds(h)); b.plot(h, np.log(odds(h)))
""",
    "boundary_plot": """
right: plt.plot(100 * shares, cut(shares)); plt.xlabel("Women (%)")
right: sns.pointplot(x=[f"{s:.0%}" for s in shares], y=cut(shares))
right: plt.plot(shares, cut(shares).round(2), "o")
right: g = np.linspace(.01, .99); plt.plot(g, cut(g))
right: plt.plot(shares, cut(shares)); plt.ylim(50, 85); plt.xlim(0, 1)
right: sns.pointplot(x=shares, y=cut(shares))
right: plt.plot(shares, cut(shares)); plt.gca().xaxis.set_major_formatter("{x:.0%}")
right: [plt.plot(s, b, "bo") for s, b in zip(shares, cut(shares))]
right: plt.plot(shares, cut(shares).round(2), "o-"); plt.ylim(0, 80)
flipped: plt.plot(shares, cut(1 - shares))
transposed: plt.plot(cut(shares), shares)
too-coarse: g = shares[::8]; plt.plot(g, cut(g))
flat: plt.plot(shares, 0 * shares + 66.4)
wrong: plt.plot(shares[:5], cut(shares[:5]))
wrong: plt.plot(cut(shares))
wrong: plt.plot(shares, cut(shares) + 1)
wrong: plt.plot(shares, np.linspace(63, 69.7, 9))
wrong: plt.plot(shares[::4], cut(shares[::4]))
""",
    "error_plot": """
right: plt.plot(u, 100 * W.sf(u), u, 100 * M.cdf(u), u, 100 * (W.sf(u) + M.cdf(u))); plt.legend(["women", "men", "sum"]); plt.ylabel("% misjudged")
right: plt.plot(u, W.sf(u), u, M.cdf(u), u, W.sf(u) + M.cdf(u)); plt.legend(["women called men", "men called women", "total"])
held: plt.plot(u, W.sf(u), u, M.cdf(u), u, W.sf(u) + M.cdf(u)); plt.legend(["false 'man'", "false 'woman'", "women + men"])
right: plt.plot(u, W.sf(u), u, M.cdf(u), u, W.sf(u) + M.cdf(u)); plt.legend(["P(man | woman)", "P(woman | man)", "sum"])
right: plt.plot(u, W.sf(u), u, M.cdf(u), u, W.sf(u) + M.cdf(u)); plt.legend(["wrongly classified as male", "wrongly classified as female", "sum"])
right: u = np.arange(55, 81); pd.DataFrame({"women": W.sf(u), "men": M.cdf(u), "sum": W.sf(u) + M.cdf(u)}, u).plot(marker=".")
right: plt.stackplot(u, W.sf(u), M.cdf(u), alpha=.2); plt.plot(u, W.sf(u), u, M.cdf(u), u, W.sf(u) + M.cdf(u)); plt.legend(plt.gca().lines, ["women", "men", "sum"])
swapped-labels: plt.plot(u, W.sf(u), u, M.cdf(u), u, W.sf(u) + M.cdf(u)); plt.legend(["men called women", "women called men", "total"])
scaled: plt.plot(u, W.sf(u), u, M.cdf(u), u, (W.sf(u) + M.cdf(u)) / 2); plt.legend(["women", "men", "sum"])
upside-down: plt.plot(u, W.cdf(u), u, M.sf(u), u, W.cdf(u) + M.sf(u)); plt.legend(["women", "men", "sum"])
not-drawn: plt.plot(u, W.sf(u), u, M.cdf(u)); plt.legend(["women", "men"])
wrong: plt.plot(u, W.pdf(u), u, M.pdf(u), u, W.pdf(u) + M.pdf(u)); plt.legend("abc")
wrong: u = np.arange(62, 71, 2); plt.plot(u, W.sf(u), u, M.cdf(u), u, W.sf(u) + M.cdf(u)); plt.legend("abc")
wrong: plt.plot(u, W.sf(u), u, W.cdf(u), u, u * 0 + 1); plt.legend("abc")
wrong: plt.plot(u, 100 * W.sf(u), u, 100 * M.cdf(u), u, 100 * (W.sf(u) + M.cdf(u))); plt.legend("abc")
""",
}


def _lines(code):
    return code if "P(man | woman)" in code else code.replace(" | ", "\n")


PLOTS = [
    (variable, tag, _lines(code))
    for variable, text in _PLOTS.items()
    for tag, _, code in (line.partition(": ") for line in text.strip().splitlines())
]
