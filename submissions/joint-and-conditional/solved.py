# %% [markdown]
# # Joint and conditional distributions
#
# 11 exercises, 26 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.
#
# To install `grader`, put your course's `.whl` file beside this one (on Colab, upload it), and run `%pip install exercise_grader-0.2.0-py3-none-any.whl` in a cell.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

use_handout("joint-and-conditional", release="c443f83e", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4JOuH1VdAD2IiMc0K23NZCeYZ-Vr8JAqSNwwyy-hxZwT9FOeyiPh-kr9UohF3B2PUQaV6Hwa90DJQb7NzFPoxCEfAaZgPq5KXa_O4BGfxV4osA_6Dsj327MLrdJX9bmI6-NdtBzWKnWl8FFYREluohKVobns1TRJX6kGl9UjDYCS3n3M_WDAxuBSfgWhs90K5ArFgwxKPUIn6AI1QNWSqLbmWIqSBci6D1nypYTlySY7pX27t9hLkPMMJbZPHikFN6nzG0VX1WXDE5f14DwEqRrEvudhpzpJp176r4p_Ua0SK-X5RsFpCEccBbphEck1OZK7U-8pTfFzgdgrRdEuV6XVGbPvd_Xc_mgneuQ9WnNIl2HKWxiWMNPO7-Y6wZt38AIB8JIgd4XGDidv5eLnTN0B33ZQNJNTO2fmR2boBVE8r6UL66A5OpiKyX3eT11zRJZeaq5K0ioTIFx2u2iwMf6N06LH8eHNBnyC74v3Igh7jCNMPbB_Hsda6cwSPKV2P_Fx5141Vwa2fEwXa1LQ2qgPRWyR7XP_2b2AhRpu0DGcGVIa4wNh0O8FInJG9BgKsh9oO7JdyQB9jcbc6bmjGiUzRFSYdziz1Yt3Xc4mXPYKnTw-nVTr5eEuY0N3NSOvCCGZx-1-H12GiSrC9KJ7C6TbltBDc-Kwe-HtZipQq0Vwh9FZ6kMEwi_yxJp3w4COSfIEshWxbXeOIH0aGWo0J6sUHgJFkHehKyprcHpckIQNsUeryoqHY39sdKrfidB-I68WBICJ3boVPP2-qJIK2yps86VBv_2ZAdKv2DCvEUgzfIWOg3rRCa-CG1DEjkANq0YxFCk_rzsV9w0nJrQ2NhP3mH14I2daZZSKKapGr76CtdsVx3MUlqHVbB3PysiRkeqHdXB5XwQd6el4eNxWmy7jWuMpO_fM0UvWpjLBpYVLgiQZmPRySnY15bI1h9kEWix6y9LpOlkfLlRRMBHBhKSztuV9pmWmpcsGXg19Sx5yhBWjOaPF7XVVBCpwUfCBnizRbH7Ux9XOrsy03V7lbK1uTF_iAb3b5a9tvAE8-6jd_MPcLUL50BZNqoKExS1AcLaA7GnGzgz3n7FBI2eDT96a7llN6X99nwXVhJSMNBiAPiib14_5zLoV-pMu5z-k8KyapzM2wfap8oHdAEbAqk8N9APIvogdavpF5zEE77v8qE4j4-wzTZur8eEXjGYWBMoy7L8ISAaW_35VxyRnFNwGJIJXeH46Ppv1WIE5Eml9VHJEHrmf-wQV9PPRwlkzOZlpctT-EpDqa7STOl7IE3v5lfHHwyaN77WTfFodAuqYFQiYn7tbVmjTjWjBhxjBnhkln2LLbahNoTFe9tdXUTQn078Ccr5VvLgatQBwDxZwmyfbD8PMFxt50nRdFYMT2XbvGg-ryyGhuSPMY_lEfN2VBYr-EKbrbkriJa2Is5pCtgJgKWyZ1eBY3nuKIfYf7veG3V_kn-6g2RfEMwmI_7tM0WmSLpq9Kev2d0SU-zymBd7euAa--PM1zbRF9voqidon5eovH8YLFhYIFNLhDgIujKrBX9n3x_k-P_J8qgFJAnbOKNrsNwNv7n3_unlNi4l4_DKkpcKV8pZ1ex4pgPt8vOz21G17WtlL5qWXpkPKGBmuq7Mh_d1FmbnQGO5TWF78avCVa747kJDaWwiEki9CLqPrmjbgnXoWzutF4wOgj0icEW2gzbAVAXdO5XYYhgcyUu5DBII-6Ux9MDY6QmCIROFGuTBrttbsSoIb9guAFJbX5fZxuONe6BnoJWA3uJEqjkOcIlRbZ7IDKoOQNrtZ7Q0kTnOV20fNIdvMHb4WJ_x1uQeVWWimGmx6lNeqls3r7-pAKk5TJcOUkjqUFsEi1uzElLuaxdTjnMcXX0VPHWtx4GL3GokmsWcJb93AROBodZ6fOa2Qlnj8xqub9P76rQ-nhYuuXQSdyVHZGmFkt8FZPOoCjx8nUvJnBoOVCTIRXTaQMsaBI1rT_lCbQgayZcEqLyD61x5i8orSF3-LlPdZhJLw8Q4-lfTuvcYtacU6XEzjZhKp3aOmx1UtnVedCi-iBtUFUYsX_3_nkeS3S8_eJPFoGAKkT4JBa3rk-7IwYmjwVY2XZHhI3yaUCmqUQE27KiebEJAmVEE8TJtfMZsAEg3KLzC9ikJnKw5RJTg1_Ld_Sny2JfwSj7tLHJTlPXqgl0t4gyGCKMUCIEmdqjoMOtCfXcWSzcgkB-g-DnSPhxHtAoOVIy649h57oM0VGbmD3jNQpN5cTSg7HMoY8ITA2yT7d4iN6Fmx-Mqzh9LLUEGaeomZ4lnakgg7Z_ytDuFfJTwC-djgnTAEQ1fY8Pow7-Xq0cUkIapFSJTnA1nqYLs0seG7SeMo-AdK7F1iJw5EbUGpHxgsu2OokCrjPhMRJWe_vSzMTP7Nl7M5lUdMkyRW2AiMKxvtMMVyXVcZ3UWhNZyY-UFfaQMwJfO6vggRrXLTz7NQ1PnYsXeyR-sabDZ7OkvCZ3BI3XqhlSPx604d54fghVw88Ty1naXlByuwO94VX994P_XKRohxgvaY3qAMrZPc4A1NlDCqDKA488yCloNpLtQ5sfloyUTRAgC6ZgAOadrzWelYG-Ze-kLxFfciovjsuxMsw3i22fCjB_b5rrKIMUUCqVRRaGFwnOnY_m0pjeeYp9sLRlwVmS2BhguEerItch_KmUmTDRSNbhMZAr7L055JitK8tIsZpqwkqXSTIKjBxKrtWDJMdoWjY5f_1DbeTiQsLLlKxTvlkevvxqfw5Ov-f9lPQTcIYBscxPELHR7Vs6Q2_8GmYoBu89MsffdYb4zH6OAvT6n_H9JmOTAMnXIcVxRr3dSJ0mp879bsDpcX8muBDLoZkFAB8FmBZkJD_6yn80coFaPJoNtBA9DhZ7UcT47LbsIvITVHB7CIAUO8XsZeFC95o9ncKIkyV4iFmnGnMjumPRI_XnyTIqiKoeLBYZ6adFI6z2QWowcObCyJrxAwipVIrGY5zU4DF4lGi6RpUi9nw2a7dE1EGDeHKeM3hhjvghfTwfGKqgMNO7zJm2ixvqSS8Rp6aPnFp7rmZW9NVh_kLEQS4aoFUlQik0K_enELrwAYlqUlZHw3odVRVMSRu5-7r9lNXK8ciihhx0E3IZhWhNBLN7liAsPCQ80I0tSoUhFnmSSfvPfce1h3cSITp4A2XzZtFxH9cCWQ9XQhMJXjN0bH2On2LQnXILnq09EfiQpH6bNe66X4Gsw35X44oqyfEw91QMIbvjfXnlkUJLVxxD-PiX97waoWPDE2qgIDpxj_Kf9Hz_umiBvq9anrLwpOIH1Cmfrhk_CpR-ZFwiTzMimP9ZVme4j9ZLIsTwqn2plRRFmfoTQ-qvGx2hEtf8Iy2DFfYA0Z5O3bx3KGgeG7Fyle9ImntoeBI6KfcwS5MiUQx8MGxZoENjG-DVsBL0Rni8aEptiYPYTCJ0jKD8h82LikU2I7BQNzVgFhNQeNkXNdyv7EtXtoVSurJEgo-cZ9tdYP7-5N-tAZN-kISIW2FdGVwUhwf6Mm939y9NImmgVhdrFKLd66mSZRSECYrStbl13WtdpLju0QsHM8w30I_yEcDIFRVvlMZB4ERKfWNiURKADq0r-vtBNmNqm-rphk0X4MMrtMFqb9_NN7dMKYZx6DummZbV8sVzwd4BG996CfvN7CvlZGBV4HUYgngAlIUDYmR63OuT8o6XK0FlGppQJiec8BOXqir5vNcgqDkoMbm-wS4jb5-L_Xux0F_8ZUP6WeIUNfH43YLQl3etAaa_gtXsMJuV8ElEovFUeCJsG9VZ1JcSISpp4HcC1asoiMJdz3tRCOENUr_4sa3iysbQlauHdim2fx3X0zlwUl-0DzY33L8EPpJi4QW9hKzLoI5QRaBQKeFIbtFwR-alm-tPWdLzuHkfnLfRaTxdNTac6PqRvnQRiOPoHsk-8kxaPv1wDU1jk3dCInKTiRg-l52QsRfauYSI2Xb9DFfHCUHA8ZfkULc3CrdYHB96eCcwZspNZ0i5Ra4w81qlYF7WaeRvpAUCTFaiLaduL6-5PGZVf-Ns0uA_R35bKVKOx94uq254gedWUcO27VTFJhkwe65FQefLhDfWGSuweY5LYsPWieoB5SCkKyhjqgXlG614YfQUX08rl0Rys5KJE--yiNRJ80rzlU3qnR3RCwHN_YFTamCU8eo43_S3RP6xVz5QjLJ3nY1Ub8nIvcxnfLc64KFBGQO-pPWDhWq3Rgs31CsxZe68QwO-WZVvls54J15DpiIN0xyokxyPkRZ8jPXNBfgo8Chz8tKDLBCVGOdnvSz9XQhEMQTcxhMOlVVFnvkdPMKgMQLXrDuOE5EGQf8gbAYFExqATOhLdcAJK3B0g3zGdnuZjlZtizZkkQnfalQONzH2Fqlz5OekUpzW24tt9CvROqTArU4K5HuiCj0IPacSIdRIE9lFJe6eiPB-4U-TDInPdQ91blt7uxuG0JHAh54zKeRxg1yQQ05v_1tc9fRpWwMkLCU9E9ovKDYQSs0Go-DdJPCGKnbAfDhLnClTMl-o9ZWkYvPGcSI4vjQBcri2jE1e8dzflGqB9K5ByJETuN2uogRq56c9h615Mhm8VdzewIA_PjhHpLLLCF6miBTg37aI_21CUmsXtMYzY8wWxaGekGK6fAZsGa0VVh-Y5r-RuAy3Y3mQHDQ7skdamuWVhMU7FIqTHjG7uDmLAmnlqaw6OXOwGVk31ruAjevUPsj66mF6YtBOypdHMSP_Uto1YCZC3O-xagWhSuyq2pPIm4VGT_L3EUhIIakrtuAtimyD4teShqF0PRTVEjMYjyioYN81VbpUyt6LBFjaPItDv_Zyz-Fi4whx7BFIWQJGZqGcjTpgmbHb__VghFKG9SBXxEDyWoIGFde4K9DKg6MpvnLkLu2nIa9TtgdQBzsX_0qu7njGdVbNqoSjZ3YdYphVwW9d7IzkoskTvxfXhzZLYuMhqaxm7lzirgfd0_E2f-YjpnPKxxUhPGNADh9OP6ub8GWVgr6O9qS4xYQVmAEDrsMbC3obTGa98ethD0OEvRVyNN7xsj7uBwW19-dHvyAH9JyH3GmTrf9h4BaYuJqZJyo-Lpzb7eHD13bdLCIcuVfUGPB3QpWEZ1hr139D337tzUG5fYuks0XCN2YhAESSZcFn6xdbgc3iCg-K3luTs14RmKz1GxVyGLmThXRxjpn1oR_d7lX9L59Q-aI2tcc5ipp4MIPLvZWcMLZecEdf6cDctIRkWb9diDKZ0cLGblhA6jN3COHfcKg1QLOXxCDAHLQuA5C7hgvBOsKB27KIPcKNlOlkDedHn3ctz-Ra0dFGEpsqWez6OpTk3ZzCAHDzEcLASV6bS9QitpGhqJ_54O692Dq6BwrVsVkVNQ4RMsYjJ62ivR4K5QDvTE5bJ6Z9gk9zFTmZa9_u2wlfyA22K1C-tD_FA-fHxBCDOTMWocZSoqoxTEV2n7v5JbGZb_FxMl5yPPq7Tr2t6g94tjRFLYHjgUdMiE8f7jsSOQt58xl0TD93NkHUqXefyAwUdVZB9ETiNuqYeolCuI4eT7oxIEM7gbb_Mq4DKS6DqEYzprlldXyDZBh1KQTyXfUlIl6M8YKfq7lEPPgB_YedbnZ5sc6MM8meFs9kIdJ_Xk24I9QL4Nwss2_YZ-G_RbKwRfmaoj4xxUNXJIha2ueOQ-zWLHNuyR9fpE_PNn9X5sSgT7wT_Xv2-OlIHMmy8ERnvi56qip1HvdZy-s5059C9AjfiBNy7KSdTSrsvDxnraaqevJ3ZaJ7cDjqeyyillrK9l0FQBSYgDLwCqDYwlKMLFQ3y_gVFCwejhwmP3tIEPS4tJ__CpwjGIFMUINJZ4By6BDDUZI331Fb95Vr5kZMuowQ8ldMwlHjEGnY63fmROvN4XATt3K3jE-F8su8yp58BywbNO_AzkG6Tg_Odjg6__LX1suDHXmcjptkgTmCNsnbCscqkLDZ4r62_gNZduZKfUl8Dm0W-21zvUE_MFw4V-vheHWOnl3E6G1E3FfuiJ4TSrokAvl8Hf3bM9VvGWlcUxsZMKr1dzobI1qPxzNYXMoHqi3F5wv0tJBnt4KkOqFzpZGRKDwyuy-J18UQhlBo8oxIGmb7ytAcbDFuoHHNOtcRXg3eNgJ6pcL04OfOXYApE2D6dk5R18RNPZPoD2T0uPXpbKdTwYdkqg-_ao-lEeXftLVXhaXWB0s3jHYIx9rwcs46ivLS4Y0CHXApMZm4Sc17_8KBm6oI5lVuBsz4XBY_Rz6mBgMz6yzmJK86clyGcxYoKEk9qU83bGe6UwADEmtFSM_5izyM4MgcT_l0eWLUfqXVwKwOiiATbSFLflR2j5ALT3GgSI664f1gp0njjr2ULWSuMwl1xosdzIuVriQoRcIcts_m7loD5SScqSNgiJbkQlc4A3aeFHgAM9GH1G_s87Uobmm8enCPuAvgTrnG1veO69YYRglHv3lVXE-imfc-zfRBTnO_O9bksLWWB8PAaibqnMAZaH3uGeznN_lvpTYWh_vxvqHqKyT-_m-yqlUOfeq_XNvpVIq5q2dxU7cNTTLbB4BovKQ80DM-bTEmcg78sWydvxHliMvLy-ihDFVYaN_6h27V_RTdSodX0utINZo7gYPkx24qbRAozA4Iw9Z64KOQdr4B46wB05KxMPKQiZKg4za_Z62GyL5zxW-k_gbZv9Rb2u8q8zQav-vgfE840R-tghA9by27_yvPlJ9Q5n-yooCOZt5gKYusQTl6_w7xk4JFFMKIwg_9RyNdARY4Q6uMHpO5-8d_BfKxez-kOvikh1e21hTxJglC67F7xtB_ui5a8pfPXBznkcZGkljZIr-zWcqNs7Q9JNwJNhsIpV1bqdnWyGE9YhyG_ds8GP94p8Tn1bEF0BPAS7F_4JaHylocaLfHiPHLmdxE_tN3leHCr8LgQwx1mUxwsswQuUkoyqHG7cG01lb3zG3dpBrXGbzIfH-I8YJdJa_krtcLy2wshR_GnFojyeO3XYF0FDX-agbT-K3q3ukcmvSwJkrxhNb2RZkUEjRJ5m4RnPNJ1t7EtBoueHzAtHHKC0KQkRlCmV0TdD9Sb3y9RKehm8qqAN6LeBje1lr_zgRVQ88unV_xlS4eYGAF783Y-BxBpaaEZhnEf5VE-vFuIKWNXc3Gw2iMMu09D8x2Jxy-Rg4bdLsOV9lT2gbnaWjnRawFYtmwZCPCdO77KIxuApzjgAuUzk0CikB0SAkp6GCHBEiqCzkmgV2UGGkVBcDzKjxgo1vkN1Ul7PXO9RVwuey5Q4yP18RlaH6yg1yPUotTz5pZZbeAt-Wf7uSnFRy9bhhtRYI7Uxj6CTiihQQxuiFHE6nmPjnV5zWm6Xha2d86nobSOrzoba6e-HZwmT7HUQZJ6obNhlGUagEZ6-CeF_ImrdqgT9-ES0__hVdcB-BLJ47jFk0M3AfOmDzJwvyStjMu0aEPC_oIrlflanITc_1qNKJC583DKAyXos8E194o5rAobIX6TL2IQ0ApFraoJZVNIe_EUcqboYLZaMOGUnFaCIA_nCjrVfMqSKHizbKDwo8rJ4841ETPZDIFRLQohdf47qkD9TzDKBCDoLPT8ErCCCHnYQCWmmeAcsgVSg-YwQcysM_e8CF7z8s8yVcZhUxwdGBUOC4xgWYpkKSVm3JxwJqdxGXCj9Hl3A7Xry4PeUKeEPX6_Z10HrPnM8b-ORHeemPDlknnzBcg9aA_JdBolbQoB3jlOEFWZM9iy3FTiBh18ci1hzWCNa3caWD6DeBzxL5LDyyXfFuwcZz3To_TLj1c0iey7PR7lF94ClAVusdb3RammhLmr2k1EmuWf3CbCYmALPEMUNxp1v8_-Kt3YiCLj8D1T_jS1pgPSLoRzyVwXRWaH54VSxnljIos6pLi8duW118D9q0Q5IAwBiRskJ79N-7haWAZY8u7JM4M9RL7KfNqlKQz0ZpnQYBI4x6jwFr2cClLt_aU-G6RfzmPQb768ljM2TvNJJbWV0LK5-qY6T1Uvt-clG0jYanCABJI-SNOdL3wjzwRkcO7fnqyf-hboGZpRgz6Lr_RaoP4ifiRuZ1RNeoZvbX23-hF0pa-QWYMNbsuQYRLvdS6JiU1-Unh2JQke_LVVZwMEyQNJ0_uO2WmxyX8TurCG8Ng4JCghmwfc9zsjJsJAt-0tzuf8JMVTKJ1dR_gza4o_iLV1TkimwCqtf-8yuqvBePiN3BmBKb396FEY5TYgVEgjmgg1M67h12mUxq9NPXGWdOkLgduwFzk_VsJdM0AHE6FvVrPdcowsGDH8BRRv86LymgNDNWbF6zDBTg-1MBW5uftff6kpmfmiApo_AgUUloo0PPIwGD-u58m-Fe5D3N-ne-EGmaYIndWPDSzHDInlQxwWr8JdcRNRfLW7NdbFN3iMGjv2OmqiJg0X3pMYirV5w_4la7V4S7DpeljWFrYQWlXaBBJT85BYyj3mDSpwdKjFL8zv45Xnvo7mlgmhYaba1bjh5rSqSOyf77_AfYlKn_i6fFMOVEyxPjirAAFgyxH2n8icX8EXMt0f0e-esZVyPNxaJ_ubrESpJq014EmxM-eFttnQ3wC4bBXfJfaMgkRJwSbYo5AeW51GkREeWfepRzrD7g_X3dl8zvCv6GBWHznfcRHd1ZLEGPvmE3BtO27IvK_9aI1_YoueZZWrV2QyWRoYX1tqp3qu-MfPPKM4WLjnRXQymP46oXXn7yqNxbORjOKGjfVcM2UsOkNDdMK2T3x-gGUjn2MsNSSf0PZi5fhfm8Q-EaWmUA8I9Q1XR4c8PLwft9ZaRWnI7ln9XZMgvsgoqxnvxq8OyU5RXRwl_Ed8zgRALU0jXfYRJyGlJaCcUuEEpTxz2fk_FxRpc8TI0a0GabF9f5RsVI-i6gCLdBpWERjkw2_xVRWNPyOsCye9SNeXQT-ajuPzYZ6d4jsyhLZwuepEbRIgU5Ekkfvx_h0Cibm7ReCUU0So-U-NKfqsDJr6KFDzRr0hUYYHrRbXfUQ0LAOJBX_ODEck6-S9XeVZxlvZsBY6lxXIhr0b-dt8Xj45LZOvf8D77QnYfkW5y9Oi56rt2OrL5UN-MHpn9-iEjplj4iIaShIC5UbRvQE-BIgQSAUHApVNJjtmSP4lF0MAX_-FfqppRJbU6eXtJZjQJr9NxWxR6sWNMskTfJhMDEIahfW7jfNIjpXpTilzJy83_t9TtxrV64jonU6GGdE61wSgah976FWg0AR6QKUnkVIJKU77i6N2Hg6QKOZSrVkEztA-Q872TFQ0A__mCRK4McgNlJjbWwIw1b5_suXulkP0jPl2Ul5fkh6-7FUYB2oJdLy1T61iAzncso6iLN8pBmlLH4IBae_HfKfbhHDxh1javWrVs_mQItKULERxWTbgDbD9oViw8SzcGpzKKj_CyPghjO2a0kEiHXKaSTu8PTz4-TWhzIqkDiCzP52bxJSEOg5Cb3pMU_IvuBHhEunxRWanbrHaSUGIDxKbyU79jFNFLMKoF5lotK9ESlEqHW2rkVcbVOVA2hN3xaxxK9cVSWNj0cRUY0wj1QKB4ko2H55-jMu_dSrBoO1I44tK5TIPIr0hUUfbb0LdMzIcQDpwhmsS9xWmi5ePWHp0X9JXPw8JeGa3j0AeZu0oADWX7m_P4JSCNLOfxcSAu0xr2zVDuCsJpIQqPBsUR8lLhERdG43jj_xJXrA5ycuW_EkL36s7WYm3Mmpz-DJizFoa7OPXXvUAbWq0Sa5pFt6cXaRfKKi4oLYF99C6-f3s8ok_a0mM6r7kWhVDsxA0mDREUDZvrGTIAPN6A_dorkTVZ9hgTs5bkxmLgnHzuHL-jrx3JbmhNnQ0oINjD8kvC7mvPFB3fDNfC83Vlh3z82LVw8BiwVOwXXSNIcW1cna2VoHaB26655ATDN6KOgqxhaa5QD90S4IK2gB5-yeXJcl9kMh7HBp46G0gv4_U_Xk6IfXOWATazSDn_RcauLY7_jt1oSHCxykE62NmYDbm22YfPowod_-ElQ_9tYus72TXII9ro6SXVAS7VwvBKA5XZWwaRlx1BmJv8dJOZ_ss7Z3biQhjzpyd8e3gPFa6UqufxUz-Ttx1HmWpGeUq7-4-r0adtJK_jhz1yM7nyIv-jQcrG2r2kODGnLn32gg7kY3ceYVwfi0LbzDrW9096SowVwKKSmOwZ0C2XSHtVWb9t_e4Ut96TNmdxtm26aMoQQpLURMXOZIjOV1AuAjm40IiiAKAeYllWDjeUHiboYkjMG02cR_A4zjLUrRuvEJ2hRotewpOQwZu2N0KI5QMWIIsnpOkMsbUbih8vyJAjhKEPIdfD7Omc5KBtVfJK4s6GlozWRLVYKrCEmmKQ4EpTrvejI9FNxPYAnml1luZQjVJ1s_y3UoDjjBfWwuBWmk1blYuAF7N73N5qeaamr6QKHYXJn6LOWpq55_HqrrNGlZQ2RT4QgZxVaRFZObcxSyHmRWnMLG1jy6qyte2rpAISRqZISPqbZCsAx0MVBVqsn6t_M_Jx4rSowyRciIvJr8E0Oh8lh06ZdMrSh-xMO9izOpwV-pw9hXIXYEAPCB3bM2wk_AZIQ-OYVA3GliV8EXxMo4RafogAkxCSSsYURxP7kIMrPr3yOU8SlW411OaEyTwrmE8xSsd5hq2UYW8FZ0RYUrl4UNFgAAAAAH0XfWdfbTwzAAHxPq-nAgCyOIP4scRn-wIAAAAABFla")

# %% [markdown]
# An invented student's solution.

# %%
import numpy as np
import pandas as pd
from scipy.integrate import dblquad, trapezoid

# %% [markdown]
# ## Birds on an island
#
# On an island, 40% of the birds are pigeons and 60% are
# gulls. White birds make up 50% of the pigeons and 100% of the
# gulls, and any other bird is tan. You pick a bird at random.

# %% [markdown]
# **`birds_joint`** (1 point)
#
# Give the joint probabilities of its species and colour as a list of rows. The rows are pigeon and gull, and the columns are white and tan.
#
# *An array of shape 2 × 2. Give whole numbers in full, and others to 3 significant digits or more: enough to tell different values apart.*

# %%
species = pd.Series({"pigeon": 0.4, "gull": 0.6})
white = pd.Series({"pigeon": 0.5, "gull": 1.0})
birds_joint = pd.DataFrame({"white": species * white, "tan": species * (1 - white)})

# %%
check("birds-joint")

# %% [markdown]
# ## Colour alone, species alone
#
# On an island, 40% of the birds are pigeons and 60% are
# gulls. White birds make up 50% of the pigeons and 100% of the
# gulls, and any other bird is tan. A *marginal* distribution describes one of the two features of a
# random bird, and ignores the other.

# %% [markdown]
# **`colour_marginal`** (1 point)
#
# List the marginal probabilities of white and of tan.
#
# *A list of 2 entries. Give whole numbers in full, and others to 3 significant digits or more: enough to tell different values apart.*

# %%
colour_marginal = birds_joint.sum(axis="index")

# %% [markdown]
# **`species_marginal`** (1 point)
#
# List the marginal probabilities of pigeon and of gull.
#
# *A list of 2 entries. Give whole numbers in full, and others to 3 significant digits or more: enough to tell different values apart.*

# %%
species_marginal = birds_joint.sum(axis="columns")

# %%
check("birds-marginals")


# %% [markdown]
# ## A marginal density
#
# Both $x_1$ and $x_2$ run from the number `low` to the number `high`. The argument `density` is a
# Python function, called as `density(x1, x2)` with numbers or NumPy arrays. Integrate numerically: SciPy,
# or the trapezoid rule on a hundred points each way, is accurate enough.
#
# Try your functions on `x1 + x2`, from 0 to 1.

# %% [markdown]
# **`total_volume`** (1 point)
#
# Write `total_volume(density, low, high)`, which returns the function's integral over the whole
# square. It is a test of whether the function really is a joint density, and not every one will pass.
#
# *A function of `(density, low, high)`. It is called 9 times; points are in proportion, but none are for what a constant would pass. Results must be within 1%.*

# %%
def total_volume(density, low, high):
    return dblquad(lambda x2, x1: density(x1, x2), low, high, low, high)[0]


# %% [markdown]
# **`marginal_density`** (1 point)
#
# Now the function is a joint density. Write `marginal_density(density, low, high, x1)`, which returns
# the density of $x_1$ alone, at the number `x1`. Try it at 0.25.
#
# *A function of `(density, low, high, x1)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 1%.*

# %%
def marginal_density(density, low, high, x1):
    x2 = np.linspace(low, high, 100)
    return trapezoid(density(x1, x2), x2)


# %%
check("continuous-marginals")

# %% [markdown]
# ## Colour, given the species
#
# On an island, 40% of the birds are pigeons and 60% are
# gulls. White birds make up 50% of the pigeons and 100% of the
# gulls, and any other bird is tan. You pick a bird at random.

# %% [markdown]
# **`colour_given_species`** (1 point)
#
# Give $P(\text{colour} \mid \text{species})$ as a list of rows. The rows are pigeon and gull, and the columns are white and tan.
#
# *An array of shape 2 × 2. Give whole numbers in full, and others to 3 significant digits or more: enough to tell different values apart.*

# %%
colour_given_species = birds_joint.div(species_marginal, axis="index")

# %%
check("birds-colour-given-species")

# %% [markdown]
# ## Species, given the colour
#
# On an island, 40% of the birds are pigeons and 60% are
# gulls. White birds make up 50% of the pigeons and 100% of the
# gulls, and any other bird is tan. You see a random bird from afar, and can make out only its colour.

# %% [markdown]
# **`species_given_colour`** (2 points)
#
# Give $P(\text{species} \mid \text{colour})$ as a list of rows. The rows are pigeon and gull, and the columns are white and tan.
#
# *An array of shape 2 × 2. Give whole numbers in full, and others to 3 significant digits or more: enough to tell different values apart.*

# %%
species_given_colour = birds_joint / colour_marginal

# %%
check("birds-species-given-colour")

# %% [markdown]
# ## Deadly, yet rarely the cause
#
# A health report says that 1.4% of all deaths are due to pancreatic cancer, and
# that 90% of the people who develop this cancer die of it.

# %% [markdown]
# **`p_die_of_it_given_have`** (1 point)
#
# What is $P(\text{dies of this cancer} \mid \text{has this cancer})$?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_die_of_it_given_have = 90 / 100

# %% [markdown]
# **`p_cause_given_death`** (1 point)
#
# What is $P(\text{this cancer was the cause} \mid \text{has died})$?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_cause_given_death = 1.4 / 100

# %% [markdown]
# **`interchangeable`** (1 point)
#
# Both link the cancer with death. Can one be used in place of the other?
#
# *Yes or no: `True` or `False`.*

# %%
interchangeable = False

# %%
check("cancer-two-conditionals")


# %% [markdown]
# ## Back to the joint table
#
# A table about birds is a list of rows, with a row for each species and a column for each colour.
# There may be any number of either. Each function takes such a table of conditional probabilities,
# `conditional`, and a list of probabilities, `marginal`. It returns the joint table, laid out alike.
#
# To try them, make the tables for this case. On an island, 40% of the birds are pigeons and 60% are
# gulls. White birds make up 50% of the pigeons and 100% of the
# gulls, and any other bird is tan.

# %% [markdown]
# **`joint_via_colour`** (1 point)
#
# Write `joint_via_colour(conditional, marginal)`, where the table holds
# $P(\text{species} \mid \text{colour})$ and the list holds $P(\text{colour})$.
#
# *A function of `(conditional, marginal)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full and different values kept apart.*

# %%
def joint_via_colour(conditional, marginal):
    return np.array(conditional) * marginal


# %% [markdown]
# **`joint_via_species`** (1 point)
#
# Write `joint_via_species(conditional, marginal)`, where the table holds
# $P(\text{colour} \mid \text{species})$ and the list holds $P(\text{species})$.
#
# *A function of `(conditional, marginal)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full and different values kept apart.*

# %%
def joint_via_species(conditional, marginal):
    return [[p * share for p in row] for row, share in zip(conditional, marginal, strict=True)]


# %%
check("birds-product-rule")

# %% [markdown]
# ## Prediction and inference
#
# On an island, 40% of the birds are pigeons and 60% are
# gulls. White birds make up 50% of the pigeons and 100% of the
# gulls, and any other bird is tan. Think of a bird's colour as the data, and of its species as the
# parameter of a model.

# %% [markdown]
# **`p_tan_given_pigeon`** (1 point)
#
# What is the probability that a pigeon is tan?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_tan_given_pigeon = colour_given_species.loc["pigeon", "tan"]

# %% [markdown]
# **`p_pigeon_given_tan`** (1 point)
#
# What is the probability that a tan bird is a pigeon?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_pigeon_given_tan = species_given_colour.loc["pigeon", "tan"]

# %% [markdown]
# **`inference_direction`** (1 point)
#
# One of these conditional distributions is a prediction, and the other an inference. Which is the inference?
#
# *One of `"colour-given-species"` or `"species-given-colour"`.*

# %%
inference_direction = "species-given-colour"

# %%
check("birds-prediction-inference")

# %% [markdown]
# ## The coroner's test
#
# Pancreatic cancer is the cause of 1.4% of deaths. A coroner has a test that comes
# out positive for 99.5% of the people who died of it, and for
# 0.5% of those who died of something else. She applies it to a death chosen at
# random.

# %% [markdown]
# **`p_positive`** (1 point)
#
# What is the probability that the result is positive?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
cancer = 0.014
p_positive = cancer * 0.995 + (1 - cancer) * 0.005

# %% [markdown]
# **`p_cancer_given_positive`** (2 points)
#
# It is positive. What is the probability that this cancer was the cause of death?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_cancer_given_positive = cancer * 0.995 / p_positive

# %%
check("coroner-test")

# %% [markdown]
# ## Checking a table of error rates
#
# A leaflet describes a post-mortem test for a cancer that causes 1.4% of deaths.
# It presents this table as $P(\text{result} \mid \text{cause of death})$.
#
# |  | positive | negative |
# | --- | --- | --- |
# | **cancer** | 0.995 | 0.01 |
# | **other cause** | 0.005 | 0.99 |

# %% [markdown]
# **`leaflet_row_sums`** (1 point)
#
# List the sums of the two rows, from the top, without rounding.
#
# *A list of 2 entries, each entry correct to 4 decimal places.*

# %%
leaflet = np.array([[0.995, 0.01], [0.005, 0.99]])
leaflet_row_sums = leaflet.sum(axis=1)

# %% [markdown]
# **`leaflet_valid`** (1 point)
#
# Can the table be what the leaflet says it is?
#
# *Yes or no: `True` or `False`.*

# %%
leaflet_valid = np.allclose(leaflet_row_sums, 1)

# %% [markdown]
# **`p_cancer_transposed`** (2 points)
#
# Transpose the four numbers, leave the labels where they are, and take that as the table of
# $P(\text{result} \mid \text{cause of death})$. What is then $P(\text{cancer} \mid \text{positive})$?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
and_positive = leaflet.T[:, 0] * [cancer, 1 - cancer]
p_cancer_transposed = and_positive[0] / and_positive.sum()

# %% [markdown]
# **`healthy_but_positive`** (1 point)
#
# Someone who did not have the cancer tests positive. What is such a result called?
#
# *One of `"false-negative"` or `"false-positive"`.*

# %%
healthy_but_positive = "false-positive"

# %%
check("coroner-table-check")


# %% [markdown]
# ## Everything from the joint table
#
# A cancer causes a share `prevalence` of all deaths. A post-mortem test is positive with probability
# `sensitivity` if it was the cause, and with probability `false_alarm` if it was not. The joint table
# of cause and result is a list of two rows, cancer and other. Its columns are positive and negative.

# %% [markdown]
# **`joint_table`** (1 point)
#
# Write `joint_table(prevalence, sensitivity, false_alarm)`, which returns that table from the three
# numbers. Try it on 0.014, 0.995 and 0.005.
#
# *A function of `(prevalence, sensitivity, false_alarm)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full and different values kept apart.*

# %%
def joint_table(prevalence, sensitivity, false_alarm):
    conditional = [[sensitivity, 1 - sensitivity], [false_alarm, 1 - false_alarm]]
    return joint_via_species(conditional, [prevalence, 1 - prevalence])


# %% [markdown]
# **`p_cancer_given_negative`** (1 point)
#
# Write `p_cancer_given_negative(joint)`, which returns $P(\text{cancer} \mid \text{negative})$ from
# such a table alone. A negative result is always possible. Try it on the table that you made.
#
# *A function of `(joint)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def p_cancer_given_negative(joint):
    (_, missed), (_, cleared) = joint
    return missed / (missed + cleared)


# %%
check("joint-is-everything")

# %% [markdown]
# ## Your progress

# %%
check("joint-and-conditional")
