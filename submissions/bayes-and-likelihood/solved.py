# %% [markdown]
# # Bayes' rule and likelihood
#
# 12 exercises, 32 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

# This copy has the standard numbers.
use_handout("bayes-and-likelihood", release="c5a14946", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4J3rK_FdAD2IiMc0K23NZCeYZ-Vr8JAqSNwu9Lm95R3irVqluD0TjnRWlXeojMgyuxqoQRizTEHy84z4vKaO9PFK6zVyEcNJmNKOnGZL3xVMtXNCz8vOpkVhKZWRYE-egWapEYvIYM8jOWAZgwWnvduygUYIbAIf_OYftf-W--oSwpvwiS9jbTsDxyUKGtUDJd58pvJYCJHXxdpVINY3Ui18_RvoPteRvxF0sUAsSKo_HY9KuzpsBUZis-tvS6_YWCJUxA99Mu5HSNPYrRZ3bTykJIzE_3a_flBBzdEUHqMIZDOQ-dViKBslklPkd2-P7JphQ7wv87gUoms0zWefwTQdZk4h3wvFGiV88VVlsQhgDBDOl4XgBJu6kJ1BFFW31UEkKWWlSVTRWamLyM0TIIyHm2Ov9Dbcl0UnqgT_FCvrRajVB4VWrLxXFw_CTwxFTeOqZoM0pQoJXvLDXnIzMH5PkDwBusJulJchmWCx1cKVq8asjRslDk7g1aODvMp9uzQ6gvnm-Uz7WHaxafWDYXpFWqlD1QGKhuCOpwe7je_7TgilBp8q1U1iiutMOQxDb4-X971xa77K6jGXCyL-s5fmjNVrI0LzSOwzCJZABb-6p89XVP8_VPwlKHN1pHaqySJOpH183mhbZVEcPGFjpGTMuP7-eNo36atstG_xfE_542Jev0b9tBRqYIxEsYM2D37FyimJ9sliZQYq-2gxwmOLarYcfeAJioq0nNeWKAhOSJ4IlmudXDcWMhtcb3u7eWyGzUJzowPniFPgPZojWUvJU9qgmUSM1N957qtqvAAq3RPalbiQ1tQ8a7C0Ql5ZZ_mq2IkIZLFdkCIw3VTRKre7ATecDFEVn4J73_8ZKi_97AGYhXiN-UYfjlZPqicA5MFt5QY49bnvWQ9mGlvHEMyE1NA0Di6u6lSWptJv1UjfWUoi-XXnQAFojesoUygHodVSu0pe5cD2bmx-7kLTRHGaNZ3aHBuVyk24kO2Wtj5i3Qt4GH4llyppQiBHXEpIpD3aNQAnLxUzar1r2lSQwCrEDh9E_uOXvD8lyM4d8_a0wmZvEmHb8BLKSaS5TxYtC3kpt-OdCO-2JTF7MY02A1cJb5oNHiSnD81dhoSrw6dtQFLEdiIk3d8zUaoa8O5LafQD6wR7rj_d-vbzQcFEkMsqowvHVXd7rQ3eupZ3BspF64ye5K5tdNhcWkiXBD2poxgBCltfWMPqDBgVfeNcH6ELSQxMbweDxyBOJbvofWL7pjeBTJy_QPL1aQOJu119m55p90uzIxJicU2CrDg0gayHH2GiRsc4jqLuvGgsdTVdx6nGwHd2KwlEElbGFuxSE0Y4Tc0bjC32XzKOiox7AVzsVeXwgaQTO5nzAXmd2OVedI46Z6TnCMCP1IsbLVYvLrMFMMhoVakJox5TGuPqVodgq0s1_IeGkN0fIOXsOEP2Z__TJ4ZMAanAD_TCW6ZM9xAp_-ua-4xjmOtvS3LVp4E1dCYXzF7UoH0sVjJ_r0Y8g9N0MejJ2uwqP19NmGnauDVxxElAhYyAsI1oLez_0PZQnpiUe6wrBnSpMnq3t3Rm5eyMbXvZvqVFeJwRmrv27jqxJeF0lR4edlvIuVPIWM3yJSRej1ED2Yw_WbQWYvRH14mMhTTKMGBJebBaUOmcNt0fKjngFvVjsoAUSXgJR2QS0F0tOSyjR1AZBPtq1hsdCqsMO_4ApSyHNzxe1KxuMPUtzasl4VKWN5UjpCLdgkbg0fKgWZQThlbjRpiV3CK4Nidq8b_EVSRB7sMkja-S9th_mOxfj06T7h710Vvki5plvTL8g9gEH8l8LCzWP4G5XJaTdn1sBPwPhdKn8OFBzE4jLSKQOXPhA4DSfF3jfzs9ajyU9C9-IWDOowT5lznAfqXcpLMZ5jNrp76EERcteu4k5i7G2HfPoui9LWw2Uxph7b91dcIFFgjYBSyEMoHjxMonC5G380931co0JNIXnkaZNY5qMtnSgFeOY_7DZFov4iyQL8D4SxJsx8kaDWgc-xjgyQ9rt1VA-7BIv9_v6O9f08Q5E8mnSXY-shG3HpTE1N69N9fDwbfAvqnkOlRH2CdETrikiI-pfmsaZp0ZlmZTtBkMR3MONZlHG2ptTc7kLAmvDYKrBAGw7lN4nLjDfxkP29R5HlmgPa9DgYHUGxRaezYlZijfwRLmJKkptdynJTeVJCZvAENiwuZsCnOg1ObT7D8HcJ5lSq1NgZW0LbVfyYb-aze9-Q0XnrlV-hBnbRBKIJNdRjhEFwGjnPU9zm0z7ZQSBstY0-gCkn6l7MHnMXcLPpTzCpBGpJCcikauBOTdNXjENX0xDMPQ9OYegvyUlGp8q2yOCG70max4jLZ5Yme5eoaSWbAESrXztPOHv1D65_2iFxL1dzKKb-RqsPbpghDvfMpUjpBtN24Y6pI8D5AyEpUSkfPx9SWUJOiREN715o-5hmewFs67kKVG0-hwMDS0-CWnCihUKRla055zQFuq5oY5eHfqeEW8SXhSCv4S7Zapqsj-b3DAGHYpaHjHWIvRH1iyeIriqx1lZmweVfSPNUCmhtKuV3bgU96Uu8nRUdEBNAJLNo1j5fXVs5KVG1dFleD5onnqItN_UNauzAeSqw4os4n43ndkN3wCEJ9EJv-Xx77NOBi6VtTfyLp1c2X0kioIDiPHgurXzDGf4FZougkChPC0kLXGPVjkCXsjkMuR4tyyMwKjImAOMsZxyS-tYIz9n-iD99QYG1TaQXbi3DUrCVZJespQuJc3eZ63Lclmt1t3RodPL6lVuK1H0rzi8EhEs02F0FdMNoFJNwH8AIHheRwDF8VFDT7SdJWm0erfKoN4dNmHheGx9d-6qnosB1NV9pw0IId6k0ZSeP1SQGNqlSD30oYp3GXu-LqYH_SmF3v7Qe9zEt9nrAauAjF9W4ey-Yag6O3jCxTjCc6zDzV20i7RYgGkziydclBS3adF_7i0dE1odV-0JupiMXxMk2W4YuEF_Th8LAO_7fdY57GYzu0rpJ2FHE7FbLOTKmnGu7ov72Tod9g0w8MaEJW2hvlS3OCSmLQA-YfjRUkTREJiNXJhOT88uz87MLFp79Bd5DzSxLKsShTh2yk7-kngBZGJj_BsIbzqaS9w1kPtGTbQq5Q70B0EmXZTBYhn2mtRRF-3d5aft4Quscz_3orUzI4Csh07ISk9vfR7EJAkuEoKETpLjOqqWlpy8tHruoIKbpR0-kRI_7bHSKDXviRORZZJPk7AGfF23_M6t55ufM1Y0TcP-D4sQ0X4fiEHQLmGT1pOMS1RrvsDhbYe5an-A2pxP5B8z_rOpA-jh0Li-bjQ893aZB3ZT6usI3lh61RrQry1GGm71SCZBH-8fRh3JiNG9LbjuwSY_Yllv6MjY_PXeTuqEfNBhFCskZ-mdYs1ilI_N1eTnlmeSLLJWUQUEEJY7CR1FgP2AN-qlxK918TadnpNMSbvlKZ253qn6IQyNSe8dE-sxwhPxL4VTW9xdGNQU6Gy-mw20klxl8rJbm8TP3u6i4b8bEoWOIzGHSSRhURzepLTtL1PqCaIx3cjBDkgBvnHhcq4gn4ttDYju8nq8AxLGxI1BiiDIYbmWiYrGn9OcAt10GsNAlE38iiSRLTzjDXhfQA7E7th9a34-l1BOl6Uf1fglligGkbdiL84UYvnt3TuhYB13CUYRAWBarbOW2ZJaxQVvZfIz2t1gc3MeUxpzxF9SLBQz62KJY09-kjxv-btRIWEKNPTcTu3Sqi149cZ9Pz295t-ltoVpN9cW7-D4BPDDpWtbTRvzFSjrwwPHI4RC1ZyIRtyjLl-ReNP1ihaovf9ekkJ6XOYZOnohUt0YO10an41B0ZWziGbSgdh2mZtVpTY760c3oxwUDtrAAvb5dxuUScogUh2-Ki60QMdJ2GkJkNyGLbGihkUsI5NSJxGTvUb-lTf2PurgqtOAKrB8rGIaXKuA5H9qS6kNTaAsQ-Vc2zUxhcQg45dIQkej5LZAK-E-OIRJT_M-gRvAI47bqNNwBS7YejMoIipPScYNY2SsoDlFCERKBDdN6rV0wDtOaHgigkhH0dQV_EijY39HuKCPpZOcwA082fF6FcqdfLG4fR3yrzQGr5tKqJmLR4jcIgUSXOXqfL0agCI3GmE3pWguHM7k3dNdpUokQTAjWEszy1yp3LsAg2MJJ6rFCJ972SO5fnFUXv7-4dUjK5XzSc1rKekLfqOyjm1oNduOIYzMJ6o35RWAz6NCzbdtKDJJbE8vPf9bKqhsnFx3nuKKhE-Cfifq3eJ4yP_KJ28JLcTCCc8YcpA29iUcdqekmiV6XLrDF400CVbKrsFZaQIUglHOH9UXb012cuT3QlaI6aPgKjhXDwD-ZBcdrnqmYH8NTDp4Y2gibgPTKGmc7KNtoF7x9hNNfZNPt86EPpDODQVycc3tFhyYxU0d6yXh9TvmU0kT0vaz0Qs2IvnQ8Zqu5gaXyMks1fDAd4hts6YiUIEy4aWT1sT1gElpp00yoVwz3KB7Mfr04Jeds3cjfG7ohq6bPA6Vb89PuX9Fw5EIPtLdIiiuuOh2d4reuLCFD5tx6j5UKIxshwM53eKFfIZvAIZBAJhvkcoD8pTMame6WT0CoIJVlzq4KBy27wHL62SpIM0tF-sqgoIxzHD_tv4cppKx3m6zb-Q82QSUm19U_hh2Lv7_thruc-kBp6NmaryzkDEo2JjC1Jwe-Ld_62kD_j3Ps4qrzcgAzn9ou3JIXgMxVN-yuUq3Pt7pSg-Y5tUUYze_Ih3taqEMpaYK4tet-hXJrxJtN1zORnJ9B0ZLqWrP3xh8FPbqC8QV75x46IylMBZ62Qd4RPWLnXru4xJUO7pfZXZd5HKVprsEtyRp1l9p4y7mtr8FJ7BDC0kiPjVznRxo-6IDG1LwSQIocJOX2BII8vGgbiCNwrKbxYzHMleDk5LJVFD-QKkI1-elexsChJEnv7dVbgXZg6msmEDlG3gvy1j5RICvsi6rGpI6uNioz-Eo609mOFddDbw85OFfqsQdLzLmgBXSHKAPJNIFs1klT-nwFK1rGOHeIcYQUuKN4848Rz_BSjtyCYSLPo5erqUH088zXVU6ls1Wo2m9lDGVku2UimOqzHdMY2F7dA_xgWZ-_fUbDQK6mHAbUPaGZZ_BLYaveXfssE2KaNzGIBiQHy8S9h2YAxRlT9HNdCSlJHFJfC1SdHgXUOVmcgDHxP1xv4U30TbiG9zjbjrXRBRGefIIp3YuIY8x3qliiubLeaiC2jSALCxnl50JHROWWR9C0lLSv_7wwVMqFVZaORqRDSfKbMkNgqNRO7nNM0SiJme_G-u3bZrPVmAQt9IHaVpZ3gt_ZjPcPjjmVVoaeLwpgxYLWYQdyvi01wQu53R5F1_D2N1Znhh306nQ8X_xBw2daVOkLFAqx_GLctsPuHrqcomd_1mOzVIkBV18fL-PpfNI2MOQ8_fU1gTQjfwIzYW-bww9iWPSGUkdR7joUXjVRd0dzJdwK3zs4rJjNNZk0ikSNLdyrKL5-BEj2jDvR_1o2vGtikQuuIQonu0b1OGbikzhFuf7vm2NyVevIRJatmGlNwg4GMpkmDk2uoEWhvoWMKv8Kw17cM7xGEqg2BbgsOCQmGeEb4WlO52Efu-2ETVJcjpIIE0rETz6HmtvVhx97j2KTX0OF5QAH_7ieEdBCP8R5Up2OUFfRg7Fap4M3Ftvs32ASxXx7P5LYX9ZghLqEUDUzFhCtMK2uRPG3LJlZVmY8p4XdxWBuYVDYTqESWlyv14hFZk48jHC6ksnv2QzYOjVxmlu3NIRiI_Cuz6BsmgBYff_8H4W5B74O-C_QO4km6RD8TpasgBk3r09AXHGhWD35HhWuCtZgQL-zWy5bnSaE9rRP-BxCLTWQv0Vkftejadrlf99dglv839_fOp-bvBXNMhT8sFwQ1WeDHts44HMC89ig0ZctSeEzsEfBwLbfThPBOac11-Y-HUKFfjI8y-VRiaMOdWhceEB4WjC86n8_xt3dYFWSIvpsIuhdShn2CunEk6OhK7X5DsRU6VkUntOJkWcsv0Oh9ccpxK4IY6AZ1s5HOmDMZI2LUPBSYslCkAEGUpgecrkEq7FTJ3cCFJoqalgA1qsLREfe0xEoEI-FXYN2230QoN62EIR2R6_RoP0-sTPLOU1H3LTk3W0VJ956XUQKhXiOScC2QhPXtFcpDHNzrBfewOdM06RmUO4TWZHJzLRjbOu1GnPgAM0PZLobsLD5o5ps9738dlrs7heKPj27jsJlWqBwe1bOXmafTMf2lEcFZHksxQmM7I4gl4sNflRg-aleHKfQTeb4tDLwxSpzmvMGmBHp-DsrGehp8UZT5U0aTip1ItYTjNZyL0Opfu0tFrxgehwVMINTSJIOJpOAMFpfNykBklAHvbGtkVkIfxBT7GYQJoKdvTtWxwS39PyxEzK1-RpAGtTFqVmgSR0jQjKf-hKxmd0f5AfOE_wiqYvYV1Q1aNo0133wwncsiY6l9X2CYSTSRaWyY52vBQayal7-uX7af7caIMqFvFqRPEZisw7U2duHzSaqGVnLR4BhGT1yzwMlUSCeWw-GZKG9VR3yfEpHfqlBcbhq5awExpY1ULL9nD0fGOOD0_ymQ_25jgGL2Jm99p2q0BW3yBd2e_SMvMRHhzDYBGui0TPpFem169nd9Ec8ZODRsLks3rCqZA_IMXgJtdPz7oc5C_LDWvJEFpLsj3hownGUJdXqor2vN43-2SYlQV5b4sDNhQu7ajZG7nP171l4n3JHx6YoXliJS2TNX73lcbzTYhA3zuAUApMCw5AFrPXYUmm1BK00C0PvtSXEFjBpFwerU1DFx-22FzYEQvd2r4Z5hwsmLYHG8VwUXnGRki2ySKs0ytfUlnxC24p1-vHCDCeRVC87sm7eDVg1yfnPfvcAzhWakKW_aoS7Fs6kciC6phHoelQoooQTjG1Xg30TDLzsRoPYtF1qBhq4CU4bB7dAvMtHuAb4u7mMf7yrOE1HIjxmSnPHgKvwgZPNM56-9grlWSNZ5ZbkSNiaYSf48zE7Y19hkzOjUNeZleUk7nKwbaThIJ7fPN5VyhOjUDlN9NJjkoNg3weiAvmGF2pfL4VuUay6suPSM50nyVfrg3NR_H_D0qr-1vneaIClZX5t30cGwklkFMIw9X8VceRiEQqjiACG-sNywX4me9kqQnW2hZb84QmWtDEq5qLPbv9oUdh_UJ5E64voEIvFN8t1EaaiHPnNw0al0f9RWIuwTzxzaSM37jrhyucxf0A7SZ-VEFZWgFVb0cdT98-pBXTemc7guY7iDz_5ja6mPQhELFxpbC55bN2gckUOmmX7P6P1Q4RwdgjpxH99Jz_xio1SXMLUNgP1TOM868uNgLuTGDA6ae_1Hs2dsrhDyZiFbijakWHvgzjW_vNpjeWs0uOAw-YxAJTkei4uHxKK6OrVRAU-VCkHcaenXZoZFLrLDrIWE1g3nirezV2FQ58cmOhSaTXvK-xbMBNnmSPaOcLyWkk2nEBMFKq9KDdBbsXCdmwxpVyeqRcxmOvN18NoI5dcf5rrPQ0LeYEFmrdz0WFd2F8JptRj5pdtykN0cl6ax--4vqMTfV5F19E0yjfLKx3vNkHycQ0YyeH5htQ03bo9k291TcYnRgn4OhyZUp2I0fwDc4BMOFXKX1b1HTxiteeBYlrWr04gT0h7V7gbdumOHnXffX7A2l7lRurmz9WZtdHPZr9rsgjnIt5c_P0U_ug209dO-D9PU0yuNtm74NxZ4gF2efEgW7z7jxN4dG6Hk1mxp6EG7Ngg9nPlgGlBFX84k1HDNc3YBGMnb9euU8RMMW9jpnBE00GMtdUs-l4fhA5ToY_pTgPuIJMnoHXBFCvzIn8mubjc9xMZ7QjZ2mk7etLrWCVInut64Sp2x5qYlF25VVN_0gImGro-Q7VqW70GQ54ongp-yjJCR5ZkaAnKhIIjXyFJuh2iYPhpFtqZqYSq5eH-Bn5F00iaeV2M82ytvYAuK7uZS7LarYJwibv_Y6RthxbIMx1yW_6cwjsTcXBF0-Xqt0KTA-scEkjwTHcn7j3GDRJpBnPp3rUXjaQOeqCg46_fETkHgvZggHirrloMhwa-RaaZu-n3ae8dUcu9o2-4EXrktsV1GX1c-7VoFq4IrS_G5Ijwf8JALpws8DuRZC9ajZiLW2hbLthI8z_UZFbeB728rrRJY9XWKnxpSPAjzWgNhhlztN1o-sbftiFmPg6rfIIJKAquMql_PeWt_0F9_0fpeBz39zQsprElRyRss4BXjzGHXobdZnOqtc5trPDto8lN4jSQs8t-_8S9M_ymCrI534dNt2RnFMpL04mSMHAnkvd9IcJvFHDLdHZgli08Ot7Reox35fTVH7YgVKUz1ShmR6cet5WhnuwH7mcuqjSf9gFB-gzf2jkQldpc-R1IXsTqagGvjpiNi8cxEZXZwM-zf-TDGJcZky1ejwrhuugcmvbU5QqB975ONzIEveZPvt04fVrf-Ks0v2hq4tHQFTbyYpAA-4TRo4OKlaf0AFb7cftYFaUYyTPNfSLo3LVwiqw7_C-R8GRi_BwNO60_qmK-EBGR39Qj5bEDHaXgtCnKTzr6M7fEwMppCskZkmD7SNmKy2vj71uHT8KAEUdAb2oAL9l2uWntObWSK6C3AbqZe8-aVA8VApeoOTo0jWPbAmbdqNk0H5fNqh1mi17U3v52rBR4OPeuy_PD1JpZJNaJyT9AZgExsyF_tU5IVDEHL78bAN57Ar45kG-qwn_-lDJz48_N2QV_FuJcimK2rd3TjeJbCiUM9XPwmJO1H25x40bLKP8kz0CqDOdCLZDH87IZpMafAvzEhIJA-ZzZXY2p6zXkfBA_ggWGjYyfQFJgeOGjvrcZLndiLGW5Pb8UuVUv8EF-VlGnWgqYp933elYH1TVyezcz2j-5kNfVoVUs04RNqZj78BcmGPP8vZep8PNiXKx5_jWMfmm0WzU7Bkx_usVOHPQW07iHmhwTTRr_2H0HhnmqRGjmvz23-9vhi-9PIyvIPsda9Tb4PfBqsqfkxfBoNL9xSA_77M91y3cA_qA0M2unPzz50KM4GxN9YbOUlZRK66Us_0J9RDHslDgzDSKO__BD-6jGdT6RZEYC5fQIX7ghYjNhPmvuTnJmUNhGBC0NNuxVv2cf5AtkCjs2vBXmXNABjOA9pOyJAr5_T_DKkCoi1_DkMrrhIW7t9Tl6V2vTbM3ClxoOgRFLNfolromqpLilE4UYWIlW5Fb4pt7oyHPYcm8xPFPIidAEhEQxA6dlheaD1C5kTZbTKKhW7AlvCnyJfC01rgYVGfR7y8JN_FDBG1pkrJ4AIAyTk3CeQQcmJpZk2FzlXFrJK9VGsPqDxbHNit8xQEQ4ebN3k7jG_0mZ_ecudarStWAtYu611n78K2Q2KbT99TFCULecZDHamvEZf9IludKgkRsAL4TDaehylsWiq5LpcthOIg0u7YoopKzPf_Oqa0rg_zrrlwE93xuQ_2yTvZ3-CLPnhUiQ7edW_POOVP9dTCfHP3wWgay3ggCsFGyusl4eRSNTpiQuQIv7_NpMaxhkxxoEmimqKWbj3fy4NNUpjwqJSrKRStfGpbU2ew2yosoDw1t3GBJQGHT2hQfQIV2734jrtP_-6JHiShxtQM-Cgs9yOPlQUA-gxJfSWrB7hFTJ_k38UOFF6UnR2-NEiG5IvVTnaHll1kBMvpvBpbOb_jz5W0Z3BBl17DdyzMLWEmvlzAyyXonPIKF48bqX-iwtBiW1Doxfuf9GNLPuWvINMJ_QZZXdRVdijYdx00cgP4mWh_d5Vw5B0QTZ9Dvnb2JQrCq6azgoh2j-c_mSDKiQ5p3iYP4Dtarun2t__X5-f4vVf3yykzb_QfaMgR6oyf2YeLcUwuOIaDBsEMQZDnOhc7cPECweJ0cOi2MzSVB997y1OcEnZTXiCHRWNHAKPCM_iHFNjdqQrwd0bxRP6YCM97b3m-iPFp-r2aYHbpb8J-UKRJNUHgO6j8fbOeDPOdXln2mNvxUZMlQmjGD7eB5si5RiZRWTXsFmtWHUc_JsBd3SXPrYphvYtoZnZ6w6a7FjryT24kFhxNAmbUh7BXcQ--_X2JT-1sSqqsQOLqZilz3AQKGC2kBuglkI3-KtOY2RsR9rnXFB_1Dc2fKnMz-t7fczgr_cTa4foeQEty5qG3q0_PLdcsLNrty-R8xnomEIxxvmR84A8L1AIm-eBVR_F7YL0EqONfKcTh7EFODKv_sNk_l2bxOIPynsvnWbnkMNimuWK9U_PzoHCRg3Rs8rByQ68XbPzLkNZG3rrCAl64gefuZwPum48JiNWQhkNbPJWcfpv6ZrYH48K27ba3jYz2mg2CfScctgB-16TUQCfVLGSC0lbN_gaCxxujmUz-OlUk-5S5jeH8JiAm9Z73sUrWrZguDfA9Jgd287yPEAzOXISjLO_ZR0PhlIoiqpo5BGC7f_GkzH7vCHywttjZ_xMfHfDqOLbKU3yV3PI1W1qO4pQzsnbVprStaOa6csWzJ42tcuxeDK_-zFvg1DuY_ylD4bAao9SfswBUQsDFJYh-jD7FcosKY3j_5L0V5F040-9OAA9x_mFPPPeS1wm15OTyXK8awYagZ1p7x85xnziP95Uff26TGAmDkQDUC8FMhR49zaHVsj5eAWJoF7NUcypdUl2Jhc2UyuHAcHGzdK0JvTMBvpCl5stC76S7ws6PrGTUSk3EB7XLL-sAW7XUnlNMCGiFQ6ffqmPpVGK3THoEiZtiqh1Qaa1UVfrQY4PYO7FkytV1MTpOvgNhhDh3EZMV3Xs-ih8krz0oASokmoMqyDENlLIDEzHLWafpY74gGknJAsUckqxM66UQrp32p2kAaCTC-jlAi0HoDEIS-T_mSGwKBH1PiZdLFV7vXOqriffsFT9cNcvIFdEXMgIXJoIjrTMCg305c-PAuhEWYmYsxKoonEsFeEyh0CZ2IOJEEpxpZGQHfVS_qjnzYPx0drqYAKcAxSnP5HxwqYSJmVKgodsTe5bLlhfBG2qkDje3D4K9SlXbZnPAm1hTMML5OAXz_SJgwuXRu-TI8cVzihZk08GpYiwIjGEX9lOFgkgwudTEPaZUr1OciAXJN3qA0u_qs8WhXumQojpK8SGNuLtw9_n9wjKixMqvjj--PHWwdtxD910y-kX5QMDCzPgrfFMQBx7CmdIWlIlBJRdA9wPeQ6RQmgAlpiGY-FF_mFN6ylWlOTZWVI1nWL6MD_ExB7UDlS4tuBSJNww4C6PlnwfRa20-9lXCP6z8zQSIU92MTGoACmm5SyvpWvpYbSKIvF5llR8MYyaKsmKuBxMXqV2po38C58rYwlPwjn1qrpVpUMjZgNSEqaWh9eOCWt4auSihkefPbCiWdEoyZwLQOfMBmfAg716wlJrIqxkFQnLdrKOmkS3SaMvB4CUHjlsS6_Wq25YZv-GikwE9gMQGJYVLFGQfn3GKErICUUu1M5y-V6opo-JDr6Gmnun5OXoWmcibMwYKQirJ_2KhUSnLnqgLAyuV7XKvVz25PEKZWgwwROnGWg5sBxbiQlG_7pRi6tJNanEI8UjsY9BDMXOi7pRUFnnwpHNaW1CPq8qqqdBC1Y1AXUZRWWRNUVgkjcenlW4WLYFqov9w0PaSfTNgjNetRwvpWZOVMEE3amXqdhJC9oBcNTrUArW7ie4oDdMDTbJBNXYRTlfSJnBLfkgHQcgs5ktzO8h0jlL0OoTJs7rNRF7lkt94qcIF4CoMhlu5WtVzta8ypcJh93LRToditOeTGi41egSrObOj8v2Kj4gfTE0Jo_n5c3krXzeCCY_L36HEOA81OeNgb6OzVp5ES7izEMUs7UerJE6q_mP6gNwEXv56m62FP3yy0LIw9je7WCfTj3ZRweBPWt_-Kh64O4cVU09DGM2KA968MeflEUqFIkA8AyeNot2zpqZY6Dwe7_KYm_D-6pvFNcOUEPrpDlz-ENW_nduIIvLuitG1wB0lYiW6KjT7--MDr5_NHtL7YfVL1fGEn8AUAE1ibnDJHIXmD8XrLdR50Sw7zUOJAEC27X6RiEMwhv6kqX8t-U6B7QrgyJNrRp-7HEJeDPYDNQjF9F8tsgdJC48my0mW_LqX3x8xAW47Xauk-iJw4725pDAXG7JJGpCmmwPp07CUM8KBY-MZuqkSJgZtu65jvfbE4GvIFP-b1CCWxfcqNYX8Q-jMs8oShP8mmIhRUqiz_5DOCLPhBKn5TruY306Lq1Aj1zdL9CsQ34O_GMGCBgybDo-IOxDgVtPIcYduvXnsCYE1GDYscWMlT9PRN63Uxjp3EfivjvJGcC8sColpRlfiQMr8-9hVBrsZxr7JUIZDUV6T-Cz0L-W0n1Uz3FGodZx9VI8jL8Nk6TUoF2Ewuj8-vkj4EYwNix8c1Nz63twa5uWEEil45KvTO8XyHI1Pc41J59XrpA-cGkL5avtcDT4bJ6wePZy4dXYMNNPY5BekJ1DF4flhmcPupU0VUGjAeLIiJuy-C78kopUNpOxhUhVqB2IPUqeW1rqsmKqAYy_VRav1t6i69l1bJBEuqLzv8S3GLuDPNV7ed8otSrtHjMhi1sRrap-PlvpzxoFZD00SuX1RzSDOItFdveuP72FMzEI3BcHF5CPIyWho8qBbQXHAlhWqlwkcrQpyKQZlFIe_rj08w4eDH5qEpFSZufxCqeny07nUBorQESNJJvS2I94GlzIyObuGM8xwyh-DMiJcu3-p9CfSt-sSpU69H5O6463aqAUbGT9mSRQInLXksuxUHbR5v4COi8jAKVLOkNBurEGDXv2hZ7L25xLtlWwM8-7mnUrrpt7Nn9xsvUlxye5WvCoIoWVwi_W6p4V4H8c_hCbGatJDLlWsnJ4Cp-X9YIASuum1GlWzxCEbSvDbknhe38fEO5W7gBK-SWJ-jLEq7ttpOMocqXZrAIEmL9ZQrO_9BZ2YjBWnie9c0bCgd_xH8FpnGTzh4FieXIF0Ajab1YWaLgn8NGJXVvXOghEm3-DTuwe_RLW72ks-vdDpZY2ep8VPUTiWS6W1NGHTCjpOMqi9MYjXsM20eOGDYjjUtWJi4VuCGHS7cjMhM4DYCOjy1nEFUCFYKNEokfB8Kuwc1VtFQStZfrMF_UfW-Vdauoy-ikvyusPGtSBHbWbmCamY3wt98Odj1OH41lL03nQx8DW91IUaVOHtO72gqyPQyNj2LswwTrB5e48KYmM2lUCWMlEvuHvkP1bLb70Wfy64z_3n0mQNfeTQ0Ibs5Ol8Xnh6t_e3Zloc7hKAYykqt7VsajpHZjCv1wiw3xLuhd_3ndyob3-Btic7Mp8DmRjcWKvf238gbQ_2_ymh5eZy28-1WfyxKUMlEELsI5f0xRza5ohqnkzsnihfbMeDP9kuIs12xpJEiz7oZeU0vf5pIW7CirorkKhEjO_INBmDF8TPeaqHd5NP_aRfkeo2jv8BZO2q2nRUAlertWwifjdYFG_iY2GfESFCuBeczWsAExxZ0bynScmD7f-0tdRe0paRPGlTOzd6epFXqI8XDUDYC0YoStsUVeWKy3LYmjtETwMsa2pZXGi70K3ulbO_r6Jv6HEboYhpkcn2cJjyhoNAqRFBgaqQ2TrHVXyRe00BOjdIHaKwqC6T8rMpDICKx3YCUpyG57aLWrCm7VEkYittvtUvHkULjIAF5cp7JpUPPLDMYrFFTdHAqwfnZuHhccmp8zQuX1lsAPKj_abPB4WCXax8sCNFUb39TbwFD0lBOYb_Zw2WfAC7h0hYyKPa8Q7t44AZ6kAIBK9Hw9mWnBglOD5kq91xVQ9mNpNRf0mFYfaE_uQvX_q68gSWeYKGJHNcNt5E8l_bjYHtw-7wuegs5_KpGJxaSxFE8CuLU0Cw_UjmAlW5z52ASVQJIkq0mb9pSUydUcBXmGmkZqs_BM4R5BH-ZyVxgkjiyDFB_9brqwwANPPjoa-uh7tLm6qCtCAJ_0mXulAwl-YdcXV0wmQGE9yjkqcpnW9v5pqowonp3hakz2jtZ-m_4FGlzf_dLjN3glzJFXoOGXFSg3sn7e9V-nM_HRgRp5x9JOOFYPVCBjKBGbOyYAf-zFQ4nn0pCYbfgjc8pHc6Zi9vOn9uhStxZZ_msBtaABqgnwDwXs2v0CilzOEjbqpWhjHdpw-CixQ-JQuJZXDxOGyDJPRN80gYh90ndG-mZTcZ_O_32y1u8mZFN6rJtRbK6AecSE2xxrDSfNP91H9yqZNc2NgO7PrtdwhMjtzjzPWbNvTVoc69i_nvy5XMKqlYmy5WFuMnW1b5aUU3KIqFJvUugfsF_Wvs9_4weyXWREGK9T0MEkP6Gn0-82r_QNRVvCB5aWvbQZ5-E0POTar6UsalelEdc6MJxFstmJ2-jhulWq3ZCCySM0i7gMGdjtA4V02D0A-0GNz-k0XObQKNnZseShesBRODkWJtT4x0aktn34GGBSK0fp1BM5o19zby_FXF9YWHU1M7XaV1F9hyO6w-sDiaaLUjWwlMQZ8jsYtIOen9BNd7yZNepRrEq1AcJQuOn0ooxfFZzgSOLs3LnnZN_qNzhVOdrq2-eRyrLPGqqT1cuA4NwaWMLvGw8KHljrK24nhcVlGcJcZpWKu5C0u5S7G1quyiON6auCtLO9cmCX4kMQNVZ0CWaXEaP_ASD5UznNgDXRugItnUqOuAVYBrOmphMQh44ocUDbzL4C3vEtgCtbc4dz8vYkkFsG2M1nVltT-wBqWbz-i0pln06JidOzbNF0sR6UO6riBT8M6Isx7E75dNGNfmMMeLPYhtYq530RX6XE1ZDK0I6dInSxod266reiY2BORTBlE77A3l0Cs6qWWDqv16KzYpCpoffSXChg4HtPZ-V1QtsDlnCQjoXPmbn7nbU2R6QeyTFQux2YFSoKu-6qlsPscIkdz1zeouQOYh10AmCc7zkNYu7QCUfAqxd8vudZ6XDK0H8N9GPQzGAAAAAGbjGc_FE1EiAAGNWOy7AgAi2owOscRn-wIAAAAABFla")

# %% [markdown]
# An invented student's solution.

# %%
import math
import statistics
from fractions import Fraction

import matplotlib.pyplot as plt
import numpy as np


# %% [markdown]
# ## Total probability
#
# Exactly one of the events $B_1, \dots, B_n$ happens. The list `priors` holds each $P(B_i)$, and the
# list `likelihoods` holds each $P(A \mid B_i)$.

# %% [markdown]
# **`total_probability`** (2 points)
#
# Write `total_probability(priors, likelihoods)`, which returns $P(A)$.
# Try it on [0.15, 0.55, 0.3] and [1/3, 6/11, 5/6].
#
# *A function of `(priors, likelihoods)`. It is called 16 times, and results must be within 0.0001%; points are in proportion.*

# %%
def total_probability(priors, likelihoods):
    return np.dot(priors, likelihoods)


print(total_probability([0.15, 0.55, 0.3], [1 / 3, 6 / 11, 5 / 6]))

# %%
check("total-probability")


# %% [markdown]
# ## Bayes' rule over a partition
#
# Exactly one of the events $B_1, \dots, B_n$ happens. The list `priors` holds each $P(B_i)$, and the
# list `likelihoods` holds each $P(A \mid B_i)$. You learn that $A$ has happened.

# %% [markdown]
# **`posterior`** (2 points)
#
# Write `posterior(priors, likelihoods)`, which returns the list of each $P(B_i \mid A)$.
# Try it on [0.15, 0.55, 0.3] and [1/3, 6/11, 5/6].
#
# *A function of `(priors, likelihoods)`. It is called 16 times, and results must be within 0.0001%; points are in proportion.*

# %%
def posterior(priors, likelihoods):
    return np.multiply(priors, likelihoods) / total_probability(priors, likelihoods)


print(posterior([0.15, 0.55, 0.3], [1 / 3, 6 / 11, 5 / 6]))

# %%
check("bayes-partition")

# %% [markdown]
# ## A rare disease
#
# One person in 100000 has a certain disease. A test for it is positive for
# 99% of the ill, and for 1% of the healthy.
# A person chosen at random takes the test.

# %% [markdown]
# **`p_positive`** (1 point)
#
# What is the probability that the test is positive?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
prevalence = 1 / 100_000
ill_or_healthy = [prevalence, 1 - prevalence]
p_positive = total_probability(ill_or_healthy, [0.99, 0.01])

# %% [markdown]
# **`p_ill`** (2 points)
#
# The test is positive. What is $P(\text{ill} \mid \text{positive})$?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_ill, p_healthy = posterior(ill_or_healthy, [0.99, 0.01])

# %% [markdown]
# **`likely_ill`** (1 point)
#
# After the positive test, is the person more likely ill than healthy?
#
# *Yes or no: `True` or `False`.*

# %%
likely_ill = p_ill > p_healthy

# %% [markdown]
# **`better_test`** (1 point)
#
# Design a better test. Give a pair `(sensitivity, false_alarm)`, neither 0 nor 1, for which a
# positive means that the person is more likely ill than healthy. These are the probabilities of a
# positive for the ill and for the healthy.
#
# *A pair of probabilities. Many pairs are right.*

# %%
better_test = (0.99, prevalence / 10)  # false alarms must be rarer than the disease

# %%
check("rare-disease")

# %% [markdown]
# ## Is the Pope human?
#
# Someone argues: "Only one human in 6,000,000,000 is the Pope. So the Pope is very unlikely to be
# human." Suppose that everyone is either human or alien, and that
# $P(\text{Pope} \mid \text{alien})$ is 0.000001.

# %% [markdown]
# **`argument_valid`** (1 point)
#
# Is the argument valid?
#
# *Yes or no: `True` or `False`.*

# %%
pope_if_human_or_alien = [1 / 6e9, 1e-6]
argument_valid = False  # it confuses P(Pope | human) with P(human | Pope)

# %% [markdown]
# **`p_human_no_aliens`** (1 point)
#
# What is $P(\text{human} \mid \text{Pope})$ if $P(\text{alien})$ is 0?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_human_no_aliens = posterior([1, 0], pope_if_human_or_alien)[0]

# %% [markdown]
# **`p_alien_rare_aliens`** (1 point)
#
# What is $P(\text{alien} \mid \text{Pope})$ if $P(\text{alien})$ is one in 1,000,000,000?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_alien_rare_aliens = posterior([1 - 1e-9, 1e-9], pope_if_human_or_alien)[1]

# %%
check("pope-alien")

# %% [markdown]
# ## Three headlines
#
# - "Soccer is the riskiest sport: no other causes as many accidents."
# - "Home is a dangerous place: a third of fatal accidents happen there."
# - "Women are worse navigators: they make up most wrong-way drivers."

# %% [markdown]
# **`flaw`** (1 point)
#
# Take the counts as true. Which flaw do the three conclusions share?
#
# *One of `"exposure-ignored"`, `"small-sample"` or `"arithmetic-slip"`.*

# %%
flaw = "exposure-ignored"

# %% [markdown]
# **`risk_ratio`** (1 point)
#
# Soccer has 600 accidents among 30000 players. Another sport has
# 400 among 5000. What is a soccer player's risk, divided by the
# risk in the other sport?
#
# *A number, correct to 3 significant digits.*

# %%
risk_ratio = (600 / 30000) / (400 / 5000)

# %% [markdown]
# **`better_study`** (1 point)
#
# What would you need to know to judge whether the home is really dangerous?
#
# *Your own words, in a Markdown cell. A person marks this.*

# %% [markdown]
# **Your answer (`better_study`):**
#
# I would need to know how much time people spend at home, to compare fatal accidents per hour there and elsewhere.
# I would also compare people of like age and health, since the old and frail stay at home the most.

# %%
check("headline-fallacies")

# %% [markdown]
# ## Injured pirates
#
# Of 33 pirates, 11 have a bad eye, 11 a bad leg and 11 bad
# hearing. Treat the three injuries as independent. Find the probability that a pirate chosen at
# random has:

# %% [markdown]
# **`p_three`** (1 point)
#
# all three injuries;
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
injured = Fraction(11, 33)
p_none, p_one, p_two, p_three = (math.comb(3, k) * injured**k * (1 - injured) ** (3 - k) for k in range(4))

# %% [markdown]
# **`p_two`** (1 point)
#
# exactly two;
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %% [markdown]
# **`p_one`** (1 point)
#
# exactly one;
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %% [markdown]
# **`p_none`** (1 point)
#
# none.
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
check("pirates-injuries")

# %% [markdown]
# ## Stay or switch
#
# One of 3 doors hides a car, and the others hide sheep. You pick a door. The host, who knows
# where the car is, always opens another door that hides a sheep. You may then stay, or switch to the
# other closed door.

# %% [markdown]
# **`p_stay`** (1 point)
#
# What is your chance of winning the car if you stay?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_stay = 1 / 3

# %% [markdown]
# **`p_switch`** (1 point)
#
# What is it if you switch?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_switch = 1 - p_stay  # switching wins whenever the first pick was wrong

# %% [markdown]
# **`best_strategy`** (1 point)
#
# Which is better?
#
# *One of `"stay"`, `"switch"` or `"same"`.*

# %%
best_strategy = "switch" if p_switch > p_stay else "stay"

# %%
check("monty-hall-switch")


# %% [markdown]
# ## Playing the game show
#
# A car is hidden behind one of 3 doors, at random. You pick a door. The host opens another
# door, never the one with the car. Program this game with the NumPy generator `rng`. Each function
# plays it `n` times and returns the share of games won.

# %% [markdown]
# **`simulate_stay`** (1 point)
#
# In `simulate_stay(n, rng)` you keep your first door.
#
# *A function of `(n, rng)` that runs `n` trials and returns its estimate. It is run 100 times with `n` = 1,000, and must be right to within its sampling error.*

# %%
def wins(switch, rng):
    car, pick = rng.integers(3), rng.integers(3)
    sheep = [door for door in range(3) if door not in (car, pick)]
    opened = rng.choice(sheep)
    if switch:
        pick = next(door for door in range(3) if door not in (pick, opened))
    return pick == car


def simulate_stay(n, rng):
    return sum(wins(False, rng) for _ in range(n)) / n


# %% [markdown]
# **`simulate_switch`** (1 point)
#
# In `simulate_switch(n, rng)` you move to the other closed door.
#
# *A function of `(n, rng)` that runs `n` trials and returns its estimate. It is run 100 times with `n` = 1,000, and must be right to within its sampling error.*

# %%
def simulate_switch(n, rng):
    return sum(wins(True, rng) for _ in range(n)) / n


# %%
check("monty-hall-simulation")


# %% [markdown]
# ## A score for association
#
# The score $\frac{P(A \text{ and } B)}{P(A)\,P(B)}$ compares how often two events come together with
# how often they would if they were independent. All three probabilities are above 0.
#
# Try your functions on these: a parent has a degree with probability 0.3, a child with
# probability 0.6, and both with probability 0.25.

# %% [markdown]
# **`association`** (1 point)
#
# Write `association(p_a_and_b, p_a, p_b)`, which returns the score.
#
# *A function of `(p_a_and_b, p_a, p_b)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def association(p_a_and_b, p_a, p_b):
    return p_a_and_b / (p_a * p_b)


# %% [markdown]
# **`log_association`** (1 point)
#
# Write `log_association(p_a_and_b, p_a, p_b)`, which returns its natural logarithm.
#
# *A function of `(p_a_and_b, p_a, p_b)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def log_association(p_a_and_b, p_a, p_b):
    return math.log(association(p_a_and_b, p_a, p_b))


print(association(0.25, 0.3, 0.6), log_association(0.25, 0.3, 0.6))

# %%
check("association-score")


# %% [markdown]
# ## Which coin was it?
#
# A coin gave one particular sequence of 7 heads and 3 tails. Its chance of heads is
# one of [0.3, 0.5, 0.7]. The *likelihood* of a candidate is the probability that it gives to that
# very sequence.

# %% [markdown]
# **`coin_likelihoods`** (1 point)
#
# List the likelihoods of the candidates, in the order given.
#
# *A list of 3 entries, each entry correct to 3 significant digits.*

# %%
def likelihood(p):
    return p**7 * (1 - p) ** 3


candidates = [0.3, 0.5, 0.7]
coin_likelihoods = [likelihood(p) for p in candidates]

# %% [markdown]
# **`best_candidate`** (1 point)
#
# Which candidate has the highest likelihood? Give its chance of heads.
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
best_candidate = max(candidates, key=likelihood)

# %% [markdown]
# **`likelihood_plot`** (1 point)
#
# Plot the likelihood against the chance of heads, from 0 to 1. Label both axes.
#
# *A Matplotlib figure in this section, with a label on the x axis and a label on the y axis. Its data is checked, not its style.*

# %%
chances = np.linspace(0, 1, 101)
likelihood_plot = plt.figure()
plt.plot(chances, likelihood(chances))
plt.plot(candidates, coin_likelihoods, "o")
plt.xlabel("chance of heads")
plt.ylabel("likelihood")

# %%
check("likelihood-comparison")

# %% [markdown]
# ## The likeliest coin

# %% [markdown]
# **`p_hat`** (1 point)
#
# A coin gives $h$ heads and $t$ tails, so a chance of heads $p$ has the likelihood $p^h (1-p)^t$.
# Which $p$ makes that largest? Give a formula in `h` and `t`.
#
# *A formula in `h` and `t`: text such as `"2x^2/(1-x)"`, or a SymPy expression.*

# %%
# The log-likelihood has the slope h/p - t/(1 - p), which is 0 where h(1 - p) = tp.
p_hat = "h / (h + t)"

# %%
check("coin-mle")


# %% [markdown]
# ## Fitting a normal
#
# The list `data` holds independent measurements from a normal distribution, with density
# $$\frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac{(x-\mu)^2}{2\sigma^2}\right).$$
# Find the $\mu$ and $\sigma$ that make the data most likely. Try your functions on [2, 4, 4, 4, 5, 5, 7, 9].

# %% [markdown]
# **`mu_hat`** (1 point)
#
# Write `mu_hat(data)`, which returns the best mean.
#
# *A function of `(data)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def mu_hat(data):
    return statistics.mean(data)


# %% [markdown]
# **`sigma_hat`** (1 point)
#
# Write `sigma_hat(data)`, which returns the best standard deviation.
#
# *A function of `(data)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def sigma_hat(data):
    return statistics.pstdev(data)


sample = [2, 4, 4, 4, 5, 5, 7, 9]
print(mu_hat(sample), sigma_hat(sample))

# %%
check("gaussian-mle")

# %% [markdown]
# ## Your progress

# %%
check("bayes-and-likelihood")
