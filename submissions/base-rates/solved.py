# %% [markdown]
# # Base rates
#
# 8 exercises, 25 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

# This copy has the standard numbers.
use_handout("base-rates", release="8097f6f2", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4KKBK3ldAD2IiMc0K23NZCeYZ-Vr8JAqSNwu9LixMc5o54mgEmXdKA8bSQd9xA4GXU2jzP_uH48XlfUn8sWigVL3YIivqTZAh-xPEQTNboIs5WQ06ETj8ALz952VZlEg2crflM3JT_bC1D1YLN-mY6dIbKw_dHPPMj47NU5HEId4DYljdJNpCLiOcDtINNGPzLaR6_6_8zwzo2H82nf0pYmHS90d3dIS4ZmBD4kVurRpCfH7-eHJlrqJFsmskqpZ70-kA31PnYBqc08eaM0i6UBK6-jY02fmb-7ZabvUMMXqt1TWXj5HO0TU7avLDRDQO6eqRtxG54lRBewGjNVjVDuOxuAIP4X5zv5WwlstJbot5F1R2S_e7JG7O8atNpZHe6vfn6Hm_5yeRqT9zz6mQ4aE0k788iwm6y-aq0MKRtrqi7-2a1fdC3g6pEtaMVc9w-gVKc4KkhBANZmcVu0gaLEtf6rnjPQgWXoWfPHTJO_ew842YkzACReLL_aZpR3-ZPER5mn_Dy3Dy_R26jiZcdOOel9G6522r5jVTje2H2tpxMolpqxr7rlFSMxeRIOtS1PQ_g55Xk1vC-J1JQYtBAmgvjkFbNmf6EcUxTtDVm7G5CqqGY9Yk8ckO3Hv5X3U0d6B-Un3XUimJCzQtfQw21dLmlF0HLqWb1A8WQwSyw48p9iLMUUagL35nSCR5A74VGGTwtJC5LTmXLQ0fpyB4JDCst_d5qS3WmJI1pbqCJFCvfe-RGgI0Ydcb_Y4Qi2XAkGTUCiZCAuNFExXtPDnW1vj9FY9DAqReLJsPQfi2xk1wT-6muTm6l5SbykY3i0fe1ACV5CerLRiEBKpqSsWSH-QG7gKa2GSFwRvFaTWBZrBSt5y4Va0Nf1NAyAscPORKtEDEB_C4BhnWIu1R6cz7RxT4JZKNEgoVGyeLJj9cjhlr7tL9rRY2ZzWMEWkC9RWcveKhOUBdiFJEF7fc49tWGxF2dso_oJQops35gcJVBXrzn8V15uEH2w-m3rTsLiCzG1HapGjLmDFGj-93qgSEm5c_BG5c20Pjjlc92SS5MRfvonF2EG0EFQKF3lUu0CJ1pG5AP-vqn6sjnsfdlj2wNWhz2PFmBbyEqp3NN7nS-GtV8fBteS1UgBxybibsUJpRmDo06yLJjsCtb-jxYnC3acolvXNivU1qmXfKqTq-nisaj6lwGEUYWjTUGjV6KPeu961vlP3siJ7aPo6lmiZgU5r6bH8kZl6RMprJ_2bJKEDqjyU73B68vlJsVU6ExjsfsU_cLGrKRjjGLejq6_H6BSzKYI1814szyRPAudgOw87G0BWlg0TsuXB_ijjNSX1HUHDrYwtKDgZQU9w8WBahF3iETEWzX8HTjC2pnjNbv4Smo9I1j_Q9GlODxov_FazkRRva7UbYzcTHqlfK234n7UoPpAIOxdmT4ooQeHAKnPugkVykAYKmCC7GaqqImNbHIsvvmuOUUG3obToxj90gT3iM__Sac-wYzpuyfMDu2Fqf0FuXE7IbH7PyY5BqLHY2KLRaT3J__ywR_g8BZf8IPqIb9baOjvhDNYYXX61ZDIqqRsEZe6nnbmVHuN-m2fQo96vzKN7NzLeIVKcH45UDAF5ZQy24n1v90XXvn6IQ4Mjjtu3zlzCTRkzvQ_o9K6vA_groscYDLepO89V6HDHRxABvN9la4EQVVBFWQTp10kGAt0w5Q3Q81ezxIu5H_JH9YgW0NIHQ3QBJcov6zahhC9yaf78gJUu4hcDtG8i70QwoVNBkmEYGIDxk1QsILKFlZQK-lBnKndiEUIE0WTxtlByuonHoZZamNTctJjwhAUdPNed92Q0-oIdetT8UuMtYLUmoGU2-WSASmXrDD7_FPPexxRW-F-GErGRPVHRc6AI0jNiQ-CtaPtgG-7VJQjw7uQgEpsjzSLVhNdx-0k89uITsoCh5ElWoYlPcAnkPLoPatYCVk8qGAQX1JBMYMeEm0e7F0j5naMIt84eQOPnQhPehXjmfh3Yf2DaYxW7XpX-SsAQ9zZWV79ZqCecQJEj09g75y-BrPVDKJm9-3spqwHlNRunBThYsTcFvU2324Ui8my1L77xaQjOYp4yeSmq596Z10u24t_Kdw1O2SFkf6TzlvfAElD5ha0qPJq12tuNNbYXNK0Z8zWqDu78Ag0sNuv4_BPacbs_zgyxPtozK3UDeR83IfI1_JkkO4-2tt3afbzhrurxRfTxNSCXmZ_qlcrDHN08r2SynIbwJhPdjEA6JeTsKRFPUhomkaiR5HrXyYY4Ex7ARiAf6qNj8bR6O0MIe_kXCLp9N3NUBsCa0O3rvrhkE8sd_JzvfEXIgJZPB5DUPqP3QQH0fTAupJrK8-gf9ldIFbsMpFnqRooP7DOyyoH4JRX2IlRwxo17-lWK6LcL93dYUu9eBzsSUFEP3k43z_dMqgduQBoHAnuQfbayp-5kjVboMT1MJIIwzXhCRUFw3jOIwkyTaE2J-yYdutyb0YC90NQAn5IJGoweDUfsIhuH7pAiaGpr6xXH4U8d_J5_jog6vJgwsL8BvfIxSOpcPKPCP85qOlaB2pgPmBQjfkQkt8PZmmn1pU9DJ7I7gEf06TtRnwbpzzl-2gmesrMpPxOlSt3FTgAvw1qo5w6RN8cZKDS74sZt2wFd2LH_s5inn55L__cJkipoQa7RIhAX8CIZi0bbV43FbuBLvbb4MI5YVAAqIC2XbxuR5EyPD31EJk-tWmHJBXQN_UBYeX8rKKyils1LBDY_jB2roLas3CuBG9j4oEleWzj9kAMVv0HjyFdZ11J6RsLYOQjvgzfib0ky0txBzCZ71m_oMK7aGOlIUnXoXFNucWt3J0HZNcPHUPOTTpOyO8fss6ncxUIR4eC3aqEGea-TFcI1ABUwUuXi_tks_ab5TKbkMUtg3f8BnPXku-6QB02PcYjwZBM8UuHxn2u92qf0op3d7D5bb085HnlLsWGjFKMkj6-C7EJq65n9yYTpHUfZyRzhbswcqvws2YbPgNfFJ3q8spJpNuV-jI5GpqGO2irtAn8WeyLF3VV_WKXzHdLg6xyYR4ffxvS5WsJaUMPutWHp5JbvMGhXuRhVPmDpHQbmrXyn3ld8lcADcxqr2ClQvgujVRAHbwHPoRdxcWgQ5Kx86N58v7gX8CWyCCFH3kQQNN9S2UKsJKqa81iJdwUqOFhj78j3LszOf61_3pnxjqdGPCwiLHG_Q70yBnFAuCdxjUqmUZkgmoYurcDnzywifBq5dT9ZPCxbHoR8gZynQJfQkoELmp7qGTxhvLMnHHAXrD4uZKOCCqnoR-NbNhRz638az3kO2rWcIehlThTQKo7-tx2jesdSVVns2h1U1KIUN1F7xvxSeC8AN9zN9lz-P14l79zgFScxMLJkn2Lo_aWPLtomkZY7P7CeXG-GRVbzP3hDoyfXRlXyW4pQ3OjH5w5rCctqRF9vJZxGdgTzwJ6tmeaqVwutLGa66RCCr2xB5niG6sH0xMFb3nNR6RIqmaOXzdJe1mw4VUSyl-R12UOj8giEvdilMuVvEaGWXOWfLZwUpF0YZzCIVC4xS71APXR-qJcQSrbIun4wusqDsOchlc0x24B9wXgJnlbjL2dChZ8H-cYMY0MAhgmF2x3HY9XMYGkkzTXT_EvYOUUk6cCC1ayXKM5-KogPtQd-wx8T-2W-_mzlZRSGkVcwc1BLbZhwIj6wl2ZnIG28Wq2SoIhDFauH1jQjAdo-6viPxo1_J4fRyHEWV1i1KF8fIi8-UrTLeWmTqR2WQMxJi7U5R4RM8Jv0F68dRCTa-kEMQIyco-vJZvxfDZ4T8WbRjDoBM8q7LbQheLYtEXnoD0xpYQvVGQeKGQupdrVJYSNn0zsYFsy2f6x1-HhJTOWYP3MzQTZhjaUGpCKfwmpRsc-HrghBDmfcRJLjg_aM7rFd_xluJJdirW6Cy29GEwQG5hK85oSV9nkhg9C1gV1ZAibUcQuJUERBSbLmXK8TOe00NaSJuAGeRzTmWLEtRv4f1iB1ViST_6PiPDujvr7BIUL9JVdHErwwio0Fec-azn0_c00P66yvR1oy5_idowJhdMywdsdNPKmmZgxh7nVy4SSy7BCerKfnBPpsmv0z33cKjh4xLMrbHNT65dRT77pSeitK2Ode0QiStdDUd8M7MegJOFfzA4Jx2syms99MOBjoldpW83SoEgYUcJwdYSURM0WXP0Tm1GGUViL8FtztoY8D5qkaopR2Swp9UmgKVi_hvLifoR0uCFfehNVyNbUXvcJggkSPjPqO9Sj6Qgad14u3aXMyj7bI7jCHvnfqu7bF8lVmIdx4-D2EfdmtEvkaCZli9muiVv6U-o7hwId1qg5OiXr7ixbMA--IktwtiT5XV8qkUccNukOKZxayFPC6C4jnQJjtqopJoXM7RTJwsXPaeyBURNWQyvcHjp9dPHrjtcXBdNyaiyuulN82Pw2B_EKV-pWazKbUguKsBelwQ3eRAEGC4OmTO7qwXGIEmysBBjvjMGW9RZZrL7CBSctDRCdxNVrdRVflhYi4_Ukbs29ptKhH89K2gx_kXKJLWyDVqHOX2NtlkoaaW1drKAf3ABp1pBr1ZbM8FimXRDyoyf0v4NcIFjnzaWVkZG0nZ02N69hLr7FqlgsXJzXHGGWRKw8-63ar406E1nIo4f3DhANqPMHYZL7ZA1rleLutTWLNHuazPp37P6pnoO7vh11-fUoD5-SuI2gndrBXOQf1rkRv6-sjkHg5p6yZ8F1YxYnl7IZznvKYvNS-sueFI74AKxRrgRjRZd5_bOFTbhmN-gQMqWrmCTkPsgh3vVzaINYPGMffeks4u3JQuJ7MOW-IkWiV2YQlI_tC206DNJwVBaYGX6B6HXJmrjeaWFjpGaUJ1CUmSDYcavte4r17sIYUbl7CB-FlSX4SZHk6wICj08fukp4A2tIT7OqlBprdr2H4N8tvAAwthCdjqkvIvG_NHblk9KtkKQgw7584XE9QxT_AjhlbKi6K9aRtVlqv0hUk4JQeYfm1TNcphCRw8Nh8pqHKfsiYTGLvbmzEUNnaObjjzCquSUBxnAhKQSKQh_DZ3iEKR317cvjxpRDEXsQCgC7E-HG8_Ssq9z5Th_mCMZKIhySPUjRq80JIjLVevNabCRSVvcIaioRkdnZm59Vlna_Y5j-NSfFp9B0_VFJDMxrurmkbPR1AI_prWJU-bhnzKovItunxxuYDb1jiCEATn2qZDKBlqLzfF6o9yJhYccUxsidLwLpqAfEIo28x4T_Hcg3wtOqdLCXH8c_i_I3cqFE31Ao40H-UwTdgbccsxJlnNgpi6Q7TZzUiA6gXwZWzVZEL5ow5vZXj-ucywzO9mr1bXgj8TfXP-dD5nTzxx0aCcxpiHxztSlH7mTssZiHtZbju6erxjNUOBTCRGjMg9O0X1iKup0qa8y1DM7Pa_BdT3utV7lzUfslGZJQ9SVM0_5jH698LsOz9Hnm419s5PJEbEkBF_cHMJYJkCTw2sCmdzDiwfd8bViFFF5wucTyPb-LHRX7KbfuKysyn4JC_wdFO0SQexHAU7YmYIhfXLHz_nZCT9BgwcucZ2vCIvpeiR7atNoexgJn-SDhFJGPwrjkaDQBSul0th0lYbqLykt1gFc57YM-IyPgKbgIqaaJzayZl3kGP94L_v8vGcTXdG30I4eagLuqfHL1hDdt4NMpYh43_Oe8zNnkCCCKce7puFi1Tb1fZ4hpcCAciOHLFVJnmLdUr_OwAvXPE62yCJBTF9ttslknNKYv-5OuGb3S5E_u_UBLqIuBzBXp-N2Pl3RkHVZdebYpNhQ6V95gdX1693jalE_hsAeRZynf-77YSJz4qfMEXY4qqdvht9OP5qRwjWi0J3dNna2LZXIIP0RiAhusivvyzk8iP4R7_i4pUq6vfbx55N1lLdzo7OavaypzytvHn_NlbIhYsEbcRDakNHa84d902mocMX-fu21wtq08ndYJXsXq__XahHLT6HXdVK7eTfgBcxaMY3svppJk8IHg604HGk_w_WG90Q_NFHwjimEs0EYCZVeReut9A5M2r1zPpFAYifRhx3PebnwYtokWt4PMEj1rmodo7V3-XoVkDxdIc0zAG4B1zJUEt_Iv9yCIW6KGT3-xib39LRrQp8R3zHz72xAEMK7tu0AFOWi2d40eJEI-UYDJ0kyegTfcphO8ZWiAsWawP22gGHo7AcKQY_EcYxKz8bl23X1I1Gc2PXJimPa0guCAQLePUMWShsXieMu72K5XSyGHdZ7zT59D3xHovcEwhQkaLbYeLtF2ludzaQiBTrdgrduclDhfzsPgwerHOx6tvdEmpS1_TDQLmne3buRIx4ksRXPcEU368-qXVr0s26h2B7Qz3faB4Lf89TL3Vbl0tS9qkxZ5JHKnv0mfD6-yHf38iarNsz3svHew4s3OGoV_tNCh4HfijbgvZbOeEX9iaS_NH3aeDt2Jp45w_IQHrVMauD5wnp0wRj8M_dgfIuKz585LXPjuSmK-UviGM77e5rkJsUKGrzreGNpO084E0nNwYNgfBrXGpaj2ONl-AORFkCOil6bdiWR8vO7hj6e4R5vLrgga0juZOcztVKFEfc6cXLouejhCJwGDrjx-7N7-FbI3b3KJ7Kzq7H9g_4NA7T_DlwalpORrP5Z8yAIjUDKzwTmtg-wU9SmYpOZNVOKVpmeK2AIcYhjEnx0DKr_aNV0EXlkp-qX4lc_mf5z1EivojbCIgG0hybCARwaF1tade5wwfHPCNgTjVjx1r_27yWWs3Sh-kOyr5_zTK2_jrtQqh8_Ip88t8ON0NLrOM6EZ06qf6fcldADcQssK_oih-JFfjp2xY8pbGhz-FpJSIXiwdjP_yPth3idmMFUYjUs3TjH6FcuauB6vFvMUeelgeQxTRd1Ynfi7PVXY_MdJXxmEotjZ-arI2vMK8ZNknXEllJBY3_eLmxNYmr2tvfYgi5dG1rvLP_3RY2R_x5ga0WnqrTcKe0U44TbD6Osexsj7EJp_d5W6a158GAL9B3u1Rshst3h5KRuoG9k0uKHlnk1n0Zh14YbM8-VIAqUnrOCXDfxLJIPZpbHQ8aoI91_cigfn_UEgwZVOOVPFzQWGoBWwfK7n9OTLkqMmeQB5Ot3kzDmkQTqGmD0CtzmM0uIQm5GF6ORkbU3Lo7ZH5dWZTho4qd3lMdWkaHYtcg3HTjQ38m35ReI_h8iHludof0FvFG5Ltv4uJzYCvevjeJTKjEeznHoCu1droVcEYkDs_Rwngi9AXTLi2kGTutZZ4M5peQexhJ11cYZIE2mk7iyjetYobFxdybTEidfCXHbz0IIN0NTg4Whpttnbimh02TplbDQy7_65-hSmTiDFy0ysRDsItwWnL8CzGa87aM0wEJeAS8NGFHGE9dgYYmmLbDxaItyDGUSqWts09VRjbVCfFFu69E-dCvybAvIE_PDmllPKH_WLGL69rscnLzugyizONeYMQ4WkHGMPbOtxCbzWTL-3Bnx2t6x-JDlDfpspfOP3SrvgALjJyuZNzH2ll1TuACwju9gg8xg9nB7mJOF_h7tfbGe-JBixKTpKqm-BsD_zEew3oFukTb3_aQiQuiRaN_NPUar4mcvnH_0J8ZZsVxgJxewoXmMWCF61HZtBZ7D4vLoc2uXwfeRYm5X2HlBP7QwhR02UPPBjNeLuHKEv7ByYI5V7eEXO8N-gdBjdad3CO8arOSUW4MTqPsNLy8zNYfOJKCTbqU5dwGOJq9Efoxqenc32-6CUtYC5V0RUdIaXdC4HxytsuXI-eJIhcyjtzNVO2SpjVwYMhbrZio4IarMhIZ1CAUBUCkJjPhdvrOe_FDJfkfL7MPMmadyK_maaseUEqLcDnVHJqkTKwT6vxvm63GOsPUfBKuMySCoIgDdAnLKXZ8ftu7ZFkJ-oYhW8IzssmdBbPCFBMEthGdkzNCheczrAcLJa14P2kKcs9Pr5x-A6g31x3F1gV6fIRzQZMBkCiddnDhs9k1cosNOlcRFoehugCefyfmz7USoKm7aVQei7lvTQPiibu-KyFq6Di2EGLL1NiQskEtF-j-I43cnRc7KDF1aqJ1GMCRoxK5QEqRyx9muXvRnYvI75I9UaLwFbb4RgEDV5nApGS0csP1H6Tcd6g6DscXkXCjPc7AxUuov5gAOxtfU7GXJqDsY79JzhsT5twr-Po5fu---1xf5Jt9wtaQp4UMMpkB_151ui-AcN5gB6IAK1KoOkmtAiZBoxPnMERd4nCiSMt-u-FR1WdQWwoGZg-9SgP2k04ZTl9eB48nbh73kOsjY75w0DDSaET64MV0oYFvlq3FHVidPlyZP-zE28LgWKr4DjaMnPcPTA-Bpi2ZjEpFnkYytOOgiWjurIXmP4gY5pGnw8g_12V9VQLIUAfxPyLHPNN2icN4hWGpVS_D16sNqfSxvGxbMfbAm0zoXyORX_VzMnLN67JV3EGL3dxE2jedBFJCKsERTg5Du0dP6XusHXFNlcd2Q7WhIwzL2i6iO0xge3H9huileGEVyd2gMzlHxn1j7t9hje04Pg8sMdGbEYspyUajUB6oZ3cQGAFh401-UBIlJzkcwXHKftNKQstTKi5XfGakHhUDq8G6mK7J0prnPfH68aQevNqXLUTB3bn4dzH0x-pVxFNflT8u-Rg0R0u37QHWgVus_f1VlB696rhMxwmzmUTSvPE3i0KRxMIoLiXBqPQ24hRydM_jlrZGOs0_Wqe-Gqeu2sZZ6SaWxJrJ5GIA3r_1OzAWsN_Xy_b4dp2M4Hzv5Jqht9vIC8hBJO9sExOOTqnCE3i9MjyLBTO9hOnEg6sPj3Olm4I65ZZgCvU0RaYPZX39yEmhn1ekjH4kAb7_jHK_bGf-d0XKDpJ8WxWGlF9XlDlqK3TkOaF_5dvlDxMOXDelC5wY22hgso-ZwR4UNDGG4_P4QUZ41rQwh-C8K08eC--OzcaKXABte8-jhZGjAegmk6fGdunHOxpRBFyawXWrqimHyQ2i0NqHjjRyOrP9YOZSPlp7AQC2ikAjN-HRaOkG_ipI4_UDpUpy_uAcOCnFUGnQwcSIhn60QwQN5zMyqqGkleO5VglJ7G_s3WevWWp3aPU7J-ZMlWzSj3gdjxf_Hhc4bIq3Gp6LCnfJGteL1hSCb2cmvckDefSVXd4ZA40xu-cS40M34uV3oHl_zKn_514xD6bceRzgOGmTNwUwTg3ULWFhHcaKM81UMTNO0H2VUJRwy45NIyb5LXflSsK4hxcxCP9PiV-1PomPbtlCzq45ceDfDAy3G5DoxUjLw3flJZnYBra01O70S3WEN8VEfEnvGbW4dg-fsl0lF3lFHR8TPly7wfZKQUuklCWNMy7FD2DBAMCHBUBmSF3aicMaKBgWa4YBfVCGT6XxM_hj37YUP_--Q4Knm3kogoObEqFOwzJXNxJSaGgYFnjfJOHg_iUE4SakEIlLhP2xbvwxN4M62ZovM3eDRbyuhUKX6XVn3qfROIy-viOU4NAD7zrn_8cMdLOqrC4C86pmrQK57v_tAgeA26KKnTZndRxTR2rOMGKj3d1N-3GfxzoLzxD2Q3KnCXMwAFPzO-yla4cv5EeoEC4itqrEbpVasdK_I3l7XrJti0YJGd8LE13ekbpEE6mHYgKKZJsepna4KTp24wQH_vV9yvxKmF1wCSWD1uUXVtFPrTUDdtYssxk3nNp-IM4uZJoDs11MY4_8vEF41Z3TDWaZjcTVXPkm3vVNmPJEKIV_svIYVBvGcPSePB2nBJ-2Tk-K0b4zEdsBL8BWRVkXL8c49RcdRnCsshe0lxmFr6Tf7qmOpofpMJdukCmaFcMvSe1emvkpXzD9oNMiCtK20ulQiE56aaAwTx44Pg2NfcFaq4WuxDR5fB7Dt6XgidKTQlHUdUHJQzxiNZZsv6TFIyn4LNK4RhTO-iyl9vM3ZMLyoJWpWFJOTz3RpxnkU9Ow660RPecDjruvaUHOiWrDQiwdbQlmZHy27SA_FdGQb3Z3IUMI3yU0bfe_4W0svreoob5s52I74HhxIQ89b7fbXNnOLDxi_GKMLyILJo0rH14a49Pfeo13lXQeJtav8HHxKU2tXm_kv2eXc4FB0sQYd7fQDR_QjDSw9pLhpe-sa_hRGndGuTeOalRVsNDCi7B36elSwumCNuoyp2Pd0-feyqGrUOO6-5jFytzZIkiY2sEFy7d25uy7LK3ujjyZlmC93YPLSVhP8H4VfTf6yj4hRla0XyW1KsKYMga3epF2l5tPQt0zRtuZaHklAZVq7Icbl-eRwZqY_Q9iNec5Ijn1_8ronLcziCGQcVj4uK3l0mZvggwRuOAojiJ0FJncTAqZMa4mC7bFwqiHq_FjE71J3e6ceWXdbAn3GhlJ3qOAUrM2n0vtYXdi_bRAg6f6Cxpx3aBGDQNORQJ-ycKbpdxacB7hqv8YT84LW4CtyXlKW3eY7VXsNcObHN7xRmkr5jRclyU8op1nv37Q4WPKOP39uMo_l4vdrjkfBHEMwW8hKl3U2lI04AAlH0tYu0aNCZkVgUKqh_ppR5IyTFcs_kQAAMBOWwGpWrHHsE8MylgMrhRdHegN0zeIHVK3wRqzWCdrC_LfG_vpeVzil8kAMQ36YW7YjSohLXyqf8axkYY0epG1aNYzOc9laEIevYEoyjTELDiTq-tawpETTDMVUoHr9MZWI8T708G5nLt2SC5A3ScGjWkT28fvIM0gMZxG3KuXbIBZhymftETn5vE_tXO_xYpVlEQg7XuWulp5OKGg5CkK_3davO9CqxwH6qcX5GUFCZUO1ispLuH6fadb2JmIfsJEuvmUJ-cEU4nKdEaRCBOldIednNDWNIALLRs68WDIHuTMJgceklVsDMcFQ5E1_XvZum9CXkhYlXd9bLhJhPYU7uzoXKsMpbplPmI2wHrul5F983HH0Eyke3KOSs_wDzcklX4oxCEU2Ww5hoavbv9rZCs57q_zd80TdVKSPctDqWOBkrqi6EWOe5NuMKilSk5TeVpSkb9sG2J3kGwZJ6SskC3hqanPD2TmvvtHuk5kUxsjdObl1F536EuUjw8QhWGSf7U9cH3eEV9Via6wcaHA25X-8Xj5sBzxCXIvNY6s2vMkQ_vGq_QsCyJVG2BJaB09CmuwhqzWIRGUMIv-mLXUSIRoqKW-wnSCuX2JcVOaGBl0gg0FojdKpNBPKOCJF7buDumcXaiQyTROsqxn89w9cQNeuncbJstnK6YvR3wkXeaAOcz8jktYs-IpNR4eSdebWgxQKsq_Ahju3nn4EdJijOJKtI3Qnm9zLF_TtB7YEegkxh-3732LNP06qqNN3WQF4UoH8UDRIVRZ3KVLdTpoPoewgKl374mhV-q_TOcWvC80PQTGEywPVtgWIROFSfjN1jH83c-CKlmUuEKW5GeyUw-o1GS-TdybajnDo3TUEM6FnzPlW5VJsCCBOsPna37-pYSLOsHuwIQL3dwOOwzVmkJ4kglQ-xUrT_PTnNpRXdWK9rug4De0LPRpSw7bPy70f_MfOqjuKtLw-3xUskpgRG5Uev5SoIgEyccY3IT93w0zDATOwMIWS0mu38r89m3sk7nWuF2iBJrchH-gmvZf3_X8izonf_DgiVxp6NjaI5ND5VUDWoJE8G4zHFu_ru2TAMCU2CSE1DlOOudrf1KazWLAscRklRP5SE6URDCSJSuL7kKAN0hxQ6OrLaoe93YztnZ2nNycH2kMPyIgqi5FfnnSx-vJN6tG6hahm46cQsiWKCKw793FUgKju20Ihtc1jaCTVLt36UPw-4rYL-nVj8ADKoSsrPn37cnC15o-VzypGgDcVWmZqucRzZkCyyivSJJZY6JRa7Gi6rppSOguU5T4IDp4kJ0XSMDNPxXhSt0y4Zwwk49auYx4TzGzAIGLvddlWZj4iXx3zWDay4D4nPj82eIK4lt99Mft6HWh8V18kuXsLlkaberx_qyHQ1LMFzb_EjNjvrUXws7OIshLUhqqfbvzsbRJ-xN8dQAxmPGGv2PdFh9mYTSRNGsbKy3pwoiUYMIdTYxNO5cGFrlVbIheYCB92dRpBFDapWqmR3RK3fwUDOBkxmljQC1g4IwmN1nNfGpRBMk9URuxVN8DXisbAQZ7TDMBBHTCGC-jkPqT1IsUzyiQ2D8Feye7KxPz6aRNJPBlaiKImoB1WsgWzBACjqvtxYtQCv9cPaMbqWMJWlR2ERz2la4WRROzxXq7fxCATKL7YK1JzRixAIFkVVmSCrbb46rCjW4Yl9dWmj_4UdcRxFFHRMz1NaeeXlslAjcKgQKaNMlpZ_I9sJumsarmjnayQkjOnjcQsNlkX40lI1kJ8nsEnDqZ8HuM_1rwGgJSbtERMGTBXRBEWVWHioyEQ2KjS6WuOwU6ew3_24gYloKUlSBVfUba8mL884FtkQQ6i7oxuyYD5850yX_AUukNNgyGy-3Nx6875FguQA67ZNoJaE1gVRxQVSI_llnagsRWgFG_t4sXMCiE_IDYDK-hF6dHhHY8swl632Caar20csEFJGFkHUu5XnS7F_-9WlAGNXTVVaRmSeEkgoJVc9IkeHyAVdwZKHwwvW5Hzip9uRcmFkLgtqSnam1IWLrWrSu1Dtf1kIf7SE018_QZp1Cf0eO8xUv3OXvyfyHMvbcDRM2PcU5H2BCUSadhrKn6_q7u6xefwdDtODUf9f4EyOCJIubeqDhwSxhd4K66qHLNzoqEY8_UPlIG9x1MXGO2_OCdugHdyA6P6_un_K2KqGoywFGwGYx3ezenh_ma_42gGjYKjXvicY14d1dLNCOgoUFNNfRiDkQAKyJEV04Nk9JSK82gPT_xcsMFW8-fQzNuXNoou2JE_UicmbyeaT-59UDtSwn8fQht1BQFCahp4fJPWm0ptB7ws-RPx6dvlXy7fZ8y9GsZEHetZ_pu61-FQ6S1rdpLX_x_dwhd3BNf7_mJjEoC8ZDtxm7PibUaLEszCY1E86dujwfw4hVqZJo9TlW2ev9pJFhrndUKXluIR2ImfSSxt2Z0x-VDPlu_IOshbtre1OYxdiuuM19zAfH9qQQJcQTi44ydFhIyOMAFbrvTHKnzSf0_fDtdtF6W3vtLb6Oyan0OFwo08bLcTE4BJKcATj7_KWFtS_9XHowQjNFs0QPrNQbm7_Mo_FYrKYeU7TXqvgiMDulNbxDuN1SkG3yaNYRLzCRixgJIXlPVZ6syWX3ugRryWRWvRfZ76og7lINIYL76kkc3R4xgXTgb-AzC8hErYn6I5uv9zDnDP42j2qRr7TQ6y0vLo0zllqLae4v97j3dVDQdqyrp2ILdIgzfvLWemT4f9wSaM7V-YIVsdh2UlqlCodzZlX-nhK9hHr0uDd5Rr4IZ3sf3bHJY9U-Sq_A-kFoOfVzy4uNGk8yNId6VUfUqjguRAI6dADY2ObQYJm_FOz2yu0trvaWLoFJ-UAmPm5dJMJ2S54qq5sAEcKlqm2HoYngKkFUjVP42ikJjf8jaYjSebZNhe5ch1YG5_lx2m7OKDczFfh7AMNngRLPaw3lzP1wEJ4AHHBtY1A5II9W0yO03qTRp7l0W6dJaJVs53ThDaCsiw3YcwC3rodW0OdmvF2eeKH1ccVXQ6GvZhNK4r5Al7lM3yo-9Gbaoc2-wCpfvkZpYltwb-3ZZ9OkaWAMb5Re2QUE_mSEP-Zfv7ue5dFsXKF20QGgKwwJCUQpvY-BqSrm1ZtzqxqGokAVyvjuwBCS6urjaAcQfwmIXpXdKoNRTmARq7KfMokhdHgTTbd6fC-NWKJY1fKX_P94Pl_11nTf-z8N5HmmHz7ayRtXyLkbzvttPZrCkt_Tb4HEMDoWjArrjeMM3wTnpraEgDrffa0d5ZT2XrT2kqFuOGrlQjmQQD-NkoDrsxWNQ1hxKlS0ZxL4mLs7p_XXRp3y4rJscBIsSzpCyaYJIJi0qgCHBE-cSYO1PrmpxeqY3K_ZVNlwHqfc-BUEBUzAZb13t-zdXnZ1eOPeKJLuFb8nBky_VuMWF0RUG6PzPtdYAFFHI_Dlydx4qCTJf2wvYw-V-YicdDWueUppqi7OW3IIsPnQHRdZHQwsyZcPyfroFSsowI09S4nQqOBJx9-dxRJHvvIRP8Hy_JA47m0LReLkXMOWgoP1j_JahV6D7P9Zp35DoVau2uv0k-z-N8Q6nE6Gz58ghc-n79x4XeWL1J0aPL9f4VrSw5sHWvJa60u1Nkd8k4EsuxwEJ80TBDv79QQ_lpkg18IIIxc6RcJRj_OKsAYtqCLQdmgdZ1hmW8LtA1OPahOkcACjyaAv9ofO6BxWylTRY9eqRU64NJ6uG6PlUc0_q8ySAvO7C2WMNmu3_5CEksboTmc-eeaxay71QlSsI06fK2-ztaIp01v9a6WkjySt3ASeiEmnS9BvXI4UEr71Mz3WG-37_cF02wTNrJJ4YPHn3C0tiWcutHCxMAeu96yTMeyhCf97fTD4uVF2YF0ojBcCOzTbqJctlIhhYSnuaaE3RDsLXMqk99RMGMa4Q5JwvR9Z213RnjkiGT74-k_gURxGdu3ymubdBvY_jDo4YhGDP5mFKHwNJ-N9gYuSRs1-CFiBRmeeqM2Xs4IzddJ0pcExtUOIo64KNrquYQA_wAQxrPOBz8kdmQ7UgHkAx3gh7oPn1-GN2iBKrjVZjt2kYs7TS2WIePZgZipuOVq4BxeesW6Lfutxy1RtUAxTUtB1Lb880pegdrEuLv7nx9bq8WsEw4RcJH2wQ4HeRxS23oc9_dimlDQuCvxGFn2E3AyDBsivkt2GSZMb7NuxblK2n82NPr5t2N0_zTpPXIdzIigSbZ6HlTsfKQAAAAAAAAQD63avi1fRAAGVV4LFAgBvCM_mscRn-wIAAAAABFla")

# %% [markdown]
# An invented student's solution.

# %%
from fractions import Fraction
from statistics import NormalDist

import matplotlib.pyplot as plt
import numpy as np

# %% [markdown]
# ## Drawing a bell curve
#
# A measurement is normally distributed, with mean 5 and standard deviation 1.

# %% [markdown]
# **`bell_plot`** (1 point)
#
# Plot its probability density as a smooth curve from 1 to 9.
# Label both axes.
#
# *A Matplotlib figure in this section, with a label on the x axis and a label on the y axis. Its data is checked, not its style.*

# %%
bell = NormalDist(5, 1)
xs = np.arange(1, 9, 0.05)

bell_plot = plt.figure()
plt.plot(xs, [bell.pdf(x) for x in xs])
plt.xlabel("measurement")
plt.ylabel("density")

# %% [markdown]
# **`bell_heights`** (1 point)
#
# List the density at each of the points [3, 4, 5, 6, 7], in that order.
#
# *A list of 5 entries, each entry correct to 3 significant digits.*

# %%
bell_heights = [bell.pdf(x) for x in range(3, 8)]

# %%
check("gaussian-curve")


# %% [markdown]
# ## One flip at a time
#
# A coin is either fair, or biased so that it shows heads with probability `bias`, where
# `0 < bias < 1`. At first you give probability `prior` to its being fair. You flip it several times, and
# revise that belief after every flip. For either coin, the flips are independent.

# %% [markdown]
# **`p_fair_after_each`** (2 points)
#
# Write `p_fair_after_each(prior, bias, flips)`. The list `flips` holds one or more strings, each
# `"H"` or `"T"`. Return a list of the same length: after each flip, the probability that the coin
# is fair, given all the flips so far. Try it on 0.5, 0.75 and `['H', 'H', 'T', 'H']`.
#
# *A function of `(prior, bias, flips)`. It is called 12 times, and results must be within 0.0001%; points are in proportion.*

# %%
def p_fair_after_each(prior, bias, flips):
    belief, history = prior, []
    for flip in flips:
        fair = belief / 2
        biased = (1 - belief) * (bias if flip == "H" else 1 - bias)
        belief = fair / (fair + biased)
        history.append(belief)
    return history


# %%
check("coin-sequential-update")

# %% [markdown]
# ## Two estimates of one coin
#
# A coin has an unknown chance of heads $\theta$. In 10 independent flips it shows 7
# heads. Ada and Ben each estimate $\theta$.

# %% [markdown]
# **`ada_estimate`** (1 point)
#
# Ada takes the $\theta$ under which these flips are most probable. What is her estimate?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
heads, tosses = 7, 10
ada_estimate = heads / tosses

# %% [markdown]
# **`ben_estimate`** (2 points)
#
# Before the flips, Ben described his belief about $\theta$ by the distribution
# Beta(10, 10). The density of Beta($a$, $b$) is proportional to
# $\theta^{a-1}(1 - \theta)^{b-1}$, and its mean is $a/(a + b)$. What is the mean of his belief once
# he has seen the flips?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
a, b = 10 + heads, 10 + tosses - heads
ben_estimate = a / (a + b)

# %% [markdown]
# **`school_with_prior`** (1 point)
#
# Which school of statistics starts from a prior distribution for the unknown $\theta$?
#
# *One of `"bayesian"` or `"frequentist"`.*

# %%
school_with_prior = "bayesian"

# %%
check("bayesian-vs-frequentist")

# %% [markdown]
# ## A family of girls
#
# A couple will have 5 children, one after another. Each is a girl with probability
# 1/2, independently of the others.

# %% [markdown]
# **`p_all_girls`** (1 point)
#
# What is the probability that all of them will be girls?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_all_girls = Fraction(1, 2) ** 5

# %% [markdown]
# **`p_all_girls_later`** (1 point)
#
# Years later, the first 4 have been born, all girls. What is that probability now?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_all_girls_later = p_all_girls / Fraction(1, 2) ** 4

# %%
check("five-girls")

# %% [markdown]
# ## The parts of Bayes' rule
#
# For a hypothesis $H$ and an observation $E$, Bayes' rule says
#
# $$P(H \mid E) = \frac{P(E \mid H)\,P(H)}{P(E)}.$$
#
# Each of its four probabilities has a customary name.

# %% [markdown]
# **`name_of_p_h`** (1 point)
#
# What is $P(H)$ called?
#
# *One of `"evidence"`, `"likelihood"`, `"posterior"` or `"prior"`.*

# %%
name_of_p_h = "prior"

# %% [markdown]
# **`name_of_p_e_given_h`** (1 point)
#
# What is $P(E \mid H)$ called?
#
# *One of `"evidence"`, `"likelihood"`, `"posterior"` or `"prior"`.*

# %%
name_of_p_e_given_h = "likelihood"

# %% [markdown]
# **`name_of_p_e`** (1 point)
#
# What is $P(E)$ called?
#
# *One of `"evidence"`, `"likelihood"`, `"posterior"` or `"prior"`.*

# %%
name_of_p_e = "evidence"

# %% [markdown]
# **`name_of_p_h_given_e`** (1 point)
#
# What is $P(H \mid E)$ called?
#
# *One of `"evidence"`, `"likelihood"`, `"posterior"` or `"prior"`.*

# %%
name_of_p_h_given_e = "posterior"

# %% [markdown]
# **`support_factor`** (1 point)
#
# The *support* that $E$ gives to $H$ is the factor by which observing $E$ multiplies the probability
# of $H$. What is it if $P(E \mid H) = 0.8$ and $P(E) = 0.29$?
#
# *A number, correct to 3 significant digits.*

# %%
support_factor = 0.8 / 0.29

# %%
check("bayes-terms")

# %% [markdown]
# ## The witness and the cab
#
# In a city, 15% of the cabs are blue and all the others are green. One night a cab,
# equally likely to be any of them, scrapes a parked car and drives off. There is a witness. Whichever
# colour a cab has, she names it correctly with probability 0.8, and otherwise names the
# other colour.

# %% [markdown]
# **`p_says_blue`** (1 point)
#
# Before she is asked, what is the probability that she will say "blue"?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_says_blue = 0.15 * 0.8 + (1 - 0.15) * (1 - 0.8)

# %% [markdown]
# **`p_blue`** (2 points)
#
# She says "blue". What is the probability that the cab was blue?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_blue = 0.15 * 0.8 / p_says_blue

# %%
check("taxi-cab")


# %% [markdown]
# ## More witnesses come forward
#
# A share `blue` of a city's cabs is blue, and the rest are green. Several people see one cab, chosen at
# random. Whichever colour it has, each of them names it correctly with probability `reliability`,
# independently of the others, and otherwise names the other colour.
#
# Both numbers lie strictly between 0 and 1. Each function returns the probability that the cab was
# blue, given the reports. Try them with `blue = 0.15` and `reliability = 0.8`.

# %% [markdown]
# **`p_blue_after_two`** (1 point)
#
# Write `p_blue_after_two(blue, reliability)`, for two witnesses who both say "blue".
#
# *A function of `(blue, reliability)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %% [markdown]
# **`p_blue_unanimous`** (1 point)
#
# Write `p_blue_unanimous(blue, reliability, witnesses)`, for a positive integer number of
# `witnesses` who all say "blue". Try it on 3.
#
# *A function of `(blue, reliability, witnesses)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %% [markdown]
# **`p_blue_after`** (1 point)
#
# Write `p_blue_after(blue, reliability, say_blue, say_green)`. The last two arguments are integers,
# 0 or more, that count the witnesses who name each colour. Try it on 1 and
# 1.
#
# *A function of `(blue, reliability, say_blue, say_green)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def p_blue_after(blue, reliability, say_blue, say_green):
    odds = blue / (1 - blue) * (reliability / (1 - reliability)) ** (say_blue - say_green)
    return odds / (1 + odds)


def p_blue_unanimous(blue, reliability, witnesses):
    return p_blue_after(blue, reliability, witnesses, 0)


def p_blue_after_two(blue, reliability):
    return p_blue_unanimous(blue, reliability, 2)


# %%
check("taxi-cab-witnesses")

# %% [markdown]
# ## A positive drug test
#
# A firm tests 1000 applicants, drawn at random from a population in which
# 0.5% take a certain drug. The test is positive for 99% of
# users (its *sensitivity*), and negative for 99% of non-users (its *specificity*).
# Do not round expected numbers to whole people.

# %% [markdown]
# **`true_positives`** (1 point)
#
# What is the expected number of applicants who are users and test positive?
#
# *A number, correct to 3 significant digits.*

# %%
users = 1000 * 0.005
true_positives = users * 0.99

# %% [markdown]
# **`false_positives`** (1 point)
#
# What is the expected number who are not users, yet test positive?
#
# *A number, within ±0.005.*

# %%
false_positives = (1000 - users) * (1 - 0.99)

# %% [markdown]
# **`p_user`** (2 points)
#
# An applicant tests positive. What is the probability that this person is a user?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_user = true_positives / (true_positives + false_positives)

# %%
check("drug-test")

# %% [markdown]
# ## Your progress

# %%
check("base-rates")
