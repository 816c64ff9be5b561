# %% [markdown]
# # Odds and counting
#
# 12 exercises, 25 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

# This copy has the standard numbers.
use_handout("odds-and-counting", release="1d462fdd", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4IhWJGBdAD2IiMc0K23NZCeYZ-Vr8JAqSNwx4Rr4I8JKlHnlrOyrMbTuTLRi1WxjVdMMf_1O9oGd8Foc-sNOOChE8DKmYPRzmehI0St3W5TaCn8rda1hzIBsLROsLtzhEA97kJdbiZFIAcj5dPJAByDFqzCQjVFtVRfVMZ2fkth7aZAS1ghdUDS42FjFGLKxLbCIemDDzGBH8yXhSJX45463Ox2p4ebYpVSI5GHvRThITbuVgvqnM7u4gtoxjYgGMi67WflBUnrqKSL-0lzOtOIY5jR0f-MbYUxLAo-Z4m1G1_diAir552p6LAoiV1d2kgXu2u9DWZJho1kiNrue72qGzPlrhzVScF9GKmTPkl6E0xosFji3IMhK896rlpnAAT7v5jkQLXUHJ45pjsL-oPbpPdObKLDPAC4Bnin_c-e0lgELiVGtSbMFwWFJrD5-thHcD3odm2eBWy7btpaLQ9UCp3IszC2E4IJQTinZM5pC7n_iM6rZMA4v6G4mJK3tPLBIYpldhMp93jeqFc6AmiiCNbTJB48X0Y0BBBCZiLII7QrHDY-7RR-GM-lgRsSw8zMAcpLj4z8m4lqJ6P2XMSMIxdNkq9UpdUOyqr1dvX0I0DcOHlbL1fkeEshCulfSSDnBiT-0h5suzdqHFgMJTUdFEDdpMauC9B6uSxnVtG70cRU5EaJANm-P3tX96xVIVh1vyNg8QMQ-ed_AaPU8fE1b2Za26UPBEa8csS_ab8jiK-UPpLgJyvFnvNRHdsAR-AOc5LlFam76fG6IY-j8Zj0F7e8C13wmqOY0AQcuBGq59cC8829az7gmZPQYTQIMvEzxNGfPdAW6NgObA0wePu9K24YnU2CELqK9jcOo7wpUycj2sCZc5Gmi5PXAwo0r5zmtk6kK7VvXLiHnLFBpCENdLELY0lkg2pCZY3CYidby9Z49S4q72EwdU1S9jDjtDm8p-320TINsFpDzbo20xEe0LFQqmqD3kPGIwnyntcVXhBB4tacObRmVEUq-OAHIY4i8eJvEkOsgpmy7Hw8RKt9wsidrmVPnueqCOsPZUnu0nStYFWriVjwnaKXO10675T1kwhWC8IbX87pVRP5D_ZYnV0eK60B5oRy2I1kDApDsfWS5n9b78PxuqwEuj8W4lMbFWCrVHmQ60SatCzOwz1N-hkeV30-WjZ_g3nEQZoPKw7oQTllwVBQvTGei9xIJKp0He4bzbh6gQ6zVmC3Ywg9i8mckMIU2Q13w_zfnh7SQmIlLkQmabL1FP6G-koXxP006TpVg7bxVVOiH-v0jDvOaTQwClI2gKQIWGkzpiX5T5SMZjmgULE85BFCd4IvQOcOmbgo5eC6z4DAHl_bYQkMNa86eEabPy5HLShrmoPSCD6NNua5386OMcbsarLY6T0D0AIbM3VEFWrSG72a1sXtyts08xepZ01CjVIXPeDjmNjFX-8OGCdX8Fbwddc7zvDPk7248dqiQGlcq_p1cX7WJjFM9XX99MYv5v5y96lMc_E0LgpeKmVoJe5UFrHtGbo0S4gXq18IRcTWVyEQfNBCR0PwCWJD5hRLSJadmcUJTL2XSAH2Z6fyY2mf6jW_ePWHby0B-P9nAB9RsfaSo969M-lHgpSj6ewdWNaeEqqcAtEvwo8UiMQI9B89_pv1O4lFlE-FHWDLjYZgLNjxwUIQANjGfPHwGurripW9QHt9JNhtLj5igJAuxSN_qYKfAaYaCgP6w_-9CWvtyuSJeCI8o9V0tvjY4mt5NLPysTeizJ3ZFcwfeht57G3LlEsOuHaliaqDDcl6MCl-3kPxhr3KZvz7btTVqwOHA4TQOrd3Juu0imSCliQHQ4XjKDaUrz2HXjG66A1LSe2RuLfDXkm0AY0BIgMXW-IqbUS7HrofOkNAFX2Dejo2vkY-5I8DdnoIjrQYbRVf0d7AOxa5K3-Y0lv_XLLMB_wPjSJ6eXQCSHUJAOpoVV6-KRAmwLJFQIg992vX-5QE7nrzoEmrgeu_Ap9lwnwprjKwvpx8tg32xiA-WB3gTRmuclrsCG2BPSRobrHFZ70Gha82v6_eqTvkNGD5Y5FCZ3SaOMqal2ft4ZGpWKajalfVM3GOecLjDU6RE4xljxkBvt8BAj5aa_f4ySHIFZ-aX0bEovwRfPaOCkA50qpsV85Sk0A_CkSY8MnI6JMwOAV2YiLfc97PapynjlUwY8msicVSO0948MNgWVOjR1bx_Qy8PxiUtZuEpy__h4JNz9D1-HrQ8smNPQNcOJfzTl-Z6fw56Ss19y8u7VYqLIUUfg4o6yVwWjFmWYjJZ6p60daFO9sb3FHmLs4FcNqVD5z1nsxFs1Lml_ea3TBV0uNWDS78BC6HPAmbnlWc9jSXftFpvK7pkv_gVJ2VaowPULOEfUTkGjnWbEfTU8M0oS2zQF6Xz0ifhhIdZCZ_OHWTdpHTeF692i0kZs0DbEL_PnBhT7_4P5Sm67QBxB9eiHR0-0oIbmd-NmFgxUaE9zvvMx8odbNRnGL5Yfz9JIIi44q2s5sFARQ62YWKWcAtShjQaluL4O2SgduoyeNsuZwrqfTv_NyyH6zl2motjcIMtmpvt9jMVPY9b-kJmFlU7MzZH4WdJ1CEc0KEg461AFnY9KOE8UL1NNhcJzz7tq7ievIp4bB3rhyg2XvGXOjWIZgcSjWi5KZPQYs0UKNUDexBmRz7dvqqL-jk29PypoR8HGsMmk_0GCOoz6gEDlB2VKhZf7FdVr-OHsfjqexFjy0VDWW-gtz1TchA-pnpYiNzD8TguUTgK-vTpbwidI7PIGbwoy8YdvGJYvq-3YxPatwWPpI90dkevO3iDHpgEoIXiUjRNk_JYeZQ52j9A4bzIAgxVPe3f0pFz52zn0zSOA7NYE-oGlHKiGxG4TObECPwQHGnMC-N6WozApw3eIwQWNRNaHhFY8on6VoP-h7mWpReHztA0IfZyVuUorP3u6ISzHO6_d12SBHHSdflFc9-pclWoZ2vmg-v8QoSsXcODxPLkkQ2Szx8qVdZBR9MSnPbBDR8rs7Rca4L-U2brSxPlJ9CWiv2cURypcYPNawSPewavCJYvvFGx-gZxyYe2muqavoD0k9iKVVqt-Q32BTvjZnPOmDhpTqh_3ruIT2jc8Yz1Kaqx2toaVAvKhutQBBXV4Fa2TPvFWajKl41EU0GlPwL3kNl_8r4fAnZJXtq0MzdyS3tJe_vLGutKzxTU2oESpvjjJaHaVdUfFCBrv5etvxxslGeobA22xSp3Axjqm_TmAZmbRawO2e14NBFkYxPvqwAWCuaH7frJC-DgsjXlTWQlalWBk3JhASuKb1yLVjOov_a9GgfGWGYKRpTMy1F4X7VEHajz6RuRUmioo6V2_n9OZpmtun0avh2dQSdpsYvcSmbJdr2J8Pm3hxQA4jAe5VkSjB1_i9L-H7qf72nkvRApjheO22R0mifs3tkf8Kvk-sdpbHL8C0deSRenCmB_2z5I89A_Ozs4qSCB26dxU6HuwKs3zTVGRl9P4KT4p5yHqmn46MIRRq5oDjBPd2FyY2Y7ApxoW2j6K0o1lp2031QYpeP0NJ70oTsHq3hq-7O-TxvMzMkJ5lainh-Kb-7L3SkKcHJNQDM_Ec0y-q-B7GUoxZsWgiqPDQBNQf-7E83Bfce2Xg6KGDqZL_rUdyZhm3EFirrI1KRN6w2I2iPH9JIELQvXlnCN0FBbjPgy7HozJkLSUBBF5QGLxzmhxnSaAx7RE6cp4NtjnGOpBrtLb7VoR_INy_q8pRx7ypVVq8aIHfdBBO9bG9Iwljt8SIOzEjz_oNMCWzLa3KsKlTrd9G89vxl6GhTvold19EgreOWf9bf0LvoFiA2Wmr8Ywnc3ASbZWWTqhjxIYz5MXWlseImzdYh8EHNXnP3rucpACL8CKXk0T9a87OmzaQxKM0X3YPuFjE5vpxyM9KoQ18lO1u-C0zOdhmsOxfOCEJCTf8SNGlIGf2n5eyFkOgdOZRRP3U9RfiOJ2L4Ynn5v8-w0FMj0yP0sUcV9Npt1kZV9pD81djReth7grSNJRzcGXwQmlk7dV61a5JJm28eJVlYQsA5ODz7cHgK1VogwOT1LzQ9GfmEdu7jia9uvWA6uxUdKjD4LhvEUf9NhaEXeB7ZB0Gd075lXqLt3uB4xihhAII4H8V9A56upT6XTImvDUv3fH3gbNUhO44vLSOT4WGDza2rFtlzg5KNwT8EeDXq9B6Qy9CiswuGP1vxKu7VdFntPdtwYbZkvkSs41Sd3PD5Ed9sOKOcjhgNJIpQsb62PWFvpzeozuKPGpkxhSV17hd4QnCapzrveRMsjsCVpTAE-yYlWq53kWsjlvVTzS7bCjicw8P58OBZ5wcWbo9GR7DaO15TIDHyg1q0JdYVSypNrD3bvCdG8VpECQbdDDGM8xSIn-pIqFTsnyfeY3EGVsr_NYADZL-4rCgpkExDbgn9jAmvKwsn7GVWi4pPUyt3dvV-kGLBFgzO11eFx7Pa2mRz26JHDD-X48OHan4kJzVYvIwYRSY8_pLCxO_s0FXDIlTfbaUATm7RGGB1HfUwJ4hDxrTptYFwcnXNOE8ladJfCwbQZLa-aAAWv21HG2_x9O_JbdVs1QRqQMTJD0Ax9Gt8QgN-HESgh-ILsj6rrzHFMyvK-nL4bOvrgQ9lteuRPDjBJNM5FGf3J7RqkcsX8XEbr-NLtMOILzPmKOFvcJxLpvHvpMYpHimBs-DMd0aRZSDxXGv4gbfV_tGUvN4dx_tzJ_hhCgHqR6KBGi5UFE7hOrWdzwa6HmY5EKy95pUApvZGoQxBa_DKqSJcZjHtaDhMsAdU2rXgbgtdKE4-gcc8z6cVyZlkfG1O5HJr7EnEd3F-ucSDEmRG9qCNPfqFgFhtM19uPKv-hmMKlTXWGjQLbhLJH1KdH6yZTbY7Z2f4wAn_FOPf84aPVKtNvgg5QjKqXjmI3xyT0l-RY7Pcs-ShWGagHarlcd098eZJwaiqtqufvgNneFM0c8vE77B3BKzFZ5bBXiNMZPN978SaEP1BeMrp5pvDnsvP1pn2wbGL9DSHjlgq37XEpZwPSgXfMG5igMdLloB2HsYrYZkEKJJe8eqfWXC_3u4l74krShlhVj0dzpyQx5qbgm5jV6XnbHqVMxrZe5luTtQ18w5GY5qYiL2FYGniLLpNJYK1jBVxB4xFu6OeN95cdJqusjpQ-Ilp6c-oE1eu3a8Y5pwoANjivcHzbQefoaCjU0ZDOVkQmgPgD7YKS7kmhNI0C8IcHZt5Kdf29vwocHu4Qstn0kvSobcYAPXDQVBCpxlVW4uXVGklnDoHUBNgJ7SHREJ4v-L7L4ENa8RYHYK0dMa9tTI8yJMBN_M5ODWiQ-0PrvSiQdg0U8zoEYjU0xsQp85dpQDmsAw7ZqwLlJ0XxIlNGm11LwHlNWj3GryS9bMia1n_t7Ss8cRLK5jNEfbvVHd6HhSMuMF5FjnejWJMCM2L1xbiMweMin1ZR6znbBZd4WLSJ20Bp6f1IQWZwJJF5TwodtgL78h133NIApENZzPpn0sBACfN5Dd_HPYMZuB1DRZDuc1_8qoMfBzeucTcRTh9a-rR6LrWx7jVPDEtshKJQTaXf6zi9aIPbM7a6prIxr2HxiwnLH2ddmFzIY5Or4dthCuiumOOnne8u4_6KGNBuKbw2n_GaLLFcZRIQwId-1bhBEapt6xuvedTIogehqgojsypCg3FtUuSaaW-_663yCPv-UOJUB4VNrYUw8GbtIC1pF-M3h32iK9fOMZKzdky6kocjZBKsAi-spTQvt0PhWEJhcEQgEFdnH93XysbqBJ9M-SEwv1-ryiO4POZ1OjURCzJV0h1xAJXNiaSQK2BX_Kx6UPFmNAJQslXFM3gNopCSHZai1mkx5IoKa8w7ahfYrHpRNJrTiH_sh8Pl10KbAlZsHHT1xvCE1jz-Bj60gHZk95PvnA42E_DcP_6qHxABToadJwEYBMcV1OhG_6cX_eJzFDoidY6MbHjnSG1MnlBUx_6MGeVCY3Ce96q23z33qwAq5GXgn3fwjO1UV3WnLOGMJf1RC91xL8erCuu59uFwMAXq6_H58Syk_rK59OcLgVMSqfDkx08JfBJ8dTklgt7JeYzwOfelIfpCGjlOM7S91dPtBu86o-l45ERqdbnYQBnLyKfULvukaA-zhiV8_uxhg3M3hD-1_LZ-H_TWlk6r_0id__Z3QCCgM3Z_RCXlvzG7opnjfBuJBMQ9JQTKJ0eMe_FQx_cHxxlSAxDrRbTBFM6XnUgj1VbKptp35iaBpmyxFbIJtdLYB5OPXmzH7BVdIXVAEuM8jM-TYZ7tEEph_h8qtFyClT6FiH4Ooj_T3T4E6AHZzbvZh58nH76S3Nbdg18RjUpuNc2vvYL3k7AqDw_OnfaSbCIoVajWJzCeWWJ13m-gTJS_kqiR2NRVgpJjSou15cIkIkVvy1oJdir-EbUENz18R3mNAHU-KHg_7XwSSl6_6u4WrnI1BJrnAh5115esnWrgwc_Vv7kyFitBDxwV_sQuArgfLJwtHLx8uhSKDa9khJHzFpuX9AXUYFUypOGsjnult-TxhIN6wVlEGUy-C_Z1oyAGNN5zKxOYtR0BzF2xe1RSb3ahiYDz-SoDHGneHjoEbHD62RvIRIQjree9Y9QC_FvbiO2H1oGn6vv_C7TE46a3SPPajamWMiWOMBQxfRzKsSGxbkKNvXB4o3zZlCo8PqgeThoYjmuDf8OPR0JVU-XSYVOwB3lRqcAdQr1MqogjsNYKq-H97EWiX4IIYJa77LbnoKjUFHAWd3fmVY0eibgB7bjlgyExqFWGLXKZBVTIr2SnaUpnJLPFtGcPGZjq997tDJ8YuUbpw9rFzmAnpDI1bVWh5OAt9k4PG4dMHMeXFn-J2iBQjpAuY6TxceFqgjCns9f0zjvmn0RZtS2R1zElqG35Tf2xIQkmdE1ZIRtVo7_tMfG54tFKZl7a453jhrJbgy-zIHsadUZY2A11mRGFyTaTflUeNvOHJg6-uawfAQVmIg7LO1ghYPbCn7Wu99d-ocWYFWndBmw3t0nbSn3yQJ70lis44fynQ-8smX1TtvtTYDgl9c6_6jgiBzm3Xy48lAmQiU_ECF191xWd4_pNLSiUvSiRao835Y48h2Mx6VIXL8KrriSl_-MUPibkHW-ZKSamb7NgqX4i8IacyAVextp3AY-cTx5Bs8U-R5KrGIYIIM7EuMeOrxXoXqMumLJAlU2LLg6s1ZWqQZXw69x8iKyqMgtezznEr9hYtcl5pFXHcFN_OJsl_fQkOic4IrcqmAJ5ey0LWmYSgppcZl6hlxVxU2RTfA419Kt0DzQWLqz-5ylPdjRqXihsqsxTSK04uH9GzwM1IMho6lZVWjQwBs5Y0XcLh0qlW4GqLnvaIb9H8hS6ATB1DpbrRXL7_A9i6qFRacPF1cAn5-fcGo6OeR1tUOBRoRSP1vqRI_aIUZGI472K2raLdQ_w1v2pAh8RKhzFYyoH5hw34bqOIO_F4M_DxEEM2hUZoVvJhKgFh66EsGo1dvdnqF9CzdSJGdQbbysJRdJLEP7aFovwxVTBpmaD-IJgSqrSaODTvcA2kb-x3aXxY5jjRUkQM2V-0eFQy9yMn7-j3CVoRehOJYTMBEvku06yJnfPtlynTEzEUXDTAB7JYVI0eFdGZJ_SFi1D6SIDO03udrw5w3N_GYVvyrrK0nym5k2DeNmkQiTBYlGDWyh1T8cdd5k2cmKqpcQ2khO2LvCXs-01K6_HgWCA5C72Qls5dxam_GEXXyr4EzMbzSVI9C9fnDlfZ2pJmihAa6jpsbf2-v_0YwIT-rlrYJWLarES9T0PJVhz3YJLXAuSsCC368F3T2MibAb7yEVRd0Qpn9P6COH7WrEU4cK7aK2pdTQglj4nCSaaf35NrIcWikcaO7f0Jx7Wpn-NnI8HcQfrKdKORU4_ZBsimTJpGAoUgaKavaQFnN2STsbLcDffMBZKex8UgckR6qsaZAjujYRTuY1Ne6mefPlKxzL1XytAhOjeZg_Ra4kNVVY3mUlZ3E4gSjlMACVOtFoASnODZDwUN3b8zjl9WHzu_1CjQkr17uV53jun5urBBkfBLFtnqelsWWvWoqYfEnmYzouX_Nr3kKVUcUF-Zb0XyKlGlYpw4heX1CCBX8sOw9UIssLakkX9FFChge_tgkJImJwaB_yovGSjcyLZSvklXj6L3WTwF2Yk-JHq6YleoJ3lZbR6u7cyZ49IPSK6wN-skyPx4t-7fIWSu61SC4I66KCBagrQRuWojLcTuEkb3Ux7vRCTLiiMyZsZ0P3zHp5H__6sqyJpImEj7MLhvBtJ7HpaklxCKrEXj0jI44NKFNNs_DFdTR170tZ97kslLrQYvmo6yw22cI0273oYU4QNggd4KD7h3gjth8iG2NBim_aC376b63rwqJW9i6ewVr9TN5VkF3tIfE3cP6dpwQqLrN2GgeNDWv0HtPbzku8a1CallFlPbjSnoN5mkKF9vdLtN9aGRUIFM1ZKW-YgedxEoQVKjhR3NC1uWKo5PVojOhybs1xDoC58BDAfUBo7fY4tBaLE1RDXZM7zMmzjGAl39baIuqhE7gozYrUdQ4v5yN4mRkpXqTe6aRIOO-I-6XS-e0zr1a5F-dmz5MBhR2ZPkUoOrwzUPl0DTpKG8zmULIl32kevz9gTISzpY4wKYK521bBSMkGDEEfp2MFgqWUxRkl-X0JzZ6fMBDaowIKWo03hq9aYzazUTNQw2FV8ccAVkSok0k1PE3Jqa3XtaNyPWyvapIzngYpntwnF8VD4r8d_QKDpb8pvY369Ijizy7TmXsdYhOkETF5MWCSEp56W_uZJNPat1zz_MFOOVclogOuAgYgEVA077QF7aXg2naRbqnakplr26MvVD38KsTiKxaqUabtkbSawJ5dChkqVUD5zRaqqTzg6VDSKGVbITAscx8Djb3O5XdVaUTTw24YN56kLML8dyp17h_KgJw3-m6xbgv-5-HSYvWdsrC2sG3qYZ6z7V0jsaa2yShg2DxEm-4nKFFQYq4gYexNjkVPKqE9p7_LSGsXSwEg_W8R8ONbv_BCoo8r1pJmoa79wTSuXzRkNtw3HQoHklgCfiGQBp-dEywHgn46RtaSrlM4UuhpP3vmHg-FxcS1o9aOskHO-cniX2NZ28zGcb76_iemcW8G_gaHfji5duodzNnA9uOlkR5NVkYdDB_vnh-Fz7C7-K0ou0YZQlXJnCkjkx3gGTl1ylraOKcv7Xa0em78arDbeOyxS1XQ9i6Y4nIUqSZBFi3rN8YHwrJDPU9p-4qWuYDtVVIQwyOrHCBA7BO9CKCx71UAGxRHxHPvbDQjmxzErWoEK2YI6xnmUF7LfN2crDs8u46-LS3VVQUpz77-Iya4IKPgolkC93cAi_kbXvUYYIE0plN76E1i5qwzG4-tdD6_tvI1LWgaWJE-apy0WZmZqWH42fEJBGduk-MF_7qolUJgJkb-NaZXJh2VG0tETrXumO8ucwnfpl-d2TLVM8OiV8dj1KKym-eNWHAkOG6AnaNxOvH9f026w9h4MzoMyr8W_1P6HKHZCuBKOBrlx6vXFxD2rb8IdCDZ2kJj4t09uLTuaiqm8OcihtESzs36dlgXMqcbFCuMRkewe5CcJj064ySF207s89spfCKawPYf6ds25cZWjPhdjBocKKgITqcfjRVnaOXiAzH-vLxjUAWQpwaVJR-RsMyqDZg4kUrkPzx4mz1J3GaD47wQ6A51-NuFCEWsZykrVJ45fB4_JMLFeeIsjZD18_dTd7kR_airSfAcOPCQmJ702O3CsL5JBCDjnO_DDSjPPksz6gdsM2jpV7-pvizS3YQf-uG941BPzcX_HUW2PyWS6e-F7J3mBRcSLJiLNsypi4DImK6BxXH1temzYSXGYpG1B3RmgLfSJhBnITw1ET9IY3RV8WOWSSdGqvx75QAktg2Mx0ldsHPog07iG9Fs_dTWCFckWt12Br-yrEFAY5UbNKEMkQ3j-hShuI_iSJbBSaPUf6NS-vivIYq6InGpF6lOUMoaGqZw-pS8vurH910RFr9VEA_bBwI3g2aPttgTfmNgzn4Q-uvvRIz_qN5zFhz7yuM5vJxoR7ie3FQ1isytEqPF3FU-xZuYOpxFCyH3ZsZl-qC0p4dCsBBYpA461kAn6ciRBcGurV5URczUHeqafoaFvhuBuzd1lm7BEm63pKeagep5HgmZFxXfJSckkLvMfxzEczTsbQsOqQUpFoarXyTHA3P8vy8VgVMucn01ktHG0HA0Iq23jywx_9suRKO5CRS9_VAGAd1aI9mBWGX75kC4vPlAsMrDZY8L2ErFBV1oikn380CD1NPbTypmUliEuoptvNi3Px088eVcjKON4foaH8y6ZMNXTmfBDj4JfWlWa3ViYkpPg9PTDdY1lBQ3-GIT_oeLiOPK8lzsaFflxIk4IMnClkaObp_XDUW8zY7gF8xI-ZYQHhj39yozvvbOwO8XPx9g0fflAaeAuZcznX-orw2p8No_rjRz27QSNlLzaDiiKnHUZkY82NtSGLYtQbj2lfUeSVzMFUzj9-By3qqe0SjxidTB9qioMt8HsLU3fqUzE3M0N2CDbXKxSGhov4kOjkIqIAT6G1L4jhUa1h27rV5z06Zh8Rs9EtdAXZCzpNCm3s8lUL4uaxw3hinnfxSapa1dXoRO2kGzxuqKOGdLcWGu9IzLW4x1KG5QZvyaeajf1A-0KrmzkkD_SYnpCuz7WwkjYBr_T8pGozRpsBW3jns7dd3_GERihqNMAjxl-hRcleyMSTVCifYyB40xcITpU4cBalBl423NQuvv1vZBnJS618pHLTMFQboqsqGfM6sWtsmSotVeu6G--BbNgKSCB9X9NEOxgUFYDumrgvYFwanJ5AzcEox1Wu3vBCprPTbbW4x9hEa2r2PVUZXMS9wDLz3UPp9e_svvrZIZWvDOz66wCQ6yDpkC3aGdi-Ox9GBC92Y8QhSu7vD2K1de5LRVGB9mIh3So8unsUyvfsZKyB89hiVSZ936tD-HkgQgNm0qj0-Ap13gO3LIJihoNAAhDMDiTI_yvxJrV1v-nCK0iueuibuDwX_DKDo2w2h510Vaqe-C9g_NLyec5b_xtTXhzrH62TBqdqW-YXgmAY8JXCwWdlDAIW2Aw9RgCj-dDBwqPcIW60ZG7ZUcOFump3_t3wixX0_I4zeR0Kfif9ehD1PZHGb5pigthtzztHQo_zpPwrJKrAKx9Vs-ht5fsomSYJCY_NkI_fawnCfHlDLgiIt_I2lhz5lWzR6FjFsMKFIvRDrP08ELpYKVyZBvkibx7HyPANL01Gc-4h3QAgCOI3fqzMSFByIwVtG8yGrrt89OeYio0ZeLd3hnCNMvffHCEG6jGJnymPMwm4zdVEVlhcuUdJQRiprFeCU2q4QhORK2fG-3NIS-IM8RMvadYUdEaoE0TsNRd9icNaN8UipgjSekbvRgIihNsoDYR9cKBym8MoyaHlBf3z6n1jwnNOwiKP1o9YLG7qaWs1FyUx0Qdohr4_3vVH_YoYUanfF99ErSg6-0PnQBqF8x8CZQL870AI8-ToCPbukryecNNldCkE_91eID-kI9L0fnUJ9VXdm25WkZVK-9m8b5dvMQv6K-JwFcSox8_auu3c4bgcmDaE7s-zH3P_JVtcQQZ9LYFg9q5yFwvWtdtV2hwW4UGCwE234SGlGoCrr3u_WMg0HCXl2Qy8okD6rRmtyHd_BK2d-eWIKLeK5d8-Kdi2lDHoKPcdVqL3RrrZok_sKxqzdoZ_hkmMVG_y7VMqkBsBYJlGXqaSci7D3Af_4Ng43qNVeTTqnNqBHxH4X1gdVsmlLIWVdjnO67UXH8_PkOwRuy5p-NXcgI-mjv3-3EZLG8zntJzuRXLInnADNIkcGUiRsD3zB-hDcC91aa0M6x-LEa31HjMeCXcpXc8fZ8nq7DYAGB8LNitTlYVH0WwPFoTnxGBtPPgfan-x8DWYw6uNA4u5GTEisAzpSQhGTkCpEHU9aiBf-NTPS08-ftO90Bbxzp6uFuiwQ8AwhDY081PDQycUM6gXCicL5Xys4PXO1-vn-vMTl6wxzAmXrw3ShDRBm4cgONDxMLQiKJTvxhZ2eTe6UwXHJ6uGK6kh2XGNn_nZUR9bVmG3N01I2bmBE_ekzdSzdPgqPl6rqCwx4fdK2OITZiI5_eBCFLqjWJbmBdWu3MlX15rUN3BPvQwCTvI6LsNPiJ9AVfoDbGSl-AmM44VI63Pij8vBI_w8geskx7pAI2gfto-r8Hiww_4nrPZzunDiM2u7QFDErMMr4_6UaVE-ytHSoPj-nkHUAVkufopD1g-AV1TSnUlr9SuATYCScQQJXCDcr35Xj5O9Lwyj2O4ORuLnQBcdoUm-K44rAAB_EjXkAIAZUUgvbHEZ_sCAAAAAARZWg")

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
# *A function of `(p)`. It is called 12 times, and results must be within 0.0001%; points are in proportion.*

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
# *A function of `(odds)`. It is called 12 times, and results must be within 0.0001%; points are in proportion.*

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
# *A number, correct to 3 significant digits.*

# %%
stake, price = 4, Fraction(7, 4)
bet_profit = stake * price

# %% [markdown]
# **`bet_return`** (1 point)
#
# If it wins, how many euros does the bookmaker hand you in all?
#
# *A number, correct to 3 significant digits.*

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
# *A number, correct to 3 significant digits.*

# %% [markdown]
# **`decimal_odds`** (1 point)
#
# Write `decimal_odds(numerator, denominator)`, which converts any fractional price. Both arguments
# are positive integers. Try it on 7/4.
#
# *A function of `(numerator, denominator)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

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
# *A function of `(prices)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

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
# *A function of `(prices)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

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
# *A function of `(n, k)`. It is called 12 times, and results must be within ±0.001; points are in proportion.*

# %%
def count_ordered(n, k):
    return math.prod(range(n - k + 1, n + 1))


# %% [markdown]
# **`count_unordered`** (1 point)
#
# Write `count_unordered(n, k)`, which returns the number of ways if those picked form a committee
# of equals.
#
# *A function of `(n, k)`. It is called 12 times, and results must be within 0.0001%; points are in proportion.*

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
# *A function of `(n)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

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
# *A function of `(n, p)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def heads_mean(n, p):
    return n * p


# %% [markdown]
# **`heads_variance`** (1 point)
#
# Write `heads_variance(n, p)`, which returns its variance.
#
# *A function of `(n, p)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def heads_variance(n, p):
    return n * p * (1 - p)


# %% [markdown]
# **`p_range_exact`** (1 point)
#
# Write `p_range_exact(n, p, low, high)`, which returns the exact probability that $X$ lies from
# `low` to `high`, both included.
#
# *A function of `(n, p, low, high)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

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
# *A function of `(n, p, low, high)`. It is called 11 times, and results must be within 0.01%; points are in proportion.*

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
