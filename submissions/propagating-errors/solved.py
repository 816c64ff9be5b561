# %% [markdown]
# # Covariance and the propagation of errors
#
# 8 exercises, 17 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

use_handout("propagating-errors", release="28937f9d", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4MR0JX1dAD2IiMc0K23NZCeYZ-Vr8JAqSNwyGbfXMrVeduDiwvPk8OCJ4W5tN0A-UKZbAaT-tmQZZhLtAjn3lgLq2eJJ-wrQh-o9rl9OrtFuut6Hp1lUjoUcmq3yxr1ZDqZQmdeQJWid0Y-e2EXXr2TmYXfFAhyYR8JVqDc6FHbmcFpT3yiWUiCSZjMamPu4qdxdvtVJ2lhfEYNHRM0teZphz3O6npCn_lQ2jeRU91qm-yE26vYfzKeB-9YhYkdZ3fyB7GF84xeXtUTfNM48iDuHqbKYNzhazR7UuRA2A0ABQHaGeY49Ccsr2vIQGvYm7x08hK1KPvGaPpmbZphwd7zyRa3Sb-LjSwgBVQxlE-wTALJnC401VGlBvn6G9dXdP1WSzcl4io--VDfYfuCnhml587I-s7G5Fg_5O20GEt0q0gBZ4z3TViJnKldGoG7gfLFsrPGxSZ456K6jtCNok13q7KIh87nfP75u-Zbs5cjANcHWxmrx-WmLzG4evIVNTkjb3WjzumZg6iZWBcxnKXSnXRSoZmF7YW56_PdIKzk9shfmmVHzc4VpBDTUzHD3WfsMATErjjkG6dA43KI5-4c7wSYjJX_MRcoYPjzcR-3B4pdgkpZdiVJmhJ70BGsPn90Rin6d26KKCguwyxVhiS0CVIwK_mZEuQn43M4eZV2Pe5hvZMYJWOzsGAs6MTJYvm8BNtOiy3Ab46l2C-5dyDcKxTWVaZC_CsjZOq5e56kCduKkhv0y70WfFFYzcwEugCgdyiwq6djmgotHNHe34Mmi4xOH6VpZ9QaYUiyvLi7ezYkG9YBCu4MT3o6oBO3rJy8HQZiWN9tZ_omYzM5A3ZyC39YuLcOvcrV91XOPQF0rreaeQ9aYT1VQSG559zUYiPX_Sh61215zn4tswdB52UwRWzGaby4HuNPl0UMGrNFpy-vN5v_CAfJDTyqKRbtZHxuVmBlemxOW7rfb0QwvAFkua6rkBq2oy5rJU75UQKbxV6kPXgg4UpcJsLOo37l1AGMH6Pz3XdFEmNem4M8ndFSN_XD9aeF791wkIpDNWyQlc0szmNRTJDh_WIK0-KVSM8NkhQ2r8YI3734U1bGCB9yOPO9xXvWAjew3qyeHzvx0b_OUe1SCeN2711dJY0H9igsCSPKEbEyZ9s97mGNFhf1a9rBmiMi3TZRIrj2DP7-yDSrfwG4TeJzyrPW9Sak4NFTeL4RJBRf5ht3311v8VCfclTSoohmKNF3xpTlSSY4wODlY3MflJGGwfcZs9YBXKSMgd1Wb4slWKwmxEZrkOhZW39QqO9dewX5ANAmZqFVPtzlRWCbjIWvaWv2-dKXj3Mj7PMZhD-Ga15IS5c-ZrY3oWUhzCkNO1IqabpcZHT_NdZ0ashNlkRjyJifHkgUkBgPOoiKlpDQjZLiWuPvmTj7hGA83fJcJHy0J2nvwCVjXp5kMgUfq7XGatzKs8STjZc6Ed9XPBM9myEmgj9e9Rk-7OvLBUBnKtm5eXwXwYabXYa4tyKwaySk_YLzku3wBt6A-czdbx4sxrdcse7BX5UXhdMVqYYWRuM_0oxQH6CiOWMADUtRwcI5Gv5ItDR8zkpDLTWM3bR5lPHrQ-xfeN5Vil3MXtURqJGxsCB6sYjQtlgV2rdQwlTgECVVWJAcqA9mHgPfh8B44WnqXcPPqUN0I4HhuDRXkfv-MaUy6bvF2Tcb3iELrgim9Np-El3MqN17tvsSzQ5ADdCU_31lb4KuqUFeebVagpivz-810k67WtdngIhQLlAtZ0XfAgnkyM1J6-CNfVSnIBSubszmnZuahKS4NAOEC3Qbksn43lxdT-nnBUk0maJWWewXX3ktOV2URbxXoVj6uINEE7pZ_sed_Ka2jYYypIpZKdXKR34id04h4SFeEcO-IgIG5hH1XcLxRrvB6pxJWaogWRO4cUwHR4rK4AcMrSrAWGsBTsw-1X_MKHQ14CuNk8xwILNL8pk2VCNWgaWpQN-JQadj_ZuVuOnJja2aGUqbO_mTj_C_lqngHoPUMyb03W8ZpwGmJX0_Y8Xaj68pNd7DVR-wDGwPkrSGiWk2d1JjL4IK1LOj9yDP31STseLyjGuaNxCrjQxSdSh-yNUokupdicpUjs57e5jcivekErfpFLUbdJbtoxsUzWzS9GAXdbx-txCEj6fWigzj_fD5hSErFzlNUGioPdhP_Pv7ox8QntX793uclGvBpy7sdi2GKJmagC38FdtBHZ4GtMJRmVGsdk1jLEmWsvS4E7aN2v8W4ZrP3KAxtTmJkycfMFZcDE_AMMwGlurT7U7HXOn-kFxB0DPTiZ45T46MvZymQiV-NQxGQX4t7JthGZkbL94D0LrCugqR6kKSesmeckQ9U-rgLlL231KpX_58FxfrMxrrKZGKJIKd-HuCq0hZ1q2hmhwzy_C1BUMsWuvUL0SN2P2vn5G0HGDtID1iFkxQ0alyI7j6E5hgffHdpW_3yKUdhE7Ri3y8pH8JfiyvN2O2O7R-mVnwktb_-AIwaSzNQGCoprF1MeeSRmOW_90Y3E0pzohWUt72f6TPq-8T1uGO4HmQqeiuV28V26ThZzQOaldrmStVUmfjieuXYVtp34PILUVWCMXMWdJmy2tUNK7i58oDjN50Dm5B6BhqTIQyvtJ_o_M-L7WDhNnycs4_M5zlS-lMJAaEhIkecsr0SAqNgr5RZGIpZuASfSaIoopAwSHlI0I6Ekqsm8qVOGHqJS58iYMFw_GwVsCReLclRLFycc_ZlV_ZAq8PqmREFHaXVe3C8CqIfbxnRzGk860Ol8uvQ7jPu_Y_z6K1Y1MkclCdqRvu74sNtoCG2UH30SynqKMDkRJF_-BN4G1dLq1XJYs6t3Iob1jPnD3aAn37wYJz4E6ZZTzmbaMCpZBSq5fO-VZ6QM6IGC68LhU_cMFoviPIH5Qj0ljq8-316NWNVeyv82N6Os22mc_7v02H58eT1xcq5z4Dld4-N6LV_wY6N1TIChBz8YLYFpjPKxmGpEx5vrmjCTyOfapzmF7MJY94BXNqqf_tu3h7a6hH8nhDVOEAxxYWTpSs_aMiCLPNwNonObmN__Ok54cZO-gN1UbnB-iOGByRPHkm3b82RbevgSf_3WoSJTn4yxVMf4vWqMdn0cggif3UcCSW7lC3ZNJgt6WCJmlHQUZHcw2qaLFh8mpE68WgzzWxmLmwLbtj_lZzusAGWl3gKwV18nmLNNJicTINEPHX1se9XEA4wobiPf7bgz_sBKGaRC5BqJ_FZFLsMAMOEyrfQANNDB6zy1Tetq5ScLfhmPQlMFOxNYQ5k_oJiBBmtyX-xfPObIz604lkGFr3Hb1UoVk89hspZGq3Y6nnXzSsy8vOFnYcfn6iURiVArpC_vdL_Y2J6sKFRYA_gj6mc6GWttoy_hw5P2MjOkhsXgfA_tYFMKqFUiikVQA9NwdekyAnDW_rjfKoz6Tfy5vBBvPPKzAwZldqURnqVd3P66WQyHQBx5p3q9RQl_RvdVzO04brosB1P0Wm0tjRmxd0BtEIc81kFrUc06AFig8Jfo0Oc37daaE648O4sYbYR11G_rRueSH2hd5QsbAU_Za0JpCrGQ-aDrqx9-v4PWqeYwoqY_vSlJqmADxmjrWx43qFV2mcz6647yn9sEsts5BPSoLcGhJH529l9PevmSh5-yFvMucN7ICZm2asReS1PaxnoXGMvwzNqTa8M_LBeINDUd73r-aCgoJXXqJAJsw5u8kJZU1GsE_3SlxpcMcJGA2V0Qz5OUUNpFfIKKXu2i_lobpuaZuXh_zfs3a6_mMzlBtKilMzqCvhoB11ji-tZwuhmdEJgx6IXLsjA8tCahlCVhtIGwp2FI6rxArIUX1CQP-9sC9yWoFRM9PHhviCpfFnBe_6G5X2ZUvxCYZlS2OfTE3sn2Iyu4d-jLjjAFsNVBod9KBKha5vKFymDb8BHTSalbWu8WFzKYuuTdrp4-T6ZOfIY9B5BuZP-9338J6VYORATpmTqQCP6FdhMFylCLeEYy3y3mJ4nEnzQzXTFxAsPgow2ufGYbUULWUnk6eA7n6240qiXswljutajydTeMvvPnxdChEgpbwW83A-hanvS_a8xd_we8IfWFh2xAARh2HcBUnHylJ2nCRP1t55mScKzmI3EM7dvVD6KnZMqlMi6pYkbCPwYqwXIw3MVGemkzHsXmKeiUc6a3dNpxuNE9rWSKOXpBciS_DC64fig3xI2tlqnfrDgk4or9O1Y9BklBUx3QijpatWp38ibsOLdSpYm3P7V9PwshNJrRHW5_rthrPPoLQvPweLRm6J7P7YBf_Fy7UbxGqj4E3ovH91V1aAiPQsOv2guzEGQcxecEZYs1-7yqkKy1oe6zZ1_n3VOPlmJbigB1a3NazRzLNiL0Ui760zDnJwyaaiIOZAbVpyvXT4w66Ev1cidSYS75Q1HRfGpSoGRjGahUVJtwZ39XgiI6EfBM7eMLDmtd9UPuMQlPdt8fcyJpttGspDj6jRcZ5ol5vDLBYShHxSIMcRp1IYKsP_s6Oal4rwR5RgmsLjeeOGx7AHfh8lJyBHkrYSaArNFvymEleuFpZtEikzD0mrXOwVOUOtLP2znjmiXPf0-LGx8eN8lvYEHIrhG9pRUuxr69oCciazVLhzJ6TUJ_J4IK9XZEyLKwV0OP7-KJsFjAzZ_3VsziFLUq6OPSEL1e-wZAQ9bJvFhsgkFGXKYhd0tnqjsNoBjhTSubL_xWbv_8WJwXH62ll9EsUL0n8NKVT62pH4chG8_L2EKCMTE3xMAzYsjdO_OCeRT9g2t6cQRe0C_vysCjsdpp8wYXGTdqzxkBxIkZN7LLDl9ssc8wQzD9AUBb3KZAsYo-3VWslRrc2smyNh1wBXGKKo_U0jGt3iS53PgySSKuKyk4kDhhIvv92UKphU38N-k_70Dn7UNwjUTYrIEovosVXaxoXWkkkjlLNJ_xt2AatTrsNAYd35PvVnBXy6t4EnjJYTYEaZN8tuAFM7uBi464nx2SjU4cdNg_BpvjIbWE3hptr0Llb49rtSuRa5hyUXPZpfsYkO7K6XMBJqjW6u8OpKArHhsnvru2uyGwn3am-pKo0xGaLsRlgwXklOiN5lKL72GGrsLVDAREqNMpnvQQfRUQtAmb5sBYca-uWM8tqdVovOQ2zMfYi5ECmLExV7FZ43lVnNnYtDXpqaig8YS5iK-9cU7WiL47sh9OWeRGfMWKRvZtRqdkdBSa4pYwu99EoV62vj1rOpM9aspoUtDOP3rpRWMnl3u7Od9LO434offLIE4XU93uk_OBmSVlVdngRbGdSGxbmBCDAfHKTtquc3uqtk_q276c6WMXv7m6Y2FyV4IzuAe3fNZ_umlcoXSBZJm8Bm7hqT0I_7kL4cu6FsJ2hgIq2HrLIyTLxBpFhiE6Prz5I3W4GrOoOPfrp6bJFBTcFlOlF33M_QkAIlYRsy5G4lKa01Td0pY7rEJ9J2nsDmAFNHoxBPkREbcl9iWCWuGeu8f9huQPMAuj4cIOHSYKZxAxAW_wMNBXv7kk-XEAendP6gRZFMslWPUq0QW9z1wtSpsWGqciqWchkIkt-Dhnd45aXkTsJ7KpnVsIg4JSwK9Ru8ThzLtFX4w5-5O5Fd4joFVL-aqtXzX6nIRoOS0vel2Ao9UHTl0KrTVXVhoVbWfCNJDlbh7HnrIuzX00xyhXX_B1CTDxfuT4ieVELgtmU4WvJ8TaI84LRRW-bmVo9EugtZ2cFD21e4tBIBI73RCIL1qOkAb4buB-sl4y6akQi0Kssust7YZhJj8nOlmqhv0whVn5-ouw1heXvrqA_ijwsRLANXNnZAgt9ukNl_8WuTzJ1CImZ9BJ5CvS39JPtmpTJyRgti7DpvURI6_ZwYuEzVW2me0EHA8Evfae20_e_pkvVW7pNUV3Co7BSDa-iNuiEBEhXx7zyH2NsZriSQDfNLHniW6MtZOt-so2ETfoqNdvvbCJTEe9TxHM9GIOiOHe6xle2fmnH6T-lHxcqXu4BkHmDyjbvcoxqdB-sDrdCcKXm-L8Ga02m-YdsPg37Zhh4ww8kjuDme1rsxYTcdw3wEAyqzptA_nuK0kNj7YRk0eLH10FXm7tOlcHQMPzM0pyMDhrEpHgSlw9N6mUast9XUlo6ad-Jk24Y5wxTl_J7ej58MkSmsxSeM-Q44wb_NSH1ZIP6miXaa6mBA18KffOO3hkIay7SplNB0TLF3aK2Mz8vclA7YZDnHX3s7amE74mzf_rKz8wk7ka_oBLPT7UTuXpHi-AbeK2vdcxntJS8-As4wZbVA7GKKDvx7nkTDFrAmKpZ_ZM_tgOJq-0muCA4tA2a2A8DeynRU-gzOMINYlDxM67I1Psdjx0Ge9u8bdalWpW6cN2fwiQdZkqPnnaFERsUrW1W-5QA4GZeyi2TsgqtSC8FEK0N0SYRn621JP8yImfuRFkN051Z0d5A8M0QiMnW13bPgy_eHFbloJn4L0leKHXX9gYk0A31l--2t2Oc3rFB3Yk39DvacqniGl_iXRM4IChj4VSSvH2vbleXbUiHP0s8dyp4Vm0Xu9bO1z-8eT4Ej_HvPNfMtMVs5NUAQdxdjk8aX7yQ3xmv5MqMs-Ff5buR4fFUkxMOF2F8aqNSxGK1gk8geohBR8zjqQzJVHO1lgGeI2U1oTt_kO1_mcfSd3FRCF3YlelRAXgnOVBBrc8jr0cOjW09EDb92wXCEbhtFIBrWXZaVMDMy-v67DksDTGWBcn0bdoOqtj4JTQEqLPtrO97YDHInHEnMovg-DYNb77Xc6m3FdgilCU_VeTfRuRZ3UhXHQxFZnoNM0GsnvcboDw8v5zwSDzI4RSREa-azFK1d7SU9l8g7VE9OEqKi9vekE9ufPG_AHwgeq8VwwtT4wU5G4ckoRMdC1NQShwIgWAM3ZHXvJyFNqOV7IAfmHsjufiLoCuJilughKbKxnThbtrifp4SeJA3JQE2SG1jUX43oZDaPzfdSMLUGUzs29kThLKbXimHUOdtihQwNFlzRikCYlIh4GwbY0jK7A-pK06egCQLsDqZ58uAIE23joQEDFCNmY21kMyXoVot551mqaPVUTxCCwyzMSPGT4R6ZSsszEJ0I5p7KYZ_gih2GgGiY6KC48prB5PXKt3U0MxrTDsfxqtDzKZoX_EHy69zcAXk8n1C2liMFnaypnal4TnhuWL-vE463AAPmCsdRmz8uJPdvYA1Q__WmqbqNcbay7_w85--5lA8rW_GmADj1wEDzClSeo38TgQCkDYvr1dwgXbCUu9kCkiRLwFXM_F3Kl6rX0cE39Kwpq14utTUIPTWj7PHdHJHroMcWJPXt3GzoSnPM3GQa6CHc5ImCFkrBsG4lOj0Hb_HJ9hLl91TGdWMgHBgWaE_WpmBkUYOZLjPGCyV13iz1GD8rOZoYueCSMuTLJcFbgihQk7CfU_BifvIhSNzk8Bs0Af4otEMAXrptkMLV0jwkJE7FGdBadtsHHVCnKb2NfOHY3bPdzxyJOi3QAQR-eGW4sn67NCiPuW4z-69vXC2gylyVoOGCHkJ_QCrO2Dj_6gIo7POF5mHzwPcrQkgbnK7PHnKqAePi1VLBEvYg4qxSKbWWObFqAE_0lXhAd9FipytIiX793iNLVSCwlJhK7OCAv8L-5hGXQKd-mUA2O5Q-zA-mecB57nqZx0uUXjN6sVVJXfBjV3ehYGw7NScvXkRn3Ayu8bqWJawhk3iP6A0Sj9jJ3BYimFQiotTIZmhJU0INyqR7gpAfQRUxEKBkRgsbGXMq2-QprDRgMqm4olWrUHMnU69_8R43_CrL4Ke0jY-_6i9VgHHAeYqHa8sq_WcEL0grlVU9KjvNWjUNjImkZ8fGn1FKb3e-D0ccpe8H2v4KgPzCe-Gyt08GccgggEG_zn3Ew8QaOsqaqdfzsBTgplLq60Qm_lP40jtwPUjHGEW9grXa9vgsdVzHrK5Ae5K9vUEsSJYiP1wyBpN0cIuXfb64p_07tIxZbE3EuJCoeZbINdXH24Ac_aB9QxiVtUW6fY-AnbdGOjx0nQjrCv2mU_l3eYesEMozdjnh8Av6f_zLm0Mj01q5x8r2hdl5PkpAHZcHZIsf9TbfAbsT0VGGqdjwIbMx0tlsLPszfhFcSVmv8pk6ZobDehDab4AC-lSZjrHlCoi_Ebj95q0CoUl1LrrhFk0DAfTPr-LF0cr1rtwv3ESq6egdOFWpSoUL2srRTVK_93f9ihHPKx84avEM61hKpzdUvSvaMymP9Am81arklpGcyirb8fYtUKW1ONOKOPTiCeYyFSZqcgcFmaMkInb36iWNIR2eidvC8BE7cQM6bQWzPsKlBViaGuDuVt3J76dKsthxRB8k1uJjZhmPpn2yapm0wTSV55OfZ2kFZVq8V5TLTE-Regg0VsWNreeFuSfyuEyIWy11FxmQ5TUgkIDx7b783lSHWt1p11VA_vQgzJMnJV2UfJqaiHd1nkinzZ9v-n9ejbgqm4SthDFy1G9aZHO1XxGvVQeLSgdE5_nFPYxaN1kuVjpPCGZf1YtSvdWpafoS6lHoI_MgGYjWWiw90tLJTKa7OrZva8FLUFGrf4syw5JHaD41byfONa-e25rrcsfQG2nioO1-BZLS1CxXVvG7PYsHU4tmBOKFgivroJic2hfWEYBUIzSrg7wywFau5qer3s6g3yirv4OcSHJlz1f_ZQf4Zyp4buymcv5s_ZqtK82_mm-A4ZCE-xMkL0potu3AgUp2M9MLBiIfUpRB2RRMcQ7zCGXVQRNh3HcK-VFvT8yx1fswJAWOyD0R0biUZhUiDnHuid8cxr-nkiyQ74_mbtISk27KZTbXkrt0vxdu4oOcwTZVnax-vWIWhEzA6eco_H5iOsGncaJ1f8MRaNnJZkCyXbcdTVeDlRbhXu-BEsYuqj05GEFjNAxlngNcpDrRvmVvlykVeSl6bN0usvn2aL9ealtPQYAil3b1E-SKRikw6xDUdezLvMJyu9CoOUsSBneCjwexwBea4ge3Xomux0ZqrU_qAk304CbCn3qt23uapc9u410fajIW3ss6yXsHQc8In8fcjfjEOPQLmRYqT8BHhknlhxP64esrX7hIUAkqbJkDBAM4ggv1n1eHuIfmaaKG0lyc7mahtHmqp3CqXdbbCU2Ozc09xqZu-ODomxGCwdeNqVUQ5GXFxGHxCmnF4U0gtMxbHuwLih1jOIKWRX83VBJUa1QhUr_CfcztN6nWzg2eJnDvJfVyAxp6PBotZS500GiJgNmn2WJ0HF8DmR-obss3tOE7mXae5I7Cr5Mkpbz9YABrFK9frRuLi8cFXnwsm_tPCN5Wt8Ef9lzvkROsTcmTY7FqKEIDwEBkOqSCm_4hMz_4kAz3dby2zxuTIm13Nq2_-Hsqa0lUN4FKgdrAVZ47olWpE9Jks6YHmFxrD-wv-hcLn1iGobeuyAUsK_CkmeXvoWvICqjPtsGJtu8avZt1jN2XrqcjIYh6X6TYLSEumUox_-NMrAlE-LzCKHBXTo2PXa1m5R5o8JI2S8nPr8ARZpgsXK_XY2DBpIRbj3mQhij0zISTJISxR8dd5cLaSHxz4kIeNPS3DW5BB5Fd1nTBMCNchqwTrTg_J7XwRZHiVQJKV5mic3VyaORAEaDLocrZOkiesQJOV-oBhPhJPWyac23---ttrkyy2_VrGBTuDITLZCBra4Mnr0VGYhWvyrDFgIkFhc9PaJxPym96ppbv5yR_EW8WQhtrudKIFcKshxzX-1hlp2c4cmeFWqFeHgkw3vYtw8jXy1E63uHy37eg577-MjYdu3bBCG03t70ys4d_d7v9zDMNeaT9GmOl58XUy2kPcV0HIQ4GJer1dfsB6z2VmZO7JANIQpB3oAEfopm3X7RnOlftUMH1nX6ZamdhwgYGpdxAdNXLIT60yA1d7AIe73WAyIczt8IOQhsiCK8XXM-IdYsL62b48tRZc4uNAwLQ1Ufzn1dXXGghZS2qsxQIhA-UshVvSg88gJS7fGYvEVuwNTma9BBdmQTOINnuVCMkXPekGMNVl3tCRWbOssAl7okT7YkFfyP4l-ARK6vPm_Vnk2mseXQ0phio2gPSmt42jKXBBn9xrVvvrx5HIYM0lspYRfsuGHAsQjXboXCulUV9DlJQ0hoExc5twh8eS9-j9cu7B9nUZU1TZ052R4tSXNEcw4GDp_YrlKuI2KPtpqFWQQTw4VvDFEVg4128A7z8saP3igvoEnOmKHj1hCVpmAtQl4_3eymd7SL-mBHE9diT9L4zlAdyWPS1jaAGQMzFekXqIyfh07DP_itNo1uytcnh4jcfi72fD0Sx6Ek-1EbfCQsCAsNT4HsDeNvcdefytwXrJz_CmDJqP4NrukW5xedEbNN6C_8XIhs2zjrxoClx8A5NLw3GUjUbXoAVKhPjWWuDE06u3aiYyJft7ssfYSF9I9R-_snQMurH0eetXAM-qDecNO8zV4akDmBG-tQNdvzEyNfa9EIdkEA0FF8WZKj8EE012tKXK6c8Dr5JYQuZOZoHfinMUrPyX3m2OEoB3m46x2qB1pZA9NPz39ACdzROCgGOejS3EPBokiKJnuBTN648qZKX7eWW_TaA2_mRfRt0A0HsGxEPvZDaIrTEqDroV4JjcdRugVL9kUCtcoSZ1vqyEJW1DTeNjzbJtb3FHFB-RMwdIbZYI2IFz7ek0aH-cz9RyYlzrKTVgcYjQNqR6rrizMxzq1PcqjbFPliGY1XoV0mrbqZTejniTW9o36xgd-DIXNWAc83Xb-qIJDKCeJIAaw_005ClLIXkhLgDU3OINSvXnMfhTNnFW3sF7-PIyxgLWpaaDyWfyR-Teeu_8PG9cxUfjZpMX2unc5G-dkobj6DeGR7UC02X-iAZ_Iv_1SDrONQxcBKiobRLO0073W_T5bqaR7oahmgOEEU_orHrswnLDvRDJnASlSw6bVnMTO8NvnOZXgz-7hQPPPmar4D64Q8l3Q0PwzvxHuFHgiFQWFkEUMTWR_adrTE5JPeitFVR2ru4gojEzlFnfJKYi_zII9rvCgUbjWsgZQ8Pp3v4D-RihxqkLg1p_-BL_rXfo5Sb24F5KjPvNIytCkoBp1Bz3R7FkkgR_9mHacIH1350ZkxvQVGgBOhhoLSIgZz1wNiPkO7fr5SnImz2rw9Wn7rjldV0BZhYEWwZtmiTmbubQhvOGnBdnmDIjD6i41CGzbzmlcNO7Zw04QKmZfqFld-B8Wz7f9OVLmtZowUJ4Mmyesq6XaMM6iiB3e5_D83Y26e-M9c5K8dkDYQYBm3Amo-Fhq52VdgBsk9Jp6j5YwQ68LmI-4qsyAw8smkVYvz5gMktFCiThlmlwmawRfcHrOK5X8xAe3xVfuUEs6nqEQANXRtirIm9EGFs4DnRuv8Mvbar06g89IWtRHPrfdeGf664uo3gDCU3WZbizZ4jyj83BxBBfotYGf-gQ6aLQKv_TsiUc2FIe3e6VVGnkH5y4naH4MQViVV6b7Du6deF1ALvaHV3vGb0Fobmsxw3ix2GLeXtjzg7oMSM9OjyjmT4FlSkgtRGtfTWba8UKLpDW3eilr6rTUp5Wi14fwSgBgOqOH7ip8HGZi3LiuOWkpfiaHh7_-Jkfo_6Vlg6PV9COiP5SzA9o-1zErlFfjyrdLCUjShnKmS3ChJfE3VI5HPVd-5fRl-d-6OgppcheT5eIgqmW3zk2XwA6o6i_QVSchl1M7SKCMzRSOUdMJwhGSEjWFb6U4HLH3jEtDZyJ__X_OGbI2ivBPLVpH3a9pzRpdaKkzNec8D38WOYy8epfYsGYhuqWd3J8eRQn9_TdF4M0NBNtRtCKXbLmj8tG2W50LQbmjhAqyBQxj87-9HLB5Ky01NunSuJxT2A2r_6H0uPu8rnBW9w7oBD2PUsSPN3thITGOdgq2tFgOdVf4-igWIhZstBP_Y2zEkPjvAJKBOySfaOuMfseYsDCLmkDkpHSkk-UFZbs-wt8FCXTuzhvKFOHfDKavEqSE-A-6Cntsog7zDz9iU0JVnf4pu2qF8Qb2DGnRBs50LHy3Oh_1QMkSIJR5hFmDlqAbAejpBGKcOH0CKiO3t-9tLeSQMKx1DrFJXOOPYrEldooJvvRgh_vjQ8jTvpK0Lf0O3SW7jqzT4y5MemVCqvzLpylfyuPAGl9MtUGDiXThVLWoLOn7VR643e4boChbrEVTkZbsA4qWLnGhFNOuYGZsnJmrwMr5MxayhneAptm2-q2uTIOGICqkXsttGzHnKoxk9xfUPBnUUDHUVyBbXJXGiyKJ2bCbiE51zaMesLlYDxzEgzH3i1B211PE-xwnK9d3H9l5oBhFC3CxOdJdJD-8eTU9WB7MO5VpUvBz6K2U2rtSvWEEgp9jklZ--BaUIoHPFXqqNulIy7t_sOfoDwMUMUtPhKCNmHlkT6AYcAXtORM7Tug0n-zuPGYCBf-whXMNOAfwCny0JPheHd9vlj3K6Pg7vt_0CFXiMR_lyivPnsXq8IuPr_iPOU1LKB1_XUi_T0OU83MmrOTVZrRq2l5RDXvsBegUg9Fiiv5AgjRwg_VjO80qidskrBcYR3mologxDdiDpkkqHTKhg-tEIDrTmbfCYwFrYS2E3OLnbJpR-WZIqXIYrgRbwSy3Rq65Mz9tFG5eTfSToKQQq1SOq4EyTpeF-hoxh17KvxFAY4Y8HtEIvgjMl6kQpl43DrhkoG5ePLm-NLHKIX2S5b0e7iHlcIpg99gTN4UtULNBriWd8hD7e3ljTOkUayrM1xmzgGN7LpRELKgzQAAAAA6sBuO5eXEtgABmUv1iAMAYAWso7HEZ_sCAAAAAARZWg")

# %% [markdown]
# An invented student's solution.

# %%
import numpy as np
from scipy.integrate import trapezoid


# %% [markdown]
# ## Means and variances of a pair
#
# Both $x_1$ and $x_2$ run from the number `low` to the number `high`. Their joint density is a Python
# function, called as `density(x1, x2)` with numbers or NumPy arrays. Integrate numerically: SciPy, or
# the trapezoid rule on a hundred points each way, is accurate enough.
#
# Try your functions on `x1 + x2`, from 0 to 1.

# %% [markdown]
# **`joint_means`** (1 point)
#
# Write `joint_means(density, low, high)`, which returns a list of the means of $x_1$ and $x_2$, in that order.
#
# *A function of `(density, low, high)`. It is called 9 times, and results must be within 1%; points are in proportion.*

# %%
def expect(g, density, low, high):
    """The mean of g(x1, x2), by the trapezoid rule."""
    grid = np.linspace(low, high, 100)
    x1, x2 = np.meshgrid(grid, grid)
    return trapezoid(trapezoid(g(x1, x2) * density(x1, x2), grid), grid)


def joint_means(density, low, high):
    return [
        expect(lambda x1, x2: x1, density, low, high),
        expect(lambda x1, x2: x2, density, low, high),
    ]


# %% [markdown]
# **`joint_variances`** (1 point)
#
# Write `joint_variances(density, low, high)`, which returns a list of their variances, in the same order.
#
# *A function of `(density, low, high)`. It is called 9 times, and results must be within 2%; points are in proportion.*

# %%
def joint_variances(density, low, high):
    m1, m2 = joint_means(density, low, high)
    return [
        expect(lambda x1, x2: x1**2, density, low, high) - m1**2,
        expect(lambda x1, x2: x2**2, density, low, high) - m2**2,
    ]


# %%
check("joint-moments")

# %% [markdown]
# ## The sign of a correlation
#
# Two random variables $x_1$ and $x_2$ have the means $\bar x_1$ and $\bar x_2$.

# %% [markdown]
# **`same_side`** (1 point)
#
# Usually they are both above their means, or both below. What is the sign of their correlation?
#
# *One of `"negative"` or `"positive"`.*

# %%
same_side = "positive"

# %% [markdown]
# **`opposite_side`** (1 point)
#
# Suppose instead that when one is above its mean, the other is usually below. What is the sign now?
#
# *One of `"negative"` or `"positive"`.*

# %%
opposite_side = "negative"

# %% [markdown]
# **`quadrant_signs`** (1 point)
#
# Plot $x_1$ across and $x_2$ upwards. Lines through the two means cut the plane into four quadrants.
# List the sign of $(x_1 - \bar x_1)(x_2 - \bar x_2)$, as `1` or `-1`, in the upper right, upper left,
# lower left and lower right.
#
# *A list of 4 entries, each entry correct to 3 significant digits.*

# %%
quadrant_signs = [across * up for across, up in [(1, 1), (-1, 1), (-1, -1), (1, -1)]]

# %%
check("correlation-sign")


# %% [markdown]
# ## Covariance of a density
#
# Both $x_1$ and $x_2$ run from the number `low` to the number `high`. Their joint density is a Python
# function, called as `density(x1, x2)` with numbers or NumPy arrays. Integrate numerically: SciPy, or
# the trapezoid rule on a hundred points each way, is accurate enough.

# %% [markdown]
# **`joint_covariance`** (2 points)
#
# Write `joint_covariance(density, low, high)`, which returns the covariance of $x_1$ and $x_2$.
# Try it on `x1 + x2`, from 0 to 1.
#
# *A function of `(density, low, high)`. It is called 9 times, and results must be within 2% or ±0.0005, whichever is wider; points are in proportion.*

# %%
def joint_covariance(density, low, high):
    m1, m2 = joint_means(density, low, high)
    return expect(lambda x1, x2: x1 * x2, density, low, high) - m1 * m2


# %%
check("covariance-integral")


# %% [markdown]
# ## The covariance matrix
#
# A random vector $x$ equals `points[k]` with probability `pmf[k]`. Here `points` is a list of lists,
# each with the same number of coordinates, two or more. The list `pmf` adds up to 1. Together they
# are the whole distribution, not a sample from it.
#
# Try your functions on this distribution.
#
# |  |  |  |  |  |
# | --- | --- | --- | --- | --- |
# | **point** | [0, 0, 0] | [1, 0, 1] | [1, 1, 2] | [2, 3, 4] |
# | **probability** | 0.1 | 0.2 | 0.3 | 0.4 |

# %% [markdown]
# **`mean_vector`** (1 point)
#
# Write `mean_vector(points, pmf)`, which returns a list of the mean of each coordinate.
#
# *A function of `(points, pmf)`. It is called 10 times, and results must be within 0.0001% or ±1e-09, whichever is wider; points are in proportion.*

# %%
def mean_vector(points, pmf):
    return np.average(points, axis=0, weights=pmf)


# %% [markdown]
# **`covariance_matrix`** (2 points)
#
# Write `covariance_matrix(points, pmf)`, which returns a list of rows or a NumPy array with
# $\operatorname{cov}(x_i, x_j)$ in row $i$ and column $j$.
#
# *A function of `(points, pmf)`. It is called 10 times, and results must be within 0.0001% or ±1e-09, whichever is wider; points are in proportion.*

# %%
def covariance_matrix(points, pmf):
    return np.cov(points, rowvar=False, aweights=pmf, ddof=0)


# %%
check("covariance-matrix")

# %% [markdown]
# ## A variable and its square
#
# A random variable $x$ is equally likely to be each of [-1, 0, 1], and $y = x^2$.

# %% [markdown]
# **`covariance_with_square`** (1 point)
#
# What is the covariance of $x$ and $y$?
#
# *A number, correct to 3 significant digits.*

# %%
x = np.array([-1, 0, 1])
y = x**2
covariance_with_square = np.mean((x - x.mean()) * (y - y.mean()))

# %% [markdown]
# **`independent_of_square`** (1 point)
#
# Are $x$ and $y$ independent?
#
# *Yes or no: `True` or `False`.*

# %%
independent_of_square = np.mean((x == 0) & (y == 0)) == np.mean(x == 0) * np.mean(y == 0)

# %%
check("moments-not-everything")


# %% [markdown]
# ## The mean of a linear combination
#
# From a vector $x$ of noisy measurements you work out $y = Mx$. The matrix $M$ is known exactly, and
# need not be square.

# %% [markdown]
# **`propagate_mean`** (1 point)
#
# Write `propagate_mean(matrix, mean_x)`, which returns the mean of $y$ as a list or a 1-D array. It
# gets $M$ as a 2-D NumPy array and the mean of $x$ as a 1-D one. Try it on the mean [1, 2] and
#
# $$M = \begin{pmatrix} 1 & 1 \\ 1 & -1 \\ 2 & 3 \end{pmatrix}.$$
#
# *A function of `(matrix, mean_x)`. It is called 11 times, and results must be within 0.0001% or ±1e-09, whichever is wider; points are in proportion.*

# %%
def propagate_mean(matrix, mean_x):
    return matrix @ mean_x


# %%
check("mean-propagation")


# %% [markdown]
# ## The covariance of a linear combination
#
# From a vector $x$ of noisy measurements you work out $y = Mx$. The matrix $M$ is known exactly, and
# need not be square. The measurements have the covariance matrix $C$.

# %% [markdown]
# **`propagate_cov`** (2 points)
#
# Write `propagate_cov(matrix, cov_x)`, which returns the covariance matrix of $y$. It gets $M$ and
# $C$ as 2-D NumPy arrays. Try it on
#
# $$M = \begin{pmatrix} 1 & 1 \\ 1 & -1 \\ 2 & 3 \end{pmatrix}, \qquad C = \begin{pmatrix} 4 & 1 \\ 1 & 9 \end{pmatrix}.$$
#
# *A function of `(matrix, cov_x)`. It is called 11 times, and results must be within 0.0001% or ±1e-09, whichever is wider; points are in proportion.*

# %%
def propagate_cov(matrix, cov_x):
    return matrix @ cov_x @ matrix.T


# %%
check("covariance-propagation")

# %% [markdown]
# ## Propagation with dice
#
# The rules that carry a mean and a covariance through $y = Mx$ do not need normal errors. To see that,
# let $x$ hold the results of two fair dice, each numbered 1 to 6, and let
#
# $$M = \begin{pmatrix} 1 & 1 \\ 1 & -1 \\ 2 & 3 \end{pmatrix}.$$
#
# Each function rolls the pair `n` times with the NumPy generator `rng`, and works out $y$ for each roll.

# %% [markdown]
# **`simulate_dice_mean`** (1 point)
#
# `simulate_dice_mean(n, rng)` returns the sample mean of $y$, as 3 numbers.
#
# *A function of `(n, rng)` that runs `n` trials and returns its estimate. It is run 100 times with `n` = 200, and must be right to within its sampling error.*

# %% [markdown]
# **`draw_dice_y`** (1 point)
#
# `draw_dice_y(n, rng)` returns the values of $y$ themselves, as an array of `n` rows and
# 3 columns.
#
# *A function of `(n, rng)` that runs `n` trials and returns `n` draws, whose covariance matrix will be checked. It is run 100 times with `n` = 500, and must be right to within its sampling error.*

# %%
M = np.array([[1, 1], [1, -1], [2, 3]])


def draw_dice_y(n, rng):
    return rng.integers(1, 7, size=(n, 2)) @ M.T


def simulate_dice_mean(n, rng):
    return draw_dice_y(n, rng).mean(axis=0)


# %%
check("propagation-any-distribution")

# %% [markdown]
# ## Your progress

# %%
check("propagating-errors")
