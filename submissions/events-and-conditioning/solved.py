# %% [markdown]
# # Events and conditioning
#
# 12 exercises, 28 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

use_handout("events-and-conditioning", release="3380b335", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4HvXFhNdAD2IiMc0K23NZCeYZ-Vr8JAqSNwvoH9lTft2FP1QIhfmQ7Y4VZJKJfgTi8U7wjjAY-dlDVOH7UQSSfj2fxBtqJmtyUIgupGzp536aKN_NMZwzyeML9pSHbH5kdP4AOpLnbM4sPaPasWOYyCcGzQS-p8U8a0lsFunKZA4ecX3WHmXnsFFTq5q1IrxDO-rv2PVOpAuThqOUDO1YMD72NixHQ9fucbKGTA_zedQdIofUJBz47wfBWH0__-pYC8aaC94bSVUoqDQmdK68jUEGK5TY73Q6KleBnIXccICCYI8YIBQRDTRgypQeLUTOKpYFa5GyN684ws8VamQAIn2O-zmXg6SsU8u1H06fBfq38CwmAVSDo_kidE8vnT0o8hDCksbI0sTlcaVZZ_cstCZCwi-ysHtZFkTYzGXxFp18ND6PtDhdTZcEKDWqPemB7635_as7pAYV4Iz1ufcOyxrRdmt-Ik66vt3VEzmcPTQJg9_85xCKbez3TrRxAMB0M9eceDBa_iaEmif7G8zvpwwUcCdjUC-P0pxujQeYWC-YVUOk9c5nI8IKp1eB4WKVXFrwMKHgAFbKHbb3zhawoL-5YEVkMjaoPkuaoqrLDFTIdA_Ld2TGPwOUzVic849J76wl2gZjAPZV_OwEIb0u6hWBAjQ82Hk59UNUY0GSXhv5JsSBBCrd_jvrl445J0K-viLiHs6O6EW6mJ1aKkK99mGSm9qTP-viVrYXSNRJb43BqZ9WucvxxQk5NIJzlNwmXEIq9onRiyqPxoqahiYixgG2I14PxN7w1y98OWHtSPtMY3Z1xRteBkRoYsaakIF1y3XOlB4bhjrLztVEOsgpwwYOae0YZLLWqdwDgAD5xEmiU8BZ9rf1uF8MHP4qi7aqhVgRusgFXyuLtjVdXlAKXaUPHuSHjeHbQYHjVOEDLmni8lTemyQosfzU2zWcgCasktxPGI0Mq4P2wPnOhDbvZ6P1AK8oYPGsVHI3aHtp-bhUPWGPwpVGJHHarAkfzKJ-CyfWMUUkvEHUUE08y2jrBQolB4lIKofNZDSqEDN7HFg7DxmXwT5gj7AX54zUUb2cLe0x9pabKPbtX1KyGjCLTwgvuuBaQpOvUSv5gxt9PVzT-8GtRMDdMXYr17eXNY4zHT2ED6cf-uLvC79iUHMqzdaxX9la9nh1-MUMYuVVmDdtII2lzbXWj16QZH_fiAlbHdrOwj-uAJsYI-fvoiO507iXfUg44INvZYa1Y-GbUnnm8wg8UiHWfLBCPOKbAcWThNvpjv8UyY99BHJfuTeDCYSCQgd1v-0kGjMpcTbpfGv5mbolFNNi1LYGSI8yC1RDXIJ3v1fAXTAChr7zUC338Toytqn4OOvibWpQ9pVL2wvrSkdA5vIf4D8l1BqhdYy3iV1APiUO5Z6ji_NV3WebKLkc0vLR7VvAVxXlzaVQNA12h8zzV0GKZIxw4JGyVK_5eZ3pZHvfRFj1TW-G86NjmY83LIT0OxS26lFEDACIv56sKzTqqaR93-9uSA8nqKmk1t09xZo5-KwwzL0RPYGd3Z6ZDlwXCFY3XLSNfJ6n-104dsf5oA4B752tdqqP-z-6rXYlLYBRnCIe2SQlNqv6lgorlcAF6NJzXwrHgL1bftrbm7S_zCNLKLwDaWfzbADn2IbiwsmSpoPjctO9etDnRoXBR7tMZQxwdwH5X6oWWDd_l-NWFwUR-S5FNkDWR3wY6svYdivi6lXSa6mrsmTBC1HqGeSe30hNaRBA7rP6cwURbAbdBET9X8-0i76HGqd_HgGDmtaYlBQI9TuBeU2udSV0CJC7QX92btTALntSdo2clXw3gyxfo8pbHd3wbWqUMvbR5a_HrTnaK0wZZJNvEqA8YJlk3qPdDM46Rg_5ROufpV1ujrRWUWOMuxsaEeE0CZ3lIxa4VW1aNC-kt0q2LbgLoXh9onR3pgABBPH3ze70If_z1-C6XRYKI7mZHud2lU2nNGilMe0gtrxQv51cGG_RBaCKvboEyr6imPZBW9Im1WatThhTQxIl1COURp35nosypABh07llWarNf-YAmvddq8JdQs8dwaF2Q4W7vYogEg4bRSEeWPwgkZnxBFwGg_GoVz_I6QWGHYx4UnvkmsTsY_BFUtSGXVj-5xujluA-NzKLNRcPo8Yra_1ewNHxcq5JWD3CKwdciSyJMhzldw4ay2MV-AHG6HPcXmYu07qhTsFfWQC8nSr_lp9E0B2u95nIL_9Nu4ByzQfgem4QLHwcCSH8l-j7ioz7n9cqpgHvEe-3Rl1hvkiqWUM1vjC0MUnQsdlDfwYkhckhCXw4UpsqECEiQHQV_FQY3AN-2CASCRA6e5KEuKJHIGb3NdJ9Zv1e5emVjyCdRsxOfNn6qnSDCzbVMv_OfPIFl0fe_xfYkB1ApEaNz-mvE1bSweO_Y1JhOwNL_VMz7lInj6O86l2d8mvJbUuc73iEDcdlAhjEx-9GhGyZaYnryin_JehEN4zhZkzu-NaGnqARGPUjZbFPqbm1KnYncrIvLm4K40IXyWy7OB-JAhVtJTqGMAQyqlZ-VVkI_GdAPpH_3SRBt1KPVRf_XHLP9-Qe7-AXqKOHhU0dr3KRkf-tnwO_CvGamQOZEq-WQNlGBNRa-F1yjzA_1RVCqSWwu5qzKkq-Y-gfXLLP7-rrtZmg0ZSFxWzG1lvZGAxeqA0gU7CamvhWToMkyT-IAJ1PsHiDwYWlEHGJpF7JVlQ7MKo14dSBo0XGZ96oo9Nb-2iJeTeaHRYvQJcb23VjpX68Edei0DnKJtnkzAbb1zebwL68yBqb2wKcbcdieu-SnAz7LEno0xOALd4DbwKEJMs5ClLgipyuKNbcJEotgg3jraz7Je1rS5FYVQOoJtGQ8Rsqozhd6bcneYUQv8kffIT3xnZi0jrwtuYT1NRtwaefKlDU1SwlCZlAIWEpQP0mR3I8bAymXFo3c-JD0-VzymHiUftV3WM-HgKqQStJ3lb-b_MuS928Afu_yctEVnxmH4hRL8mg07TVscZVLEfkeJebrx-wgASkXmviRMKez_EysUT821CgyXTItKmFIKDwc4RO1lJYPEhDQj0OSBCMPK0b-P2ZTxvcNsOpWV6wP3qee4n4H_1YZ5cw2ONIEK9mzeIUaxsL7QuC8LAphRYcGA6yFYsWA2N75NMU5oXZdnBbTtEed2BKoMksn7lqrw-XWjZEFGG82bj7K92A73KSnPnJohMLLiIcEZ05I9tvVNfGDpg7Wk-BmPSclrg5Qr3z8XShSs_IbXb-Ltpqx5eNHrb2aePRDrmDRBSMZzEjwx7f4aSLWWnbWLqF5ZpihduWuXNWU1VUG3MwhhWtgPg_sYbVhREZjxSMZhP6s1B_eQQFzFq25G3T2lmiee7FaM2LseaEOxr3pn_ycKy8L3TzCtJX7trRkB1mUI9TI-iR4fSP79hsjetHdbMOozRtCPZD-x4y36Ci34xQwReyng7fyB2eisHmegx-oyTHGWXEpON9JhJAo-Ep6J1r8tmDi7Bc7p6wcumMpxvWPv3bTUnYCOWLok3i2tSxJyBMQz5miBqviTN7ONBRcDB17eN6dgPXEtTiujJ2p0KQyWX1TW7j0tgebd8wgQGOWdv7WSHd1cdu3Aq8pdur_edeQSEv6z79I_3bvvtqxMFCsc5YkCvHpc16M2WcL9jbzaeLJchdc6JnALBMmSWY0c7RxHFm2Bk-uVgtaG0scGxXPxEJ-dd9tJjnbiubfS74vC_1U9MwYbxdh5CMnwXoHDMGbxdtEKs6U_O039Kq5aZsy_rg9huo8aIzB7yUME6HqRgaPj3MUhEYS9r-lh6VBHM6eXWw_z500CAOCuOSpGKbgrVWM_XwJtiVOP-n0wJpT4K1-l7rJ39wJFIsXsgjp1hjyMddCnsBBF8k_8rkrPT3aiV6ezAqRXYDQvvMDSnf7CjYkU8lZJ9kYcCY2X4l0FZYchWLg4xcFs6z5sR9OlwGS6aWT7OjJqwlaeqlcjZb54J3coskcNRKXxmodwsE6G-W3ThcgmQNWUoDMyWSDwHVuhEKlaMzXqKnRgPd1HFsGuXHr1tLOtUyt7jJYkyNCVAbXh7TaBShMT5FZadGQ5UmXiFxNy2MW3R3PFp69mQrsXvz5TDFTixKMc9FXyp7hz77UVhs4kzIYtNhHOEQ0IUA3JxGWRoY9YN_Sgi13uOKovaBtCKCo8JbiYDr6yBZ9JvwCjgyRn1bLsgURFI5ZMM6HkRM693ov4FHfRCt2SO-Iljz6TMmhV34Pg_wr2xRRI4iC31bNzSwTBPckNLF1Ynl2DChW8aO28-Qe4wIeA9soxOpeFO9RD20e4Jsc6AVxec_lL3S5vozZV-QbXg4DJQE1zqoELof1wZ66Y4kTsC_aC-4YDENn_JuGbTe_iGzU8e0MATAXNBcY5nFZmzYMy2-LOH77REQz8ThY8sUK-SU8prhgKbiUkf3UYufuup_R45LytydhKva-54_OSww1UPzpUKti2ZVJh91GHUAOvKHtOUdfJb7PCRIETUJlHHqPyb4TibVoXuwlplH-qQnWIgGhFPIsUFbIkujObUjK5FAz76BoBh2rFFaNOjeLwL6xx8Ej1d2FgVfMzwPXdWr0eu-ApTWq3mrh4-C3Z-CL-cro_1z8g_VwSS9iFQSi8aWWfhS6VdwGPy2NCpDaUnlg5OzVhtkAUe6kaJjksB1cNfxfuwOmWzhgSdYKabrrE7W9h6Yp5_o9ppFO-CVK6XJgl_eKruabOC0vA3oLqFvz-tPkWSulYCunE0qrt217PlB5HSnFQdBh0x_OzeUU170v85r3DA8D1lAQpAKeKEzvsGrNTeRGalE6p4IPE8ilk8WwE0nec1kYS45WLObq2JHgqipBNjwLN7XmjMyRo4A35O6PvE1kCbT4i-O8-hdvEkyUTxtEgYnRk7GjQwbd6wbYjM4tqYKrLrPD64OT4vTLphMZCwgL8yjNuXD07UHhTl7w8nnftDyTduFG_b_oIB79opUSCE0JXYlNuyLMJSb9yUZhE0czJcPUAt_PzR6hT3qziJAo1Gi6wAxi3ys50OT9nONYXo3vQ_SU3fcFZA-sieMCQe0Wz-ZQEpJiRCNvnbq-koM99rMaBoUSfvaWAKD_z5pP0_sRNp6lqdPsO_y3YgUaTTcREqQM3XnggVrHFH1sXLz-KTTS_pek9MP3xy5sTls2VdD5e9XonF85mXVzpcb_mTOunBXVnALZOvZXbb44Fv9yWKvEfCB0O4reIvHk0puvEEUCmgzWWYoKCm7BzbQ4anDvY-9Sz_7daegPwUygVan-fosdaedQCkSgFDNwWzWkVJPUVgU8ywttZ5Ie151Zwr4BDSkyCyB5orfmVCb9ltnNmRiy8BQGgf-OGtcHALcI1Ep5UG2TcHxcOVqxEkRh09XnKCf03OP2MnXGdfkpaPhqxebw5jSWpSNclhNR30QEU8Yza5YBrz5OjptDcDKxiy7uzVAV5ZKfOxdheGFZsEC-S8u9bQfMNU9BTNzGQ54Ngl20y1TRf-3m4jvcq9O7XHfcfTWlUeIzQX6-xwBbTjo-rdm-LqzWMkjtEaU52BayJpDxE0VvKX0cDive0F-4Y9XJQm9syqH4l3XZimJW-LNkXqQpt5wXjl6JpYRJRPiKwoNxWOdTZRfQxZ0-EviXPK3ZX4i6wxyv6yaGizctI-2ccpjGR0RFHl8xDBVgvSzVWsnaPkSThHGUEuQJw4BiEt1it1wMWTh4WC04zuvON-N9rEKw6Zhp8hGCnpsSM-3i2B00N3zVOQf5QtPqdsp7iifPKU4oI5y-q9NVYWNQvtkKRBU_x79XhzivgVDn37rONyOgmdVWhUZGW1wcVljGk9u01w4lUrJUnG380yHQyNNNTtNm5NaPKra-A9Wii15s_u9xpuj6-DAoNKa14GfxcQZoCfWo8bDF9PELJyUegADJLw5THd1vjCb8LoXbyJdAU3tn0wwsWwDRh_2Fc49v2v8a1gZ_zXuO_Wx64so20LIAg_nOeRIPB_MvphS9t1HYzMlZmFMmR7Wgjt7CLL3ux8DmlPZ1xwhHZXKjoy4BrT-JigMMPwUCPX1Lbadz2VvI3bv5bYaFBy43rFBMzjFTgChPoIyr9BkTGDwSnq5cnjxrl25UICri9e9TGSl08mR1TvNqDGwAkpSAnW46xjoos2Mq7xIudTIgmb8E16sqR8YVRAsc7FEOctVitJnjBMgIUncjh9lIqd9nIEhgpPGoxiPgwZMtF5XhKYtq7Y9yycG8YWSVL6Vsm6za1vl-sPCS77nX1WXS5gO8MyxAhLI3p3WT5yqdDse_poib_NN0UDvIQw1iiDyngUGG7EkViMcoryQX1ZjPNmCF7d4SVMz8ZB8UTDr2ExMKCrw0eVoEogMHtcBF5t_HfBUxzJS1r9rNIciJvqb9iuAcWscVk1O9OLwxPs9NPvi8rbTonRYH8sD6FXzpes5jMKG__BElZFiiaVxID5sDFxqkYzBUDLk3ZXk-C-TjQzKJQVH4NqBzclqDiTQZgnJOc-JncATgZI8ydI18AmLBOjnhn2jmZOnNqTRyPUX7JU5cCQxLPm5k2mgktNgFj862s9NZMBmq5h2cxKdeuEqE4-8mVOJTwBDX1vKv61ZTGmsotCgvu0olV3wzIERKPrWQbKcR_9gIMQ0553-UGXn2ywr5q7p3EfjiyI7B_v_fTtcrbkTebpYUbIluIcDUmlVMLIpF-lut2RsbTtAwoN-CrugwzDp5ql7PiZJqOat_zhvDGfUkBqdZWrCD1KI45NVR0gzyDjCJXSVYMw8u5UCJlK91e9NSGNsQAUtUVFaBTHzGiRx17_BNr0Zir5UHypgVzuafjNg0w6ioIu1nLBGn_WgKlsRoz-1Si5iCrumCfWA6w6hrPgXbQDskVMA8jLgBwS4a-wugrn3ch25azAtUVWD8lwvHFWPnPYJELjS7Sp7umjRQG0djcsWG8iBGF02_jLlW_f0Fs5Z4b85R1CKA3CXDZzuoblAdGDUs9Bw1iWuP056TsYUyjLoL1EQde6vj2PZqGekLb4AZjzLMbsCJT-18aH2pCcHmUpbUIUmhWW_J2iRm0zIrOQaeySxkDpVOYvChCv-oHnxA7qJmMQx643nhSWmhQDJ8IBzO_jIlwx7RF4zV3WaNZsL1T3inCx4AcPdwm1ZUYOMPMyVtBgjj7EzjyCx9LSbc8mnsd3Pxask2UhOlCqgrgZH65wc_lWzJZbkXt5QwHpuF_r3w-yUxSJL0IbfSxZoWt5wUryHUDz5mXE37CKfpjD_8LSZRBglPrCcQo56GqwBEkaG8IxBoAR6JgsYPrnRJDlmurAjDStxFhqTUyjEbVYZoRtN37stHMR271tIy92sgFYucohGchfd_C0tJBAyI-yQzVqj-caS6GgtpuOPn3T60f88oHVcUorvQLn9PhwT_GDb_t3_M5qVoNa-olkjFrcSWAnwSIxrx3g0IINRySbLj95GRM-6griczvcFnM93IbEnnc7FSnGzSjA91157CPgKIHQig8x0tR7AADptRAoz_zJPQABryzY9wEAgXBeZbHEZ_sCAAAAAARZWg")

# %% [markdown]
# An invented student's solution.

# %%
from fractions import Fraction
from itertools import product

import numpy as np


# %% [markdown]
# ## Probability as a frequency

# %% [markdown]
# **`estimate_seven`** (1 point)
#
# Write `estimate_seven(n, rng)`. It rolls two fair dice `n` times, using the NumPy generator
# `rng`, and returns the share of rolls that total 7.
#
# *A function of `(n, rng)` that runs `n` trials and returns its estimate. It is run 100 times with `n` = 5,000, and must be right to within its sampling error.*

# %%
def estimate_seven(n, rng):
    totals = rng.integers(1, 7, size=(n, 2)).sum(axis=1)
    return np.mean(totals == 7)


# %%
check("relative-frequency")

# %% [markdown]
# ## Two readings of probability
#
# A probability can be read as a *frequency*, the share of many like trials in which something
# happens. It can also be *personal*, one person's degree of belief. Which reading fits each case?

# %% [markdown]
# **`repeated_rolls`** (1 point)
#
# The chance of a six, for a die that is rolled again and again.
#
# *One of `"frequency"` or `"personal"`.*

# %%
repeated_rolls = "frequency"

# %% [markdown]
# **`life_on_mars`** (1 point)
#
# The chance that there is life on Mars.
#
# *One of `"frequency"` or `"personal"`.*

# %%
life_on_mars = "personal"

# %%
check("probability-interpretations")


# %% [markdown]
# ## Events as sets
#
# When all outcomes are equally likely, an event is a set of outcomes, and its probability is the
# share of the outcomes that it holds. Write four functions. Each argument is a Python `set`:
# `outcomes` holds every outcome, and the events `a` and `b` are subsets of it, perhaps empty.
#
# Try them with the outcomes 1 to 20, $A$ from 1 to 8 and $B$ from 6 to 15.

# %% [markdown]
# **`p_event`** (1 point)
#
# `p_event(outcomes, a)` returns $P(A)$.
#
# *A function of `(outcomes, a)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def p_event(outcomes, a):
    return len(a) / len(outcomes)


# %% [markdown]
# **`p_complement`** (1 point)
#
# `p_complement(outcomes, a)` returns $P(\text{not } A)$.
#
# *A function of `(outcomes, a)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def p_complement(outcomes, a):
    return 1 - p_event(outcomes, a)


# %% [markdown]
# **`p_either`** (1 point)
#
# `p_either(outcomes, a, b)` returns $P(A \text{ or } B)$, where "or" allows both.
#
# *A function of `(outcomes, a, b)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def p_either(outcomes, a, b):
    return p_event(outcomes, a | b)


# %% [markdown]
# **`p_overlap`** (1 point)
#
# `p_overlap(outcomes, a, b)` returns $P(A \text{ and } B)$.
#
# *A function of `(outcomes, a, b)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def p_overlap(outcomes, a, b):
    return p_event(outcomes, a) + p_event(outcomes, b) - p_either(outcomes, a, b)


# %%
check("event-operations")


# %% [markdown]
# ## The addition rule

# %% [markdown]
# **`addition_rule`** (1 point)
#
# Write `addition_rule(p_a, p_b, p_a_and_b)`, which returns $P(A \text{ or } B)$ from $P(A)$,
# $P(B)$ and $P(A \text{ and } B)$. Try it on 0.5, 0.4 and 0.2.
#
# *A function of `(p_a, p_b, p_a_and_b)`. It is called 15 times, and results must be within 0.0001%; points are in proportion.*

# %%
def addition_rule(p_a, p_b, p_a_and_b):
    return p_a + p_b - p_a_and_b


# %%
check("addition-rule")

# %% [markdown]
# ## Even or high
#
# Two fair dice are rolled and their faces are added. Call the total *high* if it is
# at least 7. Find the probability that the total is:

# %% [markdown]
# **`p_even`** (1 point)
#
# even;
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
rolls = set(product(range(1, 7), repeat=2))
even = {roll for roll in rolls if sum(roll) % 2 == 0}
high = {roll for roll in rolls if sum(roll) >= 7}

p_even = p_event(rolls, even)

# %% [markdown]
# **`p_high`** (1 point)
#
# high;
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_high = p_event(rolls, high)

# %% [markdown]
# **`p_even_and_high`** (1 point)
#
# both even and high;
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_even_and_high = p_event(rolls, even & high)

# %% [markdown]
# **`p_even_or_high`** (1 point)
#
# even, or high, or both.
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_even_or_high = addition_rule(p_even, p_high, p_even_and_high)

# %%
check("dice-even-or-high")

# %% [markdown]
# ## A total of two or three

# %% [markdown]
# **`p_two_or_three`** (1 point)
#
# Two fair dice are rolled. What is the probability that they total 2 or 3?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_two_or_three = sum(sum(roll) in (2, 3) for roll in rolls) / len(rolls)

# %%
check("dice-two-or-three")

# %% [markdown]
# ## Marginals of a table
#
# The table gives the joint probabilities of a child's and a parent's highest qualification.
#
# |  | parent: primary | parent: high school | parent: degree |
# | --- | --- | --- | --- |
# | **child: primary** | 0.04 | 0.01 | 0 |
# | **child: high school** | 0.06 | 0.24 | 0.05 |
# | **child: degree** | 0.05 | 0.3 | 0.25 |
#
# Give each distribution as a list, in the order primary, high school, degree.

# %% [markdown]
# **`parent_marginal`** (1 point)
#
# The distribution of the parent's qualification.
#
# *A list of 3 entries, each entry correct to 3 significant digits.*

# %%
# Rows are the child's qualification, and columns the parent's.
joint = np.array([[0.04, 0.01, 0], [0.06, 0.24, 0.05], [0.05, 0.3, 0.25]])
parent_marginal = joint.sum(axis=0)

# %% [markdown]
# **`child_marginal`** (1 point)
#
# The distribution of the child's qualification.
#
# *A list of 3 entries, each entry correct to 3 significant digits.*

# %%
child_marginal = joint.sum(axis=1)

# %%
check("education-marginals")

# %% [markdown]
# ## Either one or the other
#
# The table gives the joint probabilities of a child's and a parent's highest qualification.
#
# |  | parent: primary | parent: high school | parent: degree |
# | --- | --- | --- | --- |
# | **child: primary** | 0.04 | 0.01 | 0 |
# | **child: high school** | 0.06 | 0.24 | 0.05 |
# | **child: degree** | 0.05 | 0.3 | 0.25 |
#
# "Or" allows both. Find the probability that:

# %% [markdown]
# **`degree_or_degree`** (1 point)
#
# the parent has a degree or the child has one;
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
PRIMARY, HIGH_SCHOOL, DEGREE = range(3)


def either(parent, child):
    return addition_rule(parent_marginal[parent], child_marginal[child], joint[child, parent])


degree_or_degree = either(DEGREE, DEGREE)

# %% [markdown]
# **`primary_or_primary`** (1 point)
#
# the parent or the child stopped at primary school;
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
primary_or_primary = either(PRIMARY, PRIMARY)

# %% [markdown]
# **`degree_or_primary`** (1 point)
#
# the parent has a degree or the child stopped at primary school.
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
degree_or_primary = either(DEGREE, PRIMARY)

# %%
check("education-unions")

# %% [markdown]
# ## Conditioning on the parent
#
# The table gives the joint probabilities of a child's and a parent's highest qualification.
#
# |  | parent: primary | parent: high school | parent: degree |
# | --- | --- | --- | --- |
# | **child: primary** | 0.04 | 0.01 | 0 |
# | **child: high school** | 0.06 | 0.24 | 0.05 |
# | **child: degree** | 0.05 | 0.3 | 0.25 |
#
# Find the probability that the child has a degree, given that the parent:

# %% [markdown]
# **`given_primary`** (1 point)
#
# stopped at primary school;
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
given_primary, given_high_school, given_degree = joint[DEGREE] / parent_marginal

# %% [markdown]
# **`given_high_school`** (1 point)
#
# stopped at high school;
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %% [markdown]
# **`given_degree`** (1 point)
#
# has a degree.
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
check("education-conditionals")


# %% [markdown]
# ## Independent of a six?
#
# Two fair dice are rolled. Events $A$ and $B$ are independent when
# $P(A \text{ and } B) = P(A)\,P(B)$. Let $A$ be "the first die shows 6".

# %% [markdown]
# **`with_second_six`** (1 point)
#
# Is $A$ independent of "the second die shows 6"?
#
# *Yes or no: `True` or `False`.*

# %%
def exactly(event):
    return Fraction(len(event), len(rolls))


def independent(a, b):
    return exactly(a & b) == exactly(a) * exactly(b)


first_six = {roll for roll in rolls if roll[0] == 6}
eight = {roll for roll in rolls if sum(roll) == 8}
with_second_six = independent(first_six, {roll for roll in rolls if roll[1] == 6})

# %% [markdown]
# **`with_sum_seven`** (1 point)
#
# Is $A$ independent of "the total is 7"?
#
# *Yes or no: `True` or `False`.*

# %%
with_sum_seven = independent(first_six, {roll for roll in rolls if sum(roll) == 7})

# %% [markdown]
# **`with_sum_eight`** (1 point)
#
# Is $A$ independent of "the total is 8"?
#
# *Yes or no: `True` or `False`.*

# %%
with_sum_eight = independent(first_six, eight)

# %% [markdown]
# **`p_eight_given_six`** (1 point)
#
# What is the probability that the total is 8, given $A$?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_eight_given_six = exactly(eight & first_six) / exactly(first_six)

# %%
check("dice-independence")


# %% [markdown]
# ## The product rule

# %% [markdown]
# **`product_rule`** (1 point)
#
# Write `product_rule(p_a_given_b, p_b)`, which returns $P(A \text{ and } B)$ from $P(A \mid B)$
# and $P(B)$. Try it on 5/6 and 0.3.
#
# *A function of `(p_a_given_b, p_b)`. It is called 15 times, and results must be within 0.0001%; points are in proportion.*

# %%
def product_rule(p_a_given_b, p_b):
    return p_a_given_b * p_b


# %%
check("product-rule")

# %% [markdown]
# ## Exclusive or independent
#
# Two events both have a probability above 0. They are *exclusive* if they cannot both happen.

# %% [markdown]
# **`exclusive_can_be_independent`** (1 point)
#
# If they are exclusive, can they also be independent?
#
# *Yes or no: `True` or `False`.*

# %%
# Exclusive events have P(A and B) = 0, while independent ones have P(A) P(B) > 0.
exclusive_can_be_independent = False

# %% [markdown]
# **`independent_can_be_exclusive`** (1 point)
#
# If they are independent, can they also be exclusive?
#
# *Yes or no: `True` or `False`.*

# %%
independent_can_be_exclusive = False

# %%
check("exclusive-vs-independent")

# %% [markdown]
# ## Your progress

# %%
check("events-and-conditioning")
