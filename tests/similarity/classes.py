"""Invents classes whose students each choose, on their own, among the usual ways to do a task.

Earlier choices are likelier, so that students agree as often as they do in real classes, or more.
"""

import random
import re

from grader.similarity.given_text import GivenText
from grader.similarity.passages import Passage

# <a|b> is a choice, ≺ stands for "less than", and $x is a name that each student picks.
TASKS = [
    """<$d = pd.read_csv("body.csv")|$d = pd.read_csv("body.csv", sep=",")|with open("body.csv") as $f:
    $d = pd.read_csv($f)|$p = "body.csv"
$d = pd.read_csv($p).dropna()>
<$m = $d[$d["sex"] == 1]
$w = $d[$d["sex"] == 0]|$m, $w = $d[$d.sex == 1], $d[$d.sex == 0]|$g = $d.groupby("sex")
$m = $g.get_group(1)
$w = $g.get_group(0)|$k = $d.sex > 0
$m = $d.loc[$k]
$w = $d.loc[~$k]|$m = $d.query("sex == 1").copy()
$w = $d.query("sex == 0").copy()>
<|print(len($m), len($w))|$d.head()|print($d.describe())|print("<Rows|Shape|Size of data|loaded>", $d.shape)>""",
    """<$h = $m["height"]|$h = $m.height.values|$h = np.array($m["height"])|$h = $m.height.to_numpy()|$h = list($m.height)>
<mean = np.mean($h)|mean = sum($h) / len($h)|$t = 0
for $x in $h:
    <$t += $x|$t = $t + $x>
mean = $t / len($h)|mean = float(np.average($h))|$n = len($h)
mean = np.sum($h) / $n>
<spread = np.std($h, ddof=1)|spread = <np|math>.sqrt(sum(($x - mean) ** 2 for $x in $h) / (len($h) - 1))|$s = [($x - mean) * ($x - mean) for $x in $h]
spread = (sum($s) / (len($s) - 1)) ** 0.5|$v = np.var($h, ddof=1)
spread = <np|math>.sqrt($v)>
<|print(mean, spread)|print(f"<mean|Average height|The mean is> {mean:.2f}, <sd|std|spread|standard deviation> {spread:.2f}")|round(mean, 2), round(spread, 2)>""",
    """def density($x, $u, $s):
    <$z = ($x - $u) / $s
    return <np|math>.exp(<-0.5 * $z**2|-$z * $z / 2|-($z**2) / 2>) / ($s * np.sqrt(2 * np.pi))|$c = 1 / <($s * np.sqrt(2 * np.pi))|np.sqrt(2 * np.pi * $s**2)|(math.sqrt(2 * math.pi) * $s)>
    $e = <-(($x - $u) ** 2) / (2 * $s**2)|-0.5 * (($x - $u) / $s) ** 2|-np.square($x - $u) / 2 / $s / $s>
    return <$c * np.exp($e)|np.exp($e) * $c|$c * math.e**$e>|return stats.norm<.pdf($x, $u, $s)|($u, $s).pdf($x)|.pdf($x, loc=$u, scale=$s)>>""",
    """def posterior($x, $p):
    <$a = density($x, mean, spread) * $p
    $b = density($x, 165, 6.5) * (1 - $p)|$a = $p * density($x, mean, spread)
    $b = (1 - $p) * density($x, 165, 6.5)|$l = [density($x, mean, spread), density($x, 165, 6.5)]
    $a, $b = <$l[0] * $p, $l[1] * (1 - $p)|np.array($l) * [$p, 1 - $p]>|$q = 1 - $p
    $b = $q * density($x, $w.height.mean(), $w.height.std())
    $a = $p * density($x, $m.height.mean(), $m.height.std())>
    <return $a / ($a + $b)|$t = $a + $b
    return $a / $t|return 1 / (1 + $b / $a)|if <$a + $b == 0|not $a + $b>:
        <return $p|raise ValueError("<no evidence|impossible height|zero>")>
    return $a / ($b + $a)>""",
    """<$r = np.random.default_rng(<|1>)|$r = np.random|np.random.seed(0)
$r = np.random|$r = np.random.RandomState(42)>
<$n = 10000
$c = 0
for <_|$i> in range($n):
    <$x = $r.normal(mean, spread)
    if $x > 185:|if $r.normal(mean, spread) > 185:|$x = mean + spread * $r.standard_normal()
    if 185 ≺ $x:>
        <$c += 1|$c = $c + 1>
p_tall = $c / $n|$s = $r.normal(<mean, spread, 10000|loc=mean, scale=spread, size=10**5>)
p_tall = <np.mean($s > 185)|($s > 185).mean()|($s > 185).sum() / len($s)|len($s[$s > 185]) / $s.size|np.count_nonzero($s > 185) / 10000>|$l = []
while len($l) ≺ 5000:
    $l.append(<$r.normal(mean, spread) > 185|int($r.normal(mean, spread) >= 185)>)
p_tall = <sum($l) / len($l)|np.mean($l)>>
<|p_tall|print(p_tall)|print("<Estimate|P(tall) =|Share above 185|simulated>", p_tall)>""",
    """<$g = np.linspace(150, 200, 200)|$g = np.arange(150, 200, 0.5)|$g = np.linspace($d.height.min(), $d.height.max())|$g = range(150, 201)>
<$y = [posterior($x, 0.5) for $x in $g]|$y = posterior(np.array($g), 0.5)|$y = []
for $x in $g:
    $y.append(posterior($x, 0.5))|$y = np.vectorize(posterior)($g, 0.5)>
<|plt.figure()|plt.figure(figsize=(8, 4))>
plt.plot($g, $y<|, label="<posterior|man|P(male)>"|, color="<red|blue|green|k>"|, "<-|o-|r-->", linewidth=2>)
<|plt.axhline(0.5<|, color="gray"|, ls="--">)|plt.grid(<|True|alpha=0.3>)|plt.ylim(0, 1)>
plt.xlabel("<height|Height (cm)|height in cm|h|x>")
plt.ylabel("<probability|posterior|P(man given height)|p|Posterior probability>")
<|plt.title("<Posterior|Posterior by height|Chance of being a man|Question 6>")|plt.legend()|plt.tight_layout()>
<plt.show()|>""",
    """<def $f($t):
    <return (($m.height ≺ $t).sum() + ($w.height >= $t).sum()) / len($d)|$a = sum($x ≺ $t for $x in $m.height)
    $b = sum($x >= $t for $x in $w.height)
    return $a + $b|$k = $d.height >= $t
    return <np.mean($k != $d.sex)|1 - ($k == $d["sex"]).mean()>>
<best = min(range(150, 200), key=$f)|$e = [$f($t) for $t in $g]
best = $g[<np.argmin($e)|$e.index(min($e))>]|best = sorted($g, key=$f)[0]>|<best, $l = None, float("inf")|best = 0
$l = 10**9>
for $t in <$g|range(150, 200)|sorted(set($d.height))>:
    $e = <len($m[$m.height ≺ $t]) + len($w[$w.height >= $t])|(($d.height > $t) != $d.sex).sum()|np.sum($h ≺ $t) + np.sum($w["height"] > $t)>
    if <$e ≺ $l|$l > $e>:
        <best, $l = $t, $e|$l = $e
        best = $t>>
<|print(best)|print("<Best threshold|threshold|cut at>", best)>""",
]
SENTENCES = [
    "<The|This|Our|My> <threshold|boundary|cut-off|best height> <is|lies|falls|ends up> <between|halfway between|near the middle of|in between> <the two means|both averages|the peaks|the means of men and women>.",
    "<This is because|That happens since|The reason is that|It makes sense as> <the spreads|the standard deviations|both widths|the variances> <are|look|turn out> <similar|nearly equal|about the same|close to each other>.",
    "<If|When|Once|Suppose> <the prior|the share of men|our prior belief|the base rate> <goes up|increases|is larger|grows>, <it moves|the line shifts|we move it|the threshold slides> <down|to the left|to lower heights|toward the women>.",
    "<Some|A few|Many|Certain> <errors|mistakes|wrong guesses|misclassified people> <remain|cannot be avoided|are left|will always occur> <because|as|since|given that> <the curves|the distributions|the groups|the two bells> <overlap|cross|cover the same range|are not separate>.",
    "<I think|In my view|Probably|We could say> <weight|shoulder width|a second feature|more data> <would|could|might|should> <help|improve it|reduce the error|give better results>.",
]
PROMPTS = [f"Task {n}. Use the body measurements to work out part {n} of this sheet, and keep the names." for n in range(len(TASKS) + 1)]  # fmt: skip
HANDOUT = [Passage("prose", prompt) for prompt in PROMPTS]
GIVEN = GivenText(HANDOUT)

# Exercises with one obvious solution, and a few spellings of it.
SHORT = [
    "p_blue = <0.15 * 0.8 / (0.15 * 0.8 + 0.85 * 0.2)|0.12 / 0.29|(0.8 * 0.15) / (0.8 * 0.15 + (1 - 0.8) * (1 - 0.15))>",
    "def mean($v):\n    return <sum($v) / len($v)|np.mean($v)|float(sum($v)) / len($v)>",
    "def factorial($n):\n    <if $n <== 0|≺= 1|≺ 2>:\n        return 1\n    return $n * factorial($n - 1)|$r = 1\n    for $i in range(<1|2>, $n + 1):\n        $r <*=|= $r *> $i\n    return $r>",
    "def evens($v):\n    <return [$x for $x in $v if <$x % 2 == 0|not $x % 2>]|$r = []\n    for $x in $v:\n        if $x % 2 == 0:\n            $r.append($x)\n    return $r>",
    "def counts($v):\n    $r = {}\n    for $x in $v:\n        <$r[$x] = $r.get($x, 0) + 1|if $x in $r:\n            $r[$x] += 1\n        else:\n            $r[$x] = 1|if $x not in $r:\n            $r[$x] = 0\n        $r[$x] += 1>\n    return $r",
]
_CHOICE = re.compile(r"<((?:[^<>]|(?<= )>(?=[ =]))*?)(?:(?<! )>|>(?![ =]))")
_NAMES = ["{}", "{}1", "my_{}", "{}_val", "{}{}", "the_{}"]


def chosen(template, rng):
    def one(match):
        options = match[1].split("|")
        return rng.choices(options, [1 / (n + 1) for n in range(len(options))])[0]

    while "<" in template:
        template, made = _CHOICE.subn(one, template)
        assert made, template
    return template.replace("≺", "<")


def work(seed, tasks=TASKS, sentences=SENTENCES):
    rng = random.Random(seed)
    name = rng.choice(_NAMES)
    passages = []
    for prompt, task in zip(PROMPTS, tasks, strict=False):
        code = re.sub(r"\$(\w)", lambda match: name.format(match[1], match[1]), chosen(task, rng))
        passages += [Passage("prose", prompt), Passage("code", re.sub(r"\n+", "\n", code).strip())]
    said = [chosen(one, rng) for one in sentences if rng.random() < 0.8]
    return [*passages, Passage("prose", PROMPTS[-1]), Passage("prose", " ".join(said))]


def honest_class(size, seed, **sort):
    return [work(f"{seed}/{student}", **sort) for student in range(size)]


def short_class(size, seed):
    return honest_class(size, seed, tasks=SHORT, sentences=SENTENCES[:1])
