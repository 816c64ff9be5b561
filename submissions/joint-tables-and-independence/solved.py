# %% [markdown]
# # Joint tables and independence
#
# 10 exercises, 29 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.
#
# To install `grader`, put your course's `.whl` file beside this one (on Colab, upload it), and run `%pip install exercise_grader-0.2.0-py3-none-any.whl` in a cell.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

use_handout("joint-tables-and-independence", release="d03247f9", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4NbCKxRdAD2IiMc0K23NZCeYZ-Vr8JAqSNwwyy-hxZwWFuGjivSBkfWKqLknCPsfL6aECvlqGeIIQEG2n_O-aryY1Fay1v7aLyjCd-ky2VAfUkovO8rwH90qzZyUjppaWWeXE-YBzvPYisBGCzbKae3lQ9lTXbIql317A911NW3It2X2NHRgFYSUbco2LmdkU3MRj3C8eu6WBmHvXvC8MXCbqoEOaImhpErSD3kYs1f5JiyOuSuNBmEpEcFstOMu9dRJbNDiF4Xcz2nuQfmKwnvrhVCMl6lk9sj4uXtnqRutXdmSkQiyZqTWKTH3A77ZJRUWjuOYRQwO758BdmsRzS3VkCY0z89OmjGJOjWM-2ea5M05Yf2hdv517cpXMbaO8X7wBSLor64YodE4ps-sPIDSQBnsNrDx47DF1biqWe4FluUrXlWrcsg5i7P-wyMYeWKq-DbwJpb0W3T_ElG68zJHIltRix4FrZgxoyeTxAoce5kLyNV_5FDDD-VrOYsSIG5g89_n6XO9AGYxHzUBO3G3wK5V003Xe9eZqyGSuDP-4HqvNIORLCmfKt9RUKM2gK8RzgbApTkaYBS9L2wC72nfgSK6MKWdHc69-q12iq9xjpMalR4bytYN9kpRTK9n-77UBha1iskKhkW9OwByOlldiA0j01mGpi4MF-5hma7GNbslSp68tgHi46uL2mZCu7GDeoDUCc2bA8gdPoI0VqeF53-nQNepFFFaXXxxUy8m2aP_SXa89Rq-eUlVMOd4RiI2vpwv6L22kncOo_U6K9NlPi5LWF4zKPY8_Yu3b_JGNSOnyJ__0NSujkULfDiqMGnGb5vDi7F64_6u1xB61OeuF_u4zOgRVMbiM1dQIogvvVKVYG9tySISdsyrv7DwzsEgRrP-ab2R-whpisW63MH9Dk2tppM7dl77b_6YyPQlbY5tiieCQCtnGzDjWpWWx-AN8BebNZXU866KvpXxhNtCvgMI1rq_m69BZcHgT5d5IyFs-cvR7eWiz8Pjj9_e3clutexDDGfb5xQgJioQNPYOfh2PG1tbreFuxf0e8Vh2G7ihKEg4NDEky58JCxuG0EbK8taJ9IRVA13B6BiMv6sS8kOJUlZczLqkgUI3bDlDh4wv3BXBa9eUoMDrayfav0i_7mp9wK1FS6XP05ndd8G2XStK9huO6Xbta2E2Pmtu4v7yqILNklhOLIb67kHf39tN7qUeDPT70INImZNw-KoSnflf_fR7dFDZ5eM1lXE9Avi6XayLSdrD2m-gy55K61I6Bvw0NgK2f14po5btxQL-TQGFEKdGPYV_wvhVdqnHM-9LND3cOZPIJyAjv4GnY-dJS5Kd6OGYdO1fvOcPcz_YtIf4Pmkj3Nh9JXm6hOdG-8c34y3PkPK7HV4BnqplAUUp_RmbieMMTesR26H8IHpSgw_mVXOVJ4kXVT5CFENHuMT4fLnReQm_v7LzEQarmOkc2XLnIcb-tur6EsrEMpx2OE7OyCWUjRklaZtxwsLDfOe-SdkOroDnwUrRZXP7WNC9RrnaH2lt9y5VH9bmha8wVk8zIpItrz-xzy1rs-y9D52v9xnxURoR1qT0SrvJ5uBqHGT4HEk8zpMXNXfnqsxLS6OStArOxd-foDP5nLiKcVd-e9wVEqzTi1Ge6NUamuo3TNIpQopF61P3VSE5wrT7YW0eS3IrRTANSuIsuzDCHp-ZK9S7AZU3rSwDjfCx9U-yy8zB6yRUqnxxAHcqj0Yf4cP394zst0lQlGE9WB52glM0mv1cJenzduYAAKnwHTYQCBURQodqQb-atu3ldEZgcaKW1yCkh-SEvtIo5WqfUO7jOcEWB_7-XnheajVdkU7AoAWnV5Mp_W_s5VhD7xU6soGEsoKEf9aA52-ajhd9sxvw3yLr2dYIPZpg69hSxPdJnga6P4dwrHaAQRN5FRTKRrufBf7gcvwQ08a1PFZCy2T5JwC_AP7YQpkjAyWyv7RC8TBiV2wMbhfYxmJyuKn1nFzuxWhBD8ceVLMkwSw5ZIohS6ikJOX6SH1OijbBJCIC7dVb1K37SQMddbhINEwgHMXxUwuctaEeKJ_HT4N4NaLUokFmBIm54gpIDJgWjKS-J7m_b_XtH2S2QCRgRa3UAvz26mEHQXpPQf-4JX7y2mDd_cLKR_lMbUCs-SkCkxiUyZwaYo94SZ90LgIjuGu4bbaa8s_uU8mJtsZCHdB2oNaSlmGMvsYtKFZc4vFCoaud0bYTLvrQFCVjo9Nb_jB319IXcdoiLxaRWocAtnm4Js_xclU9SoQNhQN7yzTBTjXs4MA7lHRqSRB7-FTb7jPbIWPDIkGoHYYj1YgYSRWDRUusiTQRh5kJGwrYcQYmd_C5igZb3bSLMtYg4I9pPNdPnVXcoT54umJuxwyg1Jy13tIEYXrL7SNVGYNLkOC7wnp_CXEvlKkh9s-I9tqFxg7EUaJdYbcUfVO9-KX54DOk2aU7if6WzJwLGTUPD34WqA3SIeSTqyEi5SR4HMlU9gdrgWBUUNbQTA3D5BzX8WPBjPipZ_baf-bM2fAydGRnpdtsj1mXDI1LepRr_MjmbbF6OaqjQkCN7QqsT20VKR1zYW7JUvXRMIRjqIN0_vyhrsO2pZLq0g6STlQupaV5xqDo1ddDDLXldy-MKF7z1XxEwQZuXNPVmLJlpgCkt-wYwI8S6jA7Uexgc4pH4ohvp88_E2ZKa_-Egzr6VGUnVrxjyvzJoEXeWBxdxa1jc97pT2_yDP9YPjOMX_12j3AvInx4KsgLyVRcdwrx4wC4q1qEMZa_gxqdBHRlLPPBDJCR_ZZB2E0pwC2WQQJlojQKH1xL4f2Ph2U8zDMyRcELUcmuY-jy6tf9HlgGOXVUwyp070WdqQbWJS96IS04VSaUB5_MoEkHCDEH65YXNyoNSczQnOisctexGUi-pISl-EQZkiLnwZiLktApM9eJaak9AIy3SVLqj8SPaf_wDuN0W7rAZ7xUyYfAqbo3aSqzbovxgizzObiQyOGQfRD-ynE7Iq7K8P1VdXq_LZ_ToqsiV2OZJEPVsRl2wEFDAjqc586JaKVHAzjrsH-NqGJZBaDKE-K24mlnZ1XgZ4AkO437UoWlItHSQ_yGxEvpZlYQhtMR_WPnXeQL6gtDTtcxGmQq_1JamPrwFn-lxGBDiNwdh0DTxJanZxilLnFrr-9NQ6V-sxHmYkc3_43xHikXgzjNfbacXUs0AThdN09T5QyZliUJmV25jLcDCmGxHBrluWdW98HyGKpC-3xWCm9kUWwZwQRxiVM3GpfviUBA58b4rRbX9YGw1EDP5PZ5ZIayMno4AE72GlA3K6CUpkCrVLpz-uKmJ2m8nhuJgTYvK8tZYegYov9__uSOhEYWgalARlHtW81jrIDT4lq7Pnr9zN2V2NQIpK-hV1JI32g_dfg5DfwAZQRM0k7bxkB_8j-v_q4hp6IpFgHdA_qfPaqgahBdacA4c-EmYelrASK9RFPu4dRw73YhG7TDGHgFTQcNrNFEt2NYVeg0hhWLk7-PLarRl8GZ0F25RhZlqOhEIOxxWOfjdmmtROHVt7DQO_Er1sU7emYbJy6kWxUDutfUKfysHywKyMi-EuiIOVVv_VWAPMuDfg8W8jNUI-37H10_f98mDwDTKlEH73SyQKJFeaBLQdJqyWVZW2QGmosdqWGEyViq1kYAtVYA46bUICZbJwdSpN_JkS1AL9bM7KNAH4BoMjdDJFIDgbUyZ1rWGpPF5mZXah71urQS-pggB_yxhzO5qUpqhJ2qU0iilZV-xihVwpU71UJWuCHtP_72OwRyVErYyVpL11UG796FbXyPi1AIG7jDFl4DLKIKuvKlL6dDi9Oe8oT2ki2_Lb7bYrXNfefdpWRJrIlmj3TtUxK6YrFx_UIdDtV5EjEwkYI-TyYFpDh9yXTrAink6z5MLPgcIfJ4qCwDCYKbDTI413-AQDuL2rh9DdpM2vIWM1DiWI57DAVYXgtNA_iAXlAT4JZOUx3-TEWlX-BsBgvQbbg4qp0eL6OpOCFr42qJhI6Q8r71oSIz9fL7-SR19HrQhhHxGJl3cqvaxfy8B5QCJPAM5xEdZjxuB3W5GCOH9bAAwBuIBAif3bZ7_P-yaa9_co0djT96VESG5vIVsnx17YX63uU654NhOqNEg0gw0i_TV4yUDbMyf7gnTYvKFVf0B8k91jFwhWTymEuAx7_-7lPKrnTQNGiW40VmFdo8YIanQFsAiAXbaSrQp9uyKyoaFuwLGxW92iPem4Nbn4Qhs4OfOryZVhxvS7cCh_iYk2t7Afma61Zf-kxSjVjI0jhkB3b6H0Y0YySM9_GRXjip2qHAQt9XrIGNwO8zRRTyIBW37MOyt2-f5bh1RUG6xoeLlzUCFuSjUMx04TIDAK4u3zlw6_yG9ISY9Wac2byrYsIicDBzFdggq4abh8KnXlgsCR0fzarwxj83jy3cAqUOPdqmnwb4CMraSYdTUSZvAmY1alzJ4liC0U18D9Udj22RCZSUpTSNhqmmNMcH3KILEcRx6uy-qaW962TSIz3ajMPaWcXytjnwqNfwvIqOypI9noceKOGJ1_EhN2Vf3F9wxvFkiWKwWxEdMt77rJEegL5Rmgrwv8-xuzxGv7_JJOkvtNhdyT7gv-wqojbQkbgyXfvXCPx-o0flFhyKHgJV-X6v-Qj_ftviGP7ay3oRW9MpULTuFLYj7XfAvdoq6hs9x0XlZjPekuxmt0b8zkg5RoMwHEbQoA7Ub1rzvOHDH8s0BhDtx1d-WZ7nLz5ClLCmxcMckk0n3pcwYX9DT5E9B7sWMM6dRdB8CfhER9k6r5d9sxuBvVofmV_l4MUTIiNAlZ5q0Sq5tIfc8CTkq2Ywjumd-m62_NDGdvOZqRCbZINcpd4vXbo75RnG83xkza8bmYumH_2tWywyC5o4Y9L6NlyJE5VwJcUzfs_1JvLEIf6X1qE-FqGUdYmkqwDh1xkx3oAeNE8FrAoSVLrL_fkWjKx_4nvy2meGtEiL8JWpZwrM-tqdMUKFmqLbzDdD5C1IqLccfX0F0b-hUF_tQBR8uAqiT6DD80HzoP1ddab9EwjjtC1epl3edFmv_Y-3PVHwyV2JU0bSS-KtEQlRaUxkGwCfwX1WyqgcpTz9MuC8PEcR-pZm1fXoyS_drEebcLgGuIehpW8GKeZ4rVQ2nIbFW9a3GIiHj5J-oisXE5g7Q0D3cQIoCgnhbqpkobBrnxp2MRNrXJVRTd7appKsscKb1eRwXC5Hom7_G9KB51FAY5EBRVZ0snaDjKEd-sikPUvfRkxrh5wiGfNr1u-8mMTV8PKXyD3mCbHGcgbPBf4y3T7lHtj-WTx7nw7LwZHiYupj-cmj71Rm46RQ62upPhlGhjVaqJYkZpQSaC-eqweJTBMGEac916AQqj47slq2KFVnUsyMCmpnt1pEXAnmpJo48N6kYH6sT9vYUZA8R74VIlUBXTfzEJ4qUPmpxZ8Ds7yTjb7XUqNXiRMYTrCGqag0RPwtHvth5ZfhkT7SG3_bJ93aaebuYIakdCDtije0tS0YcZz1i9-81t8390m8OJdP0abqtANFnje1tuW4nhSzlGIDAoq6mhqqaq1OJZ_USyhonUqLoHRP4CF_8C_KYo_5Bz5uCqMbveukCZfN44MqiPCe4AoO5q0W1ctAJAy0WwX5w5BVQx0xEa1gX1TTggATyoGRLvVr30NqzIXH-J1FcOT8X8h_Ff0ys-7FsXM8ctDEg-vRj6Fo8qUroInldUJSyabRnzrIC8hHRBcQAU7hb39KjLJzYauUd3fnFakmgwkLmoUelGF_errDrqi9ERqscnSodsVT16lgjrA_wdSIsMPMsF1tJoxkEBUmQz83kkTbrHxS1B77fc8xpW5n8Da9UCFoXD4MyJbgW-UZBHR9j_WaLJvmvim-vOT-tDqwdT2QXshKRs7lA7skWWNeTM_Yh7sDz8E5W04twLPDgFwn39r08nsI86KB8sZYeenw6HvhJxT-ROaBupRP2mMlCnzNOIAwqZPzJN0_YUzhexbR9AElUvWGCWfDYpAr0HxoH4VmYybr51zLXqK27FxA7eujw566VIK4BsVrmQkiuJKJj0e3ymiKgPFZ4300aYPQM6i_7pouvbQLKUnSCbp_TiUFIEoMOdzf0Hbs84HMEoFQtt1PuCMb8whOoDg2-rgLyqLKhMuk5zmR9bpTnR3ZVqYJEX5J1uM3YOOdGqjOhkA9sYZcIM1_fk_YjSWJfW_gKz2b2PmeTYlEX0PUpPI2itB5m9lnQiYp_Ps58pWxtlCBAqJlntGJp0W58v2nMwvFMOmPUNR5fzA9wrO9jHfIhptFsW7H-EyigAqRsehYcMObmlFnyRhFGJTrnt-E32vhd8eIK7yC445dgN_0kQCGINqpWNSZ5lTUH3KZQJr0KUgJgevJ42mW0iE9w0EdFLvRnswWEA6JTfa9YMGLAULzzad5lHSOscYGriL23NB5ObZWmDxxlwTN9b_YWRmCSY64rG7LUHvZnKGzucD5ls48HDjoQBpJf8NRvSK8zGf211r-pghb3z70oombN2TLSH_AKEI8C1YL7HQySkQ12Ez8DFLk63KdISoFU0d91lcNkUlH1HbGO880wLXedYLYRvNsC7s-XXNA4RAQtq75D3CjZniuq7EiKjdfWQBs31XywYiTvNIpMG1vHWxWMq_QjWOT-L5xGYlA6OVSoQz2tNqRSn68A-gPtwmLxTKyHjLhEt2SHukzaNoreL57m_Id17bMhCXP4EPhC5PZ9Rzz7iuDYVQMBcZ8W4e5ZoMzOlESiDRx6xs3jg6xu4lK5_LMAkaDWk_5_mQvAetL5o4Gql0vZuR7fLcWWGnYzWbKDPRlqTXqsUuwp3vp0tOLSdoZv-uQpqWuHhIWz8AOYQNwialHap2njLrlbGR35H-Co-4zHBe7Apl7mMNeS3lbpsFIfjlxqNaN1fp-_VY3C-D6n9PHjxSnFo-cx2UedYKxQY4nLsSc27QOAAWFp77WPYhJoOPZk1TIHPm1riYI3Zo_tLn2MB9Uz0JIOVKy7Tvsw0WTGsYfwtb1y4JHD-CThJ4Dwt01R0QOmZ54dG18PLjADETSYZxYpRxXb_fequH6cyP4tQWb8PxKVz6ioR1AZSCSwIbBozgY0MPwTemAUUbqQekV05k6nh7lQRGnEMV-6KJ_TTSE24u1aw20fEHQ_Q8OnFXcsvwMjSla3XxZtb-wX1NJXLssUoTcLCmAW1u7PH4G8_cS6LSsGpHMJotOqQDGtYeOlejOajaiZYEOsRtb5c50OPPWVEtgKSdyiKDT2bzgKQU9pbG0QR0JoMU_8YZqgy2SDoZMh-Faqhsd1so22Et7Rx676jkJ6Wrze1zLOqim6WjFNZ_R3R2ecxCc3VtPHXQ5J3HqjTu1f42FpAX9eLLn6AQPU_AA4HbEcN-KAe2HoTHm00POjhsb3mA_xD8pEvLjA-JjKxwXDgN-ZrXVUMiH_88JHJhCo9yvdQ2RRFE2fQoS1sd9ZKN1-rSgHUy5H51rsxKWbJqRVN7mei8RLJJAlFi0HJflNKJTkSOn2nN5SmH6czDd5vSiKH0NAFRgxqB0BBLjV9E4zKun58AkSIaFBvZrVCCXkI3Sj5snk1JlniGDP7Pg99Me4bVtYHoSQ1OfEb1FdwxZXFhx4nd6sflGRugObj_KQ8kFJQrmol7k_kkP8uGaUAy4gyLWEpETqt_kjGc5LnlfOP8RIFlahD24Tu7d59vayhPD3Mr_V87rK9iqYLBTw9LWizKfr-dqZvKSwGlAQtxpYfm0BtCF_ANAZhxiK1IN-yAVWaacUJvXWWdZJV1_c9tTnktb537vIF2-3ZP8zDAXqR3X4YAFFB5gVv5c_8d5pKaSLyF3ijkr-HZ-RTxF5oo0DLGqG8iB-yCpLvhtKn5EElo1RDLE7nKQvPVeUykdd7r5OLE0LPjlTksRdf4tnsGK0QKo0iKbgf4tjKQ4OUoiSyLHqNXD6qdyux9HgL5mWEjuCUsn9RFQRdHfPHxZjC0Muyju9FOer9Kd60Uwq6On96XLzrA_-Gga8tCr_y0OQfy5I3NO2epDKImjMP4m20vdJRETuySSZg4xo2J1I5HJpaBFi_Y6_bgoMuvd7SFlrzTsr3i6IDOmN28Hb7wlyEzJLyA8uMeEEXL0xlsYtYiu6kqViCp8StKjbxKLvMoFhH-mGCSIle_DAyKA6HJfhpGe3kWMJW4-Zby1WREc4O_ipxgPDeqf7YRdteJjlIfYhTZMOKiT_eDLW0SQWvXFdP8w-FlGL-P9flLU5_CN85gK6oXOn-suaVnH9eKCjtW44LQsptH6pElUTQMYCgFJx_ZyePzSE5CBz3KXEKDLaC99i8BCeiT1HeY__SFsDcOn2frk3U4_ywWwd9PZhLj1vQpq2FDrrin6jtIMETdi4PssjyawUpawGgYCu93TwAA0cnwDigWZN7Z-9HTB9vInKz0fnEUipqXPBjI9sMOAWs9eFaAvlIeXD_zdI_xGGw9doXN8uTb2jOLZm5UaGEvMAVQE8JZVfXth-axXPAEQHZRhSpwu7nnJjSCmvgiHs5qohzk1BOmiQQcr9hFeLt4akFbcjhI0S6gpEvNt96ACxCFDJK2Xm0Ew_KYgPhGu39-yszlafWQBY0NWoQQIqrUMI-xJ8iYb4sIxuHzFMdojAEl7PKmY68KP7WQ1tYW08KcHXPU80HCziPOgeqif2ieQP2si1AlyJYXTUAjDqf4_2g78NtnfUaRKiDQMswm2GWz7E3008mfL2g3cv6zZtnP9eFqbpocernlKWWy1lBN7QBUqxOGDBsrsXZOulo2zMvBxRo63yakC_215aFJ5NDIOOtz48NUoqYXAiKIzf1k__MUGWiKXfTjIVncHEjKhFAlbuyO81Y_-VOexvXAO5kuFxbccvCwDKQ2ZNGbJogfSgBQMhUVqpxfm_W2RB1sh_9Z66sAUrWpcbdBNKHpGtzB8KmMOQKK_eX-E2gP53BtLkRLyNZfye0eAi__mtPVNpTfs7xrENMWYugpbxP9nNMLSvMqQm73rHn05gO4R8JmaalYGwxZUXBFtRk4AdzUB1ZJngSkj3SVUD3K0Edw_zOwEQbBLxAL7tBamiIHXMaJOhp--4A-WRUz5JcO00ARfSuIRT5dmhQAFvd6uGqsYYMEYSuJ77kYCl9ZJF6tlr576r55xOri6AiamNEbgmSSWjeDvOvDT6vsDBV8moOimiMz96DygvTGeMppAN7I5twAPPiATL6jHY-zcqY3HSwJbeZ6dNaPEdkHT9FBNAKs3tjRutviILZggooC6LRfweS629pb5Qz1m4zURvFqufUwvNI-9nJ6TUy71lxSWqw_ZpWvhzF8zFVxtwjSh_qPGF1SopZ9LWCk0wjjUN3Uz4sKbvzplmAzePvJOc9SxSQ1y-dAcvwnPzaoW9OnQwfxvD8zm8tAH2n-OKnZt1hQrnz4jZQI8j7mL9ij76PNCbkJR_elZ065iB3H_egqwCGpJtEIVv7bWVkM4oeyODpKNJJ38E3cXQyqKNWTl_8f7IXLL_jvsA-7pdi9VkVWtcMQMn8in1SSzHiBe5qKUB1-jI1vZeq-9kqNSZEr67FMsmM7Bkb5b3HMVqpViddzh8NgHrrTU8pcLi2T1HP964L-eZJY34SSCyiLdpWpnOXC5C05yKhO4oaL05rxybnVmJkDLexPkv2mn7JksZBbv8GfT_-c7GrrDJjp2tPHobqQkHhPfj0Nb3Bj8Ckdp8lQJQicn6T761ZJiNANdE_gVpqlEKHN62BnPerO7B61JFUwb8i13PHOIFT3jKJT6I2ZGd-GUne7xAnjAhFyl0utLUorE5SEmLqY1WCknQ6SM5f_MVXMYWR2Wof3dfpDB8D419YFJuOWHy1-FdK1yFUWORn3SCgTyhMd5Tdm1utEtstGQGw_mMNa_l7OerFdzPt1dZwcj6A6UY__MYZZvam3GRzifuY-qEBPG9IyxNbrWSmafk45QQWeu2jhRUtBWnswWYiMnWHHbMOZ2MPc_q0ZEtYdkzFc3aIhLvSwtz1XinkRz43gzOGGTepc3bzkh0P1vGkPgZT6PXCwh59B610sO2nnbTyY9r6BLwA2H-fCZWyKiT2HBBIs5WJzngAPMg4YB-sICAketrzcTZoqryNyB26navSnlCxHbzMJI_WxXQJrf1t0_DEbjuPlVmbVeQ1Dlb7BbYoBj161rjQZ7ZgrUn3U5hJ_Ko6Yoi23h9tUfK3suFrmyLMkZHg9mWVRonGgKqY4PKdc-71LxUpE7ptvOkvm2x9s_q-LO13ng6Tnf3y42NaUoOzcdN5oahXVURRWSLyyVAeyFxYmg4PDLaoiDOQKTftaIMxDgSM-i1GJCdkCVIxU0w68HbQRpxJuH8X4WzX8no5V4fn7YVdub2p2G5ZNt5CxzFuZaTCc0sskO87XMuQNT0UQ7dY93Gz9Fw93LGGCERUq2I4Ya--VBLpCsWt6Ed1M8Vk0K8vCEaZeYrKNZoFC1vh6GZ7oGobXafdFOfpFJVItwSyu2keO4UMFGPwxe13i6nkcjgeaoy2Woh4N4K3C8P2gK_Muui6Jhs2x3GaqTdtIsF1TsxiK8KR55qCeyXDc0tSom71FQ-lqNoy-DK6XoKxvYz_CglCuCCeQgD-vBEo38v2z8ffDtB1HgSjdL6oem5_bv7y8T6x9gBhgqLwZqleTUYfx0CN85KtRBYZ-D8BHnfMfR4TMPtqpW0ntcACY-8H4Vd8uVB4bRciSXgXRXPk5no3hvHzanCyQsYxFHDQ90A23JOzFiFrCwiIKWFYMwb-U05CrRFtYzLxDmAR5AiKX0FZbfHNgMrv5iWNXMeFFPxZUakrDWZMBuP1pLmZuaXRdzmoTQIvjFFQvAm2mOF_DIZumM-fwOuYCT8LK__bsdqdv0JsPomm0rJs62tPmp875nkX1zUub9wMru2HOztcGB6dhsupjR7cOdgBe0dms9ujPx75exEEZN2AhB7_hmeqa1O1kn5jd4ROMUBc8pvJsV4WNneHkS7Vhx9UEj1tYoXYAqxJpw03wiaAeHCSi5eR7w2mTmVQbprVZE3XQAZrnLN2APsjFB6KYPSkTLgEu2W9kUy8pb-8GCsVy2cDVHLM5P1KsMAdqVL9kM0-nLVqKVupjpzWirOypQ_CUvBZWqU6enVsl08oxUazjjT3q7H1wSUhoCaPg1ar67iMdgOQOiy2Iu0-3vXJ6vGP9_NJpENfPw8Oen6y8kx1dH8TRDq5HclOfVS92d4eQpbs1GDuaJaRkLnZ1QMexq35vvJCf4HsKzVzSEmCo4AM96NF_XlGWLlebbq67PyOanYwT_gp-XTs4jLQcLFGFPnUWrc_T-2HfYEKlkIluthgZ9whPZVeUE3tO_CsVbK1aNQoLLuTomD25cNr17wRDeaGJr97c9RyCegMyIvT59LH6g34GUHzUMvqmn-sqkY625zDbDPXx1Rc1A4699Jrv-tvlXqJRPNTKm3SReqIlTCQSroXjRjhzI7kBqci85Iv3Wjbm4CtqZCQs0rNTJvB4q7ILIVTMZo6PEWpLQGig5-UAxfNtzt2cJaS0oVLmlCAGK244vzHzNyRT2vtXqgGig0qpKH3AKQngCXklecg_Qbz_-CCMDfX0VVmqzkDqUb_lip4n_ARRjaKOr-KeQ_O90ZyElG6LS3jjO7znyzpLnG3fe6bi27B79nMzfbTwFJ-GxkxlaP8IyCx-AElfRxG4-wGieGRagBtBioZnyHOixGwGHnM8tVIPTWMhlxuK7t2X590WyoliXNU7rHk8LCNoucYK2VGd1sxnS0ZpmEFLSucKFA4Aqjma-Wd-u9JYmAa-_8oz0lV59ELy_5Ee700_2IMsum38fiSPyrLlZGAXKgIVqyy0Rz_C1y1-xJreLb8AJdX-gKRDRObgDI25s2Wtz6Na7t92wWsCW3eU0tIRjv809xZXLk7800EYpsgo6FTzTA2L5qqv74of2CTerZAl-nztd3HDEWfZ_ZiSQhkjKdvn17cspjAx2gwXBAea6OQKg93lLu02qFFam5XY0eYOgOXtedHo5PqUZlTC3o0rafA6HYn7z5i0VfJfQk71H_pGn9KwG8L9iL4G0oz1-WJJf6DWeViakFlf5_ICFUOJam1DKluONm03eucBGvLdrBE8ra6jbN7S1um0nLmG_-1KelB-cXhNgHaY7nMg1XUnLu5njE97ZDHmjOGLyg5XW0DakRhqeU9QhazX1GVv-xAY_XFdc0GJkHHyO2dYuA-7pytufVO5C4AxNmILlNTO7z8HyDRuYnkPFPfGN5bOtxxaTsByGHqgvVHLWLpmmSRQCxC8862ZOrTuZxM5m6UdK7gC_kYZUnt48YLOmIVKWrNS1au5HXL1QaK8HndDOp8ejTLLTazUd9g3bWG1OnOWO3vb1lPo6nT9WVz0PI7sKuzH2qPiw1dNvl3SRvEPi7EcvwHah9TRfgBypLCJITe47lvisWED33GKuJkQfTbiYIVvoGRqSHhDvOV9YfgwwgR7RayDvm876bSy47Y5nelK27E11VRRam57Q6rDWuNe7n1P-cYqoSulJ30lhxVc66Mm1CvETG3-t9ALs-PJo0EOZQfs3kWR862LiB8h2fyfAQm-HbyUqCw6_302KYIa5i7ID8_VRn9sOon1lcfs6hsRLUL_mZEU7LyOXkoB6jlQoPwQdyInqExCDhIJyXNF2B3N6Ti-_Ut8noe3Xh6h6d51DdID3SFOIcfzCOmSTztrrh02PwCcJSSI7BH3rJeLPKzV_zwgGX5DrqRzDHWBoshqJansjXF0NsWuvANlulnudl6KMsp1NOPl6Yp9b8LWDLmZUCgOFUFDSRndbjAEmJGaaXffyraOc1cRR6DxX375YSCE1G9_Ixd5kte4YpCK3UCISTJLTUinU_N1yV7pARpmi1pkrSL3VSfLc-QivjpXptOKI6IqRt1gvaK6ajB9yjA2t6HJcgy63dks3BtVqKU-3e1yS2I4d0HqX13v2r9dqIdfkPvshA473iavN-PK8irH0gkr10leAa6NKZs3ho2JKqeZtuvI3AKRgI8OxCRbx8BY5sVEDU1fevMjjAN_1mSjTv9Lyr_eLiizWWElgr42MjsRcYwpz92VNDE8R2p7JfjYD_y-8RQ2sMoj0X5sHMbJC-FbhrOcuS_L83s-6VCpcn2dY1L-jWIaaBZdNHgvM5ZdOEPw6JTzO1P8f4okX5WzRKagkgeWVHUCfGctuvHYAIwzsYkiXV5slzR9PIfnVIlCz6P3GMVkbsK8dE1-65b8RHskWb0FiKVFuOKorC0cMLUMC0bpun5Qh82E9pIGLSWfUyhQYoOctBf551zQeAGh-aixiWdBZyX_NqCXOCafJXxK8CySylI93G8MxDvC4RvR2SVE53pJ_zT8HD7QV58671bDR_IYcRnUNyNvGFVjseuh5P01MEt9c806eAn4zcV2FNRnFSDsEcjERszJSTwM03lVSOMcsfhxNVBd0n9YvaZlo4d1tAqzEcbfzwhQtvU5N99loyruHWPxRV1zFEIU8GWwS8sZyPSLt9sQKR87BwACe8E3wbfoT2X1P0MyEzeF3teuUoaa4Nzisd3IXZ6NbvVgiPLIT-quQ2cGL5-jbUp-LYVzoqF-E0oIZCt3-VWXyjYGPmK4f1wRyfGxFQSwg3_viIUXqR8bbMHwzNheMWfOlndrkwz6ZrrekTB98g-SQgXuAogJu0T34LUskH8hpxO9Xy-U3HgfLWVyAEq5n8hgNxmO5j6SiJMfNOu94oPMU5i_iB4Fc3Relx9czQLlbK800FRwAmB7ME-Gf61bowxJ0FKVSUQFd2axhId5f2DlM0uLTcGZ-uvCdr5sqNJBeBRArAmzkIZdy20-mwskkEmkh5808GuBUG3Am0in9IGzTDb_5BfCKH1D9Md4GEM-kro0C1_oz99NjhhmOcAaBOTba9hWLTE5SEDxcuwF_ss-vSsVFImJyhJ9HloTyei-8ihwh9sMOArhD06O_uDanhkiEd7Q5l1QmwSLS41HQjG5o-oCkcVHGOUAo8fLgY35uONCcuEWo5CceJDj8CwdHJqgLiIrE4Kenk2GuZZ0QQV47yGInNrfYfSP016OJG-VdhWTvTVxU8J3N3VpWqPY9jQUAlSphcZD3V1Eyq8tosWQaN7fXhgFGzfiuIfjQQ6sB1yFQNxeVAqIC_bTaKhM7N4F9JXINA7mC0-6xaXAmdPqtkTcEc463zn1rwPynRZrkAgLuYKU2dhAaLZGlYRj-aeZTMp88KtAdrpGbykeqsT8wo330t4wJrtsK-vGeWvSTvLqCY1DZXrInJLNBTRJkfVRUbidKGJYCdr7Y1ePlAtby6ci-lVDi9D5q4Kd-wYeLg4awwgu8UdFwsGUfsrJcb-5sguvSpT5uIndt126jaAPGFpEz1qLWafl-ORtImYjeqXS_7lhd_Yw70BFlVZs79AEOcGunhyTOIINlx68sU_3ZYtU23O5HjfevDScj7gOSUP1opeW7ag2Hp7Ru0MagNmcRMd9eUm2xQatsDU99KT-Sk9iLAj9Ghc9mn12PdCo1wy4jK1mkLDTYGmtR3wxJK2KHLc_yu7xEBXwODB4yWcjO1IqFiPj2dgxMfzgaetJuk14mXKdbZQV0gdihY9Drmuf9UTYfxMr0DuiLSKXrFCjfK43TaC2MAACHIfWkB9S6vgABsFbDrQMA2yG58LHEZ_sCAAAAAARZWg")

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
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

# %%
example = np.array([[0.1, 0.2, 0.1], [0.3, 0.1, 0.2]])
table_total = example.sum()

# %% [markdown]
# **`density_constant`** (1 point)
#
# Two other variables have the joint density $f(x, y) = c\,x\,y$ where $x$ and $y$ both lie from 0
# to 1, and 0 elsewhere. What must $c$ be?
#
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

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
# *A function of `(table)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full and different values kept apart.*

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
# *A function of `(table)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full and different values kept apart.*

# %%
def backward_factors(table):
    return forward_factors(np.transpose(table))


# %% [markdown]
# **`chain_product`** (1 point)
#
# Write `chain_product(table)`, which returns the product of either list of factors.
#
# *A function of `(table)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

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
# *A function of `(joint)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full and different values kept apart.*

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
# *A function of `(joint)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full and different values kept apart.*

# %%
def marginal_x(joint):
    return [sum(row) for row in joint]


# %% [markdown]
# **`marginal_y`** (1 point)
#
# Write `marginal_y(joint)`, which returns the list of each $P(Y = y)$, in the table's order.
#
# *A function of `(joint)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full and different values kept apart.*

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
# *A function of `(cloudy, sprinkler, rain, wet)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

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
# *A function of `(cloudy, sprinkler, rain, wet)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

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
# *A function of `(table)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def both_given_a(table):
    return table[1][1][1] / np.sum(table[1])


# %% [markdown]
# **`both_overall`** (1 point)
#
# Write `both_overall(table)`, which returns $P(B, C)$.
#
# *A function of `(table)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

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
