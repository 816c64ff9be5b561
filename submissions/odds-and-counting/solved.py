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
use_handout("odds-and-counting", release="9ea31817", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4JB0JMZdAD2IiMc0K23NZCeYZ-Vr8JAqSNwx4Rr4I8JKlHnlrOyrMbTuTLRi1WxjVdMMf_1O9oGd8Foc-sNOOChE8DKmYPRzmehI0St3W5TaCn8rda1hzIBsLROsLtzhEA97kJdbiZFIAcj5dPJAByDFqzCQjVFtVRfVMZ2fkth7aZAS1ghdUDS42FjFGLKxLbCIemDDzGBH8yXhSJX45463Ox2p4ebYpVSI5GHvRThITbuVgvqnM7u4gtoxjYgGMi67WflBUnrqKSL-0lzOtOIY5jR0f-MbYUxLAo-Z4m1G1_diAir552p6LAoiV1d2kgXu2u9DWZJho1kiNrue72qGzPlrhzVScF9GKmTPkl6E0xosFji3IMhK896rlpnAAT7v5jkQLXUHJ45pjsL-oPbpPdObKLDPAC4Bnin_c-e0lgELiVGtSbMFwWFJrD5-thHcD3odm2eBWy7btpaLQ9UCp3IszC2E4IJQTinZM5pC7n_iM6rZMA4v6G4mJK3tPLBIYpldhMp93jeqFc6AmiiCNbTJB48X0Y0BBBCZiLII7QrHDY-7RR-GM-lgRsSw8zMAcpLj4z8m4lqJ6P2XMSMIxNcCc0I66-yol8qmsLO0quGTnFRa7xp87NXRVOWa58cnYJxN8SV1B31J7QFPFq8qowz2zqdbahHBLH32t0akfFM2OLIiMxueqN4HVZE_fVwnIEPDyMxqpAEdTb8-Z79OmVOtSXYthI_vunUV_Or5n0RDgYy8ou9DHi1_jtyVwr79rINly5LtFUC4pboMKG9d0e7vD-NPOY8iy9eoMN4XbYmhXf6jGlaOj_3IqYbvSX9golnAKFLQWVqe0_mEBjRIkmFMdlxo1aSXC7wgi5Rmyb15O1MDuWcsgz6jAJi2GvgF3mzJQD2H6GE4K4Abau1gchYsEjqDEfZUFCQ5fkZ9PKSUCEfg0qtQ9s7wOc1fIPb_4_VzEAuy2bDSJwO5YArajxtAmWZ_Q1Wj_9fsA18weA1Y-9p8B16Qd4tlGGRua641a70_mSr2JxpHQeW29ylgfMb_eNlZD3eD_a_6IoNOljbbM4BDQawdFDLcLlYDxQ8_0KS-XC3h2TxPbIUEy3zbV9XifWPSYaTUTL68eEWoenxiCEcH3hYbl-X0SsT6v0oe5GceiykxtVrGom5pgeaqa2eAUDJqbin0QhbWStazL2VcwQATqgJfVDAmvxjLPyYGFEt-bZp3DtZsx7nItfNhTG8CzVrrY-HRGw2Uwn5r_h8vlh3xoDggoL-SzQE1rG5-h1lo6F9wHVYGuyi34-iKTRaWzFaTABNpeblkqO6Jqy59CrW0aQAmanq3WiTt0wRnSiVS1Bdnp0g_B9EOrlKgkAPaHgGJW_hAaz4V5Nyz9_1QYlYUDb7VsEyqdupoTjR5ItH--Lr41zSrzq9r5jffkwmnilvNUQTaM0bZqtk9EQO20wGcCMtrYHv6frOlQRc-XGD_5--rraSSUZTeH7nBku7s0ITYnDqo1TsJcHnCjtyApNfGG6pX_6KBIUd1nzMALSD6sK3Q6Dy6DlANo7SHIbFliaz3aSIzdspa2AFAXOblPL3CT6WoIQjvwX1nbXayvSXgIeGBFG_GonfiXHlj36MWWqSC_9aOOZSr3zJKNILP2YGb5oHaFBgBwFuj1D1U8NXKN8a-9j6IjD0JKuyIpxlhTBakQXoXx0PBgD_UbjyfMZ2XqZVV_n-cZMNRhx3ZaLxamsSKXH6oOwnZzepdcW7S-Fohm5omuBqDIeVSZqpiawm2GE4W22jMOE3Kw8DTExTmE-16RE4m82eb2t2x2QO-t8WQW_EuvTbg4P771UwGjiqD2e-ZmV2QVf3C3UjpT64KyZWx59MorhEwK7CG0-JXqlcGDqi8RbQP02ptXgmkon4s2rJ25mE3kGcso4TmnVWeUA8J09HQ4L0J8dVzXleDpVKVm1qVD3JqjhjGu56XGdQ4Nl_VtdtNkkKtfjQs5cnPSmhCBHIHM3zWZ7vx6Eo2uyu1yTlK9bcGNdzDp712E8zhW7KbKOo4e5PRcteNpGJg6aANNR5fz_dQ_8Gp0crKOvUt0Lm7S8EdcQL_2UAkE4iNvAp178iAATkw-J755Np0UFhug-3f95CqVfOcqAC4-7L8VEn0vZmC7gvrr0OTGYCxDA_rK7h0cLNwLAdAY8dma5uSBx1DEjavV-zb94Rfkd0GmeOD5aQaEImit9zutD-i3rFXmDWrNdaMsxmrr9eeX8Lwjv12bwNz_V5oLVtMsqRgzmSX7NqkeT5vo0o0gqpnPex93xvkbrtrEpDN57_6mA9AvVap87_u2Or94JDnM_DvSuQVvSu-aBNWDdwQm96TWCVmgmtr28MIG3K3chQd1YfVd8BD29sTUkl7Xt4CBJOZEhkNnUhM6ZlvP7hJk9JB0BbwN_rnW-yFy0Ov3D7VRJwEF-bk1sEvvq2T6stb621gFSfbll-A8z_RrInau8XsgJt0nBjpxQT-bGE9MmXKizAlD-K9Cu0ENB0bLHgGTX6OHvmT07r26CluZd5JZw2JpMFWC6roXEYm-6MSBxHy3qKc4Pzqsbs-SsGjCpv4BEQuBFrq0_5e258zmoWspF3ulwW2dOl6658O5bocYb4xmgklhREvHEb90JsngPPVPW13HJP7HtOdqBhdwbvhqNlfPQKGcGgHJhKGaZ20YEgLVrKbGpKR0uvR3Iv6iZbrN56rhZ16czqJHgkw2NyvlriylsD8g6BNz2a8kUjOGCS02EuOhwLhWzJ6r04Y9W2UnWBKAQgN61cxaboHohJAW5p9U9gJ5ADlQaNa8ySTwdsZSYa9rbdMEM9KHPrxu-K6akKrRp8-iysiINyAj9xRGroPMjHV1FeyFSQlO_rUh_g-2jormIgLY2p6QLCQ2AW9IM6ByeSMHYqsYHzsrYcf4_sgJN1XThYJ-Uc06jpbI2kkejdJa0ZKbfJAtCCSX2lOOgK_LclnpRZaA3X1lvv3RZ5kzzu9Z2otfoKJ_Qi8vYcHRhAjA3ETsJXvwL476je1YFc-Xn0BQDEo1nLMaVe9QTfp7V0gQ1r_1nds2MI_1NrbrpPuR42uF5d38DZS_pwFM024VYGCoCP2olHwcSRWLR_-4KuS-pCxSac8outdMqbZ4m7pjARpP_Xgr1BwKCzuP7NhkoE1ZmeUIl1tMNm_ncLm_t4jcbRtsxoZlIA450pTqLllPMATD5z70-zae9AVVA0AvqcGNPoAyM0MxXqSdE8VTvl2YCH5Cfvdw3H6_uqBE0W5IuyXoa7F_1_VqHd8vrHsDHDEyKxMvS7UzXwohWgMaZ1dve1cvMhx7aUGvWDQ14552GGGV58uTiduOSgNGfrHrUkdXSD1FkcJWIT98YJuBoI5MrefBO55YBGgFB7FX7cBGQslTKETuBUvyg8nwqK0UsF8nPvlNMyF6UECaeHRuUA3KKRsycrEXeFXTowUc2ZJATfqclPK5I3sLtuIIjAQiM1zK3Nej0O-b05UtgI1agiWekpCeuys8xpDE5o0M6kUwkpzGFAFIzdB9wfo4Cq6AFIzP3p136kMyPZpBoASk8HXxvpfA1nMp8mI4br3h6VH7IjVXAuRH7tQ0CsxGcNwFq5saTkAig7nBvZhS9B6O7d8LKgF8upIYdsmxUiNhVxUy1mS3MAdv_YFe44RyEPouAR5SXL_P74LaoR818I7q4Xl02vABQ6ctrzxk3fFgBCjnjC5b9AD0rWc7zq_vIoI8b_zyDaMa_WahAgcSp_kayUDOTiCqlYxM2F3x31hoGT1dfRV-pjqMBAfAVaKoUO-EpmySroK4MHJUCAkmzzuTes9RXHPoEmI2LjUx47lkdUhseGEvFR-AtRejOcWk3DyjHYJKNGrCWc2XfTaITkng4PlrqY0owDoAs3LmKo4KybyKw2attF__yTsrdaU2JWQN-h1sdFlYJ6vVaSfse4sBNi0aGRXgCO13dbjhmiVtKIw-MHZ0oWh2h9Pgn2MjFFv5SdtDyYzTX_Hi1o8ZZ25wxOR2jUtim7aFVDwYXOY19Si01uuW0f2HrPQkdp7SlHxkJPWPEIOYgi0z6pULzWCG37cW5TlakVQz9T9Lac937OBTYgTekN0NWeSQi4F1HTOA4Mesx5lf2vhWZwUyYqhLYbgvO8lgPUQaE2omqtrFT5lfTQVXcTAn7lCItvGmUcpmpUcGdqtBgLLYlwwnnRmTeEdhMBtdh3m_QJ3Sl4DT86oL-F7MeQDQPq-3PqScVl7hPZan652RQJ45KB5JYlK1UoLvwXbc7I9gcF4vqX9RrvtMyvpiw42fJWZJzWiXpcF060qj03BWRW9ALPyuuVAfOJOYVvtmkcj56ctlKzHfJrsF78AIPxvfKwPRkIuVqUqIP9SFMD7epfk3wpGkZCGUeD4v6p3lINtMki6adM7DRwXpDx4jHaIyJf0oxornqgMFg0SvJ8NuoOEvjE4dnr6O19zU9eQPk31pvG9rlvmj887gFZTPPgqV6voEBNL4mwkguBqvFgCv4uPsEr4QrEXEgoJFqo_qkKr05Dv3JmhebI30NSbacSurTbfiBFsoKfTVhJ5qxGOTPbrw9SjZT_gqgrxfhppl4lth1VhrCmXC2oT6RO_ywjvvvjmGKh2H9aEGuZPddBXL46wYKaru_7WlpkvtWZ7Y973mSGIYh9c3FK5NUpvhA8LDrn7Wd4AUgRmBBJREIvTLGJF2yt3wApCWD2TlGwkr8Ja0D_87GJinUh3i2gLws3WVWAvETUvQTPwsUtBpgr2fPFIciKV78zPUNlACUviJlS6TNllD69EbNCJgf_7a40iEG0QiHmOwMYd53dkmTIlTlGBTh_QSX9d_GxFjGuTP5CqeO6LnKnAxFHSRp78Dvxm8oJ8zZmlaLuJW4Vxj9FPFcOxs_Gw_Xe7b7xi-wlC_EZjXJjzJZ_vR5lnvf4aOl5WqIDnqx98xZzmP4WHTNdknz5PSyVTojEY-9AvJr7EtkQtsmyuLa8KiclrPsIYnZF7pWQCme3Qwl8JIMkSGI6jpT5Vy1D3mn5LqHa5xSPDp7Fgv-g35JSiAiq2nsz4kftwCbgyhPQgkke_jBA63DTaENSRo_DA6xXgNcmJlql67H0h2baKbDZncE7AbdTorbiJTTslh69TlGJhVLKsDnRgSdWNcYlTItuQbg_02WXAZmKBzAzR0WVV0ZEmUM_S8CeV63clvv1qkQXW2eHj_mFCpyr5u4uguyB3hdFti3CdZ4u-n7mNuq3T22wld92WaFB1goApyr_1zt_2lZ8ulT8ksSGfsPTGcWJFxNJb9Yc7pznb3JGQ4GwH4FUXd3joVB0tYyJ3aRmiDKIsHD74ipP1qYe76IUleZKdWuMu6oJ3__2g4PtVuYxX99Oo91ed0fyyLOrgFU5QEE56RXLqDJ7QBTEZF6EWQ3UYe-fGLXwdqXCv5bnmfH1lAkkZEVqY_GRfiFCVVqJcF2M3wlDe1ZC5B8J-kdReXkj6q4PH3-PaP0IGfUDvFjkbQ36EvGbmzfhnuYn_xDWKVI-OqoAJdhQzdSjmpKSYr8l_3pmRn_PosDtx7B5Bd7OWKxOZYOWWBM-8nN6NMHe7LVWQyrTjKyMqqEnqSsFUYnMMEosqKnBW2Kf96pB9wHr3gmbldsvST5TcvX0H9IXfFWJBr0mur83cxW_EFJREwPT7ALvDLYAyxgBMvIlj9xSLLDL-jLZiue10jMxDT7SzIiqJM1Xs36oqNXTMWopE7wH5X8rudbLGxMS9jDiigSM7Iu798IY4sysvRoq5gvckbO6e19-nZd5YkwLxigPARbUH9VwKgDzvE9o-5lJ8vFVNcqJSgL5ihpjbmNg8lTFE7N4AZkty7nAd0e3FPTu6UIx5l8ceYpEVcJtRUpQx5mooOsqFZoac1U54wNsSjTgmYuhwV6MrWG-C9XqvgdVgSzqQvBpoYwWBu_O4m6JAdZtOc23b0xCZrpCZLvgCFb42GLQTsdePJYS0vCoBSmqWVqWiFdBShLjeuY9YsOIsav9NwZTDT_YLZzr085gxMhA-rM-goXL1y08IJuIubMPLZ3kqMQPCXut5OASR5OqjjbJe6u0d8h7UYRG0hgxy_QwHlPmzsQbT4VqXpMrbXFPjFVv_Zwb3Du27cHqx7HlQfFSCS9aUfpg6W1vMJ4dd1rPaUowX9SCUnz1Yt7bsy0BjgKsyTJujZP0R8Wz28Z96E9mg-HUpPyQ38F-ttkqt1MIUPP5ttpoQH1YDkdEd8_jYevgUGb_RAwbnZWUhk484amXGAEMEI_8wGq1QLsI21xWAd1Y-wTlIrxRoLHva5JJQcO3oL37Ilu4-2vtjbXW4ruYXTzsmbEsMNype5aLak1OPm6TZMe4CdecKRQRRCkgDbkLmB0lXoV6DXAxBQnA99BUT1G0uKDq7xvMHPrNLeOzMdSYUA3DMwWiBYmVrNXiYgPR_jpGs0fvLprLEBdiVFhM9JcdxEx3y_SXQ8ZCw9bpUGL36tAdBy7Vgi2_PsuY5UR1e6s9mLi6VymoGkLBi_1G0uDQSKTW3kzlmthopKlf1yGE19nTqZd8qPAoYvbnC6eDJg7c7CglxYGPUn4qY8_9uYvdKMAH8hZcd6-A1ioEbrPe4ficUZyS1QfkIVkuEC0zNoZ-oPBKmzsgDVSLshlNiROwOkz_D4HtgmlfuMDHIzWJ2YPeGYEba92aAr6foKiQUcR0d2wuNarAhp_GunHjUMjY13MZvKfxdVdd9Jb_yjYLFb1nJkMQiwHtEOTzfhOkE92XmNRwFtgdXac9z2nN-f-ATBHffQWL7wWLXxQhHmfpuLqo91p2d9_5jJsnZ04YXilVJtXDIMhfv5HzGm29ZQaAJ_AE6hE6-eZdHn3zve6AnQTMoD_ewKTzkPZafTqaZ0Yr4bShc_2wt1dx0gxP_sOtgqEXPKJKvew1i-TYKradSSHHGyFal0TDgtA_EKt--gIjErYxzGZRH2dXTYfed1zr9b7TlTClpx57HkBGM1-EvAObHl33WBB0xTDwhj1Yj0oV-ph79jMzBWVfGXQX0qi_YvLtYLsxhvf0c12ztWIqbz0-2nMNX-yHj2gDbYF1dEuy6M4dO-A2mixwkO8QzF2JiwalE5hmwHrHA9qPynVR9l3W4D1TrxaXuPOA9GX1K2bZ4MRwdVan2_NFbeMfrx6R7XCKa0I-J5_aDUGBDTgZcKK4xxf-bjdWL5GLTWnYksxa7HxIUgYEj8hdsN6rpKCegv-v7c6Wt3j61HDRPilch5grs_MLXsoIuLWDKsAGXspFdVbG6-es8fy06LmMAXCM_tKpycNBywwGMeDgwzVeoj0dENQoUeDyS3zW8mQEGBD2-txfYGA_0bUrUZazGcLduZrs5Nd-hiI0X-MCHgI3ny759GBhl4hnAEWuKWdGmd19zbJdqg8GGzYDlQ33fDuO9c_dk1NONsRBq6A3GbNa0HpUuAPrnfQSowrv3BzaYGAT7gMFFrCtJY0dEiN8n-kUsJ5NecwQHHzObtTSbpSjQcL5KJ61e6NaIyenWXplF6QOjoNHJLztfJPl0JAYFvC5ZKBk_DtHvEm4i23Fo5jtyARAsF1IRMKon7bYqDTKUYlscZVCHE2GUzNjiq9CTfZtfzECZXqPT8MGKK-FNBYDA3CuYnzondxKH-k0lX0a19PNqAq1jwMsUIJjpAvI87Ven0nxIdmFLl7yIW2Qd8uR9wXt7EScK8qM3eP_2uwx3nM1LIpiTi61PBdMLETacGckQqd0WOOW3IxQEcxei8R-nOLq409CBSJDsGyY33DHWliYpyDxX4tSj_938GaseclzWLfglNNUhQJbF0RlFdjBGvXv0FcplQo1VlEZJTVAPnzG1ZL9dyXrjJQOMT2eTeDsc0BHWmKyoc4Om0xh7S1So1WXpqz4AAT0K5Bl2CkaeWUDwI_3h3u3R022juBQ9-mNhdebb4aJCRfJgtlLuF0HgMj4DFGRYGPnwTXYO5ZTkFjGDqZoxAOodZiZTRWC6UlE-f3O5Z_Rn3mOZk4v0Tely1Ex-jt6x1zmEyBP67u_7RvVnTIogCnU9580MwO0gQd49JJ3crQgKn6hb1lrz6u7992RgwyATnkPMo1DOC_gzWe9st7Q2SJz0MFGOCHSG7T6s71dOOsYBXIlRmMD97xrp57KxsGo7IaIywj19BRqLRqdyC37A2SSFBOTCdVFLSPXo-LSV_YcyhVKNMKhDTzK5q6EUJU-tgaBOj2s9s4RBPrh2f70eS50lW987-MK-MsD-K4_vIiypzbDYlUTkgSMG790SQrn-_NQ4xv9m2KpbPJYayaNY4Dm_-pfliuyUT2YGMQQ-ngJPU9hzFHBFU1OhkWZtX7-2SZtNyye68JPC_7SLXtgVdPrJyMKkhaHpEmpO1TYPOEdUvgxwmKpqpK9NRdcZyv9p-J-2tQ7tX6Wb8XQgHc-M111RGGVzzQB7YFdquCRzFcZAf61FNjiJXXPxh3ip7FwCn696cp78fxDedMxmY9MaPIz5NHmRkO9F42sOteN60a4wcbXwbeLbIzPQ5vHufSQrRFHLjOCBn-EhO3PYDLeC7LpHLXPui1uo3fiMillVUtd1CKgEnmbDl8ZM9mQjeOu_263G9Wy9djGdVuy6A6xxRIl-I3wt0GQj2mVGekR_MWb4t_Syq-YYZUoscLPd8GmOJUsNC3AOw83s9wEHy8MSImPoEDpV3zYSeRpWv3LGoIRjQV9HxawrxUrs-A6DV7Tkhlk4KRvDJGyozv6qyd5UmbHwgXLx-a5HIgyMfk_hZnqhPPcATmjUn0r-F4cLDUXvzj1dMOkbnMjOVtcRnXk9PcfKVYv30jJGB1SxfG2M-t_veEfX9HmVe1o4racaNfYxWCKuxEzqXkXMyIQ9kHeZnEoK8RPdoMr4XHrS58LyhW21azn4gVxH5bWZoC54Hjirwph5rH7ITk4wmHSzD-5QBiX4r2sOaNeIizZ_qL7GtDMrkdnU4QQQfTWugD8-joN6cAr-PCEjqdY9NZJphMnzezpnkDxlk8nudVDph8AIW1uJWjMkkzAyPx1hBXArIeondPslIV5vjxwDAcS7-MoIDWCQjxAYkHk9HLeWCtGK2Ax_ZHMjbxHfQGSv2jFI-vfNVj0_UsyktUF1HzRfVE2oe_w7A3JKGUxQQ7bkGA4KcIwL4L2_vi8GWbIDmR8kwMuqwRTHLTNaN6Zfv3X6qA8WkuEppN7Yl8bfjykq_J6bOH9G6L5Rgy50JnBIRsLwOf2D-SmT1xDb4gPI2W3-0p4DDByZihnCpXuLUbrh6cVRosB_RLj5bHGnyqL_C3jjioJHeZ43aAs82Qy6O8lc37aTugWreBDipnlj5hvs5mUP1O1WjJNmScRuhv4a-znf2F0qp4zsuyESPr6UupQfLZiRTEtFmuy1Yi2f4bFsnPNwmi33os6x-8E8IXpB-l5P7VD_ur-ud3QmJsl55bOUnLOSER46dwOBLT2NcL_vJLWPY81t66ZUPtuJrSJoxxL1-r78V_79rWzE2vYjvu4j8QP3cvxL6uyhUwoCKG5HKyac4a6erFayV2Y77jTV7Gs7H1MrGGzqhURg4Tg8oKWbDfAg_WuR18eVLVi0KWy21m80FKWXb-H8_tQG9n6Uphiw77_S-oZy2SY__jPKTNGrudpOzPwIjXMW0K8ukoDzz4FU-nJlPgAC61Khr8KffStK_t8_OfzCtMztTDRMwjoH195JugX6ieqz-d-_NV9ALHyAjf3PHQ9xDd17RvrWkp1MGbF54mwAUcg-yKJLjaTym2FhpbW0qyIoHIMEHWWwYYLLyg2-XGR5RYjcuGl0e_Zjq8sdwD9BB1jqhI-cIXGucJPrhNQOX5CvsQy8FpAMZJLkHD6dDJDZvsD7fwOdV1M7LrSFyTBK4KOwmq2b9JzpB9GqzC8PzSwMj4WPQc6PCSYWRPZx1xUtvy-NWFApMtW1fsJ0bmkkhii1NtIjO7pnurOB8gXGFJY8WQdswmB-IFbCZWgbzS-vM_k5XkyWhyADxDcUI0Rnh-rBLAQG-oFkMYSkellqMy26wdTXB4zAytNlx_IJvVdyyc1HruRiGr6hm-qxhORGOKdwyEx-uD4A9ktiieL06Qd4BO2oFSUH2A5xVBKUADvcQSyJdqvuH8xEB-EUxjJtwPHlf438ZrLl2R1hbo7gfsg1Zga5Fq4oMj5eu-AJIy7OjyDIKtd3Fq5dwAWTm11Dwyk3lXqxkKGdsbNAyYPtmX11VvSLzoMgnYqiHz5SBW4gKvBMJynrr_msn-l9lkWcQHEKIr9S8Ijd9Pn-q2HgyCWrNR66-gxRa5BtFmlaD5lrPvG_xINy9SLlhkHZKeD0TYYjI9UbSS-X2k2VftVY4wPMuz_Qyw-5E_ed3Mbkf6oQpg5sBtqo66zzKvmV-ITVBP2nfIcKgwX7St65zpNfFXQLFe_QE72o_hEcNYyXe-IFp5LMFg7ncmgxIgYcdP2FmiZQybzSyu_ycqS2UjHBUotjJ8VVie37WLvKmYwI6sQ5kCTioBBkL2jP7apoP_smRAK1QW2fQg2uN24O7Gh4gGwlrWDNUWUpnnsYyGDEx_UF8JildIDbUPbH4mS78puSAsiJmmtRnQ7XFj1Rnl8NazKacOdvCL6LyWfjT4ROsTiX6NHHwOSnh8ErJp3qAdP9vSAMuwRVtDppCTfuTMZgfRBNAiXaP2UlqMXFOIXDQwVZ5rbQw8CvPgbhYytd9797muQ1mMTbH6vo5t9CdsXQIVttVmbe4mWZDPsdGf9Iue00ZwX9HrtDgLqn2IwfmEzs-udbV5XUGWwrYaHAckqZXwJIizh-xLxblnDTELlb_mEE8_UQWhkMZsncjHR1GGHSfkqvSCAR7RHmOjW31vm3mtGNy5bxtUd4Gagxa2WI1voNzG-ko1c7tJjJ46GG6iz7R-jM_AEpnO7CgPQkKE0ipBewiHBGIAxBZ8u6BSbvSgUYioF23zN_XK8zuPrRiMfYdUEkW87nPCCfZMVdcdinDeemcATrWUR_yMDVnEhlfPGGvXHBHcJ0feGrZxQWXdx1nrWBHa7MT_HvtgUjYrQXwxNWayx1Os9yKb95LWN0nqvx71FHpgS2jTT0djYULQm0R6cGzgeacLv_jT4xIFLEyhgqRk70A48fBKssrZ0af150YlmWQ4TdE4cFTYFGLkPcvGK41x4G5QWj40lJmXhygIq66bn8_UNXn9Ba1qECpb9Lop23WlIHVyWbY3Yybg2ccYGW6AChPKC2nqj_dgbXWoiziEX1kfncAlL8c7nhye3_GkubcEhKV1hWZf9E8zhUQJqYg3rv9qJXge9GnFjY7euSrOX37NlR-KdEGIhrcuFRfz5WRNT0Zea1QGyy5MspgTRmBoxZquFiH1UjSygzg5vj4MfiW5x09pV1X7bAzQTFfT2cthDwSFo4sm8Mww4FNa_xl2NJSaV_v_OnZXfSSylz9SaL18-Og-pAbFnLMQekMcaPqjupmK3eFpNCCjDK5I2N9HCf7x7Kd7HpD-hHDkOW1oKQSuS0EJAA1DSKxsKg1zXEekzTny-TJo2SEfT4TiXDFKClgTd9eFpa3gJSuwtwakaWvwmKhslHYYdy3Rdntk3opzHHxVdOSY7WXmrefuPiIsFQK9scY6chP13rcU4Ei2vhpAbigcZtxacOr9vhdB3aO8zK6gPFkY42vCK-wvBAX6mpz1XXaOCZGtz23GvRN7mZuT1VfbHM_I0VAhvLnTV3G2jsFSXEmuAYzScg5a_XrRmxxw9dAhLQek0c6sKBWnBUu02CImQJNUszjB1h-bZ2EluE7Bp7qICvu0a-DVzqPaFo2wFOq4GofX0g2zBn8RA_8NntqDQOrgnhARzMzYzyICYlMZe7aJX33nvW0GIJ456tmY-nQ7iyuXD7yg4QYNAtEw-CUR_fS0A_gbSF6mpAz59ro7Xe49WnEyPHz_f-MFEgEvbvIRu19EKYdgmFO3M4N0OhRWFHD2AKR2oYxkL8wyYWegS_0AcPLhDuedjdHekdCW8ae20-je5AmS5w3G1HC55Pp8IbLtqJnl_7JKiZrss26dBzBQWuPSNQGasOQq-nAcZRx71DbQ11UzGaoNqIRNKfhcUAk-1HIL8mDN8fW3RflYvjLRpWMEgUIZkRImOs2lifaSW4Sd5qpdwXkoSWua6dTeWRgN1iuPZNFKUMgdTiaTTmiyO83GTB8HL1e6SKeiaGa5gTGm-CbToSBdxcjGWLa7B6YhNDct3y0tRL1MWwkBndijMEd9y-ed41100y0xbvZpfPtaWTD27eZbr4Ocp2h4F4guMBWZR72CIBru91as_TurlLr2FutqHgQXFgXwRHS_JsQIAnK9mpcqDIG28MCbQ1n5ffFVwOAJR1y-_gX4ApYB7m1qF_IDyHU5UhNKSLDWKSPCbXbvlb2P-_DwvaF8OvOAvD7W4LxT-6XGdTdMtkhG0POFAnGOr9MEoY5KSmAGZR47aCrIwmLosn5jtyE7-wx7Hm_uBpxtB4JpJlnkqzUv9WUG3K8gSPFbASOiNJJdQBpTiDD8jTQ-rhpq6-Jqn3uAAAAORxQjgBUi3dAAHiSfWgAgAbjcyXscRn-wIAAAAABFla")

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
# *A function of `(prices)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full and different values kept apart.*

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
# *A function of `(n)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full and different values kept apart.*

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
