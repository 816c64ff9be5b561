# %% [markdown]
# # Events and conditioning
#
# 12 exercises, 28 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.
#
# To install `grader`, put your course's `.whl` file beside this one (on Colab, upload it), and run `%pip install exercise_grader-0.2.0-py3-none-any.whl` in a cell.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

use_handout("events-and-conditioning", release="6b1dda02", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4H6qFlxdAD2IiMc0K23NZCeYZ-Vr8JAqSNwvoH9lTft2FP1QIhfmQ7Y4VZJKJfgTi8U7wjjAY-dlDVOH7UQSSfj2fxBtqJmtyUIgupGzp536aKN_NMZwzyeML9pSHbH5kdP4AOpLnbM4sPaPasWOYyCcGzQS-p8U8a0lsFunKZA4ecX3WHmXnsFFTq5q1IrxDO-rv2PVOpAuThqOUDO1YMD72NixHQ9fucbKGTA_zedQdIofUJBz47wfBWH0__-pYC8aaC94bSVUoqDQmdK68jUEGK5TY73Q6KleBnIXccICCYI8YIBQRDTRgypQeLUTOKpYFa5GyN684ws8VamQAIn2O-zmXg6SsU8u1H06fBfq38CwmAVSDo_kidE8vnT0o8hDCksbI0sTlcaVZZ_cstCZCwi-ysHtZFkTYzGXxFp18ND6PtDhdTZcEKDWqPemB7635_as7pAYV4Iz1ufcOyxrRdmt-Ik66vt3VEzmcPTQJg9_85xCKbez3TrRxAMB0M9eceDBa_iaEmif7G8zvpwwUcCdjUC-P0pxujQeYWC-YVUOk9c5nI8IKp1eB4WKVXFrwMKHgAFbKHbb3zhawoL-5YEVkMjaoPkuaoqrLDFTIdA_Ld2TGPwOUzVic849J76wl2gZjAPZV_OwEIb0u6hWBAjQ82Hk59UNUY0GSXhv5JsSBBCrd_jvrl445J0K-viLiHs6O6EW6mJ1aKkK99mGSm9qTP-viVrYXSNRJb43BqZ9WucvxxQk5NIJzlNwmXEIq9onRiyqPxoqahiYixgG2I14PxN7w1y98OWHtSPtMY3Z1xRteSEYrrl2jm1metiikcHzvmdchG4C-OSy2UwHScoFty7tR6v5z4d8axiRINhs7InbV3WRkbf20ITZSSf4WrN9M_1TkOooRwdliSrZnCE1ufAQMS6KdIrcY2BTdvjflF7rJ6IoQGmUUBan3ABI3F_QjDMGE1FoGBKJWOTMOSP-yO6OJasF1C6tC6kByXjvB9t_3MDgybUJz1PviCbWTEY8Elm36gAg4YPme0au5pIH9yA-Ir6CYTvvsS7Iw9hTpOSZbJdBYkoEMOX7aN1xoy1_2njS1BVRirbMzjyL7kGRBNJ-sPJpdUlytVpPoOfzcqQD-xctwr30Vs7arTgy_-zfwKN92jLwXQtdUMeKIQiHOcoV6NnFB4xV4f6A-S9ot19XBYr8qQ84KrEOOUzkV_07x0uLyYu0_qPf-CTNcV_xqlQ_oeAaT-Ln1976ya7AHdZUTO298V_9biQ_5qvi-AIZXHbI5M5vXQTfSsLlQWMljPiJp_OvceXLrfZP3N3-uKXoWm01hHVUulaVUVY6xivR5qrPzvTSvJNOrNc980vo32f0g5m4RNTGYqGsJBrxdKthHPGUsmXc4IbQTfX7O7NabMtG1Os29PPZZoI2U_oby58T0omvYPKQ6natH7S4OE9SFTNBHJvbMtaYHJEfvufmgM0_huRPCV_V6FYHqiowAv_fROsWAOMSd08GCHBPNYmzpAkEk_we3Z3E784iQZcETHZKsrEBVwbTjSpNa3_Xx0aTyFH4YyAaw_toOdIvs5km3B8YS4pv45WXYUB3hPdngip6sVspIZu6BU5Z6RRvPdxjtPLaBxe3iUOCuE4bVpNd-czu6CMVPpD-jH2dakkuM7ytICDvyxZYiBDP_Q1pmQ8NtF_PeXzGyHCatM1yaRd_nbYlHAPHHEfsWfGTradcNZqrQ800RzYKcg4hnFWPspEaAyBudb4jatB4Bv7WTvKauSf7mtPAmtVSwd99VmIltFgGzylD0US1xPBVXI64ljWQzaStVTAhM9lpNAmkBdT3qEkdSYkntLYhdsgOfiAqADFWhdFMZ8CTqdm9Qn6KsWiF18VZ1zHmRWe9coiH9cDPgk5PIhDn73CI8wdb2YHMGmS6ow5jhvqxu4UC5hQqPL3YLJeIUnoCX4qWfoIIHRpic9u2axWvusI0ZroTNl21hUXIzw-mDg7lmNllqMLxDgzwdAbuIQgaxHWScMHnQHRP-cZX8erEbmenUOmIfBbLBrJVxQXBPogEtPy_jAAOX-dvMW31k3MIMmQQvtE0ZLeGYjWkF15SJspH7IWCwcTaFlj2vV44ODxdCOvP67pwcGBiFeCHJ5MKeiRpByamdqJ6pnKX2f3psPVIsOg8m_iOkGQMjxcX6yGQfZaczRHFZZ1GR25ZUSjP8woThRzoD3c-jVEvN1t8_m3VsQzNHlv3HQT-THjqwbtmKvo2C3kk1cMZ6FyNjp5a5H26oiUko4o4IEZtZ2SDGg1_1DsQWQiY5_IauLJUGXl6ELmL1WDWVUnH5HvbELMM2en5sOkFrsUnsw25-4p3bpUI-Qk6ZwV6fx6fwlIfSx8egr6lgYY5ViZvnqigBqrXUW_eb8X2WW96p2NCjg8DGPg7R5WiOyWMlqZRRKDCrpVNX0vPplvYq3fzxOUK_xJ0zEec-BlYy2Ffvyi-1JXP1ogY6OIuXEOz4dTm3ok8kB-gKegFrh1AzV_9jVCufpTstK6XFUWn5fXAO7nJoFAqIwRd7yzRNYSWiO9bomMCwO5YRT2ov_if2qUWvG-ZjjGTjuHPyaY9Iyep4vlEFnw7V_UirhExL3UgIKE-6zMFA4GMVufIuRLeJQWKo_fGth_MWuVHnjScObZ9att0GAZGdb6ulU5Jek8URn3vQ1xsvqPaRiUT_0mrJ-EAQxbuTEdq8Kc3FBVvAOFkd6H06JPhET5gDAe1aKYDJ6vd9aojKpwLnv_MzDNUoP7vjRSqLKI2W5s_f1k-ELwFUuQEVoRO9YUTT22vQowj4ACv-jaCyZBnuRRoIkLunAmdGhrTWGgIeMMLBEXlQ2JS0MsI3wvsZOUsfrvO64tvBCXXKjKd9C7i8BnK0NjWyzRwnfXKwnyft-myHKRmhckDxLP7ehnjAoVMDijMnbKOH1BWuy5o-F7AUtpaIvsTlF8dzavp82ERBPz2cTHJiPuGWJv1F-r3FSqk0de8r8dwxP7fUlEE3FpJ9qIH_Xz-WD8IcsXRaZDYq0RA2rNKwgdvofZwso_ag4pPsZs3hDF6rGFPZ3sIS9aEbm2R2kNMORY5l2hby-xm5pJokOXGOVOOlrT57LM6noh52BhiHjk_P6BgP5hkR9Bst_xlzVgubHmBUaUJzRC69KzlCw02hn-pEsKGszriackfbnmgcpC0ToGwlFoucMAy46zuUXInAJOUvIyzCHRNHahk-i8Na8GsEC4fnRzAZEQEzIBOTg-qiEq1G-46ak8IpPvYG4lyggn3e9LcUxHUrcT-lrCfj3cpBBtHWHRXJWOWo3JEGnPADig--rAx8mkaeqZ7qjIJoRNKauvjnYR4E-u4BPmohVKIJASqHCF1xORSurJW33JWjpKT7nOk-qzvCMPhhm23nEssYa_WUxFWl_32ULo0harcze7LJlvs5GWPY_yb72DDRdM8y-23KFZFsdFBsH24kGq6fxnlSP87rkizgAzJcRlsYg03vz_7ul4jXySIoQ6V--OQ5VoVTgfThenvL0qfyjebelZxr0PqssEnLoQClTjGU3cQqcE-BoBM3uXgar_6HDepE96ZFPDW2VniwKsWwex1ioekjkCPvBuSG62czPDRMfwekG3M62bDWqmzl1Kmv_mWrVj6Ogmguo495AVM4zkD__CwIE7w_gFQFHEPB7SwX-DCHdDL-4tqQgd4HyMUIXCZThCazA3HLwrbiTWrbE0ScXEaMPaU0jm3qggs70bp1bGSamIhszz-eRP7UC5DTsVY7aEzZAU9eGNyhxU7LyBi9jjP6_gtC2wz-VM_puQyvZZgUhhbvozEFUVMwUc9G33fBykUds3SUTtnk326RzZO3Eazd5JhrvGEEW_U6npIFxQXRngdLYEJZYdzGxIPL7o9j0Fz2XhZ09se3B2ZHIcOkgsH89XC79FzM1dcxqgSUGGFRFwpUnNAIW_miVpV9h9SyNkTZ8Yz0gaYg783uJWtO7LKd7ZqJmCiZRoJWtWZoN2GvzxpWBTgkJB-AbyH9L-3HbirZSw9kdxELJ0U5eAZnppR3Uu7c1GprUxqplXZKTvOWcjmNAS1ehxKbwJdIdQEzVe_1wz6320rcy5ubGePOSzlwf3RpCPXgLsB_WJWDljsuWv5tvgjrlkDKQLB3E25uj2BdoMy9lui6cbj59TO__0QYYIPH6SH7qA1wvykkp8LjfcUf8LnTGFXw8hR1HhfKdKQkY739wfHOLoTdwCM7G0Pn74WG8ZDMATun0LJzymM9y7rb6L68c10cQxzbugu1r9bvxc3edc5SsqHf0KRCwrt45ofYFwvpczIlwGlCBQWkGWbZCD1kCnBblFV5FvgEkTcMauRPv4BZF3yZT0xMltWUAo5-_xRIUBVlKwXrEsQgL5Y3r7jYY15xeWzmmCUM-j71uISshpQ-tFMys3rhijKCTC6jLwcvq6sqcC61cXqbtC0dh83MZoJnFFQouBEKuYlNzbZdGqGilzwBnH_Rw_ij7f9BVV1amySp0bVsdzUrYtcACYtdrCpQroUKspI-MshbqmVy_kG8eXJCbEijEHOS0Q9NT8_w_eLdI99NB_0K5EkFSy_yJ4OjQZtSlYjeyHJ-g_apoArkwV5zJTkLSj62HiJMUpuPcyPF5SVzOQ79ZB7Z-beWz8SGTwOPCSN2SqKEmjwstYmtqy-VzWMtm7C4vFSQgdVZ9Wpc1khNeP7a4pyXeTjJU4BMTvO39RTcyhWe99YIyDBa3p-DS6YuWoxzerQvho_GuKhcy1P7Ez9pAEBpAivZkEYD7oKEUccV8MgdlsV8MtOGLXPCpjCQbvc3NLg1PZNzch3TjHMF5f1zRCnvp-uuVWp6vwf3WiIgrQyoxErrgo9AfjmX2dJX5VSP9GLPEJNLnlCwR4KYNyon6N3s73cyGvdZsRVHc1Ssl9aACNhqlvqOZJBTFtometxlFRA_LCCLifONurJ0WK4In42eo-_HfzDO0j1Hq008Sf_vAj2WEmsHj8NCSiaj_E7S54CYXiW_OfVu_ySIEErKldL_sg_7vk_WgR96C1aQjSay1jrvJq_VG8np2aNgaASH9ULiypIbhkaCHxKQqwmLRilVKGuMSkTEk5DiDwERK39p-QmncXucHH3pD32Tp4zx7Aj3yM6CD2HsNLzskqhAPd6SNe9YYRxAH8JTnhH9LxKiKiXpz1zI4L9vzTVYe69QqhO3cnRKLlyOdvNJ9p3fEajY5hvHgiWz6JxbCJSp26gxWYGNkg_HNNIFkc1jLbvEGTbsvdlkbBXK3kRLphJ-3gZDvYfk1Mit9e2K0y4Og0o7L73fpXyJCdAT1wDxq8TlrJk-8ld3bUroLHnYu7cvVgijoppFHzjtT_bfZR0wsPwXmOqGrUYUYbIgQr4SBGlWI1z-mJ6-IiZzZKSxFvUs2LWSuJ0iHw-y7NjTPgUZ0RyfWn7VxW67qmD213ZXSqaxJGAFa51tmYZMojIiif4d_yIlg-rCpVdvjLYrX346VgE_NMCY24vHRxitoQpVNANLKXcOUHeKxY0H9hNuRmDYgM_YL0aRy1awVK-cs2YgGowh7Kbg2bpqcd6Cy7o7cPzjQGrWlxU212rlcjwhN_IHSMrcNXVhjI6G8dAQhryAT6Qw9K84VxWCEFFQBR8a-VWNqFBXxzBJwqeChE3nkY-w64RfGzJmJAlQGR3ITPl6fPARyploRbeYi8AtRdccyhOWyCEOqaCKqZpiZ1rmdH-PQlo_a5kwpklavfkmecWReJ6kYtf4w9rZF8u9w77eT2hEO1sOvwyyExqNuKPQTuuW699poLbsptzd64uavI2hIX-VxpXURluDijhbv8yAww91FxZ-zgpGtkXKIcnmmfgiHgJNR8oxyMCvQ1Q6g9Dg98kgfxkrdafzQk-vQQJT2vPH5_1_Ubl_lTFQCv3UB6PK8miGmnI4-uy9JU1Dr8kqnSAIgy4jM9STyUqHHZnltYMc2YeGIymt8VovEKQjLJTtzB4c6QLlFeyWxE2uql9LDQqKqkLJAhHY-mwaHEHlLiIVJGj-AmyACygx5N2yI9yFvQ7jNujDeAKEr4hMtNAOGlkjbbgH1Q2LtBGAxvU9iPwmv_95LrC59Wnk6Vmzk-2aLr70rgW7WGP9HmYlsRx-Bz43k8NNm4YuA0A0O8cCtcPocjNRMJtTTE-95E-e7Lgc5Wq9F7Vj0NgeaR5eHz0PaKB1Hr9aic_8j1Z5vuUvkmvwlahCQ6k1M1kiOydKwvHVsCr4AZQKtVPh5CoXekimBC7CeOOWAUwh2YoUoMu8lqxniWNlYK-WB5LyepGS9GZLj7a1y2K54yR2qA3IhbJWIf2zx2092PQw72WlbQ78fGeQm6SEpZAYVufgorUMJgjLjhO5vTcnE3fnBTeIYsVk3vn4iKy6R_3Sr6C4eltO7r84AAKyWovddXhzttNdg8W0m9WS-Zf0BGSbx7hfp6XaVMnE6GxGjnAdCqj3F3DG1Q5WZf0KXRKPrSge0owwlH3tKddX7uwo2gkEuEGeqxpZgsRrmWoJC6IYagu5zl-2c2ZXcIMWiwx1InqqB4E0uSxjFaT4ZIvYJEQZcIXa6YDmJ1EHa59kPI6YVtE4p-DS1-wdMd9V2SEVSUGdildexEl2Z0xVcwe3Advqx3s50Ww2VQIuulheVtNH6IgJetcuagq7DRcacuX4KawX35c-zrxNTOwYde_8_KMXVe_lTtlY50sSzqywsoBe2KilnT2Izhgw6c-ezAt_V-V1Og8wLEsFGyKSkL_BdLEgPBNU4C2bq8tMZqb91lrQoU33HyS0L4ZGRvAKZQO2eb5Q1vd__UhDVKHoTf11bU1rMA33dBQOiayp0--Meo3UMokvgA9g9W_Ko1WTMjp7ryZXgKEby03eUSIWHdah8Y9pyKlb0IyNM8orE2CfESWO9hFWiOmif3-15dM1wU_s-6EB_hfEIG6F43lX9hVNrSXr6ysw9LK-7fVOGQ56lfuCkvcwbBLCvVPJUvFKW6l1V_9_z_4gviTO9lPcN8zxuHGoXNqlVXIskB9EHA0C5EppE5rJProifhm5rp6zGd6ix8_yCvgFef2PRxMzthSzG_vH1eUgzdm1D9sIDqwvmuX_kyNMTBbD4dC9JNIoZSxbyqgvpsHddVFkMB2A4X7mupAmr3PVTZX_CQdeWRzK_dSmYtKMbIrzlRBXyt1ZyQGd4g3UXHsZa-OFSvIqOMXc65XCDyU5MFOy1Dxqc9RyAMu-UKoN53mv9snZNpyVaiSwCO-rSTeAKx_nBCVyVLMG9Kt8Npf273AElHqqoV1WithKDlqOqepdxkXC50BJWQGYj-w78ugJjVPfe-556eQRz1vbBZ-G7t4u4ib-pAoblCB4FR-MqxLekTdgEV4qnoFhbwJ0UpGvmIOmdeAWtGc8XRnVAB2egfj4JNGYb33GiYLS6Cuw8Q264J_Z7cu4aO47NilZiaiw70riM_FnTUz66OnDSWqB-zRzdY4xxIUUnVlLwNgC1TPTLgOpUxnHd6Q5-QQR-gL9RvMsJsxnzNmmjJouEql4cQqDHUxhSuQuoPAZ5wXO0wP_bS1ETLuGNCWbnTPU8IUSKQoaMtuXo6YovyNR5JwIsUKVWdn7PtkSoS5BACeERcshh2sVAAB-Cyr_QEAasLIALHEZ_sCAAAAAARZWg")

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
# *A function of `(n, rng)` that runs `n` trials and returns its estimate. It is run 80 times with `n` = 5,000, and must be right to within its sampling error. Smaller values of `n` are tried too.*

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
# *A function of `(outcomes, a)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def p_event(outcomes, a):
    return len(a) / len(outcomes)


# %% [markdown]
# **`p_complement`** (1 point)
#
# `p_complement(outcomes, a)` returns $P(\text{not } A)$.
#
# *A function of `(outcomes, a)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def p_complement(outcomes, a):
    return 1 - p_event(outcomes, a)


# %% [markdown]
# **`p_either`** (1 point)
#
# `p_either(outcomes, a, b)` returns $P(A \text{ or } B)$, where "or" allows both.
#
# *A function of `(outcomes, a, b)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def p_either(outcomes, a, b):
    return p_event(outcomes, a | b)


# %% [markdown]
# **`p_overlap`** (1 point)
#
# `p_overlap(outcomes, a, b)` returns $P(A \text{ and } B)$.
#
# *A function of `(outcomes, a, b)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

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
# *A function of `(p_a, p_b, p_a_and_b)`. It is called 15 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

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
# *A list of 3 entries. Give whole numbers in full, and others to 3 significant digits or more: enough to tell different values apart.*

# %%
# Rows are the child's qualification, and columns the parent's.
joint = np.array([[0.04, 0.01, 0], [0.06, 0.24, 0.05], [0.05, 0.3, 0.25]])
parent_marginal = joint.sum(axis=0)

# %% [markdown]
# **`child_marginal`** (1 point)
#
# The distribution of the child's qualification.
#
# *A list of 3 entries. Give whole numbers in full, and others to 3 significant digits or more: enough to tell different values apart.*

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
# *A function of `(p_a_given_b, p_b)`. It is called 15 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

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
