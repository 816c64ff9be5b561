# %% [markdown]
# # Joint probability
#
# 14 exercises, 41 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

use_handout("joint-probability", release="2b81831a", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4NckQAFdAD2IiMc0K23NZCeYZ-Vr8JAqSNwwyy-hxZwVtW-J4YufUGasJ5BdE2pvj81SSYMQl4A7_q5pkmafaevbVDh4KNVY90nlFnPPMTmeoWildE8pk4Dqrgk_UXyDdnPIj54ubDq7f5TpNYxlwWxn7VLPRDRnnPpKEFJMZALzksqRynV6f62YhecSTK_Zn6oelQmZTqfS7e8N6w1mwTnQ3kieETLVMoC8pyR-ibC_ab3H8vT5iURAmwfNKJDthwDnkNx_Gh0kK5G5OaK_8ALKfZtb7A9h2y8ABum6vgdFGXtynmqHUrvHWcqZsphIIBNfW6eLO4Vo2mhdAzDrYOWdXNo6wmkzT4yqiiaIxLb6VHEO8yXBrGEtlENIjzcM-mNPFmk1kIUnvG26IiuK9HK6zAeVE9OAi4x3ENn-jMM51Bxfdm9U5KB2wNFa63Pb-ffc6Cf4qLnBWyLP5oZL1ayM6GnEkxj3wFguB8vonl8-zsQXwMLvXgDzFkDFVOO7fk6_sxKvtWSN95Hf1o4Dem7wg6JVu2y_rCNhRgvwnywE4ayHyo_eshv-TP3QPDXgqXY1sSnklGB-fj72ewmkyeiBwVWwe9ag7RXgT4JwgL2zsOIR8gJXJSTjCjlqS2EXb_-QD2_CqSbrtOWyJKakS7wdyXH88VXnMJZMNNfz3zMFQta8sWGnoOHBFbJ0uraWof0SIWqb5odd0tVEj7ttc3drR-Wp44N6YOulnMjEaLDlX9RQfyWAzdtnJ-_OcNnjAOGCuBSPoHQbA2Nucssoz1qZDJwK6_dOnMx2ihzqttrsb8mw5BhspBoOCQZ1VxtWBJ8gJt3GbTg1agGIqGZzVKh59ReL9ewV5j-M6u86Kn45IEbH9iBRPvvDTfyAV_U53_5oqEJh1LFwFUWJa-JMNvZV28s27LpU6_RXo829t7ZxUsVJ6uWCSM19zqTqRogcRMi85LobPDz2iPCzHsM9ENplecRftbXB885qDZPz8stis5CJQnQrJPZuXBIHjoaqUR_w6em22rwCG5NrauLMmU0v1tdUTMq1pLMB053gm-mrENFxpftduy5GW3XzC04xRVncj1dgMhMqRNMugnoDJtTp2kx_KngLW4YoDR8BSV8upsn2_3PN84h8n2Ha4s5ZJDd74R7727kQNbi7ZmFe5aDg02OIrkZ0a9_sRU3mBWDDPXZ2FifZzyfUVO1GwUTph8LA1Z3fFI6EWOAn2P1AjGeZSQrytU0YOrVZpZOHg8RF_CVDpMb4drLMTOHw3LKhCkitN9A--IeaWxFSUlq3cK9CWby6_be7CBqO6-k4VahSlQEGONvkTE4BpoMrtzsn1Rzow1N5wEeKsha8pcGnvb44Cs0Trfad1i09yucF5mAfL_TuOQHhkEgoiQ3G3-G2yPexqs6aYinJFe3YBxCJruqPOJvd1uzAVmsPvuZouNGXS3GDnLVl4MsMsPNEF3XipPUid2O4wOMvPp3jAai0SE10xA8BNN7zEuu2Jn0Fqszy3owIQrXcJHSYky1N48YMVNG64LGeouR8nSu7v4-Dqb8eLMQMXOZK_XsvzhIuZ_3mUy482kUOzxfsIjegEpKOciNMcD6LjAm-S1B4pj_hNpTA5jNTL_FsXxnq8GuQAXfNbS4tJue7LZc_zHjURj8bNNnHKEM8OIWVAmdOZAUK_LTYsg9anBQBkYWQn-P9j2fZHkLMih_aA0O-IsuVZeiqSEQ3BwY73A7b8bKt2vKytvrM_JTyqJ1BjiY4g0qGOqLKsjGbGeshJgqKLq2_5jJ5_f_YK87W74T5mP-aYSh1fihSPjJHHqsgJerzhfK_eWNvuBKlMpyBYEMlfx9fJmF0KfPtHZotLhRm-3q8c8iqg7_Udr4jpE5cL-Q-UZj6B7AVn7-oaTjWX8yi1iYZNcih2uUUds11LxVw_OyeKjpFJMH2-8u0YdBbLRlhD75OKRiNd5ctqC7wnRZWN6FQT9coBTAUjoouOnlT998RhsA7yf8osxxWMJFpdWb6GW-6YeiJ_C_Bv4n_hB9x7eKSWMUkVg74UK292me2CgyCPfqw0k630Nvl1rz1x61D8E8jeXHGwtZd1T_fo6dQVNgT4CQnt4E7WBOQRFnZLGRf1iEQnOCAbjIkc5s0B0ia_Z8U0BdKuKneF0Km9Y9V2t5UXJ1WoXWggd_rNifWwM-Vc0z6QDr2b__YikZMtrCOqbX-y-cRCsn2CERCBgiO2FCzKbWCqK-f1eKhD0fqGXSt8s8i8eMZVu69IeOS_O3p8WZS5PXjgEVrRmGWodtJMIPDX_mRqi5PJHn5xOs0SScJgln1WYaL0yJGrqhuLLVqcbmKmp8q3b6IZJf_6r9iNC4wYmh1BxpVGZlFSWxYWjayRYvsC-_6PDiK65fCgygjmbR03LxjecHhLv8_mjec96We633PNzFKHaQaA5JVNeU0E3u9jGxxosZOsOxyxecgQA8iYAvhItbY_shTnu_5YSsJQdZTChTpkPk5_5AGIUGbZm83eL6C4gHyFWbS01cUzO5l-t30POHMqbkrN1SDTQmIahPP6ziJLLjOcNQny7uDUPjiDjVUI6tN0Gide3tt9-MgaayPXChFnAJu7W4zyoqxBWYYq4FDIojRA5UCypRn0BX-3rZgSFWIXarhJ5aHyZ37LXOQCZ0frhg9zcDuAsqFqXY9VI4tTg1ZnxrNWsjwzgq8wt5b2gf_VJL2qLd69xMIxVjY3zv2uE-DQLxUWrCmLNG2l-VB-NjHmXE43L92cKkOh6Z5GiAvetdhNIvxjYS0Xxkbax3LuNqpDKkmGRJq98dN1-KffquwKXE1ZJatnCaE2C8nd4AWNfeWyIz_g-MerG4uNIPsA_Evh57o31Ttm8ykbMvKGVogPRW2MeCzhY3W_Q8n6trpCk7aKKBthxZ5yI3ZzKAkLehcwxjcYKJY6bUD_YcPqyNSdGsZ_qiZcZtHTZAlMgbQV5bpk5TLndukbv1FxkqBtA1SVCQYAfzVtOolA8pfmD_suKxqZaXSmj0P1kLlZfdvtYeoQQq5RvpIoZkLYC-pGOBs9EF55Aw3-a19qjJvsw5VUWRcbuJdrkvtB2uLV11ZSCJJDMJT8z94PnYTurkpz6G66pWsAxdoDrfQVY3U0H8C-vxLHalvXIg6b1Z4DfmcbNoDIuk6n4e7srpApKyjtQ5l-qLk0BgSwFhLoooRcFPVB9PJfUUO6RB1_2jaPwEorDkiZuTOyjLU2qgKrq6x7FEd2zJ9FHEu-eRm7ippBw4B1X7Qw0J2LShXs97x47iYtn4NzN39kx22E4a9Y42ElRaX5Xu-mJ6xCSfcSLAWSFtguNniWhFW0FXhCn-OuzZuMTs85w7R1tFSr5phhXujFnLDEnzkp8WGG1ENonijb0cXsiHdun66NuC4CB6tsWsdigqkjFuiiYeKeDGTZdRFlujkVn3XZimh7jJNzYRcSxcQGNobiVn2xAI5Q10C5zvOqTadUybY3ErVwjFm3BTuhGmCq06yuEFJwrfHn2Sl8qAN9NeWdL6PdARXqIdVlrUeyIsBQ2GMJ8q78tSOiHu0V31Ra6d56RNmPMHlOYQQukENee5yiF4QtJeLAeJhiy9pEIu-FqIyo9TkArvlGP7cfwyCGRN8D1n9nzxlhsIMfjLR0ZIaK7fT3hYTtSfEgPldpa6PQ6sy3DWwhQQbHzBGHyki0HVCB-C2XPM45oMFh47gli2IySZGvtzyWW6UG5dKmGkwNC6EqG3370eant1j_XJFaOWAgHheTe1DCcDu2ricJ342BLYjwa5wosAgPI2-TLs_ocBSFtJdlcUyp_g-_wWUOpzWM6zD8f9-caQy2IbUfCebCbvSFmQ6vBmRgSw28sJBPQU9WYjPkAk8VyijCkKlHCM0uaoh_jWbnBEoiZDqKt06NzMyqOGpjZuaAieJwF6mMdmLKGS7QeSP_3m9j8MWx8nj3smeSYK90-idv-_0NG-HdgTfZEJb9ifeveM2RXmtiVZJSV9L007woPEkHDQA-UJ4FS8QU2_cPiEguI4ygVEwJS80bTFWKXEkR6zsJZY7s0KGO-dyVcMbiJoIwhRNCGrpw52l3ZqJeQxnwSWdHxH4KwYIoRJRDudOi7kdT5M-qmt_-WS0pryoNYjvOpG-hm5n7u-9JsgxCQtJtLAU73gmhlimSlVsx_dyWzEyum8ckIkO8B5ubhtNTRrgBoNlHtbqVqsKlFFP7ERWg3Zd-TFNePdzEqZUbA14BIgr42o4AdoGQZfcAG7B7mr87nNM2PLyhzXifl-oNSe6v6DJMiNkbxec4_awPO8CM3Z2kPWK5TeAR5wSNyKT8f163RiDa12M5ZBxFYR1CnP6-FrfErPRHGt7CPxozGIqOyRMKEDQ0C5mbTZuOsoMtgS_nTcQ9S1uUfBkuIqeShANH2M8RMiOGqFMMtB0bPD0kWoHo97c5fT9th1tSSi7AEspq6dEJOcdhS6JCmC8EffDboKLy8GS8CMdoVRJxvYH9UbToq7pwryA69r6O_H1RobqaaedlB6HhdvKYIGufcYwf4jbNS9SU4_Bta3CklHo0VPt7tPOyhG-ZbPEmmIgoC_tvG9Z0bD0rexjcaT6e62lUaGyRn1D6gBDrKKPlaoqthRy8vq_e7UEMyaKI0Y7bMA9ElvABtyyIUobpdkC_VTlWJs-w2Awi0-jKAM2rVNb8GLRcmLMkOx7qxxwcmNcTEALoHlnTOGHanfYxd0j-Q28I42DOvSLOtYftHA9AAyiA_qb7CBi0ZAmLrwnXOkJO9t2wv6iHMutmLwlKtJVkwHUJ-TCKrVEVctrZGmQ19hIRedaiHVMsjGMiBBEGXVXyjnzsR5qKrh1laBoaFWYkqsNYPbetx2aYam0kLfo91DLDWITmecPG-yG6rH7-T9EnCeWL9x4sT_m4P8kfgIJY6qp6veG6bo9STRX-35UC5P9RRzskGiqx8-W7qV7vPi0W1A4hBzco7IVrlZpvIUiF4agPA94TxGiP-BRNzS84RjhYHlyz_MZ3r4roEAJREt-8HEK60MkCB_4Kzcq5Vc1PEnrhARkMBsJyMVGfqYLpf9tv2LyelSG38iP3HImEJYV6-EsWv_EeYRzYnEnF7ovt3VrdwWPubvkwW_1JTmCVmp60afNrRhmWVj5a4F1hQCpZNQVgbDYweY9W7Pa11dsxlZshcOxUXpTg21T8gaBl7D-GqfI0v5qvW3j3BYnR-hM2MzWHMTmV0t4VB-mmxyG-zpiD71-jzn8IacC4Xn8XG7PZA__wlt2KEj04wScYyv4kziF1cymseJNZhmXUoS9sH5pbWjShYxxHfcR9ZnrJK8c-ZCH3IaPxJZ_52cvDLDSJ89ziefJqxjR3X6eloX1zEAAdEaWmOMsrhFkQibzT4C3XPvIXuk3MrcSkJUqlTYAEAlQUnMAFGk2By8w4nc7Dc20fnPRjeDSv4io39_YbRdsClMzFoobvTUEkFmUxLxlrCUDGWMQGJbK1C6b2nXYFay-nDXq8rgDcEkMb-sJYSmXKkULG_lRe4ZeSfi4J2RhN7D8cuur0FTZxSd0wL3zEERj-ZEpFCTHncl2Iion6K1IR029a7cbIK451qVlhlXTsraCtmNmIxJkHJAj286zPLsJfG9t8SG6w0EfWoqgUgaiPLSGIdAxgB2HMq4nHMVlLAudJSpbWB5nJ6aira7N8MfEtgd0IQW4KTmObE17NUtnG7LMohAhtdIGE7HJCw5CnZEFkWQYPkDUy8P2apLtiZSRh_V489-f58-WLCZnTK69h9IrvMoXg9jF_RWL4JBeBFk53CcIMwbphK4ZdsNqKsiHZpJriPu3uUiYN2iPMxDmUXbLSnwltNedDlLeygsaw60Sf8fiPT1EJCbpwSV3GNz7zsfRY0zqgv8bMDwWUmET-lTyNnP3Jd6lEcM3z21o5PoJUJDcW0t9PhL3t1k_Nqn8Y57mAIHBbsg0QrxA7fpK6DQMyNIZcOPkOinq-BjiLvGh8G8Z4axNEytR_8nwLvNSRWKBji37xVqDIlRCJdV9NUo_soMJTAddPaiZJM6itjno5pkemEYHQICLzIoK1yrkQXhZbeRKgNpwHLH8jgbyf3wxtLU9_bEaKuOKXvTw1_mTO_S-2Twd0ksQRXGpLIAJzQdvK4wmP9U_H-FXS0l3C0bC02lLzN_rU0YNd7G6IBi_2g5g1LZ8U57zF9Z6yc9vkiSfoQrnrSFCYFb5pO2nhiUJvaLEfHyMf7CDfevvwPUnwGENNyY8RmYw-ibBsg2pL7Dj0YEcoYayDGscKLmKL8wUzuaf1n25s6dKIXlyyB5vruhFgSRt23f01bOpB3Mv221HE_LNflFEWhw_9KDSLMEyKgG3y7seEin0cbytpzdhl_iQPJQxRaTShXqngzvQn9h8SSuL1mTXZZx2LxrpIOvMkQsh6mEdFL_L3x2nVqdnxeqSBmlW_xDsHuTEcIg-y5ek0YmX47UBYDzo6tbxJ_5FvGQC0HGqbGza5gdax4bwEiwPTYuFrHYpN5GIQvo1SKikGDlMNkgMITantyyUL4yO2E4LKSKUNh32rt6z-yvgepOnZWdAQwTgi7sK3n6Dj7EiZmT8qk6aNA_f5f7T_cZUeaYYykOjwaePt5VcjRUUV7wMxhBGY6WwgM3ZLLZxXxjqsf5DiGVjk7ujoGddqHp49RdawzdVsCGFROAah506cBthQm7iV3IHNXVxzFV1Xej1W9Y45m5OPt84RR6N2Pn1FlrndK4VqPnPwa8PcSlapKG5jnkxopkdYMZsgEr9L1YUQHQL7eZV4p2yVxciEuFCh8wcW_nckE3Cr4EVWdZgn9kYZ06o2f2fHJjJjBBI7ZNdgtVj2tgYQQS5cFerfAvDbVHTjDIIoFfvvYXy0fgnEqDV3PEUMGuT_DkjgkZQpLkBRU-dvvOzj1eO5ynbniSHCWKzzZEOMV3OWnl-nrCsDPsrxOvwPM75LAlF2ZjkDgF692EtCOfv3nYjFHFyH-Tu-3guTJqaqsd4tMpuHugVYtn6WsDS6TJhhV5lv5csF6tf09PqtV3Qqm2iOiBPuuiytnpQ48A_OtQIIYThhmqmVcgXYJuJ4ZGXzLeEA3bQviI_uW9kB0G6W2ORRbwq4dFExGF5ZIXRpYpRoZUThoFDNHat7oG6TKDvT7UBpkEGVTKafM-hsJmanNgtEesy40k2UIwYVZKtcKHBaqjGWjK2A8aBqNwGwB7bYHWPq37Zy_5b-1QCBItSnjyS5Qvg4rAKpScEg7jOmBFyNWkVf7X8RcdCBwAzQQsmZ6aif7wD1DJTUKqO761JAK9evoNDEZQ4i-_Ms70RMt-oDdWMkDz2MdaAHrP0ak2HPo5LkrhiYcPkr9pDUQNFKkG-JqMr0_CakKF4LbsYUFDitNBfowChKG71HN6jUZmgUrpqoFI86OY-jvPUKZkeTWleAl35HiRUL3_ww_h2gzY1okMEsMx-U3u9xnAncV2aNwHRql3OCJ8nlCk1UhCR6Sk_w6tmexV84PbDAi2mx-9AExM7jslyOoOZ8GuhVwXbPhawPds_XDrhk5XQ3c9PncITte-DLwI2BaZKZ66A7yPKD2FshZmUVtq8zP7gq9-OydvSAARvz5BJx-Jtk9bchm3h5iLtSzrDtQsUOz0AFvMVj-K7oUP5QR6zdLx_0VwKjzSmyPQnj7REsC2rAT518Uo8x3Ykoi0NJYcgY_iXbtQVMsn5myz-NE-EBmUgR4SAnJMCvLKcilz7MYEG6PNqs_x_dLjqr45aJc7Wgb7X5sf2FZYlD5sI5r3-SCejJIDP5ptV4o4_sQdB3BQdCl3Tk9WT-_NNPfNRr2rGPkVmOwqY6TJkd7g492Q_NnTdxtFrawzUxgmH_nLwVITiLhGQ5MAzgtisGgGNaAJK3cVSmsYlShucUz7AsKtUfoBVr0ZzZi_RSrvnBCRz5MikOcQRvQ6WDc2tK-7VJooXvk7yj6XiR2J3TzQyYH5-b8w56plYXreoLJ2E7sI9l-h-TEWbdZfMTMAxlSMbSr6NfWTOwyPSVDq77c-bbgPvWXZTJvmYwy2tNczu7h-5O1p6BvdF-vl2qDoSNoNw5YnD3qNA-3OSU_M9z-bEiqIiL-uMfBI0BDKrOMMqg83dziOVu2n_D8xNk0V5rY6kawM9iR2dAwBRp_RYHSsbh5JSsZ0i1QvjFUOZqT3rfdAhir5gYdBj31f9K_nqOjiIzLah6PV-wh8AyRIL7vUG1SQlfjKt7hkv_vYVACHRgVP7KdwTG4MOyb4KLZtpjYvIE16Gbi1UKomiZFj0ESscWuI6pEE1DII3NgBxDMKbAZeK82pRvn_YXVYdAVbiuQarbtmxBr9RSSjgstYjRuFHUrv-WVTy_Tm0ZJZCvR3KgXRSuZPtIiQCawwirl6F9W4ZZJv2oRUEQTjPPUuf7tLRyI47N1_bvDkGMTiDWFFCxpRwujhGawZRzVvg9QaFcTtWXDYE_sGVyfGg7QPCPS_9trZNdBXj030-ju2VToZLgsTwibP20U8JZGr_2WuApGg8JDVk77syf9UHuc0pkqRUJqx7xpiOpuOBy0WoKEvLD_zC4RpoXSJwZb-iK7qTEC_sB3gklAb37Pvgt2bQIYXevuCN3MIO92wmGipXL4Oq-w-hSuHB0tJczanRKsD3V9y0jdAhXkUa2NRrXYgAf-_LYnYjPQzWm6J8p559Ld6MN8MVSgz06l7MBUQv7zawZx57iNFlxkjKgjGtdhnEoWvBPRJIcaVbHpe8cdJxJmyW30_KObs0o9pTQHnBMyzDAtV8n12icDvoIZGDaOa8-wFBvr77IvRbHQvLIafm5S94NWBbqoWJZWEPpp4bklo-4yX7xivYrM4hLJZEj6PkngYEa498RY8_gAA-BDjxH7Tr3agcR1-tGIcswFOe7AzYQ62PPgGxxqyRj2I307JndRKB5HYoYeZfCmZqkqF49DsvyxR70Rfz9DrFq_Ld3LKR0-2RUgABEPfcv-Q2eMp3eqtLBVfksVQBPHJwR4HeRPMgeiAXm9cFFYkfPn1ggzLNJYWcNp5lSqW6WP_d3idlvk7iKVx5Sxkiw5UJhGZrIyENuB6ehiBpnnQa6PGdXpPRT4cl1ml6G8UriMp8oqUCON5Q4doCab44CLIJT4CmIid3qmT9-4_l8iOWKeBDxDlCw60ZcdAJiE0qVQxpGbExDuKNGciMupV1RKxR130uczUhyGVo2UNnt0dCP8y0vnJkso0vBYXNbVyRv2samyQfS2_f2FminjzhjZgK12F4EIv0tV2mvwldn__OMCEXKWCTvzx4_MyUpOhE3CvZ8T5kxkQ0BzxLL_SHQP4Df2llIrtqtvRC9tmHfEiVyeTpw7IzkcHglJsZNJIAZipVPZ0eXSa61HnhgAym11SVfJnaYc4r1nV3gi15rJIIIIITT_0p8OvPOa7X3NQYUlmBWIH_X8yaRAIqpO7jkY7G_srN4jpNbpEsV595FYFkhkVT9RPplDTwJb3uf0KYrI3-gnOiLWF-KTGqeDZYp5VTkKAHLDo0eA6CKVeGxV7D7yu9gOnaahxvaKnNmuw3PDj3ObcKAkEm502a3Avw62b_CZJto70FQt1aIM30WP6dX-pXC_0GLTv093-Oo8dah1jvDNVD9znPZ3bKFmMj2nsnejjzIe9SOXRKOWHswOZhmWXkIeOWY8pRxNITPUM3vZLtxI_1Z45P7weUgpEB0SE8-rWM-lPgp6XMVoyAVlcbKIjNXOSu9uBin6pVMlGX6yJB-9xKuZbC01kAQpf4IZIydeiKNqiXjCy9Ldi-r1SpxD9r3kcmUkyv52YXTUcFRZZ88UQF-RX9uusEu_VsLkdMaZS4P35_CbbCl1COw-VCUZS7B_b4IkYAT_zt7UnvKu2DXofJe4agVi8lDKSCFlwUg8PR3sFF3Wmp-anlECjVLCH_QZ9gKuIhaXLOnCazwDlu-MaSn5VU_R0yG4d_DewHrcP5ev-K_AJnF0MrFXs5hAZyt3IeEFFU9r1Z7FtSpU4apfgkXr8Ows5VJWGUQbbC_RyIZDrts7xC120jv77E1dYbHOr7cAAR2qxokOtQcwvOiWaArqN38CUt0nRrFwwqY6bRi6DGTy5FTxvrYDGpd0s9y4OO8bwhA90FvQI4r6vFmTHQOzQcjEeoxtk0AggOfrSgzhC8vyL5NGT_7jjAFbgilHw5xKROHjoRPf5z8lsPahXGJ6ERVUXkqHJTGrAlse-Cat-CPWw5JCiiXkASCDpZ0IbShU4nbQo50Ijc1ySPccqbZfhGuuvGmSP2W6mwHJdSAbyMgxVcMZG6iODt2it1c_CYQ8wyS2J38QLQVeGv9v_z72KVGzFgAMof02taDike8FU9U-dV_UsMotSjRckRYh6aEBG27bwtCKZyy2-otBLGOUuwWOetLL94la192sXQUa5knNqeefkBKHmH0p7iR2g75wMtiAj9buXzoVCCAWkCzgtYEIHTpXdZIfa7j9TCo_R_PLYTWvkxbpXw7lNlV4ipIo4lTele8-df8iR9Hex94fBnNjZrAAma0uAAJH2UjR7lyIOkOdt5LpFKLn5K8opQSDMRHkAwJ-A_YTwSaDtILE4LWrXD2vFK5wiwajPMwfp3audG6nd4qZ2Wu0e3ySoYMOPz1ju7Y5CpNk7Ui70asAzL2vHtg9zXB6VSph_gRXzdLvWPrBVg-lQYm07JzhvilTZRlDR10lD8b3UjyxlPNY68QaJzhskcFw_dmY8yKmeRH6g71DnwbIRyxO-shYaAu1rO_Cv3cGPoo6mTX9U45W9wWXZ3-Pua2wExl2_h_nWpZ4sIKDyM2TK2Xvkyvrj29FB7xleLOHGrRVkSPKqbf3jjTrzyXQKxYrevLreMSZQuR8J_o_A47EzkSqC-BCK1CvyRoxh5JH18Te56C9PZxCJXeEKYAeWMLKaQP1O6KdRkimLSTWs9CqeOmqhnFbSxW8g7B9KkVcemDJSXXaBWmtvAIHqCkRwkjCnMALq7h42eLNcGIvmn6R2bdVoSsn5LXUZcRWHitQarTw38WGeDMLE3UDh-myu5ddJVm870VRltUMg-xMSAyRCD49TY6TXUUZYAXOj-jsRY7dCK8zI9aUFgjZdZcoJhV4thTcrgHjb6S-Iz6yyPq7qQ5ZSWSpuobAcPw8pgoq-Y2O9DLNMIRNNcph3oPBxDHIk3-vst0pjRZ3xsTT2FpPkD9_fuf31jtF6u-UqevQJDNCyGklCW9usi62mMEHCw-dMSuOAwL7pw040UwQ5F002exYPcCuAQqaMJmRFUgYyyczpjWuplBKRKCE41J6W_Rmlp-USUTL6oXw9Hp2M2bnGclCo6amp71mGq_NLuZrOfIY2KHWazLUPCwnlH0n4AidTyz9Q1Duzz3lQrWHuvEwa2wpQ63jWrXN7xp7gMlt2nWlTeozxcLx42lv4Z0CplN3NbaA_Z_Jryzx_njz4_XF2JzHPkE9IS06-cXTzp1oQP8Q_Sldx4vQMZPogeYYReyGHWuuEP7wWlsNAeQ2ERgKdsSFYqkkWZuXGI5IN3cnM7w2lvqY4_KPWjS0beLNw6izH9cOymaf-1qCeakuKPFc-TeewhgFkNgXhqVW9A14SMAdfrhNwqjeFCdwHaZgHwVZ3_AMJXKtNTMcMzdNsVOJmM0COww2QwTINmZFp4cTRDR3CZZ_35Fic-0wdlAaDDm9Exe1OdkzMPcW-3c2Y5IoYAwRypggBJUiA_L5SriI9TBFF_cZPS4u1PAJ4Tp-9Vfo0dHYyBnUpqUlypprlyLgOKgQW-mapY_Ue8Dq0X9Kb-FowuQcCeDH6csbXOez4bvLHQiaKl025FpYWFPFQsyqvevjbZ1r9Bs6x0CFWUfdnj7NbBZD8BF71WhHb06kFu4GRs9ud6BQCuVzRFsy3YipKDD_QJt1jYUyRBP_cs9h68UmZq1M9oNMkcIe6I-MQ4GO0j49ZeSI7fXuEfp_iCnRMO8IroXDtw70CYBBHo5UfxlJ0W-lcDTu1FzRiub6nKLCR0Q51XYXVVcAlTErCRiPvSySyhZlPWUdoBlG3dXI-7-guRho51T1-Qu9QZXx-CLNUvT1pZ9FeqtTF2tRGSwRMZTq-Ajp8FToxMzRvzFk3Z2eRac0Aq2w2zSYRTe49ijcXctwZV4_4WLqk6Wx0xZJRSrt8_rPohOLVoYhpXXxNpAeqHaJwQyc9XrzRPWETb-0uCdZadr_qk50kXmCrg2xwqdp2HOsxzNDz3ATTU0J9iHWx08aprw4RyBOPUQ9ErcbE8MdijzbmZ07UFDEhjPKrruIYibMDg73wuT7jv_kLpzb7gPdRXlOnG5FA3umjX_E6d9eXl5KUF3KWJEFc_xy1EAlHaY_3W5t0QmoB-8dnJ1G0rZwwMgGO1YlEzcnjt7xYTf-UpvEViH9XEwEsyiNKTpjemSPR0Rp00v27eFsQWmDkQKNjHhU9MEtsFAxjob2G5JPMW5voiOJRtCCJcMBksW7_dOH4UQ8H_Xg662FpiCrrxvj0jbMapxGsOG9SrrvEZW6KxpfpV8miBOebKmHdZc5-wrRMoqT4yxbwbUZpdeNFwuSENnRZELa353yV1_TdgjDSRDXLhqF2FaQKgTC3nHJQjHsv3g97tDfDGN4lmmUAhcpbSMuXqqJdc_Gwv5lZOScGPXwuxjE7LHxY1GBU-InJZvnegp9BsduwjbF1-a5P7nk3I2FpTyoPUIh7wyaOrbAdL-9F1SrB1x5ltRBU23xo2gPjQ4UuiNvxeiXSssZvju7MNT5Do58VGjW68aUpYcJX5Ms-tyfp4EwoSCyutQL4ZFDN0dZc4m6Ngq5rwWnYGwlBvXYFRDEyPWuxAXaRbma7yUiy54IT_F5S2amSWc2u0x0aMWq4WUdKq5aQAPIAduKF4pQIVhwuVsMuFSRApaHrIoVJscng1sNSlwuet0U_ozYy8qsGClY7YGOH1S5z1isswlcyzKTZbIDmanxfU7modc8-v6VzCZGwn1Jt-mSMUsPsOBrdnpTrhv5dxQc0kWuFZc4Ijd8ZjPhsjcWpFDsXraDNJTt4-FDCPSm6DCebJ6N8UsmtIThmBrG988Mu6s5JN0GNi3M3EXrBc2xk8QtfXuCXKgvrbcwrfokKAEMlE_Ic36qLQ1y1NO5A19mvjKZPfJJmwHGLwduYDnXX0-Pk02BK9bv1xVUFrOt0xjqvqpefdLt7oTFc9WLcByLBJqIlTGVD4lLVqSRe9HH9GeCwDMUfUD5By4NOuTijr51XzaRBbcqCAOp7d1vuehYE123CY0eCesHpgVJy4hAq6sLWQor31b9dXm5eOCMCNal163q78tOvigEBKncP1M7WGgNVmZt0bTSXMJrJy6AWi2jVAl8uZ_9t6I3twX8ViaTMTCUfJ_hEZllUqdLhvrXNIavhCgmZNf8_2vEnKcFDiXMp0vFTyqCFSYgiFDBDpAo700aEsuY-qPffoWs-xAG_Fwb2MlEEkZVGeT7_mNEM8HbSPJQdix_dxXaghmP8Q0F4CbCEw4GZqzF6Q9NiIWya7b0hMEyVSbM4ReOUMqjmSnz0JXwjdwVaf7Cl4GipQrbAXVJudbx9Ek9HxqsNbe1Pjyvxnp73rfJs62bNXR1xa-WwesyD0gCxNifY83noivvye0Rzu7nM26J6iIUxEWOqqw68427QH2qGw9EfneXsfLFZQJ5uyqIbrGUncorv6TioPFiaryidSVOONFrwrXKYSb2CpAgiW3U1TDlcRvAjwaZq7bbf9pgLX22qu0KHJpgd7e7yXKEEIWGafmMSB6nXN88kKLE_Ys0aPsg0XyqNCpUYN-xZNLNTsTpNBUfuq0bbzLW0oePBN3d8p8fYKsZTQQK_ulY9a2dA4LvOQVZuyp0jiFD9LYQ_CgjwcUwmEBk0UCe2iHIKMiE5WmMwWC03BngJcO9Ig6fgmh_QiBJykHdaMyqX7mgk2LLfDEf5j4ADYruIQ4SA7d1bXVTTCWu_2Et_Yudd1_iogFjaWCS9Au36Tjsl-V7eoNuKayzLSJxtOS3D1QrzNxPuLNbmNo0-xe9NbWaoIL_5zIbR0EKjJeKhr5zLE4koknNLyEofc3min_Gr0gE0e7zoag8fc1cMeM2U9HSUsvvvbqJmPhwcApPQwtjxEOu0I_-lZH-v6i8cJQoGzKIUhUHaom0I9omM81kaQQCD9wHQ10Mla29xiJxyC7BFpHwlj9z0WhJt6yJEhCtiTsJOrp4qwBkFRtw97UcxyRUDnx4w8TJJ6uQepb-IznUHsBKU9a4Hz8qu9TLYLRGwDuFkvB4a0YNganZQI71x2XDVwXrbzzRV8cjnAQj8575ZaBkvfjzP-Ypgl5xwy2McMT6jToyPLjSJDY1Pv3Rx7kKB7VmUOG-SCielZBc6HbMXTR9JhaWaab7NtN1vMGDP0wvCs1A36wTWVFgX9RxaONB7Vz3XwVs2aNHCBycL_JUYDCgHHBKRbb0EhLHDur_MaFIim4rLQ2IZojgfEG1CQ6h1K16XaKMIlR3GZetm2vWsTcfUqS_PWun15tUzQYfPeubKMtu54vrVOmAzfrf4f3EsQZ57ySfrMDyOgPHNeUWjcjr-sf37fXkT6tIInzJ8zpXzFtTQCXsjB_V-yZpz-ZT7ZvYE3jARoZyKURYvVl6l-KIWD_EOXPGXRKzzVeBpi6ThxxGqLFWR8EHMuysdReRNHxsOu0IdPE2--SO035_l7Vha1cL3OkKXK3BFs0IM9B-iV1nUqi4EKIVAcE095faVLGSb_H6btC9jLWLOXX51NMOC0qr-Eb-SfdCZO5MLVDZI5ZJCmwOrZxtTPkvXuWdjHfH_yttB7SWortHPe1AOUH1Yu2r_COi7DgjN2h1D2GejYLnuCwskxzi-hOj5rbWuJypxGa_dI7-85x4W8a-udqsW3HnTq44BGzRx8D-gF8OOBdc56UyU1oIEt8tWxbROzqXD0-JwDg03E3yKCJ2ten6CE7CsBN7N4H7uLpeQfjRHewjDNNc1stjJh_oOT7b7_Wbnew5Apmhv2Uq6IZafceEIHhquAfy4-4grBPlgRvZrPIUSwsIxMkDuwBku6sQ2kvwa-xnFaBrI7HN6JkGyLZQtGl0DjVEMaugRJyQOTlPtvpbcccJNKn30Rc10W8UYmT6D3UCc97_NN8Xxi8KNJduUwfzaaFPTyVHvEYyb3uujn0LeUK10xyKJiZl6DyY90Yi02zE9jqPSZc48YIxEwmTjnWcTFFt-eIv2fCVhU--CY02Rn2wbcb51EchqbI5YuNsluKj0yVvCOCBVJN5eoSUJBZ5FZkqpVC-ORxBHPbw36jyIBP6XQJp_4DdMFWUxZhQVBpUaAXEvBMaSdWltXKx6SZSgLjBKzGp2aYEcMtar3slORyp_W1eItzfYXirP27lD-qgZ_qw63KBUQGeGUY37zMlPq7ed28hPsWprQTtmC5W3UfLrGlwpR9WOXO92gegZwcjIaM2ht6qwpm6da9ZHIxF_tTAOtvggggQSogdlJALHD2hjM9cg7JcQxy-zZjbFT68oH6R0KRwM9SoTLUstN0dOk3XNQYenutisPbndG0sqi-48N_WXOb5VLxJ2fF7B_fQsNvpqm9JTBJUIAlPOoyBHNlufWysYsb-O93vdB2Q0OHfzeHqPd2bB8NTXjs3AvAuN8Dgjbgb7C9zrZIwoFdcwyK5kEPWM7pX4I8TIST99w8yvtixlMCMAYFzhpKfUg8FxDvxSwuTDRYmnZE8CN5XRwHLdhbjP367sYyLY9Ifk6P9nUQ7Ky70efMO0iGacrBclJdQKa0uAVkJdkPg-RCB3ysiwSR9bf2OT1EXZXGr8wKBuu3iu_hHWtQZRfm7xjLHhu_XOWLZs4g8iuZMGKWpBlpM2V8ZpEu56EMUHeUPUfHovLNezq4uAEKrpBVCTfWW1ZOyrQb10WF3ukCnHqF63NrSjbAgwXnBU4ZAKdqGLiLitMJxDr1ngPuLnpQ5LMfvoHda9mQKA5Bo82qWGOzdKCFbqq5wCck7grEKk8rRoinZwzTsFRqSJXw7YzIba737UmZY_i11cjZsk_R65p57VSn8hDROCAFpTpDis_ph3LHCBvNWRo2jtLAUCNcJS2Tr6mbPURslylLhAg_MwNbOUx1kmEdmHBbMgiQeW9fQjtMHeaFl0ZqbKJhl5XbtPE4CsRB5mryyWjdpbTzjjaqQVbvRWjOEVEtLHJrW81of6RoYue25HEQfxSuu3hyicRdjgEh0sY_rmRG_OEPhWyr6ZOD8VnhdMMr4iCVbIp0h7f67fSn6WcxiVq_f_vBkDkiYQnSsMJ4Prfy3uScwtM1bUDQFPpAZZW7cR-S-ALHTn49KQ5QBdh-X5ZwmgoTcBLEbcDyPLo8lkQaB69jEPhq_bzhxnqyWU4mDSmrTwW_LpXzGHZcxGMdpzg4rdGaDtwudMk6cP-qUDQzMVZyWSmXpZk7U4POtyN22eKl_QHt8ucDoefBXsynRY8YvEp9OwxLEVKRUe6fiQF091u6DZmhSc297YyM4a7wdoj4EtjVy37oHSWVdxXTs9Rf648GqnXTHgXPs-X1NykTvkJyXG5qeYFMkK40bggo9syMR_YOSmggdIq7H2ZSJPu51FiwoCjpbxEopL0uTZOx6-9wkV5s3uulrd4WHehc3aeb3DO2x75HhftKkoAgqYpsDG84eLZ2t9JKQ6o92WLlRC48CnWoiDr6NbX4XPh8-mwkoxx1h8SenpBo6hEYAXoPv3K4mcxz6caf5auQL96q2YKyP42uqJVxUuvyqfPprCUACfyuRUa-BdhnlcEcZMsoBMk97i1Y1th6oKqIxaom0WZP4iMpf6zSAtN6VezvwDoAniIGraW20MTH83QWytgQU0q9AxBs445uXzI9G1T0mShd3THcAc08Xflm5UzYTkj8_RwBfpWMK0OtQFZzr8LgUW6oFg9qRl-o-x5ajwk0Bpwn3H4cp2hFFodv6o72kDrpUGG_MQQUmf9YYwmfF4wwPu0H7qSni4cfs-BCQDFyzkn5dFHUM2rJmJ0Cmh5VfeYoOgMZJtMSlWZqewy1jq2fN6Zu4sxWzHyQKEpf3QPvxQ2M8uplmn99eoMjqug6uoFnGHaXx12KUvpQCoKGOc6VyGxRqk5PxbX1FOSUHV_F3hal52fmK7ZllPnnCNEqAkPF123YuowKF_efeLxYMgQ_qD7X1fntl7Dlu3l6DnYq1HJ3TEJbb8r_KiBoMd-9Y-XkCVoR6G9mkn4z1YvNvY_L94uGnSs23osPPaz_gkEHy_h_HwzrC8JQ107cCyh46KijSfiJLE4bT5hO6kOYSRaxQrsZkFBQ3y2nSoGDgeGVDVl_NsdvljIF4ygeIRXD0Q4luM0QknbjAWSgZXPeSLtwZR24Qr4dPMeL2bmc6poQGdFEnKjSHG2E9q-crwg1_VoMdsXEKuVxi5_y0orvmmSDQ5z-Yigok3qj3nD926YaPbV6xrcAmnxSpGQNjfX9kmjZMQ32ZKTUGAner2L6272n0alE8Twi1G0UQbCdo2g4voDMxwdKdfLB_r6ES1Ea-jSSr4vt6igQpnfIL8BsDQYyjcXOJKp80zQHXJR0YNjmyRcXqeHcSLWZfRz-MrKBYUzwTtCBN7xhZC1APVt9G5Nmnk8LHBQ4OtVL69bqady0I8dT5M0nPWlqv_wpXGeUdnPni6XidPKwoRcQxAbbjoFZjohPQwSt0wuuN6yK-FIjzhXxQ2BLoiZH2KXVfnJT_Wb6H1Kukji_aH3teBZQgv67vQgWg2DKqGKmAXehMifwdJjMg-t6ae4H_msit9TNDgTvbmUklfw_rTS4bFWbkRGE8VrCagklN4GmJKNPh0JHzJUzCxk41cHoit336zSlGxca5UMHR9BOIqNv_TzP5f5TV7yrrumz3JD7vJoamwCnTBRjB6wqIR49Q-iIbj7MzDkY5btJeGxvsaRMLLXq2Dkd62pRjsvzVy-KhEHRziO80bZmQ0v-FES5L8E6zAjkGTz1E7W4_eoowxx-B5Y-2yDYFspYOpcNUie310gtY4_964DjYLK-su3OLFeO_SqtsecIKQ9E2G8Nxznm0qKG11nUNkK8kSsODbq1t3wddEqrnp48-sNoL_5YfJXdC_7PMwB7eZALHtxEGP-eV7f2dXgcmDgCcDtlLqfBmKaOMVyqw7rhYAnJmb-7e3Vxcquzxy8CwpnBgYkE6zDu296Zfbkkuirkg7jxuAR_n-5EPTe1notTyK3BNZInBCyFsjyGmtQYKjTgj0kx3hhUcOX-YXIszwkK296mAeol5ljIcQd2piJ-H9L3sFHn5ysBjm8S8TuoH_4A4x9sz315WrXeoFlU1sveKd3xQh65RFNVovoV_7JPGK3l4LA-uRfCaUiyrWewh2S4EM1tPvRydf7gMr6Y7zYhsDvVQokMh8QwqbUDhoBrI2fmYFf9qP1miyIcopSbOqmy5DV2GhhldEM7C-E8-zl-Nw8Ow4iXFVmkTbfCHuFcXmNVWY14rhMzrjzqENuUiqF6MiMXVk769HO91eT6WwhQ8dV8U8R7PzGQTLgbAZP-W9KqzEC4cICfgYjeYRjIz7WbHm-HpGdQMhq7nZ-UbfYqFCgn3WAGDTnkpjDAxrBnyqztOspqEIc_4TkSA3VVDYi_FbVkwplVC3a6jDTTpccT-Mrwd5e3SN1dHmfz7O9l-D-qfK5YZ6_6N-aBUFnxxu1dXgGuUhaXuCmG-bIGz8MSeVDyZ7OnxGued1bkBn7M5IMLGAgK9OgxiJqoDtpMB-n1j1Ane2lQcyJFECexuvo7BFtH92_xCZ_ApPt-7yesDFegN62JskZEv_o96zqEKOijvp0J3XyX0qf_Nj_0IDiOlkiJt42y3OVGxcTgM9U0ftCzQ-6tHugOuTte1Xdbmh022E2e07Nk_WIEFusSMN7nFQ_4ouc6TjPazs3soKxma28CISTM8cynZUb7lmbWeSVPjd-94yHDkMdGXyxjFodp370494hsAS0kUsvOfl0pKFh0poNtZtcAxUxNVOkFiC2h8YdaVZX86fZO8BYyHs1txaWrVkncy6KJ4kT9czsecnVh5uvhhhNePrAtTZyMec6wlfTqYT2cvowkAMWzNICiZdvYzTBTkvnOOF6c1s8PRfn3uzill6qth8BBh7O8liUDa_190xoRyl3yqtxaxgEFqyUEKYrFp3cpphn0wqok_kSDKZxfo6oMNlLwvnXbXSXUDQnFjlRq4FAwmigeQ-1jPYPopHVnUqEM-40pMVdeYRpMnPfGWjEc3okPPlOJH3CAZgO2ThX8bqeBDqC2Fb-PfTuGokYaiPzzMIdhP_s0cV85-5UxU0gwD1m2nVVTcaULZnpuuUveSyev1kO1ZIhsaq0xBt1CM7NaymPyhjcglnfH2vovL_XWwUwwW2MqZozMkDeMH_buZgyN_DzmwRTfHxLZ1F7DmHSnLz58buZyZ5fjFneA1MLTDYfUT7E9bt6judlfIg77gPTkpxSmvV47h5XGR-R_qx0hUuQX7-RrY2UdTF8pNwTgi19BGxakTzFwJTpzuZm_CPXQ3UhUT6Wy_ZAscKasa9T7VNY6xR6IhAjpu9OI__LtvAC2UynFjZA9FzZgZ_UC7zODuqXp_R2rBYqXScndxgpwfqazvDAJ6WCgF1n1l8VJA4OtPU0fPGBMX_8JYNKcMeDOs0bGi8ExW9pKm62Uw26xnrqB18zsBkTBFVLz1mxXxMPIL-D3FoGJQsvRAMDHTgKy5vIZVInbh24DHQ7Q4SInandzRYuPakZ_nmQO4i-87TDHgiKU_rngW72uY95n8bhCXO_hP6f7ubGYN9T-IXglFvDCPMKy-TC0UX_RbARubf8qlxP5v2mY846QzKluJ4kyxU6BquyqyH6OIKWi6CCwMUEs3fhD4pJ1U8r_jYpRTjIjWbcbq3eSF--FLtu_F1OhxokQ4LWGL-MVCrxh0ZORUUlo-6zTEv23waxnSEqiCp7N58pFCZKEqwgmVQ9H-7mBcIa_Budi5Z9sp0-5FGSaksNolgDqWaFDUSKrA18wtHJpx5UL0zsxjYTd1uLR16bhlaWoFcbwh8hapTapKSBGmFhK8H3hY8qg0uYtig59osMap2f9yI6NDMo-ukc_ymc7AZ24axASaFteVoC-e_czY-AEZz6OjJ6WUytqXbWespq-lcDdZWilzuvXIgs-80FLudha0BVQ6Tquh4nDXg2PuhO9WGbl4FssX4I5ph8KrQvhRq1ka5AkyjqLEZfQIxOYJRAmZHnF3UgkVYcuIeCG4HIwt2PEnvfexjKA8pKZuueAAWsOyTT14ph8QqJ_Ulh8W8Oj7GCy9kPXOja24ULljqQWRxOK26Tk9uvCdIRY_7U_dXpzofE7QgHoTT_xu41SPmbh-wF8ii9f5diJndzTNB-EV7QJCbEPm3mD8a72p4DDLu7-yPzUgWRAHjKDTghGNm6wDuA1U4tSf0sej1aBxyiC_hPp5FAEANbOHb8p-Qo3e0UDPg3zuAQITDJwf3r8CNulq6LGPQkgRals4xWLBzGVUt49Ahjb9ZWpInFciEPfCPizkf-klzygWQYWv07m1v1QGf5NOtWXljr04FTHsJwKnGpdLq38x-tZqIsTJuuWQu87yj6jTSBlY8crJYcpcBnLYBQakF4Xyxb_dVekTCJPjgHJ1kWBzwo6mBYcvdIzxkNTSYTUh-uTDCeaU_cNwtAUq67gRq-MG3JYxjuXLiabP6-bDryIgCalOk-hWPxkyR7b52SMAXWLEnR8TAOQEmnBH456Nk57rU3qFUVebK6ed3ZlELTT4C821k8pslq33HmB0KJ-L-Lr5P7mJfoVw8sNbxjO-_PvgqjN9eu13z1gtFu8Ag09qCMM4Wy1jogfs4CRMd8S-jP8yjIj5A0QV1fwX0xhL6Pog_nQQ62KmFZJ6W33Fj_W0OAR-LfSRVqS_IXZFWhksUwrTnjHL43CwTP5D76OO-Ptf20vLH60yIYLA6YOYtdLSRCifySRrEKiKXl67fOjj8Tuf0tvvB8fL3LCLCtvudX-nrd_xp1OuH4NcktpTnYG4nVkNq8HJmXpR3GuuFgyPgKu3gvneDkRZavnObgA-zLxNWsqMyd-vn81yIliS_vxjoh0fnLIfk75q5buwTxGkba4INxyT4hnIgChXxWl5SIhLKj9KcVKOGVM4BmRbnJQukEPS06_gEi6RwryeG9-Uvt2Aj1y6in2ciWAXfr2sFQ3ABt6p0o8cbE8aXuOUDc6UhCkKKErXh09xvcLoM2CwlhpWti1kZT-bQkVuUrL6VKRefvfKcqCfzc3biNZCoxh1XN_r7oJxGbyIwAQhY2z_4CSxsRSdd_0EiqtOpBesm1lKmkx4fP3dhe45gE-AWSy2_Xf6UP1ZrosCpgNl8Rt-zGNFZo2Xc1RJrWK2JxBMfI0zqVGlW87u_t4fSnL0_DA3vXCPmIRVdD1LrTomn4IriQZiEIvJ8AT72DK37lBYDDPa0x8pUYa6VempzxmH5ZFuJ0zGld1sSkHiI23ov7ez2EQCwgboCnblsZuWiIYbFTMRgcYxZ6bdMT94hVIeMTUHn96FV5ijDKypqdyzDUCJFFaQ5oPM-ApApnrTo-TKp_-wJts5vCF3cvhlbl7jRIFtTZUauHj4u-JP_Dzh554SdzgiFmJeC3CBbBCSwzhStVfN0jPa9UPGtuYUeJwDg-gWHTXZXOG_BQv09mzRKa5IxL3sqi7ERNODi8SNUa_Ulo2eQrdWg5RTQSwutaHTGpT5G3euLdXDnEh_kAXgaIbeDmFyzM3VSvqGX-MiXlmAj5Po3nh7zq2wnLmCo3Mdo4cGhvTudoUSNq63lg_kk9C3gAAAAAAMKCsRAxHr-PAAGdgAGlrgPhWckdscRn-wIAAAAABFla")

# %% [markdown]
# An invented student's solution.

# %%
from fractions import Fraction
from itertools import combinations, product

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import integrate, stats

# %% [markdown]
# ## Narrowing down a card
#
# You draw one card from a shuffled deck of 52. The *number cards* are those marked 2 to 10. Aces,
# jacks, queens and kings have no number.

# %% [markdown]
# **`p_black`** (1 point)
#
# What is the probability that the card is black?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
ranks = ["A", *range(2, 11), "J", "Q", "K"]
deck = list(product(ranks, ["clubs", "spades", "hearts", "diamonds"]))


def chance(event, outcomes=deck):
    return Fraction(sum(1 for outcome in outcomes if event(outcome)), len(outcomes))


def black(card):
    return card[1] in ("clubs", "spades")


def red(card):
    return not black(card)


def multiple_of(k, card):
    return isinstance(card[0], int) and card[0] % k == 0


p_black = chance(black)

# %% [markdown]
# **`p_div3`** (1 point)
#
# What is the probability that it has a number divisible by 3?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_div3 = chance(lambda c: multiple_of(3, c))

# %% [markdown]
# **`p_black_div3`** (1 point)
#
# What is the probability that it is black and has a number divisible by 3?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_black_div3 = chance(lambda c: black(c) and multiple_of(3, c))

# %% [markdown]
# **`p_black_div3_even`** (1 point)
#
# What is the probability that it is black, with an even number divisible by 3?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_black_div3_even = chance(lambda c: black(c) and multiple_of(3, c) and multiple_of(2, c))

# %%
check("card-joint-features")

# %% [markdown]
# ## Men in a rectangle
#
# Take the men (`sex` is 1) in `body_measurements.csv`. A jacket fits a man whose `height` is from
# 182 to 186 cm and whose `shoulder_width` is from 40 to
# 43 cm, with all four ends included.

# %% [markdown]
# **`jacket_count`** (1 point)
#
# How many of the men does the jacket fit?
#
# *A whole number, exactly.*

# %%
men = pd.read_csv("body_measurements.csv").query("sex == 1")
fits = men.height.between(182, 186) & men.shoulder_width.between(40, 43)
jacket_count = fits.sum()

# %% [markdown]
# **`jacket_fraction`** (1 point)
#
# What fraction of the men is that?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
jacket_fraction = fits.mean()

# %% [markdown]
# **`p_fitted`** (2 points)
#
# Model a man's height and shoulder width by the two-dimensional normal distribution with the
# men's sample mean and covariance matrix (dividing by $n - 1$). Under this model, what is the
# probability that the jacket fits?
#
# *A probability from 0 to 1, within 0.5%.*

# %%
pairs = men[["height", "shoulder_width"]]
model = stats.multivariate_normal(pairs.mean(), pairs.cov())
p_fitted, _ = integrate.dblquad(lambda w, h: model.pdf([h, w]), 182, 186, 40, 43)

# %%
check("height-shoulder-rectangle")

# %% [markdown]
# ## The ace of diamonds
#
# You draw one card from a shuffled deck of 52.

# %% [markdown]
# **`p_ace`** (1 point)
#
# What is the probability that it is an ace?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_ace = chance(lambda c: c[0] == "A")

# %% [markdown]
# **`p_diamond`** (1 point)
#
# What is the probability that it is a diamond?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_diamond = chance(lambda c: c[1] == "diamonds")

# %% [markdown]
# **`p_ace_diamond`** (1 point)
#
# What is the probability that it is an ace and a diamond?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_ace_diamond = chance(lambda c: c == ("A", "diamonds"))

# %% [markdown]
# **`p_ace_red_diamond`** (1 point)
#
# What is the probability that it is an ace, red and a diamond?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_ace_red_diamond = chance(lambda c: c == ("A", "diamonds") and red(c))

# %% [markdown]
# **`red_diamond_independent`** (1 point)
#
# Are "the card is red" and "the card is a diamond" independent events?
#
# *Yes or no: `True` or `False`.*

# %%
red_diamond_independent = chance(lambda c: red(c) and c[1] == "diamonds") == chance(red) * p_diamond

# %%
check("card-ace-diamond")

# %% [markdown]
# ## Three kinds of relation
#
# How much does the first quantity of a pair tell you about the second? If it fixes the second
# exactly, call the pair *determined*. If it shifts the chances but leaves some doubt, call it
# *correlated*. If it tells you nothing, call it *independent*. Choose the word that fits best.

# %% [markdown]
# **`income_tax`** (1 point)
#
# A person's income, and the tax that a tax table lists for that income.
#
# *One of `"correlated"`, `"determined"` or `"independent"`.*

# %%
income_tax = "determined"

# %% [markdown]
# **`speed_energy`** (1 point)
#
# The speed of a ball of known mass, and its kinetic energy.
#
# *One of `"correlated"`, `"determined"` or `"independent"`.*

# %%
speed_energy = "determined"

# %% [markdown]
# **`height_shoulder`** (1 point)
#
# A man's height, and the width of his shoulders.
#
# *One of `"correlated"`, `"determined"` or `"independent"`.*

# %%
height_shoulder = "correlated"

# %% [markdown]
# **`postcode_flavour`** (1 point)
#
# The last digit of a person's postcode, and their favourite flavour of ice cream.
#
# *One of `"correlated"`, `"determined"` or `"independent"`.*

# %%
postcode_flavour = "independent"

# %%
check("dependence-kinds")

# %% [markdown]
# ## Slicing by height
#
# Sort the men (`sex` is 1) in `body_measurements.csv` into 7 slices by `height`,
# with edges at [160, 165, 170, 175, 180, 185, 190, 195] cm. A slice includes its lower edge but not its upper one. Leave out the
# men who fall in no slice. Give each list in order of height, shortest first.

# %% [markdown]
# **`slice_counts`** (1 point)
#
# List the number of men in each slice.
#
# *A list of 7 entries, each entry exact.*

# %%
edges = np.arange(160, 200, 5)
slices = men.groupby(pd.cut(men.height, edges, right=False), observed=False).shoulder_width
slice_counts = slices.size()

# %% [markdown]
# **`slice_means`** (1 point)
#
# List the mean `shoulder_width` in each slice, in cm.
#
# *A list of 7 entries, each entry correct to 3 significant digits.*

# %%
slice_means = slices.mean()

# %% [markdown]
# **`slice_sds`** (1 point)
#
# List the standard deviation of `shoulder_width` in each slice, dividing by $n - 1$.
#
# *A list of 7 entries, each entry correct to 3 significant digits.*

# %%
slice_sds = slices.std()

# %% [markdown]
# **`slice_histograms`** (1 point)
#
# Draw a histogram of the shoulder widths in each slice, one to a panel, in bins of your choice.
#
# *A Matplotlib figure in this section. Its data is checked, not its style.*

# %%
slice_histograms, axes = plt.subplots(2, 4, figsize=(12, 5), sharex=True)
for ax, (heights, widths) in zip(axes.flat, slices, strict=False):
    ax.hist(widths, bins=8)
    ax.set_title(f"{heights} cm")
axes.flat[-1].axis("off")

# %% [markdown]
# **`slice_trend_plot`** (1 point)
#
# Plot each slice's mean width (up) against the height midway between its edges (across). Label both axes.
#
# *A Matplotlib figure in this section, with a label on the x axis and a label on the y axis. Its data is checked, not its style.*

# %%
slice_trend_plot, ax = plt.subplots()
ax.errorbar((edges[:-1] + edges[1:]) / 2, slice_means, yerr=slice_sds, fmt="o-")
ax.set(xlabel="height (cm)", ylabel="mean shoulder width (cm)")

# %%
check("height-shoulder-slices")

# %% [markdown]
# ## A line through the cloud
#
# For the men (`sex` is 1) in `body_measurements.csv`, find the least-squares line that predicts
# `shoulder_width` from `height`, both in cm:
#
# $$\text{width} = \text{slope} \times \text{height} + \text{intercept}.$$

# %% [markdown]
# **`width_slope`** (1 point)
#
# What is the slope?
#
# *A number, correct to 3 significant digits.*

# %%
line = stats.linregress(men.height, men.shoulder_width)
width_slope = line.slope

# %% [markdown]
# **`width_intercept`** (1 point)
#
# What is the intercept, in cm?
#
# *A number, correct to 3 significant digits.*

# %%
width_intercept = line.intercept

# %% [markdown]
# **`height_width_correlation`** (1 point)
#
# What is the correlation coefficient (Pearson's $r$) of height and shoulder width?
#
# *A number, correct to 3 significant digits.*

# %%
height_width_correlation = line.rvalue

# %%
check("height-shoulder-regression")

# %% [markdown]
# ## Correlation and association
#
# A researcher has three hunches:
#
# 1. Taller people earn more.
# 2. Strokes go with age, obesity and high cholesterol.
# 3. People with certain variants of a gene earn more.

# %% [markdown]
# **`hunch_study`** (3 points)
#
# In a paragraph or two, say what data she should collect to test them, whether "correlation" or
# "association" is the better word in each case, and what she may conclude if the data bear her out.
#
# *Your own words, in a Markdown cell. A person marks this.*

# %% [markdown]
# **Your answer (`hunch_study`):**
#
# She should take a large random sample of adults and record height, income and genotype, with
# likely confounders such as sex, age and family background. For strokes she should record age,
# body mass index and cholesterol, and follow people for some years to see who has one.
#
# Height and income are both numbers, so "correlation" suits the first hunch; having a stroke and
# carrying a variant are categories, so "association" suits the other two. If the data bear her
# out, she may say that one quantity helps to predict the other, but not that it causes it, since a
# third factor may drive both.

# %%
check("correlation-vs-association")

# %% [markdown]
# ## A red five

# %% [markdown]
# **`p_red_five`** (1 point)
#
# You draw one card from a shuffled deck of 52. What is the probability that it is a red five?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_red_five = chance(lambda c: red(c) and c[0] == 5)

# %%
check("card-red-five")

# %% [markdown]
# ## Red and a heart
#
# You draw one card from a shuffled deck of 52.

# %% [markdown]
# **`p_red_and_heart`** (1 point)
#
# What is the probability that it is both red and a heart?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
hearts = [card for card in deck if card[1] == "hearts"]
p_red_and_heart = chance(lambda c: red(c) and c in hearts)

# %% [markdown]
# **`p_red_given_heart`** (1 point)
#
# You are told that it is a heart. What is now the probability that it is red?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_red_given_heart = chance(red, hearts)

# %%
check("card-red-heart")

# %% [markdown]
# ## One of each colour

# %% [markdown]
# **`p_mixed`** (1 point)
#
# You are dealt two cards from one shuffled deck of 52. What is the probability that you hold one
# red card and one black card?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
hands = list(combinations(deck, 2))


def mixed(hand):
    return red(hand[0]) != red(hand[1])


p_mixed = chance(mixed, hands)

# %%
check("two-cards-mixed-colour")

# %% [markdown]
# ## A card from each of two decks

# %% [markdown]
# **`p_mixed_two_decks`** (1 point)
#
# You draw one card from each of two shuffled decks of 52. What is the probability that you hold
# one red card and one black card?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_mixed_two_decks = chance(mixed, list(product(deck, deck)))

# %%
check("two-cards-mixed-replaced")


# %% [markdown]
# ## Dealt a blackjack

# %% [markdown]
# **`p_blackjack`** (1 point)
#
# A *blackjack* is a hand of two cards: one ace, and one ten, jack, queen or king. What is the
# probability that two cards dealt from a shuffled deck of 52 make a blackjack?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
def blackjack(hand):
    held = {rank for rank, suit in hand}
    return "A" in held and bool(held & {10, "J", "Q", "K"})


p_blackjack = chance(blackjack, hands)

# %%
check("blackjack-probability")

# %% [markdown]
# ## A blackjack in two colours
#
# You are dealt two cards from one shuffled deck of 52. Let $B$ be the event that they make a
# blackjack: one ace, and one ten, jack, queen or king. Let $M$ be the event that one card is red and
# the other black.

# %% [markdown]
# **`p_mixed_blackjack`** (2 points)
#
# What is $P(B \text{ and } M)$?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_mixed_blackjack = chance(lambda hand: blackjack(hand) and mixed(hand), hands)

# %% [markdown]
# **`blackjack_times_mixed`** (1 point)
#
# What is $P(B)\,P(M)$?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
blackjack_times_mixed = p_blackjack * p_mixed

# %% [markdown]
# **`blackjack_mixed_independent`** (1 point)
#
# Are $B$ and $M$ independent?
#
# *Yes or no: `True` or `False`.*

# %%
blackjack_mixed_independent = p_mixed_blackjack == blackjack_times_mixed

# %%
check("blackjack-mixed-colour")


# %% [markdown]
# ## Integrating a variable out
#
# Take the `height` $h$ and `shoulder_width` $w$, in cm, of the men (`sex` is 1) in `body_measurements.csv`.
# Let $f(h, w)$ be the two-dimensional normal density with their sample mean
# and covariance matrix (dividing by $n - 1$). The questions are about this model, not about counts of
# men. Each function takes plain numbers and returns a number.

# %% [markdown]
# **`height_density`** (1 point)
#
# Write `height_density(height)`, which returns the marginal density of height, per cm, whatever the
# width. Try it at 180 cm.
#
# *A function of `(height)`. It is called 9 times, and results must be within 0.5% or ±1e-05, whichever is wider; points are in proportion.*

# %%
def height_density(height):
    # The model puts next to nothing outside these widths.
    return integrate.quad(lambda w: model.pdf([height, w]), 20, 60)[0]


# %% [markdown]
# **`p_height`** (1 point)
#
# Write `p_height(low, high)`, which returns the probability of a height from `low` up to `high`.
# Try it from 182 to 186 cm.
#
# *A function of `(low, high)`. It is called 9 times, and results must be within 0.5% or ±1e-05, whichever is wider; points are in proportion.*

# %%
def p_height(low, high):
    marginal = stats.norm(men.height.mean(), men.height.std())
    return marginal.cdf(high) - marginal.cdf(low)


# %% [markdown]
# **`p_shoulder`** (1 point)
#
# Write `p_shoulder(low, high)`, which returns the probability of a shoulder width from `low` up to
# `high`. Try it from 40 to 43 cm.
#
# *A function of `(low, high)`. It is called 9 times, and results must be within 0.5% or ±1e-05, whichever is wider; points are in proportion.*

# %%
def p_shoulder(low, high):
    marginal = stats.norm(men.shoulder_width.mean(), men.shoulder_width.std())
    return marginal.cdf(high) - marginal.cdf(low)


print(height_density(180), p_height(182, 186), p_shoulder(40, 43))

# %%
check("height-shoulder-marginals")

# %% [markdown]
# ## Your progress

# %%
check("joint-probability")
