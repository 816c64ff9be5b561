# %% [markdown]
# # Joint tables and independence
#
# 10 exercises, 29 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

use_handout("joint-tables-and-independence", release="3b690515", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4M5eKshdAD2IiMc0K23NZCeYZ-Vr8JAqSNwwyy-hxZwWFuGjivSBkfWKqLknCPsfL6aECvlqGeIIQEG2n_O-aryY1Fay1v7aLyjCd-ky2VAfUkovO8rwH90qzZyUjppaWWeXE-YBzvPYisBGCzbKae3lQ9lTXbIql317A911NW3It2X2NHRgFYSUbco2LmdkU3MRj3C8eu6WBmHvXvC8MXCbqoEOaImhpErSD3kYs1f5JiyOuSuNBmEpEcFstOMu9dRJbNDiF4Xcz2nuQfmKwnvrhVCMl6lk9sj4uXtnqRutXdmSkQiyZqTWKTH3A77ZJRUWjuOYRQwO758BdmsRzS3VkCY0z89OmjGJOjWM-2ea5M05Yf2hdv517cpXMbaO8X7wBSLor64YodE4ps-sPIDSQBnsNrDx47DF1biqWe4FluUrXlWrcsg5i7P-wyMYeWKq-DbwJpb0W3T_ElG68zJHIltRix4FrZgxoyeTxAoce5kLyNV_5FDDD-VrOYsSIG5g89_n6XO9AGYxHzUBO3G3wK5V003Xe9eZqyGSuDP-4HqvNIORLCmfKt9RUKM2gK8RzgbApTkaYBS9L2wC72nfgSK6MKWdHc69-q12iq9xjpMalR4bytYN9kpRTK9n-77UBha1iskKhkW9OwByOlldiA0j01mGpi4MF-5hma7GNbslSp68tgHi46uL2mZCu7GDeoDUCc2bA8gdPoI0VqeF53-nQNepFFFaXXxxUy8m2aP_SXa89Rq-eUlVMOd4RiI2vpwv6L22kncOo_U6LAxAj8WFDTAAWFrtuBLWpW1rKwu_N2l9UiiJsBk3sCpmQAvoVI5xz68pUQrMAzWfbpWvHP_Yue9Iex_fikH_N2qOvKQ9cOD_AtFjuAxr3f2U5Dk5BaNUVLsvCO1OlXjBsxJOjxDXznY18kMQHqy6qYCLavtIALYAK3eFeMV3TUwJnsg4ucbuJAMCuQ4DVv1QwRNRMy1_cfJf0EL_trqQtSm2d3HpYw5cLcycuKFQJx_x7fZXAmUMeXuGvxJ5ZvVif7hAOVMNkv46Valw6GuJJbzw1n6gQaSJz0jVONYM2eqalwdPzgCALZNzNTRzyb9VvvN5afeMGXlW5Ep1gUuWzabaAFLbH3RZbtwCi0xTj3vGZxuxJ-FEjrxULQSkvyr_I211YzzZKX9rN7PIgSJOl25xcdpqdpk4wwBVSH2mKNp42S49hGj_UqyALIHj2K5ks7B3Vt3CyYsHOrxDTtWskzqF91CpKkUUnW28wWhZidontjR943BlDNfAszoIpC9PiY1ybQ2O6rbExc0jKx0oBNrrZBWOZl1FfPHSguZ-tLPNHkZ7MvfTOOH3Dq7_h5wE7QpuqucXt9IFXNd_NFhBzZwGTv0VKUU2HcwQNi0BGuNroGNRpI-BOlt9fN8WiTmgfN4uU8JhV6CumHv_tFv7_HGllhRtA7pj_1bQQlkSkltLP4NMUTj5Uk_HEKcgwBSkYoKOeCk3gH7n-fMICCVQltGd5M4uKGl23z0StEVZvMQm0E7EnNpfuMrD9j-2MtRvZeDcu2iYJIDg1RtzanYGPHTWUEHDozppkufAZmAgsiWUuWZH7DCxbJmHrT17rpa_lmGxk8bc-tAoThaGIPmwt98xeNwqVRorlLJn7n3KYJg194ywvqPL2NvWhwxPdMh_V6Q3_SQzl3vozcaDCx2WvGjyX9L6cyxb0aBcTcsRdori9WX7UYzKhkW-i9q-miG3BO7rMU5WrSpTXcBOK3tZ_q_sQfpHyf2OGziC-vM_9b1BBTIjTJjpSmqCX3IdCOTjSa7wPiqdqsfXUIbKuzSLnqz-FwrkmY30EhF5XpK87E1r1hEI8TGSTZmLrU_7-zJFyc2QajFq1YEbZxPljQNKKRK9h9ZRvqdyov440apRIUemHzanNu_t4Dlbl9eP-R-ceJz17g3VqzPzFRw8iJIeGZhh85r-IxeKlnriNSoO_mBMjVxRPGsR0beEL2DPcLmtr-3Ogo2dFHeF64qke10NU3bRy7r2SYv0UHaS8voIivlCJktQjGCJzS5Eg6g0ICw5GYZrElO_720aL4XvNuM3gtmDATQ88I8Iaqk1fLwPO3pot0bT12QSvq199CzxuDdP2fO6KfeDTUan7JY8PcuJWzWvYEDtXdkA9AfE2fDM6SzVktSDxLK4BfLrDdHDvrRFoubUFcfiR6IeJQqZpRhd5dZT84X-GdQ39B2w9mJRf0DFO_pwIuZ9rSnp9LgLqKf1M_WTWS7mQaUcHgu7TjSrNFSh-c8X1LRK6aBtSElyaO_Wp6ZJDOdFrXBT6feMNrfSska3ixsfJSF9Whgla3b932JIbClJ9J-Rpp7Th21msTe-pACrlJiKv6u3rxaCycK8XUGozvPXJ3Rtncg0Qt2kxSHdH4oQImb4AZbtyFiI-UgEIBtRYIdsth1K8C13xIZE3K0cF-_eclP1__JwiY0PErfvYp2wucrVrP0QsHttO8l9JE-hSKfmkTY6MVSscSuiy9vgtsK-0n9k6FdBC1tHy1XcpRW4VJEyRLBIVTzY7aFvA_dBx5__Yq6RTyYbSF572S1TcctPnOQgfG_4ukRPFtnwNl4GtE-j2C7pI7gskKQRMz2owXtXEzbclPYxl4dyxRE_quwrdKIPOgcWtw7Q8zPfp9IidtJL_9D93s3aVIoqc2UfG-rgwyJpK8ZdNJC2RXTqg-tVFTnqMf1jl5lrHfDqBsihSrEXZczCW-1aevlhcWNhCefDH55FmUHfQIpQ9_6e1lPhVc9OemtSB8EeL_l9hFkKpeY8JZFE14fe2X_F2hgaWpgAMRicUY0Y24jbVQAlLjWy-s3zjajubFa2enlpCbVDLss3xiRzg72osFu7aEVQSDvkM5Fx_qJH1qa8KFTAvE25Lx5xBSVUunlN9LPSXIo42nJd5srgBInQ8lj6GkRD6iiqYd9qyRX9nmIBKDcSgXMzYxzVu38yClLMYQxKY0Pv6QK-mtc-yoF9c2CjKLV470_brYkgVrGffPIRtsfc-qKmFIL95_FO53f1LF_omfo1ziFEjOK7VPk7IaHPQZXj93aoVp7lXhWxT1IAAeEDSJZ_QYNc3ECO82nVnqYCsXDBep9qS0Yi7TCkVr6hWe7e308_1z7wtPbWSe5BqA1LV8Eh6IEjJz9vL60GB25AG9KKKS8vkxMb83j91SY6aitzKlFiSEkLirKdMK7YsnqTOF2MC2xny4_8VTm7Q3e5jYUNwFgokhBdiK2ZCozaKxq1Mmn1-Y8mGYqFXV9Z4nM4Vr__I1cKJ2HudnDHrzh8596jkZgwqg3tHAOTpKpybocicjugifjZ7s28IstajI_Sty_E3jk4QsVIi0-VBsIu8cETu4SoFbepqGy3EY9OmJH_cLr3T4iIn_iZEkPjEyjtX2FUSfpxmG8P_XFbnS6JjCu0JqQA89k3mKLINtjZTKAjpBzGVZdJsjewSi5aBe3LIx80DcfYIWjACgX6QrOQBJUbu6fwktEf3P2mVNshKp7IOmctGBrwZYJwqVEfR_c0pbTxXzWGSgClnK-XTwRYPjaj56QDhiokXJLQuHPtgcashNXfQ9aqo4_xoEjkB2Ji0jemzemju7dUNkTddgEx_eqXzvfqKx6VHiRXPjMNu7zdKs7DiJGwtnRr7eBJF9zC4zA-Qs9fHfc-Qwnj0TQhYCL4SZZXZey_qXykMGEnN0W9F_UIrFrGNhPbWmUB43dkJrGr8VmysFmoEwxL8lpb4fAQ4LBpLooVpbW7ElMLELGvMPSzLOKZtHqf1_nIT3y4RXislPFX21wpI4KsafYpdp4h_HBzaAhRS-J4U0FKlEyz7o_wvK72TQbK5SEXHHpBb0tXWeOWmGKQqqo0bewFNQN0WIjGc22GHE_lJA9LQjrUObMTVGYoqu8i4-Gc5mIHlds3TOBP_Vyrz9P9lWwnaK98RBHA3iX5saiNiC8Gc76xBW6FLLevNrB4o42uLmcQsVtgFSb4FHfsclJNIuSv_y6UwhsOunWUd79uQKuS65l0vXusUogerTKfDMS2zgeQyDJcJ1sFkMSctIG72xK1nIoDh3VtjILIkAy7dJvF_sll4dmPFSlgXEtJh0-gmT-SzGnByE-gy9xpBr0ROkpbplaKW-cmMsltF1tCPV36G4kQLgSpPT3WBon1Njrugu4Vzw3M30_to7bk6juz_0dkT0AQM0DMfZotiblIpsk7ZhtDC4TtwRZxB-fPWIpTOW1y3Tvlh73ZthvFlCNqvyNIbIuHJ2O3GRTtB_SKJkE0sofAAVRRxpXNjPJm5oqRAeBbjBbDnYrxXGjILuCJOfptCXLOQqcuRKykMYiErOqltMOcx2gJAKkE8F2qP-6btGuQ00wtvBA_73MP_0-Nu3w-UrD1y_ltYe1HJAXVD7juheNgAS-mBAe5vCUSaX0-84JNR2_CyUzhgwDMa5ZUl0Zy98d5zs5HAB2Loqqpfeew_XSnU5HUtVeEs6JsZFMHb21Xjgc_L0DI9d0b7nGcWxg76chelVBIayEHaHfok2oYVAmnoEi1_JB-yCsW1p6d-TegZBLX_B_8U8A9q9YD-Q0fVmuFA_Mhk0-4oxi5SONe7PBo6-J7JNEh4ROoFOr2ABI2JjfFYMHSYVhR_7p-NC2ufBo41U55i19meVT7cuYEGFHEtp6AnXqjOG1VNRtQ-ebN3omVD9Y-GrIhm48mbjsT8SJ_0ik_49grpTiEeBohTmbvhYzwExXILZdwiIQqzG3bmRJjXHstqx1299hQ7zzU7uSOjEViMZjsbKtvTVvYtP6wYQS8qMYcDvWlOVy_Ssu_13NR8CP8j8siDN6Figl239Bo83vt0Gt7Fe7B4cMExRo7knqnuQFuzbIJdCFboZWvwB9bCgIYScKcLuwz0Ax2WLa0-sJ5Nk4khy7e13VJWiwL4gzJCpDxpiIfsN6FlCliI8t48Tt4zLWUU0I_Hx0Dfk4twMaXllE0keNM-ntIVWb2_mScCyxO5qxd4lC_orxUwCYdZe96N-HlQ8kU6MPuG8zjvWU08Lp2OTL9dTSFyw8r67XRRTVe789yFEaOXhur8B1UnJ2m1FrsGHYiqT4NqAar85cJKfLCUlhFroGGbLBszbIKcT4Pm5k8H_rFUt9-30VdeZvitvmDR6yqlYqP8QdaAc0TLeMSm5NyTyDUdoFfDeLPWTshbSX1tvoJujj915z4QGePZGg8IAuca9hpvkKrCaoJwIraj7DVpB6H64XsJmdosJz7bAQrie7QX431uZNPts4B8OfS9Am-Iipux4htD03ZfVhaAgbE9cHSkDcWMZ3ZtWjF-rmHyqDEi0wRauk5CCtfZ6vFnZ4AT8gkSPjrves-gbUw_6aO4GdkbvlhmkXy6QUsByMkai8UQdMvEJMZkr03wpRarTbQJNuLyaDoD_QU9-Hx_iPMDitWz-204pVEaedTCNdJPMcH0hgi_zZHF7W-NjvYVumO_5gKHYE4_jcEMn6okDcNyzJcj0dvgdLMtesAVVQwCpdcdCYRLd_zA2DtX4Xp3Z6H7X3K4xVJRoCnZu-owDwAj3oUi90IPN3d_WUgU4EKNaBPe1qRMhCny2jgBj7pM8sT0SklMI1Zm13gLOTIogfjh2MsdwqvGMsJFM3k3DTUzPeJ7n_x4bqdLHr7tGMz8NqEnFZLHBBDr3OpS_bbFD4ikKQw6xa8CefQv-BrWh73PI_tiVerE_5VnhqrwFo32kuDMLu9x3DcHvDWQYEwlB0q7aawkc5c8mcyX73-uXyNo9JnfbFX8u5tNIKMI5Ksjb-_yfSCd4XYwDjFHaxa-wYD_rukJmQIRX-Qn097SjC__k05GGD0LhyNTByHW-KP6dECMC5FOXyIAUIMGqb39H5eK-DVwo_5QzzMiICXIzGqIxDwWAJlvI5woUQI5jbAoOW4Nj_27XEuEH6-9kFmhKqnr6cHTQxJtxNCvxb7tFSzH13hbLdQjpIwyC-mZZT-EKWAiNm2i5vU4w0To-BbWN1H_iYGr_2nE_xiC47cqOVRaYslJvGDxX62_9au6brPy9xXWwe2aFU3U83uRxDQ0cZDjgP34s0WIwpDiJfgkuiwjfzc1noptr9QurAAQuiDJ0tp0_0j_UWDlYC0GqBol6IW8dp1tyWM3K81rC3UXyGngTm-HJDAaXL6jW-9w1AlTuybnqQPgr679m-YVTv7BMZbCipdgCedONegPKgAOrj1ywUGKd3MD9q5cFDvnw3awTreTozgSZcHHkq9-Gg9nJl76tGLF9xFdh20haHkoiUkbTiOAV0hsPzw8dTAJnx_fqHac3rXR2-m45mX9Dflw46sN_ArbXm4F6iWjGVgAtx2qPfEK7UxpHc8TTPjP-Ik9y-J3EKILbkqpn260gF46LLk41q_XwRj2rK2DyH3CbCPhy-WaYE1V7D-rCp5WwDZ_Y0FAdgte2EpilPT5AWOtwz2DF5XOjPqtHwRMt5xvY2DSGT7-tGbbnFWY4_BI84EvHi_bph8MfKFDmREsBzNkKQUbouDBnlaXdb74ox_MqKX8AsA2XIQGVY7Cn531rS2wL292ZdPizusMLEUJGkS92Cj2Tcqhe4EPBxLHIxDGyTpee7QjXjHtU1JfrgwDCfy3dirTDci8cWZ1Fptx7XGwH6G0311-aeiawfpOtZkUdB6xNPgjyGMGJw0VsrjPqajsFIQLDGZENOdqmaqrTOJCc7x0ypCVuJaMwZHg4Q_FQ4mR_eYFwPA3m8vH7mW5TxHfkCTL2MtP-0iiEbbJE9BNycO1XX8jufQdk2SsImUq4cfRffS-e3suE2rnbQc2hfCmblcIpm0BqyDgCPkCcCgVXknePPDpVTLH1SKa2l_hGCDOk4sQ-Xvcaonmz1Ycdc_4KNOUwclTDjDpT4n9zVqT3DGoOSk7TDgXxhCEZKf2GCbx8_gmMLR0rb3NvFRlsbpK40gDIgzbCZMbv7RzSW_nA_na3xMtDMh-rehPWVjZTbAF9ZIGA96UlTAgtl5gfZ8wwEG44ESE5xOjPe9lsDkmpfsG45dMQVaG7-X2JzYuTbLON667RHVluKgAQyU1r5fJOonlzwTmi43ShODukPM9HN4X2X0VGfmgCK8nKwvZnSJpCtvp5zFXwejftEBzZBqgNFHnVDvZVzXuJFSOC9Z55ZWERwiMFnjHvt2oRK9HlMCr3U7HfWXvHAgoNaJrJAKPbStkbbMzh7GMNa_D6X90Ib7_lANKZuAKDhSvDgjIjUAOr_p8m079Ws3C-boQu_6QbWaNW99FLJYPJjMiJEserFBwG_fJ2fMcqLjyizrUumlXdIiKnE7y3Y7QGYcMt2Tw4u_TSUJ_UmyfRGEHQ3kiCXXUCb_gjkWcgxUVYV0zWvwg5T7Z7wbtp1y3CfGOZr2EOvzCdrQSrHm47b8RkfxtG3LVZyUg5l_b1nNPGixP23hbdQRCKatndg5ZphT0oCvxPxseU42cdgYaRaKurkV9oDB9KtTdAfnT3RkBgYwsO8I1j1HcmRGLr_GhR8c-KLQfutWANg_gvjiTU4nalzwtPWIYbmP138tk77oEySVN9_HeNVWYk3RG5ZbCwXGzDMoghRptUSQzNBHfTrzpRuZFC2y5ll9IlGXmZ_VFKMufIAUzRM8LtS4QHsreEg_bijdlT60uOkqy9nbydA6UE7kMbzufrmL9j2WPxJhicWRZSsKYXMIfJUGow517zTMrbPLnibspi4hTKagMQVvwUWjLyIRoP3RXZI9_Je2XRq9TmyAh0I99MGbcP_p7gjB8Uk45FIZRVrqT7IDv2MlIIA8LdgUQbjgUTMnS5SYfI6q1sJBk6hU-2LAxYN-zoRMt57FUpPF_tKi6JU5vJFghy_tvGgP2RtDcFjpklGC7LwvxOZUpzI3exNBm8MMLI8SksVCtFF5Taup_C9TwkXYzhzf0nBlXhrmvZxs4iwL3uSxUfyYedvTXXAaRO9ADV_KjGNWzXpm9yYdvQmK-GcNOnj_rYbGCea_D2t18byvi6Vc1-AIfNKe875QoN8HS4eoay6XcN8wTOuu70UPS_VKawj1zXHaWFAalcpKMGSAWzYNIx2r2UKGA7EWraG7SDPCVAhq6ZhajhCnhY9S56MlilaQ2TA6p3YnCiaVELlR3T4shatfdJzIWhnysGoQzKImaWQ5_U6-BzLZHRmX8QkNc6OgF8XJMRed9CkLZx96T2PZhEyv6SOP90oJGzjsHui6mJ0enpO-kybs5KugbGIWG2jbnhQnKPOzoQ9uipmIfwlFaFFCE9cJ6hNYE1UflQtLX-KPAPc1wyEn2IbqIengMi-ZYEPBOhlhbfeEzPDv6DCo-tH36nGL3I510gBwqPCSyi-WF-j0_mPRcHvWaV96Q5mTZOicuJu0NhmUu6QYetqaU9rA9RrwtXo60X10BexqeNXhW35Tlfcdr23Xfhb8SltTvV0kSAGkvF8i5fFHVzB7mq0EV4-sSAUWAk_uFvv8FBz_q5bAb1XSKh6aaotbPkiLFGCdk-qi2VamBOBYFgdMiLBwyvSAUjHIcXnGXRQFVpO-Vvx4sKoBPj2yDmZAuOd6rjBU5OoiFPrtOgp0hIuTU2z3c8ZUqnPSIqU2qAp4Jep6V2SC0ezd-1P59y5fkCVPDBssYS9plqTuQoJ3VmJdP68rpqPnCOFuMMt3OrwZ61msQfHHYrBEDrZNxLK2H6jeamfdchwYWWS_aJDCPL9C1nW_4p26pqVKM93P2aHiFhogEZ0_uJp9vy867CTIAxPknYZhIoAblgP85xX0nSMFaS57e3nzwpLzADg4jPpeKtvMTEZLpbp0GSaNCY8Vj8BFYe0rsPfXxn4PDwdd-_ufswJXtIKQsXdmY4ydrP_IhkqD__kj1MsnqPKHjcCpeN2zbUvG1mzVuaj835XU0k2Y7Wvc1kH_l8rBTnZKBObAXyaXC3blevt4Q-AKj8KKrVKjbAfDIpMNwH46x8X0AKxigsna_GWLHvOW57vsTwVUOqqgDjZe7T29EIF9lb1kSKqZ_zJGwui2xvkTRDgQX03DjKYvP3Hu-tYa5PmYMOlutOaEDTTTZpUP5rIevdE_MnBjT-ynG8hU6ZD0spB63I4WEC2n3BS4qHVTij5i1aLEixZqnLWzbeQDxW1ZbmH3vf-1dtWMk7Y0_dyfclIdYOMrwK0gavB3ApnvXDfGgcJ0rJMFmmMKZqLpSaWHIr4N1mQTpamhhjyyEl9M3AL5aZtB3rgr3qnweAEH__ggcwasgTOwj-BFsEyJgKr3Ng6XsFoZupFQo6kZRHtYdtlJCMW0I7a0OyXCzqQDrUaeHDr-KaC1aAk4G6wUhR4NToXa9pZf09qvd4Om1Csf7QkXd_L7HkBcNFQiBi2YE7XmytFg1AWLPMNOWhM3d2vEPXv24GEevqrt7qMsSMvLWRh1sNIi0POyRKEKNSX1UGrtZG3y-0IWzg1LIMM52pWisJRWgc0TFDOI0fA4zVywPZnpxZ-LH6NdGWqLqSb2e0B5dzH_0SErq3icfAeaBR-MlRT7upKNBg_BGziz6NpVZkE6-oCE8G-G_c1Jivvu95tmlsRHwF2MMXX7nHsPwDUg2r9PO_iebkkzJMW9tMMiU0nHTwWPtmTJenYlklwgFEF5-aKxvI80_c9zKV2OXKKiic9zzwvyY93pwgZh4z_BKS0lt36J6oxwVs5nsTI1K5Ew2ifYKjtpGd4XvapmfCWNfn1Ll0G-CCEblptFXhgUCft6P_fYTAPhinRVdt5frhxy_K8FY8X16Ee1RskbVJ5367BHCSW_MClWxOF-kT1UCGgzrSKr6JPGwRxc0AjORuKG6MP8v-M37iiVchOuTZfBqUzYZcGSu_iQA7YDbzJrpetiS3RRiRwImWm9crsbmVQUP8URwyuVHvAxddT2KHIVAPnx4Hrm_L9Q4IIsL95RW7EfDOPAMDw3RGTP7VmNpY_9RadbrT5XL8AXYHdrsyAQ_Z_7rcuPBUOq8gnpM_La6b0yvjexBg_pE9cW9iBwVx4ZYgPKRqTjiyjwnRhCLLrjNCAXKlkYQf7r-YECRukNy1lho4uNIcDMwGQ9JER-H34mvSXEGABoIZteh1uvWONFkzXRbMMb4O47FGSR8aANMfS6Lh-oHkcL2ddYxAIcQK_uDE83p2yzbsD4brwCdyzRnkvx4KpAT3zx1g7o34E4RIPfuVEmuEArNfZgVKvmtsOXalIrf-abkkIYOE9jZMZIFtPs-XNFoHZGVoHeEwEI4g6qeCxpaG7LgS-19bJkGCYQxzfk5QZHC-4bc7i8sxeP3nS7MJRUNBu566WUp05lmupyqS2wcPVUySzEOXo8jrwQEFTtZZjMm-hu_rM2_SJn41-wrGH1VgwebOXQ6vfw1w3UylcqGwZGmlRNl-7X6fPxev1N4fGP3iZzbseSrxXxHmTYPFYEZunsSsehxnSwZIl3SM_K_N7C37Lo99oeoL7y_ZeTKxwL5p7F8kdx6IfuU2eHETyAtkg6qU2MWr-xtZGHW6CgtWs1w90epNjybA8iMPEGEAs4cSxFre05ib_LVf5uF8f8pxcEYFPq2OfzCsBQpJMM4cSjNXUl_Na_gnCDSPd3KXFtVhYvwHwMY8UBF6NvpjsEGctTBuM4464gtIHlWGWXjWUpSaO64IbtbFdx056hwIKJJVnUXWiexeO3vAi-cN645gdNu1ydlIPRNbexCOHhPG_voD00cf3V2KJCYijXmNyaroR_Y1tg1pZycT3x9E3PQw-zMX4atvdSp4UQecsnPg-GHUFVeNqCMPGrITzuj79F4IVsdXDN1f-DtjGKDxQSqPw3nA3SQQ2AZvJScxnLGWI9aYqQmVESVtQWtkxTzHXih5FcLzhm5CWasG-kSz4O9nZq4oMUD0Em7HFXxg66NmR03yIP9i9sLNaC5kyE-q4LVZU3Bija4rGVIO93EA28JhvcCxyUFs2CW2GL1nNZ_Q4100wAPil8wrIliyfufUIfWeopCr60BYtPIhyJweoeikJkgqRRSE_Tz1SZ0ITON1gkO0BMgDS1sJe8Wjz7xohPWFJcH6LqBKLtJwlKHE3NN4RUGrqtkm3LnSjz85JMflGFFxfnviC1h2cf1j5-EleeToSUmSnTWXK1R4kuasnCuHLXTdINMVCQmpjsSlvavBIMc82bGrPTqq37uOZT0GKQhzfj6E-3fvI6ujm-8z06BZdGJG-ovCOo9HB0CBwwrEozoZWJMtw0QFZZgkYusq7WeoQxBiE9p-BD7i2lHjHI08gBx4GyhYbT-vn_lJ3973HMTIt_PavHFLc2KzV4BtrHrLsRxSttKdblJw2WM7wtqMIlBRVwRQPVF9bi3W6MHnT-0fF5_5qVSutPgBQnA_zWn9HXc8Fo0CPL24qyZKnqOu7bkmalZRVK0l8sQK-IzjGDAdSMgnhGhUvpDvVoCbIETEuJUfNEEwEvqh4xRGY5bdeCcryt6ABXHzHcO1IHV9eSWpfl7DVFURQYkSiH3kguWKKuss7aYIteJV2FTCEyu9KvmgyeRSrbsIYmKImKdiEXZ8cOUz51fGcd68OG4PuYIzlLOeODFF9F9ZI1szutBj3mIddr3xGkfR3H7gl4v_Zuy9togPZ3y0k9Od_An7QyY8WciHb3ElRZ0Wn_U6gOYMsJYjlZIghX-OAaSjnCRBJJYWyI5JsaBr_IZluLdORtCYj3vedxAED8HoDccuPdqM0r0oKn5pyVUTguhP_y0icq9nLpsldusde70dimqc8f6jJUIrNEcbb_CPuun6VjcF-MlanQ_liHwhVymUKQgePJBYGuCyZbqUsqf5lXwOdH3G4SO5GfLh_nByF5uBOB0XZZY38ibOK_kK5gjLYnXGZNnojSXP66zJIujoj11s2_tG763Qp212o_gFYN7sxGrh3SOknv5NhrOfpMaCJsPtVLwsAi5JyZdI2F7LYgGnvRTsxIzxoDz5zHduWDVXlEOJoitD7PhB8QdSXtRvdVxboWe_t60zVKM7NMlA5NaYjciNF6AY0HlR2relpzgOyi0eqxELFdhDDpl7PeVI4acQR2FxFl-XoZOa5cnlbWYt5p7VPUFoS712CC3EYyY0qw5AKO-wze9VGRjhzWD-sBdfzJIEnuVR2Ioi6_LQI-acFy2J9GKN-QKM_UmYEKTyrFponE669lXV3zvhQLpQkmbeoGdw-ECr8IeFIESOFSulNenxOGGN96LlXR6uN2iugRQObu-J_hvSz_ow0QOdjKdUZxTdCq3pv1MWQ4JXFnItV6iQC29SM3zZLytRWLdPtKfo7LLRg2pGasR5qb3wtAw5wNZ65DskVkexeZ5g33WqY3ZTW8HUuqf-tzJsBNjolAz2A18azkalypnzeLH6mzbtcN_RuXqzFE8AjxfcLPdFYOFYfneNq588Upd6vqSiJRs3uy4Js8X4manb7L2o12KlCNU8QmXRxzNy8btVVLgf7GgU3EC6QvTLwo3u-8X8hYgC3Q75IvieYazvZ2o4gGdHc4lBlgLBQ0DGm_0JhitdAiqSA5Nk1iofzGzJoOgprOPQB0n_y2TDDsBiPPZD47beEWaXxPhvM8D3KBwcGfP_iHtWlJr5ZCvcFlvVlMucNczghHcOuYNaA1XhIGgBgk-sHjJ-RgJK0kfl-1P6F-E27I70et8Upb-RV4IqqmVjDNtOIuvV8c9neD3gPz7bNvpSOOntBOFOAnUv4nakBTySks6nkbHQyv7wxhopyJ4jHZWHCPzSvKXgS4KzrWB7FjfExeiTYNP-blO1hW7Bi4PlR-cdgp4pn2us6CBtr2t3GknoVM4bmuDl99sV5BxFxxmlWZc1xSRgpV3KyrTSHYxmQv5ESetR_R_XrH0N3g0iv6xhQiG5iDuTsYoCxNTtZumRvxNWYNd96mb7S8OP1G_q_v2qxEMOtDagWZORUHNGz_OLohOOT6EZbh6PWGZubhJ-r8Gc3PflH_Rr3sQ5KNSJmovP9_POn99720fA9MS6qOSOzi1c8HCwnfphO7iaZlUw7eTOcctSo7u_G6J6opkMP24L3b5yqbRTUsaKT0caA6yh98hQPskEUXyZxl9RqzfCoK1kzEurQpX3XStgTm6jyZzPKNXdu3jsIDAsgSxxnkngjHnpPRvX2P2PMvly3Hw5D6koIwrq6yloPDe5SdwPd-r66edHq9mGO9xgsMc9NpJncgBLXCgbCR5_tPLOZfroL1CbyZtWra-DSu1e03nhG2z4Ez_e0oKLtkxU550cGCAYN7hT-rCaelNACX1oEMjQSeqWL0Sdog6eOWqn-pWGnh_bRkBUn4GkF66ppAG0J8EbQSHIxf72I-mbcPwGvVI3zU_vp4O2RzKk8dnF1aX6b5PAkAiqM4JGprdbx8mwo8A3XSw968d81ZQWs0cjywzqlp-zEO9orVvyPw1gKQ0p8atfwiLV713NOLYuH_9J3cMkV9RAnJwbkAMh87gXyYyjytS6RVXOMfx0NIFrxLjy2AYfSPrE0LF26yyN6z7JrP2K_LcHu1mi0TnCXEEjeAiPOOn_Py3G7DKcsXaRM6q17YONn8V_JDJtyyjJSABMOeeZQ3AFmBd7dk_ZHTv-hTVEFi3HnBsmHZW3iDdRFHZVoOjWL6SsHFE-TSBMpnREwwnuzrqeKzs3WCDi3Vaxlnw4mSlbA3WqKF5QQcSHXeM4u2dP89MSrXmVzPbd6YW8Vmu0Yz2mNP86SLm67MH2lk6WM4kuDF_zMuLm2dj05CqzwvXxvzmu9GarDAcecuJo-RGXpDrMoLgoXb9rcUmo-M6TEiZ2JHREZCTWNBAF5AS2bc2eZa3SOu6PVQvoQC9P3WI2a36qD4A5M2OLOd5R6NaJnyIxAqEQwuWKV-OreGawxIWBFVmiNjFooNmQNETe7T8oVNQ9y0H5Dse5COTS0Vabi0-KFo1Eecn1wX3L_Yj-tIQEquyWMzDYgYbng9Stu65Aspek00f1ucfSrzG9c41VAaqb05lk29FGY3T6vrhiernSu1Mwnx_E1OTp7HRWkoumraIowW0evFaLRROQQI-b0yrgc8zExzbBQcspguYonB-4OJuYM--dpkB-skw7pYtfh7xZXuQwJTRgckbBugF8vxN-TaZ1H4a2-UP2riFwNENr0FFrH-p44HIcWuxCmz1UyoKNNHhhk3mdIm4DVX8x-oXVUZ3RRMmrTAXwmOjeqxXl_E3POUKQSFMcTHwdAwavVESVAcjgJKQ9evAsWgI7rmKFH7hnqt1n5PFH7wF_Y6Px4ivT-h7Ff9plfcjLPyfNTmh_jkGG7wiCpl4IhjLck-FPItTdQiY16MJOuAQwhCsFHawDfdPLV5bDMvoBTA95DNJeOe43uDNO7dNo37B11qFmv-b_OHjalQa8qIC0T0mNc5wEVC1XGU8f8pIsBRB_Q1EeULXY5148TfLHyrsFZKszs3vBCtIo6y0oVycv4MyNcUPxoY8_ML0aNxsrIuFNRW3EZUNER3TofHY4IUPuznfNStkbsqh2k8MqnhoJpss7yHQxFHPgbLthjMUb1SlDfgWpnuK54j0yQf-vN4i__AR3vUv8L29B5WWSRxI9ZU60g9X1FB-bdmmSCKo82uw509Kh2C32Fljwji3uMkomiWuKYAAFK8XDxNSyu2AAHkVd-cAwBqdmAfscRn-wIAAAAABFla")

# %% [markdown]
# An invented student's solution.

# %%
import numpy as np
from scipy.integrate import dblquad

# %% [markdown]
# ## What a joint distribution adds up to
#
# A joint distribution spreads probability over pairs of values: by a table if the variables are
# discrete, and by a density if they are continuous.

# %% [markdown]
# **`table_total`** (1 point)
#
# What is $\sum_x \sum_y P(X = x, Y = y)$ for this table?
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |
#
# *A number, correct to 3 significant digits.*

# %%
example = np.array([[0.1, 0.2, 0.1], [0.3, 0.1, 0.2]])
table_total = example.sum()

# %% [markdown]
# **`density_constant`** (1 point)
#
# Two other variables have the joint density $f(x, y) = c\,x\,y$ where $x$ and $y$ both lie from 0
# to 1, and 0 elsewhere. What must $c$ be?
#
# *A number, correct to 3 significant digits.*

# %%
density_constant = 1 / dblquad(lambda y, x: x * y, 0, 1, 0, 1)[0]

# %%
check("joint-normalisation")


# %% [markdown]
# ## The chain rule, both ways
#
# The chain rule writes the chance that several events all happen as a product. It takes the events
# one at a time, and each factor allows for those already taken.
#
# The argument `table` is a nested list that holds the joint distribution of three events $A$, $B$ and
# $C$. In `table[a][b][c]`, an index is 1 if its event happens and 0 if not. The entry
# `table[1][1][1]` is above 0.
#
# Try your functions on a day in a garden, where $A$ is a cloudy sky, $B$ is rain and $C$ is wet grass:
# `[[[0.22, 0.18], [0.0055, 0.0945]], [[0.091, 0.009], [0.0364, 0.3636]]]`.

# %% [markdown]
# **`forward_factors`** (1 point)
#
# Write `forward_factors(table)`, which returns the list of the three factors of $P(A, B, C)$ when
# the events are taken in the order $A$, $B$, $C$. The unconditional factor comes first.
#
# *A function of `(table)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def forward_factors(table):
    p = np.array(table)
    return [p[1].sum(), p[1, 1].sum() / p[1].sum(), p[1, 1, 1] / p[1, 1].sum()]


# %% [markdown]
# **`backward_factors`** (1 point)
#
# Write `backward_factors(table)`, which does the same for the order $C$, $B$, $A$. Again the
# unconditional factor comes first.
#
# *A function of `(table)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def backward_factors(table):
    return forward_factors(np.transpose(table))


# %% [markdown]
# **`chain_product`** (1 point)
#
# Write `chain_product(table)`, which returns the product of either list of factors.
#
# *A function of `(table)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def chain_product(table):
    return np.prod(forward_factors(table))


# %%
check("chain-rule")


# %% [markdown]
# ## From a joint table to a conditional one
#
# The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
# $X$, and a column for each value of $Y$. No row or column adds up to 0.

# %% [markdown]
# **`x_given_y`** (2 points)
#
# Write `x_given_y(joint)`, which returns every $P(X = x \mid Y = y)$, as a list of rows laid out like
# `joint`. Try it on this table.
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |
#
# *A function of `(joint)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def x_given_y(joint):
    return np.array(joint) / np.sum(joint, axis=0)


# %%
check("conditional-table")


# %% [markdown]
# ## Summing variables out
#
# A *marginal* distribution is that of some variables, with the others ignored.
#
# The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
# $X$, and a column for each value of $Y$. Try the first two functions on this table.
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |

# %% [markdown]
# **`marginal_x`** (1 point)
#
# Write `marginal_x(joint)`, which returns the list of each $P(X = x)$, in the table's order.
#
# *A function of `(joint)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def marginal_x(joint):
    return [sum(row) for row in joint]


# %% [markdown]
# **`marginal_y`** (1 point)
#
# Write `marginal_y(joint)`, which returns the list of each $P(Y = y)$, in the table's order.
#
# *A function of `(joint)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def marginal_y(joint):
    return [sum(column) for column in zip(*joint, strict=True)]


# %% [markdown]
# **`chance_of_wet`** (2 points)
#
# Write `chance_of_wet(cloudy, sprinkler, rain, wet)`, which returns the overall probability that a
# lawn is wet.
#
# - `cloudy` is the probability that a day is cloudy, not clear.
# - `sprinkler` lists the chance that the lawn's sprinkler runs on a clear day, then on a cloudy one.
#   `rain` does the same for rain. Given the sky, sprinkler and rain are independent.
# - `wet[s][r]` is the chance that the grass is wet, whatever the sky. The index `s` is 1 if the
#   sprinkler runs and `r` is 1 if it rains; otherwise they are 0.
#
# Try it on the arguments `0.5, [0.5, 0.1], [0.2, 0.8], [[0, 0.9], [0.9, 0.99]]`.
#
# *A function of `(cloudy, sprinkler, rain, wet)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def lawn_table(cloudy, sprinkler, rain, wet):
    """The joint table, indexed by cloudy, sprinkler, rain and wet."""
    c, s, r, w = (np.stack([1 - np.array(p), p], axis=-1) for p in (cloudy, sprinkler, rain, wet))
    return np.einsum("c,cs,cr,srw->csrw", c, s, r, w)


def chance_of_wet(cloudy, sprinkler, rain, wet):
    return lawn_table(cloudy, sprinkler, rain, wet)[:, :, :, 1].sum()


# %%
check("marginalisation")

# %% [markdown]
# ## Did it rain?
#
# A day is cloudy with probability 0.5, and otherwise clear. A lawn's sprinkler runs on
# 10% of cloudy days and 50% of clear ones. Rain falls on
# 80% of cloudy days and 20% of clear ones. Under either sky, the
# sprinkler's timer and the rain act without regard to each other. Whatever the sky, the grass is wet
# with these probabilities:
#
# |  | No rain | Rain |
# | --- | --- | --- |
# | **Sprinkler off** | 0 | 0.9 |
# | **Sprinkler on** | 0.9 | 0.99 |

# %% [markdown]
# **`p_wet_given_rain`** (1 point)
#
# You know only that it rained. What is the probability that the grass is wet?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
lawn = lawn_table(0.5, [0.5, 0.1], [0.2, 0.8], [[0, 0.9], [0.9, 0.99]])
rain_and_wet = lawn.sum(axis=(0, 1))
p_wet_given_rain = rain_and_wet[1, 1] / rain_and_wet[1].sum()

# %% [markdown]
# **`p_rain_given_wet`** (2 points)
#
# On another day, you know only that the grass is wet. What is the probability that it rained?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_rain_given_wet = rain_and_wet[1, 1] / rain_and_wet[:, 1].sum()

# %%
check("rain-wet-grass")


# %% [markdown]
# ## Bayes' rule with background knowledge
#
# You already know that the day is cloudy. Then you find that the lawn is wet, and wonder whether it
# has rained.

# %% [markdown]
# **`rain_given_wet_cloudy`** (2 points)
#
# Write `rain_given_wet_cloudy(cloudy, sprinkler, rain, wet)`, which returns
# $P(\text{rain} \mid \text{wet}, \text{cloudy})$. Wet grass on a cloudy day is always possible.
#
# - `cloudy` is the probability that a day is cloudy, not clear.
# - `sprinkler` lists the chance that the lawn's sprinkler runs on a clear day, then on a cloudy one.
#   `rain` does the same for rain. Given the sky, sprinkler and rain are independent.
# - `wet[s][r]` is the chance that the grass is wet, whatever the sky. The index `s` is 1 if the
#   sprinkler runs and `r` is 1 if it rains; otherwise they are 0.
#
# Try it on the arguments `0.5, [0.5, 0.1], [0.2, 0.8], [[0, 0.9], [0.9, 0.99]]`.
#
# *A function of `(cloudy, sprinkler, rain, wet)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def rain_given_wet_cloudy(cloudy, sprinkler, rain, wet):
    cloudy_and_wet = lawn_table(cloudy, sprinkler, rain, wet)[1, :, :, 1]
    return cloudy_and_wet[:, 1].sum() / cloudy_and_wet.sum()


# %%
check("bayes-with-context")


# %% [markdown]
# ## Testing a table for independence
#
# The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
# $X$, and a column for each value of $Y$. Here is one.
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |

# %% [markdown]
# **`is_independent`** (2 points)
#
# Write `is_independent(joint)`, which returns `True` if the table `joint` makes $X$ and $Y$
# independent, and `False` if not. Count probabilities as equal if they differ by less than
# $10^{-9}$. Try it on the table above.
#
# *A function of `(joint)`. It is called 16 times; all must pass.*

# %%
def is_independent(joint):
    product = np.outer(marginal_x(joint), marginal_y(joint))
    return np.all(np.abs(product - joint) < 1e-9)


# %% [markdown]
# **`product_independent`** (1 point)
#
# In the table above, replace each cell by its row's sum times its column's sum. Does the new
# table make $X$ and $Y$ independent?
#
# *Yes or no: `True` or `False`.*

# %%
product_independent = is_independent(np.outer(marginal_x(example), marginal_y(example)))

# %%
check("independence-check")

# %% [markdown]
# ## Several independent variables
#
# Random variables are *mutually independent* if, for any values, the probability that all of them
# take those values is the product of the separate probabilities.

# %% [markdown]
# **`p_three_high`** (1 point)
#
# You roll 3 fair dice with faces 1 to 6, independently. What is the probability that
# every one shows 5 or more?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_three_high = (2 / 6) ** 3

# %% [markdown]
# **`xor_mutually_independent`** (1 point)
#
# Two independent bits $A$ and $B$ are each 0 or 1 with equal chance. A third bit $C$ is 1 if they
# differ, and 0 if they agree. Are $A$, $B$ and $C$ mutually independent?
#
# *Yes or no: `True` or `False`.*

# %%
bits = np.zeros((2, 2, 2))
for a, b in np.ndindex(2, 2):
    bits[a, b, a ^ b] = 1 / 4
xor_mutually_independent = np.allclose(bits, (1 / 2) ** 3)

# %%
check("iid-joint")


# %% [markdown]
# ## Two causes of wet grass
#
# A day is cloudy with probability 0.5, and otherwise clear. A lawn's sprinkler runs on
# 10% of cloudy days and 50% of clear ones. Rain falls on
# 80% of cloudy days and 20% of clear ones. Under either sky, the
# sprinkler's timer and the rain act without regard to each other. Whatever the sky, the grass is wet
# with these probabilities:
#
# |  | No rain | Rain |
# | --- | --- | --- |
# | **Sprinkler off** | 0 | 0.9 |
# | **Sprinkler on** | 0.9 | 0.99 |

# %% [markdown]
# **`independent_given_cloudy`** (1 point)
#
# Given only that the day is cloudy, are rain and sprinkler independent?
#
# *Yes or no: `True` or `False`.*

# %%
def normalised(weights):
    return weights / weights.sum()


given_cloudy = normalised(lawn[1].sum(axis=-1))
given_wet = normalised(lawn[:, :, :, 1].sum(axis=0))
independent_given_cloudy = is_independent(given_cloudy)

# %% [markdown]
# **`independent_given_wet`** (1 point)
#
# Given only that the grass is wet, are rain and sprinkler independent?
#
# *Yes or no: `True` or `False`.*

# %%
independent_given_wet = is_independent(given_wet)

# %% [markdown]
# **`p_rain_given_wet_sprinkler`** (2 points)
#
# The grass is wet, and the sprinkler ran. You have not seen the sky. How likely is it that it rained?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_rain_given_wet_sprinkler = normalised(given_wet[1])[1]

# %%
check("sprinkler-independence")


# %% [markdown]
# ## Independent only on a condition
#
# The argument `table` is a nested list that holds the joint distribution of three events $A$, $B$ and
# $C$. In `table[a][b][c]`, an index is 1 if its event happens and 0 if not. $P(A)$ is neither 0 nor 1.
# Count probabilities as equal if they differ by less than $10^{-9}$.
#
# Try your functions on a day in a garden, where $A$ is a cloudy sky, $B$ is a running sprinkler and $C$
# is rain: `[[[0.2, 0.05], [0.2, 0.05]], [[0.09, 0.36], [0.01, 0.04]]]`.

# %% [markdown]
# **`both_given_a`** (1 point)
#
# Write `both_given_a(table)`, which returns $P(B, C \mid A)$.
#
# *A function of `(table)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def both_given_a(table):
    return table[1][1][1] / np.sum(table[1])


# %% [markdown]
# **`both_overall`** (1 point)
#
# Write `both_overall(table)`, which returns $P(B, C)$.
#
# *A function of `(table)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def both_overall(table):
    return table[0][1][1] + table[1][1][1]


# %% [markdown]
# **`conditionally_independent`** (1 point)
#
# Write `conditionally_independent(table)`, which returns `True` if $B$ and $C$ are independent once
# you know whether $A$ happened, whichever way that went, and `False` if not.
#
# *A function of `(table)`. It is called 14 times; all must pass.*

# %%
def conditionally_independent(table):
    return all(is_independent(normalised(layer)) for layer in np.array(table))


# %% [markdown]
# **`unconditionally_independent`** (1 point)
#
# Write `unconditionally_independent(table)`, which returns `True` if $B$ and $C$ are independent when
# you know nothing of $A$, and `False` if not.
#
# *A function of `(table)`. It is called 14 times; all must pass.*

# %%
def unconditionally_independent(table):
    return is_independent(np.sum(table, axis=0))


# %%
check("conditional-independence")

# %% [markdown]
# ## Your progress

# %%
check("joint-tables-and-independence")
