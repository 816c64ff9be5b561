# %% [markdown]
# # Odds and counting
#
# 12 exercises, 25 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.
#
# To install `grader`, put your course's `.whl` file beside this one (on Colab, upload it), and run `%pip install exercise_grader-0.2.0-py3-none-any.whl` in a cell.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

# This copy has the standard numbers.
use_handout("odds-and-counting", release="b715b233", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4JCoJNFdAD2IiMc0K23NZCeYZ-Vr8JAqSNwx4Rr4I8JKlHnlrOyrMbTuTLRi1WxjVdMMf_1O9oGd8Foc-sNOOChE8DKmYPRzmehI0St3W5TaCn8rda1hzIBsLROsLtzhEA97kJdbiZFIAcj5dPJAByDFqzCQjVFtVRfVMZ2fkth7aZAS1ghdUDS42FjFGLKxLbCIemDDzGBH8yXhSJX45463Ox2p4ebYpVSI5GHvRThITbuVgvqnM7u4gtoxjYgGMi67WflBUnrqKSL-0lzOtOIY5jR0f-MbYUxLAo-Z4m1G1_diAir552p6LAoiV1d2kgXu2u9DWZJho1kiNrue72qGzPlrhzVScF9GKmTPkl6E0xosFji3IMhK896rlpnAAT7v5jkQLXUHJ45pjsL-oPbpPdObKLDPAC4Bnin_c-e0lgELiVGtSbMFwWFJrD5-thHcD3odm2eBWy7btpaLQ9UCp3IszC2E4IJQTinZM5pC7n_iM6rZMA4v6G4mJK3tPLBIYpldhMp93jeqFc6AmiiCNbTJB48X0Y0BBBCZiLII7QrHDY-7RR-GM-lgRsSw8zMAcpLj4z8m4lqJ6P2XMSMIxNcCc0I66-yol8qmsLO0quGTnFRa7xp87NXRVOWa58cnYJxN8SV1B31J7QFPFq8qowz2zqdbahHBLH32t0akfFM2OLIiMxueqN4HVZE_fVwnIEPDyMxqpAEdTb8-Z79OmVOtSXYthI_vunUV_Or5n0RDgYy8ou9DHi1_jtyVwr79rINly5LtFUC4pboMKG9d0e7vD-NPOY8iy9eoMN4XbYmhXf6jGlaOj_3IqYbvSX9golnAKFLQWVqe0_mEBjRIkmFMdlxo1aSXC7wgi5Rmyb15O1MDuWcsgz6jAJi2GvgF3mzJQD2H6GE4K4Abau1gchYsEjqDEfZUFCQ5fkZ9PKSUCEfg0qtQ9s7wOc1fIPb_4_VzEAuy2bDSJwO5YArajxtAmWZ_Q1Wj_9fsA18weA1Y-9p8B16Qd4tlGGRua641a70_mSr2JxpHQeW29ylgfMb_eNlZD3eD_a_6IoNOljbbM4BDQawdFDLcLlYDxQ8_0KS-XC3h2TxPbIUEy3zbV9XifWPSYaTUTL68eEWoenxiCEcH3hYbl-X0SsT6v0oe5GceiykxtVrGom5pgeaqa2eAUDJqbin0QhbWStazL2VcwQATqgJfVDAmvxjLPyYGFEt-bZp3DtZsx7nItfNhTG8CzVrrY-HRGw2Uwn5r_h8vlh3xoDggoL-SzQE1rG5-h1lo6F9wHVYGuyi34-iKTRaWzFaTABNpeblkqO6Jqy59CrW0aQAmanq3WiTt0wRnSiVS1Bdnp0g_B9EOrlKgkAPaHgGJW_hAaz4V5Nyz9_1QYlYUDb7VsEyqdupoTjR5ItH--Lr41zSrzq9r5jffkwmnilvNUQTaM0bZqtk9EQO20wGcCMtrYHv6frOlQRc-XGD_5--rraSSUZTeH7nBku7s0ITYnDqo1TsJcHnCjtyApNfGG6pX_6KBIUd1nzMALSD6sK3Q6Dy6DlANo7SHIbFliaz3aSIzdspa2AFAXOblPL3CT6WoIQjvwX1nbXayvSXgIeGBFG_GonfiXHlj36MWWqSC_9aOOZSr3zJKNILP2YGb5oHaFBgBwFuj1D1U8NXKN8a-9j6IjD0JKuyIpxlhTBakQXoXx0PBgD_UbjyfMZ2XqZVV_n-cZMNRhx3ZaLxamsSKXH6oOwnZzepdcW7S-Fohm5omuBqDIeVSZqpiawm2GE4W22jMOE3Kw8DTExTmE-16RE4m82eb2t2x2QO-t8WQW_EuvTbg4P771UwGjiqD2e-ZmV2QVf3C3UjpT64KyZWx59MorhEwK7CG0-JXqlcGDqi8RbQP02ptXgmkon4s2rJ25mE3kGcso4TmnVWeUA8J09HQ4L0J8dVzXleDpVKVm1qVD3JqjhjGu56XGdQ4Nl_VtdtNkkKtfjQs5cnPSmhCBHIHM3zWZ7vx6Eo2uyu1yTlK9bcGNdzDp712E8zhW7KbKOo4e5PRcteNpGJg6aANNR5fz_dQ_8Gp0crKOvUt0Lm7S8EdcQL_2UAkE4iNvAp178iAATkw-J755Np0UFhug-3f95CqVfOcqAC4-7L8VEn0vZmC7gvrr0OTGYCxDA_rK7h0cLNwLAdAY8dma5uSBx1DEjavV-zb94Rfkd0GmeOD5aQaEImit9zutD-i3rFXmDWrNdaMsxmrr9eeX8Lwjv12bwNz_V5oLVtMsqRgzmSX7NqkeT5vo0o0gqpnPex93xvkbrtrEpDN57_6mA9AvVap87_u2Or94JDnM_DvSuQVvSu-aBNWDdwQm96TWCVmgmtr28MIG3K3chQd1YfVd8BD29sTUkl7Xt4CBJOZEhkNnUhM6ZlvP7hJk9JB0BbwN_rnW-yFy0Ov3D7VRJwEF-bk1sEvvq2T6stb621gFSfbll-A8z_RrInau8XsgJt0nBjpxQT-bGE9MmXKizAlD-K9Cu0ENB0bLHgGTX6OHvmT07r26CluZd5JZw2JpMFWC6roXEYm-6MSBxHy3qKc4Pzqsbs-SsGjCpv4BEQuBFrq0_5e258zmoWspF3ulwW2dOl6658O5bocYb4xmgklhREvHEb90JsngPPVPW13HJP7HtOdqBhdwbvhqNlfPQKGcGgHJhKGaZ20YEgLVrKbGpKR0uvR3Iv6iZbrN56rhZ16czqJHgkw2NyvlriylsD8g6BNz2a8kUjOGCS02EuOhwLhWzJ6r04Y9W2UnWBKAQgN61cxaboHohJAW5p9U9gJ5ADlQaNa8ySTwdsZSYa9rbdMEM9KHPrxu-K6akKrRp8-iysiINyAj9xRGroPMjHV1FeyFSQlO_rUh_g-2jormIgLY2p6QLCQ2AW9IM6ByeSMHYqsYHzsrYcf4_sgJN1XThYJ-Uc06jpbI2kkejdJa0ZKbfJAtCCSX2lOOgK_LclnpRZaA3X1lvv3RZ5kzzu9Z2otfoKJ_Qi8vYcHRhAjA3ETsJXvwL476je1YFc-Xn0BQDEo1nLMaVe9QTfp7V0gQ1r_1nds2MI_1NrbrpPuR42uF5d38DZS_pwFM024VYGCoCP2olHwcSRWLR_-4KuS-pCxSac8outdMqbZ4m7pjARpP_Xgr1BwKCzuP7NhkoE1ZmeUIl1tMNm_ncLm_t4jcbRtsxoZlIA450pTqLllPMATD5z70-zae9AVVA0AvqcGNPoAyM0MxXqSdE8VTvl2YCH5Cfvdw3H6_uqBE0W5IuyXoa7F_1_VqHd8vrHsDHDEyKxMvS7UzXwohWgMaZ1dve1cvMhx7aUGvWDQ14552GGGV58uTiduOSgNGfrHrUkdXSD1FkcJWIT98YJuBoI5MrefBO55YBGgFB7FX7cBGQslTKETuBUvyg8nwqK0UsF8nPvlNMyF6UECaeHRuUA3KKRsycrEXeFXTowUc2ZJATfqclPK5I3sLtuIIjAQiM1zK3Nej0O-b05UtgI1agiWekpCeuys8xpDE5o0M6kUwkpzGFAFIzdB9wfo4Cq6AFIzP3p136kMyPZpBoASk8HXxvpfA1nMp8mI4br3h6VH7IjVXAuRH7tQ0CsxGcNwFq5saTkAig7nBvZhS9B6O7d8LKgF8upIYdsmxUiNhVxUy1mS3MAdv_YFe44RyEPouAR5SXL_P74LaoR818I7q4Xl02vABQ6ctrzxk3fFgBCjnjC5b9AD0rWc7zq_vIoI8b_zyDaMa_WahAgcSp_kayUDOTiCqlYxM2F3x31hoGT1dfRV-pjqMBAfAVaKoUO-EpmySroK4MHJUCAkmzzuTes9RXHPoEmI2LjUx47lkdUhseGEvFR-AtRejOcWk3DyjHYJKNGrCWc2XfTaITkng4PlrqY0owDoAs3LmKo4KybyKw2attF__yTsrdaU2JWQN-h1sdFlYJ6vVaSfse4sBNi0aGRXgCO13dbjhmiVtKIw-MHZ0oWh2h9Pgn2MjFFv5SdtDyYzTX_Hi1o8ZZ25wxOR2jUtim7aFVDwYXOY19Si01uuW0f2HrPQkdp7SlHxkJPWPEIOYgi0z6pULzWCG37cW5TlakVQz9T9Lac937OBTYgTekN0NWeSQi4F1HTOA4Mesx5lf2vhWZwUyYqhLYbgvO8lgPUQaE2omqtrFT5lfTQVXcTAn7lCItvGmUcpmpUcGdqtBgLLYlwwnnRmTeEdhMBtdh3m_QJ3Sl4DT86oL-F7MeQDQPq-3PqScVl7hPZan652RQJ45KB5JYlK1UoLvwXbc7I9gcF4vqX9RrvtMyvpiw42fJWZJzWiXpcF060qj03BWRW9ALPyuuVAfOJOYVvtmkcj56ctlKzHfJrsF78AIPxvfKwPRkIuVqUqIP9SFMD7epfk3wpGkZCGUeD4v6p3lINtMki6adM7DRwXpDx4jHaIyJf0oxornqgMFg0SvJ8NuoOEvjE4dnr6O19zU9eQPk31pvG9rlvmj887gFZTPPgqV6voEBNL4mwkguBqvFgCv4uPsEr4QrEXEgoJFqo_qkKr05Dv3JmhebI30NSbacSurTbfiBFsoKfTVhJ5qxGOTPbrw9SjZT_gqgrxfhppl4lth1VhrCmXC2oT6RO_ywjvvvjmGKh2H9aEGuZPddBXL46wYKaru_7WlpkvtWZ7Y973mSGIYh9c3FK5NUpvhA8LDrn7Wd4AUgRmBBJREIvTLGJF2yt3wApCWD2TlGwkr8Ja0D_87GJinUh3i2gLws3WVWAvETUvQTPwsUtBpgr2fPFIciKV78zPUNlACUviJlS6TNllD69EbNCJgf_7a40iEG0QiHmOwMYd53dkmTIlTlGBTh_QSX9d_GxFjGuTP5CqeO6LnKnAxFHSRp78Dvxm8oJ8zZmlaLuJW4Vxj9FPFcOxs_Gw_Xe7b7xi-wlC_EZjXJjzJZ_vR5lnvf4aOl5WqIDnqx98xZzmP4WHTNdknz5PSyVTojEY-9AvJr7EtkQtsmyuLa8KiclrPsIYnZF7pWQCme3Qwl8JIMkSGI6jpT5Vy1D3mn5LqHa5xSPDp7Fgv-g35JSiAiq2nsz4kftwCbgyhPQgkke_jBA63DTaENSRo_DA6xXgNcmJlql67H0h2baKbDZncE7AbdTorbiJTTslh69TlGJhVLKsDnRgSdWNcYlTItuQbg_02WXAZmKBzAzR0WVV0ZEmUM_S8CeV63clvv1qkQXW2eHj_mFCpyr5u4uguyB3hdFti3CdZ4u-n7mNuq3T22wld92WaFB1goApyr_1zt_2lZ8ulT8ksSGfsPTGcWJFxNJb9Yc7pznb3JGQ4GwH4FUXd3joVB0tYyJ3aRmiDKIsHD74ipP1qYe76IUleZKdWuMu6oJ3__2g4PtVuYxX99Oo91ed0fyyLOrgFU5QEE56RXLqDJ7QBTEZF6EWQ3UYe-fGLXwdqXCv5bnmfH1lAkkZEVqY_GRfiFCVVqJcF2M3wlDe1ZDM8dro9mxwGyHZE2tL92TrFdMwQ-lUhnW6RDVzhclQ31Jr3ezqLaAfmN0YY2qsAfzD1UmlrWzc9hqjCE_j62UMc5dw-Ar5IUUca-Fve8Jth_ydKp89VvQCvZK85ZzktOxY87YeRySnt1_qCuJ5EzdeN9pAETbKvKhzjxv0HhB2mARP4rwUpH3vHc8vPOS4vtdncxSto9bOWFfp_n2YoEGFCQ_HOaVR6MforCrTjL6I7WQliDbywIektRksG23wnTbBgqeMUhBsNl64AHrXHoOSGzLBItyVs6tb10wii9fnqNV3Sd5cspqhB0I0ZXro1GxAa0hQxNVfrWljq2Q4iDuxlTRm0qYMBzTzbbbLsHUgrswq7cnWTG7O6cdVNGg4V_Hcaa5Ng5WKQ5HXSWPAi6TZJXYzp7J-Yn34Xnh1yWL6hsimYNhNRDtjSM10BwTk11kZwPx8k-f8NCq2ylqiiAfAE_OfYHRJjkQpDar1c7QYdtcS87fuJLrxk7jzaNT3lE87JZBsbU2TdtCAcmhw65-XjO3CcqmCsO2b1851ylS0KRkavLhrNQn3WScJbhzO6-JGrrcau5A7Afpst37BJ2C88oCeAHXatqx_mq7ehqMNcFa0g-S7vj2ENrPfIHBz8l8Btl9Y7q4IWtm7RKmAyD8VwxGZJ-l0mIwEPTOtj_4m1b0UYStcfz-OwRXlZOwEF9TUvYb6YuI5F_kCKMB9NFM-wbxcOCHoJsC_sUjiWEUiicFZLig-ctZWXIkoiMOmZBduvB5D8AQsdJ7qOnPn3seLtTzq0W-WadU9GKxRIh5X6tkodwaoVKgoWzIVn-asizIR_tRTU_f8yNToVvLADavSu7k_YRR-xD9YVvmNDp8ByKSKeVyBmHNQXteYzdbPSpAbfSk6bxFu0kibS3Vil_kxyGnV1eDaoLX9oQ0Wuyr6eAq-tWeVWcMkHJNcX282SV0yN2YQkyNV7K5JuRR6q4b4GPdGs_WUUOboTHQfBM30LT5XLsHhoTY-PHBG7-Xllgox84PXiCEIgj5jDyHMJVvep6YTitlrp1IXLyS79lgwr9CunCBbJxtJWMX3f3DPS9uEYiRgg36bEpFdiruxY7Jb5JqeElzQc4CaMbY8auN-pqac8Jypn0IChYaVDfOrINJ4Ai-WJebNkmYRiA6PXWKMJt7hMJry4Nrs8tvh_S_KgahETMAlj_ioZjvwPuL5xt39fpcwo8LMqpxJByEGlqI_ISuNv5xXk3uYnkLAf3HTQLd_bsN5OzREmRB9t1T2Bgki8eQNNU4rYbTH_kqs3BojaihnM990qH_6qm0BA8QmiQPmbDMwILkIy7ulSz0iyyQ6INxD5dDHlyFlsca1xh8nCAtn2OaVH3-QDb4QMSSgMCMYbBuXUKZVx-s9W1JArxjkS5nZ9-HmLLRkf26ZKyasimGoy6fmolltMvdoC1I9JOk9gjFMMQiC1zpPLEOk9jBqKX9VIM-PZurqu7SdXiK-NFJgzo7ZUwpSmkpIpD1LG_l7vWYKdKIFh_WPJRpLE0Tcwpm4C40AbBMPvcQop8-fYepV-Dub0B5JzJnCqutdpPgrt86v73NZ-Ib0t1PdggG1tHOJmYR3hCUJ5SaLJrJnCKQagKxKcFbkmiUQ-3ZNeW3FTbQRC0HK34YDQcBLYAvlZOPesiIKsqrLn3NDHAA1BE1p8NeJHaXB4NqGBq82JtNH7tIKJ4tFBWB6Va-v0nsvP6WVsWU_SFVpgGg4SVEkSdMLFxF_XhLSEg0RVavCN_K3xB2WYiIzKSUfcws9Tz33LCCRS0EZd1Q0F2VVYFImToVhj0vkTn4oLId-QVvPM0ie6oCKA0eyt5CkKBcB2KL28oUfobCtYmIJFsWCmzr6d8LCOoMAgC-NxVsKAQ5DlU7R18I9MHsz-e3jEkphXtcCmOTWB0E8gS3TjIWnw9fpAK0c7dkKOk_2zZyXw8OKKUJgrl56QUBNTGuGd0yUESWZh4oHHrh3sl9927kGpwN-SJuLypYIie8OB3UyTYZjpJPEBEg2foBBdCRIXijFCtdwWzKDfdxNwYkvbkSR1SyRO0-eTSGNdk7PsRehu1S897kYrD-vcCDpr_t8JRgfTmVbf6evFCVr12uYUwE1zETUQOknIk42nbHMpaIWEtXN2lK9Kp3GlOgf7h_nd0pRgyCw0Rjg-Tn81C9MpiDCiyQ0iF4qnSH_WT887EYlyl1GN-1hqMjuXt2F52BS7Yy2LHjsv57EclBKqAzuXnMIj-pgOHvRbAT-4uH4HZuML42G4pMQavMOTDqP1wEfNJk-xqKYNwai0eLNK3-DM1wD5UZOQkJTe3GAhwiWBm4HlYLCxJzmkco4QpE0rOcfJw0B7tW1UhFYDN9yQdzStgI0Hta1e4drONbdIB537uXl2OWEB0BVP4YIjGtiG5u4WwVhtMGH4XLOJ0nZMV8Y02v9CZ1TfyXBYp4akC40sbereh1upYWWl3dRCzBB87xw-mSy5C4VF0A6JVbi0r-LyCL-xl0eixCVr1zB1pVBgkw6cvgCaQ8QFjfCpZ6SmjZUKWTZxF2vCwhdHOuT8cqkAcLSif1vh8fE4Af-rXvBswIX0RJsjfOXVJrVkkqpDxtwIX3zRSXwRB1EgEVC_GF3B-pcMBerGCIWfE7S5_IMicY60n-N--U3-DBGNbDgXgOpe4v6oosZqrt_Dl5SEUZ6W7P-BuD7We_xLIgVSQKo65PwiCHSIdexSYFUC8Qxo6_aL2KOUNOZUKomDTiVQGAonsHNees5YnGnPNKo6Kz9GfEafZRnm-5b1CozuFmb3pp9NbEHXhLwNRnkrbQ5zy-EteXc11iUGbq93-Rbp38DpNtVKObnOFf0c4Yf0T7pPHEImq4g33GdwYefgv7D5yxQobq5zKfmbwCLcE5aVdBN-Bh_7CIv_Gohr1E5Ryp9ugp6CWst3dBMneGE3z6JMLDTg0jAD9d_CgtCXMZvJBNfiMjytCpDneSIHm_gt6gnUEsRVqklxlVNdcPRha70ughVwFjCfFxre7k96nj5apFDBdTjJr5KFT8fNLl7FUQnnlFkupmpLBYswXqJFatq2vrAdD6kfT6OHVdks8uDMibv-i1mUPW3dnBkj5cPYFFe0vlaMRIRkURiFs0aq71wpXFpwJeXXxLqBWpUMw8oVIPkdHnEyaQQ0-sECuIjsPLS3scomnRJfZocKQwshwmChPL4Evf4fqe_azgEXfwwvYxTbNXjp0bwqAzjfUzpth5qn-YJmODOgKUltGdVUTI-N4TNKvUYbAa3dKaiI8Go84FJUFrvtqd8NDGJzqbuUP0f9b1vrnjrQu5W94bKcj_mW0kyOp2Ccowf6Gn2yx85pIdQr87P6H6AvfA1fKbPHtmjkVGNtNdwaCrVDoW815oCrJxcd8ad2tVEclr7O6DEVmCBFhc53R2B6-Rb6j5TQjAHeeb9pCP0uyA8u3MkTC9IQT0fLCJ9_rv2XLsw2RFM8hcEGy0RvLChM1rayTNQLSLEJbMouDOR4pCZNWelb7Q0baKMl3cer6a1-bjsIHgf44C2MPHSpgbvDk4mFOzUQNbQDF-zw8-IsfmflJjpNs8jjYq7vkL7e4A-ch4T3kQAo-IOqROPq-R50L0zf2lApThkf6nwVDxJaPqjqgbCw2kmmxRkFQBh731NtutgsLnpehMCUG-FY0PK3rwxM57nQRWQD5j6HRjQuMYTCVgB_dEqzRGW4uFoaShZiO0Cz_bXoVeE5iKTAzel_Kom5rVssjA5Y7OukhnjZnhwVnLlWr02kZVg8GUwcd0zwajdkC6j0vY9hotyY6SNajF4vF0iorhtqXcR6Ur3-uvjh2mCsw3u5jPu9_wz20kOwRwzarFE5NpoGleGLB9OILVbsOUSSGXYE9l7uS0efbQFlAjV32lDUDdGzkLThJZFOxQggd3eNCBfpgtglIn77JKmm7DJLr0UeYeOvHBL0zXvq_bGQuG_RDlSoZNSH-mpch9wF5H3Y6wMHzTUWo4hA1FZ4KF_XwhE59zhtBuGY271bdR87QbI5iigCZXLinTAa6Mn1xwOUSu-faV748aUEGf_IEB5mLSKvh3MXlPEJV8_PCicwC9VfJigLv5US8tBldOMV4ih1nWISc59gawlO--0OLDDJQVFRBn7k5CjQdtW4C5gR1x5QqdJyeGwp4hHFzK9y7iI03r4FcT-0xKBrywR1vczTeH07ulIFtSG7IKJoT7qWZ4GlYeB6gp4-duVwzafIWvXi0qSxCu9iJamRLMw-Ru5p1wksmS43EAkPxr2tkvdbfjlCHa2oopwBYNeOxjnXnDd9-zfGS3uRLJVhUZ2L0jMtIo5Sd0DPXPU_3odXhwV_Pc6mjtjTtb0MU3g4tw0X18CsJN1D5IRN2ST_jb2tLxArGILwp57XK1S9i3nmu9AEVcjIW-qwzPko64EfzAZsD4TwClKewNQAPL9QEwsk7-58wzLWOLovw9zGX_pVcj-TxElv1wz3dKBjg61-VAGgcY_3pu6ySTX4gkwpTpuYkmPvBCujDHyM6BrAF9o1LHfZ2N2AK7OYUL0WqjWDBNWFW4BUN0yS8zTFZR30swB0o7cWIbfsVF9TAEfTFHDXXGaQTSNrFcvZfGaWyfmZkV0FzvAshAF8x-YmoJ2ixCWLZgQWOrB8MnYGZN72SRi1UdhQz7An0YoHsi4C_jKmnU0sHWrNqnMdxvkzFO4EVegGckznUH0i_xm6f-mnIgUI_nG5yDa7kxlzFdpQgVCIIg3FkJY_zp0_hTlmiFikdOU0r4hHuCD2PlAUJvuxkE93QVZm_X0WN2pyWctCfevrV28ksle1UmxX1aD079wFf_dNFEfHl88OUIYTmYPkj5HLz34y1vqXaR2EfW5zUioz1QihCbW8jwax2tVhpNu1HQST27XnyhfnGztbH-yh8e0SktWVwmgPJaH7NK68z58wPpEh_Wf35717H_v9hnvQZNYmwrfcfbdoyKTClId5J2zz8NBy2L0ggNw8iw9yO8cQ1LBSibttuZ1PPHLBUZkoAMDwv6j_jdXS7oQUYQCkjaBIEIcNTyYnitR__FqAnC8KL10FDy6Fg8pLpkDt9QWJNEbuItxCcNR5pKbtPBm6SRGBmBQoki0pUQb0po0b6hqzLgMQ3DIc0cVxq7fUX4cDTctzv4ECbsnU8Br1CBmid8Ygb99qa1fTGaxzNXmVb4Dh34MbvQ-GRMz3qe2uUVZPXTONLVVdm6uFxH7DjuoDOMwzKBRLL49w9yFr02FJWEaFsFXDPS66a1MEFnKEDvt0CBkf6yIUqbIt779jtuXnlouA-PVi1AUVsuf6c9AVFSRzdS8ZumT66iosipjxbMc1jyQWeNYfeqWuO4SGRJaLm5Nj7BgydiXLDLsz82REiuwyob0zOhftOJXMgjzg0d9dTW5doy4U2-kYBQT5Lv-zQ5vWRN83jg-6Je3pSkQSxQCHAnJg_MZ_TmW8f27oYDouQCZ-lRB984o4hWKNW6sg_XR_3aJQMM_P07Fh443wnWcf7bAYjOxZevEx7Hd4rNFSkkczBE1eqmYsPZeAoWqEq1Bl8MVjQXb97_sUlct8l9bLXxsMxFlRSVISmYgjkawy14P7YzllJvX0oGfxhyiewU_JjgUPA7QNwWPGhJqy0hpXcBqyudie2_1Q3g1XylUoV14HyTFJOoXXkES7qTcDUxoTfr1coBKJ8nJT6_TeelLe3ESIrxX5lEx1BmSG0q1-zeuMnuEGE8sc3VxF6r3aK4UgbI527kRNr-_VjfTx2OTaUNb9DutdhWwfIu9oRkIWL-R1-Jng6hXqbUGRtC6UUUlbVuUFj2llql917hgcgTIuZ0riH1k7A1t1keSmBleWhcw9eUiIiYtU-HiKT4sT1RDslfTkxUy671w2Ab0qM4eN7K8q2eR9qMPM4VV2LmYQvXWr8R4R-G9SjmAbyHfUIWq-sc-CG1NbsGSWeQUyrW8TGkFsRrW89MsdCIzdJULpckLqMLuPXPZRxglsRhMpq_vM9CjdlU8QTDiI5qB-9PQqb5rGWAmaQnFBAiSm6R5u1A9xFQh_Psc48G2rRHKLCug7-fOYlR4x8TSFZxKQu_OjCxYHybADApGZciVcMWNaNf6uxEyzq4T709LYdFVycicDSFoG33P9xZQyj8XyX9sqeU5CmiasV6gEuwels-QcsYeayHrPb7t11BULvjwkPPvtTvRe5fK60A6BHFUjbLnbnVhOYfIEQXOGfL0wBl1Q3KjWe4z8w9RjAreiKMJla7luYo6C1VmxOv93prOWQ3QegjBVsrtN5ubaSQhtarr1FyFEgpITGyWEctx4Qh_lT0_URIyx48Fb2Lqz6fFUaGBgzQBGgIsvvkJo64TmK8mZLNKWhG1ciNN9RSftRYZiSSv5J9Ve851no6f0lkF-qxfAmZbQYTHuLdWvjDgDs2jBFJS1phOE7fyl_e1S6WkJ4VFyrQbgWDR6poju1z28AtS_RGA-hWC9fp_G0HXUw-RplPC5v_1sXLrBDy3h5SOCznrbXW62-YOuqMtZcI-dtksmXifGnYVWZrULhWCp1EKqsKCS957xcbUy86W7z2aK_8eq1SFhZS0zZAJNButGGOgN6oNc8eb9E9oZKzpTsBiaZjKOIKF4rcxMPPwshuarploCgKM370qrw8V1Wrun8_8wEq7b4Z9pwHvL_eKCZoZNZj4Ke86QyQmUy7v34n2trk-5gREffq18m9xjj7V_rGIjUbnlppS5fqseMV0O1aSFcgk4vbnLn0sMBzJXGjvNHv8UxX8jGLDSgYiZGGWCRqzA30YU0wAR7iES4CQZ7ddUXiiDyVXuoa9X35RT-msfc8pGxM0wCAm-aNUQVgTnUXwIfUl-3TbOANItGMqoIWeeACqtzOPqnTIRdKMCfmvBzgxy3AQbLf5HQWFVptSxRBgXucz4RAAhT3V1kJy0vXyGMTRwHAg-ZpbXH38Gtwc8mb0Qfs8UNzg71Jq65O8Enk9RTlA1dVB_Xn0Td4ptCzDQwUZBDnKdgXvcWSogFavhvrOo-XM1KVg8sXoDTKkSn2kfBCpY0FR27TIwLpBW93dc5IaFEPq00Mk-PY4AAAAAPUBvcSEUKwTAAHtSamhAgDj5YPmscRn-wIAAAAABFla")

# %% [markdown]
# An invented student's solution.

# %%
import math
from fractions import Fraction
from itertools import pairwise

# %% [markdown]
# ## The punctual ferry

# %% [markdown]
# **`p_on_time`** (1 point)
#
# A ferry is either on time or late, and being on time is 9 times as likely as being late.
# What is the probability that it is on time?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_on_time = 9 / (9 + 1)

# %%
check("odds-nine-to-one")


# %% [markdown]
# ## Odds in favour
#
# The *odds in favour* of an event say how many times as likely it is to happen as to fail. Odds of
# "3 to 2" are written as the single number 1.5.

# %% [markdown]
# **`probability_to_odds`** (1 point)
#
# Write `probability_to_odds(p)`, which returns the odds in favour as one number. The event's
# probability `p` is a number with $0 \le p < 1$. Try it on 0.1.
#
# *A function of `(p)`. It is called 12 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def probability_to_odds(p):
    return p / (1 - p)


print(probability_to_odds(0.1))

# %%
check("probability-to-odds")


# %% [markdown]
# ## Back from odds to probability
#
# The *odds in favour* of an event are the probability that it happens, divided by the probability
# that it does not. Odds of "$a$ to $b$" are written as the single number $a/b$.

# %% [markdown]
# **`odds_to_probability`** (1 point)
#
# Write `odds_to_probability(odds)`, which returns the event's probability. The argument is one
# finite number, 0 or more. Try it on 1/9.
#
# *A function of `(odds)`. It is called 12 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def odds_to_probability(odds):
    return odds / (1 + odds)


print(odds_to_probability(1 / 9))

# %%
check("odds-to-probability")

# %% [markdown]
# ## Reading a bookmaker's price
#
# At *fractional odds* of $a/b$, a winning bet gains $a$ for every $b$ staked, and the stake is handed
# back as well. A losing bet forfeits the stake. You put €4 on a horse at
# 7/4.

# %% [markdown]
# **`bet_profit`** (1 point)
#
# If the horse wins, what is your profit, in euros?
#
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

# %%
stake, price = 4, Fraction(7, 4)
bet_profit = stake * price

# %% [markdown]
# **`bet_return`** (1 point)
#
# If it wins, how many euros does the bookmaker hand you in all?
#
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

# %%
bet_return = stake + bet_profit

# %% [markdown]
# **`p_break_even`** (1 point)
#
# At what probability of winning would such bets break even in the long run?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_break_even = stake / bet_return

# %% [markdown]
# **`price_in_quarters`** (1 point)
#
# Another horse is priced at 3/2. Written as $k/4$, the same price has which $k$?
#
# *A whole number, exactly.*

# %%
price_in_quarters = 4 * Fraction(3, 2)

# %% [markdown]
# **`better_price`** (1 point)
#
# For the same winning stake, which price pays more, 3/2 or 9/4?
#
# *One of `"3/2"` or `"9/4"`.*

# %%
better_price = max(["3/2", "9/4"], key=Fraction)

# %%
check("fractional-odds")


# %% [markdown]
# ## Decimal odds
#
# At *fractional odds* of $a/b$, a winning bet makes a profit of $a$ for every $b$ staked. *Decimal
# odds* state the same price as one number: all that a winner is handed, per unit staked.

# %% [markdown]
# **`evens_as_decimal`** (1 point)
#
# The price 1/1 is called "evens". What is it in decimal odds?
#
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

# %% [markdown]
# **`decimal_odds`** (1 point)
#
# Write `decimal_odds(numerator, denominator)`, which converts any fractional price. Both arguments
# are positive integers. Try it on 7/4.
#
# *A function of `(numerator, denominator)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def decimal_odds(numerator, denominator):
    return 1 + numerator / denominator


evens_as_decimal = decimal_odds(1, 1)
print(decimal_odds(7, 4))

# %%
check("decimal-odds")


# %% [markdown]
# ## The bookmaker's margin
#
# A winning bet at the price $a/b$ makes a profit of $a$ for every $b$ staked, and a losing bet forfeits
# the stake. The price's *implied chance* is the probability of winning at which the bet breaks even.
#
# Exactly one horse wins a race. The list `prices` holds a list `[a, b]` of two positive integers for
# each horse. Try your functions on `[[1, 1], [7, 4], [9, 4]]`.

# %% [markdown]
# **`overround`** (1 point)
#
# Write `overround(prices)`, which returns the amount by which the sum of the implied chances
# exceeds 1. Give it on the scale of probabilities, not as a percentage.
#
# *A function of `(prices)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def implied_chances(prices):
    return [1 / decimal_odds(a, b) for a, b in prices]


def overround(prices):
    return sum(implied_chances(prices)) - 1


# %% [markdown]
# **`fair_chances`** (1 point)
#
# Write `fair_chances(prices)`, which scales all the implied chances by one factor so that they add
# up to 1, and returns them as a list in the horses' order.
#
# *A function of `(prices)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full. Do not round so much that different numbers become equal.*

# %%
def fair_chances(prices):
    implied = implied_chances(prices)
    return [chance / sum(implied) for chance in implied]


race = [[1, 1], [7, 4], [9, 4]]
print(overround(race), fair_chances(race))

# %%
check("bookmaker-margin")

# %% [markdown]
# ## A coin and a die

# %% [markdown]
# **`p_heads_and_six`** (1 point)
#
# You flip a fair coin and, independently, roll a fair six-sided die. What is the probability that
# you get both heads and a six?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_heads_and_six = Fraction(1, 2) * Fraction(1, 6)

# %%
check("independent-product")

# %% [markdown]
# ## Catching a cold
#
# In your town 50% of the people have a cold. Today you meet one person, chosen at
# random. Someone with a cold passes it on with probability 0.2, and you cannot catch it
# in any other way.

# %% [markdown]
# **`p_infected`** (1 point)
#
# What is the probability that you catch the cold today?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_meet_sick, p_pass_on = 0.5, 0.2
p_infected = p_meet_sick * p_pass_on

# %% [markdown]
# **`p_not_contagious`** (1 point)
#
# What would it be if just as many had the cold, but passed it on with probability 0?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_not_contagious = p_meet_sick * 0

# %% [markdown]
# **`p_no_contact`** (1 point)
#
# The cold is as catching as at first, but the sick stay at home, so that you meet one of them with
# probability 0. What is your risk now?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_no_contact = 0 * p_pass_on

# %%
check("contagion")


# %% [markdown]
# ## With order and without
#
# A club has `n` members and picks `k` different ones. Both arguments are integers, with
# $0 \le k \le n$, and there is exactly one way to pick nobody. Try your functions on $n = 10$ and
# $k = 3$.

# %% [markdown]
# **`count_ordered`** (1 point)
#
# Write `count_ordered(n, k)`, which returns the number of ways if each person picked gets a
# different post, such as chair or treasurer.
#
# *A function of `(n, k)`. It is called 12 times; points are in proportion, but none are for what a constant would pass. Results must be within ±0.001.*

# %%
def count_ordered(n, k):
    return math.prod(range(n - k + 1, n + 1))


# %% [markdown]
# **`count_unordered`** (1 point)
#
# Write `count_unordered(n, k)`, which returns the number of ways if those picked form a committee
# of equals.
#
# *A function of `(n, k)`. It is called 12 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def count_unordered(n, k):
    return count_ordered(n, k) // math.factorial(k)


print(count_ordered(10, 3), count_unordered(10, 3))

# %%
check("permutations-combinations")


# %% [markdown]
# ## Pascal's triangle
#
# Row 0 of Pascal's triangle is `[1]`. Each later row is one entry longer, begins and ends with 1, and
# has in between the sums of neighbouring entries in the row above.

# %% [markdown]
# **`pascal_row`** (1 point)
#
# Write `pascal_row(n)`, which returns row `n` as a list, for an integer $n \ge 0$. Try it on 10.
#
# *A function of `(n)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full. Do not round so much that different numbers become equal.*

# %%
def pascal_row(n):
    row = [1]
    for _ in range(n):
        row = [1, *(left + right for left, right in pairwise(row)), 1]
    return row


print(pascal_row(10))

# %%
check("pascal-triangle")

# %% [markdown]
# ## Counting heads

# %% [markdown]
# **`p_exact_heads`** (1 point)
#
# A fair coin is flipped 10 times. What is the probability that exactly 3 of the
# flips are heads?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_exact_heads = count_unordered(10, 3) / 2**10

# %%
check("three-heads-in-ten")


# %% [markdown]
# ## A bell curve for many flips
#
# A coin shows heads with probability `p`, where $0 < p < 1$. Let $X$ be the number of heads in `n`
# independent flips. For large `n`, $X$ is close to the normal distribution that has the same mean and
# variance.
#
# The arguments `n`, `low` and `high` are integers, with `0 <= low <= high <= n`. Try your functions on
# `n = 100`, `p = 0.5`, `low = 45` and `high = 55`.

# %% [markdown]
# **`heads_mean`** (1 point)
#
# Write `heads_mean(n, p)`, which returns the mean of that normal distribution.
#
# *A function of `(n, p)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def heads_mean(n, p):
    return n * p


# %% [markdown]
# **`heads_variance`** (1 point)
#
# Write `heads_variance(n, p)`, which returns its variance.
#
# *A function of `(n, p)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def heads_variance(n, p):
    return n * p * (1 - p)


# %% [markdown]
# **`p_range_exact`** (1 point)
#
# Write `p_range_exact(n, p, low, high)`, which returns the exact probability that $X$ lies from
# `low` to `high`, both included.
#
# *A function of `(n, p, low, high)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def p_range_exact(n, p, low, high):
    return sum(math.comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(low, high + 1))


# %% [markdown]
# **`p_range_normal`** (2 points)
#
# Write `p_range_normal(n, p, low, high)`, which approximates that probability by an area under the
# normal curve. Use the *continuity correction*: each count stands for all the real numbers that
# round to it.
#
# *A function of `(n, p, low, high)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.01%.*

# %%
def p_range_normal(n, p, low, high):
    def area_below(x):
        return (1 + math.erf((x - heads_mean(n, p)) / math.sqrt(2 * heads_variance(n, p)))) / 2

    return area_below(high + 0.5) - area_below(low - 0.5)


print(p_range_exact(100, 0.5, 45, 55), p_range_normal(100, 0.5, 45, 55))

# %%
check("binomial-normal-approximation")

# %% [markdown]
# ## Your progress

# %%
check("odds-and-counting")
