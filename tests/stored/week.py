"""The invented week that the stored gradebooks hold, as far as files make it up."""

QUESTIONS = "x: {kind: number, answer: 1}\nwhy: {kind: rubric, points: 2, criteria: [A., B.]}"
SETTINGS = "due: {at: 2026-03-04 20:00, time_zone: Europe/Oslo, penalty_per_day: 0.25}"
ROSTER = """\
Student,ID,SIS Login ID,Section,Hw (7),group,submitted
"Berg, Ann",101,ann,S,,,
"Chen, Bo",102,bo,S,,,2026-03-06 09:00
"Díaz, Cy",103,cy,S,,,
"Eko, Di",104,di,S,,Otters,
"Fox, Ed",105,ed,S,,Otters,
"Gil, Flo",106,flo,S,,,
"Ito, Gus",107,gus,S,,,
""".encode("cp1252")
EARLIER_ROSTER = ROSTER.replace(b"2026-03-06 09:00", b"2026-03-09 09:00")


def work(x, words):
    return f"# Sums\nx = {x}\n# {words}"


FIRST = {
    "bergann_101_9001_hw.py": work(0, "A first try."),
    "chenbo_LATE_102_9002_hw.py": work(1, "Late."),
    "guest_555_9003_hw.py": work(1, "From another account."),
    "otters_104_9004_hw.py": work(1, "Together."),
    "stranger_556_9005_hw.py": work(1, "Nobody's."),
}
SECOND = FIRST | {"bergann_101_9100_hw.py": work(1, "A second try.")}
del SECOND["bergann_101_9001_hw.py"]
MAILED = {"gus.py": work(0, "By mail.")}
